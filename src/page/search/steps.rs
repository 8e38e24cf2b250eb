//! Each step of a search, in a sentence.

use serde::Serialize;

use crate::report::{Narrator, decimal};
use crate::trace::{Replay, Trace};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// The node that is taken from OPEN.
    node: u32,
    sentence: String,
    /// Whether its bound, or else its f, differs from that of the step before.
    is_new_level: bool,
}

pub fn steps(trace: &Trace, narrator: &Narrator<'_>) -> Vec<Step> {
    let mut replay = Replay::new(trace);
    let mut steps = Vec::new();
    let mut last_level = String::new();
    while let Some(step) = replay.step() {
        let bound = step.bound.filter(|bound| bound.is_finite());
        // Levels are compared as they are shown, so that rounding errors start no new one.
        let level = decimal(bound.unwrap_or(step.taken.f));
        steps.push(Step {
            node: step.taken.node,
            sentence: narrator.step(step.taken, step.action, &step.events()),
            is_new_level: level != last_level,
        });
        last_level = level;
    }
    steps
}
