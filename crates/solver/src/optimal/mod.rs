//! IDA*, over additive pattern databases up to 25 cells, and over Manhattan distance and linear conflicts above that.

mod checkpoint;
mod conflicts;
mod database;
mod descent;
mod dispatch;
mod iteration;
mod node;
mod patterns;
mod probe;
mod proof;
mod resume;
#[cfg(test)]
mod signature;
mod tree;
mod unit;

pub use conflicts::CHECKED_EVERY;
pub use database::PatternDatabase;
pub use proof::{Proof, SECONDS_A_NODE_WITHOUT_TABLES};
use tilestar_puzzle::{Limit, Move, Puzzle, Stop};
pub use unit::{PuzzleRecord, UnitError, UnitResult, WorkUnit, Workers};

use crate::Context;
use crate::store::{Demand, TableStore};
use crate::tables::while_intact;

/// A solution of at most `moves` moves, if there is one, from the tables at hand.
pub fn solve_within(
    puzzle: &Puzzle,
    moves: usize,
    store: &TableStore,
    context: &Context,
    limit: &dyn Limit,
) -> Result<Option<Vec<Move>>, Stop> {
    loop {
        let tables = store.first(&Demand::new(puzzle, 0), context)?;
        let tree = tree::plant(puzzle, tables.as_deref(), context.instructions)
            .expect("the tables serve this goal");
        let expected = proof::GROWTH.powf(moves.saturating_sub(tree.estimate()) as f64 / 2.0 + 1.0);
        let limit = while_intact(tables.as_deref(), limit);
        let (result, _) = tree.search(&[], moves, expected, &limit);
        if store.vouches_for(tables.as_deref(), context) {
            return result;
        }
    }
}
