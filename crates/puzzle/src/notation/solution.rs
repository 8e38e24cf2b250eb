//! Reading solutions: letters, words, run lengths, the tiles moved, or a list of boards.

use super::words::normalised;
use super::{ReadError, ReadOptions, read_all};
use crate::{Board, Letters, Move, Shape};

/// The most moves in a solution.
pub const MAX_MOVES: usize = 200_000_000;

/// A solution as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WrittenSolution {
    /// Directions, which may be the blank's or the tiles'.
    Directions(Vec<Move>),
    /// The numbers of the tiles that slide.
    Tiles(Vec<u32>),
    /// The board after each move. The start may come first.
    Boards(Vec<Board>),
}

/// Why text is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolutionError {
    /// This word is not a move.
    #[error("{0:?} is not a move")]
    Stray(String),
    /// A list of boards has a bad one.
    #[error(transparent)]
    Board(ReadError),
    /// It has more than [`MAX_MOVES`] moves.
    #[error("the solution is too long")]
    TooLong,
}

/// A step of a solution that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMove {
    /// This direction, as it was written, leaves the board.
    OffBoard(Move),
    /// This tile is not next to the blank.
    Tile(u32),
    /// This board is not one move from the one before.
    Board(Board),
}

impl WrittenSolution {
    /// The number of steps from `start`, legal or not.
    pub fn steps(&self, start: &Board) -> usize {
        match self {
            Self::Directions(moves) => moves.len(),
            Self::Tiles(tiles) => tiles.len(),
            Self::Boards(boards) => boards.len() - usize::from(boards.first() == Some(start)),
        }
    }

    /// The blank's moves from `start`, up to the first step that cannot be made, and that step.
    pub fn follow(&self, start: &Board, letters: Letters) -> (Vec<Move>, Option<BadMove>) {
        let (mut board, mut path) = (start.clone(), Vec::new());
        // Makes the move that `is_wanted` picks, from the move, the board and the cell that the blank would go to.
        let mut make = |is_wanted: &dyn Fn(Move, &Board, usize) -> bool| {
            let step = board
                .shape()
                .neighbours(board.blank())
                .find(|&(step, cell)| is_wanted(step, &board, cell));
            step.is_some_and(|(step, _)| board.slide(step).inspect(|_| path.push(step)).is_some())
        };
        let bad = match self {
            Self::Directions(written) => written
                .iter()
                .find(|&&wanted| !make(&|step, _, _| step == letters.convert(wanted)))
                .map(|&step| BadMove::OffBoard(step)),
            Self::Tiles(tiles) => tiles
                .iter()
                .find(|&&tile| !make(&|_, board, cell| u32::from(board.tiles()[cell]) == tile))
                .map(|&tile| BadMove::Tile(tile)),
            Self::Boards(boards) => {
                let mut later = boards.iter().skip(boards.len() - self.steps(start));
                later
                    .find(|&next| {
                        !make(&|step, board, _| board.after(&[step]).as_ref() == Ok(next))
                    })
                    .cloned()
                    .map(BadMove::Board)
            }
        };
        (path, bad)
    }
}

/// Reads a solution for a board of this shape. Empty text is the solution with no moves.
pub fn read_solution(text: &str, shape: Shape) -> Result<WrittenSolution, SolutionError> {
    if let Some(moves) = (text.len() <= MAX_MOVES)
        .then(|| Move::from_letters(text.trim()))
        .flatten()
    {
        return Ok(WrittenSolution::Directions(moves));
    } else if let Ok(serde_json::Value::Object(object)) = serde_json::from_str(text)
        && let Some(moves) = object.get("moves")
    {
        return read_solution(&moves.to_string(), shape);
    }
    let code: Vec<_> = text
        .lines()
        .map(|line| without_label(&normalised(line)).to_lowercase())
        .collect();
    let code = code.join("\n").replace("->", " ").replace("=>", " ");
    let words = || {
        code.split(|letter: char| letter.is_whitespace() || ",;.-/[](){}\"'".contains(letter))
            .filter(|word| !word.is_empty())
    };

    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let direction_error = match directions(words()) {
        Ok(moves) => return Ok(WrittenSolution::Directions(moves)),
        Err(error) => error,
    };
    if direction_error == SolutionError::TooLong {
        return Err(direction_error);
    }
    // A list of tiles never names the blank, and so never holds a board.
    let unlabelled: Vec<_> = text
        .lines()
        .map(|line| line.split_once([':', '：']).map_or(line, |(_, rest)| rest))
        .collect();
    let one_to_a_line = unlabelled
        .join("\n")
        .replace("->", "\n")
        .replace("=>", "\n")
        .replace(['→', '↓'], "\n");
    let boards = read_all(
        &one_to_a_line,
        ReadOptions {
            size: Some(shape),
            ..ReadOptions::default()
        },
    );
    if boards.iter().any(Result::is_ok) {
        let boards = boards.into_iter().flat_map(|record| match record {
            Ok(record) => [Some(Ok(record.board)), record.goal.map(Ok)],
            Err(error) => [Some(Err(SolutionError::Board(error))), None],
        });
        return boards
            .flatten()
            .collect::<Result<_, _>>()
            .map(WrittenSolution::Boards);
    }
    if !words().all(is_number) {
        return Err(direction_error);
    }
    // Tiles of one digit may be run together.
    let width = |word: &str| {
        if shape.cells() <= 10 && !word.starts_with('0') {
            1
        } else {
            word.len()
        }
    };
    let numbers = words().flat_map(|word| {
        (0..word.len())
            .step_by(width(word))
            .map(move |start| &word[start..start + width(word)])
    });
    numbers
        .map(|number| number.parse().map_err(|_| stray(number)))
        .collect::<Result<_, _>>()
        .map(WrittenSolution::Tiles)
}

/// A line without its comment, and without a label such as `Moves:` or `path =`.
fn without_label(line: &str) -> &str {
    let code = line
        .split('#')
        .next()
        .unwrap_or_default()
        .split("//")
        .next()
        .unwrap_or_default();
    code.split_once(':')
        .or(code
            .split_once('=')
            .filter(|(_, rest)| !rest.starts_with('>')))
        .map_or(code, |(_, rest)| rest)
}

fn directions<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<Move>, SolutionError> {
    const NAMES: [[&str; 4]; 5] = [
        ["down", "left", "right", "up"],
        ["d", "l", "r", "u"],
        ["下", "左", "右", "上"],
        ["↓", "←", "→", "↑"],
        ["⬇", "⬅", "➡", "⬆"],
    ];
    let mut moves = Vec::new();
    for word in words {
        let mut rest = word;
        while !rest.is_empty() {
            rest = rest.trim_start_matches(['向', '往']);
            let named = |(name, step): (&&str, Move)| Some((step, rest.strip_prefix(name)?));
            let (step, after) = NAMES
                .iter()
                .flat_map(|names| names.iter().zip(Move::ALL))
                .find_map(named)
                .ok_or_else(|| stray(word))?;
            let after = after.trim_start_matches(['移', '动', '\u{fe0f}']);
            rest = after.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let digits = &after[..after.len() - rest.len()];
            let count = if digits.is_empty() {
                1
            } else {
                digits.parse().unwrap_or(usize::MAX)
            };
            if count > MAX_MOVES - moves.len() {
                return Err(SolutionError::TooLong);
            }
            moves.resize(moves.len() + count, step);
        }
    }
    Ok(moves)
}

fn stray(word: &str) -> SolutionError {
    SolutionError::Stray(super::words::quotable(word))
}
