//! The table of OPEN and CLOSED. Rows are made one at a time, so a full trace takes space linear in the run.

mod json;
mod rows;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io;

use super::Style;
use crate::trace::{Fate, Replay, Snapshot, Trace, TraceNode};
use crate::{Algorithm, Duplicates, Rules, Search};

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
    trace: &'a Trace,
    rules: &'a Rules,
    limits: TraceLimits,
    style: &'a Style,
    labels: Vec<OnceCell<String>>,
}

/// The steps at the end of a long run that are still shown.
const LAST_STEPS: u64 = 5;

/// A step, or the number of steps that are left out in its place.
type Line<'a> = Result<Snapshot<'a>, u64>;

impl<'a> TraceTable<'a> {
    /// The table of a search, if it was traced.
    pub fn new(search: &'a Search, limits: TraceLimits, style: &'a Style) -> Option<Self> {
        let (trace, rules) = (search.trace.as_ref()?, &search.rules);
        Some(Self {
            trace,
            rules,
            limits,
            style,
            labels: vec![OnceCell::new(); trace.nodes.len()],
        })
    }

    fn node(&self, number: u32) -> &'a TraceNode {
        &self.trace.nodes[number as usize]
    }

    fn each_line(&self, mut visit: impl FnMut(Line<'_>) -> io::Result<()>) -> io::Result<()> {
        let Trace {
            steps,
            recorded_steps,
            ..
        } = *self.trace;
        let last = if recorded_steps == steps {
            LAST_STEPS.min(self.limits.steps / 4)
        } else {
            0
        };
        let (mut replay, mut shown) = (Replay::new(self.trace), 0);
        while let Some(step) = replay.step() {
            if steps <= self.limits.steps
                || step.number + last <= self.limits.steps
                || step.number + last > steps
            {
                if step.number > shown + 1 {
                    visit(Err(step.number - shown - 1))?;
                }
                shown = step.number;
                visit(Ok(step))?;
            } else if last == 0 {
                break;
            }
        }
        if shown < steps {
            visit(Err(steps - shown))
        } else {
            Ok(())
        }
    }

    /// A tree search and a local search have no CLOSED list.
    fn has_closed(&self) -> bool {
        self.rules.duplicates() != Duplicates::Keep
            && !matches!(
                self.rules.algorithm,
                Algorithm::HillClimbing | Algorithm::Annealing
            )
    }

    fn last_closed(&self, step: &Snapshot<'_>) -> impl Iterator<Item = u32> + use<> {
        step.closed()
            .rev()
            .take(if self.has_closed() {
                self.limits.items
            } else {
                0
            })
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
    }

    /// A node's short name. A long table repeats each hundreds of times.
    fn label(&self, number: u32) -> &str {
        self.labels[number as usize].get_or_init(|| self.node(number).label())
    }

    /// A node's parent, and the letter of the move from there.
    fn origin(&self, node: &TraceNode) -> Option<(&str, char)> {
        node.parent.map(|(parent, step)| {
            (
                self.label(parent),
                self.style.letters.convert(step).letter(),
            )
        })
    }
}

/// The nodes that the steps so far have named. A name stands for the best path to its board.
struct Legend<'a> {
    table: &'a TraceTable<'a>,
    is_noted: Vec<bool>,
    nodes: BTreeMap<(bool, u32), &'a TraceNode>,
}

impl<'a> Legend<'a> {
    fn new(table: &'a TraceTable<'a>) -> Self {
        Self {
            table,
            is_noted: vec![false; table.trace.nodes.len()],
            nodes: BTreeMap::new(),
        }
    }

    fn note(&mut self, step: &Snapshot<'_>) {
        let (table, open) = (
            self.table,
            step.open()
                .take(self.table.limits.items)
                .map(|(node, _)| node),
        );
        let named = open
            .chain(table.last_closed(step))
            .chain([step.taken.0])
            .chain(step.successors.clone());
        for number in
            named.filter(|&number| !std::mem::replace(&mut self.is_noted[number as usize], true))
        {
            let node = table.node(if let Fate::Duplicate(earlier) = table.node(number).fate {
                earlier
            } else {
                number
            });
            let known = self
                .nodes
                .entry((node.is_backward, node.name))
                .or_insert(node);
            *known = if node.g < known.g { node } else { known };
        }
    }
}
