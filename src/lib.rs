#![doc = include_str!("../docs/library.md")]

mod api;
// It serves the command and the Python package, and changes with them.
#[doc(hidden)]
pub mod cli;
mod host;
mod page;
pub mod report;
mod server;

pub use api::*;
pub use tilestar_lab::{
    Algorithm, Audit, AuditOptions, Builtin, Counterexample, Counts, Depth, Diagnosis, Dominance,
    Doubt, Duplicates, Ending, Estimate, External, GoalTest, Halt, Heuristic, HeuristicError,
    Improvement, Inconsistency, Means, Misleading, Misled, Rule, Rules, Run, SearchCost, Setting,
    SettingValue, Ties, trace,
};
pub use tilestar_puzzle::{
    Board, BoardError, Goal, IllegalMove, Letters, Limit, Move, Parity, Puzzle, Random, Shape,
    ShapeError, ShapeMismatch, Stop, Tile, notation,
};
pub use tilestar_solver::{
    Cache, CacheEntry, Condition, Event, InstructionSet, Interrupt, Listener, Notice, Progress,
    PuzzleRecord, Settings, Spec, UnitError, UnitResult, WorkUnit, Workers,
};
