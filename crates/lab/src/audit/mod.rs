//! Is a heuristic admissible and consistent? If not, where does it fail?
//!
//! An audit lists the boards to try, in `space`, and asks h for the value of each. Everything else
//! is worked out from those `values`, which are in the order of the boards' numbers.

mod checks;
mod diagnosis;
mod findings;
mod informed;
mod misled;
mod risk;
mod space;
mod trials;

pub use checks::{Counterexample, Depth, Inconsistency, Overestimates};
pub use diagnosis::{BuiltinDominance, Diagnosis, Dominance};
pub use findings::Audit;
pub use informed::{Means, SearchCost};
pub use misled::{Misleading, Misled};
pub use space::{AuditOptions, Neighbourhood};
use tilestar_puzzle::Board;

use self::space::{GOAL, Space};
use self::trials::Trials;
use crate::error::Halt;
use crate::heuristics::Heuristic;
use crate::lab::Lab;
use crate::rules::Duplicates;
use crate::state::{Packed, State, Wide};

impl Lab<'_> {
    /// Audits a heuristic: on every board up to 10 cells, and otherwise on all near the goal and a
    /// sample.
    pub fn audit(
        &self,
        heuristic: &Heuristic,
        goal: &Board,
        options: AuditOptions,
    ) -> Result<Audit, Halt> {
        if goal.shape().cells() <= Packed::MAX_CELLS {
            self.audit_as::<Packed>(heuristic, goal, options)
        } else {
            self.audit_as::<Wide>(heuristic, goal, options)
        }
    }

    fn audit_as<S: State>(
        &self,
        heuristic: &Heuristic,
        goal: &Board,
        options: AuditOptions,
    ) -> Result<Audit, Halt> {
        let is_external = matches!(heuristic, Heuristic::External(_));
        let mut estimate = self.estimator(heuristic, goal)?.estimate;
        let space = Space::<S>::new(goal, options, self)?;
        let values = if is_external {
            space.values_in_turn(&mut *estimate, self)?
        } else {
            space.values(heuristic, goal, self)?
        };

        let admissibility = checks::admissibility(&space, &values);
        let consistency = checks::consistency(&space, &values);
        let comparison = diagnosis::compare(&space, &values, heuristic, self)?;

        let mut trials = Trials::new(&space, &values, &mut *estimate, self);
        let under_reopen = misled::can_mislead(&mut trials, Duplicates::Reopen)?;
        let under_update = misled::can_mislead(&mut trials, Duplicates::Update)?;
        // A search leaves a sample, and a program may be unable to answer for boards that were not
        // sent ahead.
        let search_cost = if is_external && !space.is_exhaustive {
            None
        } else {
            informed::search_cost(&mut trials)?
        };
        Ok(Audit {
            heuristic: heuristic.name(),
            goal: goal.clone(),
            states: values.len() as u64,
            exhaustive: space.is_exhaustive,
            complete_to: space.complete_to,
            samples: space.samples.len(),
            overestimates: admissibility.overestimates,
            counterexample: admissibility.counterexample,
            inconsistent_moves: consistency.inconsistent_moves,
            inconsistency: consistency.inconsistency,
            h_at_goal: values[GOAL],
            under_reopen,
            under_update,
            means: informed::means(&space, &values),
            search_cost,
            by_depth: checks::by_depth(&space, &values),
            dominance: comparison.dominance,
            diagnosis: comparison.diagnosis,
        })
    }
}
