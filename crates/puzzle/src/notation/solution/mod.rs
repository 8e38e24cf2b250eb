//! Reading solutions as people and programs write them.

mod stream;
mod text;
mod written;

pub use stream::{MAX_SOLUTION_BYTES, SolutionReader};
pub use text::{MAX_MOVES, SolutionError, read_solution};
pub use written::{BadMove, WrittenSolution};
