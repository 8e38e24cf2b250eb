//! Is this board solvable, and why? Is my solution legal, and is it optimal?

use std::time::Duration;

use serde::Serialize;
use tilestar_puzzle::notation::{BadMove, WrittenSolution};
use tilestar_puzzle::{Board, Letters, Move, Parity, Puzzle};
use tilestar_solver::Solver;

use super::oracle::judging_time;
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
    /// Whether it is a solution and none is shorter, where that is known.
    pub fn is_optimal(&self) -> Option<bool> {
        self.optimum?.is_met_by(self.length)
    }
}

impl Check {
    /// Whether the answer is yes: the solution is valid, or without one, the puzzle is solvable.
    pub fn passes(&self) -> bool {
        self.attempt
            .as_ref()
            .map_or(self.parity.is_solvable(), |attempt| attempt.is_valid)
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
    /// Checks a puzzle, and a solution whose directions are `letters`. The search for the optimum has the time limit.
    pub fn check(
        &self,
        puzzle: Puzzle,
        solution: Option<&WrittenSolution>,
        letters: Letters,
        time_limit: Option<Duration>,
    ) -> Check {
        let attempt = solution.map(|written| {
            let solves = |(path, bad_move): &(Vec<Move>, Option<BadMove>)| {
                bad_move.is_none() && puzzle.is_solved_by(path)
            };
            let other_letters = if letters == Letters::Blank {
                Letters::Tile
            } else {
                Letters::Blank
            };
            let followed = written.follow(puzzle.start(), letters);
            let (is_valid, (path, bad_move)) = (solves(&followed), followed);
            // Up to 16 cells the optimum is always within reach, as it is for `solve`.
            let is_small = puzzle.shape().cells() <= Solver::ALWAYS_OPTIMAL;
            let time_limit = time_limit.unwrap_or(if is_small {
                Duration::MAX
            } else {
                judging_time(&puzzle, None)
            });
            let optimum = is_valid.then(|| self.judge(&puzzle, Some(path.len()), time_limit));
            Attempt {
                length: written.steps(puzzle.start()),
                end: puzzle.start().after(&path).expect("these moves were made"),
                works_with_other_letters: !is_valid
                    && solves(&written.follow(puzzle.start(), other_letters)),

                path,
                bad_move,
                is_valid,
                optimum,
            }
        });
        Check {
            parity: puzzle.parity(),
            puzzle,
            attempt,
        }
    }
}
