//! The `tilestar` command: it converts arguments, calls the API and presents the results.

mod arguments;
mod audit;
mod batch;
pub mod call;
mod check;
mod compare;
mod console;
mod figure;
mod help;
mod input;
mod lab;
mod manual;
mod scramble;
mod search;
mod shorten;
mod solve;
mod tables;

use std::ffi::OsString;
use std::io;
use std::sync::Arc;

use self::arguments::{Arguments, Command, Shared};
use self::console::Console;
use crate::host::signals;
use crate::report::{self, say};
use crate::{Interrupt, ScrambleError, Settings, Stop, Tilestar, machine_settings};

/// How a run ends. Of several, the highest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Answered = 0,
    No = 1,
    BadInput = 2,
    Limit = 3,
    Interrupted = signals::INTERRUPTED_STATUS as isize,
}

impl From<Stop> for Exit {
    fn from(stop: Stop) -> Self {
        if stop == Stop::Interrupted {
            Self::Interrupted
        } else {
            Self::Limit
        }
    }
}

/// Why a command ended early.
enum Failure {
    /// The message for the user, and the status.
    Said(String, Exit),
    /// Standard output could not be written.
    Output(io::Error),
    /// Boards could not be made.
    Scramble(ScrambleError),
}

impl Failure {
    fn bad_input(message: String) -> Self {
        Self::Said(message, Exit::BadInput)
    }

    fn unwritable(path: &std::path::Path, error: &io::Error, language: report::Language) -> Self {
        let path = path.display().to_string();
        let reason = report::io_error(error, language);
        Self::bad_input(say!(
            language,
            "figure-failed",
            path = path,
            reason = reason
        ))
    }

    /// The message for the user, and the status.
    fn explained(self, language: report::Language) -> (String, Exit) {
        match self {
            Self::Said(message, exit) => (message, exit),
            Self::Output(error) => (
                say!(
                    language,
                    "output-failed",
                    reason = report::io_error(&error, language)
                ),
                Exit::BadInput,
            ),
            Self::Scramble(error) => {
                let exit = match error {
                    ScrambleError::Stopped(stop) => stop.into(),
                    ScrambleError::NotFound { .. } => Exit::Limit,
                    _ => Exit::BadInput,
                };
                (report::scramble_error(&error, language), exit)
            }
        }
    }
}

impl From<ScrambleError> for Failure {
    fn from(error: ScrambleError) -> Self {
        Self::Scramble(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// What every command works with.
#[derive(Clone)]
struct Context {
    tilestar: Tilestar,
    console: Arc<Console>,
    interrupt: Interrupt,
    shared: Shared,
}

/// Runs the command with these arguments, the program's name first, and returns its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let language = help::language(&arguments);
    let Arguments { command, shared } = match help::parse(&arguments, language) {
        Ok(arguments) => arguments,
        Err(exit) => return exit as u8,
    };
    let context = Context::new(shared, language);
    let result = match command {
        Command::Solve(arguments) => solve::run(&arguments, &context),
        Command::Search(arguments) => search::run(&arguments, &context),
        Command::Audit(arguments) => audit::run(&arguments, &context),
        Command::Compare(arguments) => compare::run(&arguments, &context),
        Command::Check(arguments) => check::run(&arguments, &context),
        Command::Shorten(arguments) => shorten::run(&arguments, &context),
        Command::Scramble(arguments) => scramble::run(&arguments, &context),
        Command::Completions(arguments) => manual::completions(arguments.shell, &context),
        Command::Man(arguments) => manual::man(&arguments, &context),
        Command::Lab(arguments) => lab::run(&arguments, &context),
        Command::Tables(arguments) => tables::run(&arguments, &context),
    };
    let is_output = matches!(result, Err(Failure::Output(_)));
    let (message, exit) = match result {
        Ok(exit) => {
            return if context.interrupt.is_raised() {
                Exit::Interrupted
            } else {
                exit
            } as u8;
        }
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Exit::Answered as u8;
        }
        Err(failure) => failure.explained(language),
    };
    context.console.error(&message);
    (if context.interrupt.is_raised() && exit == Exit::BadInput && !is_output {
        Exit::Interrupted
    } else {
        exit
    }) as u8
}

/// A solver, and the console that hears its notices.
fn solver(
    machine: Settings,
    memory_limit: Option<u64>,
    language: report::Language,
) -> (Tilestar, Arc<Console>) {
    let console = Arc::new(Console::new(language, machine.cache.clone()));
    let listener = Arc::clone(&console);
    let settings = Settings {
        memory_limit: memory_limit.unwrap_or(machine.memory_limit),
        listener: Some(Arc::new(move |event| listener.hear(&event))),
        ..machine
    };
    (Tilestar::new(settings), console)
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a record is plain data")
}

impl Context {
    fn new(shared: Shared, language: report::Language) -> Self {
        let machine = machine_settings();
        let threads = shared.threads.map_or(machine.threads, usize::from);
        let (tilestar, console) = solver(
            Settings { threads, ..machine },
            shared.memory_limit,
            language,
        );
        let interrupt = Interrupt::default();
        signals::raise_on_signals(interrupt.clone());
        Self {
            tilestar: tilestar.interruptible(interrupt.clone()),
            console,
            interrupt,
            shared,
        }
    }

    /// Prints a value as one line of JSON.
    fn print_json(&self, value: &impl serde::Serialize) -> io::Result<()> {
        self.console.print(&(json(value) + "\n"))
    }

    /// The solver, with its progress shown if standard error is a terminal.
    fn watched(&self) -> Tilestar {
        let console = Arc::clone(&self.console);
        match std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            true => self
                .tilestar
                .watched(move |progress| console.watch(progress)),
            false => self.tilestar.clone(),
        }
    }

    fn language(&self) -> report::Language {
        self.console.language
    }
}
