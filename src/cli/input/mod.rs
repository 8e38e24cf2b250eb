//! From `INPUT` arguments to puzzles.

mod solutions;
mod source;
mod text;

use std::io::IsTerminal;

pub use self::solutions::{SolutionLine, puzzles_and_solutions};
pub use self::source::Source;
use self::text::Text;
use super::arguments::{Boards, Target};
use super::{Context, Failure};
use crate::notation::{self, Fault, ReadError, ReadOptions, Reader, Record};
use crate::report::{self, Language, say};
use crate::{Board, Goal, Interrupt, Puzzle, Shape};

/// The puzzles of all inputs in order, with a message in the place of each that cannot be read.
pub struct Puzzles {
    sources: std::vec::IntoIter<Source>,
    current: Option<(Source, Text, Reader)>,
    /// An entry that was looked at ahead of its turn.
    ahead: std::collections::VecDeque<Result<Puzzle, String>>,
    reading: Reading,
    interrupt: Interrupt,
    allows_none: bool,
}

/// How text becomes puzzles.
pub struct Reading {
    options: ReadOptions,
    goal: Option<Goal>,
    language: Language,
}

impl Reading {
    pub fn new(boards: &Boards, context: &Context) -> Result<Self, Failure> {
        let goal = goal(&boards.target, context)?;
        let likely_size = goal
            .as_ref()
            .filter(|goal| matches!(goal, Goal::Board(_)))
            .and_then(Goal::shape);
        let options = ReadOptions {
            size: boards.target.size,
            likely_size,
            pairs: boards.pairs,
        };
        Ok(Self {
            options,
            goal,
            language: context.language(),
        })
    }

    /// The puzzle of a text that holds exactly one.
    pub fn one(&self, text: &str) -> Result<Puzzle, String> {
        let puzzle = notation::read_one(text, self.options).and_then(|record| self.puzzle(record));
        puzzle.map_err(|error| Source::Typed(text.to_owned()).fault(&error, self.language))
    }

    fn puzzle(&self, record: Record) -> Result<Puzzle, ReadError> {
        let own_goal = record.goal.map_or(Goal::Last, Goal::Board);
        let puzzle = Puzzle::toward(record.board, self.goal.as_ref().unwrap_or(&own_goal));
        puzzle.map_err(|shapes| ReadError {
            line: record.line,
            fault: Fault::Mismatch(shapes),
        })
    }
}

impl Puzzles {
    pub fn new(boards: &Boards, context: &Context) -> Result<Self, Failure> {
        if boards.inputs.is_empty() && std::io::stdin().is_terminal() {
            return Err(Failure::bad_input(say!(context.language(), "input-none")));
        }
        Ok(Self {
            sources: Source::all(&boards.inputs).into_iter(),
            current: None,
            ahead: Default::default(),
            reading: Reading::new(boards, context)?,
            interrupt: context.interrupt.clone(),
            allows_none: false,
        })
    }

    /// The same puzzles, where an input without any is no error.
    pub fn allowing_none(self, allows_none: bool) -> Self {
        Self {
            allows_none,
            ..self
        }
    }

    /// Whether there is more than one entry. This waits for the second.
    pub fn are_several(&mut self) -> bool {
        while self.ahead.len() < 2
            && let Some(entry) = self.read()
        {
            self.ahead.push_back(entry);
        }
        self.ahead.len() > 1
    }

    /// The next puzzle, if `are_several` has looked ahead and could read it.
    pub fn first(&self) -> Option<&Puzzle> {
        self.ahead.front()?.as_ref().ok()
    }

    fn read(&mut self) -> Option<Result<Puzzle, String>> {
        while !self.interrupt.is_raised() {
            let Some((source, text, reader)) = &mut self.current else {
                let source = self.sources.next()?;
                match Text::open(&source) {
                    Ok(text) => {
                        self.current = Some((source, text, Reader::new(self.reading.options)))
                    }
                    Err(error) => return Some(Err(source.failure(&error, self.reading.language))),
                }
                continue;
            };
            if let Some(record) = reader.find(|record| {
                !self.allows_none
                    || !record
                        .as_ref()
                        .is_err_and(|error| error.fault == Fault::Empty)
            }) {
                let puzzle = record.and_then(|record| self.reading.puzzle(record));
                return Some(puzzle.map_err(|error| source.fault(&error, self.reading.language)));
            }
            if reader.is_done() {
                self.current = None;
            } else if let Err(error) = text.feed(reader) {
                return self
                    .current
                    .take()
                    .map(|(source, ..)| Err(source.failure(&error, self.reading.language)));
            }
        }
        None
    }
}

impl Iterator for Puzzles {
    type Item = Result<Puzzle, String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.pop_front().or_else(|| self.read())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (
            self.ahead.len()
                + self
                    .current
                    .as_ref()
                    .map_or(0, |(_, _, reader)| reader.size_hint().0),
            None,
        )
    }
}

/// The goal that `--goal` gives, as a name, a board or a file.
pub fn goal(target: &Target, context: &Context) -> Result<Option<Goal>, Failure> {
    let Some(argument) = target.goal.as_deref() else {
        return Ok(None);
    };
    if let Some(goal) = argument.to_str().and_then(Goal::named) {
        return Ok(Some(goal));
    }
    let language = context.language();
    let in_goal = |message| Failure::bad_input(say!(language, "input-goal", message = message));
    let source = Source::all(&[argument.to_owned()]).remove(0);
    let text = source
        .whole_text(context)
        .map_err(|message| in_goal(format!("{message}{}", say!(language, "input-goal-names"))))?;
    notation::read_goal(&text, target.size)
        .map(Some)
        .map_err(|error| in_goal(source.fault(&error, language)))
}

/// The goal for a command that reads no boards, in the given size, or its own, or else `usual`.
pub fn goal_board(target: &Target, usual: Shape, context: &Context) -> Result<Board, Failure> {
    let goal = goal(target, context)?.unwrap_or_default();
    Ok(goal.board(target.size.or(goal.shape()).unwrap_or(usual)))
}

impl Source {
    /// All its text.
    pub fn whole_text(&self, context: &Context) -> Result<String, String> {
        let text = Text::open(self).and_then(|text| text.read_to_end(&context.interrupt));
        text.map_err(|error| self.failure(&error, context.language()))
    }

    fn name(&self, language: Language) -> Option<String> {
        match self {
            Self::Stdin => Some(say!(language, "input-stdin")),
            Self::File(path) => Some(path.display().to_string()),
            Self::Typed(_) => None,
        }
    }

    /// A reading error with its place.
    pub fn fault(&self, error: &ReadError, language: Language) -> String {
        let message = report::read_error(&error.fault, language);
        match (self.name(language), self) {
            // On a later line it is a row of a table that has no board.
            (Some(name), _) if error.fault == Fault::Empty && error.line == 1 => {
                say!(language, "labelled", label = name, value = message)
            }
            (Some(name), _) => say!(
                language,
                "input-file-line",
                name = name,
                line = error.line,
                message = message
            ),
            (None, Self::Typed(text)) if text.contains('\n') => {
                say!(language, "input-line", line = error.line, message = message)
            }
            (None, _) => message,
        }
    }

    fn failure(&self, error: &std::io::Error, language: Language) -> String {
        say!(
            language,
            "input-unreadable",
            name = self.name(language).unwrap_or_default(),
            reason = report::io_error(error, language)
        )
    }
}
