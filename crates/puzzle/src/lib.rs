//! The rules of sliding puzzles: shapes, boards, moves, goals, parity and notation.
//!
//! This crate touches no file, thread or clock.
//!
//! ```
//! use tilestar_puzzle::{Board, Goal, Move, Puzzle, Shape};
//!
//! let start = Board::new(Shape::new(2, 2)?, &[1, 2, 0, 3])?;
//! let puzzle = Puzzle::toward(start, &Goal::Last)?;
//! assert!(puzzle.is_solvable());
//! assert!(puzzle.is_solved_by(&[Move::Right]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod distances;
mod goal;
mod limits;
mod moves;
pub mod notation;
mod parity;
mod puzzle;
mod random;
mod rising;
mod shape;
mod symmetry;

pub use board::{Board, BoardError, IllegalMove, Tile};
pub use distances::DistanceTable;
pub use goal::Goal;
pub use limits::{Limit, Stop, Unlimited};
pub use moves::{Letters, Move};
pub use parity::Parity;
pub use puzzle::{Puzzle, ShapeMismatch};
pub use random::Random;
pub use rising::longest_rising_run;
pub use shape::{Shape, ShapeError};
pub use symmetry::Symmetry;
