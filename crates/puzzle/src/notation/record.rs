//! What a reader is told, and what it yields.

use std::collections::VecDeque;

use crate::{Board, BoardError, Shape, ShapeMismatch};

/// The most bytes in a line, a JSON object or a PDDL problem.
pub const MAX_LINE_BYTES: usize = 16 << 20;
/// The most brackets that may be open at once.
pub const MAX_NESTING: usize = 32;
pub(super) const MAX_CELLS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE;

/// What the user has said about the input.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The shape of every board.
    pub size: Option<Shape>,
    /// The shape for a board that is written without rows and has as many cells.
    pub likely_size: Option<Shape>,
    /// Whether starts and their goals alternate.
    pub pairs: bool,
}

/// A board, as it was found in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The board.
    pub board: Board,
    /// Its goal, if the input gave one. It has the board's shape.
    pub goal: Option<Board>,
    /// The line where it starts, from 1.
    pub line: usize,
}

impl Record {
    /// The record, if the goal has the board's shape.
    pub(super) fn new(board: Board, goal: Option<Board>, line: usize) -> Result<Self, ReadError> {
        if let Some(goal) = &goal
            && goal.shape() != board.shape()
        {
            let mismatch = ShapeMismatch {
                start: board.shape(),
                goal: goal.shape(),
            };
            return Err(Fault::Mismatch(mismatch).at(line));
        }
        Ok(Self { board, goal, line })
    }
}

/// The records that are ready, each error in its board's place.
pub(super) type Output = VecDeque<Result<Record, ReadError>>;

/// A place where a board could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The cause.
    pub fault: Fault,
}

/// Why a board could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Fault {
    #[error("there is no board")]
    Empty,
    #[error("there is more than one board")]
    Several,
    #[error("{0:?} is not a tile")]
    Stray(String),
    #[error("row {row} has {found} cells, not {expected}")]
    RowLength {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error("a {shape} board has {} rows, not {found}", shape.rows())]
    RowCount { shape: Shape, found: usize },
    #[error("{found} numbers are not a {shape} board, which lacks {missing}")]
    Incomplete {
        shape: Shape,
        found: usize,
        missing: u32,
    },
    #[error("{0} numbers are not a board")]
    Count(usize),
    #[error("{0} numbers in one row fit more than one shape")]
    Ambiguous(usize),
    #[error("{error}")]
    Tiles { shape: Shape, error: BoardError },
    #[error("{number} is neither the size of the next board nor the number of boards")]
    Header { number: u32, boards: usize },
    #[error("this start has no goal")]
    Unpaired,
    #[error("this goal belongs to no start")]
    StrayGoal,
    #[error(transparent)]
    Mismatch(ShapeMismatch),
    #[error("this is not a JSON object with a board")]
    Json,
    #[error("this PDDL problem does not place every tile in both :init and :goal")]
    Pddl,
    #[error("the text is not UTF-8")]
    Garbled,
    #[error("a board has at most 256 rows and 256 columns")]
    TooLarge,
    #[error("a line has at most 16 MiB")]
    TooLong,
    #[error("brackets nest at most 32 deep")]
    TooDeep,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line, fault: self }
    }
}
