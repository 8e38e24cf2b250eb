//! `tilestar search`.

use std::ffi::OsString;
use std::io::{self, Write};

use super::arguments::{inputs, steps};
use super::format::Format;
use super::{Command, Context, Exit, Failure};
use crate::error::Error;
use crate::options::{Nested, options};
use crate::report::{self, Extent, Style, TableFormat, TraceLimits, TraceTable, figures};
use crate::request::{Audience, Request, SearchRequest};
use crate::{Interrupt, SolutionRecord};

options! {
    #[derive(Default)]
    pub struct Search {
        pub inputs: Vec<OsString> => inputs(),
        pub request: SearchRequest => Nested,
        pub steps: Extent => steps(),
        pub format: Format => Format::for_solutions(),
    }
}

impl Request for Search {
    const NAME: &'static str = SearchRequest::NAME;

    fn validate(&self) -> Result<(), Error> {
        self.request.validate()
    }
}

impl Command for Search {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        let request = &self.request;
        let console = &context.console;
        let style = console.style(request.letters);
        request
            .notes()
            .into_iter()
            .for_each(|note| console.note(note));
        let mut puzzles = context.puzzles(&self.inputs, &request.boards)?;
        if request.graph.is_some() && puzzles.are_several() {
            return Err(Error::SeveralBoards { option: "graph" }.into());
        }
        if self.has_a_row_for_each_board() {
            console.print(&TableFormat::Csv.header(&report::search_columns(style.language)))?;
        }

        let mut exit = Exit::Answered;
        for (place, puzzle) in puzzles.enumerate() {
            if place > 0 && self.format.is_prose() {
                console.print("\n")?;
            }
            let search = match puzzle {
                Ok(puzzle) => request.answer(&context.tilestar, puzzle)?,
                Err(error) => {
                    console.error(&error);
                    console.print(&self.invalid_line(&error, &style))?;
                    exit = exit.max(Exit::BadInput);
                    continue;
                }
            };
            self.print(&search, &style, context)?;
            console.illustrate(|| {
                let tree = request.tree_for_page(&search)?;
                Some(figures::graph_svg(&search, &tree, &style))
            })?;
            context.mark_answered();
            exit = exit.max(Exit::of_solution(&search.solution));
            if let Some(file) = &request.graph
                && let Some(tree) = request.tree(&search)
            {
                context.draw(style, |figures| figures.graph(file, &search, &tree))?;
            }
        }
        Ok(exit)
    }
}

impl Search {
    fn trace_limits(&self) -> Option<TraceLimits> {
        self.request.trace_limits(match self.format {
            Format::Json | Format::Csv => Audience::Programs,
            _ => Audience::People,
        })
    }

    /// With a trace, the rows of CSV are its steps instead.
    fn has_a_row_for_each_board(&self) -> bool {
        self.format == Format::Csv && self.trace_limits().is_none()
    }

    /// What stands in the place of a board that cannot be read.
    fn invalid_line(&self, error: &Error, style: &Style) -> String {
        let record = SolutionRecord::invalid(error.message(style));
        if self.has_a_row_for_each_board() {
            TableFormat::Csv.row(&report::invalid_search_row(&record))
        } else if self.format.table().is_some() {
            String::new()
        } else {
            self.format.record_line(&record, style)
        }
    }

    fn print(&self, search: &crate::Search, style: &Style, context: &Context) -> io::Result<()> {
        // A search that was interrupted still prints what it has.
        let never = Interrupt::default();
        let interrupt = if context.interrupt.is_raised() {
            &never
        } else {
            &context.interrupt
        };
        let printed = context.console.stream(|out| {
            let mut out = Interruptible { out, interrupt };
            self.write(search, style, &context.interrupt, &mut out)
        });
        if interrupt.is_raised() {
            Ok(())
        } else {
            printed
        }
    }

    fn write(
        &self,
        search: &crate::Search,
        style: &Style,
        interrupt: &Interrupt,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let limits = self.trace_limits();
        let trace = || TraceTable::new(search, limits?, style);
        match self.format.table() {
            Some(TableFormat::Csv) if let Some(trace) = trace() => {
                trace.write(TableFormat::Csv, out)
            }
            Some(TableFormat::Csv) => {
                let row = report::search_row(&search.record(style.letters));
                write!(out, "{}", TableFormat::Csv.row(&row))
            }
            Some(table) => {
                report::write_search_opening(search, limits, table, style, out)?;
                report::search_result(search, self.steps, style).write(out, table, style, interrupt)
            }
            None if self.format == Format::Json => {
                report::write_search_json(search, limits, style, out)
            }
            None => self.format.write_solution(&search.solution, style, out),
        }
    }
}

/// A writer that fails after Ctrl-C, since a full trace can take minutes to print.
struct Interruptible<'a> {
    out: &'a mut dyn Write,
    interrupt: &'a Interrupt,
}

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.interrupt.is_raised() {
            // `ErrorKind::Interrupted` would make the caller try again.
            return Err(io::ErrorKind::Other.into());
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
