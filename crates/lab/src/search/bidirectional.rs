//! Breadth-first search from both ends.

use std::ops::Range;

use tilestar_puzzle::Move;

use super::context::Search;
use super::monitor::Monitor;
use super::run::Ending;
use crate::error::Halt;
use crate::node::{Node, NodeId, Parent};
use crate::priority::Priority;
use crate::rules::Ties;
use crate::state::State;
use crate::store::{Store, StoredNode};
use crate::trace::{Event, EventKind, Fate, List, Observer};

/// The side with the smaller frontier expands a whole level. So when the two first meet, no shorter
/// path exists.
pub fn search<S: State, O: Observer>(search: &mut Search<'_, S, O>) -> Result<Ending, Halt> {
    let cells = search.problem.shape.cells();
    let mut forward = Side::new(Direction::Forward, cells);
    let mut backward = Side::new(Direction::Backward, cells);
    forward.add(&mut search.monitor, search.problem.start.clone(), None);
    backward.add(&mut search.monitor, search.problem.goal.clone(), None);
    if search.problem.is_goal(&search.problem.start) {
        search.monitor.take_goal(forward.shared_id(0));
        return Ok(search.monitor.solution(Vec::new()));
    }

    // Each level, from either side, makes the path one move longer.
    for _ in 0..search.depth_limit() {
        let path = if forward.frontier_size() <= backward.frontier_size() {
            expand_level(search, &mut forward, &backward)?
        } else {
            let from_goal = expand_level(search, &mut backward, &forward)?;
            from_goal.map(|path| Move::undo(&path))
        };
        if let Some(path) = path {
            return Ok(search.monitor.solution(path));
        }
    }
    Ok(Ending::Exhausted)
}

/// Expands a side's frontier. If it meets the other side, returns the path from its own root to the
/// other's.
fn expand_level<S: State, O: Observer>(
    search: &mut Search<'_, S, O>,
    side: &mut Side<S>,
    other: &Side<S>,
) -> Result<Option<Vec<Move>>, Halt> {
    let monitor = &mut search.monitor;
    let mut level = Level::new(side);
    while let Some(id) = level.next(side, monitor) {
        monitor.note_open_size(side.frontier_size() + other.frontier_size());
        side.store
            .reserve(|| monitor.memory_beside(other.store.bytes()))?;
        monitor.expand(side.shared_id(id))?;
        side.expanded += 1;

        let node = side.store[id].clone();
        for successor in search.problem.successors(&node.state, node.last_move()) {
            let meeting = other.store.look_up(&successor.state).found;
            let parent = Parent {
                node: id,
                step: successor.step,
            };
            side.add(monitor, successor.state, Some(parent));
            if let Some(meeting) = meeting {
                monitor.report(Event {
                    other: Some(other.shared_id(meeting)),
                    ..Event::new(EventKind::Met)
                });
                let mut path = side.store.path(id);
                path.push(successor.step);
                path.extend(Move::undo(&other.store.path(meeting)));
                return Ok(Some(path));
            }
        }
    }
    Ok(None)
}

/// The nodes of a level that are left to expand.
struct Level {
    ids: Range<NodeId>,
    /// Those of `ids` that a student has picked before their turn.
    picked: Vec<NodeId>,
}

impl Level {
    fn new<S: State>(side: &Side<S>) -> Self {
        Self {
            ids: side.expanded..side.store.next_id(),
            picked: Vec::new(),
        }
    }

    /// The oldest node, unless a student has picked another.
    #[inline]
    fn next<S: State, O: Observer>(
        &mut self,
        side: &Side<S>,
        monitor: &Monitor<'_, O>,
    ) -> Option<NodeId> {
        if !O::MAY_PICK {
            return self.ids.next();
        }
        let oldest = self.ids.find(|id| !self.picked.contains(id))?;
        let Some(pick) = monitor.pick_instead_of(side.shared_id(oldest)) else {
            return Some(oldest);
        };
        self.ids.start = oldest;
        self.picked.push(own_id(pick));
        Some(own_id(pick))
    }
}

/// A side's own number for a node, from its [`Side::shared_id`].
fn own_id(shared_id: NodeId) -> NodeId {
    shared_id / 2
}

#[derive(Clone, Copy)]
enum Direction {
    Forward,
    Backward,
}

/// The search from one end.
struct Side<S> {
    direction: Direction,
    store: Store<S>,
    /// How many nodes are CLOSED. Between levels they are the first, and the rest are the frontier.
    expanded: NodeId,
}

impl<S: State> Side<S> {
    fn new(direction: Direction, cells: usize) -> Self {
        Self {
            direction,
            store: Store::indexed(cells),
            expanded: 0,
        }
    }

    fn frontier_size(&self) -> usize {
        (self.store.next_id() - self.expanded) as usize
    }

    /// A number for the monitor, which differs from those of the other side's nodes.
    fn shared_id(&self, id: NodeId) -> NodeId {
        2 * id + self.direction as NodeId
    }

    /// Adds a state to the frontier, unless this side has seen it.
    fn add<O: Observer>(&mut self, monitor: &mut Monitor<'_, O>, state: S, parent: Option<Parent>) {
        let depth = match parent {
            Some(parent) => self.store[parent.node].depth() + 1,
            None => 0,
        };
        let node = Node {
            state,
            parent: parent.map(|parent| Parent {
                node: self.shared_id(parent.node),
                ..parent
            }),
            depth,
            g: depth.into(),
            h: 0.0,
            f: depth.into(),
        };
        let lookup = self.store.look_up(&node.state);
        if let Some(earlier) = lookup.found {
            monitor.generate(None, &node, Fate::Duplicate(self.shared_id(earlier)));
            return;
        }
        let id = self.shared_id(self.store.next_id());
        let frontier = match self.direction {
            Direction::Forward => List::Forward,
            Direction::Backward => List::Backward,
        };
        monitor.generate(Some(id), &node, Fate::New);
        monitor.enter(id, frontier, node.f, Priority::default(), Ties::Oldest);
        self.store
            .add(lookup, StoredNode::new(node.state, parent, depth));
    }
}
