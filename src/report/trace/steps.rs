//! The steps of a trace that are shown, with their lists cut to size.

use std::cell::OnceCell;
use std::iter;
use std::ops::Range;

use crate::report::style::Style;
use crate::trace::{Action, OpenNode, Replay, Snapshot, Trace, TraceNode};
use crate::{Algorithm, Duplicates, Rules, Search};

/// The steps at the end of a long run that are still shown, as long as they are at most a quarter
/// of all that are.
const LAST_STEPS: u64 = 5;

/// How much of a trace to show.
#[derive(Clone, Copy, Debug)]
pub struct TraceLimits {
    /// The most steps. Of a longer run, the last few are among them.
    pub steps: u64,
    /// The most nodes in one list.
    pub items: usize,
}

impl TraceLimits {
    /// What a person reads.
    pub const FOR_PEOPLE: Self = Self {
        steps: 30,
        items: 10,
    };
    /// What a spreadsheet or a program gets.
    pub const FOR_PROGRAMS: Self = Self {
        steps: 2000,
        items: 200,
    };
}

/// A trace, ready to be written.
pub struct TraceTable<'a> {
    pub(super) trace: &'a Trace,
    pub(super) rules: &'a Rules,
    pub(super) limits: TraceLimits,
    pub(super) style: &'a Style,
    /// Each node's short name, which a long table repeats hundreds of times.
    labels: Vec<OnceCell<String>>,
}

/// The lists as a step begins, and what it does. Nodes are given by their numbers in the trace.
pub(super) struct Step {
    /// From 1.
    pub number: u64,
    pub bound: Option<f64>,
    /// The first nodes of OPEN, out of `open_size`.
    pub open: Vec<OpenNode>,
    pub open_size: usize,
    /// The last nodes of CLOSED, out of `closed_size`.
    pub closed: Vec<u32>,
    pub closed_size: usize,
    pub taken: u32,
    pub action: Action,
    pub successors: Range<u32>,
}

impl<'a> TraceTable<'a> {
    /// The table of a search, if it was traced.
    pub fn new(search: &'a Search, limits: TraceLimits, style: &'a Style) -> Option<Self> {
        let trace = search.trace.as_ref()?;
        Some(Self {
            trace,
            rules: &search.rules,
            limits,
            style,
            labels: vec![OnceCell::new(); trace.nodes.len()],
        })
    }

    pub(super) fn node(&self, number: u32) -> &'a TraceNode {
        &self.trace.nodes[number as usize]
    }

    /// A node's short name.
    pub(super) fn label(&self, number: u32) -> &str {
        self.labels[number as usize].get_or_init(|| self.node(number).label())
    }

    pub(super) fn parent_label(&self, node: &TraceNode) -> Option<&str> {
        Some(self.label(node.parent?.node))
    }

    /// The letter of the move from a node's parent.
    pub(super) fn letter(&self, node: &TraceNode) -> Option<char> {
        let step = node.parent?.step;
        Some(self.style.letters.convert(step).letter())
    }

    /// A tree search and a local search have no CLOSED list.
    pub(super) fn has_closed(&self) -> bool {
        let is_local = matches!(
            self.rules.algorithm,
            Algorithm::HillClimbing | Algorithm::Annealing
        );
        self.rules.duplicates() != Duplicates::Keep && !is_local
    }

    /// The steps that the limits allow: the first ones, and the last few if they were recorded.
    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        let all = self.trace.steps;
        let last_steps = if self.trace.recorded_steps == all {
            LAST_STEPS.min(self.limits.steps / 4)
        } else {
            0
        };
        let first_steps = self.limits.steps - last_steps;
        let mut replay = Replay::new(self.trace);
        iter::from_fn(move || {
            loop {
                let snapshot = replay.step()?;
                if snapshot.number <= first_steps || snapshot.number + last_steps > all {
                    return Some(self.step(&snapshot));
                }
                if last_steps == 0 {
                    return None;
                }
            }
        })
    }

    fn step(&self, snapshot: &Snapshot<'_>) -> Step {
        let open = snapshot.open().take(self.limits.items);
        let mut closed = Vec::new();
        if self.has_closed() {
            closed.extend(snapshot.closed().rev().take(self.limits.items));
            closed.reverse();
        }
        Step {
            number: snapshot.number,
            bound: snapshot.bound,
            open: open.collect(),
            open_size: snapshot.open().len(),
            closed,
            closed_size: snapshot.closed().len(),
            taken: snapshot.taken.node,
            action: snapshot.action,
            successors: snapshot.successors.clone(),
        }
    }
}
