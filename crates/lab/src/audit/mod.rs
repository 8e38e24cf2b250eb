//! Is a heuristic admissible and consistent? If not, where does it fail?

mod diagnosis;
mod informed;
mod misled;
mod risk;
mod trials;
mod universe;

use std::collections::BTreeMap;

pub use diagnosis::{Diagnosis, Dominance};
pub use informed::{Means, SearchCost};
pub use misled::{Misleading, Misled};
use serde::Serialize;
use tilestar_puzzle::Board;

use self::trials::Trials;
use self::universe::Universe;
use crate::state::{Packed, State, Wide};
use crate::{Builtin, Duplicates, Halt, Heuristic, Lab};

/// Differences smaller than this are rounding.
const EPSILON: f64 = 1e-7;

/// How to sample a shape that is too large for every board to be tried.
#[derive(Clone, Copy, Debug)]
pub struct AuditOptions {
    /// The uniform boards to solve. Every board on their optimal paths is tried.
    pub samples: usize,
    /// The seed that draws them.
    pub seed: u64,
}

impl Default for AuditOptions {
    fn default() -> Self {
        Self {
            samples: 200,
            seed: 0,
        }
    }
}

/// A board where h is too high.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct Counterexample {
    pub board: Board,
    #[serde(serialize_with = "crate::serialize_value")]
    pub h: f64,
    pub distance: u32,
}

/// A move that lowers h by more than 1.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct Inconsistency {
    pub board: Board,
    #[serde(serialize_with = "crate::serialize_value")]
    pub h: f64,
    pub next: Board,
    #[serde(serialize_with = "crate::serialize_value")]
    pub next_h: f64,
}

/// The values of h on the boards at one distance from the goal.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct Depth {
    pub distance: u32,
    pub states: u64,
    #[serde(serialize_with = "crate::serialize_value")]
    pub min: f64,
    pub mean: f64,
    #[serde(serialize_with = "crate::serialize_value")]
    pub max: f64,
    pub overestimates: u64,
}

/// What an audit found.
#[derive(Clone, Debug)]
pub struct Audit {
    /// The heuristic's name.
    pub heuristic: String,
    /// The goal.
    pub goal: Board,
    /// The boards tried.
    pub states: u64,
    /// Whether those are all the boards that can reach the goal.
    pub exhaustive: bool,
    /// Every board up to this distance was tried, and they are this many.
    pub complete_to: (u32, u64),
    /// The uniform boards whose optimal paths were tried too.
    pub samples: usize,
    /// The boards where h is too high, and by how much at most.
    pub overestimates: (u64, f64),
    /// Of those boards, the nearest to the goal.
    pub counterexample: Option<Counterexample>,
    /// The moves that change h by more than 1.
    pub inconsistent_moves: u64,
    /// Of those moves, the nearest to the goal.
    pub inconsistency: Option<Inconsistency>,
    /// The value at the goal.
    pub h_at_goal: f64,
    /// Whether an A* that reopens nodes can be led to a longer path.
    pub under_reopen: Misleading,
    /// The same for one that only updates their parents and g.
    pub under_update: Misleading,
    /// The means of h and of the true distance, if uniform boards were tried.
    pub means: Option<Means>,
    /// What A* costs with h, if that was measured.
    pub search_cost: Option<SearchCost>,
    /// The values of h at each distance.
    pub by_depth: Vec<Depth>,
    /// How h, less its value at the goal, compares with each admissible built-in.
    pub dominance: Vec<(Builtin, Dominance)>,
    /// What h appears to be.
    pub diagnosis: Option<Diagnosis>,
}

impl Audit {
    /// Whether h never overestimates. A sample can only show that it does.
    pub fn admissible(&self) -> Option<bool> {
        self.verdict(self.counterexample.is_none())
    }

    /// Whether h is 0 at the goal and no move changes it by more than 1. A sample can only show that it is not.
    pub fn consistent(&self) -> Option<bool> {
        self.verdict(self.inconsistency.is_none() && self.h_at_goal.abs() < EPSILON)
    }

    /// Whether A* can be misled under `reopen` or `update`, with any order and ties, if that is proven either way.
    pub fn can_mislead(&self) -> Option<bool> {
        match (
            self.under_reopen.is_possible(),
            self.under_update.is_possible(),
        ) {
            (Some(true), _) | (_, Some(true)) => Some(true),
            (Some(false), Some(false)) => Some(false),
            _ => None,
        }
    }

    /// A board where A* is misled: under `reopen` if one was found, and otherwise under `update`.
    pub fn misled(&self) -> Option<&Misled> {
        self.under_reopen.misled().or(self.under_update.misled())
    }

