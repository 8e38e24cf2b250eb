//! Boards as searches store them.

use std::hash::Hash;

use tilestar_puzzle::{Board, Shape, Tile};

use crate::{Estimate, Halt};

/// A board without its shape.
pub trait State: Clone + Eq + Hash + Sync {
    /// Whether it is a single word, which is cheap to make.
    const IS_PACKED: bool = false;

    fn new(tiles: &[Tile]) -> Self;

    /// The bytes that one holds outside itself.
    fn heap_bytes(cells: usize) -> usize;

    fn blank(&self) -> usize;

    /// The state after the tile in `cell` slides into the blank.
    fn slid(&self, blank: usize, cell: usize) -> Self;

    fn with_tiles<T>(&self, cells: usize, read: impl FnOnce(&[Tile]) -> T) -> T;

    fn estimate(&self, cells: usize, heuristic: &mut dyn Estimate) -> Result<f64, Halt> {
        self.with_tiles(cells, |tiles| heuristic.value(tiles))
    }

    fn board(&self, shape: Shape) -> Board {
        self.with_tiles(shape.cells(), |tiles| Board::from_tiles(shape, tiles))
            .expect("a state is a board")
    }
}

/// Up to 16 cells, four bits each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Packed(pub u64);

impl Packed {
    pub const MAX_CELLS: usize = 16;
}

impl State for Packed {
    const IS_PACKED: bool = true;

    fn new(tiles: &[Tile]) -> Self {
        Self(
            tiles
                .iter()
                .rev()
                .fold(0, |packed, &tile| packed << 4 | u64::from(tile)),
        )
    }

    fn heap_bytes(_: usize) -> usize {
        0
    }

    /// The lowest four bits that are 0 are the first to borrow.
    #[inline]
    fn blank(&self) -> usize {
        const ONES: u64 = u64::MAX / 15;
        (self.0.wrapping_sub(ONES) & !self.0 & ONES << 3).trailing_zeros() as usize / 4
    }

    #[inline]
    fn slid(&self, blank: usize, cell: usize) -> Self {
        let tile = self.0 >> (4 * cell) & 15;
        Self(self.0 ^ tile << (4 * cell) ^ tile << (4 * blank))
    }

    #[inline]
    fn with_tiles<T>(&self, cells: usize, read: impl FnOnce(&[Tile]) -> T) -> T {
        read(&std::array::from_fn::<_, 16, _>(|cell| (self.0 >> (4 * cell) & 15) as Tile)[..cells])
    }

    #[inline]
    fn estimate(&self, cells: usize, heuristic: &mut dyn Estimate) -> Result<f64, Halt> {
        heuristic.packed_value(self.0, cells)
    }
}

/// Any number of cells.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wide(Box<[Tile]>);

impl State for Wide {
    fn new(tiles: &[Tile]) -> Self {
        Self(tiles.into())
    }

    fn heap_bytes(cells: usize) -> usize {
        (size_of::<Tile>() * cells + 8).next_multiple_of(16)
    }

    fn blank(&self) -> usize {
        self.0
            .iter()
            .position(|&tile| tile == 0)
            .expect("a state has a blank")
    }

    fn slid(&self, blank: usize, cell: usize) -> Self {
        let mut next = self.clone();
        next.0.swap(blank, cell);
        next
    }

    fn with_tiles<T>(&self, _: usize, read: impl FnOnce(&[Tile]) -> T) -> T {
        read(&self.0)
    }
}
