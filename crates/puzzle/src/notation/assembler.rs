//! Turns rows into boards, and applies the headers and titles that stand between them.

use std::collections::VecDeque;

use super::beside::Beside;
use super::header::Header;
use super::plain;
use super::precedence::{Found, Hints, Reading};
use super::prose::{Prose, ProseLine};
use super::readings::{Wait, Window};
use super::record::{Fault, ReadError, ReadOptions, Remark};
use super::row::{Row, Spelling};
use super::title::{Listing, Role, Title};
use crate::Board;

/// A board or the error in its place, before it has a goal.
pub struct Entry {
    pub board: Result<Board, ReadError>,
    pub line: usize,
    pub role: Role,
}

/// How much more input there is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    Flowing,
    /// More may come, but whoever writes it may be waiting for an answer.
    Paused,
    Ended,
}

#[derive(Default)]
pub struct Assembler {
    hints: Hints,
    /// What the titles since the last board have said.
    title: Title,
    /// What the numbers of the last board were. This passes to the boards after it.
    listing: Listing,
    /// How many of the boards were goals.
    goals: usize,
    pub prose: Prose,
    /// Each kind is there at most once.
    pub remarks: Vec<Remark>,
}

impl Assembler {
    pub fn new(options: ReadOptions) -> Self {
        let mut assembler = Self::default();
        assembler.hints.options = options;
        assembler
    }

    /// Takes rows for as long as it is clear what they are, and emits their boards.
    pub fn assemble(
        &mut self,
        rows: &mut VecDeque<Row>,
        supply: Supply,
        emit: &mut impl FnMut(Entry),
    ) {
        while !rows.is_empty() {
            let Ok(used) = self.take(rows, supply, emit) else {
                return;
            };
            rows.drain(..used);
        }
    }

    /// Takes a line that is a plainly printed board, unless something before it has a say in it.
    pub fn take_line(&mut self, text: &str, line: usize, emit: &mut impl FnMut(Entry)) -> bool {
        let has_header =
            self.hints.announced.is_some() || self.hints.lone_numbers.waiting().is_some();
        if has_header || self.title != Title::default() || self.listing != Listing::Tiles {
            return false;
        }
        let Some(board) = plain::printed(text, self.hints.options.size) else {
            return false;
        };
        self.hints.previous = Some(board.shape());
        self.hints.previous_had_prefix = false;
        self.emit_prose(true, emit);
        emit(self.entry(Ok(board), line));
        true
    }

    /// At the end, the error of a count that was wrong or a header that had no board.
    pub fn final_error(&self) -> Option<ReadError> {
        let boards = self.hints.boards;
        let goals = if self.hints.options.pairs {
            boards / 2
        } else {
            self.goals
        };
        self.hints.lone_numbers.final_error(boards, boards - goals)
    }

    /// Takes what the rows start with, and returns how many of them that used.
    fn take(
        &mut self,
        rows: &mut VecDeque<Row>,
        supply: Supply,
        emit: &mut impl FnMut(Entry),
    ) -> Result<usize, Wait> {
        let window = Window {
            rows,
            start: 0,
            is_last: supply == Supply::Ended,
        };
        let reading = match self.hints.read(window) {
            Err(Wait) if supply == Supply::Paused => {
                self.hints.read_unmistakable(window).ok_or(Wait)?
            }
            reading => reading?,
        };
        let Row { line, title, .. } = *window.first();
        match reading {
            Reading::Board(found) => self.take_board(found, window, emit),
            Reading::Beside(beside) => Ok(self.take_beside(beside, window, emit)),
            Reading::Prose(count) => {
                self.take_prose(&mut rows[0]);
                Ok(count)
            }
            Reading::Header(header) => {
                self.title.add(title);
                if let Err(error) = self.take_header(header, line) {
                    emit(self.entry(Err(error), line));
                }
                Ok(1)
            }
            Reading::Error { error, rows: used } => {
                self.begin_board(window, used, emit);
                emit(self.entry(Err(error), line));
                Ok(used)
            }
        }
    }

    #[inline]
    fn take_board(
        &mut self,
        found: Found,
        window: Window<'_>,
        emit: &mut impl FnMut(Entry),
    ) -> Result<usize, Wait> {
        let line = window.first().line;
        // What a lone number meant may depend on whether another board follows.
        let is_last =
            self.hints.lone_numbers.waiting().is_some() && window.get(found.rows)?.is_none();
        self.begin_board(window, found.rows, emit);
        self.hints.previous_had_prefix = found.has_prefix;
        let mut board = self.hints.accept(found.board, is_last);
        if self.listing != Listing::Tiles {
            let rows: Vec<&Row> = window.rows.range(..found.rows).collect();
            board = board.and_then(|board| self.listed_board(board, &rows));
        }
        emit(self.entry(board, line));
        Ok(found.rows)
    }

