//! The work in sight, which decides whether stronger tables would pay.

use tilestar_puzzle::Puzzle;

use crate::Spec;

/// The work for which tables are wanted.
pub struct Demand {
    pub(super) ladder: Vec<Spec>,
    /// The boards known to follow this one.
    pub(super) queued: usize,
    /// The nodes that this board has taken on its present tables, and that its next iterations will take.
    pub spent: f64,
    pub expected: f64,
}

impl Demand {
    pub fn new(puzzle: &Puzzle, queued: usize) -> Self {
        Self {
            ladder: Spec::ladder(puzzle.shape(), puzzle.goal().blank()).collect(),
            queued,
            spent: 0.0,
            expected: 0.0,
        }
    }

    /// The work with one tier, as a share of that with another.
    pub fn effort_ratio(&self, old: usize, new: usize) -> f64 {
        // A checkpoint may name a tier of another version.
        let effort = |tier: usize| {
            self.ladder
                .get(tier)
                .or(self.ladder.last())
                .map_or(1.0, |spec| spec.details().effort)
        };
        effort(new) / effort(old)
    }
}
