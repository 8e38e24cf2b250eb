//! The ways in which rows can be a board. That a board is a permutation settles which applies.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::record::{Fault, ReadError};
use super::row::{Cells, Gap, Row, Spelling};
use super::words::LETTER_B;
use crate::{Board, BoardError, Shape};

/// The most characters in a compact row: half of a compact board. One with more is a whole board.
pub const MAX_COMPACT_ROW: usize = 8;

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

    /// A row, counted from the first, or `None` if the input ends before it.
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

    /// How many rows the first row's line has.
    pub fn rows_on_line(self) -> Result<usize, Wait> {
        let line = self.first().line;
        let mut rows = 1;
        while self.get(rows)?.is_some_and(|row| row.line == line) {
            rows += 1;
        }
        Ok(rows)
    }

    /// A row, if no label and no gap wider than the first parts it from the row before.
    pub fn in_block(self, row: usize) -> Result<Option<&'a Row>, Wait> {
        let Some(found) = self.get(row)? else {
            return Ok(None);
        };
        let is_in_block = row == 0 || found.gap <= self.rows[self.start + 1].gap.min(Gap::Brackets);
        Ok(is_in_block.then_some(found))
    }

    /// A row of the block, if not even a blank line parts it from the row before.
    pub fn adjoining(self, row: usize) -> Result<Option<&'a Row>, Wait> {
        Ok(self.in_block(row)?.filter(|row| row.gap <= Gap::Line))
    }

    fn cells_in_block(self, row: usize, spelling: Spelling) -> Result<Option<&'a Cells>, Wait> {
        Ok(self.in_block(row)?.and_then(|row| row.cells(spelling)))
    }

    /// The board that starts here as a grid, and of the given shape if there is one.
    pub fn grid(self, spelling: Spelling, shape: Option<Shape>) -> Result<Option<Board>, Wait> {
        let Some(first) = self.first().cells(spelling) else {
            return Ok(None);
        };
        let max_width = match (shape, spelling) {
            (Some(shape), _) => shape.cols(),
            (None, Spelling::Compact) => MAX_COMPACT_ROW,
            (None, Spelling::Numbers) => Shape::MAX_SIDE,
        };
        if first.values.len() > max_width {
            return Ok(None);
        }
        let Some(second) = self.cells_in_block(1, spelling)? else {
            return Ok(None);
        };
        // This is the quick way out of a batch with a board on each line.
        if second
            .values
            .first()
            .is_some_and(|tile| first.values.contains(tile))
        {
            return Ok(None);
        }
        // One of the two rows may lack its blank, but not both.
        let width = match shape {
            Some(shape) => shape.cols(),
            None => first.values.len().max(second.values.len()),
        };
        let full = if second.values.len() == width {
            second
        } else {
            first
        };
        let max_rows = shape.map_or(Shape::MAX_SIDE + 1, Shape::rows);

        // Rows are taken for as long as they fit and repeat no tile.
        let mut values = Values::new();
        let mut seen = TileSet::default();
        for row in 0..max_rows {
            let Some(cells) = self.cells_in_block(row, spelling)? else {
                break;
            };
            let taken = values.len();
            let fits = add_row(&mut values, cells, width, Some(full));
            if !fits || !values[taken..].iter().all(|&value| seen.insert(value)) {
                values.truncate(taken);
                break;
            }
        }
        match Shape::new(values.len() / width, width) {
            Ok(found) if shape.is_none_or(|shape| shape == found) => Ok(board(found, &values).ok()),
            _ => Ok(None),
        }
    }

    /// Whether the second row looks like more of the same board, as `5 6 7 8` does after `1 2 3 4`.
    pub fn continues(self, spelling: Spelling) -> Result<bool, Wait> {
        let Some(next) = self.adjoining(1)? else {
            return Ok(false);
        };
        let next = next.values(spelling);
        let length = self.first().values(spelling).len();
        let too_high = next
            .iter()
            .filter(|&&value| value as usize > length)
            .count();
        Ok(is_about(next.len(), length) && 2 * too_high >= next.len())
    }
}

/// Whether two rows may be of one board: their lengths differ by at most a missing blank.
pub fn is_about(length: usize, other: usize) -> bool {
    length.abs_diff(other) <= 1
}

/// Adds a row's values, and says whether they are `width` many. A row that is one short may have an
/// empty cell for its blank, which a `full` row of the same board helps to find.
#[inline]
pub fn add_row(values: &mut Values, cells: &Cells, width: usize, full: Option<&Cells>) -> bool {
    let taken = values.len();
    let own = cells.values.as_slice();
    for &value in own {
        values.push(value);
    }
    if own.len() + 1 == width
        && !own.contains(&0)
        && let Some(place) = cells.blank_place(full.unwrap_or(&Cells::default()))
    {
        values.insert(taken + place, 0);
    }
    values.len() == taken + width
}

/// The board with these values, of which one may be a `b`.
#[inline]
pub fn board(shape: Shape, values: &[u32]) -> Result<Board, BoardError> {
    if values.contains(&LETTER_B) {
        board_of_numbers(shape, &with_b_read(values))
    } else {
        board_of_numbers(shape, values)
    }
}

/// A `b` is 11 in a board that needs an 11 and has none. In any other it is the blank.
pub fn with_b_read(values: &[u32]) -> Values {
    let needs_eleven = values.len() > 11 && !values.contains(&11);
    let b = if needs_eleven { 11 } else { 0 };
    let read = |&value: &u32| if value == LETTER_B { b } else { value };
    values.iter().map(read).collect()
}

/// The board with these numbers. If none is 0, the highest is the blank.
pub fn board_of_numbers(shape: Shape, numbers: &[u32]) -> Result<Board, BoardError> {
    if numbers.contains(&0) {
        return Board::new(shape, numbers);
    }
    let highest = numbers.len() as u32;
    let renamed = |&number: &u32| if number == highest { 0 } else { number };
    let numbers: Values = numbers.iter().map(renamed).collect();
    Board::new(shape, &numbers)
}

/// The board of values that fill the shape, with a fault on the line that its cell is on.
pub fn checked_board(
    shape: Shape,
    values: &[u32],
    line_of: impl Fn(usize) -> usize,
) -> Result<Board, ReadError> {
    board(shape, values).map_err(|error| {
        let (BoardError::Repeated { cell, .. } | BoardError::TooHigh { cell, .. }) = error else {
            unreachable!("the values fill the shape")
        };
        Fault::Tiles { shape, error }.at(line_of(cell))
    })
}

/// Whether these values are a board of some shape.
pub fn is_any_board(values: &[u32]) -> bool {
    let shape = Shape::with_cells(values.len()).next();
    shape.is_some_and(|shape| board(shape, values).is_ok())
}

/// A set of tiles, with a bit for each.
pub struct TileSet(SmallVec<[u64; 1]>);

impl Default for TileSet {
    fn default() -> Self {
        Self([0].into())
    }
}

impl TileSet {
    pub fn contains(&self, value: u32) -> bool {
        self.0
            .get(value as usize / 64)
            .is_some_and(|word| word >> (value % 64) & 1 == 1)
    }

    /// Adds a tile, and says whether it was new.
    pub fn insert(&mut self, value: u32) -> bool {
        let word = value as usize / 64;
        let bit = 1 << (value % 64);
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        let is_new = self.0[word] & bit == 0;
        self.0[word] |= bit;
        is_new
    }
}
