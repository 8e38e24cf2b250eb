//! `solve` and `shorten`.

use super::{BoardOptions, Common, FigureFile, Request, figure, letters};
use crate::error::Error;
use crate::notation::WrittenSolution;
use crate::options::{Kind, Nested, kinds, options};
use crate::report::figures::MAX_ANIMATED_CELLS;
use crate::{Letters, Puzzle, Solution, SolveOptions, Tilestar};

/// The most optimal solutions that are listed for a board.
const MAX_LISTED: usize = 1_000_000;

options! {
    /// What is the shortest way to the goal?
    #[derive(Clone, Debug, Default)]
    pub struct SolveRequest {
        pub boards: BoardOptions => Nested,
        pub letters: Letters => letters(),
        pub solving: SolveOptions => Nested,
        pub all: bool => kinds::switch(),
        pub count: bool => kinds::switch(),
        pub animate: Option<FigureFile> => figure::animation_file(),
        pub common: Common => Nested,
    }
}

options! {
    /// Is there a shorter solution than this one?
    #[derive(Clone, Debug, Default)]
    pub struct ShortenRequest {
        pub boards: BoardOptions => Nested,
        pub letters: Letters => letters(),
        pub solving: SolveOptions => Nested,
        pub common: Common => Nested,
    }
}

options! {
    impl SolveOptions {
        optimal => kinds::switch(),
        effort => effort(),
        seed => kinds::whole::<u64>(..),
    }
}

/// Users count effort in whole numbers, of which 1000 make the library's unit of about a second.
fn effort() -> Kind<f64> {
    kinds::whole::<u32>(1..).map(|effort| f64::from(effort) / 1000.0)
}

impl Request for SolveRequest {
    const NAME: &'static str = "solve";
}

impl SolveRequest {
    /// The library's options, with which a batch is solved too.
    pub fn options(&self) -> SolveOptions {
        let listed = if self.count { 0 } else { MAX_LISTED };
        SolveOptions {
            time_limit: self.common.time_limit,
            all: (self.all || self.count).then_some(listed),
            ..self.solving.clone()
        }
    }

    /// Refuses a puzzle that is too large for the animation, before it is solved.
    pub fn allow(&self, puzzle: &Puzzle) -> Result<(), Error> {
        if self.animate.is_some() && puzzle.shape().cells() > MAX_ANIMATED_CELLS {
            return Err(Error::AnimationTooLong);
        }
        Ok(())
    }

    pub fn answer(&self, tilestar: &Tilestar, puzzle: Puzzle) -> Solution {
        tilestar.solve(puzzle, &self.options())
    }
}

impl Request for ShortenRequest {
    const NAME: &'static str = "shorten";
}

impl ShortenRequest {
    pub fn answer(
        &self,
        tilestar: &Tilestar,
        puzzle: Puzzle,
        solution: &WrittenSolution,
    ) -> Result<Solution, Error> {
        let options = SolveOptions {
            time_limit: self.common.time_limit,
            ..self.solving.clone()
        };
        let shortened = tilestar.shorten(puzzle, solution, self.letters, &options);
        shortened.map_err(Error::WrongSolution)
    }
}
