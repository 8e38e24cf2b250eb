//! Whole distances from one-bit tables: the length of the walk downhill to the goal.

use tilestar_puzzle::Move;

use super::node::Placement;
use crate::lanes::{Kernel, Lanes, Scalar};
use crate::tables::{self, Grid, Locator, Lookup, Pattern, order};

/// One pattern on its way home.
pub struct Walker<'a> {
    locator: &'a Locator<'a>,
    goal: Pattern,
    start: Placement,
    /// The occupied cells and the order.
    here: (Scalar, Scalar),
    /// The present distance, modulo 4.
    phase: u32,
    /// The moves not yet tried from here: for each direction of the blank, 32 bits for the cells of the tiles.
    untried: u128,
    trial: Trial,
}

/// Where a move leads.
struct Trial {
    there: (Scalar, Scalar),
    blank: Scalar,
    lookup: Lookup<Scalar>,
}

impl Trial {
    #[inline(always)]
    fn start(locator: &Locator<'_>, slot: Scalar, there: (Scalar, Scalar), blank: Scalar) -> Self {
        let mut lookup = Lookup::new(locator, slot, there, blank);
        lookup.fetch_cohort(locator);
        lookup.request_entry(locator);
        Self { there, blank, lookup }
    }

    #[inline(always)]
    fn entry(&mut self, locator: &Locator<'_>) -> u32 {
        self.lookup.fetch_entry(locator);
        self.lookup.entry().0
    }
}

impl<'a> Walker<'a> {
    pub fn new(locator: &'a Locator<'a>, slot: usize, goal: Pattern, start: Placement, blank: u32) -> Self {
        let here = (Scalar(start.occupied), Scalar(start.order));
        let trial = Trial::start(locator, Scalar(slot as u32), here, Scalar(blank));
        Self { locator, goal, start, here, phase: 0, untried: 0, trial }
    }

    /// The start, with its distance once the descent has run.
    pub fn placement(&self) -> Placement {
        self.start
    }

    /// Makes the trial's move. No move is left to try exactly when that reaches the goal.
    #[inline(always)]
    fn accept(&mut self, grid: &Grid) {
        self.here = self.trial.there;
        let (Scalar(occupied), Scalar(order)) = self.here;
        let region = grid.region(occupied, self.trial.blank.0);
        self.untried = 0;
        if (Pattern { homes: occupied, region }) != self.goal || order != order::SORTED {
            for step in Move::ALL {
                self.untried |= u128::from(grid.shifted(region, step) & occupied) << (32 * step as u32);
            }
        }
    }

    #[inline(always)]
    fn start_trial(&mut self, grid: &Grid) {
        let first = self.untried.trailing_zeros();
        let (from, stride) = (Scalar(first % 32), Scalar(grid.strides[first as usize / 32 % 4]));
        let there = tables::slide(self.here, from, from - stride);
        self.trial = Trial::start(self.locator, self.trial.lookup.pattern, there, from);
    }

    #[inline(always)]
    fn finish_trial(&mut self, grid: &Grid) {
        let lower = (self.phase + 3) % 4;
        if self.trial.entry(self.locator) == lower / 2 {
            self.phase = lower;
            self.start.distance += 1;
            self.accept(grid);
        } else {
            self.untried &= self.untried - 1;
        }
    }
}

/// Walks several patterns home in step, so that their waits for memory overlap.
pub struct Descent<'a, 'b>(pub &'a Grid, pub &'a mut [Walker<'b>]);

impl Kernel for Descent<'_, '_> {
    type Output = ();

    /// The code is scalar, but gains from the bit instructions that come with `L`.
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self(grid, walkers) = self;
        for walker in walkers.iter_mut() {
            walker.phase =
                2 * walker.trial.entry(walker.locator) + grid.parity(walker.start.occupied ^ walker.goal.homes);
            walker.accept(grid);
        }
        while walkers.iter().any(|walker| walker.untried != 0) {
            for walker in walkers.iter_mut().filter(|walker| walker.untried != 0) {
                walker.start_trial(grid);
            }
            for walker in walkers.iter_mut().filter(|walker| walker.untried != 0) {
                walker.finish_trial(grid);
            }
        }
    }
}
