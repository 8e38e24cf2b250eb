//! Boards drawn in text.

use super::language::say;
use super::style::Style;
use super::text::{joined, width};
use crate::{Board, Goal, Puzzle, Tile};

/// The columns between two boards that stand side by side.
pub const GAP_WIDTH: usize = 3;
/// A board with more rows is written in brief, and not drawn.
const MAX_DRAWN_ROWS: usize = 40;

/// A board under a caption, perhaps with one tile marked.
#[derive(Clone, Debug)]
pub struct Picture {
    pub caption: String,
    pub board: Board,
    pub marked: Option<Tile>,
}

impl Picture {
    /// A board with no tile marked.
    pub fn new(caption: String, board: &Board) -> Self {
        Self {
            caption,
            board: board.clone(),
            marked: None,
        }
    }

    /// The columns that it takes in text.
    fn width(&self) -> usize {
        width(&self.caption).max(drawn_width(&self.board))
    }
}

impl Style {
    /// `Goal`, with the name of a usual one.
    pub(super) fn goal_title(&self, goal: &Board) -> String {
        match Goal::name_of(goal) {
            Some(name) => say!(self, "goal-named", name = self.choice("goal", name)),
            None => say!(self, "goal"),
        }
    }

    pub(crate) fn goal_picture(&self, goal: &Board) -> Picture {
        Picture::new(self.goal_title(goal), goal)
    }

    /// A start and its goal under their names.
    pub(super) fn start_and_goal(&self, puzzle: &Puzzle) -> Vec<Picture> {
        let start = Picture::new(say!(self, "start"), puzzle.start());
        vec![start, self.goal_picture(puzzle.goal())]
    }

    /// Whether a board is small enough to draw.
    pub(crate) fn can_draw(&self, board: &Board) -> bool {
        drawn_width(board) <= self.width && board.shape().rows() <= MAX_DRAWN_ROWS
    }

    /// The lines of a ruled board, with one tile marked if wanted. The reader takes them back.
    pub(crate) fn draw(&self, board: &Board, marked: Option<Tile>) -> Vec<String> {
        let rule = "─".repeat(drawn_width(board) - 2);
        let mut lines = vec![format!("┌{rule}┐")];
        lines.extend(board.rows().map(|row| self.draw_row(row, board, marked)));
        lines.push(format!("└{rule}┘"));
        lines
    }

    /// The brackets of a marked tile take the place of the spaces beside it.
    fn draw_row(&self, row: &[Tile], board: &Board, marked: Option<Tile>) -> String {
        let highlight = anstyle::AnsiColor::Cyan.on_default().bold();
        let mut line = String::from("│");
        let mut space = " ";
        for &tile in row {
            let number = tile_text(tile, board);
            if marked == Some(tile) {
                line += &self.paint(highlight, &format!("[{number}]"));
                space = "";
            } else {
                line += space;
                line += &number;
                space = " ";
            }
        }
        line + space + "│"
    }

    /// Boards of one shape under their captions: side by side if they fit, and only in brief if
    /// they are huge.
    pub(super) fn pictures(&self, pictures: &[Picture]) -> String {
        let gaps = GAP_WIDTH * (pictures.len() - 1);
        let total_width = pictures.iter().map(Picture::width).sum::<usize>() + gaps;
        let lines = if !self.can_draw(&pictures[0].board) {
            pictures
                .iter()
                .map(|picture| self.in_brief(picture))
                .collect()
        } else if total_width > self.width {
            self.one_under_another(pictures)
        } else {
            self.side_by_side(pictures)
        };
        lines.join("\n") + "\n"
    }

    /// A picture on one line.
    pub(super) fn in_brief(&self, picture: &Picture) -> String {
        say!(
            self,
            "labelled",
            label = &picture.caption,
            value = brief(&picture.board)
        )
    }

    fn one_under_another(&self, pictures: &[Picture]) -> Vec<String> {
        let mut lines = Vec::new();
        for picture in pictures {
            lines.push(picture.caption.clone());
            lines.extend(self.draw(&picture.board, picture.marked));
        }
        lines
    }

    fn side_by_side(&self, pictures: &[Picture]) -> Vec<String> {
        let mut captions = String::new();
        let mut boards = vec![String::new(); drawn_height(&pictures[0].board)];
        for picture in pictures {
            let padding = |used: usize| " ".repeat(picture.width() + GAP_WIDTH - used);
            captions += &picture.caption;
            captions += &padding(width(&picture.caption));
            for (line, part) in boards
                .iter_mut()
                .zip(self.draw(&picture.board, picture.marked))
            {
                *line += &part;
                *line += &padding(drawn_width(&picture.board));
            }
        }
        let lines = [captions].into_iter().chain(boards);
        lines.map(|line| line.trim_end().to_owned()).collect()
    }
}

/// A board on one line, cut short if it is large.
pub fn brief(board: &Board) -> String {
    const MAX_CELLS_IN_FULL: usize = 100;
    const FIRST_TILES: usize = 8;
    if board.tiles().len() <= MAX_CELLS_IN_FULL {
        return board.to_string();
    }
    format!(
        "{} {} …",
        board.shape(),
        joined(&board.tiles()[..FIRST_TILES], " ")
    )
}

/// A tile's number, or `_` for the blank, as wide as the board's highest number.
pub fn tile_text(tile: Tile, board: &Board) -> String {
    let digits = digits(board);
    match tile {
        0 => format!("{:>digits$}", "_"),
        _ => format!("{tile:>digits$}"),
    }
}

fn digits(board: &Board) -> usize {
    (board.tiles().len() - 1).ilog10() as usize + 1
}

/// Each number has a space before it. Then come one more space and the two rules.
pub fn drawn_width(board: &Board) -> usize {
    board.shape().cols() * (digits(board) + 1) + 3
}

/// The rows and the two rules.
pub fn drawn_height(board: &Board) -> usize {
    board.shape().rows() + 2
}
