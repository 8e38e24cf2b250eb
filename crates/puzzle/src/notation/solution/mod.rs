//! Reading solutions as people and programs write them.
//!
//! [`read_solution`] takes text that holds nothing else, and needs no puzzle. [`read_answer`] takes
//! a program's whole output, in three stages:
//!
//! 1. `grids` takes the boards out of the text, `log` drops those that a search only looked at,
//!    and `trace` puts the others in the order of the path.
//! 2. `mentions` finds the directions and numbers in what is left, apart from prose and totals.
//!    `directions` and `numbers` each make all of their kind into steps, and `conventions` replays
//!    those in every way that they might be meant.
//! 3. `answer` sees that these forms agree.
//!
//! No stage leaves out a move or a board because it does not fit. What cannot be accounted for is
//! an error.

mod answer;
mod bare;
mod cells;
mod claims;
mod conventions;
mod directions;
mod error;
mod grids;
mod log;
mod mentions;
mod numbers;
mod reading;
mod roles;
mod stream;
mod tokens;
mod trace;
mod vocabulary;
mod written;

pub use answer::{Answer, read_answer};
pub use bare::{MAX_MOVES, read_solution};
pub use error::SolutionError;
pub use reading::{CellOrder, Form, Reading};
pub use stream::{MAX_SOLUTION_BYTES, SolutionReader};
pub use written::{BadMove, WrittenSolution};
