//! Textbook search with exact counting rules, traces of OPEN and CLOSED, and an audit of heuristics.
//!
//! This crate touches no file, thread or clock. Limits are passed in, and so is the fast solver, as an [`Oracle`].
//!
//! ```
//! use tilestar_lab::{Builtin, Heuristic, Lab, NoOracle, Rules};
//! use tilestar_puzzle::{Goal, Puzzle, Unlimited};
//!
//! let puzzle = Puzzle::toward("283164705".parse()?, &Goal::Spiral)?;
//! let lab = Lab { oracle: &NoOracle, limit: &Unlimited, memory_limit: 1 << 30 };
//! let mut misplaced = lab.estimator(&Heuristic::Builtin(Builtin::Misplaced), puzzle.goal())?;
//! let run = lab.search(&puzzle, &Rules::default(), &mut misplaced, None)?;
//! assert_eq!((run.counts.expanded, run.counts.generated), (6, 13));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod heuristics;
mod index;
mod search;
mod state;
mod store;
pub mod trace;

pub use audit::{
    Audit, AuditOptions, Counterexample, Depth, Diagnosis, Dominance, Inconsistency, Means,
    Misleading, Misled, SearchCost,
};
pub use heuristics::{Builtin, Estimate, Estimator, External, Heuristic, HeuristicError};
pub use search::{
    Algorithm, Counts, Doubt, Duplicates, Ending, GoalTest, Improvement, Rule, Rules, Run, Setting,
    SettingValue, Ties, branching_factor, serialize_settings,
};
use tilestar_puzzle::{Board, Limit, Move, Puzzle, Stop};

/// What the lab works with.
#[derive(Clone, Copy)]
pub struct Lab<'a> {
    /// The source of exact distances and pattern databases.
    pub oracle: &'a dyn Oracle,
    /// Says when to stop.
    pub limit: &'a dyn Limit,
    /// The bytes that a search may fill.
    pub memory_limit: u64,
}

/// What the lab asks of a fast solver.
pub trait Oracle: Sync {
    /// Additive pattern databases for a goal, if its shape has them.
    fn pattern_database(&self, goal: &Board) -> Option<Box<dyn Estimate>>;

    /// An optimal solution of each solvable puzzle, or `None` if their shape is beyond exact solving.
    fn optimal_paths(
        &self,
        puzzles: Vec<Puzzle>,
        limit: &dyn Limit,
    ) -> Result<Option<Vec<Vec<Move>>>, Stop>;

    /// How many tasks can run side by side.
    fn threads(&self) -> usize {
        1
    }

    /// The results of the tasks `0..count` in order, or the first error. They may run side by side.
    fn side_by_side(&self, count: usize, task: &Evaluation<'_>) -> Result<Vec<Vec<f64>>, Halt> {
        (0..count).map(task).collect()
    }
}

/// Works out a heuristic's values for one part of some boards.
pub type Evaluation<'a> = dyn Fn(usize) -> Result<Vec<f64>, Halt> + Sync + 'a;

/// The oracle that knows nothing.
pub struct NoOracle;

impl Oracle for NoOracle {
    fn pattern_database(&self, _: &Board) -> Option<Box<dyn Estimate>> {
        None
    }

    fn optimal_paths(&self, _: Vec<Puzzle>, _: &dyn Limit) -> Result<Option<Vec<Vec<Move>>>, Stop> {
        Ok(None)
    }
}

/// Why the lab's work ended without a result.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Halt {
    /// A limit came first.
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// The heuristic failed.
    #[error(transparent)]
    Heuristic(#[from] Box<HeuristicError>),
}

impl From<HeuristicError> for Halt {
    fn from(error: HeuristicError) -> Self {
        Self::Heuristic(Box::new(error))
    }
}

/// Serialises a value of h or f as `4` and not `4.0` if it is whole, as most are.
pub fn serialize_value<S: serde::Serializer>(
    value: &f64,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if value.fract() == 0.0 {
        serializer.serialize_i64(*value as i64)
    } else {
        serializer.serialize_f64(*value)
    }
}
