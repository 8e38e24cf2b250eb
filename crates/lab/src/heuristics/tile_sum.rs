//! Heuristics that add up a cost for each tile.

use tilestar_puzzle::{Board, Shape, Tile};

use super::{Estimate, home_positions};
use crate::Halt;
use crate::state::Packed;

/// A tile's cost, from the rows and the columns between it and its home.
type Cost = fn(f64, f64) -> f64;

pub fn misplaced(rows: f64, cols: f64) -> f64 {
    (rows + cols).min(1.0)
}

pub struct TileSum {
    shape: Shape,
    homes: Vec<(usize, usize)>,
    cost: Cost,
    counts_blank: bool,
    /// For each byte of a packed board, the cost of its two cells by its value.
    by_byte: Vec<[f64; 256]>,
}

impl TileSum {
    pub fn new(goal: &Board, cost: Cost, counts_blank: bool) -> Self {
        let (shape, cells) = (goal.shape(), goal.shape().cells());
        let mut sum = Self {
            shape,
            homes: home_positions(goal),
            cost,
            counts_blank,
            by_byte: Vec::new(),
        };
        if cells <= Packed::MAX_CELLS {
            let of = |cell: usize| -> [f64; 16] {
                std::array::from_fn(|tile| {
                    if cell.max(tile) < cells {
                        sum.of(cell, tile)
                    } else {
                        0.0
                    }
                })
            };
            let pair = |(low, high): ([f64; 16], [f64; 16])| {
                std::array::from_fn(|byte| low[byte % 16] + high[byte / 16])
            };
            sum.by_byte = (0..Packed::MAX_CELLS)
                .step_by(2)
                .map(|cell| pair((of(cell), of(cell + 1))))
                .collect();
        }
        sum
    }

    fn of(&self, cell: usize, tile: usize) -> f64 {
        let (here, home) = (self.shape.position(cell), self.homes[tile]);
        let (rows, cols) = (
            here.0.abs_diff(home.0) as f64,
            here.1.abs_diff(home.1) as f64,
        );
        if tile != 0 || self.counts_blank {
            (self.cost)(rows, cols)
        } else {
            0.0
        }
    }
}

impl Estimate for TileSum {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        Ok(tiles
            .iter()
            .enumerate()
            .map(|(cell, &tile)| self.of(cell, tile.into()))
            .sum())
    }

    #[inline]
    fn packed_value(&mut self, tiles: u64, _: usize) -> Result<f64, Halt> {
        let Some(by_byte) = self.by_byte.first_chunk::<8>() else {
            unreachable!("the board is packed")
        };
        let [a, b, c, d, e, f, g, h] =
            std::array::from_fn(|byte| by_byte[byte][usize::from(tiles.to_le_bytes()[byte])]);
        // Adding in pairs shortens the chain of dependent additions.
        Ok(((a + b) + (c + d)) + ((e + f) + (g + h)))
    }
}
