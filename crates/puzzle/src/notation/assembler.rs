//! Turns rows into boards. The first of these readings that gives a valid board wins:
//!
//! 1. a grid of numbers, then a grid of compact rows;
//! 2. one row of numbers, then one compact row;
//! 3. one row after an index, a size, or rows and columns.
//!
//! Otherwise one or two numbers alone are a header, and anything else is an error. No reading looks
//! further ahead than the rows of two boards.

use std::collections::VecDeque;

use super::diagnosis::diagnose;
use super::header::{self, Header};
use super::plain;
use super::readings::{self, MAX_COMPACT_ROW, Values, Wait, Window, is_about};
use super::record::{Fault, ReadError, ReadOptions};
use super::row::{Cells, Gap, Row, Spelling};
use crate::{Board, Shape};

/// The fewest numbers in a row that has an index: that and a 2x2 board.
const SHORTEST_INDEXED_ROW: usize = 5;

/// A board or the error in its place, before it has a goal.
pub struct Entry {
    pub board: Result<Board, ReadError>,
    pub line: usize,
    pub labelling: Labelling,
}

/// What the words before a board said of it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Labelling {
    pub has_label: bool,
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

/// A header of one number.
#[derive(Clone, Copy)]
struct LoneNumber {
    number: u32,
    line: usize,
}

impl LoneNumber {
    fn is_side_of(self, board: &Board) -> bool {
        let side = self.number as usize;
        board.shape().rows() == side && board.shape().cols() == side
    }

    /// The error when it is neither a side nor the count of this many boards.
    fn error(self, boards: usize) -> ReadError {
        let Self { number, line } = self;
        Fault::Header { number, boards }.at(line)
    }
}

/// What the next rows are.
enum Reading {
    Board(Found),
    Header(Header),
    Error { error: ReadError, rows: usize },
}

/// A board, and how it was written.
struct Found {
    board: Board,
    rows: usize,
    /// Whether an index or a size stood before it in its row.
    has_prefix: bool,
}

#[derive(Default)]
pub struct Assembler {
    options: ReadOptions,
    /// The boards so far, faulty ones included.
    boards: usize,
    /// The shape of the last board.
    previous: Option<Shape>,
    previous_had_prefix: bool,
    /// The shape that the last header gave.
    announced: Option<Shape>,
    /// A header that the next board will show to be its side, or else the count.
    side_or_count: Option<LoneNumber>,
    /// The header that gave the number of boards.
    count: Option<LoneNumber>,
    /// The label of a header, which passes to its board.
    labelling: Labelling,
}

