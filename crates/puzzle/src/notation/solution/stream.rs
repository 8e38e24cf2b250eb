//! Reading a solution piece by piece.
//!
//! A list of tiles takes six times the memory of its moves, which on a large board is hundreds of
//! megabytes. So a long one is followed as it comes, and only its moves are kept.

use super::text::{MAX_MOVES, SolutionError, listed_tiles, read_solution};
use super::written::{BadMove, Replay, WrittenSolution};
use crate::Board;

/// The text that shows a solution's form. It is room for several of the largest boards, so a list
/// of boards is not taken for one of tiles.
const HEAD_BYTES: usize = 2 << 20;
/// The most text of a solution in any form but a list of tiles.
pub const MAX_SOLUTION_BYTES: usize = 256 << 20;

/// Takes the text of one solution in pieces.
#[derive(Debug)]
pub struct SolutionReader<'a> {
    start: &'a Board,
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
}

impl Follower {
    fn follow(&mut self, tiles: Vec<u32>) -> Result<(), SolutionError> {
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
}

impl<'a> SolutionReader<'a> {
    /// A reader for a solution of this board.
    pub fn new(start: &'a Board) -> Self {
        Self {
            start,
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

    /// The solution, once all its text has been fed.
    pub fn finish(self) -> Result<WrittenSolution, SolutionError> {
        let shape = self.start.shape();
        match self.form {
            Form::Failed(error) => Err(error),
            Form::Unknown | Form::Other => read_solution(&self.text, shape),
            Form::Tiles(mut follower) => {
                follower.follow(listed_tiles(&self.text, shape)?)?;
                Ok(WrittenSolution::Followed {
                    path: follower.replay.path,
                    steps: follower.steps,
                    bad_move: follower.bad_move,
                })
            }
        }
    }

    /// Follows the tiles that have come so far, if the solution is a list of tiles.
    fn read_ahead(&mut self) -> Result<(), SolutionError> {
        if self.text.len() > MAX_SOLUTION_BYTES {
            return Err(SolutionError::TooLong);
        }
        if matches!(self.form, Form::Other) {
            return Ok(());
        }
        let shape = self.start.shape();
        let head = &self.text[..complete_length(&self.text)];
        if let Form::Tiles(follower) = &mut self.form {
            follower.follow(listed_tiles(head, shape)?)?;
        } else if let Ok(WrittenSolution::Tiles(tiles)) = read_solution(head, shape) {
            let mut follower = Box::new(Follower {
                replay: Replay::new(self.start),
                steps: 0,
                bad_move: None,
            });
            follower.follow(tiles)?;
            self.form = Form::Tiles(follower);
        } else {
            self.form = Form::Other;
            return Ok(());
        }
        self.text.drain(..head.len());
        Ok(())
    }
}

/// The length of the part that later text cannot change: whole lines, or else whole numbers.
fn complete_length(text: &str) -> usize {
    match text.rfind('\n') {
        Some(last_break) => last_break + 1,
        None => text.trim_end_matches(char::is_numeric).len(),
    }
}
