//! What every command works with, and how it can end.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use super::console::Console;
use crate::error::{Error, ErrorClass};
use crate::host::figure::FigureWriter;
use crate::host::input::{Puzzles, Source};
use crate::host::signals;
use crate::report::{Language, Style, say};
use crate::request::{BoardOptions, Common};
use crate::{Interrupt, ScrambleError, Solution, Stop, Tilestar};

/// How a run ends. Of several, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Exit {
    Answered = 0,
    No = 1,
    BadInput = 2,
    Limit = 3,
    Interrupted = signals::INTERRUPTED_STATUS,
}

impl Exit {
    pub fn of_verdict(is_yes: bool) -> Self {
        if is_yes { Self::Answered } else { Self::No }
    }

    pub fn of_solution(solution: &Solution) -> Self {
        match solution.stop {
            Some(Stop::Interrupted) => Self::Interrupted,
            Some(_) => Self::Limit,
            None => Self::of_verdict(solution.path.is_some()),
        }
    }
}

impl From<ErrorClass> for Exit {
    fn from(class: ErrorClass) -> Self {
        match class {
            ErrorClass::BadInput => Self::BadInput,
            ErrorClass::Limit => Self::Limit,
            ErrorClass::Interrupted => Self::Interrupted,
        }
    }
}

/// Why a command ended early.
pub enum Failure {
    Request(Error),
    /// A mistake that only the command can meet, in words.
    Usage(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Request(error)
    }
}

impl From<ScrambleError> for Failure {
    fn from(error: ScrambleError) -> Self {
        Self::Request(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub struct Context {
    pub tilestar: Tilestar,
    pub console: Console,
    pub interrupt: Interrupt,
    pub common: Common,
}

impl Context {
    pub fn new(common: Common, language: Language) -> Self {
        let console = Console::new(language);
        let listener = console.clone();
        let tilestar = console
            .progress
            .solver(&common, move |note| listener.note(note));
        let interrupt = Interrupt::default();
        signals::raise_on_signals(interrupt.clone());
        Self {
            tilestar: tilestar.interruptible(interrupt.clone()),
            console,
            interrupt,
            common,
        }
    }

    pub fn language(&self) -> Language {
        self.console.language
    }

    /// The solver, with its progress shown if standard error is a terminal.
    pub fn watched(&self) -> Tilestar {
        self.console.progress.watch(&self.tilestar)
    }

    /// The puzzles of the `INPUT` arguments, or of standard input if there are none.
    pub fn puzzles(&self, inputs: &[OsString], options: &BoardOptions) -> Result<Puzzles, Failure> {
        if inputs.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Usage(say!(self.language(), "input-none")));
        }
        Ok(Puzzles::new(
            Source::all(inputs),
            options.reader()?,
            &self.interrupt,
        ))
    }

    /// Draws a figure into a file.
    pub fn draw(
        &self,
        style: Style,
        draw: impl FnOnce(FigureWriter<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        draw(FigureWriter {
            style,
            interrupt: &self.interrupt,
            notify: &|note| self.console.note(note),
        })
    }
}
