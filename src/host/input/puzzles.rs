//! The puzzles of some sources, as they are read.

use std::collections::VecDeque;

use super::Source;
use super::pieces::Pieces;
use crate::error::Error;
use crate::notation::{Fault, ReadError, Reader};
use crate::request::PuzzleReader;
use crate::{Interrupt, Puzzle};

/// The puzzles of all sources in order, with an error in the place of each that cannot be read.
pub struct Puzzles {
    sources: std::vec::IntoIter<Source>,
    current: Option<OpenSource>,
    /// Entries that were looked at ahead of their turn.
    ahead: VecDeque<Result<Puzzle, Error>>,
    puzzle_reader: PuzzleReader,
    interrupt: Interrupt,
    /// Whether a source without any board is passed over, and is no error.
    may_be_empty: bool,
}

struct OpenSource {
    pieces: Pieces,
    reader: Reader,
    /// Whether it is one typed line, in which an error needs no place.
    is_one_line: bool,
}

impl OpenSource {
    fn place(&self, error: ReadError) -> Error {
        if self.is_one_line {
            error.fault.into()
        } else {
            Error::in_text(self.pieces.origin.clone(), error)
        }
    }
}

impl Puzzles {
    pub fn new(sources: Vec<Source>, puzzle_reader: PuzzleReader, interrupt: &Interrupt) -> Self {
        Self {
            sources: sources.into_iter(),
            current: None,
            ahead: VecDeque::new(),
            puzzle_reader,
            interrupt: interrupt.clone(),
            may_be_empty: false,
        }
    }

    /// The same puzzles, where a source without any is no error.
    pub fn or_none(self) -> Self {
        Self {
            may_be_empty: true,
            ..self
        }
    }

    /// Whether there is no entry. This waits for the first.
    pub fn are_none(&mut self) -> bool {
        !self.has_at_least(1)
    }

    /// Whether there is more than one entry. This waits for the second.
    pub fn are_several(&mut self) -> bool {
        self.has_at_least(2)
    }

    /// The next entry, if it is a puzzle. This waits for it.
    pub fn peek(&mut self) -> Option<&Puzzle> {
        self.has_at_least(1);
        self.ahead.front()?.as_ref().ok()
    }

    /// The puzzle of sources that hold exactly one.
    pub fn only(mut self) -> Result<Puzzle, Error> {
        let puzzle = self.next().ok_or(Fault::Empty)??;
        match self.next().transpose()? {
            Some(_) => Err(Fault::Several.into()),
            None => Ok(puzzle),
        }
    }

    fn has_at_least(&mut self, count: usize) -> bool {
        while self.ahead.len() < count
            && let Some(entry) = self.read()
        {
            self.ahead.push_back(entry);
        }
        self.ahead.len() >= count
    }

    fn read(&mut self) -> Option<Result<Puzzle, Error>> {
        while !self.interrupt.is_raised() {
            let Some(source) = &mut self.current else {
                let source = self.sources.next()?;
                if let Err(error) = self.open(source) {
                    return Some(Err(error));
                }
                continue;
            };
            match source.reader.next() {
                Some(Err(error)) if self.may_be_empty && error.fault == Fault::Empty => {}
                Some(record) => {
                    let puzzle = record.and_then(|record| self.puzzle_reader.puzzle(record));
                    return Some(puzzle.map_err(|error| source.place(error)));
                }
                None if source.reader.is_done() => self.current = None,
                None => {
                    if let Err(error) = source.pieces.feed(&mut source.reader) {
                        self.current = None;
                        return Some(Err(error));
                    }
                }
            }
        }
        None
    }

    fn open(&mut self, source: Source) -> Result<(), Error> {
        self.current = Some(OpenSource {
            is_one_line: matches!(&source, Source::Typed(text) if !text.contains('\n')),
            pieces: Pieces::open(source)?,
            reader: Reader::new(self.puzzle_reader.options),
        });
        Ok(())
    }
}

impl Iterator for Puzzles {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.pop_front().or_else(|| self.read())
    }

    /// The lower bound is the entries that can be given without waiting, which a batch relies on.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let in_reader = self
            .current
            .as_ref()
            .map_or(0, |source| source.reader.size_hint().0);
        (self.ahead.len() + in_reader, None)
    }
}
