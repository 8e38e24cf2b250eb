//! The tables in memory, and the decision to get stronger ones.
//!
//! A search starts on tables that take milliseconds to build. It moves up a tier when that would have paid for itself
//! over the work done and the work in sight, so a lone easy board never waits for a large table.

use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use rustc_hash::FxHashMap;
use tilestar_puzzle::{Limit, Puzzle, Stop, Unlimited};

use crate::tables::Tables;
use crate::{Cache, Deadline, Notice, Spec, Workshop};

// Rough costs on one core, in nanoseconds. They steer only how soon tables are fetched.
const NODE_COST: f64 = 5.0;
const LOAD_COST_AN_ENTRY: f64 = 0.02;
const BUILD_COST_AN_ENTRY: f64 = 1.0;
const BUILD_COST_A_COHORT: f64 = 400.0;

/// The work for which tables are wanted.
pub struct Demand {
    ladder: Vec<Spec>,
    /// The boards known to follow this one.
    queued: usize,
    /// The nodes that this board has taken on its present tables, and that its next iterations will take.
    pub spent: f64,
    pub expected: f64,
}

impl Demand {
    pub fn new(puzzle: &Puzzle, queued: usize) -> Self {
        Self {
            ladder: Spec::ladder(puzzle.shape(), puzzle.goal().blank()).collect(),
            queued,
            spent: 0.0,
            expected: 0.0,
        }
    }

    /// The work with one tier, as a share of that with another.
    pub fn effort_ratio(&self, old: usize, new: usize) -> f64 {
        // A checkpoint may name a tier of another version.
        let effort = |tier: usize| {
            self.ladder
                .get(tier)
                .or(self.ladder.last())
                .map_or(1.0, |spec| spec.details().effort)
        };
        effort(new) / effort(old)
    }
}

pub struct Shelf {
    pub cache: Option<Cache>,
    pub memory_limit: u64,
    slots: Mutex<FxHashMap<Spec, Slot>>,
    /// Held while tables are loaded or built, so that their peaks of memory never add up.
    fetching: Mutex<()>,
}

#[derive(Default)]
struct Slot {
    tables: Option<Arc<Tables>>,
    /// The boards solved with these tables, and their nodes.
    boards: u64,
    nodes: u64,
    /// The cost of loading them, if they are stored, and of building them.
    costs: Option<(Option<f64>, f64)>,
    /// What ended the last attempt to get them.
    failure: Option<Stop>,
    /// The most that could be afforded when an attempt was made.
    afforded: f64,
}

impl Shelf {
    pub fn new(cache: Option<Cache>, memory_limit: u64) -> Self {
        Self {
            cache,
            memory_limit,
            slots: Mutex::default(),
            fetching: Mutex::default(),
        }
    }

    /// The strongest tables at hand, or else those of the weakest tier, if it has any.
    pub fn first(&self, demand: &Demand, workshop: &Workshop) -> Result<Option<Arc<Tables>>, Stop> {
        while let Some(tables) = self.strongest_of(&demand.ladder) {
            if self.vouches_for(Some(&tables), workshop) {
                return Ok(Some(tables));
            }
        }
        demand
            .ladder
            .first()
            .filter(|spec| spec.has_tables())
            .map(|&spec| self.get(spec, workshop, &Unlimited))
            .transpose()
    }

    /// These very tables, whatever they cost.
    pub fn get(
        &self,
        spec: Spec,
        workshop: &Workshop,
        limit: &dyn Limit,
    ) -> Result<Arc<Tables>, Stop> {
        loop {
            if let Some(tables) = self.strongest_of(&[spec]) {
                return Ok(tables);
            } else if spec.tier == 0 {
                // These are quicker to build than to load, and small and quick enough to be exempt from the limits.
                let tables = Tables::build(spec, u64::MAX, workshop, &Unlimited)?;
                return Ok(self
                    .slots()
                    .entry(spec)
                    .or_default()
                    .tables
                    .get_or_insert(Arc::new(tables))
                    .clone());
            }
            match self.fetching.try_lock() {
                Err(TryLockError::WouldBlock) => limit.check().map(|()| Self::wait(workshop))?,
                _fetching => {
                    _ = self.fetch(spec, false, workshop, limit)?
                        || self.fetch(spec, true, workshop, limit)?
                }
            }
        }
    }

    /// Gets tables above a tier if that is worth while, and says whether any are at hand.
    pub fn get_stronger(
        &self,
        tier: usize,
        demand: &Demand,
        workshop: &Workshop,
        deadline: &Deadline<'_>,
    ) -> bool {
        let Some(above @ [_, ..]) = demand.ladder.get(tier + 1..) else {
            return false;
        };
        while self.strongest_of(above).is_none() {
            let Some((spec, stored)) =
                self.most_worthwhile(demand.ladder[tier], demand, workshop, deadline)
            else {
                return false;
            };
            match self.fetching.try_lock() {
                // Helping the other thread beats searching with weak tables, unless time is short.
                Err(TryLockError::WouldBlock) if deadline.remaining().is_some() => return false,
                Err(TryLockError::WouldBlock) => Self::wait(workshop),
                // After a failure the choice is made again, without these tables or at their new cost.
                _fetching => drop(self.fetch(spec, !stored, workshop, deadline)),
            }
        }
        true
    }

    /// Whether all tables above a tier are known not to fit.
    pub fn has_none_above(&self, tier: usize, demand: &Demand) -> bool {
        let slots = self.slots();
        demand.ladder.iter().skip(tier + 1).all(|spec| {
            slots
                .get(spec)
                .is_some_and(|slot| slot.failure == Some(Stop::Memory))
        })
    }

