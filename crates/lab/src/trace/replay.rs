//! OPEN and CLOSED at each step of a trace.

use std::collections::BTreeMap;
use std::ops::Range;

use super::record::{Action, Change, Order, Trace};

/// Goes through a trace step by step.
pub struct Replay<'a> {
    trace: &'a Trace,
    /// The place in the trace of the next change to look at.
    next: usize,
    /// The change that begins the step last shown. It is applied when the next is asked for.
    pending: Option<Change>,
    /// The number of that step.
    steps: u64,
    open: BTreeMap<Order, OpenNode>,
    /// By the step that closed them.
    closed: BTreeMap<u64, u32>,
    /// For each node.
    locations: Vec<Location>,
}

/// Which list a node is in, and under which key.
#[derive(Clone, Copy)]
enum Location {
    Neither,
    Open(Order),
    Closed(u64),
}

/// A node in OPEN.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenNode {
    /// Its place in the trace's nodes.
    pub node: u32,
    /// Its f now, which may have changed since it was made.
    pub f: f64,
}

/// A step, with the lists as they are when it begins.
pub struct Snapshot<'a> {
    replay: &'a Replay<'a>,
    /// The step's number, from 1.
    pub number: u64,
    /// The node that is taken from OPEN.
    pub taken: OpenNode,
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
        Self {
            trace,
            next: 0,
            pending: None,
            steps: 0,
            open: BTreeMap::new(),
            closed: BTreeMap::new(),
            locations: vec![Location::Neither; trace.nodes.len()],
        }
    }

    /// The next step.
    pub fn step(&mut self) -> Option<Snapshot<'_>> {
        if let Some(change) = self.pending.take() {
            self.apply(change);
        }
        loop {
            let change = *self.trace.changes.get(self.next)?;
            self.next += 1;
            if let Change::Take {
                node,
                action,
                bound,
            } = change
            {
                self.pending = Some(change);
                self.steps += 1;
                return Some(Snapshot {
                    replay: self,
                    number: self.steps,
                    taken: self.open_node(node),
                    action,
                    bound,
                    successors: self.successors(),
                });
            }
            self.apply(change);
        }
    }

    fn open_node(&self, node: u32) -> OpenNode {
        if let Location::Open(order) = self.locations[node as usize] {
            return self.open[&order];
        }
        let f = self.trace.nodes[node as usize].f;
        OpenNode { node, f }
    }

    /// The nodes that are made before the next step or iteration. Their numbers follow one another.
    fn successors(&self) -> Range<u32> {
        let mut made = 0..0;
        for change in &self.trace.changes[self.next..] {
            match *change {
                Change::Take { .. } | Change::Restart => break,
                Change::Make(node) if made.is_empty() => made = node..node + 1,
                Change::Make(node) => made.end = node + 1,
                Change::Open { .. } | Change::Discard(_) => {}
            }
        }
        made
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Make(_) => {}
            Change::Restart => {
                self.open.clear();
                self.closed.clear();
            }
            Change::Discard(node) => self.remove(node),
            Change::Open { node, f, order } => {
                self.remove(node);
                self.open.insert(order, OpenNode { node, f });
                self.locations[node as usize] = Location::Open(order);
            }
            Change::Take { node, .. } => {
                self.remove(node);
                self.closed.insert(self.steps, node);
                self.locations[node as usize] = Location::Closed(self.steps);
            }
        }
    }

    /// Takes a node out of whichever list it is in.
    fn remove(&mut self, node: u32) {
        match self.locations[node as usize] {
            Location::Neither => {}
            Location::Open(order) => {
                self.open.remove(&order);
            }
            Location::Closed(step) => {
                self.closed.remove(&step);
            }
        }
        self.locations[node as usize] = Location::Neither;
    }
}

impl Snapshot<'_> {
    /// OPEN in order.
    pub fn open(&self) -> impl ExactSizeIterator<Item = OpenNode> {
        self.replay.open.values().copied()
    }

    /// CLOSED, the oldest first.
    pub fn closed(&self) -> impl ExactSizeIterator<Item = u32> + DoubleEndedIterator {
        self.replay.closed.values().copied()
    }
}
