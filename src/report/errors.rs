//! Why input could not be read.

use tilestar_puzzle::BoardError;

use super::{Language, say};
use crate::Shape;
use crate::notation::{Fault, MAX_LINE_BYTES, MAX_NESTING};

/// The cause of a reading error, and what to do about it.
pub fn read_error(fault: &Fault, language: Language) -> String {
    match *fault {
        Fault::Empty => say!(language, "read-empty"),
        Fault::Several => say!(language, "read-several"),
        Fault::Stray(ref word) => say!(language, "read-stray", word = word),
        Fault::RowLength { row, found, expected } => {
            say!(language, "read-row-length", row = row, found = found, expected = expected)
        }
        Fault::RowCount { shape, found } => {
            say!(language, "read-row-count", shape = shape.to_string(), expected = shape.rows(), found = found)
        }
        Fault::Incomplete { shape, found, missing } => {
            let text = say!(
                language,
                "read-incomplete",
                shape = shape.to_string(),
                found = found,
                missing = tile(missing, language)
            );
            let is_whole_without_it = missing == 0 && Shape::with_cells(found).next().is_some();
            if is_whole_without_it {
                say!(language, "read-incomplete-or", fault = text, options = sizes(found, language))
            } else {
                text
            }
        }
        Fault::Count(found) => say!(language, "read-count", found = found),
        Fault::Ambiguous(found) => say!(language, "read-ambiguous", found = found, options = sizes(found, language)),
        Fault::Tiles { shape, ref error } => tiles_error(shape, error, language),
        Fault::Header { number, boards } if boards == 2 * number as usize => {
            say!(language, "read-header-pairs", number = number)
        }
        Fault::Header { number, boards } => say!(language, "read-header", number = number, boards = boards),
        Fault::Unpaired => say!(language, "read-unpaired"),
        Fault::StrayGoal => say!(language, "read-stray-goal"),
        Fault::Mismatch(shapes) => {
            say!(language, "read-mismatch", start = shapes.start.to_string(), goal = shapes.goal.to_string())
        }
        Fault::Json => say!(language, "read-json"),
        Fault::Pddl => say!(language, "read-pddl"),
        Fault::TooLarge => say!(language, "read-too-large", side = Shape::MAX_SIDE),
        Fault::TooLong => say!(language, "read-too-long", limit = MAX_LINE_BYTES >> 20),
        Fault::TooDeep => say!(language, "read-too-deep", limit = MAX_NESTING),
    }
}

fn tiles_error(shape: Shape, error: &BoardError, language: Language) -> String {
    let (key, cell, found, missing) = match *error {
        BoardError::Count { found, .. } => {
            return say!(language, "read-cells", shape = shape.to_string(), expected = shape.cells(), found = found);
        }
        BoardError::Repeated { cell, tile, missing } => ("read-repeated", cell, tile.into(), missing),
        BoardError::TooHigh { cell, tile, missing, .. } => ("read-too-high", cell, tile, missing),
    };
    let (row, column) = shape.position(cell);
    let (found, missing) = (tile(found, language), tile(missing.into(), language));
    say!(language, key, tile = found, row = row + 1, column = column + 1, shape = shape.to_string(), missing = missing)
}

fn tile(number: u32, language: Language) -> String {
    if number == 0 { say!(language, "the-blank") } else { say!(language, "the-tile", number = number) }
}

/// The options that pick each shape with this many cells.
fn sizes(cells: usize, language: Language) -> String {
    language.list(Shape::with_cells(cells).map(|shape| format!("--size {shape}")))
}
