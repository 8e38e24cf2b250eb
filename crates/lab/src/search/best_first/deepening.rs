//! Depth-first searches that are repeated under a growing bound.

use super::engine::BestFirst;
use super::policy::{Bound, Policy};
use crate::error::Halt;
use crate::search::context::Search;
use crate::search::run::Ending;
use crate::state::State;
use crate::trace::{Gauge, Observer};

/// Searches to the depths 0, 1, 2 and so on.
pub fn iterative_deepening<S: State, O: Observer>(
    search: &mut Search<'_, S, O>,
) -> Result<Ending, Halt> {
    for depth_limit in 0..=search.depth_limit() {
        search
            .monitor
            .begin_iteration(Gauge::DepthBound, depth_limit.into())?;
        let policy = Policy {
            depth_limit,
            ..Policy::new(search)
        };
        let ending = BestFirst::new(search, policy).run()?;
        if ending != Ending::Exhausted {
            return Ok(ending);
        }
    }
    Ok(Ending::Exhausted)
}

/// IDA* (Korf 1985). The first bound on f is the start's, and each later one is the lowest f that
/// the iteration before it cut off.
pub fn ida_star<S: State, O: Observer>(search: &mut Search<'_, S, O>) -> Result<Ending, Halt> {
    let mut limit = search.evaluator.root(&search.problem.start)?.f;
    while limit.is_finite() {
        search.monitor.begin_iteration(Gauge::FBound, limit)?;
        let policy = Policy {
            bound: Bound::OnF {
                limit,
                lowest_cut: f64::INFINITY,
            },
            ..Policy::new(search)
        };
        let mut engine = BestFirst::new(search, policy);
        let ending = engine.run()?;
        if ending != Ending::Exhausted {
            return Ok(ending);
        }
        if let Bound::OnF { lowest_cut, .. } = engine.policy.bound {
            limit = lowest_cut;
        }
    }
    Ok(Ending::Exhausted)
}
