//! `audit`.

use super::{Common, FigureFile, HeuristicChoice, Request, Target, figure};
use crate::error::Error;
use crate::options::{Nested, kinds, options};
use crate::{Audit, AuditOptions, Shape, Tilestar};

const MAX_SAMPLES: usize = 1_000_000;

options! {
    /// Is this heuristic admissible and consistent? If not, where does it fail?
    #[derive(Clone, Debug, Default)]
    pub struct AuditRequest {
        pub target: Target => Nested,
        pub heuristic: HeuristicChoice => Nested,
        pub sampling: AuditOptions => Nested,
        pub chart: Option<FigureFile> => figure::chart_file(),
        pub common: Common => Nested,
    }
}

options! {
    impl AuditOptions {
        samples => kinds::whole::<usize>(..=MAX_SAMPLES),
        seed => kinds::whole::<u64>(..),
    }
}

impl Request for AuditRequest {
    const NAME: &'static str = "audit";
}

impl AuditRequest {
    pub fn answer(&self, tilestar: &Tilestar) -> Result<Audit, Error> {
        let goal = self.target.goal_board(Shape::EIGHT)?;
        let heuristic = self.heuristic.get().cloned().unwrap_or_default();
        Ok(tilestar.audit(&heuristic, &goal, self.sampling, self.common.time_limit)?)
    }
}
