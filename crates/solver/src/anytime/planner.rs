//! Shares the time between the engines, and keeps the best solution.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use tilestar_puzzle::{Limit, Move, Puzzle, Random, Stop};

use super::attempt::{attempt, construct};
use super::budget::Budget;
use super::{Engines, windows};
use crate::optimal::{CHECKED_EVERY, Proof, SECONDS_A_NODE_WITHOUT_TABLES};
use crate::{Context, Deadline, Notice, Plan};

/// The seconds for a board that has no limit of its own.
const USUAL_SECONDS: f64 = 5.0;
/// The searches that run side by side under a fixed effort, which must not depend on the threads.
const FIXED_LANES: usize = 2;
/// The share of an iteration's time that is first spent on finding a solution that would make it needless, and the most.
const SEARCH_SHARE: f64 = 0.1;
const LONGEST_SEARCH: f64 = 20.0;
/// The seconds of a proof that nobody is likely to wait for, and of one that nobody can.
const LONG_PROOF: f64 = 3600.0;
const HOPELESS_PROOF: f64 = 365.0 * 24.0 * 3600.0;

struct Planner<'p, 'a> {
    puzzle: &'a Puzzle,
    deadline: &'a Deadline<'a>,
    context: &'a Context,
    lanes: usize,
    random: Random,
    budget: Budget<'a>,
    /// It holds the best solution.
    proof: &'p mut Proof<'a>,
}

/// Gives a proof its solutions, and runs as much of it as the plan asks for. Returns what cut the work short.
pub fn solve<'a>(
    puzzle: &'a Puzzle,
    proof: &mut Proof<'a>,
    plan: Plan,
    context: &'a Context,
    deadline: &'a Deadline<'a>,
) -> Option<Stop> {
    let (lanes, share) = (
        plan.effort.map_or(context.pool.threads(), |_| FIXED_LANES),
        if plan.known.is_some() { 0.5 } else { 0.98 },
    );
    [construct(puzzle)]
        .into_iter()
        .chain(plan.known)
        .for_each(|path| proof.offer(path));
    let (random, budget) = (Random::new(plan.seed), Budget::new(0.0, false, deadline));
    let mut planner = Planner {
        puzzle,
        deadline,
        context,
        lanes,
        random,
        budget,
        proof,
    };
    if let Some(effort) = plan.effort {
        planner.proof.is_repeatable = true;
        planner.allow(Budget::new(effort, false, deadline));
        planner.improve(share);
        planner.proof.is_repeatable = false;
    } else if !plan.needs_proof {
        let usual = || Duration::from_secs_f64(USUAL_SECONDS).saturating_sub(deadline.elapsed());
        // Time is kept to complete a search that is cut short, and to replay the result.
        let seconds = 0.99 * deadline.remaining().unwrap_or_else(usual).as_secs_f64()
            - planner.best().len() as f64 * 12e-9;
        planner.allow(Budget::new(seconds.max(0.0), true, deadline));
        planner.improve(share);
    }
    let stop = if plan.needs_proof {
        planner.complete_proof().err()
    } else {
        deadline.check().err()
    };
    planner.proof.generated += planner.budget.generated;
    stop.filter(|&stop| stop != Stop::Time || plan.needs_proof || plan.effort.is_some())
}

