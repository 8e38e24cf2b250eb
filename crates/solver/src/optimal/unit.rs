//! Work units: the pieces of an iteration, in a form that can travel to another process.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tilestar_puzzle::{Board, Letters, Limit, Move, Puzzle, Shape, Stop, Tile};
use twox_hash::XxHash3_64;

use super::tree::{self, Tree};
use crate::Context;
use crate::store::TableStore;
use crate::tables::{Spec, Tables, while_intact};

/// Raise this whenever the same tables would give another tree, or another split of it.
const VERSION: u64 = 1;

/// The search for a solution of at most `bound` moves that starts with `prefix`. It can be run any number of times,
/// anywhere, by [`crate::Solver::work`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkUnit {
    /// The puzzle that is searched. If the proof runs from the goal to the start, they have changed places.
    #[serde(flatten)]
    pub puzzle: PuzzleRecord,
    /// Moves of the blank, as letters.
    pub prefix: String,
    /// The most moves, the prefix included.
    pub bound: usize,
    /// The name of the tables, if the search uses any.
    pub tables: Option<String>,
    /// A hash of all else that decides what the unit covers: the puzzle and its direction, the tables, their mirroring
    /// and pruning, and the version of the search.
    pub fingerprint: String,
    /// Its place among the units of its iteration.
    pub number: usize,
}

/// What a finished [`WorkUnit`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnitResult {
    /// The unit.
    pub unit: WorkUnit,
    /// A whole solution of the unit's puzzle, as letters, if one was found.
    pub moves: Option<String>,
    /// The nodes generated.
    pub generated: u64,
}

/// Why a [`WorkUnit`] has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnitError {
    /// It was changed, or made by a version whose search differs.
    #[error("the work unit is damaged or comes from another version of tilestar")]
    Foreign,
    /// A limit came first.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// Runs the units of a proof elsewhere.
pub trait Workers: Send + Sync {
    /// How many units can run at once.
    fn count(&self) -> usize;

    /// Roughly what it costs to send an iteration out. A shorter one is run on the solver's own threads.
    fn delay(&self) -> Duration;

    /// Runs units and hands in their results, in any order, until all are done or `limit` fails.
    ///
    /// A unit may be lost or run twice. Those that have no result when this returns are offered again.
    fn run(
        &self,
        units: &mut (dyn Iterator<Item = WorkUnit> + Send),
        limit: &dyn Limit,
        submit: &(dyn Fn(UnitResult) + Sync),
    );
}

/// A puzzle as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct PuzzleRecord {
    pub rows: usize,
    pub cols: usize,
    pub board: Vec<Tile>,
    pub goal: Vec<Tile>,
}

impl PuzzleRecord {
    /// The record of a puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        let [board, goal] = [puzzle.start(), puzzle.goal()].map(|board| board.tiles().to_vec());
        Self {
            rows: puzzle.shape().rows(),
            cols: puzzle.shape().cols(),
            board,
            goal,
        }
    }

    /// The puzzle, if these are two boards of this shape.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let board = |tiles| Board::from_tiles(Shape::new(self.rows, self.cols).ok()?, tiles).ok();
        Puzzle::new(board(&self.board)?, board(&self.goal)?).ok()
    }

    /// A hash that is the same on every machine and in every version.
    pub(crate) fn hash(&self, seed: u64) -> u64 {
        let numbers = [self.rows as Tile, self.cols as Tile]
            .into_iter()
            .chain([&self.board[..], &self.goal].concat());
        XxHash3_64::oneshot_with_seed(
            seed,
            &numbers.flat_map(Tile::to_le_bytes).collect::<Vec<u8>>(),
        )
    }
}

impl WorkUnit {
    /// The unit that covers a whole iteration.
    pub(super) fn whole(puzzle: &Puzzle, tables: Option<&Tables>, bound: usize) -> Self {
        let puzzle = PuzzleRecord::of(puzzle);
        let fingerprint = format!(
            "{:016x}",
            puzzle.hash(VERSION ^ tables.map_or(0, |tables| tables.fingerprint))
        );
        let tables = tables.map(|tables| tables.spec.to_string());
        Self {
            puzzle,
            prefix: String::new(),
            bound,
            tables,
            fingerprint,
            number: 0,
        }
    }

    /// A part of this one.
    pub(super) fn part(&self, number: usize, prefix: &[Move]) -> Self {
        Self {
            number,
            prefix: Letters::Blank.spell(prefix),
            ..self.clone()
        }
    }

    /// Runs the unit in its own tree.
    pub(super) fn run_in(
        self,
        tree: &dyn Tree,
        limit: &dyn Limit,
    ) -> (Result<UnitResult, Stop>, u64) {
        let prefix = Move::from_letters(&self.prefix).expect("the prefix is a path of the tree");
        let (found, generated) = tree.search(&prefix, self.bound, f64::INFINITY, limit);
        let moves = found.map(|found| found.map(|path| Letters::Blank.spell(&path)));
        (
            moves.map(|moves| UnitResult {
                unit: self,
                moves,
                generated,
            }),
            generated,
        )
    }

    /// Gets the unit's tables, checks that it means here what it meant where it was made, and runs it.
    pub(crate) fn run(
        self,
        store: &TableStore,
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<UnitResult, UnitError> {
        let (puzzle, prefix) = self
            .puzzle
            .puzzle()
            .filter(Puzzle::is_solvable)
            .zip(Move::from_letters(&self.prefix))
            .ok_or(UnitError::Foreign)?;
        let spec = self
            .tables
            .as_ref()
            .map(|name| Spec::named(name, puzzle.goal()).ok_or(UnitError::Foreign))
            .transpose()?;
        loop {
            let tables = spec
                .map(|spec| store.get(spec, context, limit))
                .transpose()?;
            let tree = tree::plant(&puzzle, tables.as_deref(), context.instructions)
                .ok_or(UnitError::Foreign)?;
            let is_branch = |made: usize| {
                tree.branches(&prefix[..made])
                    .iter()
                    .any(|&(step, _)| step == prefix[made])
            };
            let whole = Self::whole(&puzzle, tables.as_deref(), self.bound);
            let is_own = whole.fingerprint == self.fingerprint && (0..prefix.len()).all(is_branch);
            let result = if is_own {
                let limit = while_intact(tables.as_deref(), limit);
                let (result, _) = self.clone().run_in(&*tree, &limit);
                result.map_err(UnitError::Stopped)
            } else {
                Err(UnitError::Foreign)
            };
            // Damaged tables can also make a unit look foreign.
            if store.vouches_for(tables.as_deref(), context) {
                return result;
            }
        }
    }
}
