//! Turns rows into boards. The first of these readings that gives a valid board wins:
//!
//! 1. a grid of numbers, then a grid of compact rows;
//! 2. one row of numbers, then one compact row;
//! 3. one row after an index, a size, or rows and columns.
//!
//! Otherwise one or two numbers alone are a header, and anything else is an error. No reading looks further ahead than
//! the rows of two boards.

use std::collections::VecDeque;

use super::readings::{self, Wait, Window};
use super::row::{Cells, Gap, Row, Spelling};
use super::{Fault, ReadError, ReadOptions, diagnosis, plain};
use crate::{Board, Shape};

/// A board or an error, and what its label said.
pub struct Piece {
    pub board: Result<Board, ReadError>,
    pub line: usize,
    pub is_labelled: bool,
    pub is_goal: bool,
}

/// How much more input there is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    Flowing,
    /// More may come, but whoever writes it may be waiting for an answer.
    Paused,
    Ended,
}

pub struct Assembler {
    options: ReadOptions,
    boards: usize,
    /// The shape of the last board, and whether it had an index.
    previous: Option<Shape>,
    indexed: bool,
    /// The shape that the last header gave.
    announced: Option<Shape>,
    /// A lone number that must be the next board's side or the count, and its line.
    side_or_count: Option<(u32, usize)>,
    count: Option<(u32, usize)>,
    /// The label of a header, which passes to its board.
    label: (bool, bool),
}

enum Reading {
    Board {
        board: Board,
        rows: usize,
        indexed: bool,
    },
    Shape(Shape),
    Number(u32),
    Error {
        error: ReadError,
        rows: usize,
    },
}

impl Assembler {
    pub fn new(options: ReadOptions) -> Self {
        let (previous, announced, side_or_count, count) = (None, None, None, None);
        Self {
            options,
            boards: 0,
            previous,
            indexed: false,
            announced,
            side_or_count,
            count,
            label: (false, false),
        }
    }

    /// Takes the next board's rows, unless that must wait for more.
    pub fn next(&mut self, rows: &mut VecDeque<Row>, supply: Supply) -> Option<Piece> {
        loop {
            let first = rows.front()?;
            let line = first.line;
            let window = Window {
                rows,
                start: 0,
                is_last: supply == Supply::Ended,
            };
            let reading = match self.read(window) {
                Ok(reading) => reading,
                Err(Wait) if supply == Supply::Paused => self.read_unmistakable(window)?,
                Err(Wait) => return None,
            };
            self.label = (
                self.label.0 || first.gap == Gap::Label,
                self.label.1 || first.is_goal,
            );
            let (board, used) = match reading {
                Reading::Board {
                    board,
                    rows: used,
                    indexed,
                } => {
                    let is_alone = self.side_or_count.is_some() && window.get(used).ok()?.is_none();
                    (self.previous, self.indexed) = (Some(board.shape()), indexed);
                    (self.check_side(board, is_alone), used)
                }
                Reading::Error { error, rows: used } => (Err(error), used),
                header => {
                    rows.pop_front();
                    match self.header(header, line) {
                        Ok(()) => continue,
                        Err(error) => (Err(error), 0),
                    }
                }
            };
            rows.drain(..used);
            self.previous = self.previous.or(self.announced);
            (self.boards, self.side_or_count) = (self.boards + 1, None);
            let (is_labelled, is_goal) = std::mem::take(&mut self.label);
            return Some(Piece {
                board,
                line,
                is_labelled,
                is_goal,
            });
        }
    }

    /// Takes a line that is a plainly printed board, unless a header has a say in it.
    pub fn whole_line(&mut self, text: &str, line: usize) -> Option<Piece> {
        let is_free = self.announced.is_none()
            && self.side_or_count.is_none()
            && self.label == (false, false);
        let board = plain::printed(text, self.options.size).filter(|_| is_free)?;
        (self.previous, self.indexed, self.boards) = (Some(board.shape()), false, self.boards + 1);
        Some(Piece {
            board: Ok(board),
            line,
            is_labelled: false,
            is_goal: false,
        })
    }

    /// The reading at a pause: a whole square is hardly the start of something larger.
    fn read_unmistakable(&self, window: Window<'_>) -> Option<Reading> {
        let reading = self
            .read(Window {
                is_last: true,
                ..window
            })
            .ok()?;
        let is_large_square = |shape: Shape| shape.rows() == shape.cols() && shape.rows() > 2;
        let is_settled = |shape: Shape| is_large_square(shape) || Some(shape) == self.options.size;
        matches!(&reading, Reading::Board { board, .. } if is_settled(board.shape()))
            .then_some(reading)
    }

