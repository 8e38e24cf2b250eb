//! The commands as calls from another language.
//!
//! A call is the command's own words, so its names, defaults and messages cannot differ from the command's. Its input
//! comes as values, and its result goes back as a [`Reply`] instead of being printed.

mod boards;
mod lab;
mod solving;

use std::ffi::OsString;
use std::sync::{Arc, Mutex};

pub use boards::Input;
pub use solving::{show_board, show_solution};

use super::arguments::{Arguments, Command};
use super::console::Console;
use super::{Context, Exit, Failure, help, json};
use crate::report::{Language, Style};
use crate::{External, Interrupt, Letters, Tilestar, Workers, machine_settings};

/// A command with its options.
pub struct Call {
    command: Command,
    context: Context,
}

/// What a caller adds to the words of a call.
#[derive(Clone, Default)]
pub struct Extras {
    /// Stops the work.
    pub interrupt: Interrupt,
    /// The caller's own heuristics. With any, all work is done on the calling thread.
    pub heuristics: Vec<Arc<dyn External>>,
    /// Who runs the units of a proof.
    pub workers: Option<Arc<dyn Workers>>,
}

/// A result, in every form.
#[derive(Debug, Default)]
pub struct Reply {
    /// As `--format json` prints it.
    pub json: String,
    /// As the command prints it for people.
    pub text: String,
    /// For a notebook.
    pub html: String,
    /// The search's graph or the chart, as SVG.
    pub figure: Option<String>,
}

/// Why a call has no result, in the command's words.
#[derive(Debug)]
pub enum Refusal {
    /// The input or an option is wrong.
    BadInput(String),
    /// A limit or an interruption came first.
    Stopped(String),
}

impl Call {
    /// Reads the words that follow `tilestar`.
    pub fn new(words: &[String]) -> Result<Self, Refusal> {
        let arguments: Vec<OsString> = ["tilestar"]
            .into_iter()
            .chain(words.iter().map(String::as_str))
            .map(Into::into)
            .collect();
        let language = help::language(&arguments);
        let Arguments { command, shared } =
            help::parse_quietly(&arguments, language).map_err(Refusal::BadInput)?;
        let (tilestar, console) = shared_solver(shared.memory_limit, language);
        let tilestar = shared.threads.map_or(tilestar.clone(), |threads| {
            tilestar.on_threads(threads.into())
        });
        let console = Arc::new(console.speaking(language));
        Ok(Self {
            command,
            context: Context {
                tilestar,
                console,
                interrupt: Interrupt::default(),
                shared,
            },
        })
    }

    /// Does some work with the caller's extras, and puts any failure into words.
    fn with<T>(
        &self,
        extras: &Extras,
        work: impl FnOnce(&Context) -> Result<T, Failure>,
    ) -> Result<T, Refusal> {
        let mut tilestar = self
            .context
            .tilestar
            .interruptible(extras.interrupt.clone());
        if !extras.heuristics.is_empty() {
            tilestar = tilestar.on_threads(1);
        }
        if let Some(workers) = &extras.workers {
            tilestar = tilestar.helped_by(Arc::clone(workers));
        }
        let context = Context {
            tilestar,
            interrupt: extras.interrupt.clone(),
            ..self.context.clone()
        };
        let result =
            work(&context).map_err(|failure| match failure.explained(context.language()) {
                (message, Exit::BadInput) => Refusal::BadInput(message),
                (message, _) => Refusal::Stopped(message),
            });
        context.console.clear_progress();
        result
    }

    fn letters(&self) -> Letters {
        match &self.command {
            Command::Solve(arguments) => arguments.output.letters,
            Command::Shorten(arguments) => arguments.output.letters,
            Command::Search(arguments) => arguments.output.letters,
            Command::Check(arguments) => arguments.letters,
            _ => Letters::Blank,
        }
    }

    fn style(&self) -> Style {
        Style {
            language: self.context.language(),
            letters: self.letters(),
            ..Style::default()
        }
    }
}

/// The process's solver for a memory limit, which keeps its tables from call to call, and who hears its notices.
fn shared_solver(memory_limit: Option<u64>, language: Language) -> (Tilestar, Arc<Console>) {
    type Known = ((u32, Option<u64>), Tilestar, Arc<Console>);
    static SOLVERS: Mutex<Vec<Known>> = Mutex::new(Vec::new());
    let mut solvers = SOLVERS.lock().expect("nothing panics under this lock");
    // A forked child has none of the threads that may have been building its parent's tables.
    let key = (std::process::id(), memory_limit);
    let place = solvers
        .iter()
        .position(|(own, ..)| *own == key)
        .unwrap_or_else(|| {
            let (tilestar, console) = super::solver(machine_settings(), memory_limit, language);
            solvers.push((key, tilestar, console));
            solvers.len() - 1
        });
    (solvers[place].1.clone(), Arc::clone(&solvers[place].2))
}

/// Each method of [`Call`] serves the command that it is named for.
const OTHER_COMMAND: &str = "the call is of another command";
