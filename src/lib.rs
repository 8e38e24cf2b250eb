//! A fast sliding-puzzle solver, and a lab for learning heuristic search.
//!
//! A [`Tilestar`] answers each of the command's questions with one method, which takes typed options and returns a
//! typed result. The [`report`] module presents results to people, in English or Chinese.
//!
//! ```
//! use tilestar::{Goal, Puzzle, SolveOptions, Tilestar};
//!
//! let puzzle = Puzzle::toward("541670283".parse()?, &Goal::Last)?;
//! let solution = Tilestar::default().solve(puzzle, &SolveOptions::default());
//! assert_eq!(solution.length(), Some(19));
//! assert!(solution.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
pub mod cli;
pub mod page;
pub mod report;
mod server;

pub use api::*;
pub use tilestar_lab::{
    Algorithm, Audit, AuditOptions, Builtin, Counterexample, Counts, Depth, Diagnosis, Dominance, Doubt, Duplicates,
    Ending, Estimate, External, GoalTest, Halt, Heuristic, HeuristicError, Improvement, Inconsistency, Misleading,
    Misled, Rule, Rules, Run, Ties, trace,
};
pub use tilestar_puzzle::{Board, Goal, Letters, Limit, Move, Parity, Puzzle, Random, Shape, Stop, Tile, notation};
pub use tilestar_solver::{
    Cache, CacheEntry, Condition, Event, InstructionSet, Interrupt, Notice, Progress, PuzzleRecord, Settings, Spec,
    UnitError, UnitResult, WorkUnit, Workers,
};
