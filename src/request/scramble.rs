//! `scramble`.

use std::hash::{BuildHasher, RandomState};

use super::{Common, Request, Target};
use crate::error::Error;
use crate::options::{Nested, kinds, options};
use crate::{Board, ScrambleOptions, Shape, Tilestar};

options! {
    /// Boards to work on.
    #[derive(Clone, Debug)]
    pub struct ScrambleRequest {
        pub target: Target => Nested,
        pub boards: ScrambleOptions => Nested,
        pub common: Common => Nested,
    }
}

options! {
    impl ScrambleOptions {
        count => kinds::whole::<usize>(..),
        seed => kinds::whole::<u64>(..),
        depth => kinds::whole::<usize>(..).placeholder("D"),
        unsolvable => kinds::switch().conflicts_with(&["depth"]),
    }
}

/// Each request has a new seed, unless it is given one.
impl Default for ScrambleRequest {
    fn default() -> Self {
        // 32 bits are enough to differ, and survive a JSON reader that has only floats.
        let seed = RandomState::new().hash_one(()) >> 32;
        Self {
            target: Target::default(),
            boards: ScrambleOptions {
                seed,
                ..ScrambleOptions::default()
            },
            common: Common::default(),
        }
    }
}

impl Request for ScrambleRequest {
    const NAME: &'static str = "scramble";
}

impl ScrambleRequest {
    pub fn goal(&self) -> Result<Board, Error> {
        self.target.goal_board(Shape::EIGHT)
    }

    /// The library's options, with which the boards can be streamed.
    pub fn options(&self) -> ScrambleOptions {
        ScrambleOptions {
            time_limit: self.common.time_limit,
            ..self.boards.clone()
        }
    }

    pub fn answer(&self, tilestar: &Tilestar) -> Result<Vec<Board>, Error> {
        Ok(tilestar.scramble(&self.goal()?, &self.options())?)
    }
}
