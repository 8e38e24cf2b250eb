//! `tilestar solve`.

use std::fmt::Write;
use std::io::IsTerminal;
use std::time::Instant;

use super::arguments::{Format, Solve};
use super::input::Puzzles;
use super::{Context, Exit, Failure};
use crate::report::{self, Style, Summary, TableFormat, say};
use crate::{Board, Solution, SolutionRecord, SolveOptions, Status};

/// One board's output, made on the thread that solved it.
struct Entry {
    text: String,
    error: Option<String>,
    /// The goal, which a batch in text names whenever it changes.
    goal: Option<Board>,
    summary: Summary,
    exit: Exit,
}

pub fn run(arguments: &Solve, context: &Context) -> Result<Exit, Failure> {
    let (started, console, format) = (Instant::now(), &context.console, arguments.output.format);
    let style = console.style(arguments.output.letters);
    let options = SolveOptions { time_limit: context.shared.time_limit };
    let mut puzzles = Puzzles::new(&arguments.boards, context)?;
    let is_compact = format == Format::Text && !arguments.steps && puzzles.are_several();
    // On a terminal, a compact batch already shows each error in its place.
    let repeats_errors = !(is_compact && std::io::stdout().is_terminal());
    let table = format.table().filter(|&table| table != TableFormat::Text);
    if let Some(table) = table {
        console.print(&table.header(&report::solution_columns(table, style.language)))?;
    }

    let present = |result: Result<Solution, String>| Entry {
        text: match &result {
            Ok(solution) if is_compact => report::batch_line(solution, &style),
            Err(error) if is_compact => say!(style.language, "batch-invalid", error = error),
            Ok(solution) if format == Format::Text => report::solution_text(solution, arguments.steps, &style),
            Ok(solution) => line(solution.record(style.letters), format, &style),
            Err(error) => line(SolutionRecord::invalid(error.clone()), format, &style),
        },
        goal: result.as_ref().ok().filter(|_| is_compact).map(|solution| solution.puzzle.goal().clone()),
        summary: Summary::of(result.as_ref().ok()),
        exit: result.as_ref().map_or(Exit::BadInput, exit),
        error: result.err().filter(|_| repeats_errors),
    };
    let (mut summary, mut exit, mut last_goal) = (Summary::default(), Exit::Answered, None);
    context.tilestar.solve_stream(puzzles, &options, present, |entries| {
        let mut text = String::new();
        for entry in entries {
            summary.add(&entry.summary);
            exit = exit.max(entry.exit);
            entry.error.inspect(|error| console.error(error));
            if let Some(goal) = entry.goal.filter(|goal| last_goal.as_ref() != Some(goal)) {
                text += &report::batch_goal(last_goal.insert(goal), &style);
            }
            let _ = match format {
                Format::Text if is_compact => writeln!(text, "{:>4}  {}", summary.boards(), entry.text),
                Format::Text if summary.boards() > 1 => write!(text, "\n{}", entry.text),
                _ => text.write_str(&entry.text),
            };
        }
        // Nobody is left to read what the other threads are working on.
        console.print(&text).inspect_err(|_| context.interrupt.raise())
    })?;

    if format == Format::Text && summary.boards() > 1 {
        console.print(&summary.text(started.elapsed(), &style))?;
    }
    console.print(table.map_or("", TableFormat::footer))?;
    Ok(exit)
}

pub fn exit(solution: &Solution) -> Exit {
    solution.stop.map_or(if solution.path.is_some() { Exit::Answered } else { Exit::No }, Exit::from)
}

/// A record in a format for programs or tables.
pub fn line(record: SolutionRecord<'_>, format: Format, style: &Style) -> String {
    let text = match (format, &record.moves, record.length) {
        (Format::Text, ..) => return String::new(),
        (Format::Json, ..) => serde_json::to_string(&record).expect("a record is plain data"),
        (Format::Moves, Some(_), _) => record.moves.unwrap_or_default(),
        (Format::Length, _, Some(length)) if record.status == Status::Solved => length.to_string(),
        (Format::Length, ..) if record.status == Status::Unsolvable => "-1".to_owned(),
        _ => match format.table() {
            Some(table) => return table.row(&report::solution_row(&record, table, style.language)),
            None => record.status.name().to_owned(),
        },
    };
    text + "\n"
}
