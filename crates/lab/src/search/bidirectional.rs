//! Breadth-first search from both ends.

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
use crate::trace::{Fate, Observer};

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
    for id in side.first_open..side.store.next_id() {
        monitor.note_open_size(side.frontier_size() + other.frontier_size());
        side.store
            .reserve(|| monitor.memory_beside(other.store.bytes()))?;
        monitor.expand(side.shared_id(id))?;
        side.first_open += 1;

        let node = side.store[id].clone();
        for successor in search.problem.successors(&node.state, node.last_move()) {
            let meeting = other.store.look_up(&successor.state).found;
            let parent = Parent {
                node: id,
                step: successor.step,
            };
            side.add(monitor, successor.state, Some(parent));
            if let Some(meeting) = meeting {
                monitor.recognise_goal();
                let mut path = side.store.path(id);
                path.push(successor.step);
                path.extend(Move::undo(&other.store.path(meeting)));
                return Ok(Some(path));
            }
        }
    }
    Ok(None)
}

#[derive(Clone, Copy)]
enum Direction {
    Forward,
    Backward,
}

/// The search from one end. Its nodes are expanded in the order of their numbers.
struct Side<S> {
    direction: Direction,
    store: Store<S>,
    /// The nodes before this one are CLOSED, and the rest are OPEN: the frontier.
    first_open: NodeId,
}

impl<S: State> Side<S> {
    fn new(direction: Direction, cells: usize) -> Self {
        Self {
            direction,
            store: Store::indexed(cells),
            first_open: 0,
        }
    }

    fn frontier_size(&self) -> usize {
        (self.store.next_id() - self.first_open) as usize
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
        let priority = Priority::new(self.direction as i64, 0);
        monitor.generate(Some(id), &node, Fate::New);
        monitor.open(id, node.f, priority, Ties::Oldest);
        self.store
            .add(lookup, StoredNode::new(node.state, parent, depth));
    }
}