    fn read(&self, window: Window<'_>) -> Result<Reading, Wait> {
        let first = window.first();
        let wanted = self.options.size.or(first.declared);
        let found = |board: Board, rows, indexed| {
            Ok(Reading::Board {
                board,
                rows,
                indexed,
            })
        };
        if let Some(shape) = Self::certain_header(window)? {
            return Ok(Reading::Shape(shape));
        }
        for spelling in [Spelling::Numbers, Spelling::Compact] {
            // A lone number could only be a row beside an empty cell.
            let may_be_row = |cells: &Cells| cells.values.len() > 1 || cells.margins != [0; 2];
            if first.cells(spelling).is_some_and(may_be_row)
                && let Some(board) = window.grid(spelling, self.options.size)?
                && self.is_clean_cut(window, spelling, board.shape())?
                && self.fits_header(board.shape())
            {
                let rows = board.shape().rows();
                return found(board, rows, false);
            }
        }
        for spelling in [Spelling::Numbers, Spelling::Compact] {
            if let Some((board, indexed)) = first
                .cells(spelling)
                .and_then(|cells| self.one_row(cells, spelling, wanted))
            {
                let is_certain =
                    wanted.is_some() || spelling == Spelling::Compact && board.tiles().len() > 8;
                if (is_certain || !window.continues(spelling)?) && self.fits_header(board.shape()) {
                    return found(board, 1, indexed);
                }
            }
        }
        if let Some(header) = self.as_header(window)? {
            return Ok(header);
        }
        let expected = wanted.or(self.announced.filter(|_| self.is_under_header()));
        let (result, rows) = diagnosis::diagnose(window, expected, self.previous)?;
        Ok(result.map_or_else(
            |error| Reading::Error { error, rows },
            |board| Reading::Board {
                board,
                rows,
                indexed: false,
            },
        ))
    }

    /// Whether no board has been read since a header gave a shape.
    fn is_under_header(&self) -> bool {
        self.announced.is_some() && self.previous.is_none()
    }

    fn fits_header(&self, shape: Shape) -> bool {
        !self.is_under_header() || self.announced == Some(shape)
    }

    /// Whether a grid really ends here. `0 1 2/3 4 5` before `6 7 7` is a faulty square, not a 2x3 board.
    fn is_clean_cut(
        &self,
        window: Window<'_>,
        spelling: Spelling,
        shape: Shape,
    ) -> Result<bool, Wait> {
        if shape.rows() == shape.cols()
            || [self.options.size, self.previous, self.announced].contains(&Some(shape))
        {
            return Ok(true);
        }
        let next = window
            .in_block(shape.rows())?
            .filter(|row| row.gap <= Gap::Line);
        let is_like_a_row = |row: &Row| {
            row.cells(spelling)
                .is_none_or(|cells| cells.values.len().abs_diff(shape.cols()) < 2)
        };
        Ok(!next.is_some_and(is_like_a_row)
            || window.skip(shape.rows()).grid(spelling, None)?.is_some())
    }

    /// A board in one row, and whether an index or a size stood before it.
    fn one_row(
        &self,
        cells: &Cells,
        spelling: Spelling,
        wanted: Option<Shape>,
    ) -> Option<(Board, bool)> {
        let shape_of = |count: usize| {
            let fits = |shape: &Shape| shape.cells() == count;
            let start_of_pair = self
                .previous
                .filter(|_| self.options.pairs && self.boards % 2 == 1);
            let likely = [self.announced, start_of_pair, self.options.likely_size]
                .into_iter()
                .flatten()
                .find(fits);
            wanted.map_or_else(
                || likely.or_else(|| Shape::square(count)),
                |shape| Some(shape).filter(fits),
            )
        };
        let board = |values: &[u32]| readings::board(shape_of(values.len())?, values).ok();
        let values = &cells.values[..];
        let with_blank = || {
            let mut filled = readings::Values::new();
            readings::add_row(&mut filled, cells, values.len() + 1, None).then(|| board(&filled))?
        };
        if let Some(board) = board(values).or_else(with_blank) {
            return Some((board, false));
        }
        // `9 0 1 … 8` could as well be ten tiles.
        let is_whole = Shape::with_cells(values.len())
            .next()
            .is_some_and(|shape| readings::board(shape, values).is_ok());
        if spelling == Spelling::Compact
            || values.len() < 5
            || is_whole && !self.indexed && wanted.is_none()
        {
            return None;
        }
        let sized = || {
            Shape::new(values[0] as usize, values[1] as usize)
                .ok()
                .filter(|&shape| wanted.is_none_or(|w| w == shape))
        };
        board(&values[1..])
            .or_else(|| readings::board(sized()?, &values[2..]).ok())
            .map(|board| (board, true))
    }

