//! Local search, which keeps one node and no OPEN list: hill climbing and simulated annealing.

use tilestar_puzzle::{Move, Random};

use super::context::Search;
use super::problem::Successor;
use super::run::Ending;
use crate::error::Halt;
use crate::node::{Node, NodeId};
use crate::priority::{Priority, rank};
use crate::rules::{GoalTest, Ties};
use crate::state::State;
use crate::trace::{Fate, Observer};

/// The successors that annealing tries before it gives up.
const ANNEALING_STEPS: u32 = 1_000_000;
/// It never cools below this, or it would stay for ever in the first corner from which h must rise.
const LEAST_TEMPERATURE: f64 = 0.3;
/// How far above that it starts, and the share of the excess that is left after each step.
const FIRST_EXCESS: f64 = 2.0;
const COOLING: f64 = 0.995;

/// Moves to the best successor for as long as that has a lower h.
pub fn hill_climbing<S: State, O: Observer>(search: &mut Search<'_, S, O>) -> Result<Ending, Halt> {
    let mut walk = Walk::start(search)?;
    loop {
        if let Some(ending) = walk.begin_step(search)? {
            return Ok(ending);
        }
        let mut neighbours = Vec::new();
        for successor in walk.successors(search) {
            let neighbour = walk.generate(search, successor)?;
            if search.rules.goal_test() == GoalTest::Generation
                && search.problem.is_goal(&neighbour.state)
            {
                search.monitor.recognise_goal();
                walk.move_to(neighbour);
                return Ok(search.monitor.solution(walk.path));
            }
            neighbours.push(neighbour);
        }
        let best = choose_best(search, neighbours);
        if rank(best.h) >= rank(walk.current.h) {
            return Ok(Ending::LocalMinimum);
        }
        walk.move_to(best);
    }
}

/// Returns the neighbour with the lowest h, and discards the others.
fn choose_best<S: State, O: Observer>(
    search: &mut Search<'_, S, O>,
    mut neighbours: Vec<Node<S>>,
) -> Node<S> {
    search.monitor.note_open_size(neighbours.len());
    if search.rules.ties() == Ties::Newest {
        neighbours.reverse();
    }
    // The sort is stable, so it keeps that order among ties.
    neighbours.sort_by_key(|node| rank(node.h));
    for worse in &neighbours[1..] {
        search.monitor.discard(id(worse));
    }
    neighbours.swap_remove(0)
}

/// Tries a random successor, and accepts a rise of h with a chance that falls with the temperature.
pub fn simulated_annealing<S: State, O: Observer>(
    search: &mut Search<'_, S, O>,
) -> Result<Ending, Halt> {
    let mut walk = Walk::start(search)?;
    let mut random = Random::new(search.rules.seed());
    let mut excess = FIRST_EXCESS;
    for _ in 0..ANNEALING_STEPS {
        if let Some(ending) = walk.begin_step(search)? {
            return Ok(ending);
        }
        let temperature = LEAST_TEMPERATURE + excess;
        excess *= COOLING;

        let mut successors = walk.successors(search);
        let successor = successors.swap_remove(random.below(successors.len()));
        let next = walk.generate(search, successor)?;
        let gain = walk.current.h - next.h;
        if random.fraction() < (gain / temperature).exp() {
            walk.move_to(next);
        } else {
            search.monitor.discard(id(&next));
            walk.offer_current(search);
        }
    }
    Ok(Ending::GaveUp)
}

/// The current node, and the moves that led to it.
struct Walk<S> {
    current: Node<S>,
    path: Vec<Move>,
}

impl<S: State> Walk<S> {
    fn start<O: Observer>(search: &mut Search<'_, S, O>) -> Result<Self, Halt> {
        let root = search.evaluator.root(&search.problem.start)?;
        search.monitor.generate(Some(id(&root)), &root, Fate::New);
        search.monitor.note_open_size(1);
        let walk = Self {
            current: root,
            path: Vec::new(),
        };
        walk.offer_current(search);
        Ok(walk)
    }

    /// Shows the current node in the trace as the one that is taken next.
    fn offer_current<O: Observer>(&self, search: &mut Search<'_, S, O>) {
        let node = &self.current;
        search
            .monitor
            .open(id(node), node.f, Priority::default(), Ties::Oldest);
    }

    /// Ends the search if the current node is the goal or too deep, and otherwise expands it.
    fn begin_step<O: Observer>(
        &self,
        search: &mut Search<'_, S, O>,
    ) -> Result<Option<Ending>, Halt> {
        let id = id(&self.current);
        if search.problem.is_goal(&self.current.state) {
            search.monitor.take_goal(id);
            return Ok(Some(search.monitor.solution(self.path.clone())));
        }
        if self.current.depth >= search.depth_limit() {
            search.monitor.take_at_depth_limit(id);
            return Ok(Some(Ending::Exhausted));
        }
        search.monitor.expand(id)?;
        Ok(None)
    }

    fn successors<O>(&self, search: &Search<'_, S, O>) -> Vec<Successor<S>> {
        let node = &self.current;
        search
            .problem
            .successors(&node.state, node.last_move())
            .collect()
    }

    fn generate<O: Observer>(
        &self,
        search: &mut Search<'_, S, O>,
        successor: Successor<S>,
    ) -> Result<Node<S>, Halt> {
        let node = search
            .evaluator
            .child(&self.current, id(&self.current), successor)?;
        let priority = Priority::new(rank(node.h), 0);
        search.monitor.generate(Some(id(&node)), &node, Fate::New);
        search
            .monitor
            .open(id(&node), node.f, priority, search.rules.ties());
        Ok(node)
    }

    fn move_to(&mut self, child: Node<S>) {
        self.path.extend(child.last_move());
        self.current = child;
    }
}

/// A node's number for the monitor. It need only differ from its parent's and its siblings'.
fn id<S>(node: &Node<S>) -> NodeId {
    let Some(step) = node.last_move() else {
        return 0;
    };
    (node.depth % 2) * Move::ALL.len() as NodeId + step as NodeId
}
