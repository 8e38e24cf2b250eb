//! `check`.

use super::{BoardOptions, Common, Request, letters};
use crate::notation::WrittenSolution;
use crate::options::{Nested, kinds, options};
use crate::{Check, CheckOptions, Detail, Letters, Puzzle, Tilestar};

options! {
    /// Is this board solvable? Is this solution legal, and is it optimal?
    #[derive(Clone, Debug, Default)]
    pub struct CheckRequest {
        pub boards: BoardOptions => Nested,
        pub letters: Letters => letters(),
        pub require_optimal: bool => kinds::switch(),
        pub common: Common => Nested,
    }
}

impl Request for CheckRequest {
    const NAME: &'static str = "check";
}

impl CheckRequest {
    pub fn answer(
        &self,
        tilestar: &Tilestar,
        puzzle: Puzzle,
        solution: Option<&WrittenSolution>,
        detail: Detail,
    ) -> Check {
        let options = CheckOptions {
            letters: self.letters,
            time_limit: self.common.time_limit,
            require_optimal: self.require_optimal,
            detail,
        };
        tilestar.check_with(puzzle, solution, &options)
    }
}
