//! Hands the units of an iteration to threads or to other workers.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use web_time::Instant;

use tilestar_puzzle::{Limit, Move, Puzzle, Stop};

use super::iteration::Iteration;
use super::proof::Proof;
use super::tree::Tree;
use super::unit::{UnitResult, WorkUnit};
use crate::Notice;

/// The nodes in a unit, as far as they can be foreseen: the least that is worth a thread, and the usual number.
const LEAST_NODES: f64 = 50e3;
const USUAL_NODES: f64 = 5e6;
/// The units that keep a thread busy to the end of an iteration, for all their differences in size.
const UNITS_A_THREAD: usize = 64;
const MAX_UNITS: usize = 1 << 18;
/// An iteration that was to take less than this many seconds is planned again if it takes this many times as long.
const REPLANNED_BELOW: f64 = 10.0;
const OVERRUN: f64 = 20.0;
const REPORTED_EVERY: Duration = Duration::from_millis(200);

/// The account of one call, which the threads share.
struct Desk<'p, 'a> {
    proof: &'p mut Proof<'a>,
    iteration: Iteration,
    started: Instant,
    reported: Instant,
    /// The units that were left at the start, and the nodes that had been generated.
    at_start: (usize, u64),
}

/// How an iteration ended.
pub enum End {
    Found(Vec<Move>),
    Exhausted,
    /// It was given up as far larger than foreseen, so that it can be planned again.
    Overran,
}

impl Proof<'_> {
    /// Runs the iteration at the bound. Returns how it ended, and its nodes.
    pub(super) fn iterate(
        &mut self,
        tree: &dyn Tree,
        limit: &dyn Limit,
    ) -> Result<(End, u64), Stop> {
        let earlier = self
            .state
            .progress
            .ledger
            .as_ref()
            .map(|ledger| ledger.wanted_units.min(MAX_UNITS));
        let seconds = self.seconds_next();
        let is_sent = self
            .workers
            .as_ref()
            .is_some_and(|workers| seconds >= workers.delay().as_secs_f64());
        let wanted = earlier.unwrap_or_else(|| self.wanted_units(is_sent));
        let may_overrun =
            !self.is_repeatable && !is_sent && earlier.is_none() && seconds < REPLANNED_BELOW;
        // The clock is first read at the first check, which small iterations never reach.
        let (started, before) = (OnceLock::new(), self.generated);
        let in_time = || match started.get_or_init(Instant::now).elapsed().as_secs_f64() {
            elapsed if may_overrun && elapsed > 0.1 + OVERRUN * seconds => Err(Stop::Time),
            _ => limit.check(),
        };
        let searched = if wanted < 4 {
            let (found, nodes) = tree.search(&[], self.bound(), self.nodes_next(), &in_time);
            self.generated += nodes;
            found.map(|found| (found, nodes))
        } else {
            self.in_units(tree, wanted, is_sent, &in_time)
        };
        let Ok((found, nodes)) = searched else {
            limit.check()?;
            self.state.progress.ledger = None;
            self.pace = started.get().map(|started| {
                started.elapsed().as_secs_f64() / (self.generated - before + 1) as f64
            });
            return Ok((End::Overran, self.generated - before + 1));
        };
        Ok((found.map_or(End::Exhausted, End::Found), nodes))
    }

    fn in_units(
        &mut self,
        tree: &dyn Tree,
        wanted: usize,
        mut is_sent: bool,
        limit: &dyn Limit,
    ) -> Result<(Option<Vec<Move>>, u64), Stop> {
        let puzzle = if self.is_backward {
            self.puzzle.reversed()
        } else {
            self.puzzle.clone()
        };
        let whole = WorkUnit::whole(&puzzle, self.tables.as_deref(), self.bound());
        let mut iteration = Iteration::new(whole, tree, self.is_backward, wanted, limit)?;
        if self
            .state
            .progress
            .ledger
            .take()
            .is_some_and(|ledger| !iteration.resume(ledger))
        {
            self.context.notice(Notice::IterationRedone);
        }
        let (now, at_start) = (
            Instant::now(),
            (iteration.units_left, iteration.ledger.generated),
        );
        let mut desk = Desk {
            proof: self,
            iteration,
            started: now,
            reported: now,
            at_start,
        };
        while desk.iteration.units_left > 0 && desk.iteration.found.is_none() {
            if let Err(stop) = limit.check() {
                desk.proof.state.progress.ledger = Some(desk.iteration.ledger);
                return Err(stop);
            }
            let before = desk.iteration.units_left;
            desk.dispatch(tree, &puzzle, is_sent, limit);
            // If the workers bring back nothing, the threads take over.
            is_sent &= desk.iteration.units_left < before;
        }
        desk.note_pace();
        Ok((desk.iteration.found, desk.iteration.ledger.generated))
    }

    fn wanted_units(&self, is_sent: bool) -> usize {
        // Counting the workers may take a round trip to their scheduler.
        let workers = self
            .workers
            .as_ref()
            .filter(|_| is_sent)
            .map_or(0, |workers| workers.count());
        let threads = self.context.pool.threads().max(workers);
        let for_threads = if threads > 1 {
            ((self.nodes_next() / LEAST_NODES) as usize).min(UNITS_A_THREAD * threads)
        } else {
            0
        };
        // Each unit carries the puzzle.
        let most = if self.is_repeatable {
            1
        } else {
            MAX_UNITS.min((1 << 25) / self.puzzle.shape().cells())
        };
        for_threads
            .max((self.nodes_next() / USUAL_NODES) as usize)
            .min(most)
    }
}

