//! `tilestar solve`.

use std::fmt::Write;
use std::io::IsTerminal;
use std::time::Instant;

use super::arguments::{Format, Solve};
use super::figure::Figure;
use super::input::Puzzles;
use super::{Context, Exit, Failure};
use crate::report::{self, Style, Summary, TableFormat, say};
use crate::{Board, Move, Solution, SolutionRecord, SolveOptions, Status};

/// The most optimal solutions that are listed for a board.
const MAX_LISTED: usize = 1_000_000;
pub const ANIMATIONS: &[&str] = &["svg", "gif"];

/// One board's output, made on the thread that solved it.
struct Entry {
    text: String,
    error: Option<String>,
    /// The goal, which a batch in text names whenever it changes.
    goal: Option<Board>,
    summary: Summary,
    exit: Exit,
    /// Kept if it is to be animated.
    solution: Option<Box<Solution>>,
}

pub fn run(arguments: &Solve, context: &Context) -> Result<Exit, Failure> {
    let (started, console, format) = (Instant::now(), &context.console, arguments.output.format);
    let style = console.style(arguments.output.letters);
    let options = options(arguments, context);
    let mut puzzles = Puzzles::new(&arguments.boards, context)?;
    let animation = Figure::new(arguments.animate.as_deref(), ANIMATIONS, context)?;
    if animation.is_some() && puzzles.are_several() {
        return Err(Failure::bad_input(say!(style.language, "figure-one-board", option = "--animate")));
    }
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
            Ok(solution) if format == Format::Text => {
                report::solution_report(solution, arguments.steps, &style).render(TableFormat::Text, &style)
            }
            Ok(solution) => line(solution, format, &style),
            Err(error) => record_line(&SolutionRecord::invalid(error.clone()), format, &style),
        },
        goal: result.as_ref().ok().filter(|_| is_compact).map(|solution| solution.puzzle.goal().clone()),
        summary: Summary::of(result.as_ref().ok()),
        exit: result.as_ref().map_or(Exit::BadInput, exit),
        solution: result.as_ref().ok().filter(|_| animation.is_some()).cloned().map(Box::new),
        error: result.err().filter(|_| repeats_errors),
    };
    let (mut summary, mut exit, mut last_goal, mut kept) = (Summary::default(), Exit::Answered, None, None);
    context.watched().solve_stream(puzzles, &options, present, |entries| {
        let mut text = String::new();
        for entry in entries {
            summary.add(&entry.summary);
            (exit, kept) = (exit.max(entry.exit), entry.solution);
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
    if let Some((figure, solution)) = animation.zip(kept) {
        figure.animate(&solution, context)?;
    }
    Ok(exit)
}

pub fn options(arguments: &Solve, context: &Context) -> SolveOptions {
    let all = if arguments.count { Some(0) } else { arguments.all.then_some(MAX_LISTED) };
    SolveOptions { all, ..arguments.effort.options(context.shared.time_limit) }
}

pub fn exit(solution: &Solution) -> Exit {
    solution.stop.map_or(if solution.path.is_some() { Exit::Answered } else { Exit::No }, Exit::from)
}

/// A solution in a format for programs or tables. With all solutions listed, the forms of moves have a line for each.
pub fn line(solution: &Solution, format: Format, style: &Style) -> String {
    let spell = |path: &Vec<Move>| {
        let text = match format {
            Format::Runs => style.letters.spell_runs(path),
            Format::Tiles => {
                solution.puzzle.start().tiles_moved(path).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
            }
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
        (Format::Json, _) => serde_json::to_string(record).expect("a record is plain data") + "\n",
        (Format::Length, _) if record.status == Status::Unsolvable => "-1\n".to_owned(),
        (_, Some(table)) => table.row(&report::solution_row(record, table, style.language)),
        _ => format!("{}\n", record.status.name()),
    }
}
