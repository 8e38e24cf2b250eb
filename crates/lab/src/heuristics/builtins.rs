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
    let sum = |distance, blank| Box::new(TileSum::new(goal, distance, blank));
    let unsupported = HeuristicError::Unsupported {
        builtin,
        shape: goal.shape(),
    };
    Ok(match builtin {
        Builtin::Zero => sum(tile_sum::zero, Blank::Ignored),
        Builtin::Misplaced => sum(tile_sum::misplaced, Blank::Ignored),
        Builtin::MisplacedWithBlank => sum(tile_sum::misplaced, Blank::Counted),
        Builtin::Manhattan => sum(tile_sum::manhattan, Blank::Ignored),
        Builtin::ManhattanWithBlank => sum(tile_sum::manhattan, Blank::Counted),
        Builtin::Euclidean => sum(tile_sum::euclidean, Blank::Ignored),
        Builtin::RowColumn => sum(tile_sum::row_column, Blank::Ignored),
        Builtin::Gaschnig => Box::new(classic::Gaschnig::new(goal)),
        Builtin::LinearConflict => Box::new(Conflicts::new(goal, classic::tiles_that_must_leave)),
        Builtin::PairwiseConflict => Box::new(Conflicts::new(goal, classic::reversed_pairs)),
        Builtin::Nilsson => Box::new(classic::Nilsson::new(goal).ok_or(unsupported)?),
        Builtin::WalkingDistance => Box::new(WalkingDistance::new(goal, lab)?.ok_or(unsupported)?),
        Builtin::Pdb => lab.oracle.pattern_database(goal).ok_or(unsupported)?,
    })
}
