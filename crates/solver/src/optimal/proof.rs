//! Raises a lower bound, an iteration at a time, until it meets a solution.

use std::sync::Arc;
use std::time::Duration;

use tilestar_puzzle::{Limit, Move, Puzzle, Stop};

use super::checkpoint::Checkpoint;
use super::dispatch::End;
use super::resume::CheckpointFile;
use super::tree::{self, Tree};
use super::unit::Workers;
use crate::store::{Demand, TableStore};
use crate::tables::{Spec, Tables, while_intact};
use crate::{Context, Deadline, Outcome, Progress};

/// About how many times larger each iteration is than the one before.
pub const GROWTH: f64 = 6.0;
/// The least and the most nodes of an iteration that is run in both directions, and its share of the work in sight.
const SAMPLE_NODES: (f64, f64) = (200.0, 1e7);
const SAMPLE_SHARE: f64 = 1.0 / 1000.0;
/// How many times the next iteration's work may be counted on when tables are chosen, without tables and with them.
/// The first ones gain so much that it pays to get them early.
const FORESIGHT: [f64; 2] = [500.0, GROWTH];
/// What a node takes on one fast core, without tables and with them.
const SECONDS_A_NODE: [f64; 2] = [SECONDS_A_NODE_WITHOUT_TABLES, 5e-9];
pub const SECONDS_A_NODE_WITHOUT_TABLES: f64 = 25e-9;

pub struct Proof<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) store: &'a TableStore,
    pub(super) context: &'a Context,
    pub(super) deadline: &'a Deadline<'a>,
    pub(super) state: Checkpoint,
    pub generated: u64,
    demand: Demand,
    /// `None` until the first iteration, and wherever the search uses no tables.
    pub(super) tables: Option<Arc<Tables>>,
    /// Whether the search runs from the goal, and the nodes of the sample that decided that for these tables.
    pub(super) is_backward: bool,
    sampled: f64,
    /// The wall time of a node, once it is known for these tables.
    pub(super) pace: Option<f64>,
    /// Whether to do without tables, threads and the clock, so that every run is the same.
    pub is_repeatable: bool,
    pub workers: Option<Arc<dyn Workers>>,
    pub(super) file: Option<CheckpointFile>,
    /// The state when the tables were last known to be intact. The proof goes back to it if their
    /// file changes.
    pub(super) trusted: Checkpoint,
}

impl<'a> Proof<'a> {
    /// A proof for a solvable puzzle, which `queued` more boards are known to follow.
    pub fn new(
        puzzle: &'a Puzzle,
        store: &'a TableStore,
        context: &'a Context,
        deadline: &'a Deadline<'a>,
        queued: usize,
    ) -> Self {
        Self {
            puzzle,
            store,
            context,
            deadline,
            state: Checkpoint {
                bound: puzzle.manhattan(),
                ..Checkpoint::default()
            },
            generated: 0,
            demand: Demand::new(puzzle, queued),
            tables: None,
            is_backward: false,
            sampled: 0.0,
            pace: None,
            is_repeatable: false,
            workers: None,
            file: None,
            trusted: Checkpoint::default(),
        }
    }

    /// No solution is shorter than this.
    pub fn bound(&self) -> usize {
        self.state.bound
    }

    pub fn best(&self) -> Option<&[Move]> {
        self.state.best.as_deref()
    }

    pub fn is_complete(&self) -> bool {
        self.best().is_some_and(|best| best.len() <= self.bound())
    }

    /// Whether the iteration at the bound was begun.
    pub fn is_in_iteration(&self) -> bool {
        self.state.progress.ledger.is_some()
    }

    /// The bytes that the tables leave. A repeatable search must not depend on which are at hand.
    pub fn room(&self) -> u64 {
        if self.is_repeatable {
            self.store.memory_limit
        } else {
            self.store.room()
        }
    }

    /// Keeps a solution if it is the shortest yet.
    pub fn offer(&mut self, path: Vec<Move>) {
        if self.best().is_none_or(|best| path.len() < best.len()) {
            self.state.best = Some(path);
            self.report(None);
        }
    }

    pub fn outcome(mut self, stop: Option<Stop>) -> Outcome {
        let (stop, checkpoint) = (stop.filter(|_| !self.is_complete()), self.close());
        Outcome {
            lower_bound: self.bound(),
            path: self.state.best,
            generated: self.generated,
            stop,
            checkpoint,
        }
    }

