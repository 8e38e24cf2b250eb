//! Boards to work on.

mod depth;

use std::time::Duration;

use tilestar_puzzle::{Board, Limit, Random, Stop};

use self::depth::AtDepth;
use super::Tilestar;

/// Which boards to make. The same options give the same boards on every platform.
#[derive(Clone, Debug)]
pub struct ScrambleOptions {
    /// How many.
    pub count: usize,
    /// The seed.
    pub seed: u64,
    /// The exact distance from the goal. Without one, boards are uniform over all that can reach it.
    pub depth: Option<usize>,
    /// Whether to make boards that cannot reach the goal instead.
    pub unsolvable: bool,
    /// The wall time for each board.
    pub time_limit: Option<Duration>,
}

impl Default for ScrambleOptions {
    fn default() -> Self {
        Self {
            count: 1,
            seed: 0,
            depth: None,
            unsolvable: false,
            time_limit: None,
        }
    }
}

/// Why a board could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ScrambleError {
    #[error("no board is {depth} moves from this goal: none is more than {most}")]
    Impossible { depth: usize, most: usize },
    #[error("no board at depth {depth} was found; the deepest was {deepest}")]
    NotFound { depth: usize, deepest: usize },
    #[error("an unsolvable board has no depth")]
    UnsolvableDepth,
    #[error(transparent)]
    Stopped(#[from] Stop),
}

impl Tilestar {
    /// Makes boards for a goal.
    pub fn scramble(
        &self,
        goal: &Board,
        options: &ScrambleOptions,
    ) -> Result<Vec<Board>, ScrambleError> {
        let mut boards = Vec::new();
        self.scramble_stream(goal, options, |run| {
            boards.extend(run);
            Ok::<_, ScrambleError>(())
        })?;
        Ok(boards)
    }

    /// Like [`Tilestar::scramble`], but hands on runs of boards as they are made, until `emit`
    /// fails.
    pub fn scramble_stream<E: From<ScrambleError> + Send>(
        &self,
        goal: &Board,
        options: &ScrambleOptions,
        mut emit: impl FnMut(Vec<Board>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let at_depth = match options.depth {
            Some(_) if options.unsolvable => return Err(ScrambleError::UnsolvableDepth.into()),
            Some(depth) => Some(AtDepth::new(self, goal, depth, options.time_limit)?),
            None => None,
        };
        let make = |mut random: Random, queued| {
            self.interrupt.check()?;
            match &at_depth {
                Some(at_depth) => at_depth.board(&mut random, queued),
                None if options.unsolvable => Ok(random.board(goal).twin()),
                None => Ok(random.board(goal)),
            }
        };
        let emit_until_error = |results: Vec<Result<Board, ScrambleError>>| {
            let error = results
                .iter()
                .find_map(|result| result.as_ref().err().cloned());
            emit(results.into_iter().map_while(Result::ok).collect())?;
            match error {
                Some(error) => Err(error.into()),
                None => Ok(()),
            }
        };
        // Each board has a generator of its own, so the threads cannot change the result.
        let mut seeds = Random::new(options.seed);
        let generators = (0..options.count).map(|_| Random::new(seeds.bits()));
        self.solver
            .pool()
            .in_order(generators, make, emit_until_error)
    }
}
