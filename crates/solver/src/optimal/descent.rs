//! Whole distances from one-bit tables: the length of the walk downhill to the goal.

use tilestar_puzzle::Move;

use super::node::Placement;
use crate::lanes::{Kernel, Lanes, Scalar};
use crate::tables::{self, Grid, Locator, Lookup, Pattern, order};

/// More than any pattern needs. Only a file that is overwritten in use leads a walk this far.
const MAX_DISTANCE: u32 = 500;

/// One pattern on its way home.
pub struct Walker<'a> {
    locator: &'a Locator<'a>,
    goal: Pattern,
    start: Placement,
    /// The occupied cells and the order.
    here: (Scalar, Scalar),
    /// The present distance, modulo 4.
    phase: u32,
    /// The moves not yet tried from here, and those that would bring a tile nearer its home, which are tried first.
    /// Each direction of the blank has 32 bits, for the cells of the tiles.
    untried: u128,
    homeward: u128,
    /// The home of the tile in each cell.
    homes: [u8; 32],
    /// The move being tried, as its bit.
    tried: u32,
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
        lookup.fetch_rank(locator);
        lookup.fetch_cohort(locator);
        lookup.request_entry(locator);
        Self {
            there,
            blank,
            lookup,
        }
    }

    #[inline(always)]
    fn entry(&mut self, locator: &Locator<'_>) -> u32 {
        self.lookup.fetch_entry(locator);
        self.lookup.entry().0
    }
}

impl<'a> Walker<'a> {
    pub fn new(
        locator: &'a Locator<'a>,
        slot: usize,
        goal: Pattern,
        homes: &[u16],
        blank: u32,
    ) -> Self {
        let start = placement(homes, goal);
        let here = (Scalar(start.occupied), Scalar(start.order));
        let trial = Trial::start(locator, Scalar(slot as u32), here, Scalar(blank));
        let homes = std::array::from_fn(|cell| homes.get(cell).map_or(0, |&home| home as u8));
        Self {
            locator,
            goal,
            start,
            here,
            phase: 0,
            untried: 0,
            homeward: 0,
            homes,
            tried: 0,
            trial,
        }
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
        if (Pattern {
            homes: occupied,
            region,
        }) != self.goal
            || order != order::SORTED
        {
            for step in Move::ALL {
                self.untried |=
                    u128::from(grid.shifted(region, step) & occupied) << (32 * step as u32);
            }
        }
    }

    #[inline(always)]
    fn note_homeward_moves(&mut self, grid: &Grid, cell: u32) {
        const EVERY_DIRECTION: u128 = 1 | 1 << 32 | 1 << 64 | 1 << 96;
        let (here, home) = (
            grid.positions[cell as usize % 32],
            grid.positions[usize::from(self.homes[cell as usize % 32] % 32)],
        );
        // The blank goes down, left, right or up; the tile the other way.
        let wanted = [
            home.0 < here.0,
            home.1 > here.1,
            home.1 < here.1,
            home.0 > here.0,
        ]
        .map(u32::from);
        self.homeward = self.homeward & !(EVERY_DIRECTION << cell)
            | (0..4)
                .map(|step| u128::from(wanted[step] << cell) << (32 * step))
                .sum::<u128>();
    }

    #[inline(always)]
    fn start_trial(&mut self, grid: &Grid) {
        let first = Some(self.untried & self.homeward)
            .filter(|&moves| moves != 0)
            .unwrap_or(self.untried)
            .trailing_zeros();
        self.tried = first;
        let (from, stride) = (
            Scalar(first % 32),
            Scalar(grid.strides[first as usize / 32 % 4]),
        );
        let there = tables::slide(self.here, from, from - stride);
        self.trial = Trial::start(self.locator, self.trial.lookup.pattern, there, from);
    }

    #[inline(always)]
    fn finish_trial(&mut self, grid: &Grid) {
        let lower = (self.phase + 3) % 4;
        if self.trial.entry(self.locator) == lower / 2 {
            self.phase = lower;
            self.start.distance += 1;
            let (from, to) = (
                self.trial.blank.0,
                (self.trial.there.0.0 & !self.here.0.0).trailing_zeros(),
            );
            self.homes[to as usize % 32] = self.homes[from as usize % 32];
            self.note_homeward_moves(grid, to);
            self.accept(grid);
            if self.start.distance == MAX_DISTANCE {
                self.untried = 0;
            }
        } else {
            self.untried ^= 1 << self.tried;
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
            walker.phase = 2 * walker.trial.entry(walker.locator)
                + grid.parity(walker.start.occupied ^ walker.goal.homes);
            for cell in tables::cells_of(walker.start.occupied) {
                walker.note_homeward_moves(grid, cell);
            }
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

/// Where a pattern's tiles are and in what order, given the home of the tile in each cell.
pub fn placement(homes: &[u16], pattern: Pattern) -> Placement {
    let (mut occupied, mut order) = (0u32, order::SORTED);
    for (cell, &home) in homes
        .iter()
        .enumerate()
        .filter(|&(_, &home)| pattern.homes >> home & 1 == 1)
    {
        let (place, tile) = (
            occupied.count_ones(),
            (pattern.homes & ((1 << home) - 1)).count_ones(),
        );
        order ^= (place ^ tile) << (4 * place);
        occupied |= 1 << cell;
    }
    Placement {
        occupied,
        order,
        distance: 0,
    }
}
