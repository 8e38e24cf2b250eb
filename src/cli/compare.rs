//! `tilestar compare`.

use std::io::IsTerminal;

use super::arguments::Compare;
use super::figure::Figure;
use super::input::{self, Puzzles};
use super::{Context, Exit, Failure, search};
use crate::report::{self, Report, figures};
use crate::{Algorithm, CompareOptions, Heuristic, Letters, Shape, Workload};

pub fn run(arguments: &Compare, context: &Context) -> Result<Exit, Failure> {
    let (console, language, style) = (
        &context.console,
        context.language(),
        context.console.style(Letters::Blank),
    );
    let chart = Figure::new(arguments.chart.as_deref(), Figure::CHARTS, context)?;
    let options = options(arguments, context)?;
    let (workload, mut exit) = workload(arguments, context)?;
    let comparison = context.tilestar.compare(workload, &options)?;

    let rows = || comparison.groups.iter().flatten();
    match arguments.format.table() {
        Some(format) => console.print(&comparison.report(format, &style))?,
        None => rows().try_for_each(|row| context.print_json(row))?,
    }
    // The comparison is the answer even where a contender fails or runs out of time, but not where one is broken.
    if let Some(error) = rows().find_map(|row| row.error.as_deref()) {
        console.error(&report::heuristic_error(error, language));
        exit = Exit::BadInput;
    }
    chart.map_or(Ok(()), |chart| {
        chart.draw(
            |language| figures::comparison_chart(&comparison, language),
            context,
        )
    })?;
    Ok(exit.max(if rows().any(|row| row.status == "unsolvable") {
        Exit::No
    } else {
        Exit::Answered
    }))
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

/// The given boards, or seeded ones if there are none, and the status that reading them leaves.
fn workload(arguments: &Compare, context: &Context) -> Result<(Workload, Exit), Failure> {
    let is_named = !arguments.boards.inputs.is_empty();
    if is_named
        || arguments.depth.is_empty()
            && arguments.count.is_none()
            && !std::io::stdin().is_terminal()
    {
        let entries: Vec<_> = Puzzles::new(&arguments.boards, context)?
            .allowing_none(!is_named)
            .collect();
        let errors = entries
            .iter()
            .filter_map(|entry| entry.as_ref().err())
            .inspect(|error| context.console.error(error))
            .count();
        if !entries.is_empty() {
            return Ok((
                Workload::Boards(entries.into_iter().flatten().collect()),
                if errors > 0 {
                    Exit::BadInput
                } else {
                    Exit::Answered
                },
            ));
        }
    }
    Ok((seeded(arguments, context)?, Exit::Answered))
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
