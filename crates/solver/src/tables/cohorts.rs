//! Cohorts: a set of occupied cells, with one of the regions that it leaves for the blank.

use tilestar_puzzle::{Move, Shape};

use super::{Cells, Grid, cells_of, order};
use crate::lanes::{Lanes, Scalar, Words};

/// Every cohort of one number of tiles.
///
/// A cohort has a *number*, its bit in each row of a finished table. Cohorts with as many tiles in each row of the board
/// have neighbouring numbers, so a sideways move usually stays within a cache line. It also has a *slot*, its place
/// during a build, where those of even parity come first.
pub struct Cohorts {
    grid: Grid,
    pub tiles: usize,
    /// The occupied cells and the blank's region, by number.
    members: Vec<(Cells, Cells)>,
    /// The slot of each number.
    pub slots: Vec<u32>,
    /// How many have even parity. A move leads from one parity to the other.
    pub even: usize,
}

/// A move into a cohort.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The slot that it comes from.
    pub source: u32,
    /// The moved tile's place in the order, before and after.
    pub old: u8,
    pub new: u8,
}

impl Cohorts {
    pub fn new(shape: Shape, tiles: usize) -> Self {
        let grid = Grid::new(shape);
        let mut sets: Vec<Cells> = subsets(grid.all, tiles).collect();
        let in_row = |set: Cells, row: usize| (set >> (row * shape.cols()) & ((1 << shape.cols()) - 1)).count_ones();
        sets.sort_by_cached_key(|&set| (0..shape.rows()).fold(0, |key, row| key << 3 | u64::from(in_row(set, row))));
        let mut members = Vec::new();
        for occupied in sets {
            let (mut empty, first) = (grid.all ^ occupied, members.len());
            while empty != 0 {
                let region = grid.region(occupied, empty.trailing_zeros());
                members.push((occupied, region));
                empty ^= region;
            }
            // This keeps the regions that touch either half of the cells together, as the index needs.
            members[first..].sort_by_key(|&(_, region): &(_, Cells)| (region & 0xff == 0, region >> 8 != 0));
        }
        let parities = members.iter().map(|&(occupied, _)| grid.parity(occupied) as usize);
        let even = parities.clone().filter(|&parity| parity == 0).count();
        let mut free = [0.., even as u32..];
        let slots = parities.filter_map(|parity| free[parity].next()).collect();
        Self { grid, tiles, members, slots, even }
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// The bytes in a row of a finished table: a bit for each cohort, in whole words.
    pub fn row_bytes(&self) -> usize {
        4 * self.len().div_ceil(32)
    }

    /// The bytes in a finished table: a row for each order.
    pub fn table_bytes(&self) -> usize {
        self.row_bytes() * order::count(self.tiles)
    }

    /// The size of the index for a shape. Patterns of all sizes share it, since their sets of cells differ.
    pub fn index_bytes(shape: Shape) -> usize {
        8 << shape.cells()
    }

    /// Enters these cohorts in the index.
    ///
    /// For each set of occupied cells it has a word for the first 8 cells and one for the rest: the number of the first
    /// cohort with the blank there, then two bits a cell to add to that. Eight cells meet at most four regions.
    pub fn write_index(&self, index: &mut [u8]) {
        let words = index.as_chunks_mut::<4>().0;
        for (number, &(occupied, region)) in (0..).zip(&self.members) {
            for blank in cells_of(region) {
                let bytes = &mut words[index_offset(Scalar(occupied), Scalar(blank)).0 as usize / 4];
                // Numbers are stored from 1, to tell a word that has been begun.
                let word = Some(u32::from_le_bytes(*bytes)).filter(|&word| word != 0).unwrap_or(number + 1);
                let more = number + 1 - (word & 0xffff);
                assert!(more < 4, "the index has room for every cohort");
                *bytes = (word | more << (16 + blank % 8 * 2)).to_le_bytes();
            }
        }
    }

    /// The moves into every slot, and where each slot's list starts. `index` is the index's place in `memory`.
    pub fn edges(&self, memory: Words<'_>, index: u32) -> (Vec<Edge>, Vec<u32>) {
        let (mut edges, mut starts) = (Vec::new(), vec![0]);
        let half = |parity| self.members.iter().filter(move |member| self.grid.parity(member.0) == parity);
        for &(occupied, region) in half(0).chain(half(1)) {
            // Moves can be undone, so the moves into a cohort are the moves out of it, reversed.
            for step in Move::ALL {
                for cell in cells_of(self.grid.shifted(region, step) & occupied) {
                    let other = cell.wrapping_sub(self.grid.strides[step as usize]);
                    let before = occupied ^ 1 << cell ^ 1 << other;
                    edges.push(Edge {
                        source: self.slots[find(memory, index, Scalar(before), Scalar(cell)).0 as usize],
                        old: place(Scalar(before), Scalar(other)).0 as u8,
                        new: place(Scalar(occupied), Scalar(cell)).0 as u8,
                    });
                }
            }
            starts.push(edges.len() as u32);
        }
        (edges, starts)
    }
}

/// The number of the cohort with these occupied cells and the blank in this cell.
#[inline(always)]
pub fn find(memory: Words<'_>, index: u32, occupied: Scalar, blank: Scalar) -> Scalar {
    number(memory.word(Scalar(index) + index_offset(occupied, blank)), blank)
}

/// The place in the order of the tile in a cell.
#[inline(always)]
pub fn place<L: Lanes>(occupied: L, cell: L) -> L {
    (occupied & cell.bits_below()).count_ones()
}

/// Where in the index the word for a cohort is.
#[inline(always)]
pub fn index_offset<L: Lanes>(occupied: L, blank: L) -> L {
    (occupied << L::splat(3)) + ((blank & L::splat(8)) >> L::splat(1))
}

/// The number of a cohort, from its word in the index.
#[inline(always)]
pub fn number<L: Lanes>(word: L, blank: L) -> L {
    word.low(16) - L::splat(1) + (word >> (L::splat(16) + blank.low(3) + blank.low(3))).low(2)
}

/// The subsets of `all` with `size` members, in increasing order.
fn subsets(all: Cells, size: usize) -> impl Iterator<Item = Cells> {
    let next = |&set: &Cells| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |&set| set <= all)
}
