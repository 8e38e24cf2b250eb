//! Prints the results of a batch in order, as the threads hand them in.

use std::fmt::Write;
use std::io::{self, IsTerminal};

use super::{Context, Exit};
use crate::report::{self, Style, say};
use crate::{Board, Puzzle};

/// How the entries of a batch are set apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A numbered line for each, under a line that names their goal.
    Compact,
    /// With an empty line between them.
    Spaced,
    /// As they are.
    Plain,
}

/// One board's output, made on the thread that worked on it.
pub struct Entry {
    text: String,
    exit: Exit,
    /// The goal, if the layout names it, or else why there was no puzzle.
    goal: Result<Option<Board>, String>,
}

impl Layout {
    pub fn entry(self, text: String, exit: Exit, puzzle: &Puzzle) -> Entry {
        Entry {
            text,
            exit,
            goal: Ok((self == Self::Compact).then(|| puzzle.goal().clone())),
        }
    }

    /// The entry in the place of a board that could not be read. The compact layout has a text of its own.
    pub fn invalid(self, text: String, error: String, style: &Style) -> Entry {
        let text = if self == Self::Compact {
            say!(style.language, "batch-invalid", error = &error)
        } else {
            text
        };
        Entry {
            text,
            exit: Exit::BadInput,
            goal: Err(error),
        }
    }
}

pub struct Printer<'a> {
    context: &'a Context,
    style: Style,
    layout: Layout,
    printed: u64,
    last_goal: Option<Board>,
    /// The highest so far.
    pub exit: Exit,
}

impl<'a> Printer<'a> {
    pub fn new(layout: Layout, style: Style, context: &'a Context) -> Self {
        Self {
            context,
            style,
            layout,
            printed: 0,
            last_goal: None,
            exit: Exit::Answered,
        }
    }

    pub fn print(&mut self, entries: impl IntoIterator<Item = Entry>) -> io::Result<()> {
        let mut text = String::new();
        for entry in entries {
            (self.printed, self.exit) = (self.printed + 1, self.exit.max(entry.exit));
            match entry.goal {
                Ok(Some(goal)) if self.last_goal.as_ref() != Some(&goal) => {
                    text.push_str(&report::batch_goal(
                        self.last_goal.insert(goal),
                        &self.style,
                    ));
                }
                // On a terminal, a compact batch already shows each error in its place.
                Err(error) if self.layout != Layout::Compact || !io::stdout().is_terminal() => {
                    self.context.console.error(&error);
                }
                _ => {}
            }
            let _ = match self.layout {
                Layout::Compact => writeln!(text, "{:>4}  {}", self.printed, entry.text),
                Layout::Spaced if self.printed > 1 => write!(text, "\n{}", entry.text),
                _ => text.write_str(&entry.text),
            };
        }
        // Nobody is left to read what the other threads are working on.
        self.context
            .console
            .print(&text)
            .inspect_err(|_| self.context.interrupt.raise())
    }
}
