//! `tilestar shorten`.

use super::arguments::{Format, Shorten};
use super::{Context, Exit, Failure, input, solve};
use crate::report::{self, Report, TableFormat, say};

pub fn run(arguments: &Shorten, context: &Context) -> Result<Exit, Failure> {
    let (console, language, format) = (
        &context.console,
        context.language(),
        arguments.output.format,
    );
    let style = console.style(arguments.output.letters);
    let solution = arguments.solution.as_deref();
    let (mut puzzles, solutions) =
        input::puzzles_and_solutions(&arguments.boards, solution, context)?;
    let usage = || Failure::bad_input(say!(language, "shorten-usage"));
    let mut solutions = solutions
        .filter(|_| !puzzles.are_several())
        .ok_or_else(usage)?;
    let puzzle = puzzles
        .next()
        .ok_or_else(usage)?
        .map_err(Failure::bad_input)?;
    let written = solutions
        .whole(puzzle.start())
        .read(puzzle.shape(), language);
    let written = written.map_err(Failure::bad_input)?;

    let (given, options) = (
        written.steps(puzzle.start()),
        arguments.effort.options(context.shared.time_limit),
    );
    let solution = match context
        .watched()
        .shorten(puzzle, &written, style.letters, &options)
    {
        Ok(solution) => solution,
        Err(check) => {
            match format {
                Format::Text => console.print(&check.report(TableFormat::Text, &style))?,
                _ => console.error(&report::check_line(&check, &style)),
            }
            return Ok(Exit::No);
        }
    };
    console.stream(|out| match format.table() {
        Some(TableFormat::Text) => {
            let report = report::shortening_report(&solution, given, &style);
            report.write(out, TableFormat::Text, &style, &context.interrupt)
        }
        Some(table) => {
            write!(
                out,
                "{}",
                table.header(&report::solution_columns(table, language))
            )?;
            solve::write_line(&solution, format, &style, out)?;
            write!(out, "{}", table.footer())
        }
        None => solve::write_line(&solution, format, &style, out),
    })?;
    Ok(solve::exit(&solution))
}
