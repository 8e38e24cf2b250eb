//! `tilestar solve`.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Instant;

use super::arguments::{Format, Solve};
use super::batch::{Entry, Layout, Printer, Text};
use super::figure::Figure;
use super::input::Puzzles;
use super::{Context, Exit, Failure, json};
use crate::report::{self, Style, Summary, TableFormat, say};
use crate::{Board, Move, Solution, SolutionRecord, SolveOptions, Status};

/// The most optimal solutions that are listed for a board.
const MAX_LISTED: usize = 1_000_000;
pub const ANIMATIONS: &[&str] = &["svg", "gif"];

pub fn run(arguments: &Solve, context: &Context) -> Result<Exit, Failure> {
    let (started, console, format) = (Instant::now(), &context.console, arguments.output.format);
    let style = console.style(arguments.output.letters);
    let options = options(arguments, context);
    let mut puzzles = Puzzles::new(&arguments.boards, context)?;
    let animation = Figure::new(arguments.animate.as_deref(), ANIMATIONS, context)?;
    if animation.is_some() && puzzles.are_several() {
        return Err(Failure::bad_input(say!(
            style.language,
            "figure-one-board",
            option = "--animate"
        )));
    }
    if animation.is_some()
        && let Some(puzzle) = puzzles.first()
    {
        Figure::check_cells(puzzle, context)?;
    }
    let layout = match format {
        Format::Text if !arguments.steps && puzzles.are_several() => Layout::Compact,
        Format::Text => Layout::Spaced,
        _ => Layout::Plain,
    };
    let table = format.table().filter(|&table| table != TableFormat::Text);
    if let Some(table) = table {
        console.print(&table.header(&report::solution_columns(table, style.language)))?;
    }

    let write = |solution: &Solution, out: &mut dyn Write| match layout {
        Layout::Compact => write!(out, "{}", report::batch_line(solution, &style)),
        Layout::Spaced => {
            let report = report::solution_report(solution, arguments.steps, &style);
            report.write(out, TableFormat::Text, &style, &context.interrupt)
        }
        Layout::Plain => write_line(solution, format, &style, out),
    };
    let to_animate = OnceLock::new();
    let present = |result: Result<Solution, String>| match result {
        Ok(solution) => {
            if animation.is_some() {
                to_animate.get_or_init(|| solution.clone());
            }
            let summary = Summary::of(Some(&solution));
            let outcome = layout.outcome(exit(&solution), &solution.puzzle);
            let text = Text::new(move |out| write(&solution, out));
            (Entry { text, outcome }, summary)
        }
        Err(error) => {
            let text = record_line(&SolutionRecord::invalid(error.clone()), format, &style);
            (layout.invalid(text, error, &style), Summary::of(None))
        }
    };
    let mut printer = Printer::new(layout, style, context);
    let mut summary = Summary::default();
    context
        .watched()
        .solve_stream(puzzles, &options, present, |entries| {
            entries.iter().for_each(|(_, own)| summary.add(own));
            printer.print(entries.into_iter().map(|(entry, _)| entry).collect())
        })?;

    if format == Format::Text && summary.boards() > 1 {
        console.print(&summary.text(started.elapsed(), &style))?;
    }
    console.print(table.map_or("", TableFormat::footer))?;
    if let Some((figure, solution)) = animation.zip(to_animate.into_inner()) {
        figure.animate(&solution, context)?;
    }
    Ok(printer.exit)
}

pub fn options(arguments: &Solve, context: &Context) -> SolveOptions {
    let all = if arguments.count {
        Some(0)
    } else {
        arguments.all.then_some(MAX_LISTED)
    };
    SolveOptions {
        all,
        ..arguments.effort.options(context.shared.time_limit)
    }
}

pub fn exit(solution: &Solution) -> Exit {
    solution.stop.map_or(
        if solution.path.is_some() {
            Exit::Answered
        } else {
            Exit::No
        },
        Exit::from,
    )
}

/// Writes a solution in a format for programs or tables. With all solutions listed, the forms of
/// moves have a line for each.
pub fn write_line(
    solution: &Solution,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    let paths = match &solution.all {
        Some(all) if !all.paths.is_empty() => &all.paths[..],
        _ => solution.path.as_slice(),
    };
    match format {
        Format::Moves | Format::Runs | Format::Tiles if !paths.is_empty() => {
            let start = solution.puzzle.start();
            paths
                .iter()
                .try_for_each(|path| write_path(start, path, format, style, out))
        }
        Format::Length
            if let Some(length) = solution.length()
                && solution.stop.is_none() =>
        {
            writeln!(out, "{length}")
        }
        _ => out.write_all(record_line(&solution.record(style.letters), format, style).as_bytes()),
    }
}

fn write_path(
    start: &Board,
    path: &[Move],
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Runs => writeln!(out, "{}", style.letters.spell_runs(path)),
        Format::Tiles => {
            let mut board = start.clone();
            let mut separator = "";
            for tile in path.iter().map_while(|&step| board.slide(step)) {
                write!(out, "{separator}{tile}")?;
                separator = " ";
            }
            writeln!(out)
        }
        _ => {
            let mut letters = style.letters.spell(path);
            letters.push('\n');
            out.write_all(letters.as_bytes())
        }
    }
}

/// A record as JSON or a row, or else just its status.
pub fn record_line(record: &SolutionRecord<'_>, format: Format, style: &Style) -> String {
    match (format, format.table()) {
        (Format::Text, _) => String::new(),
        (Format::Json, _) => json(record) + "\n",
        (Format::Length, _) if record.status == Status::Unsolvable => "-1\n".to_owned(),
        (_, Some(table)) => table.row(&report::solution_row(record, table, style.language)),
        _ => format!("{}\n", record.status.name()),
    }
}
