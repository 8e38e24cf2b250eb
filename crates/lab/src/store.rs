//! The nodes of a search.

use tilestar_puzzle::{Move, Stop};

use crate::index::Index;
use crate::state::State;

pub type NodeId = u32;

/// Where a node stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Open,
    Closed,
    /// In neither list: it was replaced, cut off or discarded.
    Gone,
}

/// 16 bytes for a packed board.
#[derive(Clone)]
pub struct Node<S> {
    pub state: S,
    /// A root is its own parent.
    pub parent: NodeId,
    /// g, then the standing, then the move from the parent.
    bits: u32,
}

impl<S> Node<S> {
    pub const MAX_DEPTH: u32 = u32::MAX >> 4;

    #[inline]
    pub fn new(state: S, parent: NodeId, step: Move, g: u32, standing: Standing) -> Self {
        Self {
            state,
            parent,
            bits: g << 4 | (standing as u32) << 2 | step as u32,
        }
    }

    #[inline]
    pub fn g(&self) -> u32 {
        self.bits >> 4
    }

    /// The move from the parent.
    #[inline]
    pub fn step(&self) -> Option<Move> {
        (self.g() > 0).then_some(Move::ALL[self.bits as usize % 4])
    }

    #[inline]
    pub fn is(&self, standing: Standing) -> bool {
        self.bits >> 2 & 3 == standing as u32
    }

    #[inline]
    pub fn set(&mut self, standing: Standing) {
        self.bits = self.bits & !12 | (standing as u32) << 2;
    }

    pub fn standing(&self) -> Standing {
        [Standing::Open, Standing::Closed, Standing::Gone][self.bits as usize >> 2 & 3]
    }
}

pub struct Store<S> {
    pub nodes: Vec<Node<S>>,
    /// The latest node of each board. A tree search has no index.
    index: Option<Index>,
    bytes_a_node: usize,
}

impl<S: State> Store<S> {
    pub fn new(cells: usize, is_indexed: bool) -> Self {
        let bytes_a_node = size_of::<Node<S>>() + S::heap_bytes(cells);
        Self {
            nodes: Vec::new(),
            index: is_indexed.then(Index::new),
            bytes_a_node,
        }
    }

    pub fn next_id(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * self.bytes_a_node + self.index.as_ref().map_or(0, Index::bytes)
    }

    /// Makes room for a node's successors, unless that takes more than `budget` bytes in all.
    #[inline]
    pub fn reserve(&mut self, budget: impl FnOnce() -> u64) -> Result<(), Stop> {
        let needed = self.nodes.len() + 4;
        let is_index_full = self
            .index
            .as_ref()
            .is_some_and(|index| needed > index.capacity());
        if is_index_full || needed > self.nodes.capacity() {
            self.grow(is_index_full, budget())
        } else {
            Ok(())
        }
    }

    #[cold]
    fn grow(&mut self, is_index_full: bool, budget: u64) -> Result<(), Stop> {
        // Growing by a quarter wastes little, and the allocator moves large blocks without copying them.
        let more = if self.nodes.len() + 4 > self.nodes.capacity() {
            self.nodes.len() / 4 + 256
        } else {
            0
        };
        let doubling = self
            .index
            .as_ref()
            .filter(|_| is_index_full)
            .map_or(0, Index::bytes);
        if (self.bytes() + more * self.bytes_a_node + doubling) as u64 > budget
            || self.nodes.len() > 1 << 29
        {
            return Err(Stop::Memory);
        }
        self.nodes
            .try_reserve_exact(more)
            .map_err(|_| Stop::Memory)?;
        if let Some(index) = self.index.as_mut().filter(|_| is_index_full) {
            // Rebuilding from the nodes reads them in order, and never holds two tables.
            index.clear_and_double()?;
            for (id, node) in (0..)
                .zip(&self.nodes)
                .filter(|(_, node)| !node.is(Standing::Gone))
            {
                index.set(index.find(&node.state, |_| false), id);
            }
        }
        Ok(())
    }

    /// The node in OPEN or CLOSED that has this board.
    pub fn find(&self, state: &S) -> Option<NodeId> {
        let slot = self
            .index
            .as_ref()?
            .find(state, |id| self[id].state == *state);
        slot.node.filter(|&id| !self[id].is(Standing::Gone))
    }

    /// Loads the part of the index where a board would be.
    #[inline]
    pub fn touch(&self, state: &S) {
        self.index.iter().for_each(|index| index.touch(state));
    }

    /// Adds a node, unless one in OPEN or CLOSED has its board and `replaces` says no. Returns that earlier one.
    #[inline(always)]
    pub fn add(
        &mut self,
        node: Node<S>,
        replaces: impl FnOnce(&Node<S>) -> bool,
    ) -> Option<(NodeId, bool)> {
        let (nodes, mut earlier) = (&self.nodes, None);
        if let Some(index) = &mut self.index {
            let slot = index.find(&node.state, |id| nodes[id as usize].state == node.state);
            earlier = slot
                .node
                .filter(|&id| !nodes[id as usize].is(Standing::Gone))
                .map(|id| (id, replaces(&nodes[id as usize])));
            if let Some((_, false)) = earlier {
                return earlier;
            }
            index.set(slot, nodes.len() as NodeId);
        }
        self.nodes.push(node);
        earlier
    }

    /// The moves from the root to a node.
    pub fn path(&self, id: NodeId) -> Vec<Move> {
        let ancestors = std::iter::successors(Some(&self[id]), |node| Some(&self[node.parent]));
        let mut path: Vec<Move> = ancestors.map_while(Node::step).collect();
        path.reverse();
        path
    }
}

impl<S> std::ops::Index<NodeId> for Store<S> {
    type Output = Node<S>;

    #[inline]
    fn index(&self, id: NodeId) -> &Node<S> {
        &self.nodes[id as usize]
    }
}

impl<S> std::ops::IndexMut<NodeId> for Store<S> {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Node<S> {
        &mut self.nodes[id as usize]
    }
}
