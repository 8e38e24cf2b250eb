//! Reading a solution piece by piece.
//!
//! A list of tiles takes six times the memory of its moves, which on a large board is hundreds of
//! megabytes. So a long one is followed as it comes, and only its moves are kept.

use super::answer::{Answer, has_no_moves, read_answer};
use super::bare::{MAX_MOVES, listed_tiles};
use super::error::SolutionError;
use super::reading::{self, Reading};
use super::written::{BadMove, Replay, WrittenSolution};
use crate::{Puzzle, Shape};

/// The text that shows a solution's form. It is room for several of the largest boards, so a list
/// of boards is not taken for one of tiles.
const HEAD_BYTES: usize = 2 << 20;
/// The most text of a solution in any form but a list of tiles.
pub const MAX_SOLUTION_BYTES: usize = 256 << 20;

/// The most text before or after a list of tiles that is followed as it comes.
const MAX_MARGIN_BYTES: usize = 64 << 10;

/// Takes the text of one solution in pieces, and reads it as [`read_answer`] does.
#[derive(Debug)]
pub struct SolutionReader<'a> {
    puzzle: &'a Puzzle,
    /// The text that has not been read yet.
    text: String,
    form: Form,
}

#[derive(Debug)]
enum Form {
    Unknown,
    Tiles(Box<Follower>),
    /// A form that is read as a whole.
    Other,
    Failed(SolutionError),
}

/// A list of tiles, as far as it has been followed.
#[derive(Debug)]
struct Follower {
    replay: Replay,
    steps: usize,
    bad_move: Option<BadMove>,
    first_line: usize,
    /// The line that the unread text starts on.
    line: usize,
}

impl Follower {
    fn follow(&mut self, text: &str, shape: Shape) -> Result<(), SolutionError> {
        self.line += line_breaks(text);
        // Each piece would lose what stands before a colon, as if that were a label.
        if text.contains([':', '=']) {
            let line = self.first_line;
            return Err(SolutionError::Unclear { line });
        }
        let tiles = listed_tiles(text, shape)?;
        self.steps += tiles.len();
        if self.steps > MAX_MOVES {
            return Err(SolutionError::TooLong);
        }
        if self.bad_move.is_none() {
            let result = tiles
                .into_iter()
                .try_for_each(|tile| self.replay.tile(tile));
            self.bad_move = result.err();
        }
        Ok(())
    }

    /// Follows the end of the list, after which there may be lines of totals.
    fn finish(mut self, text: &str, puzzle: &Puzzle) -> Result<WrittenSolution, SolutionError> {
        let first_word = text.find(char::is_alphabetic);
        let list_end = first_word.and_then(|place| text[..place].rfind('\n'));
        let (list, trailer) = text.split_at(list_end.unwrap_or(text.len()));
        self.follow(list.trim_end(), puzzle.shape())?;
        if !has_no_moves(trailer, puzzle) {
            return Err(SolutionError::Unclear { line: self.line });
        }
        let solution = WrittenSolution::Followed {
            path: self.replay.path,
            steps: self.steps,
            bad_move: self.bad_move,
        };
        if self.first_line == 1 && trailer.is_empty() {
            return Ok(solution);
        }
        let reading = Reading {
            form: reading::Form::Tiles,
            first_line: self.first_line,
            last_line: self.line,
        };
        Ok(WrittenSolution::Interpreted(Box::new(solution), reading))
    }
}

