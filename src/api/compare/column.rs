//! One contender's runs on all the boards of a comparison.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use tilestar_lab::{
    Ending, Estimator, Halt, Heuristic, HeuristicError, Lab, Rules, Run, branching_factor,
};
use tilestar_puzzle::{Board, Limit, Puzzle, Stop};
use tilestar_solver::Deadline;

use super::{CompareOptions, ComparisonRow, Contender, Group, Tilestar};

const USUAL_TIME: Duration = Duration::from_secs(5);

/// The limit of whichever run is current. A heuristic is set up once for many runs, and holds its limit.
struct Clock<'a>(Mutex<Deadline<'a>>);

impl<'a> Clock<'a> {
    fn deadline(&self) -> MutexGuard<'_, Deadline<'a>> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

impl Limit for Clock<'_> {
    fn check(&self) -> Result<(), Stop> {
        self.deadline().check()
    }
}

struct Runner<'a> {
    lab: Lab<'a>,
    rules: Rules,
    heuristic: Heuristic,
    /// The heuristic, set up for the last goal.
    prepared: Option<(Board, Estimator<'a>)>,
}

impl Runner<'_> {
    /// A run, and its seconds without setting the heuristic up.
    fn run(&mut self, puzzle: &Puzzle, clock: &Clock<'_>) -> Result<(Run, f64), Halt> {
        let (goal, mut estimator) = match self
            .prepared
            .take()
            .filter(|(goal, _)| goal == puzzle.goal())
        {
            Some(prepared) => prepared,
            None => (
                puzzle.goal().clone(),
                self.lab.estimator(&self.heuristic, puzzle.goal())?,
            ),
        };
        let started = clock.deadline().elapsed();
        let run = self.lab.search(puzzle, &self.rules, &mut estimator, None)?;
        let seconds = (clock.deadline().elapsed() - started).as_secs_f64();
        // A program that was cut off may still owe an answer.
        let may_owe = matches!(
            (run.ending, &self.heuristic),
            (Ending::Stopped(_), Heuristic::External(_))
        );
        self.prepared = (!may_owe).then_some((goal, estimator));
        Ok((run, seconds))
    }
}

impl Tilestar {
    /// A contender's row for each group.
    pub(super) fn column(
        &self,
        contender: &Contender,
        groups: &[Group],
        is_by_depth: bool,
        options: &CompareOptions,
        memory_limit: u64,
    ) -> Vec<ComparisonRow> {
        let new_deadline = || self.deadline(options.time_limit.or(Some(USUAL_TIME)));
        let clock = Clock(Mutex::new(new_deadline()));
        let mut runner = Runner {
            lab: self.lab(&clock, Some(memory_limit)),
            rules: Rules {
                algorithm: contender.algorithm,
                ..options.rules.clone()
            },
            heuristic: contender.heuristic.clone().unwrap_or_default(),
            prepared: None,
        };
        let mut has_given_up = false;
        let row = |(depth, puzzles): &Group| {
            let mut row = ComparisonRow {
                board: puzzles
                    .first()
                    .filter(|_| !is_by_depth)
                    .map(|puzzle| puzzle.start().clone()),
                depth: *depth,
                algorithm: contender.algorithm.name(),
                heuristic: contender.heuristic.as_ref().map(Heuristic::name),
                status: if has_given_up { "skipped" } else { "solved" },
                boards: puzzles.len(),
                ..ComparisonRow::default()
            };
            let mut measures = Vec::new();
            for puzzle in puzzles {
                if has_given_up {
                    break;
                }
                *clock.deadline() = new_deadline();
                let measured = row.enter(puzzle.is_solvable().then(|| runner.run(puzzle, &clock)));
                measures.extend(measured.filter(|[length, ..]| length.is_some() || !is_by_depth));
                // Deeper boards would only hit the limit again, and a broken heuristic stays broken.
                let is_broken = row
                    .error
                    .as_deref()
                    .is_some_and(|error| !matches!(error, HeuristicError::Unsupported { .. }));
                has_given_up = is_by_depth && matches!(row.status, "stopped" | "invalid")
                    || is_broken
                    || self.interrupt.is_raised();
            }
            row.with_means(&measures)
        };
        groups.iter().map(row).collect()
    }
}

/// A run's length, expanded and generated nodes, largest OPEN, branching factor and seconds.
type Measures = [Option<f64>; 6];

impl ComparisonRow {
    /// Notes how a run ended, or that its board is unsolvable.
    fn enter(&mut self, result: Option<Result<(Run, f64), Halt>>) -> Option<Measures> {
        self.status = match &result {
            None => "unsolvable",
            Some(Err(Halt::Heuristic(_))) => "invalid",
            Some(
                Err(Halt::Stopped(_))
                | Ok((
                    Run {
                        ending: Ending::Stopped(_),
                        ..
                    },
                    _,
                )),
            ) => "stopped",
            Some(Ok((run, _))) if run.path().is_none() => "failed",
            Some(Ok(_)) => self.status,
        };
        if let Some(Err(Halt::Heuristic(error))) = &result {
            self.error = Some(error.clone());
        }
        let (run, seconds) = result?.ok()?;
        let (length, counts) = (run.path().map(<[_]>::len), run.counts);
        self.solved += usize::from(length.is_some());
        self.optimal +=
            usize::from(length.is_some() && (length == self.depth || run.doubt.is_none()));
        let [expanded, generated, max_open] =
            [counts.expanded, counts.generated, counts.max_open].map(|count| Some(count as f64));
        let factor = length.and_then(|length| branching_factor(counts.generated, length));
        Some([
            length.map(|length| length as f64),
            expanded,
            generated,
            max_open,
            factor,
            Some(seconds),
        ])
    }

    fn with_means(self, measures: &[Measures]) -> Self {
        let [
            length,
            expanded,
            generated,
            max_open,
            branching_factor,
            seconds,
        ] = std::array::from_fn(|measure| {
            let values: Vec<f64> = measures
                .iter()
                .filter_map(|values| values[measure])
                .collect();
            (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
        });
        Self {
            length,
            expanded,
            generated,
            max_open,
            branching_factor,
            seconds,
            ..self
        }
    }
}
