//! What is the shortest way to the goal?

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde::Serialize;
use tilestar_puzzle::notation::WrittenSolution;
use tilestar_puzzle::{Board, Letters, Move, Puzzle, Stop};
use tilestar_solver::{Plan, UnitError, UnitResult, WorkUnit};

use super::{Check, Tilestar};

/// How to solve.
#[derive(Clone, Debug, Default)]
pub struct SolveOptions {
    /// The wall time for each board, tables included. Above 16 cells the default is 5 s, unless a proof is asked for.
    pub time_limit: Option<Duration>,
    /// Whether to go on until the solution is proven optimal, as is always done up to 16 cells.
    pub optimal: bool,
    /// A fixed amount of work in place of the time, in units of about a second. With the seed, it fixes the moves.
    pub effort: Option<f64>,
    /// The seed of the choices made above 16 cells.
    pub seed: u64,
    /// Whether to count all optimal solutions, and how many of them to list. The path is then the first.
    pub all: Option<usize>,
}

/// All optimal solutions of a puzzle.
#[derive(Clone, Debug)]
pub struct Listing {
    /// How many there are.
    pub count: u128,
    /// The first ones, in alphabetical order of the blank's letters.
    pub paths: Vec<Vec<Move>>,
}

/// What became of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It has the answer that was asked for.
    Solved,
    /// Parity shows that it cannot reach the goal.
    Unsolvable,
    /// A limit or an interruption came first.
    Stopped,
    /// It could not be read.
    Invalid,
    /// An incomplete algorithm ended without a solution.
    Failed,
}

impl Status {
    /// The word for it in machine-readable output.
    pub fn name(self) -> &'static str {
        ["solved", "unsolvable", "stopped", "invalid", "failed"][self as usize]
    }
}

/// The answer for one puzzle.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The start and the goal.
    pub puzzle: Puzzle,
    /// The shortest solution found, as moves of the blank. It has been replayed.
    pub path: Option<Vec<Move>>,
    /// No solution is shorter than this. An unsolvable puzzle has no bound.
    pub lower_bound: Option<usize>,
    /// The nodes generated.
    pub generated: u64,
    /// The wall time, tables included.
    pub elapsed: Duration,
    /// What came before the answer that was asked for.
    pub stop: Option<Stop>,
    /// All optimal solutions, if they were asked for.
    pub all: Option<Box<Listing>>,
}

/// A [`Solution`], or the error in its place, with the fields of the JSON output.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct SolutionRecord<'a> {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub board: Option<&'a Board>,
    pub goal: Option<&'a Board>,
    pub status: Status,
    pub moves: Option<String>,
    pub length: Option<usize>,
    pub optimal: bool,
    pub lower_bound: Option<usize>,
    pub generated: u64,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_by: Option<Stop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_count: Option<u128>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solutions: Vec<String>,
}

impl Solution {
    /// What became of it.
    pub fn status(&self) -> Status {
        match (self.stop, self.lower_bound) {
            (Some(_), _) => Status::Stopped,
            (None, Some(_)) if self.path.is_some() => Status::Solved,
            (None, Some(_)) => Status::Failed,
            (None, None) => Status::Unsolvable,
        }
    }

    /// The number of moves in the solution.
    pub fn length(&self) -> Option<usize> {
        self.path.as_ref().map(Vec::len)
    }

    /// Whether there is a solution, and proof that none is shorter.
    pub fn is_optimal(&self) -> bool {
        self.path.is_some() && self.length() == self.lower_bound
    }

    /// The fields of the JSON output.
    pub fn record(&self, letters: Letters) -> SolutionRecord<'_> {
        SolutionRecord {
            rows: Some(self.puzzle.shape().rows()),
            cols: Some(self.puzzle.shape().cols()),
            board: Some(self.puzzle.start()),
            goal: Some(self.puzzle.goal()),
            status: self.status(),
            moves: self.path.as_ref().map(|path| letters.spell(path)),
            length: self.length(),
            optimal: self.is_optimal(),
            lower_bound: self.lower_bound,
            generated: self.generated,
            seconds: self.elapsed.as_micros() as f64 / 1e6,
            stopped_by: self.stop,
            error: None,
            solution_count: self.all.as_ref().map(|all| all.count),
            solutions: self
                .all
                .iter()
                .flat_map(|all| &all.paths)
                .map(|path| letters.spell(path))
                .collect(),
        }
    }
}

impl SolutionRecord<'_> {
    /// The record that stands for a board that could not be read.
    pub fn invalid(error: String) -> Self {
        Self {
            rows: None,
            cols: None,
            board: None,
            goal: None,
            status: Status::Invalid,
            moves: None,
            length: None,
            optimal: false,
            lower_bound: None,
            generated: 0,
            seconds: 0.0,
            stopped_by: None,
            error: Some(error),
            solution_count: None,
            solutions: Vec::new(),
        }
    }
}

/// The checkpoints of one request. They go only when all of it is answered, so that a second run repeats no proof.
#[derive(Default)]
struct Checkpoints {
    files: Mutex<Vec<PathBuf>>,
    is_any_stopped: AtomicBool,
}

impl Tilestar {
    /// Solves one puzzle.
    pub fn solve(&self, puzzle: Puzzle, options: &SolveOptions) -> Solution {
        self.solve_queued(puzzle, options, 0)
    }

