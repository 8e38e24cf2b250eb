//! Reading solutions: letters, words, run lengths, the tiles moved, or a list of boards.

use super::written::WrittenSolution;
use crate::notation::read_all;
use crate::notation::record::{ReadError, ReadOptions};
use crate::notation::words::{normalised, quotable};
use crate::{Board, Move, Shape};

/// The most moves in a solution.
pub const MAX_MOVES: usize = 200_000_000;

/// The names of the moves, in the order of [`Move::ALL`]. Words come before their first letters, so
/// that the longer name wins.
const MOVE_NAMES: [[&str; 4]; 5] = [
    ["down", "left", "right", "up"],
    ["d", "l", "r", "u"],
    ["下", "左", "右", "上"],
    ["↓", "←", "→", "↑"],
    ["⬇", "⬅", "➡", "⬆"],
];
/// What may stand before a name: Chinese for "towards".
const BEFORE_NAME: [char; 2] = ['向', '往'];
/// What may stand after it: Chinese for "move", and the mark that makes an arrow an emoji.
const AFTER_NAME: [char; 3] = ['移', '动', '\u{fe0f}'];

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
        let line = normalised(line);
        let steps = without_label(without_comment(&line));
        code.extend(steps.chars().flat_map(char::to_lowercase));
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

fn without_comment(line: &str) -> &str {
    let starts = [line.find('#'), line.find("//")];
    let end = starts.into_iter().flatten().min().unwrap_or(line.len());
    &line[..end]
}

/// A line without a label such as `Moves:` or `path =`.
fn without_label(line: &str) -> &str {
    if let Some((_, rest)) = line.split_once(':') {
        return rest;
    }
    match line.split_once('=') {
        // `=>` is an arrow between steps.
        Some((_, rest)) if !rest.starts_with('>') => rest,
        _ => line,
    }
}

/// The moves that some words name. A word may name several, each with a count, as in `u2r`.
fn directions<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<Move>, SolutionError> {
    let mut moves = Vec::new();
    for word in words {
        let mut rest = word;
        while !rest.is_empty() {
            let step = take_move(&mut rest).ok_or_else(|| stray(word))?;
            let count = take_count(&mut rest);
            if count > MAX_MOVES - moves.len() {
                return Err(SolutionError::TooLong);
            }
            moves.resize(moves.len() + count, step);
        }
    }
    Ok(moves)
}

/// Takes the name of a move from the start of a text.
fn take_move(text: &mut &str) -> Option<Move> {
    let start = text.trim_start_matches(BEFORE_NAME);
    for names in &MOVE_NAMES {
        for (name, step) in names.iter().zip(Move::ALL) {
            if let Some(rest) = start.strip_prefix(name) {
                *text = rest.trim_start_matches(AFTER_NAME);
                return Some(step);
            }
        }
    }
    None
}

/// Takes a count from the start of a text. Without one, a move counts once.
fn take_count(text: &mut &str) -> usize {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(length);
    *text = rest;
    if digits.is_empty() {
        return 1;
    }
    digits.parse().unwrap_or(usize::MAX)
}

fn stray(word: &str) -> SolutionError {
    SolutionError::Stray(quotable(word))
}
