//! Weighs the cost of stronger tables against the work that they would save.
//!
//! All costs are rough nanoseconds on one core.

use std::time::Duration;

use tilestar_puzzle::Stop;

use super::demand::Demand;
use super::slot::{Slot, Slots, Source};
use crate::cache::Cache;
use crate::tables::Spec;

const NODE_COST: f64 = 5.0;
/// Boards of no work that are counted into the mean, so that one early hard board does not pass
/// for the usual one.
const IMAGINED_EASY_BOARDS: u64 = 4;
/// A build may take this share of the time left. It must leave time to search, even on a machine
/// several times slower than the costs assume.
const SHARE_OF_TIME_LEFT: f64 = 0.25;
/// An attempt that ran out of time is made again only with this many times as much.
const RETRY_FACTOR: f64 = 16.0;

/// Tables that are worth getting.
pub struct Upgrade {
    pub spec: Spec,
    pub source: Source,
    /// The work that they would save, less their cost.
    saving: f64,
}

/// The greatest cost that fits in the time left.
pub fn affordable_cost(time_left: Duration, threads: usize) -> f64 {
    time_left.as_nanos() as f64 * threads as f64 * SHARE_OF_TIME_LEFT
}

/// The tables above a tier that would save the most, if any would save something. `affordable` is
/// `None` without a time limit.
pub fn choose(
    tier: usize,
    demand: &Demand,
    affordable: Option<f64>,
    slots: &mut Slots,
    cache: Option<&Cache>,
) -> Option<Upgrade> {
    let present = slots.entry(demand.ladder[tier]).or_default();
    let work = NODE_COST * nodes_in_sight(present, demand);

    let mut best: Option<Upgrade> = None;
    for &spec in &demand.ladder[tier + 1..] {
        let slot = slots.entry(spec).or_default();
        let source = slot.source(spec, cache);
        let cost = slot.cost(spec, source);
        let saving = work * (1.0 - demand.effort_ratio(tier, spec.tier)) - cost;
        let is_best = saving > 0.0 && best.as_ref().is_none_or(|best| saving >= best.saving);
        if is_best && may_attempt(slot, cost, affordable) {
            best = Some(Upgrade {
                spec,
                source,
                saving,
            });
        }
    }
    let best = best?;
    if let Some(affordable) = affordable {
        let slot = slots.entry(best.spec).or_default();
        slot.afforded = slot.afforded.max(affordable);
    }
    Some(best)
}

/// The nodes done and foreseen with the present tables: for earlier boards, for this one, and for
/// those that are queued.
fn nodes_in_sight(present: &Slot, demand: &Demand) -> f64 {
    let earlier = present.nodes as f64;
    let queued = demand.queued as f64 * earlier / (present.boards + IMAGINED_EASY_BOARDS) as f64;
    earlier + demand.spent + demand.expected + queued
}

fn may_attempt(slot: &Slot, cost: f64, affordable: Option<f64>) -> bool {
    match (slot.failure, affordable) {
        (Some(Stop::Memory), _) => false,
        (_, None) => true,
        (Some(Stop::Time), Some(affordable)) => affordable > cost.max(RETRY_FACTOR * slot.afforded),
        (_, Some(affordable)) => affordable >= cost,
    }
}
