//! Gives each start its goal, from `--pairs` or from labels such as `goal:`.

use super::assembler::Entry;
use super::record::{Fault, Output, ReadError, ReadOptions, Record};
use crate::Board;

/// A labelled goal belongs to the start just before it. If it comes first, it belongs to all the
/// starts after it.
#[derive(Default)]
pub struct Pairing {
    /// Whether starts and goals alternate, whatever their labels.
    alternates: bool,
    /// A start whose goal may follow.
    held: Option<Entry>,
    leading_goal: Option<Entry>,
    starts: usize,
    /// Whether any goal has followed its start.
    has_paired: bool,
}

impl Pairing {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            alternates: options.pairs,
            ..Self::default()
        }
    }

    pub fn push(&mut self, entry: Entry, output: &mut Output) {
        let is_goal = if self.alternates {
            self.held.is_some()
        } else {
            entry.labelling.is_goal
        };
        if is_goal {
            self.push_goal(entry, output);
        } else {
            self.push_start(entry, output);
        }
    }

    fn push_start(&mut self, start: Entry, output: &mut Output) {
        self.release(output);
        self.starts += 1;
        // In a plain batch nothing is held back, so that each board is answered as it arrives.
        let may_get_goal = self.starts == 1 || self.has_paired || start.labelling.has_label;
        let waits = self.alternates || may_get_goal && self.leading_goal.is_none();
        self.held = Some(start);
        if !waits {
            self.release(output);
        }
    }

    fn push_goal(&mut self, goal: Entry, output: &mut Output) {
        if let Some(start) = self.held.take() {
            self.has_paired = true;
            output.push_back(record(start, Some(goal.board)));
        } else if self.starts == 0 || self.leading_goal.is_some() {
            self.leading_goal = Some(goal);
        } else {
            output.push_back(Err(Fault::StrayGoal.at(goal.line)));
        }
    }

    /// Lets an unlabelled start go at a pause in the input.
    pub fn pause(&mut self, output: &mut Output) {
        let is_labelled = self
            .held
            .as_ref()
            .is_some_and(|start| start.labelling.has_label);
        if !self.alternates && !self.has_paired && !is_labelled {
            self.release(output);
        }
    }

    pub fn finish(&mut self, output: &mut Output) {
        self.release(output);
        // A goal alone is just a board, as in a file given to `--goal`.
        if let Some(goal) = self.leading_goal.take()
            && self.starts == 0
        {
            output.push_back(record(goal, None));
        }
    }

    /// Yields the held start, which no goal of its own has followed.
    fn release(&mut self, output: &mut Output) {
        let Some(start) = self.held.take() else {
            return;
        };
        let goal = if self.alternates {
            Some(Err(Fault::Unpaired.at(start.line)))
        } else {
            self.leading_goal.as_ref().map(|goal| goal.board.clone())
        };
        output.push_back(record(start, goal));
    }
}

/// The record of a start and its goal, or the first of their errors.
fn record(start: Entry, goal: Option<Result<Board, ReadError>>) -> Result<Record, ReadError> {
    Record::new(start.board?, goal.transpose()?, start.line)
}
