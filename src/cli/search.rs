//! `tilestar search`.

use std::ffi::OsString;
use std::io::{self, Write};

use super::arguments::{inputs, steps};
use super::format::Format;
use super::{Command, Context, Exit, Failure};
use crate::Interrupt;
use crate::error::Error;
use crate::host::output::SearchWriter;
use crate::options::{Nested, options};
use crate::report::Extent;
use crate::request::{Request, SearchRequest};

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
        let writer = SearchWriter {
            request,
            format: self.format,
            extent: self.steps,
            style,
        };
        if let Some(header) = writer.header() {
            console.print(&header)?;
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
                    console.print(&writer.invalid_line(&error))?;
                    exit = exit.max(Exit::BadInput);
                    continue;
                }
            };
            print(&search, &writer, context)?;
            console.illustrate(|| writer.figure(&search))?;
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

fn print(search: &crate::Search, writer: &SearchWriter<'_>, context: &Context) -> io::Result<()> {
    // A search that was interrupted still prints what it has.
    let never = Interrupt::default();
    let interrupt = if context.interrupt.is_raised() {
        &never
    } else {
        &context.interrupt
    };
    let printed = context.console.stream(|out| {
        let mut out = Interruptible { out, interrupt };
        writer.write(search, &context.interrupt, &mut out)
    });
    if interrupt.is_raised() {
        Ok(())
    } else {
        printed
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
