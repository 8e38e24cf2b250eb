//! `check`.

use super::{BoardOptions, Common, Request, letters};
use crate::notation::WrittenSolution;
use crate::options::{Nested, options};
use crate::{Check, Letters, Puzzle, Tilestar};

options! {
    /// Is this board solvable? Is this solution legal, and is it optimal?
    #[derive(Clone, Debug, Default)]
    pub struct CheckRequest {
        pub boards: BoardOptions => Nested,
        pub letters: Letters => letters(),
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
    ) -> Check {
        tilestar.check(puzzle, solution, self.letters, self.common.time_limit)
    }
}
