//! OPEN and CLOSED at each step of a trace.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Action, Change, Trace};

/// Goes through a trace step by step.
pub struct Replay<'a> {
    trace: &'a Trace,
    /// The next change to apply.
    next: usize,
    steps: u64,
    open: BTreeMap<(i128, i64), (u32, f64)>,
    /// By the step that closed them.
    closed: BTreeSet<(u64, u32)>,
    lists: Vec<List>,
}

/// Which list a node is in, and where.
#[derive(Clone, Copy)]
enum List {
    Neither,
    Open((i128, i64)),
    Closed(u64),
}

/// A step, with the lists as they are when it begins.
pub struct Snapshot<'a> {
    replay: &'a Replay<'a>,
    /// The step's number, from 1.
    pub number: u64,
    /// The node that is taken from OPEN, and its f.
    pub taken: (u32, f64),
    /// What is done with it.
    pub action: Action,
    /// The iteration's bound, or the f of the best alternative in RBFS.
    pub bound: Option<f64>,
    /// The successors that are made.
    pub successors: Range<u32>,
}

impl<'a> Replay<'a> {
    /// A replay before its first step.
    pub fn new(trace: &'a Trace) -> Self {
        let lists = vec![List::Neither; trace.nodes.len()];
        Self {
            trace,
            next: 0,
            steps: 0,
            open: BTreeMap::new(),
            closed: BTreeSet::new(),
            lists,
        }
    }

    /// The next step.
    pub fn step(&mut self) -> Option<Snapshot<'_>> {
        let changes = &self.trace.changes;
        // The last step stopped before its own first change.
        let start = self.next + usize::from(self.steps > 0);
        let end =
            (start..changes.len()).find(|&place| matches!(changes[place], Change::Take { .. }))?;
        changes[self.next..end]
            .iter()
            .for_each(|change| self.apply(change));
        (self.next, self.steps) = (end, self.steps + 1);

        let Change::Take {
            node,
            action,
            bound,
        } = changes[end]
        else {
            unreachable!("it was just found")
        };
        let own = changes[end + 1..]
            .iter()
            .take_while(|change| !matches!(change, Change::Take { .. } | Change::Restart));
        let mut made = own.filter_map(|change| {
            if let Change::Make(node) = change {
                Some(*node)
            } else {
                None
            }
        });
        let successors = made
            .next()
            .map_or(0..0, |first| first..made.last().unwrap_or(first) + 1);
        let f = match self.lists[node as usize] {
            List::Open(order) => self.open[&order].1,
            _ => self.trace.nodes[node as usize].f,
        };
        Some(Snapshot {
            replay: self,
            number: self.steps,
            taken: (node, f),
            action,
            bound,
            successors,
        })
    }

    fn apply(&mut self, change: &Change) {
        let (node, list) = match *change {
            Change::Make(_) => return,
            Change::Restart => return (self.open.clear(), self.closed.clear()).0,
            Change::Discard(node) => (node, List::Neither),
            Change::Open { node, order, .. } => (node, List::Open(order)),
            Change::Take { node, .. } => (node, List::Closed(self.steps)),
        };
        match std::mem::replace(&mut self.lists[node as usize], list) {
            List::Open(order) => drop(self.open.remove(&order)),
            List::Closed(step) => drop(self.closed.remove(&(step, node))),
            List::Neither => {}
        }
        match *change {
            Change::Open { f, order, .. } => drop(self.open.insert(order, (node, f))),
            Change::Take { .. } => drop(self.closed.insert((self.steps, node))),
            _ => {}
        }
    }
}

impl Snapshot<'_> {
    /// OPEN in order: each node with its f.
    pub fn open(&self) -> impl ExactSizeIterator<Item = (u32, f64)> {
        self.replay.open.values().copied()
    }

    /// CLOSED, the oldest first.
    pub fn closed(&self) -> impl ExactSizeIterator<Item = u32> + DoubleEndedIterator {
        self.replay.closed.iter().map(|&(_, node)| node)
    }
}
