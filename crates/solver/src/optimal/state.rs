//! All that a proof knows, which is what a checkpoint keeps.

use serde::{Deserialize, Serialize};
use tilestar_puzzle::Move;

use super::iteration::Ledger;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub bounds: Bounds,
    pub search: SearchState,
}

/// What is known of the optimal length. These are facts about the puzzle, whoever found them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bounds {
    /// No solution is shorter.
    pub lower: usize,
    /// The shortest solution yet.
    pub best: Option<Vec<Move>>,
}

/// Where this version's search stands. Its fields are named in checkpoints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SearchState {
    /// The nodes of the last iteration, as they would be with this tier of tables.
    pub last_nodes: u64,
    #[serde(default)]
    pub tier: usize,
    /// The iteration at the lower bound, if it was begun.
    pub ledger: Option<Ledger>,
}

impl State {
    /// Takes a lower bound if it is better. An iteration begun at the old one is then of no use.
    pub fn raise_bound(&mut self, bound: usize) {
        if bound > self.bounds.lower {
            self.bounds.lower = bound;
            self.search.ledger = None;
        }
    }

    pub fn is_in_iteration(&self) -> bool {
        self.search.ledger.is_some()
    }
}

impl Bounds {
    /// The length of the best solution.
    pub fn upper(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    /// Whether the best solution is proven optimal.
    pub fn have_met(&self) -> bool {
        self.upper().is_some_and(|upper| upper <= self.lower)
    }

    /// Keeps a solution if it is the shortest yet, and says whether it was.
    pub fn offer(&mut self, path: Vec<Move>) -> bool {
        let is_shorter = self.upper().is_none_or(|upper| path.len() < upper);
        if is_shorter {
            self.best = Some(path);
        }
        is_shorter
    }
}
