//! What is the shortest way to the goal?

use std::time::Duration;

use serde::Serialize;
use tilestar_puzzle::{Board, Letters, Move, Puzzle, Stop};
use tilestar_solver::Solver;

use super::{Tilestar, batch};

/// How to solve.
#[derive(Clone, Debug, Default)]
pub struct SolveOptions {
    /// The wall time for each board, tables included.
    pub time_limit: Option<Duration>,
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
}

impl Status {
    /// The word for it in machine-readable output.
    pub fn name(self) -> &'static str {
        ["solved", "unsolvable", "stopped", "invalid"][self as usize]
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
}

impl Solution {
    /// Whether it is solved, unsolvable or stopped.
    pub fn status(&self) -> Status {
        match (self.stop, self.lower_bound) {
            (Some(_), _) => Status::Stopped,
            (None, Some(_)) => Status::Solved,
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
        }
    }
}

impl Tilestar {
    /// Solves one puzzle.
    pub fn solve(&self, puzzle: Puzzle, options: &SolveOptions) -> Solution {
        self.solve_queued(puzzle, options, 0)
    }

    /// Solves puzzles on all threads, and returns their solutions in order.
    pub fn solve_many(&self, puzzles: Vec<Puzzle>, options: &SolveOptions) -> Vec<Solution> {
        let mut solutions = Vec::with_capacity(puzzles.len());
        let solve = |puzzle, queued| self.solve_queued(puzzle, options, queued);
        let Ok(()) = batch::in_order(self.solver.crew(), puzzles.into_iter(), solve, |run| {
            solutions.extend(run);
            Ok::<_, std::convert::Infallible>(())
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
        let solve =
            |puzzle: Result<Puzzle, Invalid>, queued| puzzle.map(|puzzle| self.solve_queued(puzzle, options, queued));
        batch::in_order(self.solver.crew(), puzzles, |puzzle, queued| present(solve(puzzle, queued)), emit)
    }

    fn solve_queued(&self, puzzle: Puzzle, options: &SolveOptions, queued: usize) -> Solution {
        let deadline = self.deadline(options.time_limit);
        let (path, lower_bound, generated, stop) = if !puzzle.is_solvable() {
            (None, None, 0, None)
        } else if puzzle.shape().cells() > Solver::MAX_CELLS {
            (None, Some(puzzle.manhattan()), 0, Some(Stop::Memory))
        } else {
            let outcome = self.solver.solve(&puzzle, &deadline, queued);
            (outcome.path, Some(outcome.lower_bound), outcome.generated, outcome.stop)
        };
        Solution { puzzle, path, lower_bound, generated, elapsed: deadline.elapsed(), stop }
    }
}
