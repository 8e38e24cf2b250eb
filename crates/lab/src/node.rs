//! A node of a search tree.

use tilestar_puzzle::Move;

/// The number by which a search knows one of its nodes.
pub type NodeId = u32;

/// The cost of a move or of a path. It need not be whole, though every move costs 1 so far.
pub type Cost = f64;

/// Where a node came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parent {
    /// The number of the node that was expanded.
    pub node: u32,
    /// The move from there.
    pub step: Move,
}

/// A state, the path that reached it, and how promising that is.
#[derive(Clone)]
pub struct Node<S> {
    pub state: S,
    /// A root has none.
    pub parent: Option<Parent>,
    /// The number of moves from the root.
    pub depth: u32,
    /// The cost of the path from the root.
    pub g: Cost,
    /// The estimate of the cost from here to the goal.
    pub h: f64,
    /// The value by which the algorithm judges the node.
    pub f: f64,
}

impl<S> Node<S> {
    /// The move that made it, unless it is a root.
    #[inline]
    pub fn last_move(&self) -> Option<Move> {
        self.parent.map(|parent| parent.step)
    }
}