impl Desk<'_, '_> {
    /// Offers every unit that is not done, once.
    fn dispatch(&mut self, tree: &dyn Tree, puzzle: &Puzzle, is_sent: bool, limit: &dyn Limit) {
        let (pool, workers) = (
            &self.proof.context.pool,
            self.proof.workers.clone().filter(|_| is_sent),
        );
        let numbers: Vec<usize> = self.iteration.undone().collect();
        let (desk, is_found, cut_short) = (
            Mutex::new(&mut *self),
            AtomicBool::new(false),
            AtomicU64::new(0),
        );
        let desk = || desk.lock().expect("a panic has already spread");
        let until_found = || {
            if is_found.load(Relaxed) {
                Err(Stop::Interrupted)
            } else {
                limit.check()
            }
        };
        let mut units = numbers
            .into_iter()
            .map(|number| desk().iteration.unit(number));
        let submit = |result: UnitResult| {
            let mut desk = desk();
            desk.enter(&result, puzzle);
            is_found.store(desk.iteration.found.is_some(), Relaxed);
        };
        if let Some(workers) = workers {
            workers.run(&mut units, &until_found, &submit);
        } else {
            // The caller looks at the limit and at what was found.
            let _ = pool.try_for_each(units, |unit| {
                let (result, nodes) = unit.run_in(tree, &until_found);
                result
                    .map(submit)
                    .inspect_err(|_| _ = cut_short.fetch_add(nodes, Relaxed))?;
                until_found()
            });
        }
        self.proof.generated += cut_short.into_inner();
    }

    fn enter(&mut self, result: &UnitResult, puzzle: &Puzzle) {
        self.iteration.enter(result, puzzle);
        self.proof.generated += result.generated;
        if self.reported.elapsed() >= REPORTED_EVERY {
            self.reported = Instant::now();
            self.note_pace();
            let (left, done) = (
                self.iteration.units_left,
                self.at_start.0 - self.iteration.units_left,
            );
            let time_left = self
                .started
                .elapsed()
                .mul_f64(left as f64 / done.max(1) as f64);
            self.proof
                .report(self.proof.pace.map(|pace| (1.0 / pace, time_left)));
            self.proof.state.progress.ledger = Some(self.iteration.ledger.clone());
            self.proof.save_when_due();
        }
    }

    fn note_pace(&mut self) {
        let nodes = self.iteration.ledger.generated - self.at_start.1;
        if nodes > 0 {
            self.proof.pace = Some(self.started.elapsed().as_secs_f64() / nodes as f64);
        }
    }
}
