//! `tilestar compare`.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use super::arguments::inputs;
use super::format::{Format, json_line};
use super::{Command, Context, Exit, Failure};
use crate::error::Error;
use crate::host::input::Puzzles;
use crate::options::{Nested, options};
use crate::report::{self, Document, Style, TableFormat, figures};
use crate::request::{CompareRequest, Request};
use crate::{Comparison, Letters};

options! {
    #[derive(Default)]
    pub struct Compare {
        pub inputs: Vec<OsString> => inputs(),
        pub request: CompareRequest => Nested,
        pub format: Format => Format::for_reports(),
    }
}

impl Request for Compare {
    const NAME: &'static str = CompareRequest::NAME;
}

impl Command for Compare {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        let console = &context.console;
        let style = console.style(Letters::Blank);
        let mut printer = Printer {
            format: self.format,
            style,
            has_printed: false,
        };
        let mut print = |part: &Comparison| -> Result<(), Failure> {
            if part.rows().next().is_some() {
                context.mark_answered();
            }
            Ok(console.stream(|out| printer.write_rows(part, out))?)
        };

        let mut exit = Exit::Answered;
        let comparison = match self.given_boards(context)? {
            Some(entries) => {
                let mut complain = |error: Error| {
                    console.error(&error);
                    exit = Exit::BadInput;
                };
                let puzzles = entries.filter_map(|entry| entry.map_err(&mut complain).ok());
                self.request
                    .answer_stream(&context.tilestar, puzzles, print)?
            }
            None => {
                let comparison = self.request.answer(&context.tilestar, None)?;
                print(&comparison)?;
                comparison
            }
        };
        console.stream(|out| printer.write_notes(&comparison, out))?;
        console.illustrate(|| Some(figures::comparison_chart(&comparison, style.language)))?;

        // The comparison is the answer even where a contender fails or runs out of time, but not
        // where one is broken.
        if let Some(error) = comparison.error() {
            console.error(&Error::Heuristic(Box::new(error.clone())));
            exit = Exit::BadInput;
        }
        if let Some(file) = &self.request.chart {
            context.draw(style, |figures| figures.comparison_chart(file, &comparison))?;
        }
        Ok(exit.max(Exit::of_verdict(!comparison.totals.has_unsolvable)))
    }
}

impl Compare {
    /// The boards that are named or piped, if there are any.
    fn given_boards(&self, context: &Context) -> Result<Option<Puzzles>, Failure> {
        if !self.inputs.is_empty() {
            return context
                .puzzles(&self.inputs, &self.request.boards)
                .map(Some);
        }
        if self.request.seeding_option().is_some() || io::stdin().is_terminal() {
            return Ok(None);
        }
        // A script's standard input is no terminal, but is most often just empty.
        let mut piped = context.puzzles(&[], &self.request.boards)?.or_none();
        Ok((!piped.are_none()).then_some(piped))
    }
}

/// Writes a comparison part by part.
struct Printer {
    format: Format,
    style: Style,
    has_printed: bool,
}

impl Printer {
    fn write_rows(&mut self, part: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        match self.format.table() {
            None => {
                for row in part.rows() {
                    write!(out, "{}", json_line(row))?;
                }
            }
            Some(csv @ TableFormat::Csv) => {
                let table = report::comparison_table(part, self.style.language);
                if !self.has_printed {
                    write!(out, "{}", csv.header(&table.columns))?;
                }
                for row in &table.rows {
                    write!(out, "{}", csv.row(row))?;
                }
            }
            Some(format) => {
                self.write_document(&report::comparison_tables(part, &self.style), format, out)?
            }
        }
        self.has_printed = true;
        Ok(())
    }

    fn write_notes(&self, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        match self.format.table() {
            None | Some(TableFormat::Csv) => Ok(()),
            Some(format) => self.write_document(
                &report::comparison_notes(comparison, &self.style),
                format,
                out,
            ),
        }
    }

    fn write_document(
        &self,
        document: &Document,
        format: TableFormat,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.has_printed && !document.blocks.is_empty() {
            writeln!(out)?;
        }
        write!(out, "{}", document.render(format, &self.style))
    }
}
