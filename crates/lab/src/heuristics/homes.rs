//! Where each tile belongs.

use tilestar_puzzle::{Board, Shape};

/// A cell by its row and column.
#[derive(Clone, Copy)]
pub struct Square {
    pub row: usize,
    pub col: usize,
}

impl Square {
    pub fn of(cell: usize, shape: Shape) -> Self {
        let (row, col) = shape.position(cell);
        Self { row, col }
    }
}

/// For each tile, its square in the goal.
pub fn homes(goal: &Board) -> Vec<Square> {
    let cells = goal.cells_by_tile();
    let square = |&cell: &u16| Square::of(cell.into(), goal.shape());
    cells.iter().map(square).collect()
}
