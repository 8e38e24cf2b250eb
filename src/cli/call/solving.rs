//! Calls of `solve`, `shorten`, `check` and `scramble`.

use std::time::Duration;

use serde::Deserialize;

use super::super::arguments::Command;
use super::super::figure::Figure;
use super::super::{Context, Failure, check, scramble, solve};
use super::{Call, Extras, Input, OTHER_COMMAND, Refusal, Reply, json};
use crate::notation;
use crate::report::{self, Picture, Report, Style, TableFormat};
use crate::{Board, Listing, PuzzleRecord, Solution, SolveOptions, Stop, UnitError, WorkUnit};

impl Call {
    /// The JSON record of a board's solution.
    pub fn solve(&self, input: &Input, extras: &Extras) -> Result<String, Refusal> {
        let Command::Solve(arguments) = &self.command else {
            panic!("{OTHER_COMMAND}")
        };
        self.with(extras, |context| {
            let animation = Figure::new(arguments.animate.as_deref(), solve::ANIMATIONS, context)?;
            let puzzle = self.puzzle(input, context)?;
            if animation.is_some() {
                Figure::check_cells(&puzzle, context)?;
            }
            let solution = context
                .watched()
                .solve(puzzle, &solve::options(arguments, context));
            // The solution may have taken hours, so it is returned even if its animation fails.
            if let Some(Err(failure)) = animation.map(|figure| figure.animate(&solution, context)) {
                context
                    .console
                    .error(&failure.explained(context.language()).0);
            }
            Ok(json(&solution.record(self.letters())))
        })
    }

    /// The JSON record of each board's solution.
    pub fn solve_many(&self, input: &Input, extras: &Extras) -> Result<Vec<String>, Refusal> {
        self.with(extras, |context| {
            self.solve_each(input, false, context, |solution| {
                json(&solution.record(self.letters()))
            })
        })
    }

    /// Each board's exact distance, or -1 if it is unsolvable.
    pub fn distances(&self, input: &Input, extras: &Extras) -> Result<Vec<i32>, Refusal> {
        self.with(extras, |context| {
            let distance = |solution: Solution| {
                solution.stop.map_or(
                    Ok(solution.length().map_or(-1, |length| length as i32)),
                    Err,
                )
            };
            let distances: Result<_, Stop> = self
                .solve_each(input, true, context, distance)?
                .into_iter()
                .collect();
            distances.map_err(|stop| {
                Failure::Said(report::stop_reason(stop, context.language()), stop.into())
            })
        })
    }

    fn solve_each<T: Send>(
        &self,
        input: &Input,
        optimal: bool,
        context: &Context,
        present: impl Fn(Solution) -> T + Sync,
    ) -> Result<Vec<T>, Failure> {
        let Command::Solve(arguments) = &self.command else {
            panic!("{OTHER_COMMAND}")
        };
        let options = SolveOptions {
            optimal: optimal || arguments.effort.optimal,
            ..solve::options(arguments, context)
        };
        let (puzzles, mut results) = (self.puzzles(input, context)?, Vec::new());
        let present = |Ok(solution): Result<Solution, std::convert::Infallible>| present(solution);
        context
            .watched()
            .solve_stream(puzzles.into_iter().map(Ok), &options, present, |run| {
                results.extend(run);
                if context.interrupt.is_raised() {
                    Err(Failure::Said(String::new(), Stop::Interrupted.into()))
                } else {
                    Ok(())
                }
            })?;
        Ok(results)
    }

    /// Tells the user that a cluster has no workers, so that the caller does its work.
    pub fn report_no_workers(&self) {
        let message = report::say!(self.context.language(), "notice-no-workers");
        self.context.console.notice(&message);
    }

    /// Runs a unit of a proof. Both it and its result are JSON.
    pub fn work(&self, unit: &str, extras: &Extras) -> Result<String, Refusal> {
        let unit = serde_json::from_str::<WorkUnit>(unit).map_err(|_| UnitError::Foreign);
        self.with(extras, |context| {
            match unit.and_then(|unit| context.tilestar.work(unit)) {
                Ok(result) => Ok(json(&result)),
                Err(UnitError::Stopped(stop)) => Err(Failure::Said(
                    report::stop_reason(stop, context.language()),
                    stop.into(),
                )),
                Err(UnitError::Foreign) => Err(Failure::bad_input(report::say!(
                    context.language(),
                    "unit-foreign"
                ))),
            }
        })
    }

