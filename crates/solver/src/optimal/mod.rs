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
pub use proof::{Proof, SECONDS_A_NODE};
use tilestar_puzzle::{Limit, Move, Puzzle, Stop};
pub use unit::{PuzzleRecord, UnitError, UnitResult, WorkUnit, Workers};

use crate::Workshop;
use crate::shelf::{Demand, Shelf};
use crate::tables::while_intact;

/// A solution of at most `moves` moves, if there is one, from the tables at hand.
pub fn solve_within(
    puzzle: &Puzzle,
    moves: usize,
    shelf: &Shelf,
    workshop: &Workshop,
    limit: &dyn Limit,
) -> Result<Option<Vec<Move>>, Stop> {
    loop {
        let tables = shelf.first(&Demand::new(puzzle, 0), workshop)?;
        let tree = tree::plant(puzzle, tables.as_deref(), workshop.instructions)
            .expect("the tables serve this goal");
        let expected = proof::GROWTH.powf(moves.saturating_sub(tree.estimate()) as f64 / 2.0 + 1.0);
        let limit = while_intact(tables.as_deref(), limit);
        let (result, _) = tree.search(&[], moves, expected, &limit);
        if shelf.vouches_for(tables.as_deref(), workshop) {
            return result;
        }
    }
}
