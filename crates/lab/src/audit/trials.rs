//! Runs of A* with the heuristic under audit, within a budget.

use tilestar_puzzle::{Stop, Tile};

use super::universe::Universe;
use crate::state::State;
use crate::store::NodeId;
use crate::{Ending, Estimate, Estimator, Halt, Lab, Rules, Run};

/// The nodes that one series of runs may generate. It takes about a quarter of a second.
const BUDGET: u64 = 3_000_000;
/// A value of h that the audit does not have yet may be slow, so it counts as this many nodes.
const NEW_VALUE_COST: u64 = 20;

/// Runs A* on the audit's boards. It takes h from the audit's values where it can.
pub struct Trials<'a, S> {
    pub universe: &'a Universe<S>,
    pub values: &'a [f64],
    pub lab: &'a Lab<'a>,
    /// None once it has failed: a program that buffers its output cannot answer one board at a time.
    estimate: Option<&'a mut dyn Estimate>,
    spent: u64,
}

impl<'a, S: State> Trials<'a, S> {
    pub fn new(
        universe: &'a Universe<S>,
        values: &'a [f64],
        estimate: &'a mut dyn Estimate,
        lab: &'a Lab<'a>,
    ) -> Self {
        Self {
            universe,
            values,
            lab,
            estimate: Some(estimate),
            spent: 0,
        }
    }

    /// Begins a series of runs, which has a budget of its own.
    pub fn begin_series(&mut self) {
        self.spent = 0;
    }

    /// The run from a board, or `None` if it could not be finished.
    pub fn run(&mut self, board: NodeId, rules: &Rules) -> Result<Option<Run>, Stop> {
        let puzzle = self.universe.puzzle(board);
        let lab = self.lab;
        let mut estimator = Estimator {
            estimate: Box::new(Metered(self)),
            is_sound: false,
        };
        let result = lab.search(&puzzle, rules, &mut estimator, None);
        drop(estimator);
        let Ok(run) = result else {
            self.estimate = None;
            return Ok(None);
        };
        match run.ending {
            Ending::Stopped(Stop::Memory) => Ok(None),
            Ending::Stopped(stop) => Err(stop),
            _ => Ok(Some(run)),
        }
    }
}

/// The heuristic as a run sees it. Once the budget is spent, it ends the run as a full memory would.
struct Metered<'a, 'b, S>(&'a mut Trials<'b, S>);

impl<S: State> Estimate for Metered<'_, '_, S> {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let trials = &mut *self.0;
        let known = trials.universe.store.find(&S::new(tiles));
        let cost = if known.is_some() { 1 } else { NEW_VALUE_COST };
        // A larger board takes longer in proportion.
        trials.spent += cost * tiles.len().div_ceil(16) as u64;
        if trials.spent > BUDGET {
            return Err(Stop::Memory.into());
        }
        match (known, &mut trials.estimate) {
            (Some(board), _) => Ok(trials.values[board as usize]),
            (None, Some(estimate)) => estimate.value(tiles),
            (None, None) => Err(Stop::Memory.into()),
        }
    }
}
