//! Shares the time between the engines, and keeps the best solution.

use std::convert::Infallible;
use std::iter::repeat_n;
use std::sync::Mutex;
use std::time::Duration;

use tilestar_puzzle::{Limit, Move, Puzzle, Random, Shape, Stop};

use super::budget::Budget;
use super::grid::Grid;
use super::proof::Proof;
use super::sweep::Sweep;
use super::{Engines, learned, upright, windows};
use crate::{Crew, Deadline, Outcome, Plan, Progress, Workshop};

/// The time for a board that has no limit of its own.
const USUAL_TIME: Duration = Duration::from_secs(5);
/// The searches that run side by side under a fixed effort, which must not depend on the threads.
const FIXED_LANES: usize = 2;

struct Planner<'a> {
    puzzle: &'a Puzzle,
    deadline: &'a Deadline<'a>,
    crew: &'a Crew,
    lanes: usize,
    engines: Engines,
    random: Random,
    budget: Budget<'a>,
    best: Vec<Move>,
    proof: Proof,
}

pub fn solve(puzzle: &Puzzle, plan: Plan, workshop: &Workshop, memory: u64, deadline: &Deadline<'_>) -> Outcome {
    let (best, proof) = (line_by_line(puzzle, 0, Grid::construct), Proof::new(puzzle));
    let time = match deadline.remaining() {
        Some(time) if !plan.needs_proof => time,
        time => time.map_or(USUAL_TIME.saturating_sub(deadline.elapsed()), |time| USUAL_TIME.min(time / 2)),
    };
    // Time is kept to complete a search that is cut short, and to replay the result.
    let seconds = plan.effort.unwrap_or(0.99 * time.as_secs_f64() - best.len() as f64 * 12e-9);
    let lanes = if plan.effort.is_some() { FIXED_LANES } else { workshop.crew.threads() };
    let mut planner = Planner {
        puzzle,
        deadline,
        crew: &workshop.crew,
        lanes,
        engines: Engines {
            instructions: workshop.instructions,
            memory: usize::try_from(memory).unwrap_or(usize::MAX) / lanes,
        },
        random: Random::new(plan.seed),
        budget: Budget::new(seconds.max(0.0), plan.effort.is_none(), deadline),
        best,
        proof,
    };
    let is_given = plan.known.is_some();
    planner.offer(plan.known);
    planner.improve(if is_given { 0.5 } else { 0.98 });
    let mut generated = planner.budget.generated;
    if plan.needs_proof {
        planner.budget = Budget::new(f64::INFINITY, false, deadline);
        planner.prove(1.0);
        generated += planner.budget.generated;
    }
    let is_open = planner.proof.bound < planner.best.len();
    let stop = deadline
        .check()
        .err()
        .filter(|&stop| is_open && (stop != Stop::Time || plan.needs_proof || plan.effort.is_some()));
    Outcome { path: Some(planner.best), lower_bound: planner.proof.bound, generated, stop }
}

/// A solution in at most this many moves, if there is one.
pub fn solve_within(puzzle: &Puzzle, moves: usize, limit: &dyn Limit) -> Result<Option<Vec<Move>>, Stop> {
    let found = Proof::new(puzzle).search(moves, &mut Budget::new(f64::INFINITY, false, limit));
    found.map_err(|_| limit.check().err().unwrap_or(Stop::Time))
}

impl<'a> Planner<'a> {
    /// Searches from the start get a share of the time, each round ten times the last. The windows get what they leave.
    fn improve(&mut self, share: f64) {
        let least = 1e-3 + self.proof.bound as f64 * 4e-7;
        let rounds = (self.budget.seconds_left() / least).log10().clamp(0.0, 9.0) as i32;
        self.prove(1e-3);
        for round in (0..=rounds).rev() {
            let share = share * 0.1f64.powi(round);
            self.search(share);
            // A proof within reach ends the work early. Otherwise a little time still raises the bound.
            let is_in_reach = self.proof.seconds_to(self.best.len()) < self.budget.seconds_left();
            self.prove(if is_in_reach { 0.5 } else { 0.05 * share });
        }
        while self.is_open() {
            self.shorten();
        }
    }

    fn is_open(&self) -> bool {
        self.proof.bound < self.best.len() && self.budget.seconds_left() > 0.0
    }

    fn offer(&mut self, paths: impl IntoIterator<Item = Vec<Move>>) {
        for path in paths {
            if path.len() < self.best.len() {
                self.best = path;
            }
        }
        self.deadline.report(Progress { lower_bound: self.proof.bound, best: Some(self.best.len()) });
    }

