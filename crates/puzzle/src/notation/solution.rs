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
    /// A long list of tiles, which a [`SolutionReader`](super::SolutionReader) followed from its
    /// start as it read.
    Followed {
        /// The blank's moves, up to the first step that cannot be made.
        path: Vec<Move>,
        /// That step.
        bad_move: Option<BadMove>,
        /// The number of steps, legal or not.
        steps: usize,
    },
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
            Self::Followed { steps, .. } => *steps,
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
            Self::Followed { path, bad_move, .. } => return (path.clone(), bad_move.clone()),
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
    if text.len() <= MAX_MOVES
        && let Some(moves) = Move::from_letters(text.trim())
    {
        return Ok(WrittenSolution::Directions(moves));
    }
    if text.trim_start().starts_with('{')
        && let Ok(JsonSolution { moves }) = serde_json::from_str(text)
    {
        return match moves {
            serde_json::Value::String(moves) => read_solution(&moves, shape),
            list => read_solution(&list.to_string(), shape),
        };
    }
    let code = bare_text(text);
    let direction_error = match directions(words(&code)) {
        Ok(moves) => return Ok(WrittenSolution::Directions(moves)),
        Err(SolutionError::TooLong) => return Err(SolutionError::TooLong),
        Err(error) => error,
    };
    // A list of tiles never names the blank, and so never holds a board.
    if let Some(boards) = listed_boards(text, shape) {
        return boards.map(WrittenSolution::Boards);
    }
    if !words(&code).all(is_number) {
        return Err(direction_error);
    }
    tile_numbers(&code, shape).map(WrittenSolution::Tiles)
}

/// What `solve` prints as JSON.
#[derive(serde::Deserialize)]
struct JsonSolution {
    moves: serde_json::Value,
}

/// The text in lower case, without its labels, comments and arrows between steps.
fn bare_text(text: &str) -> String {
    let mut code = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        code.extend(
            without_label(&normalised(line))
                .chars()
                .flat_map(char::to_lowercase),
        );
        code.push('\n');
    }
    for arrow in ["->", "=>"] {
        if code.contains(arrow) {
            code = code.replace(arrow, " ");
        }
    }
    code
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter: char| letter.is_whitespace() || ",;.-/[](){}\"'".contains(letter);
    code.split(is_separator).filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The boards of a text, if it has any.
fn listed_boards(text: &str, shape: Shape) -> Option<Result<Vec<Board>, SolutionError>> {
    let unlabelled: Vec<_> = text
        .lines()
        .map(|line| line.split_once([':', '：']).map_or(line, |(_, rest)| rest))
        .collect();
    let one_to_a_line = unlabelled
        .join("\n")
        .replace("->", "\n")
        .replace("=>", "\n")
        .replace(['→', '↓'], "\n");
    let options = ReadOptions {
        size: Some(shape),
        ..ReadOptions::default()
    };
    let records = read_all(&one_to_a_line, options);
    if !records.iter().any(Result::is_ok) {
        return None;
    }
    let mut boards = Vec::new();
    for record in records {
        match record {
            Ok(record) => {
                boards.push(record.board);
                boards.extend(record.goal);
            }
            Err(error) => return Some(Err(SolutionError::Board(error))),
        }
    }
    Some(Ok(boards))
}

/// The tiles of a text that is known to be a list of them.
pub(super) fn listed_tiles(text: &str, shape: Shape) -> Result<Vec<u32>, SolutionError> {
    tile_numbers(&bare_text(text), shape)
}

fn tile_numbers(code: &str, shape: Shape) -> Result<Vec<u32>, SolutionError> {
    // Tiles of one digit may be run together.
    let are_single_digits = shape.cells() <= 10;
    let mut tiles = Vec::new();
    for word in words(code) {
        if !is_number(word) {
            return Err(stray(word));
        }
        if are_single_digits && !word.starts_with('0') {
            tiles.extend(word.bytes().map(|digit| u32::from(digit - b'0')));
        } else {
            tiles.push(word.parse().map_err(|_| stray(word))?);
        }
    }
    Ok(tiles)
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
