//! Local search, which keeps one node and no OPEN list: hill climbing and simulated annealing.

use tilestar_puzzle::{Move, Random};

use super::{Ending, Search, Ties, priority, rank};
use crate::Halt;
use crate::state::State;
use crate::store::NodeId;
use crate::trace::{Action, Fate, Made, Observer};

/// The successors that annealing tries before it gives up.
const ANNEALING_STEPS: u32 = 1_000_000;

/// The present node and the walk to it.
struct Walk<S> {
    state: S,
    h: f64,
    path: Vec<Move>,
    id: NodeId,
}

impl<S: State, O: Observer> Search<'_, S, O> {
    /// Moves to the best successor for as long as that has a lower h.
    pub(super) fn climb(&mut self) -> Result<Ending, Halt> {
        let mut walk = self.begin()?;
        loop {
            if let Some(ending) = self.take(&mut walk)? {
                return Ok(ending);
            }
            let mut options = Vec::new();
            for (step, state) in self.successors(walk.state.clone(), walk.path.last().copied()) {
                let (id, h) = self.try_successor(&walk, step, &state)?;
                if self.tests_at_generation && state == self.goal {
                    self.observer.reach_goal(id);
                    return Ok(self.found([walk.path, vec![step]].concat()));
                }
                options.push((step, state, h, id));
            }
            self.note_open(options.len());
            if self.rules.ties() == Ties::Newest {
                options.reverse();
            }
            options.sort_by_key(|&(_, _, h, _)| rank(h));
            options[1..]
                .iter()
                .for_each(|&(.., id)| self.observer.discard(id));
            let (step, state, h, id) = options.swap_remove(0);
            if rank(h) >= rank(walk.h) {
                return Ok(Ending::LocalMinimum);
            }
            walk.path.push(step);
            walk = Walk {
                state,
                h,
                id,
                ..walk
            };
        }
    }

    /// Tries a random successor, and accepts a rise of h with a chance that falls as the temperature does.
    pub(super) fn anneal(&mut self) -> Result<Ending, Halt> {
        let (mut walk, mut random) = (self.begin()?, Random::new(self.rules.seed.unwrap_or(0)));
        let mut heat = 2.0;
        for _ in 0..ANNEALING_STEPS {
            if let Some(ending) = self.take(&mut walk)? {
                return Ok(ending);
            }
            let mut options: Vec<_> = self
                .successors(walk.state.clone(), walk.path.last().copied())
                .collect();
            let (step, state) = options.swap_remove(random.below(options.len()));
            let (id, h) = self.try_successor(&walk, step, &state)?;
            // It never cools below this, or it would stay for ever in the first corner from which h must rise.
            let temperature = 0.3 + heat;
            heat *= 0.995;
            if random.fraction() < ((walk.h - h) / temperature).exp() {
                walk.path.push(step);
                walk = Walk {
                    state,
                    h,
                    id,
                    ..walk
                };
            } else {
                self.observer.discard(id);
                self.observer.open(walk.id, walk.h, 0, Ties::Oldest);
            }
        }
        Ok(Ending::GaveUp)
    }

    fn begin(&mut self) -> Result<Walk<S>, Halt> {
        let (state, h) = (self.start.clone(), self.estimate(&self.start.clone())?);
        self.observer.make(
            Some(0),
            Made {
                state: &state,
                shape: self.shape,
                parent: None,
                g: 0,
                h,
                f: h,
                fate: Fate::New,
            },
        );
        self.observer.open(0, h, 0, Ties::Oldest);
        self.note_open(1);
        Ok(Walk {
            state,
            h,
            path: Vec::new(),
            id: 0,
        })
    }

    /// Ends the search at the present node, or counts its expansion.
    fn take(&mut self, walk: &mut Walk<S>) -> Result<Option<Ending>, Halt> {
        if walk.state == self.goal {
            self.observer.take(walk.id, Action::Goal, None);
            return Ok(Some(self.found(std::mem::take(&mut walk.path))));
        } else if walk.path.len() >= self.depth_limit as usize {
            self.observer.take(walk.id, Action::DepthLimit, None);
            return Ok(Some(Ending::Exhausted));
        }
        self.count_expansion()?;
        self.observer.take(walk.id, Action::Expand, None);
        Ok(None)
    }

    fn try_successor(
        &mut self,
        walk: &Walk<S>,
        step: Move,
        state: &S,
    ) -> Result<(NodeId, f64), Halt> {
        self.counts.generated += 1;
        let (g, h) = (walk.path.len() as u32 + 1, self.estimate(state)?);
        // Numbers need only differ from the parent's and the siblings'.
        let id = 4 * (g % 2) + step as NodeId;
        self.observer.make(
            Some(id),
            Made {
                state,
                shape: self.shape,
                parent: Some((walk.id, step)),
                g,
                h,
                f: h,
                fate: Fate::New,
            },
        );
        self.observer
            .open(id, h, priority(rank(h), 0), self.rules.ties());
        Ok((id, h))
    }
}
