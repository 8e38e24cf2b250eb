//! The work in sight, which decides whether stronger tables would pay.

use tilestar_puzzle::Puzzle;

use crate::tables::Spec;

/// The work for which tables are wanted.
pub struct Demand {
    /// The tables that can serve its goal, the weakest first.
    pub(super) ladder: Vec<Spec>,
    /// The boards known to follow this one.
    pub(super) queued: usize,
    /// The nodes that this board has taken on its present tables.
    pub spent: f64,
    /// The nodes that its next iterations will take on them.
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

    /// The work with the new tier, as a share of that with the old.
    pub fn effort_ratio(&self, old: usize, new: usize) -> f64 {
        self.effort(new) / self.effort(old)
    }

    fn effort(&self, tier: usize) -> f64 {
        // A checkpoint may name a tier of another version, and a large shape has no tiers.
        match self.ladder.get(tier).or(self.ladder.last()) {
            Some(spec) => spec.details().effort,
            None => 1.0,
        }
    }
}
