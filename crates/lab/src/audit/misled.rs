//! The hunt for a board on which A* really returns a longer path.
//!
//! All solutions of a board have the same parity, so a longer one is longer by 2. A* takes it from OPEN only if every
//! optimal path has a node whose f is that high. So only a board all of whose optimal paths pass an h that is 2 or
//! more too high is *at risk*. Adding a constant to h changes no choice, so "too high" is measured from h at the goal.

use std::collections::BTreeMap;

use tilestar_puzzle::{Board, Puzzle, Stop, Tile};

use super::EPSILON;
use super::universe::Universe;
use crate::state::State;
use crate::{Ending, Estimate, Estimator, Halt, Lab, Rules};

/// The nodes that the hunt may generate in all. A new value of h counts as `FRESH_COST`, since it may be slow.
const BUDGET: u64 = 6_000_000;
const FRESH_COST: u64 = 20;

/// A board where A*, under its default rules, finds a longer path.
#[derive(Clone, Debug, serde::Serialize)]
#[allow(missing_docs)]
pub struct Misled {
    pub board: Board,
    pub found: usize,
    pub optimal: usize,
}

/// Whether a heuristic can lead A* to a longer path.
#[derive(Clone, Debug)]
pub enum Misleading {
    /// It does here.
    Found(Misled),
    /// It cannot: measured from its value at the goal, it is never 2 or more too high.
    NeverFarEnough,
    /// It cannot: on every board A* was run, or some optimal path avoids the values that are too high.
    Never,
    /// A* was run on this many boards that were at risk, and none was misled. Others were not tried.
    NotFound(usize),
}

pub fn hunt<S: State>(
    universe: &Universe<S>,
    values: &[f64],
    estimate: &mut dyn Estimate,
    lab: &Lab<'_>,
) -> Result<Misleading, Stop> {
    let excess =
        |board: u32| values[board as usize] - values[0] - f64::from(universe.distance(board));
    // A board's risk is the least, over its optimal paths, of the greatest excess on the way.
    let mut risks = vec![f64::INFINITY; values.len()];
    risks[0] = 0.0;
    for &[farther, nearer] in &universe.moves {
        risks[farther as usize] =
            risks[farther as usize].min(risks[nearer as usize].max(excess(nearer)));
    }
    let mut by_risk = BTreeMap::<u32, Vec<u32>>::new();
    for board in universe
        .boards()
        .filter(|&board| risks[board as usize] > 2.0 - EPSILON)
    {
        by_risk
            .entry(((risks[board as usize] + EPSILON) as u32).min(32))
            .or_default()
            .push(board);
    }
    // Each degree of risk gets a turn. Its nearest boards make the best examples, but trouble may start farther out.
    let turn = |place: usize| {
        if place < 200 {
            place
        } else {
            200 + place.wrapping_mul(7919) % 100_000
        }
    };
    let mut at_risk: Vec<(usize, u32)> = by_risk
        .values()
        .flat_map(|boards| (0..).map(turn).zip(boards.iter().copied()))
        .collect();
    at_risk.sort_unstable();

    let (mut spent, mut tried) = (0, 0);
    for &(_, board) in &at_risk {
        let (start, optimal) = (universe.board(board), universe.distance(board) as usize);
        let puzzle =
            Puzzle::new(start.clone(), universe.goal.clone()).expect("the shapes are the same");
        let mut known = Estimator {
            estimate: Box::new(Known {
                universe,
                values,
                estimate,
                spent: &mut spent,
            }),
            is_sound: false,
        };
        let Ok(run) = lab.search(&puzzle, &Rules::default(), &mut known, None) else {
            break;
        };
        match (run.path(), run.ending) {
            (Some(path), _) if path.len() > optimal => {
                return Ok(Misleading::Found(Misled {
                    board: start,
                    found: path.len(),
                    optimal,
                }));
            }
            (_, Ending::Stopped(Stop::Memory)) => break,
            (_, Ending::Stopped(stop)) => return Err(stop),
            _ => tried += 1,
        }
    }
    Ok(match universe.is_exhaustive && tried == at_risk.len() {
        true if universe.boards().all(|board| excess(board) < 2.0 - EPSILON) => {
            Misleading::NeverFarEnough
        }
        true => Misleading::Never,
        false => Misleading::NotFound(tried),
    })
}

/// The values that the audit has, and the heuristic for the others, until the budget is spent.
struct Known<'a, 'b, S> {
    universe: &'a Universe<S>,
    values: &'a [f64],
    estimate: &'a mut (dyn Estimate + 'b),
    spent: &'a mut u64,
}

impl<S: State> Estimate for Known<'_, '_, S> {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let known = self.universe.store.find(&S::new(tiles));
        *self.spent += known.map_or(FRESH_COST, |_| 1) * tiles.len().div_ceil(16) as u64;
        match known {
            _ if *self.spent > BUDGET => Err(Stop::Memory.into()),
            Some(board) => Ok(self.values[board as usize]),
            None => self.estimate.value(tiles),
        }
    }
}
