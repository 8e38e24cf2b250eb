//! Is this board solvable, and why? Is my solution legal, and is it optimal?

use std::time::Duration;

use serde::Serialize;
use tilestar_puzzle::notation::{BadMove, WrittenSolution};
use tilestar_puzzle::{Board, Letters, Move, Parity, Puzzle};
use tilestar_solver::Solver;

use super::oracle::time_for_optimum;
use super::{Optimum, Tilestar};

/// The verdict on a puzzle, and on a solution if there was one.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Check {
    pub puzzle: Puzzle,
    pub parity: Parity,
    pub attempt: Option<Attempt>,
}

/// What a solution does.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The steps that were written.
    pub length: usize,
    /// The blank's moves, up to the first step that cannot be made.
    pub path: Vec<Move>,
    /// That step.
    pub bad_move: Option<BadMove>,
    /// The board after those moves.
    pub end: Board,
    /// Whether it is legal and ends at the goal.
    pub is_valid: bool,
    /// Whether it is not, but would be if its letters were read the other way.
    pub works_with_other_letters: bool,
    /// For a valid solution, what is known of the optimum.
    pub optimum: Option<Optimum>,
}

/// A [`Check`] with the fields of the JSON output.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct CheckRecord<'a> {
    pub rows: usize,
    pub cols: usize,
    pub board: &'a Board,
    pub goal: &'a Board,
    pub solvable: bool,
    pub inversions: u64,
    #[serde(flatten)]
    attempt: Option<AttemptRecord>,
}

#[derive(Clone, Debug, Serialize)]
struct AttemptRecord {
    valid: bool,
    length: usize,
    optimal: Option<bool>,
    lower_bound: Option<usize>,
    /// From 1.
    bad_move: Option<usize>,
    other_letters: bool,
}

impl Attempt {
    /// What a solution does to a puzzle, with nothing yet on the optimum.
    fn replay(written: &WrittenSolution, puzzle: &Puzzle, letters: Letters) -> Self {
        let start = puzzle.start();
        let (path, bad_move) = written.follow(start, letters);
        let end = start.after(&path).expect("these moves were made");
        let is_valid = bad_move.is_none() && end == *puzzle.goal();
        let solves_the_other_way = || {
            let other_letters = match letters {
                Letters::Blank => Letters::Tile,
                Letters::Tile => Letters::Blank,
            };
            let (path, bad_move) = written.follow(start, other_letters);
            bad_move.is_none() && puzzle.is_solved_by(&path)
        };
        Self {
            length: written.steps(start),
            works_with_other_letters: !is_valid && solves_the_other_way(),
            path,
            bad_move,
            end,
            is_valid,
            optimum: None,
        }
    }

    /// Whether it is a solution and none is shorter, where that is known.
    pub fn is_optimal(&self) -> Option<bool> {
        self.optimum?.is_met_by(self.length)
    }
}

impl Check {
    /// Whether the answer is yes: the solution is valid, or without one, the puzzle is solvable.
    pub fn passes(&self) -> bool {
        match &self.attempt {
            Some(attempt) => attempt.is_valid,
            None => self.parity.is_solvable(),
        }
    }

    /// The fields of the JSON output.
    pub fn record(&self) -> CheckRecord<'_> {
        CheckRecord {
            rows: self.puzzle.shape().rows(),
            cols: self.puzzle.shape().cols(),
            board: self.puzzle.start(),
            goal: self.puzzle.goal(),
            solvable: self.parity.is_solvable(),
            inversions: self.parity.inversions(),
            attempt: self.attempt.as_ref().map(|attempt| AttemptRecord {
                valid: attempt.is_valid,
                length: attempt.length,
                optimal: attempt.is_optimal(),
                lower_bound: attempt.optimum.map(|optimum| optimum.at_least),
                bad_move: attempt.bad_move.as_ref().map(|_| attempt.path.len() + 1),
                other_letters: attempt.works_with_other_letters,
            }),
        }
    }
}

impl Tilestar {
    /// Checks a puzzle, and a solution whose directions are `letters`. The search for the optimum
    /// has the time limit.
    pub fn check(
        &self,
        puzzle: Puzzle,
        solution: Option<&WrittenSolution>,
        letters: Letters,
        time_limit: Option<Duration>,
    ) -> Check {
        let mut attempt = solution.map(|written| Attempt::replay(written, &puzzle, letters));
        if let Some(attempt) = attempt.as_mut().filter(|attempt| attempt.is_valid) {
            let time_limit = time_limit.unwrap_or_else(|| usual_time(&puzzle));
            attempt.optimum = Some(self.optimum(&puzzle, Some(attempt.length), time_limit));
        }
        Check {
            parity: puzzle.parity(),
            puzzle,
            attempt,
        }
    }
}

/// Up to 16 cells the optimum is always within reach, as it is for `solve`.
fn usual_time(puzzle: &Puzzle) -> Duration {
    if puzzle.shape().cells() <= Solver::ALWAYS_OPTIMAL {
        Duration::MAX
    } else {
        time_for_optimum(puzzle, None)
    }
}
