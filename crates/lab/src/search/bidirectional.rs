//! Breadth-first search from both ends.

use tilestar_puzzle::Move;

use super::{Ending, Search, Ties, priority};
use crate::Halt;
use crate::state::State;
use crate::store::{Node, NodeId, Standing, Store};
use crate::trace::{Action, Fate, Made, Observer};

impl<S: State, O: Observer> Search<'_, S, O> {
    /// The side with the smaller frontier expands a whole level. So when the two first meet, no shorter path exists.
    pub(super) fn bidirectional(&mut self) -> Result<Ending, Halt> {
        let mut sides = [0; 2].map(|_| Store::new(self.shape.cells(), true));
        // A side's OPEN is its nodes from this one on.
        let mut next: [NodeId; 2] = [0; 2];
        for (side, root) in [self.start.clone(), self.goal.clone()]
            .into_iter()
            .enumerate()
        {
            self.add(&mut sides[side], side, root, None);
        }
        if self.start == self.goal {
            self.observer.take(0, Action::Goal, None);
            return Ok(self.found(Vec::new()));
        }
        for _ in 0..self.depth_limit {
            let waiting = |sides: &[Store<S>; 2], next: [NodeId; 2]| {
                [0, 1].map(|side| (sides[side].next_id() - next[side]) as usize)
            };
            let side = usize::from(waiting(&sides, next)[1] < waiting(&sides, next)[0]);
            for id in next[side]..sides[side].next_id() {
                self.note_open(waiting(&sides, next).iter().sum());
                let budget = self
                    .lab
                    .memory_limit
                    .saturating_sub(sides[1 - side].bytes() as u64);
                sides[side].reserve(|| budget)?;
                self.count_expansion()?;
                self.observer
                    .take(shared_id(side, id), Action::Expand, None);
                next[side] += 1;
                for (step, state) in
                    self.successors(sides[side][id].state.clone(), sides[side][id].step())
                {
                    self.counts.generated += 1;
                    let (own, met) = (sides[side].next_id(), sides[1 - side].find(&state));
                    self.add(&mut sides[side], side, state, Some((id, step)));
                    if let Some(other) = met {
                        self.observer.reach_goal(shared_id(side, own));
                        let ends = if side == 0 {
                            [own, other]
                        } else {
                            [other, own]
                        };
                        return Ok(self.found(
                            [sides[0].path(ends[0]), Move::undo(&sides[1].path(ends[1]))].concat(),
                        ));
                    }
                }
            }
        }
        Ok(Ending::Exhausted)
    }

    fn add(&mut self, store: &mut Store<S>, side: usize, state: S, parent: Option<(NodeId, Move)>) {
        let (id, g) = (
            store.next_id(),
            parent.map_or(0, |(parent, _)| store[parent].g() + 1),
        );
        let (parent_id, step) = parent.unwrap_or((id, Move::Down));
        let earlier = store.add(
            Node::new(state.clone(), parent_id, step, g, Standing::Open),
            |_| false,
        );
        let (parent, f) = (
            parent.map(|(parent, step)| (shared_id(side, parent), step)),
            f64::from(g),
        );
        let made = |fate| Made {
            state: &state,
            shape: self.shape,
            parent,
            g,
            h: 0.0,
            f,
            fate,
        };
        if let Some((old, _)) = earlier {
            self.counts.duplicates += 1;
            self.observer
                .make(None, made(Fate::Duplicate(shared_id(side, old))));
        } else {
            self.observer
                .make(Some(shared_id(side, id)), made(Fate::New));
            self.observer.open(
                shared_id(side, id),
                f,
                priority(side as i64, 0),
                Ties::Oldest,
            );
        }
    }
}

/// A number that tells the observer the two sides' nodes apart.
fn shared_id(side: usize, id: NodeId) -> NodeId {
    2 * id + side as NodeId
}