impl<'a> Planner<'_, 'a> {
    /// Searches from the start get a share of the time, each round ten times the last. The windows get what they leave.
    fn improve(&mut self, share: f64) {
        let rounds = (self.budget.seconds_left() / self.least_search())
            .log10()
            .clamp(0.0, 9.0) as i32;
        self.prove(1e-3, 1e-3);
        for round in (0..=rounds).rev() {
            let share = share * 0.1f64.powi(round);
            self.search(share);
            // A proof within reach ends the work early. Otherwise a little time still raises the bound.
            self.prove(0.03 * share, (6.0 * share).min(0.6));
        }
        while self.is_open() {
            self.shorten();
        }
    }

    /// Runs the proof to its end. Before each long iteration, a search tries to find the solution that it would find.
    fn complete_proof(&mut self) -> Result<(), Stop> {
        let deadline = self.deadline;
        let time_left = || {
            deadline
                .remaining()
                .map_or(f64::INFINITY, |time| time.as_secs_f64())
        };
        let (mut searched, mut is_warned) = ((3.0 * self.least_search()).min(USUAL_SECONDS), false);
        // Tables are chosen by the work in sight, which the first solution would overstate.
        self.allow(Budget::new(searched.min(time_left() / 2.0), true, deadline));
        self.prove(0.03, 0.1);
        self.search(1.0);
        self.proof.keep_checkpoints();
        while !self.proof.is_complete() {
            let time_left = time_left();
            let is_due = |proof: &Proof<'_>| {
                !proof.is_in_iteration()
                    && search_seconds(proof, searched, time_left) >= 3.0 * searched
            };
            // Until the searches have had their time, the best solution says little about the optimum.
            let is_hopeless = |proof: &Proof<'_>| {
                !is_warned
                    && !is_due(proof)
                    && proof.has_strongest_tables()
                    && proof.seconds_to_finish() > HOPELESS_PROOF
            };
            self.proof.raise(deadline, deadline, |proof| {
                !is_due(proof) && !is_hopeless(proof)
            })?;
            if is_hopeless(self.proof) {
                is_warned = true;
                self.context.notice(Notice::Hopeless);
            } else {
                searched = search_seconds(self.proof, searched, time_left);
                self.allow(Budget::new(searched, true, deadline));
                self.search(1.0);
            }
        }
        Ok(())
    }

    /// The seconds below which a search is not worth starting.
    fn least_search(&self) -> f64 {
        1e-3 + self.proof.bound() as f64 * 4e-7
    }

    fn allow(&mut self, budget: Budget<'a>) {
        self.proof.generated += std::mem::replace(&mut self.budget, budget).generated;
    }

    /// The lanes share the memory that the tables leave.
    fn engines(&self) -> Engines {
        let memory = usize::try_from(self.proof.room()).unwrap_or(usize::MAX) / self.lanes;
        Engines {
            instructions: self.context.instructions,
            memory,
        }
    }

    fn best(&self) -> &[Move] {
        self.proof.best().expect("the first solution comes first")
    }

    fn is_open(&self) -> bool {
        !self.proof.is_complete() && self.budget.seconds_left() > 0.0
    }

    /// Raises the bound for a small share of the time left, or for a larger one if that is likely to finish the proof.
    fn prove(&mut self, small: f64, large: f64) {
        let (left, before, is_repeatable) = (
            self.budget.seconds_left(),
            self.proof.generated,
            self.proof.is_repeatable,
        );
        let (deadline, started, checks) =
            (self.deadline, self.deadline.elapsed(), AtomicU64::new(0));
        let used = || match is_repeatable {
            true => {
                (checks.fetch_add(1, Relaxed) * CHECKED_EVERY) as f64
                    * SECONDS_A_NODE_WITHOUT_TABLES
            }
            false => (deadline.elapsed() - started).as_secs_f64(),
        };
        let is_in_reach = AtomicBool::new(false);
        let limit = || {
            let share = if is_in_reach.load(Relaxed) {
                large
            } else {
                small
            };
            if used() > share * left {
                Err(Stop::Time)
            } else {
                deadline.check()
            }
        };
        // What stops it is the end of its share, or something that the budget sees too.
        let _ = self
            .proof
            .raise(&deadline.within(large * left), &limit, |proof| {
                is_in_reach.store(proof.seconds_to_finish() < large * left, Relaxed);
                is_in_reach.load(Relaxed) || proof.seconds_next() < small * left
            });
        self.budget
            .charge((self.proof.generated - before) as f64 * SECONDS_A_NODE_WITHOUT_TABLES);
    }

    /// Runs each lane's work within the same share of the time, and returns the results in order.
    fn side_by_side<T: Send>(
        &mut self,
        share: f64,
        work: impl Fn(&Self, usize, &mut Budget<'a>) -> T + Sync,
    ) -> Vec<T> {
        let mut budgets: Vec<_> = (0..self.lanes).map(|_| self.budget.part(share)).collect();
        let lanes = budgets.iter_mut().enumerate();
        let pool = &self.context.pool;
        let results = pool.map(lanes, |(lane, budget)| work(self, lane, budget));
        self.budget.settle(budgets);
        results
    }

    /// Each lane solves another view of the puzzle, some from the goal back to the start.
    fn search(&mut self, share: f64) {
        if !self.is_open() {
            return;
        }
        let first = self.random.below(8);
        let paths = self.side_by_side(share, |planner, lane, budget| {
            let is_backward = lane / 2 % 2 == 1;
            let puzzle = if is_backward {
                planner.puzzle.reversed()
            } else {
                planner.puzzle.clone()
            };
            let path = (budget.seconds_left() > 0.0).then(|| {
                attempt(
                    &puzzle,
                    planner.best().len() - 2,
                    first + lane,
                    planner.engines(),
                    budget,
                )
            })?;
            Some(if is_backward { Move::undo(&path) } else { path })
        });
        paths
            .into_iter()
            .flatten()
            .for_each(|path| self.proof.offer(path));
    }

    /// One pass of the windows, in which each lane has a piece of the solution.
    fn shorten(&mut self) {
        let length = 24 << self.random.below(3);
        let (offset, piece) = (
            1 + self.random.below(length),
            self.best().len().div_ceil(self.lanes),
        );
        // The cuts between the pieces move too.
        let shift = self.random.below(piece / 2 + 1);
        let pieces = self.side_by_side(
            (0.05 + self.best().len() as f64 * 1e-4).min(1.0),
            |planner, lane, budget| {
                let cut = |lane: usize| {
                    if lane == 0 {
                        0
                    } else {
                        (lane * piece + shift).min(planner.best().len())
                    }
                };
                windows::shorten(
                    &planner.best()[cut(lane)..cut(lane + 1)],
                    length,
                    offset,
                    planner.engines(),
                    budget,
                )
            },
        );
        let mut path = Vec::new();
        pieces
            .iter()
            .for_each(|piece| windows::join(&mut path, piece));
        self.budget.spend(1, 1e5);
        self.proof.offer(path);
    }
}

/// The seconds that a search deserves before a proof's next iteration, if the last one had `searched`.
fn search_seconds(proof: &Proof<'_>, searched: f64, time_left: f64) -> f64 {
    // Whoever gives up on a proof should get about as good a solution as without it.
    let is_long = proof.has_strongest_tables()
        && proof.seconds_to_finish() > LONG_PROOF.min(10.0 * time_left);
    let least = if is_long {
        USUAL_SECONDS.min(10.0 * searched)
    } else {
        0.0
    };
    (SEARCH_SHARE * proof.seconds_next())
        .clamp(least, LONGEST_SEARCH)
        .min(time_left / 2.0)
}
