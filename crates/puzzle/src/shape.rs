//! The dimensions of a board, and the geometry of its cells.

use std::fmt;
use std::str::FromStr;

use crate::Move;

/// Rows by columns, each from 2 to 256. Cells are numbered row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
pub struct Shape {
    rows: u16,
    cols: u16,
}

/// A size that is not `RxC` with each side from 2 to 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is ROWSxCOLUMNS, each from 2 to 256")]
pub struct ShapeError;

impl Shape {
    /// The most rows or columns that a board can have.
    pub const MAX_SIDE: usize = 256;
    /// The shape of the 8-puzzle.
    pub const EIGHT: Self = Self { rows: 3, cols: 3 };
    /// The shape of the 15-puzzle.
    pub const FIFTEEN: Self = Self { rows: 4, cols: 4 };

    /// The shape with these sides.
    pub fn new(rows: usize, cols: usize) -> Result<Self, ShapeError> {
        let sides = 2..=Self::MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(ShapeError);
        }
        Ok(Self {
            rows: rows as u16,
            cols: cols as u16,
        })
    }

    /// The square with this many cells, if there is one.
    pub fn square(cells: usize) -> Option<Self> {
        let side = cells.isqrt();
        Self::new(side, side)
            .ok()
            .filter(|shape| shape.cells() == cells)
    }

    /// Every shape with this many cells, fewest rows first.
    pub fn with_cells(cells: usize) -> impl Iterator<Item = Self> {
        (2..=Self::MAX_SIDE.min(cells))
            .filter(move |&rows| cells.is_multiple_of(rows))
            .filter_map(move |rows| Self::new(rows, cells / rows).ok())
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells, the blank's included.
    pub const fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// This shape with rows and columns exchanged.
    pub const fn transposed(self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
        }
    }

    /// The row and column of a cell.
    #[inline]
    pub const fn position(self, cell: usize) -> (usize, usize) {
        // Cells fit 32 bits, and narrow division is the faster.
        let cell = cell as u32;
        let cols = self.cols as u32;
        ((cell / cols) as usize, (cell % cols) as usize)
    }

    /// The cell at a row and column.
    #[inline]
    pub const fn cell(self, row: usize, col: usize) -> usize {
        row * self.cols() + col
    }

    /// The Manhattan distance between two cells.
    #[inline]
    pub const fn distance(self, a: usize, b: usize) -> usize {
        let (a_row, a_col) = self.position(a);
        let (b_row, b_col) = self.position(b);
        a_row.abs_diff(b_row) + a_col.abs_diff(b_col)
    }

    /// The cell one step from `cell`, unless that is off the board.
    #[inline]
    pub fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        let (row, col) = self.step(self.position(cell), step)?;
        Some(self.cell(row, col))
    }

    /// The row and column one step from these, unless that is off the board.
    #[inline]
    pub fn step(self, (row, col): (usize, usize), step: Move) -> Option<(usize, usize)> {
        let (down, right) = step.offset();
        // A step before the first row or column wraps round to a number past the last.
        let row = row.wrapping_add_signed(down);
        let col = col.wrapping_add_signed(right);
        (row < self.rows() && col < self.cols()).then_some((row, col))
    }

    /// The steps that stay on the board, in alphabetical order, each with the cell that it reaches.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = (Move, usize)> {
        Move::ALL
            .into_iter()
            .filter_map(move |step| Some((step, self.neighbour(cell, step)?)))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    /// Reads `3x4`, or `4` for a square.
    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (rows, cols) = text
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| ShapeError);
        Self::new(side(rows)?, side(cols)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_and_bounded() {
        assert_eq!("3x5".parse(), Shape::new(3, 5));
        assert_eq!("4".parse(), Ok(Shape::FIFTEEN));
        for bad in ["1x9", "257x2", "3x", "x", "", "-3x3", "3x3x3"] {
            assert_eq!(bad.parse::<Shape>(), Err(ShapeError), "{bad}");
        }
    }

    #[test]
    fn steps_do_not_wrap_around_an_edge() {
        let shape = Shape::new(2, 3).unwrap();
        assert_eq!(
            shape.neighbours(2).collect::<Vec<_>>(),
            [(Move::Down, 5), (Move::Left, 1)]
        );
        assert_eq!(
            shape.neighbours(3).collect::<Vec<_>>(),
            [(Move::Right, 4), (Move::Up, 0)]
        );
    }
}
