//! How a solution was read.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::Letters;

/// Where in a text the solution was found, and what it was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Reading {
    /// What it was taken for.
    #[serde(flatten)]
    pub form: Form,
    /// The line of its first step, from 1.
    pub first_line: usize,
    /// The line of its last step.
    pub last_line: usize,
}

impl Reading {
    /// The lines from its first step to its last.
    pub fn lines(&self) -> RangeInclusive<usize> {
        self.first_line..=self.last_line
    }
}

/// A way to write a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "form", rename_all = "kebab-case")]
pub enum Form {
    /// Letters, words or arrows. They do not show whose direction they are.
    Directions,
    /// The tiles that slide.
    Tiles,
    /// Each tile with a direction.
    TilesWithDirections {
        /// Whose direction it is.
        letters: Letters,
    },
    /// The cells that the blank and the sliding tiles pass through.
    Cells {
        /// Which coordinate comes first.
        order: CellOrder,
        /// The number of the first row and column.
        origin: u32,
    },
    /// A planner's actions.
    Actions,
    /// The boards on the way.
    Boards {
        /// Whether they run from the goal to the start.
        backward: bool,
    },
}

/// How a cell is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CellOrder {
    /// Its row, then its column.
    RowColumn,
    /// Its column, then its row, like x and y.
    ColumnRow,
    /// One number, counted row by row.
    Index,
}
