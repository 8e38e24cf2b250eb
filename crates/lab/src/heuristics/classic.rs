//! Heuristics that look at how tiles stand to one another.

use tilestar_puzzle::{Board, Shape, Tile, longest_rising_run};

use super::homes::{Square, homes};
use crate::error::Halt;
use crate::estimate::Estimate;

/// Gaschnig's heuristic: the moves needed if any tile could jump into the blank.
pub struct Gaschnig {
    /// For each tile, its cell in the goal.
    homes: Vec<u16>,
    /// For each cell, whether its cycle has been counted. It is kept only for its memory.
    is_counted: Vec<bool>,
}

impl Gaschnig {
    pub fn new(goal: &Board) -> Self {
        Self {
            homes: goal.cells_by_tile().to_vec(),
            is_counted: vec![false; goal.tiles().len()],
        }
    }

    /// The jumps that put right the cycle of tiles through a cell, or 0 if it has been counted.
    fn jumps_for_cycle(&mut self, tiles: &[Tile], mut cell: usize) -> u32 {
        let mut length = 0;
        let mut has_blank = false;
        while !self.is_counted[cell] {
            self.is_counted[cell] = true;
            length += 1;
            has_blank |= tiles[cell] == 0;
            cell = self.homes[usize::from(tiles[cell])].into();
        }
        // Each misplaced tile jumps once. A cycle without the blank takes one more, to let it in.
        if length < 2 {
            0
        } else if has_blank {
            length - 1
        } else {
            length + 1
        }
    }
}

impl Estimate for Gaschnig {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        self.is_counted.fill(false);
        let mut jumps = 0;
        for cell in 0..tiles.len() {
            jumps += self.jumps_for_cycle(tiles, cell);
        }
        Ok(jumps.into())
    }
}

/// Counts the conflicts in a row or column, given the places along it where its own tiles belong,
/// in the order in which they stand. It may overwrite them.
type CountConflicts = fn(&mut [usize]) -> usize;

/// Those that are in order among themselves may stay, and the rest must step aside.
pub fn tiles_that_must_leave(places: &mut [usize]) -> usize {
    places.len() - longest_rising_run(places)
}

/// This counts a tile again for each other that it is in conflict with, though one detour passes
/// them all. So it can overestimate.
pub fn reversed_pairs(places: &mut [usize]) -> usize {
    let mut pairs = 0;
    for (position, later) in places.iter().enumerate() {
        let before = &places[..position];
        pairs += before.iter().filter(|&earlier| earlier > later).count();
    }
    pairs
}

/// The Manhattan distance, plus 2 for each conflict in a row or a column.
pub struct Conflicts {
    shape: Shape,
    homes: Vec<Square>,
    count: CountConflicts,
    /// The argument of `count`. It is kept only for its memory.
    places: Vec<usize>,
}

impl Conflicts {
    pub fn new(goal: &Board, count: CountConflicts) -> Self {
        Self {
            shape: goal.shape(),
            homes: homes(goal),
            count,
            places: Vec::new(),
        }
    }

    /// The vertical moves of a row's tiles: to their own rows, and aside and back for conflicts.
    fn moves_for_row(&mut self, tiles: &[Tile], row: usize) -> usize {
        let mut moves = 0;
        self.places.clear();
        for col in 0..self.shape.cols() {
            let tile = tiles[self.shape.cell(row, col)];
            if tile != 0 {
                let home = self.homes[usize::from(tile)];
                moves += row.abs_diff(home.row);
                if home.row == row {
                    self.places.push(home.col);
                }
            }
        }
        moves + 2 * (self.count)(&mut self.places)
    }

    /// The same for the horizontal moves of a column's tiles.
    fn moves_for_column(&mut self, tiles: &[Tile], col: usize) -> usize {
        let mut moves = 0;
        self.places.clear();
        for row in 0..self.shape.rows() {
            let tile = tiles[self.shape.cell(row, col)];
            if tile != 0 {
                let home = self.homes[usize::from(tile)];
                moves += col.abs_diff(home.col);
                if home.col == col {
                    self.places.push(home.row);
                }
            }
        }
        moves + 2 * (self.count)(&mut self.places)
    }
}

impl Estimate for Conflicts {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let mut moves = 0;
        for row in 0..self.shape.rows() {
            moves += self.moves_for_row(tiles, row);
        }
        for col in 0..self.shape.cols() {
            moves += self.moves_for_column(tiles, col);
        }
        Ok(moves as f64)
    }
}

/// Nilsson's sequence score: the Manhattan distance plus 3S. S has 2 for each tile on the rim whose
/// clockwise neighbour is not the goal's, and 1 for a tile in the centre.
pub struct Nilsson {
    goal: Board,
    /// For each tile, its cell in the goal.
    homes: Vec<u16>,
}

impl Nilsson {
    const CENTRE: usize = 4;
    /// For each cell of the rim, the next one clockwise.
    const CLOCKWISE: [usize; 9] = [1, 2, 5, 0, Self::CENTRE, 8, 3, 6, 7];

    /// It is defined only for a 3x3 goal with the blank in the centre.
    pub fn new(goal: &Board) -> Option<Self> {
        if goal.shape() != Shape::EIGHT || goal.blank() != Self::CENTRE {
            return None;
        }
        Some(Self {
            goal: goal.clone(),
            homes: goal.cells_by_tile().to_vec(),
        })
    }
}

impl Estimate for Nilsson {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let mut manhattan = 0;
        let mut sequence = 0;
        for (cell, &tile) in tiles.iter().enumerate() {
            if tile == 0 {
                continue;
            }
            let home = usize::from(self.homes[usize::from(tile)]);
            manhattan += Shape::EIGHT.distance(cell, home);
            if cell == Self::CENTRE {
                sequence += 1;
            } else if tiles[Self::CLOCKWISE[cell]] != self.goal.tiles()[Self::CLOCKWISE[home]] {
                sequence += 2;
            }
        }
        Ok((manhattan + 3 * sequence) as f64)
    }
}
