//! Cohorts: a set of occupied cells, with one of the regions that it leaves for the blank.

use tilestar_puzzle::{Move, Shape};

use super::index::Index;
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
    pub members: Vec<(Cells, Cells)>,
    /// The number of sets of occupied cells.
    pub sets: usize,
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
        let in_row = |set: Cells, row: usize| {
            (set >> (row * shape.cols()) & ((1 << shape.cols()) - 1)).count_ones()
        };
        sets.sort_by_cached_key(|&set| {
            (0..shape.rows()).fold(0, |key, row| key << 3 | u64::from(in_row(set, row)))
        });
        let mut members = Vec::new();
        for &occupied in &sets {
            let (mut empty, first) = (grid.all ^ occupied, members.len());
            while empty != 0 {
                let region = grid.region(occupied, empty.trailing_zeros());
                members.push((occupied, region));
                empty ^= region;
            }
            // This keeps the regions that touch either half of the cells together, as the index needs.
            members[first..]
                .sort_by_key(|&(_, region): &(_, Cells)| (region & 0xff == 0, region >> 8 != 0));
        }
        let parities = members
            .iter()
            .map(|&(occupied, _)| grid.parity(occupied) as usize);
        let even = parities.clone().filter(|&parity| parity == 0).count();
        let mut free = [0.., even as u32..];
        let slots = parities.filter_map(|parity| free[parity].next()).collect();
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

    /// The bytes in a row of a finished table: a bit for each cohort, in whole words.
    pub fn row_bytes(&self) -> usize {
        4 * self.len().div_ceil(32)
    }

    /// The bytes in a finished table: a row for each order.
    pub fn table_bytes(&self) -> usize {
        self.row_bytes() * order::count(self.tiles)
    }

    /// The moves into every slot, and where each slot's list starts.
    pub fn edges(&self, memory: Words<'_>, index: Index) -> (Vec<Edge>, Vec<u32>) {
        let (mut edges, mut starts) = (Vec::new(), vec![0]);
        let half = |parity| {
            self.members
                .iter()
                .filter(move |member| self.grid.parity(member.0) == parity)
        };
        for &(occupied, region) in half(0).chain(half(1)) {
            // Moves can be undone, so the moves into a cohort are the moves out of it, reversed.
            for step in Move::ALL {
                for cell in cells_of(self.grid.shifted(region, step) & occupied) {
                    let other = cell.wrapping_sub(self.grid.strides[step as usize]);
                    let before = occupied ^ 1 << cell ^ 1 << other;
                    edges.push(Edge {
                        source: self.slots
                            [index.find(memory, Scalar(before), Scalar(cell)).0 as usize],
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

/// The place in the order of the tile in a cell.
#[inline(always)]
pub fn place<L: Lanes>(occupied: L, cell: L) -> L {
    (occupied & cell.bits_below()).count_ones()
}

/// The subsets of `all` with `size` members, in increasing order.
pub fn subsets(all: Cells, size: usize) -> impl Iterator<Item = Cells> {
    let next = |&set: &Cells| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |&set| set <= all)
}
