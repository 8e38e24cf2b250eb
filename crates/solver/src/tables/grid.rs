//! Sets of cells as bits.

use tilestar_puzzle::{Move, Shape};

/// A set of cells.
pub type Cells = u32;

/// The members of a set, in reading order.
#[inline(always)]
pub fn cells_of(mut set: Cells) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then_some(set.trailing_zeros())?;
        set &= set - 1;
        Some(cell)
    })
}

/// The geometry of a shape of at most 32 cells.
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
    pub positions: [(u8, u8); 32],
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let cells_where = |test: &dyn Fn(usize) -> bool| {
            (0..shape.cells())
                .filter(|&cell| test(cell))
                .map(|cell| 1 << cell)
                .sum()
        };
        Self {
            positions: std::array::from_fn(|cell| {
                (shape.position(cell).0 as u8, shape.position(cell).1 as u8)
            }),
            all: cells_where(&|_| true),
            dark: cells_where(&|cell| shape.distance(0, cell) % 2 == 1),
            can_step: Move::ALL
                .map(|step| cells_where(&|cell| shape.neighbour(cell, step).is_some())),
            strides: Move::ALL
                .map(|step| (step.offset().0 * shape.cols() as isize + step.offset().1) as u32),
        }
    }

    /// The cells one step from those of a set.
    #[inline(always)]
    pub fn shifted(&self, set: Cells, step: Move) -> Cells {
        (set & self.can_step[step as usize]).rotate_left(self.strides[step as usize])
    }

    /// The cells that the blank can reach without moving a tile in `occupied`.
    #[inline(always)]
    pub fn region(&self, occupied: Cells, blank: u32) -> Cells {
        let mut region = 1 << blank;
        loop {
            let grown = Move::ALL
                .iter()
                .fold(region, |grown, &step| grown | self.shifted(region, step))
                & !occupied;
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
}
