//! The ways in which rows can be a board. That a board is a permutation settles which applies.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::row::{Cells, Gap, Row, Spelling};
use crate::{Board, BoardError, Shape};

pub type Values = SmallVec<[u32; 16]>;

/// The answer depends on rows that have not arrived.
pub struct Wait;

/// The rows from some point on.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub rows: &'a VecDeque<Row>,
    pub start: usize,
    /// Whether the input ends after these rows.
    pub is_last: bool,
}

impl<'a> Window<'a> {
    pub fn first(self) -> &'a Row {
        &self.rows[self.start]
    }

    pub fn get(self, row: usize) -> Result<Option<&'a Row>, Wait> {
        let row = self.rows.get(self.start + row);
        if row.is_some() || self.is_last {
            Ok(row)
        } else {
            Err(Wait)
        }
    }

    pub fn skip(self, rows: usize) -> Self {
        Self {
            start: self.start + rows,
            ..self
        }
    }

    /// A row, if no label and no gap wider than the first parts it from the row before.
    pub fn in_block(self, row: usize) -> Result<Option<&'a Row>, Wait> {
        let widest = || self.rows[self.start + 1].gap.min(Gap::Brackets);
        Ok(self
            .get(row)?
            .filter(|found| row == 0 || found.gap <= widest()))
    }

    /// The board that starts here as a grid, and of the given shape if there is one.
    pub fn grid(self, spelling: Spelling, shape: Option<Shape>) -> Result<Option<Board>, Wait> {
        let first = self.first().values(spelling).len();
        let too_wide = if spelling == Spelling::Compact {
            8
        } else {
            Shape::MAX_SIDE
        };
        if first == 0 || first > shape.map_or(too_wide, Shape::cols) {
            return Ok(None);
        }
        let Some(second) = self.in_block(1)?.and_then(|row| row.cells(spelling)) else {
            return Ok(None);
        };
        if second
            .values
            .first()
            .is_some_and(|tile| self.first().values(spelling).contains(tile))
        {
            return Ok(None);
        }
        let width = shape.map_or(first.max(second.values.len()), Shape::cols);
        let full = if second.values.len() == width {
            Some(second)
        } else {
            self.first().cells(spelling)
        };

        // Rows are taken for as long as they repeat no tile.
        let (mut values, mut seen) = (Values::new(), Seen::default());
        for row in 0..shape.map_or(Shape::MAX_SIDE + 1, Shape::rows) {
            let cells = self.in_block(row)?.and_then(|row| row.cells(spelling));
            let taken = values.len();
            if !cells.is_some_and(|cells| add_row(&mut values, cells, width, full))
                || !values[taken..].iter().all(|&value| seen.insert(value))
            {
                values.truncate(taken);
                break;
            }
        }
        let found = Shape::new(values.len() / width, width)
            .ok()
            .filter(|&found| shape.is_none_or(|shape| shape == found));
        Ok(found.and_then(|shape| board(shape, &values).ok()))
    }

    /// Whether the second row looks like more of the same board, as `5 6 7 8` does after `1 2 3 4`.
    pub fn continues(self, spelling: Spelling) -> Result<bool, Wait> {
        let length = self.first().values(spelling).len();
        let next = self
            .in_block(1)?
            .filter(|row| row.gap <= Gap::Line)
            .map_or(&[][..], |row| row.values(spelling));
        let higher = next
            .iter()
            .filter(|&&value| value as usize > length)
            .count();
        Ok(next.len().abs_diff(length) <= 1 && 2 * higher >= next.len())
    }
}

/// Adds a row's values, with an empty cell as the blank if it is one short of the `full` row, and says whether they
/// are `width` many.
#[inline]
pub fn add_row(values: &mut Values, cells: &Cells, width: usize, full: Option<&Cells>) -> bool {
    let (taken, own) = (values.len(), &cells.values[..]);
    own.iter().for_each(|&value| values.push(value));
    if own.len() + 1 == width
        && !own.contains(&0)
        && let Some(place) = cells.blank_place(full.unwrap_or(&Cells::default()))
    {
        values.insert(taken + place, 0);
    }
    values.len() == taken + width
}

/// The board with these values. If none is 0, the highest is the blank.
pub fn board(shape: Shape, values: &[u32]) -> Result<Board, BoardError> {
    if values.contains(&0) {
        return Board::new(shape, values);
    }
    Board::new(
        shape,
        &values
            .iter()
            .map(|&value| {
                if value as usize == values.len() {
                    0
                } else {
                    value
                }
            })
            .collect::<Values>(),
    )
}

/// A set of tiles.
pub struct Seen(SmallVec<[u64; 1]>);

impl Default for Seen {
    fn default() -> Self {
        Self([0].into())
    }
}

impl Seen {
    pub fn contains(&self, value: u32) -> bool {
        self.0
            .get(value as usize / 64)
            .is_some_and(|word| word >> (value % 64) & 1 == 1)
    }

    /// Adds a tile, and says whether it was new.
    pub fn insert(&mut self, value: u32) -> bool {
        let (word, bit) = (value as usize / 64, 1 << (value % 64));
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        let is_new = self.0[word] & bit == 0;
        self.0[word] |= bit;
        is_new
    }
}
