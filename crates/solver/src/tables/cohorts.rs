//! Cohorts: a set of occupied cells, with one of the regions that it leaves for the blank.

use tilestar_puzzle::Shape;

use super::grid::{Cells, Grid};
use super::order;

/// A direct index has a word for the first cells, and one for the rest.
pub const CELLS_A_DIRECT_WORD: u32 = 8;

#[derive(Clone, Copy)]
pub struct Cohort {
    pub occupied: Cells,
    pub region: Cells,
}

/// Every cohort of one number of tiles.
///
/// A cohort has a *number*, its bit in each row of a finished table. Cohorts with as many tiles in
/// each row of the board have neighbouring numbers, so a sideways move usually stays within a
/// cache line. It also has a *slot*, its place during a build, where those of even parity come
/// first.
pub struct Cohorts {
    pub grid: Grid,
    pub tiles: usize,
    /// The cohorts, by number.
    pub members: Vec<Cohort>,
    /// The number of sets of occupied cells.
    pub sets: usize,
    /// The slot of each number.
    pub slots: Vec<u32>,
    /// How many have even parity. A move leads from one parity to the other.
    pub even: usize,
}

impl Cohorts {
    pub fn new(shape: Shape, tiles: usize) -> Self {
        let grid = Grid::new(shape);
        let mut sets: Vec<Cells> = grid.subsets(tiles).collect();
        sets.sort_by_cached_key(|&set| tiles_in_each_row(shape, set));
        let mut members = Vec::new();
        for &occupied in &sets {
            push_cohorts_of(occupied, &grid, &mut members);
        }

        let is_even = |cohort: &&Cohort| grid.parity(cohort.occupied) == 0;
        let even = members.iter().filter(is_even).count();
        let mut next_slots = [0, even as u32];
        let mut slots = Vec::with_capacity(members.len());
        for cohort in &members {
            let parity = grid.parity(cohort.occupied) as usize;
            slots.push(next_slots[parity]);
            next_slots[parity] += 1;
        }
        Self {
            grid,
            tiles,
            members,
            sets: sets.len(),
            slots,
            even,
        }
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// The cohorts in the order of their slots.
    pub fn by_slot(&self) -> impl Iterator<Item = &Cohort> {
        let with_parity = |parity| {
            let members = self.members.iter();
            members.filter(move |cohort| self.grid.parity(cohort.occupied) == parity)
        };
        with_parity(0).chain(with_parity(1))
    }

    /// The entries in a table.
    pub fn entries(&self) -> u64 {
        self.len() as u64 * order::count(self.tiles) as u64
    }

    /// The bytes in a row of a finished table: a bit for each cohort, in whole words.
    pub fn row_bytes(&self) -> usize {
        4 * self.len().div_ceil(32)
    }

    /// The bytes in a finished table: a row for each order.
    pub fn table_bytes(&self) -> usize {
        self.row_bytes() * order::count(self.tiles)
    }
}

/// A key that sorts sets by their count of tiles in the first row, then in the second, and so on.
fn tiles_in_each_row(shape: Shape, set: Cells) -> u64 {
    // A shape with tables has at most five columns.
    const BITS_A_ROW: u32 = 3;
    let first_row: Cells = (1 << shape.cols()) - 1;
    let mut key = 0;
    for row in 0..shape.rows() {
        let tiles = ((set >> (row * shape.cols())) & first_row).count_ones();
        key = (key << BITS_A_ROW) | u64::from(tiles);
    }
    key
}

/// Adds a cohort for each region that the occupied cells leave.
fn push_cohorts_of(occupied: Cells, grid: &Grid, members: &mut Vec<Cohort>) {
    let first = members.len();
    let mut empty = grid.all ^ occupied;
    while empty != 0 {
        let region = grid.region(occupied, empty.trailing_zeros());
        members.push(Cohort { occupied, region });
        empty ^= region;
    }
    // The regions that one word of the index covers must have neighbouring numbers. So first come
    // those within the first word's cells, then those that reach into both words, then the rest.
    members[first..].sort_by_key(|cohort| {
        let is_in_first_word = cohort.region.trailing_zeros() < CELLS_A_DIRECT_WORD;
        let is_in_second_word = cohort.region >> CELLS_A_DIRECT_WORD != 0;
        (!is_in_first_word, is_in_second_word)
    });
}
