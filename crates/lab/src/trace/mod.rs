//! What a search did, step by step.
//!
//! A search tells an observer of each change. A silent search has `()` for one, so both run the same loop. A
//! [`Recorder`] keeps the changes, in space linear in the run, and a [`Replay`] turns them back into OPEN and CLOSED.

mod layout;
mod recorder;
mod replay;
mod tree;

pub use layout::lay_out;
pub use recorder::Recorder;
pub use replay::{Replay, Snapshot};
use tilestar_puzzle::{Board, Move, Shape};
pub use tree::{Place, Tree, TreeNode};

use crate::search::{Priority, Ties};
use crate::state::State;
use crate::store::NodeId;

/// What was done with a node that was taken from OPEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Its successors were made.
    Expand,
    /// It is the goal.
    Goal,
    /// It is at the depth limit, so it has no successors.
    DepthLimit,
}

/// What became of a node when it was made. The numbers are of the earlier node with the same board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Its board was new.
    New,
    /// Its f was over the bound, or too high to better the last solution.
    Cut,
    /// It was dropped.
    Duplicate(u32),
    /// Its path was cheaper, and it took the other's place in OPEN.
    Replaces(u32),
    /// Its path was cheaper, so its board went from CLOSED back to OPEN.
    Reopens(u32),
    /// Its path was cheaper, and the other was given its parent and g.
    Updates(u32),
}

/// A node that a search made.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct TraceNode {
    pub board: Board,
    /// The number in its short name. Nodes for one board in OPEN and CLOSED share it.
    pub name: u32,
    /// Whether it descends from the goal, in a search from both ends.
    pub is_backward: bool,
    /// The node that it was made from, and the move.
    pub parent: Option<(u32, Move)>,
    pub g: u32,
    pub h: f64,
    pub f: f64,
    pub fate: Fate,
    /// Whether the search recognised the goal in it as it was made.
    pub ends_search: bool,
}

/// A change to OPEN and CLOSED.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// A new iteration empties both lists.
    Restart,
    /// A node is made.
    Make(u32),
    /// A node enters OPEN, or moves within it.
    Open {
        /// The node.
        node: u32,
        /// Its f now.
        f: f64,
        /// Its place in the order: the least goes first.
        order: (i128, i64),
    },
    /// A node leaves both lists.
    Discard(u32),
    /// A node goes from OPEN to CLOSED. This begins a step.
    Take {
        /// The node.
        node: u32,
        /// What is done with it.
        action: Action,
        /// The iteration's bound, or the f of the best alternative in RBFS.
        bound: Option<f64>,
    },
}

/// The record of a search, or of its beginning.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// Every node made, in order. Other numbers in a trace are places in this list.
    pub nodes: Vec<TraceNode>,
    /// Every change, in order.
    pub changes: Vec<Change>,
    /// The steps recorded, and the steps of the whole search.
    pub recorded_steps: u64,
    #[allow(missing_docs)]
    pub steps: u64,
}

impl Fate {
    /// The word for it in machine-readable output.
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Cut => "cut",
            Self::Duplicate(_) => "duplicate",
            Self::Replaces(_) => "replaces",
            Self::Reopens(_) => "reopens",
            Self::Updates(_) => "updates",
        }
    }
}

impl TraceNode {
    /// The short name: `S0` for the start, and `G0` for the goal in a search from both ends.
    pub fn label(&self) -> String {
        format!("{}{}", if self.is_backward { 'G' } else { 'S' }, self.name)
    }
}

/// A node as a search shows it to an observer.
pub(crate) struct Made<'a, S> {
    pub state: &'a S,
    pub shape: Shape,
    pub parent: Option<(NodeId, Move)>,
    pub g: u32,
    pub h: f64,
    pub f: f64,
    pub fate: Fate,
}

/// Hears what a search does. A search may use a node's number again once it has no more use for the node.
pub(crate) trait Observer {
    fn restart(&mut self, _bound: f64) {}

    /// A node was made. It has a number if the search keeps it.
    fn make<S: State>(&mut self, _id: Option<NodeId>, _node: Made<'_, S>) {}

    fn open(&mut self, _id: NodeId, _f: f64, _priority: Priority, _ties: Ties) {}

    fn discard(&mut self, _id: NodeId) {}

    fn take(&mut self, _id: NodeId, _action: Action, _bound: Option<f64>) {}

    /// The node that was just made ends the search.
    fn reach_goal(&mut self, _id: NodeId) {}
}

impl Observer for () {}
