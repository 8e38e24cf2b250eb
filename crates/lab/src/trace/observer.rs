//! What a search tells of its work.

use tilestar_puzzle::Shape;

use super::record::{Action, Fate};
use crate::node::{Node, NodeId};
use crate::priority::Priority;
use crate::rules::Ties;
use crate::state::State;

/// Hears what a search does. A search may use a node's number again once it has no more use for
/// the node.
pub(crate) trait Observer {
    /// An iteration begins with empty lists.
    fn restart(&mut self) {}

    /// The nodes that are taken from now on are taken under this bound.
    fn set_bound(&mut self, _bound: f64) {}

    /// A node was made. It has a number if the search keeps it.
    fn generate<S: State>(&mut self, _id: Option<NodeId>, _node: &Node<S>, _: Fate, _: Shape) {}

    /// The node that was just made ends the search.
    fn recognise_goal(&mut self) {}

    /// A node enters OPEN, or moves within it.
    fn open(&mut self, _id: NodeId, _f: f64, _: Priority, _: Ties) {}

    /// A node leaves both lists.
    fn discard(&mut self, _id: NodeId) {}

    /// A node goes from OPEN to CLOSED.
    fn take(&mut self, _id: NodeId, _: Action) {}
}

/// The observer that ignores everything, and so compiles to nothing.
impl Observer for () {}
