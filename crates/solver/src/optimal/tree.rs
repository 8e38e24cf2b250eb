//! What a proof needs of a depth-first search, whatever its heuristic.

use tilestar_puzzle::{Limit, Move, Stop};

/// The paths from the start of one puzzle. Some may be pruned, but an optimal solution remains.
pub trait Tree: Sync {
    /// A lower bound on the length of a solution.
    fn estimate(&self) -> usize;

    /// The moves that may follow a path of the tree.
    fn branches(&self, prefix: &[Move]) -> Vec<Branch>;

    /// Looks for a solution of at most `bound` moves that starts with a path of the tree. It is
    /// sure to find one if that path starts the optimal solution that remains.
    ///
    /// `expected_nodes` is a guess, by which the search may tune itself.
    fn search(
        &self,
        prefix: &[Move],
        bound: usize,
        expected_nodes: f64,
        limit: &dyn Limit,
    ) -> Searched<Vec<Move>>;
}

pub struct Branch {
    pub step: Move,
    /// A lower bound on the moves after it.
    pub estimate: usize,
}

/// How a bounded search ended.
pub struct Searched<Solution> {
    /// A solution, or `None` if there is none within the bound.
    pub found: Result<Option<Solution>, Stop>,
    /// The nodes generated, even if it was stopped.
    pub generated: u64,
}

impl<Solution> Searched<Solution> {
    pub fn solved(solution: Solution, generated: u64) -> Self {
        let found = Ok(Some(solution));
        Self { found, generated }
    }

    pub fn exhausted(generated: u64) -> Self {
        let found = Ok(None);
        Self { found, generated }
    }

    pub fn stopped(stop: Stop, generated: u64) -> Self {
        let found = Err(stop);
        Self { found, generated }
    }
}
