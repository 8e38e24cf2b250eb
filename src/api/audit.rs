//! Is this heuristic admissible and consistent? If not, where does it fail?

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;
use tilestar_lab::{
    Audit, AuditOptions, Counterexample, Depth, Dominance, Halt, Heuristic, Inconsistency,
    Misleading, Misled,
};
use tilestar_puzzle::Board;

use super::Tilestar;

/// An [`Audit`] with the fields of the JSON output.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct AuditRecord<'a> {
    pub rows: usize,
    pub cols: usize,
    pub goal: &'a Board,
    pub heuristic: &'a str,
    pub states: u64,
    pub exhaustive: bool,
    pub admissible: Option<bool>,
    pub overestimates: u64,
    pub consistent: Option<bool>,
    pub counterexample: Option<&'a Counterexample>,
    pub misled: Option<&'a Misled>,
    /// Null where none was found but one may exist.
    pub can_mislead: Option<bool>,
    pub inconsistency: Option<&'a Inconsistency>,
    #[serde(serialize_with = "tilestar_lab::serialize_value")]
    pub h_at_goal: f64,
    pub diagnosis: Option<String>,
    pub dominance: BTreeMap<&'static str, Dominance>,
    pub by_depth: &'a [Depth],
}

impl<'a> AuditRecord<'a> {
    /// The record of an audit, with its diagnosis in words.
    pub fn new(audit: &'a Audit, diagnosis: Option<String>) -> Self {
        let misled = if let Misleading::Found(misled) = &audit.misleading {
            Some(misled)
        } else {
            None
        };
        Self {
            rows: audit.goal.shape().rows(),
            cols: audit.goal.shape().cols(),
            goal: &audit.goal,
            heuristic: &audit.heuristic,
            states: audit.states,
            exhaustive: audit.exhaustive,
            admissible: audit.admissible(),
            overestimates: audit.overestimates.0,
            consistent: audit.consistent(),
            counterexample: audit.counterexample.as_ref(),
            misled,
            can_mislead: (!matches!(audit.misleading, Misleading::NotFound(_)))
                .then_some(misled.is_some()),
            inconsistency: audit.inconsistency.as_ref(),
            h_at_goal: audit.h_at_goal,
            diagnosis,
            dominance: audit
                .dominance
                .iter()
                .map(|&(builtin, dominance)| (builtin.name(), dominance))
                .collect(),
            by_depth: &audit.by_depth,
        }
    }
}

impl Tilestar {
    /// Audits a heuristic for a goal: on every board up to 10 cells, and otherwise on all near the goal and a sample.
    pub fn audit(
        &self,
        heuristic: &Heuristic,
        goal: &Board,
        options: AuditOptions,
        time_limit: Option<Duration>,
    ) -> Result<Audit, Halt> {
        self.lab(&self.deadline(time_limit), None)
            .audit(heuristic, goal, options)
    }
}
