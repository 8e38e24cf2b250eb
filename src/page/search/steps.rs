//! Each step of a search, in a sentence.

use serde::Serialize;

use crate::report::{Style, decimal, say};
use crate::trace::{Action, Replay, Snapshot, Trace, TraceNode};

/// What can become of a successor, in the order in which a sentence tells it. They are the variants
/// of the catalogue's `step-clause`.
const OUTCOMES: [&str; 7] = [
    "new",
    "reopens",
    "replaces",
    "updates",
    "duplicate",
    "cut",
    "goal",
];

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

pub fn steps(trace: &Trace, style: &Style) -> Vec<Step> {
    let mut replay = Replay::new(trace);
    let mut steps = Vec::new();
    let mut last_level = String::new();
    while let Some(step) = replay.step() {
        let bound = step.bound.filter(|bound| bound.is_finite());
        // Levels are compared as they are shown, so that rounding errors start no new one.
        let level = decimal(bound.unwrap_or(step.taken.f));
        steps.push(Step {
            node: step.taken.node,
            sentence: sentence(&step, trace, style),
            is_new_level: level != last_level,
        });
        last_level = level;
    }
    steps
}

fn sentence(step: &Snapshot<'_>, trace: &Trace, style: &Style) -> String {
    let node = trace.nodes[step.taken.node as usize].label();
    let f = decimal(step.taken.f);
    match step.action {
        Action::Goal => say!(style, "step-goal", node = node, f = f),
        Action::DepthLimit => say!(style, "step-depth-limit", node = node, f = f),
        Action::Expand => {
            let successors = step.successors.start as usize..step.successors.end as usize;
            let clauses = clauses(&trace.nodes[successors], style);
            say!(style, "step-expand", node = node, f = f, clauses = clauses)
        }
    }
}

/// What became of the successors, with a clause for each outcome.
fn clauses(successors: &[TraceNode], style: &Style) -> String {
    let mut clauses = Vec::new();
    for kind in OUTCOMES {
        let nodes = successors.iter().filter(|node| outcome(node) == kind);
        let names: Vec<String> = nodes.map(TraceNode::label).collect();
        if !names.is_empty() {
            let n = names.len();
            let nodes = style.language.list(names);
            clauses.push(say!(
                style,
                "step-clause",
                kind = kind,
                n = n,
                nodes = nodes
            ));
        }
    }
    clauses.join(&say!(style, "clause-separator"))
}

fn outcome(node: &TraceNode) -> &'static str {
    if node.ends_search {
        "goal"
    } else {
        node.fate.name()
    }
}