    /// The bytes that the tables at hand leave.
    pub fn room(&self) -> u64 {
        let held: usize = self
            .slots()
            .values()
            .flat_map(|slot| &slot.tables)
            .map(|tables| tables.bytes().len())
            .sum();
        self.memory_limit.saturating_sub(held as u64)
    }

    fn wait(workshop: &Workshop) {
        workshop
            .crew
            .idle(|| std::thread::sleep(Duration::from_millis(1)));
    }

    /// The strongest tables for a goal that fit in memory, stored if there is a cache.
    pub fn prepare(
        &self,
        ladder: &[Spec],
        workshop: &Workshop,
        limit: &dyn Limit,
    ) -> Result<Spec, Stop> {
        for &spec in ladder.iter().skip(1).rev() {
            // Tables that are already in memory may since have left the cache.
            self.slots().remove(&spec);
            match self.get(spec, workshop, limit) {
                Err(Stop::Memory) => {}
                result => return result.map(|_| spec),
            }
        }
        Err(Stop::Memory)
    }

    /// Whether a search with these tables can be trusted. If their file has changed, they are forgotten.
    pub fn vouches_for(&self, tables: Option<&Tables>, workshop: &Workshop) -> bool {
        let Some(changed) = tables.filter(|tables| !tables.is_intact()) else {
            return true;
        };
        if let (Some(_), Some(cache)) = (self.slots().remove(&changed.spec), &self.cache) {
            workshop.notice(Notice::Damaged(cache.path(changed.spec)));
        }
        false
    }

    /// Notes that a board took this many nodes.
    pub fn record(&self, spec: Spec, nodes: u64) {
        let mut slots = self.slots();
        let slot = slots.entry(spec).or_default();
        (slot.boards, slot.nodes) = (slot.boards + 1, slot.nodes + nodes);
    }

    fn slots(&self) -> MutexGuard<'_, FxHashMap<Spec, Slot>> {
        self.slots.lock().expect("nothing panics under this lock")
    }

    fn strongest_of(&self, specs: &[Spec]) -> Option<Arc<Tables>> {
        let slots = self.slots();
        specs
            .iter()
            .rev()
            .find_map(|spec| slots.get(spec)?.tables.clone())
    }

    /// The stronger tables that would save the most time, if any would save some, and whether they are stored.
    fn most_worthwhile(
        &self,
        present: Spec,
        demand: &Demand,
        workshop: &Workshop,
        deadline: &Deadline<'_>,
    ) -> Option<(Spec, bool)> {
        deadline.check().ok()?;
        let mut slots = self.slots();
        let Slot { boards, nodes, .. } = *slots.entry(present).or_default();
        // The extra boards keep one early hard board from passing for the average.
        let queued_nodes = demand.queued as f64 * nodes as f64 / (boards + 4) as f64;
        let outlook = NODE_COST * (nodes as f64 + demand.spent + demand.expected + queued_nodes);
        // A build must leave time to search, even on a machine several times slower than the costs assume.
        let affordable = deadline
            .remaining()
            .map(|left| left.as_nanos() as f64 * workshop.crew.threads() as f64 / 4.0);

        let offers = demand.ladder[present.tier + 1..]
            .iter()
            .filter_map(|&spec| {
                let slot = slots.entry(spec).or_default();
                let (load_cost, build_cost) = *slot.costs.get_or_insert_with(|| self.costs(spec));
                let cost = load_cost.unwrap_or(build_cost);
                let is_possible = match slot.failure {
                    Some(Stop::Memory) => false,
                    // Only a far longer limit is a reason to try again.
                    Some(Stop::Time) => affordable
                        .is_none_or(|affordable| affordable > cost.max(16.0 * slot.afforded)),
                    _ => affordable.is_none_or(|affordable| cost <= affordable),
                };
                let saving = outlook * (1.0 - demand.effort_ratio(present.tier, spec.tier)) - cost;
                (is_possible && saving > 0.0).then_some((saving, spec, load_cost.is_some()))
            });
        let (_, spec, stored) = offers.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let slot = slots.entry(spec).or_default();
        slot.afforded = slot.afforded.max(affordable.unwrap_or(0.0));
        Some((spec, stored))
    }

    fn costs(&self, spec: Spec) -> (Option<f64>, f64) {
        let (cohorts, entries) = spec.rough_size();
        let stored = self
            .cache
            .as_ref()
            .is_some_and(|cache| cache.path(spec).is_file());
        (
            stored.then_some(entries * LOAD_COST_AN_ENTRY),
            entries * BUILD_COST_AN_ENTRY + cohorts * BUILD_COST_A_COHORT,
        )
    }

    /// Loads or builds tables, notes how that went, and says whether they are now at hand.
    fn fetch(
        &self,
        spec: Spec,
        build: bool,
        workshop: &Workshop,
        limit: &dyn Limit,
    ) -> Result<bool, Stop> {
        if self.strongest_of(&[spec]).is_some() {
            return Ok(true);
        }
        let room = self.room();
        let result = match (&self.cache, build) {
            (Some(cache), true) => cache.build(spec, room, workshop, limit).map(Some),
            (Some(cache), false) => cache.load(spec, room, workshop, limit),
            (None, true) => Tables::build(spec, room, workshop, limit).map(Some),
            (None, false) => Ok(None),
        };
        if matches!(result, Err(Stop::Memory)) {
            workshop.notice(Notice::TooLarge(spec));
        }
        let mut slots = self.slots();
        let slot = slots.entry(spec).or_default();
        slot.failure = result.as_ref().err().copied();
        slot.tables = result?.map(Arc::new);
        slot.costs = slot.costs.map(|(_, build_cost)| (None, build_cost));
        Ok(slot.tables.is_some())
    }
}
