//! The solutions that `check` and `shorten` are given: where they are, and their text.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::io::IsTerminal;
use std::path::Path;

use super::super::arguments::Boards;
use super::super::{Context, Failure};
use super::text::Text;
use super::{Puzzles, Source};
use crate::notation::{self, Fault, ReadOptions, SolutionReader, WrittenSolution};
use crate::report::{self, Language, say};
use crate::{Board, Interrupt, Shape};

/// The most arguments that are each tried as the last one of a board. Trying all would take time
/// quadratic in their number.
const MAX_TRIED_ENDS: usize = 1024;

/// The puzzles, and their solutions if any are given.
pub fn puzzles_and_solutions(
    boards: &Boards,
    solution: Option<&OsStr>,
    context: &Context,
) -> Result<(Puzzles, Option<Solutions>), Failure> {
    let (inputs, solution) = match solution {
        Some(solution) => (&boards.inputs[..], &[solution.to_owned()][..]),
        None => boards.inputs.split_at(board_arguments(boards)),
    };
    let source = solution_source(solution);
    if source == Some(Source::Stdin) && Source::all(inputs).contains(&Source::Stdin) {
        let message = say!(context.language(), "solution-stdin-twice");
        return Err(Failure::bad_input(message));
    }
    let solutions = source.map(|source| Solutions::open(source, context));
    let solutions = solutions.transpose().map_err(Failure::bad_input)?;
    let boards = Boards {
        inputs: inputs.to_vec(),
        ..boards.clone()
    };
    Ok((Puzzles::new(&boards, context)?, solutions))
}

/// How many of the arguments are the input. The rest are the solution.
fn board_arguments(boards: &Boards) -> usize {
    let words = &boards.inputs[..];
    match Source::all(words).first() {
        Some(Source::Stdin) | None => words.len().min(1),
        // The boards are piped.
        _ if is_directions(&words[0]) && !std::io::stdin().is_terminal() => 0,
        Some(Source::File(_)) => 1,
        Some(Source::Typed(_)) => {
            let options = ReadOptions {
                size: boards.target.size,
                likely_size: None,
                pairs: boards.pairs,
            };
            typed_board_arguments(words, options)
        }
    }
}

/// The fewest words that hold the largest board. The first words of an unquoted board can be a
/// smaller one, such as `1 2 3 4`; and more words that add no cell can only be a solution.
fn typed_board_arguments(words: &[OsString], options: ReadOptions) -> usize {
    let is_solution = |word: &OsString| is_directions(word) && word.len() > 1 || is_object(word);
    let later_solution = words.iter().skip(1).position(is_solution);
    let most = later_solution.map_or(words.len(), |place| place + 1);
    let mut seen = HashSet::new();
    let distinct = words.iter().take_while(|&word| seen.insert(word)).count();

    let mut best: Option<(usize, BoardExtent)> = None;
    for count in (1..=most.min(MAX_TRIED_ENDS)).chain([distinct.min(most), most]) {
        let Some(mut extent) = BoardExtent::of(&words[..count], options) else {
            continue;
        };
        // A goal belongs to an unquoted board, but nothing does to one that is whole by itself.
        extent.has_goal |= count == 1;
        if best.is_none_or(|(_, best)| extent > best) {
            best = Some((count, extent));
        }
    }
    best.map_or(most, |(count, _)| count)
}

/// How much of a puzzle some words hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BoardExtent {
    cells: usize,
    has_goal: bool,
}

impl BoardExtent {
    fn of(words: &[OsString], options: ReadOptions) -> Option<Self> {
        let [Source::Typed(text)] = &Source::all(words)[..] else {
            return None;
        };
        let (cells, has_goal) = match &notation::read_all(text, options)[..] {
            [Ok(record)] => (record.board.tiles().len(), record.goal.is_some()),
            // The board lacks only its shape, which its goal may give.
            [Err(error)] if let Fault::Ambiguous(cells) = error.fault => (cells, false),
            [Err(start), Err(goal)]
                if options.pairs
                    && start.fault == goal.fault
                    && let Fault::Ambiguous(cells) = start.fault =>
            {
                (cells, true)
            }
            _ => return None,
        };
        Some(Self { cells, has_goal })
    }
}

fn is_directions(word: &OsStr) -> bool {
    let solution = word
        .to_str()
        .map(|text| notation::read_solution(text, Shape::EIGHT));
    matches!(solution, Some(Ok(WrittenSolution::Directions(moves))) if !moves.is_empty())
        && !Path::new(word).exists()
}

/// Whether it is a JSON object, such as `solve` prints.
fn is_object(word: &OsStr) -> bool {
    let value = word.to_str().map(serde_json::from_str::<serde_json::Value>);
    matches!(value, Some(Ok(serde_json::Value::Object(_))))
}