    /// A guess at the time of the next iteration.
    pub fn seconds_next(&self) -> f64 {
        self.nodes_next()
            * self
                .pace
                .unwrap_or(SECONDS_A_NODE[usize::from(self.tables.is_some())])
    }

    /// A guess at the time of all iterations below the best solution.
    pub fn seconds_to_finish(&self) -> f64 {
        self.seconds_next() * self.growth_to_finish()
    }

    /// Whether no stronger tables can change those guesses.
    pub fn has_strongest_tables(&self) -> bool {
        self.store.has_none_above(self.tier(), &self.demand)
    }

    pub(super) fn nodes_next(&self) -> f64 {
        (self.state.progress.last_nodes as f64 + 1.0) * GROWTH
    }

    fn growth_to_finish(&self) -> f64 {
        let later = self
            .best()
            .map_or(0, |best| (best.len() - self.bound()).saturating_sub(2) / 2);
        // On a thin board the blank has fewer ways to go.
        let growth = match self.puzzle.shape().rows().min(self.puzzle.shape().cols()) {
            2 => 2.5,
            3 => 4.5,
            _ => GROWTH,
        };
        growth.powi(later.min(100) as i32)
    }

    fn tier(&self) -> usize {
        self.tables.as_ref().map_or(0, |tables| tables.spec.tier)
    }

    /// Runs iterations while `go_on` agrees, until the proof is complete. Tables must fit in the time of `window`.
    pub fn raise(
        &mut self,
        window: &Deadline<'_>,
        limit: &dyn Limit,
        mut go_on: impl FnMut(&Self) -> bool,
    ) -> Result<(), Stop> {
        while !self.is_complete() {
            self.equip(window)?;
            let tables = self.tables.clone();
            if tables.is_some() {
                self.trusted.clone_from(&self.state);
            }
            let limit = while_intact(tables.as_deref(), limit);
            let result = self.deepen(tables.as_deref(), window, &limit, &mut go_on);
            if !self.store.vouches_for(tables.as_deref(), self.context) {
                self.state.clone_from(&self.trusted);
                self.use_tables(None);
            } else if !result? {
                break;
            }
        }
        if let Some(tables) = self.tables.as_ref().filter(|_| self.is_complete()) {
            self.store.record(tables.spec, self.demand.spent as u64);
        }
        Ok(())
    }

    /// Takes the tables of the iteration that was begun, or else the strongest at hand.
    fn equip(&mut self, limit: &dyn Limit) -> Result<(), Stop> {
        if let Some(ledger) = &self.state.progress.ledger {
            let is_backward = ledger.is_backward;
            let spec = ledger
                .tables
                .as_ref()
                .and_then(|name| Spec::named(name, self.puzzle.goal()));
            match spec
                .map(|spec| self.store.get(spec, self.context, limit))
                .transpose()
            {
                Err(Stop::Memory) => {}
                tables => {
                    self.use_tables(tables?);
                    self.is_backward = is_backward;
                    return Ok(());
                }
            }
        }
        if !self.is_repeatable {
            let tables = self.store.first(&self.demand, self.context)?;
            self.use_tables(tables);
        }
        Ok(())
    }

    fn use_tables(&mut self, tables: Option<Arc<Tables>>) {
        let (tier, progress) = (
            tables.as_ref().map_or(0, |tables| tables.spec.tier),
            &mut self.state.progress,
        );
        if progress.tier != tier {
            progress.last_nodes =
                (progress.last_nodes as f64 * self.demand.effort_ratio(progress.tier, tier)) as u64;
            (progress.tier, self.sampled, self.pace, self.demand.spent) = (tier, 0.0, None, 0.0);
        }
        self.tables = tables;
    }

