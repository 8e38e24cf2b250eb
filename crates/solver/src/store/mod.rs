//! The tables in memory, and the decision to get stronger ones.
//!
//! A search starts on tables that take milliseconds to build. It moves up a tier when that would have paid for itself
//! over the work done and the work in sight, so a lone easy board never waits for a large table.

mod demand;

use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;
use web_time::Instant;

use rustc_hash::FxHashMap;
use tilestar_puzzle::{Board, DistanceTable, Limit, Stop, Unlimited};

pub use self::demand::Demand;
use crate::cache::Stored;
use crate::distances::DistanceTables;
use crate::tables::Tables;
use crate::{Cache, Context, Deadline, Notice, Spec};

// Rough costs on one core, in nanoseconds. They steer only how soon tables are fetched.
const NODE_COST: f64 = 5.0;
const LOAD_COST_AN_ENTRY: f64 = 0.02;
const BUILD_COST_AN_ENTRY: f64 = 1.0;
const BUILD_COST_A_COHORT: f64 = 400.0;

/// Exact tables may take one part in this many of the memory limit, and so may those of the weakest
/// tier. That leaves room for their builds, and for the stronger tables that gain more.
const SMALL_TABLES_DIVISOR: u64 = 4;
/// What tables of the weakest tier may take under any limit, as no search can do without them. The
/// largest set fits in it.
const WEAKEST_TIER_BYTES: u64 = 8 << 20;
/// How long a file counts as missing before the cache is asked again.
const MISSING_FOR: Duration = Duration::from_secs(1);

pub struct TableStore {
    pub cache: Option<Cache>,
    pub memory_limit: u64,
    slots: Mutex<FxHashMap<Spec, Slot>>,
    distances: DistanceTables,
    /// Held while tables are loaded or built, so that their peaks of memory never add up.
    fetching: Mutex<()>,
    /// The same for the weakest tier, which must not wait for a long build.
    building_weakest: Mutex<()>,
}

#[derive(Default)]
struct Slot {
    tables: Option<Arc<Tables>>,
    /// The boards solved with these tables, and their nodes.
    boards: u64,
    nodes: u64,
    costs: Option<Costs>,
    file: FileState,
    /// Whether the user has heard that their file is unusable.
    is_reported: bool,
    /// What ended the last attempt to get them.
    failure: Option<Stop>,
    /// The most that could be afforded when an attempt was made.
    afforded: f64,
}

/// What it takes to get tables.
#[derive(Clone, Copy)]
struct Costs {
    load: f64,
    build: f64,
}

impl Costs {
    fn of(spec: Spec) -> Self {
        let (cohorts, entries) = spec.rough_size();
        Self {
            load: entries * LOAD_COST_AN_ENTRY,
            build: entries * BUILD_COST_AN_ENTRY + cohorts * BUILD_COST_A_COHORT,
        }
    }
}

/// What is known of the file of some tables.
#[derive(Clone, Copy, Default, PartialEq)]
enum FileState {
    #[default]
    Unknown,
    /// It was not there at this time. Another process may have stored it since.
    Missing(Instant),
    Present,
    Unusable,
}

impl TableStore {
    pub fn new(cache: Option<Cache>, memory_limit: u64) -> Self {
        Self {
            cache,
            memory_limit,
            slots: Mutex::default(),
            distances: DistanceTables::default(),
            fetching: Mutex::default(),
            building_weakest: Mutex::default(),
        }
    }

    /// The exact table for a goal, if its shape is small enough and there is memory to keep it.
    pub fn distances(&self, goal: &Board) -> Option<&Arc<DistanceTable>> {
        let budget = || self.budget_for_small_tables(self.distances.bytes());
        self.distances.get(goal, budget)
    }

    /// The strongest tables at hand, or else those of the weakest tier, if it has any.
    pub fn first(&self, demand: &Demand, context: &Context) -> Result<Option<Arc<Tables>>, Stop> {
        while let Some(tables) = self.strongest_of(&demand.ladder) {
            if self.vouches_for(Some(&tables), context) {
                return Ok(Some(tables));
            }
        }
        demand
            .ladder
            .first()
            .filter(|spec| spec.has_tables())
            .map(|&spec| self.get(spec, context, &Unlimited))
            .transpose()
    }