    /// Two boards are a start and its goal, in the order of their title. More are a batch.
    fn take_beside(
        &mut self,
        beside: Beside,
        window: Window<'_>,
        emit: &mut impl FnMut(Entry),
    ) -> usize {
        let Beside { mut boards, rows } = beside;
        let line = window.first().line;
        self.begin_board(window, rows, emit);
        let is_pair = boards.len() == 2;
        if is_pair && self.title.role == Role::Goal {
            boards.reverse();
        } else if is_pair && self.title.role < Role::MentionsGoal && !self.hints.options.pairs {
            self.remark(Remark::Beside);
        }
        for (place, board) in boards.into_iter().enumerate() {
            self.title.role = match place {
                1 if is_pair => Role::Goal,
                _ => Role::Start,
            };
            let board = match self.listing {
                Listing::Tiles => board.and_then(|board| self.hints.accept(board, false)),
                _ => Err(Fault::Positions.at(line)),
            };
            emit(self.entry(board, line));
        }
        rows
    }

    /// Deals with the words and the title before a board, which has the first of these rows.
    #[inline]
    fn begin_board(&mut self, window: Window<'_>, rows: usize, emit: &mut impl FnMut(Entry)) {
        let first = window.first();
        let last = window.skip(rows - 1).first();
        self.listing = self
            .listing
            .max(self.title.listing)
            .max(first.title.listing);
        self.emit_prose(first.line == last.line, emit);
        self.title.add(first.title);
    }

    /// Takes the line of words that starts with this row.
    fn take_prose(&mut self, first: &mut Row) {
        let line = first.line;
        // A title above the line is meant for the next board, but a label in it is not.
        if !first.title.is_inline || first.title.listing == Listing::Positions {
            self.title.add(first.title);
        }
        let text = first.prose.take().unwrap_or_default();
        let word = first.oddity.take().unwrap_or_else(|| text.clone());
        self.prose.push(ProseLine { line, text, word });
    }

    fn take_header(&mut self, header: Header, line: usize) -> Result<(), ReadError> {
        self.hints
            .lone_numbers
            .take(header, line, self.hints.boards)?;
        if let Header::Shape(shape) = header {
            self.hints.announced = Some(shape);
            self.hints.previous = None;
        }
        Ok(())
    }

    /// The board that some numbers stand for, under a title that speaks of positions.
    fn listed_board(&mut self, numbers: Board, rows: &[&Row]) -> Result<Board, ReadError> {
        let shape = numbers.shape();
        let inverse = Board::from_tiles(shape, &numbers.cells_by_tile());
        let inverse = inverse.expect("a permutation has an inverse");

        // A list that counts the cells from 1 may as well start with tile 1 as with the blank.
        let highest = shape.cells() as u32;
        let has_highest = |row: &&Row| {
            let values = Spelling::ALL.map(|spelling| row.values(spelling));
            values.iter().any(|values| values.contains(&highest))
        };
        let counts_from_one = rows.iter().any(has_highest);
        let is_drawn = rows.len() == shape.rows() && self.title.listing != Listing::Positions;
        if self.listing == Listing::Positions && !counts_from_one && !is_drawn {
            self.remark(Remark::Positions);
            Ok(inverse)
        } else if inverse == numbers && !counts_from_one {
            Ok(numbers)
        } else {
            Err(Fault::Positions.at(rows[0].line))
        }
    }

    /// Emits the lines of words before a board, if they count as faulty boards.
    #[inline]
    fn emit_prose(&mut self, is_one_line: bool, emit: &mut impl FnMut(Entry)) {
        let Some(errors) = self.prose.errors_before_board(is_one_line) else {
            return;
        };
        for error in errors {
            let line = error.line;
            emit(self.entry(Err(error), line));
        }
    }

    /// Counts a board, which uses up its headers and its titles.
    #[inline]
    fn entry(&mut self, board: Result<Board, ReadError>, line: usize) -> Entry {
        let role = std::mem::take(&mut self.title).role;
        self.goals += usize::from(role == Role::Goal);
        self.hints.lone_numbers.forget();
        self.hints.previous = self.hints.previous.or(self.hints.announced);
        self.hints.boards += 1;

        Entry { board, line, role }
    }

    fn remark(&mut self, remark: Remark) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }
}
