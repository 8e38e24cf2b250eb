//! What a trace holds.

use strum::IntoStaticStr;
use tilestar_puzzle::Board;

use crate::node::Parent;
use crate::priority::Priority;

/// The record of a search, or of its beginning.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// Every node made, in order. Other numbers in a trace are places in this list.
    pub nodes: Vec<TraceNode>,
    /// Every change, in order.
    pub changes: Vec<Change>,
    /// The steps recorded.
    pub recorded_steps: u64,
    /// The steps of the whole search.
    pub steps: u64,
}

/// A node that a search made.
#[derive(Clone, Debug)]
pub struct TraceNode {
    /// Its board.
    pub board: Board,
    /// The number in its short name. Nodes for one board in OPEN and CLOSED share it.
    pub name: u32,
    /// Whether it descends from the goal, in a search from both ends.
    pub is_backward: bool,
    /// The node that it was made from, and the move.
    pub parent: Option<Parent>,
    /// The cost of its path.
    pub g: u32,
    /// The estimate of the cost from here to the goal.
    pub h: f64,
    /// The value by which the algorithm judged it when it was made.
    pub f: f64,
    /// What became of it when it was made.
    pub fate: Fate,
    /// Whether the search recognised the goal in it as it was made.
    pub ends_search: bool,
}

impl TraceNode {
    /// The short name: `S0` for the start, and `G0` for the goal in a search from both ends.
    pub fn label(&self) -> String {
        let letter = if self.is_backward { 'G' } else { 'S' };
        format!("{letter}{}", self.name)
    }
}

/// What became of a node when it was made. The numbers are of the earlier node with the same board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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

impl Fate {
    /// The word for it in machine-readable output.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The node in OPEN or CLOSED that had the same board, if one did.
    #[inline]
    pub fn earlier(self) -> Option<u32> {
        match self {
            Self::New | Self::Cut => None,
            Self::Duplicate(earlier)
            | Self::Replaces(earlier)
            | Self::Reopens(earlier)
            | Self::Updates(earlier) => Some(earlier),
        }
    }

    /// The same fate, with the earlier node under another number.
    pub(super) fn renumbered(self, number: impl FnOnce(u32) -> u32) -> Self {
        match self {
            Self::New | Self::Cut => self,
            Self::Duplicate(earlier) => Self::Duplicate(number(earlier)),
            Self::Replaces(earlier) => Self::Replaces(number(earlier)),
            Self::Reopens(earlier) => Self::Reopens(number(earlier)),
            Self::Updates(earlier) => Self::Updates(number(earlier)),
        }
    }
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
        /// Its place in OPEN.
        order: Order,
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

/// A place in OPEN, to be compared with others. The least goes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order {
    pub(super) priority: Priority,
    pub(super) tie_breaker: i64,
}

/// What was done with a node that was taken from OPEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Its successors were made.
    Expand,
    /// It is the goal.
    Goal,
    /// It is at the depth limit, so it has no successors.
    DepthLimit,
}

impl Action {
    /// The name, such as `depth-limit`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
