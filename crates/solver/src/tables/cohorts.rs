//! Cohorts: a set of occupied cells, with one of the regions that it leaves for the blank.

use tilestar_puzzle::{Move, Shape};

use super::{Cells, Grid, cells_of};
use crate::lanes::{Lanes, Scalar, Words};

/// Every cohort of one number of tiles, those of even parity first.
pub struct Cohorts {
    grid: Grid,
    pub tiles: usize,
    /// The occupied cells and the blank's region.
    members: Vec<(Cells, Cells)>,
    /// How many have even parity. A move leads from one parity to the other.
    pub even: usize,
}

/// A move into a cohort.
#[derive(Clone, Copy)]
pub struct Edge {
    pub source: u32,
    /// The moved tile's place in the order, before and after.
    pub old: u8,
    pub new: u8,
}

impl Cohorts {
    pub fn new(shape: Shape, tiles: usize) -> Self {
        let grid = Grid::new(shape);
        let mut halves = [Vec::new(), Vec::new()];
        for occupied in subsets(grid.all, tiles) {
            let mut empty = grid.all ^ occupied;
            while empty != 0 {
                let region = grid.region(occupied, empty.trailing_zeros());
                halves[grid.parity(occupied) as usize].push((occupied, region));
                empty ^= region;
            }
        }
        Self { grid, tiles, even: halves[0].len(), members: halves.concat() }
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// The size of the index for a shape. Patterns of all sizes share it, since their sets of cells differ.
    pub fn index_bytes(shape: Shape) -> usize {
        32 << shape.cells()
    }

    /// Enters these cohorts' numbers in the index that [`find`] reads.
    pub fn write_index(&self, index: &mut [u8]) {
        for (number, &(occupied, region)) in self.members.iter().enumerate() {
            let number = u16::try_from(number).expect("16 cells have fewer cohorts").to_le_bytes();
            for blank in cells_of(region) {
                let offset = index_offset(Scalar(occupied), Scalar(blank)).0 as usize;
                index[offset..offset + 2].copy_from_slice(&number);
            }
        }
    }

    /// The moves into every cohort, and where each cohort's list starts. `index` is the index's place in `memory`.
    pub fn edges(&self, memory: Words<'_>, index: u32) -> (Vec<Edge>, Vec<u32>) {
        let (mut edges, mut starts) = (Vec::new(), vec![0]);
        for &(occupied, region) in &self.members {
            // Moves can be undone, so the moves into a cohort are the moves out of it, reversed.
            for step in Move::ALL {
                for cell in cells_of(self.grid.shifted(region, step) & occupied) {
                    let other = cell.wrapping_sub(self.grid.strides[step as usize]);
                    let before = occupied ^ 1 << cell ^ 1 << other;
                    edges.push(Edge {
                        source: find(memory, index, Scalar(before), Scalar(cell)).0,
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
pub fn find<L: Lanes>(memory: Words<'_>, index: u32, occupied: L, blank: L) -> L {
    (L::splat(index) + index_offset(occupied, blank)).gather(memory).low(16)
}

/// The place in the order of the tile in a cell.
#[inline(always)]
pub fn place<L: Lanes>(occupied: L, cell: L) -> L {
    (occupied & cell.bits_below()).count_ones()
}

#[inline(always)]
fn index_offset<L: Lanes>(occupied: L, blank: L) -> L {
    (occupied << L::splat(5)) + blank + blank
}

/// The subsets of `all` with `size` members, in increasing order.
fn subsets(all: Cells, size: usize) -> impl Iterator<Item = Cells> {
    let next = |&set: &Cells| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |&set| set <= all)
}
