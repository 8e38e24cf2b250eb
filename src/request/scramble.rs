//! `scramble`.

use std::hash::{BuildHasher, RandomState};

use super::{Common, Request, Target, letters};
use crate::error::Error;
use crate::options::{Nested, kinds, options};
use crate::report::Note;
use crate::{
    Board, Letters, Scramble, ScrambleError, ScrambleOptions, ScrambleParts, SeenBoards, Shape,
    Tilestar,
};

/// The most boards among which repeats are counted. More are not made for people to tell apart,
/// and counting would slow them.
const MAX_WATCHED_BOARDS: usize = 100_000;

options! {
    /// Boards to work on.
    #[derive(Clone, Debug)]
    pub struct ScrambleRequest {
        pub target: Target => Nested,
        pub boards: ScrambleOptions => Nested,
        pub letters: Letters => letters(),
        pub common: Common => Nested,
    }
}

options! {
    impl ScrambleOptions {
        count => kinds::whole::<usize>(..),
        seed => kinds::whole::<u64>(..),
        depth => kinds::whole::<usize>(..).placeholder("D"),
        unsolvable => kinds::switch().conflicts_with(&["depth"]),
        distinct => kinds::switch(),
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
            letters: Letters::default(),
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

    /// Hands on runs of scrambles as they are made. It returns a note if some were repeats.
    pub fn answer<E: From<ScrambleError> + Send>(
        &self,
        tilestar: &Tilestar,
        goal: &Board,
        parts: ScrambleParts,
        mut emit: impl FnMut(Vec<Scramble>) -> Result<(), E> + Send,
    ) -> Result<Option<Note<'static>>, E> {
        let options = ScrambleOptions {
            time_limit: self.common.time_limit,
            ..self.boards.clone()
        };
        let count = options.count;
        let mut seen = (count <= MAX_WATCHED_BOARDS).then(SeenBoards::default);
        tilestar.scramble_parts(goal, &options, parts, |run| {
            if let Some(seen) = &mut seen {
                for scramble in &run {
                    seen.insert(&scramble.board);
                }
            }
            emit(run)
        })?;
        let different = seen.map_or(count, |seen| seen.count());
        Ok((different < count).then_some(Note::Repeats { count, different }))
    }
}
