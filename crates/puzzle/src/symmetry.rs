//! Turning and mirroring boards.

use crate::board::{PerCell, zeroed};
use crate::{Board, Move, Shape, Tile};

/// One of the eight ways to turn or mirror a rectangle: flips first, then a transposition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    flip_rows: bool,
    flip_cols: bool,
    transpose: bool,
}

impl Symmetry {
    /// The exchange of rows and columns.
    pub const TRANSPOSITION: Self = Self {
        flip_rows: false,
        flip_cols: false,
        transpose: true,
    };

    /// All eight, the identity first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transpose: bits & 1 != 0,
            flip_cols: bits & 2 != 0,
            flip_rows: bits & 4 != 0,
        })
    }

    /// What a shape becomes.
    pub fn shape(self, shape: Shape) -> Shape {
        if self.transpose {
            shape.transposed()
        } else {
            shape
        }
    }

    /// Where a cell of `shape` goes.
    pub fn cell(self, shape: Shape, cell: usize) -> usize {
        let (mut row, mut col) = shape.position(cell);
        if self.flip_rows {
            row = shape.rows() - 1 - row;
        }
        if self.flip_cols {
            col = shape.cols() - 1 - col;
        }
        if self.transpose {
            shape.transposed().cell(col, row)
        } else {
            shape.cell(row, col)
        }
    }

    /// What a move becomes.
    pub fn step(self, step: Move) -> Move {
        let is_flipped = match step {
            Move::Up | Move::Down => self.flip_rows,
            Move::Left | Move::Right => self.flip_cols,
        };
        let step = if is_flipped { step.opposite() } else { step };
        if !self.transpose {
            return step;
        }
        match step {
            Move::Down => Move::Right,
            Move::Left => Move::Up,
            Move::Right => Move::Down,
            Move::Up => Move::Left,
        }
    }

    /// What a board becomes. Tiles keep their numbers.
    pub fn board(self, board: &Board) -> Board {
        let mut tiles: PerCell<Tile> = zeroed(board.tiles().len());
        for (cell, &tile) in board.tiles().iter().enumerate() {
            tiles[self.cell(board.shape(), cell)] = tile;
        }
        Board::from_permutation(self.shape(board.shape()), tiles)
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        if self.transpose {
            Self {
                flip_rows: self.flip_cols,
                flip_cols: self.flip_rows,
                ..self
            }
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Goal;

    #[test]
    fn symmetries_commute_with_moves_and_can_be_undone() {
        let board = Goal::Spiral.board(Shape::new(3, 4).unwrap());
        for symmetry in Symmetry::all() {
            assert_eq!(symmetry.inverse().board(&symmetry.board(&board)), board);
            for step in Move::ALL {
                let moved_first = symmetry.board(&board.after(&[step]).unwrap());
                let turned_first = symmetry.board(&board).after(&[symmetry.step(step)]);
                assert_eq!(turned_first, Ok(moved_first));
            }
        }
    }
}
