//! Whole distances from one-bit tables: the length of the walk downhill to the goal.

use tilestar_puzzle::Move;

use super::node::Placement;
use crate::lanes::{Kernel, Lanes, Scalar};
use crate::tables::{Cells, Grid, Locator, Pattern, order};

/// One pattern on its way home.
pub struct Walker<'a> {
    locator: &'a Locator<'a>,
    /// The pattern's number in its view.
    slot: Scalar,
    goal: Pattern,
    start: Placement,
    occupied: Scalar,
    order: Scalar,
    /// The present distance, modulo 4.
    phase: u32,
    /// The moves not yet tried from here: for each direction of the blank, 32 bits for the cells of the tiles.
    untried: u128,
    /// The move being tried: the cells, order and blank that it leads to, and their entry.
    trial: ((Scalar, Scalar), u32, (Scalar, Scalar)),
}

impl<'a> Walker<'a> {
    pub fn new(locator: &'a Locator<'a>, slot: usize, goal: Pattern, start: Placement, blank: u32) -> Self {
        let (slot, occupied, order) = (Scalar(slot as u32), Scalar(start.occupied), Scalar(start.order));
        let entry = locator.locate(slot, occupied, order, Scalar(blank));
        locator.memory.prefetch(entry.0);
        Self { locator, slot, goal, start, occupied, order, phase: 0, untried: 0, trial: ((occupied, order), blank, entry) }
    }

    /// The start, with its distance once the descent has run.
    pub fn placement(&self) -> Placement {
        self.start
    }

    /// Moves to the trial. No move is left to try exactly when that is the goal.
    #[inline(always)]
    fn accept(&mut self, grid: &Grid) {
        ((self.occupied, self.order), _, _) = self.trial;
        let region: Cells = grid.region(self.occupied.0, self.trial.1);
        self.untried = 0;
        if (Pattern { homes: self.occupied.0, region }) != self.goal || self.order.0 != order::SORTED {
            for step in Move::ALL {
                self.untried |= u128::from(grid.shifted(region, step) & self.occupied.0) << (32 * step as u32);
            }
        }
    }

    #[inline(always)]
    fn start_trial(&mut self, grid: &Grid) {
        let first = self.untried.trailing_zeros();
        let (from, stride) = (Scalar(first % 32), Scalar(grid.strides[first as usize / 32 % 4]));
        let (occupied, order) = Locator::slide(self.occupied, self.order, from, from - stride);
        let entry = self.locator.locate(self.slot, occupied, order, from);
        self.locator.memory.prefetch(entry.0);
        self.trial = ((occupied, order), from.0, entry);
    }

    #[inline(always)]
    fn finish_trial(&mut self, grid: &Grid) {
        let lower = (self.phase + 3) % 4;
        if self.locator.read(self.trial.2).0 == lower / 2 {
            self.phase = lower;
            self.start.distance += 1;
            self.accept(grid);
        } else {
            self.untried &= self.untried - 1;
            assert!(self.untried != 0, "every entry but the goal has a lower neighbour");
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
            walker.phase = 2 * walker.locator.read(walker.trial.2).0 + grid.parity(walker.occupied.0 ^ walker.goal.homes);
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
