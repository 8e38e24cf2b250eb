//! The one engine for the algorithms that differ only in how OPEN is ordered and bounded: breadth-first, depth-first,
//! uniform-cost, greedy, A* and beam search, and each iteration of iterative deepening and IDA*.

use tilestar_puzzle::Move;

use super::open::{Open, Priority, priority, rank};
use super::{Algorithm, Duplicates, Ending, Search, Ties};
use crate::Halt;
use crate::state::State;
use crate::store::{Node, NodeId, Standing, Store};
use crate::trace::{Action, Fate, Made, Observer};

const ANTICIPATED: usize = 16;

/// One run of the engine.
struct Pass<S> {
    store: Store<S>,
    open: Open,
    /// The nodes that are really in OPEN.
    waiting: usize,
    duplicates: Duplicates,
    ties: Ties,
    /// OPEN is ordered by this times g, or by f if this is 0; and then perhaps by h.
    depth_weight: i64,
    then_by_h: bool,
    depth_limit: u32,
    /// The highest f that is let into OPEN, and the lowest that was not.
    bound: f64,
    next_bound: f64,
    /// Since the last solution: the lowest h expanded, and the count of expansions when that last fell.
    lowest_h: f64,
    last_progress: u64,
}

impl<S: State, O: Observer> Search<'_, S, O> {
    pub(super) fn best_first(&mut self) -> Result<Ending, Halt> {
        Ok(self.pass(self.depth_limit, f64::INFINITY)?.0)
    }

    /// Depth-first passes under a growing bound: on the depth, or for IDA* on f.
    pub(super) fn deepen(&mut self) -> Result<Ending, Halt> {
        let h = self.estimate(&self.start.clone())?;
        let mut bound = self.f(0, h);
        loop {
            self.lab.limit.check()?;
            self.bounds.push(bound);
            self.observer.restart(bound);
            let (ending, next) = match self.rules.algorithm {
                Algorithm::Iddfs => (self.pass(bound as u32, f64::INFINITY)?.0, bound + 1.0),
                _ => self.pass(self.depth_limit, bound)?,
            };
            let is_last =
                self.rules.algorithm == Algorithm::Iddfs && bound as u32 == self.depth_limit;
            if ending != Ending::Exhausted || next.is_infinite() || is_last {
                return Ok(ending);
            }
            bound = next;
        }
    }

    /// How the pass ended, and the lowest f above its bound.
    fn pass(&mut self, depth_limit: u32, bound: f64) -> Result<(Ending, f64), Halt> {
        let (duplicates, ties) = (self.rules.duplicates(), self.rules.ties());
        let mut pass = Pass {
            store: Store::new(self.shape.cells(), duplicates != Duplicates::Keep),
            open: Open::new(ties == Ties::Newest),
            waiting: 0,
            duplicates,
            ties,
            depth_weight: match self.rules.algorithm {
                // The deepest nodes in OPEN are siblings, so the first of them is the top of the stack.
                algorithm if algorithm.is_depth_first() => -1,
                algorithm => (algorithm == Algorithm::Beam).into(),
            },
            then_by_h: ties == Ties::LowH || self.rules.algorithm == Algorithm::Beam,
            depth_limit,
            bound,
            next_bound: f64::INFINITY,
            lowest_h: f64::INFINITY,
            last_progress: 0,
        };
        pass.store.reserve(|| self.lab.memory_limit)?;
        let mut ending = self.make(&mut pass, self.start.clone(), None, 0)?;
        let (keeps_going, mut level) = (self.rules.keeps_going(), 0);
        while ending.is_none() || keeps_going && ending == Some(Ending::Goal) {
            self.note_open(pass.waiting);
            if self.rules.algorithm == Algorithm::Beam
                && pass
                    .open
                    .first_priority()
                    .is_some_and(|first| first > priority(level, i64::MAX))
            {
                level += 1;
                self.narrow(&mut pass);
            }
            ending = self.step(&mut pass)?;
        }
        Ok((ending.unwrap_or(Ending::Exhausted), pass.next_bound))
    }

    /// Takes the first node from OPEN and expands it.
    #[inline]
    fn step(&mut self, pass: &mut Pass<S>) -> Result<Option<Ending>, Halt> {
        let Some(id) =
            std::iter::from_fn(|| pass.open.pop()).find(|&id| pass.store[id].is(Standing::Open))
        else {
            return Ok(Some(Ending::Exhausted));
        };
        pass.store[id].set(Standing::Closed);
        pass.waiting -= 1;
        let node = pass.store[id].clone();
        if !self.improvements.is_empty() {
            let h = self.estimate(&node.state)?;
            if self.is_hopeless(node.g(), h) {
                pass.store[id].set(Standing::Gone);
                self.observer.discard(id);
                return Ok(None);
            } else if h < pass.lowest_h && node.state != self.goal {
                (pass.lowest_h, pass.last_progress) = (h, self.counts.expanded);
            } else if self.counts.expanded - pass.last_progress >= self.rules.patience()
                && node.state != self.goal
            {
                return Ok(Some(Ending::GaveUp));
            }
        }
        if node.state == self.goal {
            self.observer.take(id, Action::Goal, None);
            return Ok(Some(self.improve(pass, id)));
        } else if node.g() >= pass.depth_limit {
            self.observer.take(id, Action::DepthLimit, None);
            return Ok(None);
        }

        if pass.duplicates == Duplicates::Keep && self.rules.algorithm.is_depth_first() {
            // A tree search needs nothing deeper than the node that it has come back to.
            while pass
                .store
                .nodes
                .last()
                .is_some_and(|last| last.g() > node.g())
            {
                pass.store.nodes.pop();
            }
        }
        pass.store.reserve(|| {
            self.lab
                .memory_limit
                .saturating_sub(pass.open.bytes() as u64)
        })?;
        self.count_expansion()?;
        self.observer.take(id, Action::Expand, None);
        let (g, last) = (node.g() + 1, node.step());
        if S::IS_PACKED
            && self.counts.expanded.is_multiple_of(ANTICIPATED as u64)
            && pass.store.nodes.len() > 1 << 16
        {
            self.anticipate(pass);
        }
        for (step, state) in self.successors(node.state, last) {
            self.counts.generated += 1;
            if let Some(ending) = self.make(pass, state, Some((id, step)), g)? {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }

    /// Touches the index where the next few expansions will, so that their waits for memory overlap.
    fn anticipate(&self, pass: &Pass<S>) {
        for node in pass.open.upcoming(ANTICIPATED).map(|id| &pass.store[id]) {
            let blank = node.state.blank();
            let (_, moves) = &self.moves[blank][node.step().map_or(4, |step| step as usize)];
            moves[..3]
                .iter()
                .for_each(|&(_, cell)| pass.store.touch(&node.state.slid(blank, cell.into())));
        }
    }

    /// Makes a node, and puts it in OPEN if the rules allow.
    #[inline(always)]
    fn make(
        &mut self,
        pass: &mut Pass<S>,
        state: S,
        parent: Option<(NodeId, Move)>,
        g: u32,
    ) -> Result<Option<Ending>, Halt> {
        let (id, is_goal, h) = (
            pass.store.next_id(),
            state == self.goal,
            self.estimate(&state)?,
        );
        let (f, shape) = (self.f(g, h), self.shape);
        let made = |fate| Made {
            state: &state,
            shape,
            parent,
            g,
            h,
            f,
            fate,
        };
        if f > pass.bound + 1e-7 || !self.improvements.is_empty() && self.is_hopeless(g, h) {
            pass.next_bound = pass.next_bound.min(f);
            self.observer.make(None, made(Fate::Cut));
            return Ok(None);
        }

        let (parent_id, step) = parent.unwrap_or((id, Move::Down));
        let node = |standing| Node::new(state.clone(), parent_id, step, g, standing);
        let reopens = pass.duplicates == Duplicates::Reopen;
        let earlier = pass
            .store
            .add(node(Standing::Open), |earlier| reopens && g < earlier.g());
        self.counts.duplicates += u64::from(earlier.is_some());
        let priority = Self::priority(pass, g, h, f);
        match earlier {
            None => self.observer.make(Some(id), made(Fate::New)),
            Some((old, true)) => {
                let fate = if pass.store[old].is(Standing::Closed) {
                    self.counts.reopened += 1;
                    Fate::Reopens(old)
                } else {
                    pass.waiting -= 1;
                    Fate::Replaces(old)
                };
                pass.store[old].set(Standing::Gone);
                self.observer.make(Some(id), made(fate));
            }
            Some((old, false))
                if pass.duplicates == Duplicates::Update && g < pass.store[old].g() =>
            {
                pass.store[old] = node(pass.store[old].standing());
                self.observer.make(None, made(Fate::Updates(old)));
                if pass.store[old].is(Standing::Open) {
                    pass.open.insert(priority, old);
                    self.observer.open(old, f, priority, pass.ties);
                    return Ok(None);
                }
                return Ok(is_goal.then(|| self.improve(pass, old)));
            }
            Some((old, false)) => {
                self.observer.make(None, made(Fate::Duplicate(old)));
                return Ok(None);
            }
        }
        if is_goal && self.tests_at_generation {
            pass.store[id].set(Standing::Gone);
            self.observer.reach_goal(id);
            return Ok(Some(self.improve(pass, id)));
        }
        pass.open.push(priority, id);
        pass.waiting += 1;
        self.observer.open(id, f, priority, pass.ties);
        Ok(None)
    }

    #[inline]
    fn priority(pass: &Pass<S>, g: u32, h: f64, f: f64) -> Priority {
        let first = if pass.depth_weight == 0 {
            rank(f)
        } else {
            pass.depth_weight * i64::from(g)
        };
        priority(first, if pass.then_by_h { rank(h) } else { 0 })
    }

    /// Discards all but the best of a beam's new level.
    fn narrow(&mut self, pass: &mut Pass<S>) {
        for id in pass.open.truncate(self.rules.width()) {
            pass.store[id].set(Standing::Gone);
            pass.waiting -= 1;
            self.observer.discard(id);
        }
    }

    /// Whether a node cannot lead to a better solution than the last. Only a proven h may be counted.
    fn is_hopeless(&self, g: u32, h: f64) -> bool {
        let least = f64::from(g) + if self.is_heuristic_sound { h } else { 0.0 };
        self.improvements
            .last()
            .is_some_and(|best| least > best.length as f64 - 1e-7)
    }

    fn improve(&mut self, pass: &mut Pass<S>, goal: NodeId) -> Ending {
        (pass.lowest_h, pass.last_progress) = (f64::INFINITY, self.counts.expanded);
        self.found(pass.store.path(goal))
    }
}
