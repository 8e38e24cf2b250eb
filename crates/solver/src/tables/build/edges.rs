//! The moves between cohorts.

use tilestar_puzzle::Move;

use crate::lanes::{Scalar, Words};
use crate::tables::cohorts::Cohorts;
use crate::tables::grid::cells_of;
use crate::tables::index::Index;
use crate::tables::placement::place_in_order;

/// A move into a cohort.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The slot that it comes from.
    pub source: u32,
    /// The moved tile's place in the order, before and after.
    pub old_place: u8,
    pub new_place: u8,
}

/// The moves into every slot.
pub struct Edges {
    edges: Vec<Edge>,
    /// Where each slot's moves start, and then where the last slot's end.
    starts: Vec<u32>,
}

impl Edges {
    /// `memory` must already hold the index.
    pub fn new(cohorts: &Cohorts, index: Index, memory: Words<'_>) -> Self {
        let grid = &cohorts.grid;
        let mut edges = Vec::new();
        let mut starts = vec![0];
        for cohort in cohorts.by_slot() {
            // Moves can be undone, so the moves into a cohort are the moves out of it, reversed.
            for step in Move::ALL {
                for to in cells_of(grid.shifted(cohort.region, step) & cohort.occupied) {
                    let from = to.wrapping_sub(grid.strides[step as usize]);
                    let before = cohort.occupied ^ (1 << to) ^ (1 << from);
                    edges.push(Edge {
                        source: cohorts.slots[index.find(memory, before, to)],
                        old_place: place_in_order(Scalar(before), Scalar(from)).0 as u8,
                        new_place: place_in_order(Scalar(cohort.occupied), Scalar(to)).0 as u8,
                    });
                }
            }
            starts.push(edges.len() as u32);
        }
        Self { edges, starts }
    }

    #[inline(always)]
    pub fn leading_to(&self, slot: usize) -> &[Edge] {
        &self.edges[self.starts[slot] as usize..self.starts[slot + 1] as usize]
    }
}
