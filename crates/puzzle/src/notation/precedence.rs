//! Decides what the next rows are. The first of these readings that gives a valid board wins:
//!
//! 1. one tile on each line;
//! 2. a grid of numbers, then a grid of compact rows;
//! 3. one row of numbers, then one compact row, perhaps after an index or a size;
//! 4. boards side by side.
//!
//! Otherwise one or two numbers alone are a header, a line of words is prose, and anything else is
//! an error. No reading looks further ahead than the rows of two boards.

use super::beside::{self, Beside};
use super::column;
use super::diagnosis::{explain, explain_column, rows_of_one_board};
use super::header::{self, Header, LoneNumbers};
use super::readings::{self, MAX_COMPACT_ROW, Values, Wait, Window, is_about};
use super::record::{FEWEST_CELLS, ReadError, ReadOptions};
use super::row::{Cells, Row, Spelling};
use crate::{Board, Shape};

/// What the next rows are.
pub enum Reading {
    Board(Found),
    Beside(Beside),
    Header(Header),
    /// A line of words, which has this many rows.
    Prose(usize),
    Error {
        error: ReadError,
        rows: usize,
    },
}

/// A board, and how it was written.
pub struct Found {
    pub board: Board,
    pub rows: usize,
    /// Whether an index or a size stood before it in its row.
    pub has_prefix: bool,
}

impl Reading {
    /// Cut off from what follows, rows that seemed faulty may be a board after all.
    fn diagnosed(board: Result<Board, ReadError>, rows: usize) -> Self {
        match board {
            Ok(board) => Self::board(board, rows),
            Err(error) => Self::Error { error, rows },
        }
    }

    pub fn board(board: Board, rows: usize) -> Self {
        Self::Board(Found {
            board,
            rows,
            has_prefix: false,
        })
    }
}

/// What the options and the input so far say of the next board.
#[derive(Default)]
pub struct Hints {
    pub options: ReadOptions,
    /// The boards so far, faulty ones included.
    pub boards: usize,
    /// The shape of the last board.
    pub previous: Option<Shape>,
    pub previous_had_prefix: bool,
    /// The shape that the last header gave.
    pub announced: Option<Shape>,
    pub lone_numbers: LoneNumbers,
}

impl Hints {
    /// Tries each reading in turn.
    pub fn read(&self, window: Window<'_>) -> Result<Reading, Wait> {
        if let Some(shape) = header::certain_shape(window)? {
            return Ok(Reading::Header(Header::Shape(shape)));
        }
        let wanted = self.options.size.or(window.first().declared);
        if window.first().values(Spelling::Numbers).len() == 1
            && let Some(reading) = column::read(window, self, wanted)?
        {
            return Ok(reading);
        }
        if let Some(board) = self.grid(window)? {
            let rows = board.shape().rows();
            return Ok(Reading::board(board, rows));
        }
        let one_row = match self.whole_row(window, wanted)? {
            Some(found) if found.board.tiles().len() > FEWEST_CELLS || wanted.is_some() => {
                return Ok(Reading::Board(found));
            }
            // The `1 2 3 4` of `1 2 3 4 -> 1 2 3 4` may be a row of a larger board.
            smallest => smallest,
        };
        match (beside::read(window, wanted)?, one_row) {
            (Some(beside), _) => Ok(Reading::Beside(beside)),
            (None, Some(found)) => Ok(Reading::Board(found)),
            (None, None) => self.other_than_a_board(window, wanted),
        }
    }

    /// Notes a board, which must agree with the number above it. It may be the last of the input.
    #[inline]
    pub fn accept(&mut self, board: Board, is_last: bool) -> Result<Board, ReadError> {
        self.previous = Some(board.shape());
        self.lone_numbers
            .check(board.shape(), self.boards, is_last)?;
        Ok(board)
    }

    /// The reading at a pause: a whole square is hardly the start of something larger.
    pub fn read_unmistakable(&self, window: Window<'_>) -> Option<Reading> {
        let ended = Window {
            is_last: true,
            ..window
        };
        let reading = self.read(ended).ok()?;
        let shape = match &reading {
            Reading::Board(found) => found.board.shape(),
            Reading::Beside(beside) => beside.boards[0].as_ref().ok()?.shape(),
            _ => return None,
        };
        let is_large_square = shape.rows() == shape.cols() && shape.rows() > 2;
        let is_unmistakable = is_large_square || Some(shape) == self.options.size;
        is_unmistakable.then_some(reading)
    }

    /// What rows are that no reading as a board fits.
    fn other_than_a_board(
        &self,
        window: Window<'_>,
        wanted: Option<Shape>,
    ) -> Result<Reading, Wait> {
        let first = window.first();
        let expected = wanted.or(self.awaited_shape());
        let likely = expected.or(self.previous);
        if first.prose.is_none()
            && let Some(lines) = column::faulty_lines(window, likely)?
        {
            let side = first.values(Spelling::Numbers)[0];
            if (side as usize).checked_pow(2) == Some(lines - 1) {
                return Ok(Reading::Header(Header::Number(side)));
            }
            return Ok(Reading::diagnosed(
                explain_column(window, lines, expected),
                lines,
            ));
        }
        if let Some(header) = header::likely(window, self.boards)? {
            return Ok(Reading::Header(header));
        }
        if first.prose.is_some() {
            return Ok(Reading::Prose(window.rows_on_line()?));
        }
        let rows = rows_of_one_board(window, likely)?;
        Ok(Reading::diagnosed(explain(window, rows, expected), rows))
    }

