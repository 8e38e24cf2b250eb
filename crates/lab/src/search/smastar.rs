//! Simplified memory-bounded A* (Russell 1992), in the form that makes all of a node's successors at once.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use tilestar_puzzle::Move;

use super::{Ending, Search, Ties, priority, rank};
use crate::Halt;
use crate::state::State;
use crate::store::NodeId;
use crate::trace::{Action, Fate, Made, Observer};

struct Node<S> {
    state: S,
    parent: Option<(NodeId, Move)>,
    g: u32,
    /// Its own f until it is expanded, and then the least of its forgotten successors'.
    f: f64,
    age: u64,
    /// The successors that are in memory.
    children: u8,
    /// For each move, the f of the successor that was forgotten.
    forgotten: [Option<f64>; 4],
}

/// The best is the deepest of the lowest f, and the worst the shallowest of the highest. Other ties could loop.
type Key = (i64, Reverse<u32>, u64, NodeId);

struct Tree<S> {
    nodes: Vec<Node<S>>,
    free: Vec<NodeId>,
    /// The nodes with successors to make, and those of them that have none in memory.
    open: BTreeSet<Key>,
    leaves: BTreeSet<Key>,
}

impl<S> Tree<S> {
    fn key(&self, id: NodeId) -> Key {
        let node = &self.nodes[id as usize];
        (rank(node.f), Reverse(node.g), node.age, id)
    }

    fn path(&self, id: NodeId) -> Vec<Move> {
        let links = std::iter::successors(self.nodes[id as usize].parent, |&(parent, _)| {
            self.nodes[parent as usize].parent
        });
        let mut path: Vec<Move> = links.map(|(_, step)| step).collect();
        path.reverse();
        path
    }
}

impl<S: State, O: Observer> Search<'_, S, O> {
    pub(super) fn smastar(&mut self) -> Result<Ending, Halt> {
        let mut tree = Tree {
            nodes: Vec::new(),
            free: Vec::new(),
            open: BTreeSet::new(),
            leaves: BTreeSet::new(),
        };
        let deepest = u32::try_from(self.rules.max_nodes().saturating_sub(1))
            .unwrap_or(u32::MAX)
            .min(self.depth_limit);
        // Once a proven f is beyond the longest path that fits, no solution fits.
        let hopeless = if self.is_heuristic_sound && self.rules.weight() <= 1.0 {
            rank(deepest.into())
        } else {
            rank(f64::MAX)
        };
        self.remember(&mut tree, self.start.clone(), None, f64::MIN, deepest)?;
        while let Some(key @ (_, _, _, id)) = tree.open.pop_first().filter(|key| key.0 <= hopeless)
        {
            self.note_open(tree.open.len() + 1);
            tree.leaves.remove(&key);
            let node = &mut tree.nodes[id as usize];
            let (state, last, f, forgotten) = (
                node.state.clone(),
                node.parent,
                node.f,
                std::mem::take(&mut node.forgotten),
            );
            if state == self.goal {
                self.observer.take(id, Action::Goal, None);
                return Ok(self.found(tree.path(id)));
            }
            self.check_memory(
                tree.nodes.len(),
                2 * size_of::<Node<S>>() + 4 * size_of::<Key>(),
            )?;
            self.count_expansion()?;
            self.observer.take(id, Action::Expand, None);
            for (step, state) in self.successors(state, last.map(|(_, step)| step)) {
                let Some(least) =
                    forgotten[step as usize].or((forgotten == [None; 4]).then_some(f))
                else {
                    continue;
                };
                self.counts.generated += 1;
                let is_goal = self.tests_at_generation && state == self.goal;
                let child = self.remember(&mut tree, state, Some((id, step)), least, deepest)?;
                if is_goal {
                    self.observer.reach_goal(child);
                    return Ok(self.found(tree.path(child)));
                }
            }
            while tree.nodes.len() - tree.free.len() > self.rules.max_nodes() {
                self.forget_worst_leaf(&mut tree);
            }
        }
        Ok(Ending::Exhausted)
    }

    fn remember(
        &mut self,
        tree: &mut Tree<S>,
        state: S,
        parent: Option<(NodeId, Move)>,
        least: f64,
        deepest: u32,
    ) -> Result<NodeId, Halt> {
        let g = parent.map_or(0, |(parent, _)| {
            tree.nodes[parent as usize].children += 1;
            tree.nodes[parent as usize].g + 1
        });
        let (id, h) = (
            tree.free.pop().unwrap_or(tree.nodes.len() as NodeId),
            self.estimate(&state)?,
        );
        let f = if g >= deepest && state != self.goal {
            f64::INFINITY
        } else {
            self.f(g, h).max(least)
        };
        self.observer.make(
            Some(id),
            Made {
                state: &state,
                shape: self.shape,
                parent,
                g,
                h,
                f,
                fate: Fate::New,
            },
        );
        let node = Node {
            state,
            parent,
            g,
            f,
            age: self.counts.generated,
            children: 0,
            forgotten: [None; 4],
        };
        match tree.nodes.get_mut(id as usize) {
            Some(slot) => *slot = node,
            None => tree.nodes.push(node),
        }
        self.enqueue(tree, id);
        Ok(id)
    }

    fn forget_worst_leaf(&mut self, tree: &mut Tree<S>) {
        let key @ (.., id) = tree.leaves.pop_last().expect("a tree has a leaf");
        tree.open.remove(&key);
        tree.free.push(id);
        self.observer.discard(id);
        let (f, (parent_id, step)) = (
            tree.nodes[id as usize].f,
            tree.nodes[id as usize].parent.expect("the root alone fits"),
        );
        tree.open.remove(&tree.key(parent_id));
        let parent = &mut tree.nodes[parent_id as usize];
        (parent.forgotten[step as usize], parent.children) = (Some(f), parent.children - 1);
        parent.f = parent.forgotten.into_iter().flatten().fold(f, f64::min);
        self.enqueue(tree, parent_id);
    }

    fn enqueue(&mut self, tree: &mut Tree<S>, id: NodeId) {
        let (key, node) = (tree.key(id), &tree.nodes[id as usize]);
        self.observer.open(
            id,
            node.f,
            priority(key.0, -i64::from(node.g)),
            Ties::Oldest,
        );
        tree.leaves.extend((node.children == 0).then_some(key));
        tree.open.insert(key);
    }
}