    /// Rows and columns that the next rows bear out. `3 12` or `3 2` could otherwise begin a 2x2 board.
    fn certain_header(window: Window<'_>) -> Result<Option<Shape>, Wait> {
        let [rows, cols] = *window.first().values(Spelling::Numbers) else {
            return Ok(None);
        };
        let Ok(shape) = Shape::new(rows as usize, cols as usize) else {
            return Ok(None);
        };
        let Some(next) = window.get(1)?.filter(|next| next.gap > Gap::Inline) else {
            return Ok(None);
        };
        let below = window.skip(1);
        let is_borne_out = next.values(Spelling::Numbers).len() == shape.cells()
            || below.grid(Spelling::Numbers, Some(shape))?.is_some()
                && (cols > 2 || below.in_block(shape.rows())?.is_none());
        Ok(is_borne_out.then_some(shape))
    }

    fn as_header(&self, window: Window<'_>) -> Result<Option<Reading>, Wait> {
        let first = window.first();
        let shape = match *first.values(Spelling::Numbers) {
            _ if first.as_shape.is_some() => first.as_shape,
            // A row that starts with an empty cell is a grid's.
            [_, _]
                if first
                    .numbers
                    .as_ref()
                    .is_some_and(|cells| cells.margins[0] > 0 || cells.hole.is_some()) =>
            {
                None
            }
            [_] | [_, _] if window.get(1)?.is_some_and(|next| next.gap == Gap::Inline) => None,
            // A judge's input often ends with zeros.
            [0] | [0, 0] if self.boards > 0 && window.get(1)?.is_none() => {
                return Ok(Some(Reading::Number(0)));
            }
            [number] => {
                return Ok(self
                    .is_side_or_count(window, number)?
                    .then_some(Reading::Number(number)));
            }
            [rows, cols] => Shape::new(rows as usize, cols as usize).ok(),
            _ => None,
        };
        let (Some(shape), Some(next)) = (shape, window.get(1)?) else {
            return Ok(None);
        };
        // Two numbers before rows of two may be a faulty grid's first row.
        let is_header = first.as_shape.is_some()
            || next.values(Spelling::Numbers).len() != 2
            || window
                .skip(1)
                .grid(Spelling::Numbers, Some(shape))?
                .is_some();
        Ok(is_header.then_some(Reading::Shape(shape)))
    }

    /// Whether a lone number is a header, and not what is left of a compact board.
    fn is_side_or_count(&self, window: Window<'_>, number: u32) -> Result<bool, Wait> {
        let (side, digits) = (number as usize, window.first().values(Spelling::Compact));
        let Some(next) = window.get(1)? else {
            return Ok(digits.len() < 3);
        };
        let lengths =
            [Spelling::Numbers, Spelling::Compact].map(|spelling| next.values(spelling).len());
        let is_side = side > 1
            && lengths
                .iter()
                .any(|&length| length.abs_diff(side) <= 1 || length == side * side);
        let is_compact_row =
            digits.len() > 2 && lengths[0] < 2 && lengths[1].abs_diff(digits.len()) <= 1;
        let is_like_a_board = digits.len() > 4
            && (1..digits.len()).all(|place| !digits[..place].contains(&digits[place]));
        Ok(is_side || self.boards == 0 && !is_compact_row && !is_like_a_board)
    }

    fn header(&mut self, header: Reading, line: usize) -> Result<(), ReadError> {
        // Of two numbers before a board, the first can only be the count.
        if let Some(earlier @ (number, line)) = self.side_or_count.take()
            && (self.boards > 0 || self.count.replace(earlier).is_some())
        {
            return Err(Fault::Header {
                number,
                boards: self.boards,
            }
            .at(line));
        }
        match header {
            Reading::Shape(shape) => (self.announced, self.previous) = (Some(shape), None),
            Reading::Number(number) if number > 0 || self.boards == 0 => {
                self.side_or_count = Some((number, line))
            }
            _ => {}
        }
        Ok(())
    }

    /// Settles what the lone number before a board meant.
    fn check_side(&mut self, board: Board, is_alone: bool) -> Result<Board, ReadError> {
        let is_side =
            |number: u32| Shape::new(number as usize, number as usize) == Ok(board.shape());
        match self.side_or_count.take() {
            Some((number, line)) if !is_side(number) => {
                if self.boards > 0 || self.count.is_some() || is_alone && number != 1 {
                    return Err(Fault::Header {
                        number,
                        boards: self.boards + 1,
                    }
                    .at(line));
                }
                self.count = Some((number, line));
                Ok(board)
            }
            _ => Ok(board),
        }
    }

    /// At the end, the error of a count that was wrong or a header that had no board.
    pub fn final_error(&self) -> Option<ReadError> {
        let is_right = |&(number, _): &(u32, usize)| {
            self.boards == number as usize
                || self.options.pairs && self.boards == 2 * number as usize
        };
        let (number, line) = self
            .side_or_count
            .or(self.count.filter(|count| !is_right(count)))?;
        Some(
            Fault::Header {
                number,
                boards: self.boards,
            }
            .at(line),
        )
    }
}