    /// Solves puzzles on all threads, and returns their solutions in order.
    pub fn solve_many(&self, puzzles: Vec<Puzzle>, options: &SolveOptions) -> Vec<Solution> {
        let mut solutions = Vec::with_capacity(puzzles.len());
        let present = |Ok(solution): Result<Solution, Infallible>| solution;
        let Ok(()) = self.solve_stream(puzzles.into_iter().map(Ok), options, present, |run| {
            solutions.extend(run);
            Ok::<_, Infallible>(())
        });
        solutions
    }

    /// Solves a stream of puzzles on all threads, in memory that does not grow with its length.
    ///
    /// `present` gets each solution, or the error that stood in a puzzle's place, on the thread that solved it. `emit`
    /// gets runs of its results in the order of the input, and ends the work if it fails.
    pub fn solve_stream<Invalid, T: Send, E: Send>(
        &self,
        puzzles: impl Iterator<Item = Result<Puzzle, Invalid>> + Send,
        options: &SolveOptions,
        present: impl Fn(Result<Solution, Invalid>) -> T + Sync,
        emit: impl FnMut(Vec<T>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let checkpoints = Checkpoints::default();
        let solve = |puzzle, queued| self.solve_from(puzzle, None, options, queued, &checkpoints);
        let work = |puzzle: Result<Puzzle, Invalid>, queued| {
            present(puzzle.map(|puzzle| solve(puzzle, queued)))
        };
        self.solver
            .pool()
            .in_order(puzzles, work, emit)
            .map(|()| self.close(checkpoints))
    }

    /// The shortest solution found from a given one, which is never longer, or else the check that the given one fails.
    pub fn shorten(
        &self,
        puzzle: Puzzle,
        written: &WrittenSolution,
        letters: Letters,
        options: &SolveOptions,
    ) -> Result<Solution, Box<Check>> {
        match written.follow(puzzle.start(), letters) {
            (path, None) if puzzle.is_solved_by(&path) => {
                Ok(self.solve_alone(puzzle, Some(path), options, 0))
            }
            _ => Err(Box::new(self.check(puzzle, Some(written), letters, None))),
        }
    }

    /// Runs one unit of a proof for [`Workers`](crate::Workers), on the calling thread.
    pub fn work(&self, unit: WorkUnit) -> Result<UnitResult, UnitError> {
        self.solver.work(unit, &self.deadline(None))
    }

    pub(super) fn solve_queued(
        &self,
        puzzle: Puzzle,
        options: &SolveOptions,
        queued: usize,
    ) -> Solution {
        self.solve_alone(puzzle, None, options, queued)
    }

    fn solve_alone(
        &self,
        puzzle: Puzzle,
        known: Option<Vec<Move>>,
        options: &SolveOptions,
        queued: usize,
    ) -> Solution {
        let checkpoints = Checkpoints::default();
        let solution = self.solve_from(puzzle, known, options, queued, &checkpoints);
        self.close(checkpoints);
        solution
    }

    fn close(&self, checkpoints: Checkpoints) {
        if !checkpoints.is_any_stopped.into_inner() && !self.interrupt.is_raised() {
            for file in checkpoints.files.into_inner().unwrap_or_default() {
                self.solver.remove_checkpoint(&file);
            }
        }
    }

    fn solve_from(
        &self,
        puzzle: Puzzle,
        known: Option<Vec<Move>>,
        options: &SolveOptions,
        queued: usize,
        checkpoints: &Checkpoints,
    ) -> Solution {
        let deadline = self.deadline(options.time_limit);
        let (path, lower_bound, generated, stop) = if puzzle.is_solvable() {
            let needs_proof = options.optimal || options.all.is_some();
            let plan = Plan {
                queued,
                needs_proof,
                effort: options.effort,
                seed: options.seed,
                known,
                workers: self.workers.clone(),
            };
            let outcome = self.solver.solve(&puzzle, &deadline, plan);
            if let Some(file) = outcome.checkpoint {
                checkpoints
                    .files
                    .lock()
                    .expect("nothing panics under this lock")
                    .push(file);
            }
            (
                outcome.path,
                Some(outcome.lower_bound),
                outcome.generated,
                outcome.stop,
            )
        } else {
            (None, None, 0, None)
        };
        let mut solution = Solution {
            puzzle,
            path,
            lower_bound,
            generated,
            elapsed: Duration::ZERO,
            stop,
            all: None,
        };
        if let (Some(most), Some(path)) = (
            options.all,
            solution.path.as_ref().filter(|_| solution.is_optimal()),
        ) {
            match self.solver.all_solutions(&solution.puzzle, path, &deadline) {
                Ok(all) => {
                    let paths: Vec<_> = (0..most.max(1) as u128)
                        .map_while(|place| all.nth(place))
                        .collect();
                    assert!(
                        paths.iter().all(|path| solution.puzzle.is_solved_by(path)),
                        "a solution failed its replay"
                    );
                    solution.path = paths.first().cloned();
                    solution.all = Some(Box::new(Listing {
                        count: all.count(),
                        paths: if most > 0 { paths } else { Vec::new() },
                    }));
                }
                Err(stop) => solution.stop = Some(stop),
            }
        }
        if solution.stop.is_some() {
            checkpoints.is_any_stopped.store(true, Relaxed);
        }
        Solution {
            elapsed: deadline.elapsed(),
            ..solution
        }
    }
}
