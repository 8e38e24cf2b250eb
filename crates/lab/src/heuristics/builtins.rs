//! The code behind each built-in heuristic's name.

use tilestar_puzzle::Board;

use super::classic::{self, Conflicts};
use super::tile_sum::{self, Blank, TileSum};
use super::walking::WalkingDistance;
use crate::builtin::Builtin;
use crate::error::{Halt, HeuristicError};
use crate::estimate::Estimate;
use crate::lab::Lab;

/// Sets a built-in heuristic up for a goal, if it can serve that.
pub fn set_up(builtin: Builtin, goal: &Board, lab: &Lab<'_>) -> Result<Box<dyn Estimate>, Halt> {
    let unsupported = HeuristicError::Unsupported {
        builtin,
        shape: goal.shape(),
    };
    Ok(match builtin {
        Builtin::Zero
        | Builtin::Misplaced
        | Builtin::MisplacedWithBlank
        | Builtin::Manhattan
        | Builtin::ManhattanWithBlank
        | Builtin::Euclidean
        | Builtin::RowColumn => Box::new(sum_within(builtin, goal).expect("it is a sum")),
        Builtin::Gaschnig => Box::new(classic::Gaschnig::new(goal)),
        Builtin::LinearConflict => Box::new(Conflicts::new(goal, classic::tiles_that_must_leave)),
        Builtin::PairwiseConflict => Box::new(Conflicts::new(goal, classic::reversed_pairs)),
        Builtin::Nilsson => Box::new(classic::Nilsson::new(goal).ok_or(unsupported)?),
        Builtin::WalkingDistance => Box::new(WalkingDistance::new(goal, lab)?.ok_or(unsupported)?),
        Builtin::Pdb => lab.oracle.pattern_database(goal).ok_or(unsupported)?,
    })
}

/// The sum over the tiles that a heuristic is, or that it adds to.
fn sum_within(builtin: Builtin, goal: &Board) -> Option<TileSum> {
    let sum = |distance, blank| Some(TileSum::new(goal, distance, blank));
    match builtin {
        Builtin::Zero => sum(tile_sum::zero, Blank::Ignored),
        Builtin::Misplaced | Builtin::Gaschnig => sum(tile_sum::misplaced, Blank::Ignored),
        Builtin::MisplacedWithBlank => sum(tile_sum::misplaced, Blank::Counted),
        Builtin::Manhattan
        | Builtin::LinearConflict
        | Builtin::PairwiseConflict
        | Builtin::Nilsson => sum(tile_sum::manhattan, Blank::Ignored),
        Builtin::ManhattanWithBlank => sum(tile_sum::manhattan, Blank::Counted),
        Builtin::Euclidean => sum(tile_sum::euclidean, Blank::Ignored),
        Builtin::RowColumn => sum(tile_sum::row_column, Blank::Ignored),
        Builtin::WalkingDistance | Builtin::Pdb => None,
    }
}

impl Builtin {
    /// What each tile adds to h by itself, by the tile's number. The rest of h comes from how the
    /// tiles stand to one another. A heuristic that is read from a table has no such shares.
    pub fn tile_shares(self, board: &Board, goal: &Board) -> Option<Vec<f64>> {
        let sum = sum_within(self, goal)?;
        let cells = board.cells_by_tile();
        let share = |(tile, &cell): (usize, &u16)| sum.distance_of(tile, cell.into());
        Some(cells.iter().enumerate().map(share).collect())
    }
}
