//! The end of a puzzle that a search starts from.

use serde::{Deserialize, Serialize};
use tilestar_puzzle::{Move, Puzzle};

/// Checkpoints hold it as whether it is backward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum Direction {
    /// From the start to the goal.
    #[default]
    Forward,
    Backward,
}

impl Direction {
    pub fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }

    /// The puzzle that a search in this direction solves.
    pub fn searched_puzzle(self, puzzle: &Puzzle) -> Puzzle {
        match self {
            Self::Forward => puzzle.clone(),
            Self::Backward => puzzle.reversed(),
        }
    }

    /// The solution of the original puzzle, from one that a search in this direction found.
    pub fn solution(self, found: Vec<Move>) -> Vec<Move> {
        match self {
            Self::Forward => found,
            Self::Backward => Move::undo(&found),
        }
    }
}

impl From<bool> for Direction {
    fn from(is_backward: bool) -> Self {
        if is_backward {
            Self::Backward
        } else {
            Self::Forward
        }
    }
}

impl From<Direction> for bool {
    fn from(direction: Direction) -> Self {
        direction == Direction::Backward
    }
}
