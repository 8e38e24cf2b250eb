//! `tilestar solve`.

use std::sync::OnceLock;
use std::time::Instant;

use super::arguments::{Format, Solve};
use super::batch::{Layout, Printer};
use super::figure::Figure;
use super::input::Puzzles;
use super::{Context, Exit, Failure, json};
use crate::report::{self, Style, Summary, TableFormat, say};
use crate::{Move, Solution, SolutionRecord, SolveOptions, Status};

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
    let layout = match format {
        Format::Text if !arguments.steps && puzzles.are_several() => Layout::Compact,
        Format::Text => Layout::Spaced,
        _ => Layout::Plain,
    };
    let table = format.table().filter(|&table| table != TableFormat::Text);
    if let Some(table) = table {
        console.print(&table.header(&report::solution_columns(table, style.language)))?;
    }

    let text = |solution: &Solution| match layout {
        Layout::Compact => report::batch_line(solution, &style),
        Layout::Spaced => report::solution_report(solution, arguments.steps, &style)
            .render(TableFormat::Text, &style),
        Layout::Plain => line(solution, format, &style),
    };
    let to_animate = OnceLock::new();
    let present = |result: Result<Solution, String>| match result {
        Ok(solution) => {
            animation
                .as_ref()
                .inspect(|_| _ = to_animate.set(solution.clone()));
            (
                layout.entry(text(&solution), exit(&solution), &solution.puzzle),
                Summary::of(Some(&solution)),
            )
        }
        Err(error) => {
            let text = record_line(&SolutionRecord::invalid(error.clone()), format, &style);
            (layout.invalid(text, error, &style), Summary::of(None))
        }
    };
    let (mut printer, mut summary) = (Printer::new(layout, style, context), Summary::default());
    context
        .watched()
        .solve_stream(puzzles, &options, present, |entries| {
            entries.iter().for_each(|(_, own)| summary.add(own));
            printer.print(entries.into_iter().map(|(entry, _)| entry))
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

/// A solution in a format for programs or tables. With all solutions listed, the forms of moves have a line for each.
pub fn line(solution: &Solution, format: Format, style: &Style) -> String {
    let spell = |path: &Vec<Move>| {
        let text = match format {
            Format::Runs => style.letters.spell_runs(path),
            Format::Tiles => solution
                .puzzle
                .start()
                .tiles_moved(path)
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" "),
            _ => style.letters.spell(path),
        };
        text + "\n"
    };
    match (format, &solution.path, &solution.all) {
        (Format::Moves | Format::Runs | Format::Tiles, _, Some(all)) if !all.paths.is_empty() => {
            all.paths.iter().map(spell).collect()
        }
        (Format::Moves | Format::Runs | Format::Tiles, Some(path), _) => spell(path),
        (Format::Length, Some(path), _) if solution.stop.is_none() => format!("{}\n", path.len()),
        _ => record_line(&solution.record(style.letters), format, style),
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