impl Assembler {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    /// Takes the next board's rows, and any headers before them, unless that must wait for more.
    pub fn next(&mut self, rows: &mut VecDeque<Row>, supply: Supply) -> Option<Entry> {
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
            self.labelling.has_label |= first.gap == Gap::Label;
            self.labelling.is_goal |= first.is_goal;
            match reading {
                Reading::Board(found) => {
                    // What a lone number meant may depend on whether another board follows.
                    let is_last =
                        self.side_or_count.is_some() && window.get(found.rows).ok()?.is_none();
                    rows.drain(..found.rows);
                    self.previous = Some(found.board.shape());
                    self.previous_had_prefix = found.has_prefix;
                    let board = match self.side_or_count {
                        Some(header) if is_last && header.number != 1 => {
                            self.check_side(header, found.board)
                        }
                        Some(header) => self.check_side_or_count(header, found.board),
                        None => Ok(found.board),
                    };
                    return Some(self.entry(board, line));
                }
                Reading::Error { error, rows: used } => {
                    rows.drain(..used);
                    return Some(self.entry(Err(error), line));
                }
                Reading::Header(header) => {
                    rows.pop_front();
                    if let Err(error) = self.take_header(header, line) {
                        return Some(self.entry(Err(error), line));
                    }
                }
            }
        }
    }

    /// Counts a board, which uses up its headers and its label.
    #[inline]
    fn entry(&mut self, board: Result<Board, ReadError>, line: usize) -> Entry {
        self.previous = self.previous.or(self.announced);
        self.boards += 1;
        self.side_or_count = None;
        let labelling = std::mem::take(&mut self.labelling);
        Entry {
            board,
            line,
            labelling,
        }
    }

    /// Takes a line that is a plainly printed board, unless a header has a say in it.
    pub fn whole_line(&mut self, text: &str, line: usize) -> Option<Entry> {
        let has_header = self.announced.is_some() || self.side_or_count.is_some();
        if has_header || self.labelling != Labelling::default() {
            return None;
        }
        let board = plain::printed(text, self.options.size)?;
        self.previous = Some(board.shape());
        self.previous_had_prefix = false;
        Some(self.entry(Ok(board), line))
    }

    /// At the end, the error of a count that was wrong or a header that had no board.
    pub fn final_error(&self) -> Option<ReadError> {
        if let Some(header) = self.side_or_count {
            return Some(header.error(self.boards));
        }
        let header = self.count?;
        let count = header.number as usize;
        let is_right = self.boards == count || self.options.pairs && self.boards == 2 * count;
        (!is_right).then(|| header.error(self.boards))
    }

    /// The reading at a pause: a whole square is hardly the start of something larger.
    fn read_unmistakable(&self, window: Window<'_>) -> Option<Reading> {
        let ended = Window {
            is_last: true,
            ..window
        };
        let Ok(Reading::Board(found)) = self.read(ended) else {
            return None;
        };
        let shape = found.board.shape();
        let is_large_square = shape.rows() == shape.cols() && shape.rows() > 2;
        let is_unmistakable = is_large_square || Some(shape) == self.options.size;
        is_unmistakable.then_some(Reading::Board(found))
    }

    /// Tries each reading in turn.
    fn read(&self, window: Window<'_>) -> Result<Reading, Wait> {
        if let Some(shape) = header::certain_shape(window)? {
            return Ok(Reading::Header(Header::Shape(shape)));
        }
        for spelling in Spelling::ALL {
            // A lone number could only be a row beside an empty cell.
            let may_be_row = |cells: &Cells| {
                cells.values.len() > 1 || cells.empty_before > 0 || cells.empty_after > 0
            };
            if window.first().cells(spelling).is_some_and(may_be_row)
                && let Some(board) = window.grid(spelling, self.options.size)?
                && self.ends_cleanly(window, spelling, board.shape())?
                && self.fits_header(board.shape())
            {
                let rows = board.shape().rows();
                return Ok(Reading::Board(Found {
                    board,
                    rows,
                    has_prefix: false,
                }));
            }
        }
        let wanted = self.options.size.or(window.first().declared);
        for spelling in Spelling::ALL {
            let Some(found) = self.one_row(window.first(), spelling, wanted) else {
                continue;
            };
            let shape = found.board.shape();
            let is_compact_board = spelling == Spelling::Compact && shape.cells() > MAX_COMPACT_ROW;
            let is_whole = wanted.is_some() || is_compact_board || !window.continues(spelling)?;
            if is_whole && self.fits_header(shape) {
                return Ok(Reading::Board(found));
            }
        }
        if let Some(header) = header::likely(window, self.boards)? {
            return Ok(Reading::Header(header));
        }
        let diagnosis = diagnose(window, wanted.or(self.awaited_shape()), self.previous)?;
        let rows = diagnosis.rows;
        Ok(match diagnosis.board {
            Ok(board) => Reading::Board(Found {
                board,
                rows,
                has_prefix: false,
            }),
            Err(error) => Reading::Error { error, rows },
        })
    }

    /// The shape that a header gave, if no board has been read since.
    fn awaited_shape(&self) -> Option<Shape> {
        match self.previous {
            Some(_) => None,
            None => self.announced,
        }
    }

    fn fits_header(&self, shape: Shape) -> bool {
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
        if spelling == Spelling::Compact || values.len() < SHORTEST_INDEXED_ROW {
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
    fn flat_board(&self, values: &[u32], wanted: Option<Shape>) -> Option<Board> {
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

    fn take_header(&mut self, header: Header, line: usize) -> Result<(), ReadError> {
        // Of two headers before a board, the first can only be the count.
        if let Some(earlier) = self.side_or_count.take() {
            if self.boards > 0 {
                return Err(earlier.error(self.boards));
            }
            let had_count = self.count.is_some();
            self.count = Some(earlier);
            if had_count {
                return Err(earlier.error(self.boards));
            }
        }
        match header {
            Header::Shape(shape) => {
                self.announced = Some(shape);
                self.previous = None;
            }
            // After a board, this just marks the end.
            Header::Number(0) if self.boards > 0 => {}
            Header::Number(number) => self.side_or_count = Some(LoneNumber { number, line }),
        }
        Ok(())
    }

    /// The board, if the number before it is its side.
    fn check_side(&self, header: LoneNumber, board: Board) -> Result<Board, ReadError> {
        if header.is_side_of(&board) {
            Ok(board)
        } else {
            Err(header.error(self.boards + 1))
        }
    }

    /// The same, but a number before the first board may instead be the count.
    fn check_side_or_count(
        &mut self,
        header: LoneNumber,
        board: Board,
    ) -> Result<Board, ReadError> {
        if !header.is_side_of(&board) && self.boards == 0 && self.count.is_none() {
            self.count = Some(header);
            return Ok(board);
        }
        self.check_side(header, board)
    }
}
