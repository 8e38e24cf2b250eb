//! Recursive best-first search (Korf 1993), with its recursion on a stack of its own.

use tilestar_puzzle::Move;

use super::{Ending, Search, Ties, priority, rank};
use crate::Halt;
use crate::state::State;
use crate::store::NodeId;
use crate::trace::{Action, Fate, Made, Observer};

/// A node on the present path, or a sibling of one. Its number is its place in the list of all of them.
struct Candidate<S> {
    state: S,
    step: Option<Move>,
    h: f64,
    /// The best f that is known below it.
    f: f64,
}

/// The siblings from `first` on, under the f of the best alternative elsewhere.
struct Call {
    first: usize,
    limit: f64,
    /// The sibling whose successors the next call has.
    chosen: usize,
}

impl<S: State, O: Observer> Search<'_, S, O> {
    pub(super) fn rbfs(&mut self) -> Result<Ending, Halt> {
        let (mut nodes, mut calls) = (
            Vec::new(),
            vec![Call {
                first: 0,
                limit: f64::INFINITY,
                chosen: 0,
            }],
        );
        self.add_candidate(&mut nodes, self.start.clone(), None, 0)?;
        while let Some(&Call { first, limit, .. }) = calls.last() {
            let g = calls.len() as u32 - 1;
            self.note_open(nodes.len() - g as usize);
            let best = (first..nodes.len())
                .min_by_key(|&id| self.sibling_order(&nodes[id], id))
                .expect("a call has nodes");
            if nodes[best].f.is_infinite() || rank(nodes[best].f) > rank(limit) {
                // The siblings are forgotten, and their parent remembers how good they were.
                let f = nodes[best].f;
                (first..nodes.len()).for_each(|id| self.observer.discard(id as NodeId));
                nodes.truncate(first);
                calls.pop();
                if let Some(call) = calls.last() {
                    nodes[call.chosen].f = f;
                    self.show_open(&nodes[call.chosen], call.chosen, g - 1);
                }
                continue;
            }
            let alternative = (first..nodes.len())
                .filter(|&id| id != best)
                .map(|id| nodes[id].f)
                .fold(limit, f64::min);
            calls[g as usize].chosen = best;
            let path = |nodes: &[Candidate<S>], calls: &[Call]| {
                calls
                    .iter()
                    .filter_map(|call| nodes[call.chosen].step)
                    .collect::<Vec<_>>()
            };
            if nodes[best].state == self.goal {
                self.observer
                    .take(best as NodeId, Action::Goal, Some(alternative));
                return Ok(self.found(path(&nodes, &calls)));
            } else if g >= self.depth_limit {
                self.observer
                    .take(best as NodeId, Action::DepthLimit, Some(alternative));
                nodes[best].f = f64::INFINITY;
                continue;
            }
            self.check_memory(
                nodes.len(),
                2 * (size_of::<Candidate<S>>() + size_of::<Call>()),
            )?;
            self.count_expansion()?;
            self.observer
                .take(best as NodeId, Action::Expand, Some(alternative));
            let first = nodes.len();
            for (step, state) in self.successors(nodes[best].state.clone(), nodes[best].step) {
                self.counts.generated += 1;
                let is_goal = self.tests_at_generation && state == self.goal;
                self.add_candidate(&mut nodes, state, Some((best as NodeId, step)), g + 1)?;
                if is_goal {
                    self.observer.reach_goal(nodes.len() as NodeId - 1);
                    return Ok(self.found([path(&nodes, &calls), vec![step]].concat()));
                }
            }
            calls.push(Call {
                first,
                limit: alternative,
                chosen: first,
            });
        }
        Ok(Ending::Exhausted)
    }

    fn add_candidate(
        &mut self,
        nodes: &mut Vec<Candidate<S>>,
        state: S,
        parent: Option<(NodeId, Move)>,
        g: u32,
    ) -> Result<(), Halt> {
        let (id, h) = (nodes.len(), self.estimate(&state)?);
        let f = parent
            .iter()
            .map(|&(parent, _)| nodes[parent as usize].f)
            .fold(self.f(g, h), f64::max);
        self.observer.make(
            Some(id as NodeId),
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
        nodes.push(Candidate {
            state,
            step: parent.map(|(_, step)| step),
            h,
            f,
        });
        self.show_open(&nodes[id], id, g);
        Ok(())
    }

    fn sibling_order(&self, node: &Candidate<S>, id: usize) -> (i64, i64) {
        match self.rules.ties() {
            Ties::Oldest => (rank(node.f), 0),
            Ties::Newest => (rank(node.f), -(id as i64)),
            Ties::LowH => (rank(node.f), rank(node.h)),
        }
    }

    fn show_open(&mut self, node: &Candidate<S>, id: usize, g: u32) {
        self.observer.open(
            id as NodeId,
            node.f,
            priority(-i64::from(g), rank(node.f)),
            self.rules.ties(),
        );
    }
}