    /// Whether h, less its value at the goal, was ever above the true distance. If so, higher does not mean better.
    pub fn rises_too_fast(&self) -> bool {
        self.by_depth
            .iter()
            .any(|depth| depth.max - self.h_at_goal > f64::from(depth.distance) + EPSILON)
    }

    fn verdict(&self, held: bool) -> Option<bool> {
        (self.exhaustive || !held).then_some(held)
    }
}

impl Lab<'_> {
    /// Audits a heuristic: on every board up to 10 cells, and otherwise on all near the goal and a sample.
    pub fn audit(
        &self,
        heuristic: &Heuristic,
        goal: &Board,
        options: AuditOptions,
    ) -> Result<Audit, Halt> {
        match goal.tiles().len() <= Packed::MAX_CELLS {
            true => self.audit_as::<Packed>(heuristic, goal, options),
            false => self.audit_as::<Wide>(heuristic, goal, options),
        }
    }

    fn audit_as<S: State>(
        &self,
        heuristic: &Heuristic,
        goal: &Board,
        options: AuditOptions,
    ) -> Result<Audit, Halt> {
        let mut estimate = self.estimator(heuristic, goal)?.estimate;
        let universe = Universe::<S>::new(goal, options, self)?;
        let values = match heuristic {
            Heuristic::External(_) => universe.values_in_turn(&mut *estimate, self)?,
            _ => universe.values(heuristic, goal, self)?,
        };

        let excess = |board: u32| values[board as usize] - f64::from(universe.distance(board));
        let too_high = || universe.boards().filter(|&board| excess(board) > EPSILON);
        let nearest = too_high().min_by(|&a, &b| {
            universe
                .distance(a)
                .cmp(&universe.distance(b))
                .then(excess(b).total_cmp(&excess(a)))
        });
        let jumps = || {
            universe
                .moves
                .iter()
                .filter(|&&[a, b]| (values[a as usize] - values[b as usize]).abs() > 1.0 + EPSILON)
        };
        let inconsistency = jumps()
            .min_by_key(|&&[farther, _]| universe.distance(farther))
            .map(|&[a, b]| {
                let [from, to] = if values[a as usize] > values[b as usize] {
                    [a, b]
                } else {
                    [b, a]
                };
                Inconsistency {
                    board: universe.board(from),
                    h: values[from as usize],
                    next: universe.board(to),
                    next_h: values[to as usize],
                }
            });
        let (dominance, diagnosis) = diagnosis::compare(&universe, &values, heuristic, self)?;

        let mut trials = Trials::new(&universe, &values, &mut *estimate, self);
        let under_reopen = misled::hunt(&mut trials, Duplicates::Reopen)?;
        let under_update = misled::hunt(&mut trials, Duplicates::Update)?;
        // A search leaves a sample, and a program may be unable to answer for boards that were not sent ahead.
        let search_cost = match heuristic {
            Heuristic::External(_) if !universe.is_exhaustive => None,
            _ => informed::search_cost(&mut trials)?,
        };
        Ok(Audit {
            heuristic: heuristic.name(),
            goal: goal.clone(),
            states: values.len() as u64,
            exhaustive: universe.is_exhaustive,
            complete_to: universe.complete_to,
            samples: universe.samples.len(),
            overestimates: (
                too_high().count() as u64,
                too_high().map(excess).fold(0.0, f64::max),
            ),
            counterexample: nearest.map(|board| Counterexample {
                board: universe.board(board),
                h: values[board as usize],
                distance: universe.distance(board),
            }),
            inconsistent_moves: jumps().count() as u64,
            inconsistency,
            h_at_goal: values[0],
            under_reopen,
            under_update,
            means: informed::means(&universe, &values),
            search_cost,
            by_depth: by_depth(
                universe
                    .boards()
                    .map(|board| (universe.distance(board), values[board as usize])),
            ),
            dominance,
            diagnosis,
        })
    }
}

fn by_depth(values: impl Iterator<Item = (u32, f64)>) -> Vec<Depth> {
    let mut depths = BTreeMap::new();
    for (distance, h) in values {
        let depth = depths.entry(distance).or_insert(Depth {
            distance,
            states: 0,
            min: h,
            mean: 0.0,
            max: h,
            overestimates: 0,
        });
        (depth.states, depth.min, depth.mean, depth.max) = (
            depth.states + 1,
            depth.min.min(h),
            depth.mean + h,
            depth.max.max(h),
        );
        depth.overestimates += u64::from(h > f64::from(distance) + EPSILON);
    }
    depths
        .into_values()
        .map(|depth| Depth {
            mean: depth.mean / depth.states as f64,
            ..depth
        })
        .collect()
}