    #[inline]
    fn grid(&self, window: Window<'_>) -> Result<Option<Board>, Wait> {
        // A lone number could only be a row beside an empty cell.
        let may_be_row = |cells: &Cells| {
            cells.values.len() > 1 || cells.empty_before > 0 || cells.empty_after > 0
        };
        for spelling in Spelling::ALL {
            if window.first().cells(spelling).is_some_and(may_be_row)
                && let Some(board) = window.grid(spelling, self.options.size)?
                && self.ends_cleanly(window, spelling, board.shape())?
                && self.fits_header(board.shape())
            {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// The board in the first row, unless the next row looks like more of it.
    #[inline]
    fn whole_row(&self, window: Window<'_>, wanted: Option<Shape>) -> Result<Option<Found>, Wait> {
        for spelling in Spelling::ALL {
            let Some(found) = self.one_row(window.first(), spelling, wanted) else {
                continue;
            };
            let shape = found.board.shape();
            let is_compact_board = spelling == Spelling::Compact && shape.cells() > MAX_COMPACT_ROW;
            let is_whole = wanted.is_some() || is_compact_board || !window.continues(spelling)?;
            if is_whole && self.fits_header(shape) {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The shape that a header gave, if no board has been read since.
    fn awaited_shape(&self) -> Option<Shape> {
        match self.previous {
            Some(_) => None,
            None => self.announced,
        }
    }

    pub fn fits_header(&self, shape: Shape) -> bool {
        self.awaited_shape().is_none_or(|awaited| awaited == shape)
    }

    /// Whether a grid really ends here. `0 1 2/3 4 5` before `6 7 7` is a faulty square, not a 2x3
    /// board.
    fn ends_cleanly(
        &self,
        window: Window<'_>,
        spelling: Spelling,
        shape: Shape,
    ) -> Result<bool, Wait> {
        let known_shapes = [self.options.size, self.previous, self.announced];
        if shape.rows() == shape.cols() || known_shapes.contains(&Some(shape)) {
            return Ok(true);
        }
        let Some(next) = window.adjoining(shape.rows())? else {
            return Ok(true);
        };
        if let Some(cells) = next.cells(spelling)
            && !is_about(cells.values.len(), shape.cols())
        {
            return Ok(true);
        }
        let next_board = window.skip(shape.rows()).grid(spelling, None)?;
        Ok(next_board.is_some())
    }

    /// The board in one row, which may have an empty cell for its blank, or an index or a size
    /// before it.
    fn one_row(&self, row: &Row, spelling: Spelling, wanted: Option<Shape>) -> Option<Found> {
        let cells = row.cells(spelling)?;
        let values = cells.values.as_slice();
        let found = |board, has_prefix| {
            Some(Found {
                board,
                rows: 1,
                has_prefix,
            })
        };
        if let Some(board) = self.flat_board(values, wanted) {
            return found(board, false);
        }
        let mut with_blank = Values::new();
        if readings::add_row(&mut with_blank, cells, values.len() + 1, None)
            && let Some(board) = self.flat_board(&with_blank, wanted)
        {
            return found(board, false);
        }
        if spelling == Spelling::Compact || values.len() <= FEWEST_CELLS {
            return None;
        }
        // `9 0 1 … 8` could as well be ten tiles.
        if !self.previous_had_prefix && wanted.is_none() && readings::is_any_board(values) {
            return None;
        }
        if let Some(board) = self.flat_board(&values[1..], wanted) {
            return found(board, true);
        }
        let shape = Shape::new(values[0] as usize, values[1] as usize).ok()?;
        if wanted.is_some_and(|wanted| wanted != shape) {
            return None;
        }
        found(readings::board(shape, &values[2..]).ok()?, true)
    }

    /// The board of some values without rows, in the wanted shape or else the likeliest.
    #[inline]
    pub fn flat_board(&self, values: &[u32], wanted: Option<Shape>) -> Option<Board> {
        let shape = wanted.or_else(|| self.likely_shape(values.len()))?;
        readings::board(shape, values).ok()
    }

    fn likely_shape(&self, cells: usize) -> Option<Shape> {
        let is_goal_of_pair = self.options.pairs && self.boards % 2 == 1;
        let shape_of_start = if is_goal_of_pair { self.previous } else { None };
        let hints = [self.announced, shape_of_start, self.options.likely_size];
        let hint = hints
            .into_iter()
            .flatten()
            .find(|shape| shape.cells() == cells);
        hint.or_else(|| Shape::square(cells))
    }
}