    /// Runs iterations with one set of tables. Returns whether it ended because there are stronger ones.
    fn deepen(
        &mut self,
        tables: Option<&Tables>,
        window: &Deadline<'_>,
        limit: &dyn Limit,
        go_on: &mut impl FnMut(&Self) -> bool,
    ) -> Result<bool, Stop> {
        let mut tree = self.plant(tables, self.is_backward).unwrap_or_else(|| {
            self.is_backward = false;
            self.plant(tables, false)
                .expect("the tables serve this goal")
        });
        let mut has_run = false;
        loop {
            self.reach(tree.estimate());
            if self.is_complete() {
                return Ok(false);
            }
            // An iteration that was begun is given up only for the first tables, which gain far more than it has done.
            let is_free = self.state.progress.ledger.is_none() || tables.is_none();
            if is_free && self.state.progress.last_nodes > 0 && !self.is_repeatable {
                // A node without tables costs as much as several with them.
                let kind = usize::from(tables.is_some());
                let weight = SECONDS_A_NODE[kind] / SECONDS_A_NODE[1];
                self.demand.expected =
                    weight * self.nodes_next() * self.growth_to_finish().min(FORESIGHT[kind]);
                if self
                    .store
                    .get_stronger(self.tier(), &self.demand, self.context, window)
                {
                    self.state.progress.ledger = None;
                    return Ok(true);
                }
            }
            if !go_on(self) {
                return Ok(false);
            }
            limit.check()?;
            if let Some(other) = self.smaller_tree(&*tree, tables, has_run, limit)? {
                (tree, self.is_backward) = (other, !self.is_backward);
            }
            if self.is_complete() {
                return Ok(false);
            }
            let (end, nodes) = self.iterate(&*tree, limit)?;
            // Such an iteration proves nothing, and its bound must not be reported.
            if tables.is_some_and(Tables::is_known_damaged) {
                return Ok(false);
            }
            self.demand.spent += nodes as f64;
            (self.state.progress.last_nodes, has_run) = (nodes, matches!(end, End::Exhausted));
            match end {
                End::Found(path) => {
                    self.offer(if self.is_backward {
                        Move::undo(&path)
                    } else {
                        path
                    });
                    return Ok(false);
                }
                // Every solution has the parity of the Manhattan distance, as the bound does.
                End::Exhausted => self.reach(self.bound() + 2),
                End::Overran => {}
            }
            self.report(None);
            self.save_when_due();
        }
    }

    fn plant<'t>(
        &self,
        tables: Option<&'t Tables>,
        is_backward: bool,
    ) -> Option<Box<dyn Tree + 't>> {
        let reversed = is_backward.then(|| self.puzzle.reversed());
        tree::plant(
            reversed.as_ref().unwrap_or(self.puzzle),
            tables,
            self.context.instructions,
        )
    }

    /// The tree from the other end is often several times smaller, and an earlier iteration in both shows that.
    ///
    /// They are compared again whenever a far larger sample can be afforded. `has_run` says that the last iteration
    /// was in this tree.
    fn smaller_tree<'t>(
        &mut self,
        tree: &dyn Tree,
        tables: Option<&'t Tables>,
        has_run: bool,
        limit: &dyn Limit,
    ) -> Result<Option<Box<dyn Tree + 't>>, Stop> {
        let (last, (least, most)) = (self.state.progress.last_nodes as f64, SAMPLE_NODES);
        let sample = (SAMPLE_SHARE * self.nodes_next() * self.growth_to_finish())
            .clamp(least, most)
            .min(last);
        if tables.is_none()
            || self.state.progress.ledger.is_some()
            || sample < least.max(20.0 * self.sampled)
        {
            return Ok(None);
        }
        self.sampled = sample;
        let Some(other) = self.plant(tables, !self.is_backward) else {
            return Ok(None);
        };
        let earlier = (last / sample).log(GROWTH) as usize;
        let bound = self.bound().saturating_sub(2 + 2 * earlier);
        let mut count = |tree: &dyn Tree| {
            let (result, nodes) = tree.search(&[], bound, sample, limit);
            self.generated += nodes;
            result.map(|_| nodes as f64 + 1.0)
        };
        let ratio = count(&*other)?
            / if has_run && earlier == 0 {
                last
            } else {
                count(tree)?
            };
        self.reach(other.estimate());
        self.state.progress.last_nodes = (last * ratio.min(1.0)) as u64;
        Ok((ratio < 1.0).then_some(other))
    }

    pub(super) fn reach(&mut self, bound: usize) {
        if bound > self.bound() {
            (self.state.bound, self.state.progress.ledger) = (bound, None);
        }
    }

    pub(super) fn report(&self, iteration: Option<(f64, Duration)>) {
        let (nodes_a_second, time_left) = iteration.unzip();
        let (lower_bound, best) = (self.bound(), self.best().map(<[Move]>::len));
        self.deadline.report(Progress {
            lower_bound,
            best,
            nodes_a_second,
            time_left,
        });
    }
}
