//! The observer that keeps a trace.

use super::{Action, Change, Fate, Made, Observer, Trace, TraceNode};
use crate::search::{Priority, Ties};
use crate::state::State;
use crate::store::NodeId;

/// Records a search, in whole steps, until it has made a given number of nodes.
pub struct Recorder {
    trace: Trace,
    max_nodes: usize,
    is_full: bool,
    /// The trace's number for each of the search's.
    numbers: Vec<u32>,
    /// The next name, for each direction.
    names: [u32; 2],
    bound: Option<f64>,
    has_root: bool,
}

impl Recorder {
    /// A recorder that stops at about this many nodes.
    pub fn new(max_nodes: usize) -> Self {
        Self {
            trace: Trace::default(),
            max_nodes,
            is_full: false,
            numbers: Vec::new(),
            names: [0; 2],
            bound: None,
            has_root: false,
        }
    }

    /// About the bytes that recording and replaying take for each node with this many cells.
    pub fn bytes_a_node(cells: usize) -> usize {
        2 * (size_of::<TraceNode>() + 3 * size_of::<Change>())
            + if cells > 16 { 2 * cells } else { 0 }
    }

    /// What it has recorded.
    pub fn finish(self) -> Trace {
        self.trace
    }

    fn record(&mut self, id: NodeId, change: impl FnOnce(u32) -> Change) {
        if !self.is_full {
            self.trace.changes.push(change(self.numbers[id as usize]));
        }
    }
}

impl Observer for Recorder {
    fn restart(&mut self, bound: f64) {
        self.is_full |= self.trace.nodes.len() >= self.max_nodes;
        self.trace
            .changes
            .extend((!self.is_full).then_some(Change::Restart));
        (self.bound, self.has_root) = (Some(bound), false);
    }

    fn make<S: State>(&mut self, id: Option<NodeId>, made: Made<'_, S>) {
        if self.is_full {
            return;
        }
        let (nodes, numbers) = (&mut self.trace.nodes, &mut self.numbers);
        let parent = made
            .parent
            .map(|(parent, step)| (numbers[parent as usize], step));
        let is_backward = parent.map_or(
            std::mem::replace(&mut self.has_root, true),
            |(parent, _)| nodes[parent as usize].is_backward,
        );
        let mut fate = made.fate;
        let name = if let Fate::Duplicate(earlier)
        | Fate::Replaces(earlier)
        | Fate::Reopens(earlier)
        | Fate::Updates(earlier) = &mut fate
        {
            *earlier = numbers[*earlier as usize];
            nodes[*earlier as usize].name
        } else if parent.is_none() {
            0
        } else {
            self.names[usize::from(is_backward)] += 1;
            self.names[usize::from(is_backward)]
        };
        let (number, &Made { g, h, f, .. }) = (nodes.len() as u32, &made);
        if let Some(id) = id {
            numbers.resize(numbers.len().max(id as usize + 1), 0);
            numbers[id as usize] = number;
        }
        nodes.push(TraceNode {
            board: made.state.board(made.shape),
            name,
            is_backward,
            parent,
            g,
            h,
            f,
            fate,
            ends_search: false,
        });
        self.trace.changes.push(Change::Make(number));
        if let Fate::Replaces(earlier) | Fate::Reopens(earlier) = fate {
            self.trace.changes.push(Change::Discard(earlier));
        }
    }

    fn open(&mut self, id: NodeId, f: f64, priority: Priority, ties: Ties) {
        let age = |node: u32| {
            if ties == Ties::Newest {
                -i64::from(node)
            } else {
                node.into()
            }
        };
        self.record(id, |node| Change::Open {
            node,
            f,
            order: (priority, age(node)),
        });
    }

    fn discard(&mut self, id: NodeId) {
        self.record(id, Change::Discard);
    }

    fn take(&mut self, id: NodeId, action: Action, bound: Option<f64>) {
        self.is_full |= self.trace.nodes.len() >= self.max_nodes;
        let bound = bound.or(self.bound);
        self.record(id, |node| Change::Take {
            node,
            action,
            bound,
        });
        self.trace.steps += 1;
        self.trace.recorded_steps += u64::from(!self.is_full);
    }

    fn reach_goal(&mut self, id: NodeId) {
        if !self.is_full {
            self.trace.nodes[self.numbers[id as usize] as usize].ends_search = true;
        }
    }
}
