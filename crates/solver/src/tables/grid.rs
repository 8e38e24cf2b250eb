//! Sets of cells as bits.

use std::{array, iter};

use tilestar_puzzle::{Move, Shape};

/// A set of cells.
pub type Cells = u32;

/// The most cells that a set can hold.
pub const MAX_CELLS: usize = Cells::BITS as usize;

/// The members of a set, in reading order.
#[inline(always)]
pub fn cells_of(mut set: Cells) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let cell = set.trailing_zeros();
        set &= set - 1;
        Some(cell)
    })
}

/// The geometry of a shape of at most [`MAX_CELLS`] cells.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub all: Cells,
    /// The dark squares of a chequerboard.
    dark: Cells,
    /// For each move, the cells from which it stays on the board.
    can_step: [Cells; 4],
    /// For each move, what it adds to a cell, modulo 2^32.
    pub strides: [u32; 4],
    /// Each cell's row and column.
    pub positions: [(u8, u8); MAX_CELLS],
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let can_step = |step| cells_where(shape, |cell| shape.neighbour(cell, step).is_some());
        let stride = |step: Move| {
            let (down, right) = step.offset();
            (down * shape.cols() as isize + right) as u32
        };
        let position = |cell| {
            let (row, col) = shape.position(cell);
            (row as u8, col as u8)
        };
        Self {
            all: cells_where(shape, |_| true),
            dark: cells_where(shape, |cell| shape.distance(0, cell) % 2 == 1),
            can_step: Move::ALL.map(can_step),
            strides: Move::ALL.map(stride),
            positions: array::from_fn(position),
        }
    }

    /// The cells one step from those of a set.
    #[inline(always)]
    pub fn shifted(&self, set: Cells, step: Move) -> Cells {
        // A rotation by a negative stride is a shift the other way.
        (set & self.can_step[step as usize]).rotate_left(self.strides[step as usize])
    }

    /// The cells that the blank can reach without moving a tile in `occupied`.
    #[inline(always)]
    pub fn region(&self, occupied: Cells, blank: u32) -> Cells {
        let mut region = 1 << blank;
        loop {
            let mut grown = region;
            for step in Move::ALL {
                grown |= self.shifted(region, step);
            }
            grown &= !occupied;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// A bit that flips whenever one tile of the set moves.
    #[inline(always)]
    pub fn parity(&self, occupied: Cells) -> u32 {
        (occupied & self.dark).count_ones() % 2
    }

    /// The sets of `size` cells, in increasing order.
    pub fn subsets(&self, size: usize) -> impl Iterator<Item = Cells> {
        // Gosper's hack: the lowest run of ones carries, and the rest of it drops to the bottom.
        let next = |&set: &Cells| {
            let carried = set + (1 << set.trailing_zeros());
            Some(carried | ((set ^ carried) >> (set.trailing_zeros() + 2)))
        };
        let first = (1 << size) - 1;
        iter::successors(Some(first), next).take_while(|&set| set <= self.all)
    }
}

fn cells_where(shape: Shape, test: impl Fn(usize) -> bool) -> Cells {
    let members = (0..shape.cells()).filter(|&cell| test(cell));
    members.map(|cell| 1 << cell).sum()
}
