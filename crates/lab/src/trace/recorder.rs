//! The observer that keeps a trace.

use tilestar_puzzle::{Shape, Tile};

use super::observer::Observer;
use super::record::{Action, Change, Fate, Order, Trace, TraceNode};
use crate::node::{Node, NodeId, Parent};
use crate::priority::Priority;
use crate::rules::Ties;
use crate::state::State;

/// A node is usually made, opened and taken.
const CHANGES_PER_NODE: usize = 3;
/// A board of up to this many cells holds its tiles in itself.
const INLINE_CELLS: usize = 16;

/// Records a search, in whole steps, until it has made a given number of nodes.
pub struct Recorder {
    trace: Trace,
    max_nodes: usize,
    is_full: bool,
    /// The trace's number for each of the search's.
    numbers: Vec<u32>,
    /// The last name that was given in each direction.
    last_forward_name: u32,
    last_backward_name: u32,
    bound: Option<f64>,
    /// Whether this iteration has a root yet. A second one is the goal, in a search from both ends.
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
            last_forward_name: 0,
            last_backward_name: 0,
            bound: None,
            has_root: false,
        }
    }

    /// About the bytes that recording and replaying take for each node with this many cells.
    pub fn bytes_a_node(cells: usize) -> usize {
        // The lists double as they grow.
        let mut bytes = 2 * (size_of::<TraceNode>() + CHANGES_PER_NODE * size_of::<Change>());
        if cells > INLINE_CELLS {
            bytes += size_of::<Tile>() * cells;
        }
        bytes
    }

    /// What it has recorded.
    pub fn finish(self) -> Trace {
        self.trace
    }

    /// Stops the recording if it has its nodes. This is called only between steps.
    fn stop_if_full(&mut self) {
        if self.trace.nodes.len() >= self.max_nodes {
            self.is_full = true;
        }
    }

    fn number(&self, id: NodeId) -> u32 {
        self.numbers[id as usize]
    }

    fn set_number(&mut self, id: NodeId, number: u32) {
        let id = id as usize;
        if id >= self.numbers.len() {
            self.numbers.resize(id + 1, 0);
        }
        self.numbers[id] = number;
    }

    /// Gives a node that is not a root its name: a new one, unless its board has one already.
    fn name(&mut self, node: &mut TraceNode) {
        if let Some(earlier) = node.fate.earlier() {
            node.name = self.trace.nodes[earlier as usize].name;
        } else if node.is_backward {
            self.last_backward_name += 1;
            node.name = self.last_backward_name;
        } else {
            self.last_forward_name += 1;
            node.name = self.last_forward_name;
        }
    }
}

impl Observer for Recorder {
    fn restart(&mut self) {
        self.stop_if_full();
        if !self.is_full {
            self.trace.changes.push(Change::Restart);
        }
        self.has_root = false;
    }

    fn set_bound(&mut self, bound: f64) {
        self.bound = Some(bound);
    }

    fn generate<S: State>(&mut self, id: Option<NodeId>, node: &Node<S>, fate: Fate, shape: Shape) {
        if self.is_full {
            return;
        }
        let fate = fate.renumbered(|earlier| self.number(earlier));
        let mut traced = TraceNode {
            board: node.state.board(shape),
            name: 0,
            is_backward: false,
            parent: None,
            // It is whole while every move costs 1.
            g: node.g as u32,
            h: node.h,
            f: node.f,
            fate,
            ends_search: false,
        };
        if let Some(parent) = node.parent {
            let node = self.number(parent.node);
            traced.parent = Some(Parent { node, ..parent });
            traced.is_backward = self.trace.nodes[node as usize].is_backward;
            self.name(&mut traced);
        } else {
            traced.is_backward = self.has_root;
            self.has_root = true;
        }

        let number = self.trace.nodes.len() as u32;
        if let Some(id) = id {
            self.set_number(id, number);
        }
        self.trace.nodes.push(traced);
        self.trace.changes.push(Change::Make(number));
        if let Fate::Replaces(earlier) | Fate::Reopens(earlier) = fate {
            self.trace.changes.push(Change::Discard(earlier));
        }
    }

    fn recognise_goal(&mut self) {
        if !self.is_full
            && let Some(latest) = self.trace.nodes.last_mut()
        {
            latest.ends_search = true;
        }
    }

    fn open(&mut self, id: NodeId, f: f64, priority: Priority, ties: Ties) {
        if self.is_full {
            return;
        }
        let node = self.number(id);
        let tie_breaker = match ties {
            Ties::Newest => -i64::from(node),
            Ties::Oldest | Ties::LowH => i64::from(node),
        };
        let order = Order {
            priority,
            tie_breaker,
        };
        self.trace.changes.push(Change::Open { node, f, order });
    }

    fn discard(&mut self, id: NodeId) {
        if !self.is_full {
            self.trace.changes.push(Change::Discard(self.number(id)));
        }
    }

    fn take(&mut self, id: NodeId, action: Action) {
        self.trace.steps += 1;
        self.stop_if_full();
        if self.is_full {
            return;
        }
        self.trace.recorded_steps += 1;
        self.trace.changes.push(Change::Take {
            node: self.number(id),
            action,
            bound: self.bound,
        });
    }
}