    fn prove(&mut self, share: f64) {
        let found = self.budget.within(share, |budget| self.proof.raise(self.best.len(), budget));
        self.offer(found);
    }

    /// Runs each lane's work within the same share of the time, and returns the results in order.
    fn side_by_side<T: Send>(
        &mut self,
        share: f64,
        work: impl Fn(&Self, usize, &mut Budget<'a>) -> T + Sync,
    ) -> Vec<T> {
        let (results, part) = (Mutex::new(Vec::new()), self.budget.part(share));
        let Ok(()) = self.crew.try_for_each(0..self.lanes, |lane| {
            let mut budget = part;
            let result = work(self, lane, &mut budget);
            results.lock().expect("no lane has panicked").push((lane, result, budget));
            Ok::<_, Infallible>(())
        });
        let mut results = results.into_inner().expect("no lane has panicked");
        results.sort_by_key(|&(lane, ..)| lane);
        self.budget.settle(results.iter().map(|&(.., budget)| budget));
        results.into_iter().map(|(_, result, _)| result).collect()
    }

    /// Each lane solves another view of the puzzle, some from the goal back to the start.
    fn search(&mut self, share: f64) {
        if !self.is_open() {
            return;
        }
        let first = self.random.below(8);
        let paths = self.side_by_side(share, |planner, lane, budget| {
            let is_backward = lane / 2 % 2 == 1;
            let puzzle = if is_backward { planner.puzzle.reversed() } else { planner.puzzle.clone() };
            let path = (budget.seconds_left() > 0.0)
                .then(|| attempt(&puzzle, planner.best.len() - 2, first + lane, planner.engines, budget))?;
            Some(if is_backward { Move::undo(&path) } else { path })
        });
        self.offer(paths.into_iter().flatten());
    }

    /// One pass of the windows, in which each lane has a piece of the solution.
    fn shorten(&mut self) {
        let length = 24 << self.random.below(3);
        let (offset, piece) = (1 + self.random.below(length), self.best.len().div_ceil(self.lanes));
        // The cuts between the pieces move too.
        let shift = self.random.below(piece / 2 + 1);
        let pieces = self.side_by_side((0.05 + self.best.len() as f64 * 1e-4).min(1.0), |planner, lane, budget| {
            let cut = |lane: usize| if lane == 0 { 0 } else { (lane * piece + shift).min(planner.best.len()) };
            windows::shorten(&planner.best[cut(lane)..cut(lane + 1)], length, offset, planner.engines, budget)
        });
        let mut path = Vec::new();
        pieces.iter().for_each(|piece| windows::join(&mut path, piece));
        self.budget.spend(1, 1e5);
        self.offer([path]);
    }
}

/// Some solution, by the engines that suit the size.
fn attempt(puzzle: &Puzzle, most: usize, variant: usize, engines: Engines, budget: &mut Budget<'_>) -> Vec<Move> {
    // The network loses its way on long boards.
    let is_small = |shape: Shape| shape.rows().max(shape.cols()) <= 10;
    if is_small(puzzle.shape()) {
        // The beam may stop short.
        let mut path = learned::search(puzzle, most, variant, engines, budget);
        let rest = puzzle.after(&path).expect("the moves are legal");
        windows::join(&mut path, &line_by_line(&rest, variant, Grid::construct));
        return path;
    }
    line_by_line(puzzle, variant, |mut grid| {
        let share = (1.0 - 80.0 / puzzle.shape().cells() as f64).max(0.3);
        budget.within(share, |budget| Sweep::new(&mut grid, budget).run(is_small));
        if is_small(grid.rest()) {
            learned::search(&grid.rest_puzzle(), most, 0, engines, budget)
                .into_iter()
                .for_each(|step| grid.slide(step));
        }
        grid.construct()
    })
}

/// Solves towards the goal with its blank slid into a corner, then slides the blank back.
fn line_by_line(puzzle: &Puzzle, variant: usize, solve: impl FnOnce(Grid) -> Vec<Move>) -> Vec<Move> {
    if puzzle.start() == puzzle.goal() {
        return Vec::new();
    }
    upright(puzzle, variant, |puzzle| {
        let (shape, (row, col)) = (puzzle.shape(), puzzle.shape().position(puzzle.goal().blank()));
        let slide: Vec<Move> =
            repeat_n(Move::Down, shape.rows() - 1 - row).chain(repeat_n(Move::Right, shape.cols() - 1 - col)).collect();
        let cornered = puzzle.reversed().after(&slide).expect("the blank stays on the board").reversed();
        let mut path = solve(Grid::new(&cornered));
        windows::join(&mut path, &Move::undo(&slide));
        path
    })
}
