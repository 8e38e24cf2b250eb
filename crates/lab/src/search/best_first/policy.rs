//! The choices that tell one best-first algorithm from another.

use crate::node::{Cost, Node};
use crate::priority::{Priority, rank};
use crate::rules::{Algorithm, Duplicates, GoalTest, Soundness, Ties};
use crate::search::context::Search;
use crate::state::State;
use crate::trace::{List, Observer};
use crate::value::EPSILON;

pub struct Policy {
    pub order: Order,
    pub goal_test: GoalTest,
    pub duplicates: Duplicates,
    /// Nodes this deep are not expanded.
    pub depth_limit: u32,
    pub bound: Bound,
}

impl Policy {
    /// The policy that a search's rules ask for, without a bound.
    pub fn new<S: State, O: Observer>(search: &Search<'_, S, O>) -> Self {
        let rules = search.rules;
        let best = match rules.algorithm {
            Algorithm::Bfs => Best::Shallowest,
            Algorithm::Beam => Best::ShallowestWithLowestH,
            algorithm if algorithm.is_depth_first() => Best::Deepest,
            _ => Best::LowestF,
        };
        Self {
            order: Order {
                best,
                ties: rules.ties(),
            },
            goal_test: rules.goal_test(),
            duplicates: rules.duplicates(),
            depth_limit: search.depth_limit(),
            bound: Bound::None,
        }
    }
}

/// The order of OPEN.
#[derive(Clone, Copy)]
pub struct Order {
    pub best: Best,
    pub ties: Ties,
}

/// Which node is taken from OPEN first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Best {
    /// A*, and greedy and uniform-cost search, each with its own f.
    LowestF,
    /// OPEN is a queue.
    Shallowest,
    /// OPEN is a stack. Its deepest nodes are siblings, so the oldest is the first move's.
    Deepest,
    /// Level by level, as in beam search.
    ShallowestWithLowestH,
}

impl Order {
    /// The list that a trace shows new nodes in.
    #[inline]
    pub fn list(self) -> List {
        match self.best {
            Best::LowestF | Best::Shallowest => List::Open,
            Best::Deepest => List::Stack,
            Best::ShallowestWithLowestH => List::NextLevel,
        }
    }

    /// A node's priority. Among equals, age decides.
    #[inline]
    pub fn priority<S>(self, node: &Node<S>) -> Priority {
        let depth = i64::from(node.depth);
        match self.best {
            Best::LowestF if self.ties == Ties::LowH => Priority::new(rank(node.f), rank(node.h)),
            Best::LowestF => Priority::new(rank(node.f), 0),
            Best::Shallowest => Priority::new(depth, 0),
            Best::Deepest => Priority::new(-depth, 0),
            Best::ShallowestWithLowestH => Priority::new(depth, rank(node.h)),
        }
    }
}

/// Which nodes are kept out of OPEN.
pub enum Bound {
    None,
    /// Those whose f is above `limit`, as in an iteration of IDA*.
    OnF {
        limit: f64,
        /// The lowest f that has been cut off.
        lowest_cut: f64,
    },
    /// Those that cannot lead to a better solution than this one.
    Incumbent(Incumbent),
}

impl Bound {
    #[inline]
    pub fn cuts_off<S>(&mut self, node: &Node<S>) -> bool {
        match self {
            Self::None => false,
            Self::OnF { limit, lowest_cut } => {
                let is_cut = node.f > *limit + EPSILON;
                if is_cut {
                    *lowest_cut = lowest_cut.min(node.f);
                }
                is_cut
            }
            Self::Incumbent(incumbent) => !incumbent.can_be_beaten(node.g, node.h),
        }
    }
}

/// The best solution so far.
#[derive(Clone, Copy)]
pub struct Incumbent {
    pub cost: Cost,
    pub heuristic: Soundness,
}

impl Incumbent {
    /// Whether a node may lead to a cheaper solution. Only a proven h can rule that out.
    #[inline]
    pub fn can_be_beaten(self, g: Cost, h: f64) -> bool {
        let least_cost = match self.heuristic {
            Soundness::Proven => g + h,
            Soundness::Unknown => g,
        };
        least_cost <= self.cost - EPSILON
    }
}
