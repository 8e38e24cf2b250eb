//! The OPEN list.

use std::collections::{BTreeMap, VecDeque};

use crate::store::NodeId;

/// What orders OPEN before age does. The least goes first.
pub type Priority = i128;

/// The priority that orders by one number, and then by another.
#[inline]
pub fn priority(first: i64, second: i64) -> Priority {
    (Priority::from(first) << 64) + Priority::from(second)
}

/// A whole number in the same order as the value, in which sums that differ only by rounding tie.
#[inline]
pub fn rank(value: f64) -> i64 {
    // The addition drops the bits below a millionth, and positive floats are ordered as their bits are.
    (value + (3u64 << 31) as f64).to_bits() as i64
}

/// A queue for each priority. There are usually only a few, which makes this faster and smaller than a heap.
///
/// A node that leaves OPEN early keeps its entry, which the search skips when it comes up.
pub struct Open {
    /// The queues of the few lowest priorities, which nearly all the traffic goes to, the lowest last.
    front: Vec<(Priority, Queue)>,
    back: BTreeMap<Priority, Queue>,
    /// An emptied queue, kept for its memory.
    spare: Queue,
    newest_first: bool,
    entries: usize,
}

/// In the order of age, as node numbers are.
type Queue = VecDeque<NodeId>;

const FRONT_QUEUES: usize = 16;

impl Open {
    pub fn new(newest_first: bool) -> Self {
        Self {
            front: Vec::new(),
            back: BTreeMap::new(),
            spare: Queue::new(),
            newest_first,
            entries: 0,
        }
    }

    /// At most about this much memory is in use.
    pub fn bytes(&self) -> usize {
        8 * self.entries + 128 * self.back.len()
    }

    /// Adds a node that is newer than all the others.
    #[inline]
    pub fn push(&mut self, priority: Priority, id: NodeId) {
        self.queue(priority).push_back(id);
    }

    /// Adds a node that keeps its age.
    pub fn insert(&mut self, priority: Priority, id: NodeId) {
        let queue = self.queue(priority);
        queue.insert(queue.partition_point(|&older| older < id), id);
    }

    #[inline]
    fn queue(&mut self, priority: Priority) -> &mut Queue {
        self.entries += 1;
        // A* with a consistent h adds only to the first two, and which of them cannot be predicted.
        let last = self.front.len().wrapping_sub(1);
        let likely = last.wrapping_sub(usize::from(
            self.front
                .last()
                .is_some_and(|(first, _)| *first != priority),
        ));
        match self.front.get(likely) {
            Some((other, _)) if *other == priority => &mut self.front[likely].1,
            _ => self.other_queue(priority),
        }
    }

    fn other_queue(&mut self, priority: Priority) -> &mut Queue {
        let mut place = match self
            .front
            .binary_search_by(|(other, _)| priority.cmp(other))
        {
            Ok(place) => return &mut self.front[place].1,
            Err(place) => place,
        };
        if place == 0 && (!self.back.is_empty() || self.front.len() == FRONT_QUEUES) {
            return self.back.entry(priority).or_default();
        } else if self.front.len() == FRONT_QUEUES {
            self.back.extend([self.front.remove(0)]);
            place -= 1;
        }
        self.front
            .insert(place, (priority, std::mem::take(&mut self.spare)));
        &mut self.front[place].1
    }

    pub fn first_priority(&self) -> Option<Priority> {
        self.front.last().map(|&(priority, _)| priority)
    }

    /// Some of the nodes that will come up soon, unless the newest go first.
    pub fn upcoming(&self, count: usize) -> impl Iterator<Item = NodeId> {
        self.front
            .last()
            .filter(|_| !self.newest_first)
            .into_iter()
            .flat_map(move |(_, queue)| queue.iter().take(count).copied())
    }

    #[inline]
    pub fn pop(&mut self) -> Option<NodeId> {
        let (_, first) = self.front.last_mut()?;
        let id = if self.newest_first {
            first.pop_back()
        } else {
            first.pop_front()
        };
        if first.is_empty() {
            self.spare = self.front.pop()?.1;
            self.spare.shrink_to(16);
            if self.front.is_empty() {
                self.front.extend(self.back.pop_first());
            }
        }
        self.entries -= 1;
        id
    }

    /// Takes out all but the first `count` entries.
    pub fn truncate(&mut self, count: usize) -> Vec<NodeId> {
        if self.entries <= count {
            return Vec::new();
        }
        let mut kept: Vec<_> = std::iter::from_fn(|| self.first_priority().zip(self.pop()))
            .take(count)
            .collect();
        let removed = std::iter::from_fn(|| self.pop()).collect();
        kept.sort_unstable();
        kept.into_iter()
            .for_each(|(priority, id)| self.push(priority, id));
        removed
    }
}
