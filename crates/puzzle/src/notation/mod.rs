//! Reading boards as people write them.
//!
//! Text passes through three stages. The *lexer* turns lines into rows of cells. The *assembler* turns rows into
//! boards, trying its readings in a fixed order with bounded look-ahead. The [`Reader`] gives each board its goal, and
//! hands JSON objects, tables with a `board` column and PDDL to readers of their own.
//!
//! ```
//! use tilestar_puzzle::Board;
//!
//! let board: Board = "np.array([[1, 2, 3], [4, 0, 5]])".parse()?;
//! assert_eq!(board.to_string(), "1 2 3/4 0 5");
//! # Ok::<(), tilestar_puzzle::notation::ReadError>(())
//! ```

mod assembler;
mod diagnosis;
mod draft;
mod fields;
mod labels;
mod lexer;
mod long_solution;
mod pairing;
mod pddl;
mod plain;
mod reader;
mod readings;
mod row;
mod solution;
mod tile_list;
mod words;

use std::str::FromStr;

pub use long_solution::{MAX_SOLUTION_BYTES, SolutionReader};
pub use reader::Reader;
pub use solution::{BadMove, MAX_MOVES, SolutionError, WrittenSolution, read_solution};
pub use tile_list::TileList;

use crate::{Board, BoardError, Goal, Shape, ShapeMismatch};

/// The most bytes in a line, a JSON object or a PDDL problem.
pub const MAX_LINE_BYTES: usize = 16 << 20;
/// The most brackets that may be open at once.
pub const MAX_NESTING: usize = 32;
const MAX_CELLS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE;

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
    fn at(self, line: usize) -> ReadError {
        ReadError { line, fault: self }
    }
}

/// Every board of a text, or the error in its place.
pub fn read_all(text: &str, options: ReadOptions) -> Vec<Result<Record, ReadError>> {
    let mut reader = Reader::new(options);
    reader.feed(text);
    reader.finish();
    reader.collect()
}

/// The only board of a text.
pub fn read_one(text: &str, options: ReadOptions) -> Result<Record, ReadError> {
    let plain = plain::printed(text, options.size).or_else(|| plain::listed(text, options.size?));
    if let Some(board) = plain.filter(|_| !options.pairs) {
        return Ok(Record {
            board,
            goal: None,
            line: 1,
        });
    }
    let mut records = read_all(text, options)
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?
        .into_iter();
    let first = records.next().ok_or(Fault::Empty.at(1))?;
    records
        .next()
        .map_or(Ok(first), |second| Err(Fault::Several.at(second.line)))
}

/// The name of a usual goal, or a board. If the text has a start and its goal, this is the goal.
pub fn read_goal(text: &str, size: Option<Shape>) -> Result<Goal, ReadError> {
    if let Some(goal) = Goal::named(text.trim()) {
        return Ok(goal);
    }
    let read = |likely_size| {
        read_one(
            text,
            ReadOptions {
                size,
                likely_size,
                pairs: false,
            },
        )
        .map(|record| record.goal.unwrap_or(record.board))
    };
    let cells = match read(None) {
        Err(ReadError {
            fault: Fault::Ambiguous(cells),
            ..
        }) => cells,
        board => board?.tiles().len(),
    };
    // A goal without rows of its own reads differently under different hints.
    let mut readings = Shape::with_cells(cells).map(Some).map(read);
    let first = readings.next().expect("a board has a shape")?;
    Ok(match readings.next() {
        Some(Ok(second)) if second != first => {
            Goal::Flat(read(Shape::square(cells)).unwrap_or(first))
        }
        _ => Goal::Board(first),
    })
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_one(text, ReadOptions::default())?.board)
    }
}

impl FromStr for Goal {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_goal(text, None)
    }
}
