//! One contender's runs on the boards of a comparison.

use std::sync::{Mutex, MutexGuard};

use tilestar_lab::{
    Ending, Estimator, Halt, Heuristic, HeuristicError, Lab, Run, branching_factor,
};
use tilestar_puzzle::{Board, Limit, Puzzle, Stop};
use tilestar_solver::Deadline;

use super::{ComparisonRow, Contender, Group, RowStatus, RunLimits, Tilestar};

/// The limit of whichever run is current. A heuristic is set up once for many runs, and holds its
/// limit.
struct CurrentDeadline<'a>(Mutex<Deadline<'a>>);

impl<'a> CurrentDeadline<'a> {
    fn get(&self) -> MutexGuard<'_, Deadline<'a>> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

impl Limit for CurrentDeadline<'_> {
    fn check(&self) -> Result<(), Stop> {
        self.get().check()
    }
}

/// A heuristic that is set up for a goal.
struct Prepared<'a> {
    goal: Board,
    estimator: Estimator<'a>,
}

struct TimedRun {
    run: Run,
    /// Without the time that it took to set the heuristic up.
    seconds: f64,
}

/// Runs one contender, and keeps its heuristic for as long as the goal stays the same.
struct Runner<'a> {
    lab: Lab<'a>,
    contender: &'a Contender,
    heuristic: Heuristic,
    prepared: Option<Prepared<'a>>,
}

impl Runner<'_> {
    fn run(&mut self, puzzle: &Puzzle, deadline: &CurrentDeadline<'_>) -> Result<TimedRun, Halt> {
        let goal = puzzle.goal();
        let mut prepared = match self.prepared.take() {
            Some(prepared) if prepared.goal == *goal => prepared,
            _ => Prepared {
                goal: goal.clone(),
                estimator: self.lab.estimator(&self.heuristic, goal)?,
            },
        };
        let rules = &self.contender.rules;
        let started = deadline.get().elapsed();
        let run = self
            .lab
            .search(puzzle, rules, &mut prepared.estimator, None)?;
        let seconds = (deadline.get().elapsed() - started).as_secs_f64();

        // A program that was cut off may still owe an answer, so it must be started afresh.
        let was_cut_off = matches!(run.ending, Ending::Stopped(_));
        if !(was_cut_off && matches!(self.heuristic, Heuristic::External(_))) {
            self.prepared = Some(prepared);
        }
        Ok(TimedRun { run, seconds })
    }
}

impl Tilestar {
    /// A contender's row for each group.
    pub(super) fn column(
        &self,
        contender: &Contender,
        groups: &[Group],
        limits: RunLimits,
    ) -> Vec<ComparisonRow> {
        let deadline = CurrentDeadline(Mutex::new(self.deadline(Some(limits.time))));
        let mut runner = Runner {
            lab: self.lab(&deadline, Some(limits.memory)),
            contender,
            heuristic: contender.heuristic.clone().unwrap_or_default(),
            prepared: None,
        };
        let mut rows = Vec::with_capacity(groups.len());
        let mut has_given_up = false;
        for group in groups {
            let mut row = ComparisonRow::new(contender, group);
            if has_given_up {
                row.status = RowStatus::Skipped;
            }
            let mut means = Means::default();
            for puzzle in group.puzzles() {
                if has_given_up {
                    break;
                }
                if !puzzle.is_solvable() {
                    row.status = RowStatus::Unsolvable;
                    continue;
                }
                *deadline.get() = self.deadline(Some(limits.time));
                let result = runner.run(puzzle, &deadline);
                row.note(&result);
                // A mean is over the solved boards, but one board's counts are of use either way.
                if let Ok(timed) = &result
                    && (timed.run.path().is_some() || !group.is_depth())
                {
                    means.add(timed);
                }
                has_given_up = row.ends_column(group);
            }
            rows.push(means.into_row(row));
        }
        rows
    }
}

impl ComparisonRow {
    /// Notes how a run ended.
    fn note(&mut self, result: &Result<TimedRun, Halt>) {
        let stop = match result {
            Err(Halt::Heuristic(error)) => {
                self.status = RowStatus::Invalid;
                self.error = Some(error.clone());
                None
            }
            Err(Halt::Stopped(stop)) => Some(*stop),
            Ok(TimedRun { run, .. }) => {
                match run.path() {
                    Some(path) => {
                        let is_optimal = Some(path.len()) == self.depth || run.doubt.is_none();
                        self.solved += 1;
                        self.optimal += usize::from(is_optimal);
                    }
                    None => self.status = RowStatus::Failed,
                }
                match run.ending {
                    Ending::Stopped(stop) => Some(stop),
                    _ => None,
                }
            }
        };
        if stop.is_some() {
            self.status = RowStatus::Stopped;
            self.stopped_by = stop;
        }
    }

    /// Whether the contender should skip all later boards.
    fn ends_column(&self, group: &Group) -> bool {
        let is_broken = match self.error.as_deref() {
            // Another board may have a shape and a goal that the heuristic serves.
            None | Some(HeuristicError::Unsupported { .. }) => false,
            Some(_) => true,
        };
        // Deeper boards would only hit the limit again.
        let is_too_deep =
            group.is_depth() && matches!(self.status, RowStatus::Stopped | RowStatus::Invalid);
        is_broken || is_too_deep || self.stopped_by == Some(Stop::Interrupted)
    }
}

/// A running mean.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    /// Counts a value, if there is one.
    pub fn add(&mut self, value: Option<f64>) {
        if let Some(value) = value {
            self.sum += value;
            self.count += 1;
        }
    }

    /// The mean, if there were any values.
    pub fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

#[derive(Default)]
struct Means {
    length: Mean,
    expanded: Mean,
    generated: Mean,
    max_open: Mean,
    branching_factor: Mean,
    seconds: Mean,
}

impl Means {
    fn add(&mut self, timed: &TimedRun) {
        let counts = timed.run.counts;
        let length = timed.run.path().map(<[_]>::len);
        let factor = length.and_then(|length| branching_factor(counts.generated, length));
        self.length.add(length.map(|length| length as f64));
        self.expanded.add(Some(counts.expanded as f64));
        self.generated.add(Some(counts.generated as f64));
        self.max_open.add(Some(counts.max_open as f64));
        self.branching_factor.add(factor);
        self.seconds.add(Some(timed.seconds));
    }

    fn into_row(self, row: ComparisonRow) -> ComparisonRow {
        ComparisonRow {
            length: self.length.value(),
            expanded: self.expanded.value(),
            generated: self.generated.value(),
            max_open: self.max_open.value(),
            branching_factor: self.branching_factor.value(),
            seconds: self.seconds.value(),
            ..row
        }
    }
}
