//! `tilestar shorten`.

use super::arguments::{Format, Shorten};
use super::{Context, Exit, Failure, check, solve};
use crate::report::{self, Report, TableFormat, say};

pub fn run(arguments: &Shorten, context: &Context) -> Result<Exit, Failure> {
    let (console, language, format) = (
        &context.console,
        context.language(),
        arguments.output.format,
    );
    let style = console.style(arguments.output.letters);
    let (mut puzzles, text) = check::inputs(&arguments.boards, context)?;
    let usage = || Failure::bad_input(say!(language, "shorten-usage"));
    let text = text.filter(|_| !puzzles.are_several()).ok_or_else(usage)?;
    let puzzle = puzzles
        .next()
        .ok_or_else(usage)?
        .map_err(Failure::bad_input)?;
    let written = check::read_solution(&text, &puzzle, context).map_err(Failure::bad_input)?;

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
    console.print(&match format.table() {
        Some(TableFormat::Text) => {
            report::shortening_report(&solution, given, &style).render(TableFormat::Text, &style)
        }
        Some(table) => {
            let header = table.header(&report::solution_columns(table, language));
            [
                &header,
                &solve::line(&solution, format, &style),
                table.footer(),
            ]
            .concat()
        }
        None => solve::line(&solution, format, &style),
    })?;
    Ok(solve::exit(&solution))
}