impl<'a> SolutionReader<'a> {
    /// A reader for a solution of this puzzle.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            text: String::new(),
            form: Form::Unknown,
        }
    }

    /// Takes the next piece of the text.
    pub fn feed(&mut self, piece: &str) {
        if self.has_failed() {
            return;
        }
        self.text += piece;
        if self.text.len() >= HEAD_BYTES
            && let Err(error) = self.read_ahead()
        {
            self.form = Form::Failed(error);
        }
    }

    /// Whether the text is already known not to be a solution.
    pub fn has_failed(&self) -> bool {
        matches!(self.form, Form::Failed(_))
    }

    /// The answer, once all its text has been fed.
    pub fn finish(self) -> Result<Answer, SolutionError> {
        match self.form {
            Form::Failed(error) => Err(error),
            Form::Unknown | Form::Other => read_answer(&self.text, self.puzzle),
            Form::Tiles(follower) => follower
                .finish(&self.text, self.puzzle)
                .map(Answer::Solution),
        }
    }

    /// Follows the tiles that have come so far, if the solution is a list of tiles.
    fn read_ahead(&mut self) -> Result<(), SolutionError> {
        if self.text.len() > MAX_SOLUTION_BYTES {
            return Err(SolutionError::TooLong);
        }
        if matches!(self.form, Form::Unknown) {
            self.form = self.begin_list().map_or(Form::Other, Form::Tiles);
        }
        if let Form::Tiles(follower) = &mut self.form {
            let length = settled_length(&self.text);
            follower.follow(&self.text[..length], self.puzzle.shape())?;
            self.text.drain(..length);
        }
        Ok(())
    }

    /// Drops the header, if a list of tiles comes after it.
    fn begin_list(&mut self) -> Option<Box<Follower>> {
        let head = &self.text[..settled_length(&self.text)];
        let (header, list) = head.split_at(header_length(head, self.puzzle.shape()));
        let tiles = listed_tiles(list, self.puzzle.shape()).ok()?;
        if header.len() > MAX_MARGIN_BYTES || tiles.is_empty() || !has_no_moves(header, self.puzzle)
        {
            return None;
        }
        if !is_list_of_tiles(list, self.puzzle) {
            return None;
        }
        let first_line = 1 + line_breaks(header);
        self.text.drain(..header.len());
        Some(Box::new(Follower {
            replay: Replay::new(self.puzzle.start()),
            steps: 0,
            bad_move: None,
            first_line,
            line: first_line,
        }))
    }
}

/// Whether the start of a list is read as tiles, and not as boards or cells.
fn is_list_of_tiles(sample: &str, puzzle: &Puzzle) -> bool {
    match read_answer(sample, puzzle) {
        Ok(Answer::Solution(WrittenSolution::Boards(_))) | Err(_) => false,
        Ok(Answer::Solution(solution)) => solution.reading().is_none(),
        Ok(_) => true,
    }
}

/// The length of the text up to its last label or line with a word, and a count after those.
fn header_length(text: &str, shape: Shape) -> usize {
    let Some(last) = text.rfind(|letter: char| letter.is_alphabetic() || ":=".contains(letter))
    else {
        return count_length(text, shape);
    };
    let line_end = text[last..]
        .find('\n')
        .map_or(text.len(), |place| last + place + 1);
    let is_label = text[last..].starts_with([':', '=']);
    if is_label && text[last + 1..line_end].split_whitespace().nth(1).is_some() {
        return last + 1;
    }
    line_end + count_length(&text[line_end..], shape)
}

/// The length of a first line that has one number, too high for a tile.
fn count_length(text: &str, shape: Shape) -> usize {
    let line = text.split_inclusive('\n').next().unwrap_or_default();
    match line.trim().parse::<usize>() {
        Ok(count) if count >= shape.cells() => line.len(),
        _ => 0,
    }
}

fn line_breaks(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// The length of the part that is neither cut short nor, perhaps, a trailer.
fn settled_length(text: &str) -> usize {
    let end = text.floor_char_boundary(text.len().saturating_sub(MAX_MARGIN_BYTES));
    complete_length(&text[..end])
}

/// The length of the part that later text cannot change: whole lines, or else whole numbers.
fn complete_length(text: &str) -> usize {
    let last_line = text.rfind('\n').map_or(0, |last_break| last_break + 1);
    if last_line > 0 && text.len() - last_line <= MAX_MARGIN_BYTES {
        last_line
    } else {
        text.trim_end_matches(char::is_numeric).len()
    }
}
