//! `tilestar check`.

use super::arguments::{self, Format};
use super::batch::{Entry, Layout, Printer};
use super::input::{self, SolutionLine};
use super::{Context, Exit, Failure, json};
use crate::notation::{self, WrittenSolution};
use crate::report::{self, Report, TableFormat, say};
use crate::{Check, Puzzle};

pub fn run(arguments: &arguments::Check, context: &Context) -> Result<Exit, Failure> {
    let (console, language, style) = (
        &context.console,
        context.language(),
        context.console.style(arguments.letters),
    );
    let solution = arguments.solution.as_deref();
    let (mut puzzles, mut solutions) =
        input::puzzles_and_solutions(&arguments.boards, solution, context)?;
    let has_solutions = solutions.is_some();
    let format = arguments.format;
    let is_for_people = !matches!(format, Format::Json | Format::Csv);
    let is_batch = (has_solutions || is_for_people) && puzzles.are_several();
    let table = format
        .table()
        .filter(|_| format == Format::Csv || is_batch && format != Format::Text);
    console.print(
        &table
            .map(|table| table.header(&report::check_columns(language)))
            .unwrap_or_default(),
    )?;

    // A batch has a solution on each line.
    let mut solution_of = |puzzle: &Result<Puzzle, String>| {
        let solutions = solutions.as_mut()?;
        match puzzle {
            Ok(puzzle) if is_batch => solutions.line(puzzle.start()),
            Ok(puzzle) => Some(solutions.whole(puzzle.start())),
            Err(_) => {
                solutions.skip_line();
                None
            }
        }
    };
    let check = |place: usize, puzzle: Result<Puzzle, String>, solution: Option<SolutionLine>| {
        let puzzle = puzzle?;
        let written = match solution {
            None if has_solutions => {
                return Err(say!(language, "solution-missing", number = place + 1));
            }
            Some(line) if !line.says_unsolvable() || puzzle.is_solvable() => {
                Some(line.read(puzzle.shape(), language)?)
            }
            _ => None,
        };
        Ok(context.tilestar.check(
            puzzle,
            written.as_ref(),
            arguments.letters,
            context.shared.time_limit,
        ))
    };
    let layout = if is_batch && format == Format::Text {
        Layout::Compact
    } else {
        Layout::Plain
    };
    let present = |result: Result<Check, String>| {
        let text = match (&result, table, format) {
            (_, Some(table), _) => table.row(&report::check_row(
                result.as_ref().map_err(String::as_str),
                table,
                language,
            )),
            (Ok(check), _, Format::Json) => json(&check.record()) + "\n",
            (Err(error), _, Format::Json) => {
                json(&serde_json::json!({ "status": "invalid", "error": error })) + "\n"
            }
            (Ok(check), ..) if is_batch => report::check_line(check, &style),
            (Ok(check), ..) => check.report(format.table().unwrap_or(TableFormat::Text), &style),
            (Err(_), ..) => String::new(),
        };
        match result {
            Ok(check) => {
                let exit = if check.passes() {
                    Exit::Answered
                } else {
                    Exit::No
                };
                Entry {
                    text: text.into(),
                    outcome: layout.outcome(exit, &check.puzzle),
                }
            }
            Err(error) => layout.invalid(text, error, &style),
        }
    };
    let mut printer = Printer::new(layout, style, context);
    context.tilestar.in_order(
        puzzles
            .enumerate()
            .map(|(place, puzzle)| (place, solution_of(&puzzle), puzzle)),
        |(place, solution, puzzle)| present(check(place, puzzle, solution)),
        |entries| printer.print(entries),
    )?;
    console.print(table.map_or("", TableFormat::footer))?;
    if is_batch
        && solutions.is_some_and(|mut solutions| solutions.has_more())
        && !context.interrupt.is_raised()
    {
        return Err(Failure::bad_input(say!(language, "solution-extra")));
    }
    Ok(printer.exit)
}

/// A solution as it is written, or else why it cannot be read.
pub fn read_solution(
    text: &str,
    puzzle: &Puzzle,
    context: &Context,
) -> Result<WrittenSolution, String> {
    notation::read_solution(text, puzzle.shape())
        .map_err(|error| report::solution_error(&error, context.language()))
}
