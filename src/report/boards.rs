//! Boards drawn in text.

use super::solve::brief;
use super::table::width;
use super::{Block, Picture, Style, say};
use crate::{Board, Goal, Move, Puzzle, Tile};

/// The columns that an arrow between two boards takes.
const ARROW_WIDTH: usize = 3;

impl Style {
    /// The lines of a ruled board, with one tile marked if wanted. The reader takes them back.
    pub(crate) fn draw(&self, board: &Board, marked: Option<Tile>) -> Vec<String> {
        let (digits, rule) = (digits(board), "─".repeat(drawn_width(board) - 2));
        let row = |tiles: &[Tile]| {
            let (mut line, mut after_mark) = (String::from("│"), false);
            for &tile in tiles {
                let number = format!(
                    "{:>digits$}",
                    if tile == 0 {
                        "_".to_owned()
                    } else {
                        tile.to_string()
                    }
                );
                if marked == Some(tile) {
                    line += &self.paint(
                        anstyle::AnsiColor::Cyan.on_default().bold(),
                        &format!("[{number}]"),
                    );
                } else {
                    line.extend([if after_mark { "" } else { " " }, &number]);
                }
                after_mark = marked == Some(tile);
            }
            line + if after_mark { "│" } else { " │" }
        };
        [format!("┌{rule}┐")]
            .into_iter()
            .chain(board.rows().map(row))
            .chain([format!("└{rule}┘")])
            .collect()
    }

    /// Whether a board is small enough to draw.
    pub(crate) fn can_draw(&self, board: &Board) -> bool {
        drawn_width(board) <= self.width && board.shape().rows() <= 40
    }

    /// The lines that [`Style::strip`] takes for a path of this length.
    pub(super) fn strip_height(&self, start: &Board, moves: usize) -> usize {
        (moves + 1).div_ceil(self.boards_across(start)) * (start.shape().rows() + 2)
    }

    fn boards_across(&self, board: &Board) -> usize {
        (self.width / (drawn_width(board) + ARROW_WIDTH)).max(1)
    }

    /// The boards along a path, side by side with arrows, a row of them at a time. Each has its
    /// moved tile marked.
    pub(super) fn strip<'a>(
        &'a self,
        start: &Board,
        path: &'a [Move],
    ) -> impl Iterator<Item = String> + 'a {
        let boards_across = self.boards_across(start);
        let mut board = start.clone();
        let mut pictures = (0..=path.len()).map(move |made| {
            let moved = made.checked_sub(1).and_then(|last| board.slide(path[last]));
            let arrow = path
                .get(made)
                .map(|&step| self.letters.convert(step).letter());
            (self.draw(&board, moved), arrow)
        });
        std::iter::from_fn(move || {
            let row: Vec<_> = pictures.by_ref().take(boards_across).collect();
            (!row.is_empty()).then(|| side_by_side(&row))
        })
    }

    /// A start and its goal under their names.
    pub(super) fn start_and_goal(&self, puzzle: &Puzzle) -> Block {
        Block::Boards(vec![
            Picture::new(say!(self.language, "start"), puzzle.start()),
            Picture::new(self.goal_title(puzzle.goal()), puzzle.goal()),
        ])
    }

    /// Boards under their captions: side by side if they fit, and only in brief if they are huge.
    pub(super) fn pictures(&self, pictures: &[Picture]) -> String {
        let column = |picture: &Picture| -> Vec<String> {
            [picture.caption.clone()]
                .into_iter()
                .chain(self.draw(&picture.board, picture.marked))
                .collect()
        };
        let full = |picture: &Picture| {
            width(&picture.caption).max(drawn_width(&picture.board)) + ARROW_WIDTH
        };
        if !self.can_draw(&pictures[0].board) {
            let line = |picture: &Picture| {
                say!(
                    self.language,
                    "labelled",
                    label = &picture.caption,
                    value = brief(&picture.board)
                ) + "\n"
            };
            return pictures.iter().map(line).collect();
        } else if pictures.iter().map(full).sum::<usize>() > self.width + ARROW_WIDTH {
            return pictures
                .iter()
                .flat_map(column)
                .map(|line| line + "\n")
                .collect();
        }
        let columns: Vec<_> = pictures.iter().map(column).collect();
        let line = |line: usize| {
            let pad = |picture: &Picture| {
                full(picture)
                    - if line == 0 {
                        width(&picture.caption)
                    } else {
                        drawn_width(&picture.board)
                    }
            };
            let text: String = columns
                .iter()
                .zip(pictures)
                .map(|(column, picture)| format!("{}{:2$}", column[line], "", pad(picture)))
                .collect();
            format!("{}\n", text.trim_end())
        };
        (0..columns[0].len()).map(line).collect()
    }

    /// `Goal`, with the name of a usual one.
    pub(super) fn goal_title(&self, goal: &Board) -> String {
        Goal::name_of(goal).map_or_else(
            || say!(self.language, "goal"),
            |name| say!(self.language, "goal-named", name = name),
        )
    }
}

/// Pictures of equal height, each followed by an arrow under a letter if it has one.
fn side_by_side(pictures: &[(Vec<String>, Option<char>)]) -> String {
    let (height, mut text) = (pictures[0].0.len(), String::new());
    for line in 0..height {
        for (picture, letter) in pictures {
            let sign = match letter {
                Some(_) if line == height / 2 => '→',
                Some(letter) if line + 1 == height / 2 => *letter,
                _ => ' ',
            };
            text += &format!("{} {sign} ", picture[line]);
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}

fn digits(board: &Board) -> usize {
    (board.tiles().len() - 1).ilog10() as usize + 1
}

fn drawn_width(board: &Board) -> usize {
    board.shape().cols() * (digits(board) + 1) + 3
}
