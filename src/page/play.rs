//! Hints, and solutions to play back.

use serde::Serialize;
use tilestar_solver::Solver;

use super::blocks::Block;
use super::edit::straight_path;
use super::failure::Failure;
use super::fields::Fields;
use super::limits;
use crate::error::Error;
use crate::notation::WrittenSolution;
use crate::options::{Kind, kinds, options};
use crate::report::figures::{self, MAX_ANIMATED_CELLS};
use crate::report::{self, Style, Tone, say};
use crate::request::{ShortenRequest, SolveRequest};
use crate::{Board, Letters, Move, Puzzle, Solution, Tile, Tilestar};

options! {
    /// The solution behind the last hint. Without it, each hint for a large board would start
    /// another solution, and following them might lead nowhere.
    #[derive(Default)]
    pub struct LastPlan {
        pub plan: Option<Vec<Move>> => moves(),
        /// Where the blank was when the plan was made.
        pub plan_blank: usize => kinds::whole::<usize>(..),
    }
}

pub fn moves() -> Kind<Vec<Move>> {
    Kind::new("MOVES", |given| Move::from_letters(given.typed()?))
}

/// The fields that the page sends back when it next asks for the distance.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub struct PlanFields {
    plan: String,
    plan_blank: String,
}

/// How far a board is from its goal.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Distance {
    moves_left: String,
    /// The tile that the best solution found slides first.
    hint: Option<Tile>,
    plan: PlanFields,
}

/// A solution to play back.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Playback {
    blocks: Vec<Block>,
    moves_left: String,
    /// The moves of the blank.
    letters: String,
    /// The tile that slides at each move.
    tiles: Vec<Tile>,
    /// An animated SVG, unless it would be too large.
    animation: Option<String>,
}

/// The moves left, as far as that is quick to find, and the next one.
pub fn distance(fields: &Fields, tilestar: &Tilestar) -> Result<Distance, Error> {
    let solution = quick_solution(fields.puzzle()?, &fields.own()?, tilestar);
    let start = solution.puzzle.start();
    let path = solution.path.as_deref().unwrap_or_default();
    let plan = if path.len() <= limits::PLANNED_MOVES {
        Letters::Blank.spell(path)
    } else {
        String::new()
    };
    Ok(Distance {
        moves_left: moves_left(&solution, &fields.style()),
        hint: path.first().and_then(|&step| start.clone().slide(step)),
        plan: PlanFields {
            plan,
            plan_blank: start.blank().to_string(),
        },
    })
}

/// An improvement on the last plan if that still solves the puzzle, or else a new solution.
fn quick_solution(puzzle: Puzzle, last_plan: &LastPlan, tilestar: &Tilestar) -> Solution {
    let time_limit = if is_always_optimal(&puzzle) {
        limits::OPTIMAL_HINT_TIME
    } else {
        limits::ESTIMATED_HINT_TIME
    };
    if let Some(moves) = last_plan.resumed(puzzle.start()) {
        let mut request = ShortenRequest::default();
        request.common.time_limit = Some(time_limit);
        let written = WrittenSolution::Directions(moves);
        if let Ok(solution) = request.answer(tilestar, puzzle.clone(), &written) {
            return solution;
        }
    }
    let mut request = SolveRequest::default();
    request.common.time_limit = Some(time_limit);
    request.answer(tilestar, puzzle)
}

fn is_always_optimal(puzzle: &Puzzle) -> bool {
    puzzle.shape().cells() <= Solver::ALWAYS_OPTIMAL
}

impl LastPlan {
    /// The plan for this board, supposing that the player has made one slide since. It first undoes
    /// the part of that slide that left the plan.
    fn resumed(&self, board: &Board) -> Option<Vec<Move>> {
        let plan = self.plan.as_ref()?;
        if self.plan_blank >= board.shape().cells() {
            return None;
        }
        let played = Move::undo(&straight_path(board, self.plan_blank));
        let pairs = played.iter().zip(plan);
        let followed = pairs.take_while(|(played, plan)| played == plan).count();
        let mut moves = Move::undo(&played[followed..]);
        moves.extend(&plan[followed..]);
        Some(moves)
    }
}

fn moves_left(solution: &Solution, style: &Style) -> String {
    let bound = report::count(solution.lower_bound.unwrap_or(0) as u64);
    match solution.length() {
        Some(length) if solution.is_optimal() => say!(style, "lab-moves-left", n = length),
        Some(length) => {
            let length = report::count(length as u64);
            say!(style, "lab-moves-between", bound = bound, length = length)
        }
        None => say!(style, "lab-moves-at-least", bound = bound),
    }
}

/// The best solution that the solver finds in its time.
pub fn solve(fields: &Fields, tilestar: &Tilestar) -> Result<Playback, Failure> {
    let puzzle = fields.puzzle()?;
    let mut request = SolveRequest::default();
    if is_always_optimal(&puzzle) {
        request.common.time_limit = Some(limits::OPTIMAL_SOLVE_TIME);
    }
    let solution = request.answer(tilestar, puzzle);
    let Some(path) = &solution.path else {
        return Err(Failure::NothingToPlay(Box::new(solution)));
    };
    if path.len() > limits::PLAYED_MOVES {
        return Err(Failure::TooLongToPlay(Box::new(solution)));
    }

    let style = fields.style();
    let start = solution.puzzle.start();
    Ok(Playback {
        blocks: summary(&solution, &style),
        moves_left: moves_left(&solution, &style),
        letters: Letters::Blank.spell(path),
        tiles: start.tiles_moved(path),
        animation: animation(start, path),
    })
}

/// How good a solution is, and how long it took.
fn summary(solution: &Solution, style: &Style) -> Vec<Block> {
    let tone = if solution.is_optimal() {
        Tone::Good
    } else {
        Tone::Neutral
    };
    let time = report::duration(solution.elapsed);
    vec![
        Block::Verdict {
            text: style.verdict(solution),
            tone,
        },
        Block::Paragraph {
            text: say!(style, "solve-time", time = time),
        },
    ]
}

fn animation(start: &Board, path: &[Move]) -> Option<String> {
    if path.len() > limits::ANIMATED_MOVES || start.shape().cells() > MAX_ANIMATED_CELLS {
        return None;
    }
    Some(figures::animated_svg(start, path))
}