    /// The JSON record of a solution that is no longer than the given one.
    pub fn shorten(
        &self,
        input: &Input,
        solution: &str,
        extras: &Extras,
    ) -> Result<String, Refusal> {
        let Command::Shorten(arguments) = &self.command else {
            panic!("{OTHER_COMMAND}")
        };
        self.with(extras, |context| {
            let puzzle = self.puzzle(input, context)?;
            let (written, options) = (
                check::read_solution(solution, &puzzle, context).map_err(Failure::bad_input)?,
                arguments.effort.options(context.shared.time_limit),
            );
            let shortened = context
                .watched()
                .shorten(puzzle, &written, self.letters(), &options);
            let solution = shortened
                .map_err(|check| Failure::bad_input(report::check_line(&check, &self.style())))?;
            Ok(json(&solution.record(self.letters())))
        })
    }

    /// The verdict on a board, and on a solution if there is one.
    pub fn check(
        &self,
        input: &Input,
        solution: Option<&str>,
        extras: &Extras,
    ) -> Result<Reply, Refusal> {
        self.with(extras, |context| {
            let puzzle = self.puzzle(input, context)?;
            let written = solution
                .map(|text| check::read_solution(text, &puzzle, context))
                .transpose()
                .map_err(Failure::bad_input)?;
            let check = context.tilestar.check(
                puzzle,
                written.as_ref(),
                self.letters(),
                context.shared.time_limit,
            );
            Ok(self.reply(json(&check.record()), &check, None))
        })
    }

    /// Boards to work on.
    pub fn scramble(&self, extras: &Extras) -> Result<Vec<Board>, Refusal> {
        let Command::Scramble(arguments) = &self.command else {
            panic!("{OTHER_COMMAND}")
        };
        self.with(extras, |context| {
            let (goal, options) = scramble::options(arguments, context)?;
            Ok(context.tilestar.scramble(&goal, &options)?)
        })
    }
}

/// The fields of a solution's record that its report needs.
#[derive(Deserialize)]
struct Recorded {
    moves: Option<String>,
    lower_bound: Option<usize>,
    generated: u64,
    seconds: f64,
    stopped_by: Option<Stop>,
    solution_count: Option<u128>,
    solutions: Option<Vec<String>>,
}

/// A solution's record as text and HTML, in the language and the letters of a call.
///
/// Solutions come by the million and few are looked at, so these are made only on demand.
pub fn show_solution(record: &str, call: &Call) -> Option<Reply> {
    let (puzzle, style): (PuzzleRecord, Style) = (serde_json::from_str(record).ok()?, call.style());
    let (puzzle, recorded): (_, Recorded) = (puzzle.puzzle()?, serde_json::from_str(record).ok()?);
    let path = |letters: &String| {
        Some(
            notation::read_solution(letters, puzzle.shape())
                .ok()?
                .follow(puzzle.start(), style.letters)
                .0,
        )
    };
    let paths = recorded
        .solutions
        .iter()
        .flatten()
        .filter_map(path)
        .collect();
    let solution = Solution {
        path: recorded.moves.as_ref().and_then(path),
        lower_bound: recorded.lower_bound,
        generated: recorded.generated,
        elapsed: Duration::try_from_secs_f64(recorded.seconds).ok()?,
        stop: recorded.stopped_by,
        all: recorded
            .solution_count
            .map(|count| Box::new(Listing { count, paths })),
        puzzle,
    };
    let [text, html] =
        [TableFormat::Text, TableFormat::Html].map(|format| solution.report(format, &style));
    Some(Reply {
        text,
        html: [html, report::film_html(&solution)].concat(),
        ..Reply::default()
    })
}

/// A board as HTML.
pub fn show_board(board: &Board) -> String {
    Picture::new(String::new(), board).html()
}