/// The words themselves, or the file that one word names.
fn solution_source(words: &[OsString]) -> Option<Source> {
    let has_extension = |path: &Path| {
        let extension = path.extension().and_then(OsStr::to_str);
        extension.is_some_and(|extension| extension.starts_with(char::is_alphabetic))
    };
    match &Source::all(words)[..] {
        _ if words.is_empty() => None,
        [Source::Stdin] => Some(Source::Stdin),
        [Source::File(path)] if path.exists() || has_extension(path) => {
            Some(Source::File(path.clone()))
        }
        _ => {
            let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
            Some(Source::Typed(words.join(" ")))
        }
    }
}

/// The text of one solution, or of a solution on each line. It is read only as it is needed.
pub struct Solutions {
    source: Source,
    text: Text,
    /// The latest piece of the text, and how much of it has been used.
    piece: String,
    used: usize,
    interrupt: Interrupt,
    language: Language,
}

/// A line of solutions. A short one is left as text, for any thread to read.
pub enum SolutionLine {
    Text(String),
    Read(Result<WrittenSolution, String>),
}

impl Solutions {
    fn open(source: Source, context: &Context) -> Result<Self, String> {
        let language = context.language();
        let text = Text::open(&source).map_err(|error| source.failure(&error, language))?;
        Ok(Self {
            source,
            text,
            piece: String::new(),
            used: 0,
            interrupt: context.interrupt.clone(),
            language,
        })
    }

    /// All of the text, as one solution of this board.
    pub fn whole(&mut self, start: &Board) -> SolutionLine {
        self.next_solution(start, |_| None)
            .unwrap_or(SolutionLine::Text(String::new()))
    }

    /// The next line, as a solution of this board.
    pub fn line(&mut self, start: &Board) -> Option<SolutionLine> {
        self.next_solution(start, |text| text.find('\n'))
    }

    /// Passes over a line.
    pub fn skip_line(&mut self) {
        self.line(&crate::Goal::Last.board(Shape::EIGHT));
    }

    /// Whether anything but white space is left.
    pub fn has_more(&mut self) -> bool {
        while let Ok(Some(text)) = self.rest() {
            if !text.trim().is_empty() {
                return true;
            }
            self.used = self.piece.len();
        }
        false
    }

    fn next_solution(
        &mut self,
        start: &Board,
        find_end: impl Fn(&str) -> Option<usize>,
    ) -> Option<SolutionLine> {
        /// Above this length, a solution is read as its text comes.
        const SHORT_BYTES: usize = 1 << 20;
        let mut short = String::new();
        let mut reader: Option<SolutionReader<'_>> = None;
        while !reader.as_ref().is_some_and(SolutionReader::has_failed) || find_end("\n").is_some() {
            let text = match self.rest() {
                Ok(Some(text)) => text,
                Ok(None) if short.is_empty() && reader.is_none() => return None,
                Ok(None) => break,
                Err(message) => return Some(SolutionLine::Read(Err(message))),
            };
            let end = find_end(text);
            short += &text[..end.unwrap_or(text.len())];
            self.used += end.map_or(text.len(), |end| end + 1);
            if reader.is_some() || short.len() > SHORT_BYTES {
                let reader = reader.get_or_insert_with(|| SolutionReader::new(start));
                reader.feed(&std::mem::take(&mut short));
            }
            if end.is_some() {
                break;
            }
        }
        Some(match reader {
            Some(reader) => {
                let explain = |error| report::solution_error(&error, self.language);
                SolutionLine::Read(reader.finish().map_err(explain))
            }
            None => SolutionLine::Text(short),
        })
    }

    /// The unused part of the latest piece, or else the next piece.
    fn rest(&mut self) -> Result<Option<&str>, String> {
        while self.used == self.piece.len() {
            let piece = self.text.next_piece(&self.interrupt);
            let piece = piece.map_err(|error| self.source.failure(&error, self.language))?;
            let Some(piece) = piece else { return Ok(None) };
            self.piece = piece;
            self.used = 0;
        }
        Ok(Some(&self.piece[self.used..]))
    }
}

impl SolutionLine {
    /// Whether it is what `solve --format moves` prints for a board that has no solution.
    pub fn says_unsolvable(&self) -> bool {
        matches!(self, Self::Text(text) if text.trim() == "unsolvable")
    }

    /// The solution as it is written, or else why it cannot be read.
    pub fn read(self, shape: Shape, language: Language) -> Result<WrittenSolution, String> {
        match self {
            Self::Text(text) => notation::read_solution(&text, shape)
                .map_err(|error| report::solution_error(&error, language)),
            Self::Read(solution) => solution,
        }
    }
}
