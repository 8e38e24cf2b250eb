//! `tilestar compare`.

use std::io::{self, IsTerminal, Write};
use std::iter::Peekable;

use super::arguments::Compare;
use super::figure::Figure;
use super::input::{self, Puzzles};
use super::{Context, Exit, Failure, json, search};
use crate::report::{self, Document, Style, TableFormat, figures};
use crate::{Algorithm, CompareOptions, Comparison, Heuristic, Letters, Shape, Workload};

pub fn run(arguments: &Compare, context: &Context) -> Result<Exit, Failure> {
    let console = &context.console;
    let chart = Figure::new(arguments.chart.as_deref(), Figure::CHARTS, context)?;
    let options = options(arguments, context)?;
    let mut printer = Printer {
        format: arguments.format.table(),
        style: console.style(Letters::Blank),
        has_printed: false,
    };
    let mut print = |part: &Comparison| console.stream(|out| printer.write_rows(part, out));

    let mut exit = Exit::Answered;
    let comparison = match given_boards(arguments, context)? {
        Some(entries) => {
            let puzzles = entries.filter_map(|entry| {
                let complain = |error: &String| {
                    console.error(error);
                    exit = Exit::BadInput;
                };
                entry.inspect_err(complain).ok()
            });
            context.tilestar.compare_stream(puzzles, &options, print)?
        }
        None => {
            let comparison = context
                .tilestar
                .compare(seeded(arguments, context)?, &options)?;
            print(&comparison)?;
            comparison
        }
    };
    console.stream(|out| printer.write_notes(&comparison, out))?;

    // The comparison is the answer even where a contender fails or runs out of time, but not where
    // one is broken.
    if let Some(error) = comparison.error() {
        console.error(&report::heuristic_error(error, context.language()));
        exit = Exit::BadInput;
    }
    if comparison.totals.has_unsolvable {
        exit = exit.max(Exit::No);
    }
    if let Some(chart) = chart {
        chart.draw(
            |language| figures::comparison_chart(&comparison, language),
            context,
        )?;
    }
    Ok(exit)
}

/// Writes a comparison part by part.
struct Printer {
    /// `None` is JSON.
    format: Option<TableFormat>,
    style: Style,
    has_printed: bool,
}

impl Printer {
    fn write_rows(&mut self, part: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            None => part
                .rows()
                .try_for_each(|row| writeln!(out, "{}", json(row)))?,
            Some(format @ TableFormat::Csv) => {
                let table = report::comparison_table(part, self.style.language);
                if !self.has_printed {
                    write!(out, "{}", format.header(&table.columns))?;
                }
                table
                    .rows
                    .iter()
                    .try_for_each(|row| write!(out, "{}", format.row(row)))?;
            }
            Some(format) => {
                self.write_document(&report::comparison_tables(part, &self.style), format, out)?
            }
        }
        self.has_printed = true;
        Ok(())
    }

    fn write_notes(&self, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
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
        if self.has_printed && !document.0.is_empty() {
            writeln!(out)?;
        }
        write!(out, "{}", document.render(format, &self.style))
    }
}

pub fn options(arguments: &Compare, context: &Context) -> Result<CompareOptions, Failure> {
    let mut heuristics: Vec<Heuristic> = arguments
        .heuristic
        .iter()
        .map(|&builtin| builtin.into())
        .collect();
    heuristics.extend(
        arguments
            .formula
            .iter()
            .map(|formula| Heuristic::formula(formula)),
    );
    heuristics.extend(
        arguments
            .script
            .iter()
            .map(|path| search::script(path, context))
            .collect::<Result<Vec<_>, _>>()?,
    );
    heuristics.extend(
        arguments
            .command
            .iter()
            .map(|command| search::program(command)),
    );
    Ok(CompareOptions {
        algorithms: arguments.algorithm.clone(),
        heuristics,
        rules: search::rules(&arguments.rules, Algorithm::default()),
        time_limit: context.shared.time_limit,
        memory_limit: context.shared.memory_limit,
    })
}

/// The boards that are named or piped, if there are any.
fn given_boards(
    arguments: &Compare,
    context: &Context,
) -> Result<Option<Peekable<Puzzles>>, Failure> {
    let are_named = !arguments.boards.inputs.is_empty();
    let asks_for_seeded = !arguments.depth.is_empty() || arguments.count.is_some();
    if !are_named && (asks_for_seeded || io::stdin().is_terminal()) {
        return Ok(None);
    }
    let mut entries = Puzzles::new(&arguments.boards, context)?
        .allowing_none(!are_named)
        .peekable();
    Ok(entries.peek().is_some().then_some(entries))
}

pub fn seeded(arguments: &Compare, context: &Context) -> Result<Workload, Failure> {
    let goal = input::goal_board(&arguments.boards.target, Shape::EIGHT, context)?;
    let mut depths: Vec<usize> = arguments.depth.iter().cloned().flatten().collect();
    if depths.is_empty() {
        depths = context.tilestar.usual_depths(&goal);
    }
    let (count, seed) = (
        arguments.count.unwrap_or(20) as usize,
        arguments.rules.seed.unwrap_or(0),
    );
    Ok(Workload::Depths {
        goal,
        depths,
        count,
        seed,
    })
}
