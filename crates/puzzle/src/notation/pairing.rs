//! Gives each start its goal, from `--pairs` or from labels such as `goal:`.

use std::collections::VecDeque;

use super::assembler::Piece;
use super::{Fault, ReadError, Record};
use crate::{Board, ShapeMismatch};

pub type Output = VecDeque<Result<Record, ReadError>>;

/// A labelled goal belongs to the start just before it. If it comes first, it belongs to all the starts after it.
#[derive(Default)]
pub struct Pairing {
    alternates: bool,
    /// A start whose goal may follow.
    held: Option<Piece>,
    leading_goal: Option<Piece>,
    starts: usize,
    goals: usize,
}

impl Pairing {
    pub fn new(alternates: bool) -> Self {
        Self {
            alternates,
            ..Self::default()
        }
    }

    pub fn push(&mut self, piece: Piece, output: &mut Output) {
        let is_goal = if self.alternates {
            self.held.is_some()
        } else {
            piece.is_goal
        };
        if !is_goal {
            self.release(output);
            self.starts += 1;
            // In a plain batch nothing is held back, so that each board is answered as it arrives.
            let may_get_goal = self.starts == 1 || self.goals > 0 || piece.is_labelled;
            let waits = self.alternates || may_get_goal && self.leading_goal.is_none();
            self.held = Some(piece);
            if !waits {
                self.release(output);
            }
        } else if let Some(start) = self.held.take() {
            self.goals += 1;
            output.push_back(record(start, Some(piece.board)));
        } else if self.starts == 0 || self.leading_goal.is_some() {
            self.leading_goal = Some(piece);
        } else {
            output.push_back(Err(Fault::StrayGoal.at(piece.line)));
        }
    }

    /// Lets an unlabelled start go at a pause in the input.
    pub fn pause(&mut self, output: &mut Output) {
        if !self.alternates
            && self.goals == 0
            && self.held.as_ref().is_some_and(|start| !start.is_labelled)
        {
            self.release(output);
        }
    }

    pub fn finish(&mut self, output: &mut Output) {
        self.release(output);
        // A goal alone is just a board, as in a file given to `--goal`.
        output.extend(
            self.leading_goal
                .take()
                .filter(|_| self.starts == 0)
                .map(|goal| record(goal, None)),
        );
    }

    fn release(&mut self, output: &mut Output) {
        if let Some(start) = self.held.take() {
            let unpaired = self.alternates.then(|| Err(Fault::Unpaired.at(start.line)));
            output.push_back(record(
                start,
                unpaired.or(self.leading_goal.as_ref().map(|goal| goal.board.clone())),
            ));
        }
    }
}

fn record(start: Piece, goal: Option<Result<Board, ReadError>>) -> Result<Record, ReadError> {
    Record::new(start.board?, goal.transpose()?, start.line)
}

impl Record {
    pub(super) fn new(board: Board, goal: Option<Board>, line: usize) -> Result<Self, ReadError> {
        match goal
            .as_ref()
            .map(Board::shape)
            .filter(|&goal| goal != board.shape())
        {
            Some(goal) => Err(Fault::Mismatch(ShapeMismatch {
                start: board.shape(),
                goal,
            })
            .at(line)),
            None => Ok(Self { board, goal, line }),
        }
    }
}