    /// These very tables, whatever they cost.
    pub fn get(
        &self,
        spec: Spec,
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<Arc<Tables>, Stop> {
        loop {
            if let Some(tables) = self.strongest_of(&[spec]) {
                return Ok(tables);
            } else if spec.tier == 0 {
                return self.build_weakest(spec, context);
            }
            match self.fetching.try_lock() {
                Err(TryLockError::WouldBlock) => limit.check().map(|()| Self::wait(context))?,
                _fetching => {
                    _ = self.fetch(spec, false, context, limit)?
                        || self.fetch(spec, true, context, limit)?
                }
            }
        }
    }

    /// Builds tables of the weakest tier whatever the limits say, and drops others of that tier to
    /// make room. They are quicker to build than to load.
    fn build_weakest(&self, spec: Spec, context: &Context) -> Result<Arc<Tables>, Stop> {
        let _building = context.pool.idle(|| self.building_weakest.lock());
        if let Some(tables) = self.strongest_of(&[spec]) {
            return Ok(tables);
        }
        let tables = Arc::new(Tables::build(spec, u64::MAX, context, &Unlimited)?);
        self.slots().entry(spec).or_default().tables = Some(Arc::clone(&tables));

        let is_weakest = |tables: &Tables| tables.spec.tier == 0;
        let mut held = self.bytes_of(is_weakest);
        let budget = self.budget_for_small_tables(held).max(WEAKEST_TIER_BYTES);
        // Dropping tables that a search is using would free nothing.
        let is_spare = |other: &mut Arc<Tables>| is_weakest(other) && Arc::strong_count(other) == 1;
        for slot in self.slots().values_mut() {
            if held > budget
                && let Some(dropped) = slot.tables.take_if(is_spare)
            {
                held = held.saturating_sub(dropped.footprint());
            }
        }
        Ok(tables)
    }

    /// The bytes for a kind of small tables, of which `held` are already taken.
    fn budget_for_small_tables(&self, held: u64) -> u64 {
        let others = self.bytes_held().saturating_sub(held);
        let left = self.memory_limit.saturating_sub(others);
        left.min(self.memory_limit / SMALL_TABLES_DIVISOR)
    }

    /// Gets tables above a tier if that is worth while, and says whether any are at hand.
    pub fn get_stronger(
        &self,
        tier: usize,
        demand: &Demand,
        context: &Context,
        deadline: &Deadline<'_>,
    ) -> bool {
        let Some(above @ [_, ..]) = demand.ladder.get(tier + 1..) else {
            return false;
        };
        while self.strongest_of(above).is_none() {
            let Some((spec, stored)) =
                self.most_worthwhile(demand.ladder[tier], demand, context, deadline)
            else {
                return false;
            };
            match self.fetching.try_lock() {
                // Helping the other thread beats searching with weak tables, unless time is short.
                Err(TryLockError::WouldBlock) if deadline.remaining().is_some() => return false,
                Err(TryLockError::WouldBlock) => Self::wait(context),
                // After a failure the choice is made again, without these tables or at their new cost.
                _fetching => drop(self.fetch(spec, !stored, context, deadline)),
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
        self.memory_limit.saturating_sub(self.bytes_held())
    }

    fn bytes_held(&self) -> u64 {
        self.bytes_of(|_| true) + self.distances.bytes()
    }

    /// The memory of the pattern databases at hand that pass a test.
    fn bytes_of(&self, test: impl Fn(&Tables) -> bool) -> u64 {
        let slots = self.slots();
        let held = slots.values().filter_map(|slot| slot.tables.as_deref());
        held.filter(|tables| test(tables))
            .map(Tables::footprint)
            .sum()
    }

    fn wait(context: &Context) {
        context
            .pool
            .idle(|| std::thread::sleep(Duration::from_millis(1)));
    }

    /// The strongest tables for a goal that fit in memory, stored if there is a cache.
    pub fn prepare(
        &self,
        ladder: &[Spec],
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<Spec, Stop> {
        for &spec in ladder.iter().skip(1).rev() {
            // Tables that are already in memory may since have left the cache.
            self.slots().remove(&spec);
            match self.get(spec, context, limit) {
                Err(Stop::Memory) => {}
                result => return result.map(|_| spec),
            }
        }
        Err(Stop::Memory)
    }

    /// Whether a search with these tables can be trusted. If their file has changed, they are forgotten.
    pub fn vouches_for(&self, tables: Option<&Tables>, context: &Context) -> bool {
        let Some(changed) = tables.filter(|tables| !tables.is_intact()) else {
            return true;
        };
        let mut slots = self.slots();
        let slot = slots.entry(changed.spec).or_default();
        // Another thread may have noticed first, and have got sound tables since.
        let is_changed = |held: &mut Arc<Tables>| std::ptr::eq(&**held, changed);
        if slot.tables.take_if(is_changed).is_some()
            && let Some(cache) = &self.cache
        {
            slot.file = FileState::Unknown;
            slot.is_reported = true;
            drop(slots);
            context.notice(Notice::Damaged(cache.path(changed.spec)));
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
        context: &Context,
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
            .map(|left| left.as_nanos() as f64 * context.pool.threads() as f64 / 4.0);

        let offers = demand.ladder[present.tier + 1..]
            .iter()
            .filter_map(|&spec| {
                let slot = slots.entry(spec).or_default();
                let costs = *slot.costs.get_or_insert_with(|| Costs::of(spec));
                let is_stored = self.is_stored(spec, slot);
                let cost = if is_stored { costs.load } else { costs.build };
                let is_possible = match slot.failure {
                    Some(Stop::Memory) => false,
                    // Only a far longer limit is a reason to try again.
                    Some(Stop::Time) => affordable
                        .is_none_or(|affordable| affordable > cost.max(16.0 * slot.afforded)),
                    _ => affordable.is_none_or(|affordable| cost <= affordable),
                };
                let saving = outlook * (1.0 - demand.effort_ratio(present.tier, spec.tier)) - cost;
                (is_possible && saving > 0.0).then_some((saving, spec, is_stored))
            });
        let (_, spec, stored) = offers.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let slot = slots.entry(spec).or_default();
        slot.afforded = slot.afforded.max(affordable.unwrap_or(0.0));
        Some((spec, stored))
    }

    /// Whether the cache has a file of these tables that is worth a try.
    fn is_stored(&self, spec: Spec, slot: &mut Slot) -> bool {
        let Some(cache) = &self.cache else {
            return false;
        };
        let must_look = match slot.file {
            FileState::Unknown => true,
            FileState::Missing(since) => since.elapsed() > MISSING_FOR,
            FileState::Present | FileState::Unusable => false,
        };
        if must_look {
            slot.file = if cache.path(spec).is_file() {
                FileState::Present
            } else {
                FileState::Missing(Instant::now())
            };
        }
        slot.file == FileState::Present
    }

    /// Loads or builds tables, notes how that went, and says whether they are now at hand.
    fn fetch(
        &self,
        spec: Spec,
        build: bool,
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<bool, Stop> {
        if self.strongest_of(&[spec]).is_some() {
            return Ok(true);
        }
        let room = self.room();
        let result = match (&self.cache, build) {
            (Some(cache), true) => cache.build(spec, room, context, limit).map(Some),
            (Some(cache), false) => self.load(cache, spec, context, limit),
            (None, true) => Tables::build(spec, room, context, limit)
                .map(Arc::new)
                .map(Some),
            (None, false) => Ok(None),
        };
        if matches!(result, Err(Stop::Memory)) {
            context.notice(Notice::TooLarge(spec));
        }
        let mut slots = self.slots();
        let slot = slots.entry(spec).or_default();
        slot.failure = result.as_ref().err().copied();
        slot.tables = result?;
        Ok(slot.tables.is_some())
    }

    /// The stored tables, if they are sound. An unusable file gets one notice.
    fn load(
        &self,
        cache: &Cache,
        spec: Spec,
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<Option<Arc<Tables>>, Stop> {
        let stored = cache.load(spec, self.room(), context, limit)?;
        let mut slots = self.slots();
        let slot = slots.entry(spec).or_default();
        match stored {
            Stored::Sound(tables) => return Ok(Some(tables)),
            Stored::Missing => slot.file = FileState::Missing(Instant::now()),
            Stored::Unusable(notice) => {
                slot.file = FileState::Unusable;
                let was_reported = std::mem::replace(&mut slot.is_reported, true);
                drop(slots);
                if !was_reported {
                    context.notice(notice);
                }
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests;
