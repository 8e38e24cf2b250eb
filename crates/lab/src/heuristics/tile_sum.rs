//! Heuristics that add up a distance for each tile.

use tilestar_puzzle::{Board, Shape, Tile};

use super::homes::{Square, homes};
use crate::error::Halt;
use crate::estimate::Estimate;
use crate::state::Packed;

/// A tile's distance, from the rows and the columns between it and its home.
type Distance = fn(f64, f64) -> f64;

pub fn zero(_rows: f64, _cols: f64) -> f64 {
    0.0
}

pub fn misplaced(rows: f64, cols: f64) -> f64 {
    (rows + cols).min(1.0)
}

pub fn manhattan(rows: f64, cols: f64) -> f64 {
    rows + cols
}

pub fn euclidean(rows: f64, cols: f64) -> f64 {
    (rows * rows + cols * cols).sqrt()
}

pub fn row_column(rows: f64, cols: f64) -> f64 {
    rows.min(1.0) + cols.min(1.0)
}

/// Whether the blank is taken for a tile, which is a common mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blank {
    Ignored,
    Counted,
}

/// The bytes of a packed board. Each holds two cells.
const BYTES: usize = Packed::MAX_CELLS / 2;

/// For each value of one such byte, the sum for its two cells.
type ByteTable = [f64; 256];

pub struct TileSum {
    shape: Shape,
    homes: Vec<Square>,
    distance: Distance,
    blank: Blank,
    /// A table for each byte, if the board can be packed.
    byte_tables: Option<Box<[ByteTable; BYTES]>>,
}

impl TileSum {
    pub fn new(goal: &Board, distance: Distance, blank: Blank) -> Self {
        let mut sum = Self {
            shape: goal.shape(),
            homes: homes(goal),
            distance,
            blank,
            byte_tables: None,
        };
        if goal.shape().cells() <= Packed::MAX_CELLS {
            let tables = std::array::from_fn(|byte| sum.byte_table(byte));
            sum.byte_tables = Some(Box::new(tables));
        }
        sum
    }

    fn byte_table(&self, byte: usize) -> ByteTable {
        let low = self.distances_in(2 * byte);
        let high = self.distances_in(2 * byte + 1);
        std::array::from_fn(|value| low[value & 0xf] + high[value >> 4])
    }

    /// The distance of each tile in a cell. It is 0 for the cells and tiles that the board lacks.
    fn distances_in(&self, cell: usize) -> [f64; Packed::MAX_CELLS] {
        let mut distances = [0.0; Packed::MAX_CELLS];
        if cell < self.shape.cells() {
            for (tile, distance) in distances[..self.shape.cells()].iter_mut().enumerate() {
                *distance = self.distance_of(tile, cell);
            }
        }
        distances
    }

    pub fn distance_of(&self, tile: usize, cell: usize) -> f64 {
        if tile == 0 && self.blank == Blank::Ignored {
            return 0.0;
        }
        let here = Square::of(cell, self.shape);
        let home = self.homes[tile];
        let rows = here.row.abs_diff(home.row);
        let cols = here.col.abs_diff(home.col);
        (self.distance)(rows as f64, cols as f64)
    }
}

impl Estimate for TileSum {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let mut sum = 0.0;
        for (cell, &tile) in tiles.iter().enumerate() {
            sum += self.distance_of(tile.into(), cell);
        }
        Ok(sum)
    }

    #[inline]
    fn packed_value(&mut self, tiles: u64, _: usize) -> Result<f64, Halt> {
        let tables = self.byte_tables.as_ref().expect("the board can be packed");
        let bytes = tiles.to_le_bytes();
        let of = |byte: usize| tables[byte][usize::from(bytes[byte])];
        // Adding in pairs shortens the chain of additions that wait for one another.
        let low_half = (of(0) + of(1)) + (of(2) + of(3));
        let high_half = (of(4) + of(5)) + (of(6) + of(7));
        Ok(low_half + high_half)
    }
}
