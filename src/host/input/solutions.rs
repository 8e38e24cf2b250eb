//! The text of the solutions that `check` and `shorten` are given.

use super::Source;
use super::pieces::Pieces;
use crate::error::Error;
use crate::notation::{self, Answer, SolutionReader};
use crate::{Interrupt, Puzzle};

/// Above this length, a solution is read as its text comes.
const SHORT_BYTES: usize = 1 << 20;

/// The text of one solution, or of a solution on each line. It is read only as it is needed.
pub struct Solutions {
    pieces: Pieces,
    /// The latest piece of the text, and how much of it has been used.
    piece: String,
    used: usize,
    interrupt: Interrupt,
}

/// One solution's text.
pub enum SolutionText {
    /// It is left for any thread to read.
    Short(String),
    /// It was too long to keep, and has been read.
    Long(Answer),
}

/// Where a solution ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    OfLine,
    OfText,
}

impl Solutions {
    pub fn open(source: Source, interrupt: &Interrupt) -> Result<Self, Error> {
        Ok(Self {
            pieces: Pieces::open(source)?,
            piece: String::new(),
            used: 0,
            interrupt: interrupt.clone(),
        })
    }

    /// All of the text, as one solution of this puzzle.
    pub fn whole(&mut self, puzzle: &Puzzle) -> Result<SolutionText, Error> {
        self.solution(puzzle, End::OfText)
    }

    /// The next line, if there is one, as a solution of this puzzle.
    pub fn line(&mut self, puzzle: &Puzzle) -> Result<Option<SolutionText>, Error> {
        if !self.has_text()? {
            return Ok(None);
        }
        self.solution(puzzle, End::OfLine).map(Some)
    }

    pub fn skip_line(&mut self) -> Result<(), Error> {
        self.read_to(End::OfLine, |_| true)
    }

    /// Whether anything but white space is left.
    pub fn has_more(&mut self) -> Result<bool, Error> {
        let mut has_more = false;
        self.read_to(End::OfText, |text| {
            has_more = !text.trim().is_empty();
            !has_more
        })?;
        Ok(has_more)
    }

    fn solution(&mut self, puzzle: &Puzzle, end: End) -> Result<SolutionText, Error> {
        let mut short = String::new();
        let mut long: Option<SolutionReader<'_>> = None;
        self.read_to(end, |text| {
            short += text;
            if long.is_none() && short.len() <= SHORT_BYTES {
                return true;
            }
            let reader = long.get_or_insert_with(|| SolutionReader::new(puzzle));
            reader.feed(&std::mem::take(&mut short));
            // After a bad line, the next one must still be found.
            end == End::OfLine || !reader.has_failed()
        })?;
        Ok(match long {
            Some(reader) => SolutionText::Long(reader.finish()?),
            None => SolutionText::Short(short),
        })
    }

    /// Hands the text up to an end to `take`, piece by piece, for as long as that asks for more.
    fn read_to(&mut self, end: End, mut take: impl FnMut(&str) -> bool) -> Result<(), Error> {
        while self.has_text()? {
            let rest = &self.piece[self.used..];
            if end == End::OfLine
                && let Some((line, _)) = rest.split_once('\n')
            {
                self.used += line.len() + 1;
                take(line);
                break;
            }
            self.used = self.piece.len();
            if !take(rest) {
                break;
            }
        }
        Ok(())
    }

    /// Waits until there is unused text, unless the source has ended.
    fn has_text(&mut self) -> Result<bool, Error> {
        while self.used == self.piece.len() {
            let Some(piece) = self.pieces.next(&self.interrupt)? else {
                return Ok(false);
            };
            self.piece = piece;
            self.used = 0;
        }
        Ok(true)
    }
}

impl From<Box<str>> for SolutionText {
    fn from(text: Box<str>) -> Self {
        Self::Short(text.into())
    }
}

impl SolutionText {
    /// What the text says about its puzzle.
    pub fn read(self, puzzle: &Puzzle) -> Result<Answer, Error> {
        match self {
            Self::Short(text) => Ok(notation::read_answer(&text, puzzle)?),
            Self::Long(answer) => Ok(answer),
        }
    }
}
