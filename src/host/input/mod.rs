//! Boards and solutions from arguments, files and standard input.

mod open_source;
mod pieces;
mod puzzles;
mod solutions;
mod source;

pub use puzzles::Puzzles;
pub use solutions::{SolutionText, Solutions};
pub use source::Source;
