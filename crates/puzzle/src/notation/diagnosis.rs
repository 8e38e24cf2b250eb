//! Finds how far a faulty board reaches, so that the next one is still read, and what is wrong with it.

use super::readings::{self, Seen, Values, Wait, Window};
use super::row::{Gap, Row, Spelling};
use super::{Fault, ReadError};
use crate::{Board, BoardError, Shape};

/// The fault of the rows that start here, and their number. Cut off from what follows, they may be a board after all.
pub fn diagnose(
    window: Window<'_>,
    expected: Option<Shape>,
    previous: Option<Shape>,
) -> Result<(Result<Board, ReadError>, usize), Wait> {
    let first = window.first();
    let mut rows = vec![first];
    let spelling = likely_spelling(first);
    let length = first.values(spelling).len();
    let values = |row| Row::values(row, likely_spelling(row));
    let like_this = expected
        .or(previous)
        .filter(|shape| shape.cols().abs_diff(length) <= 1);
    let mut seen = Seen::default();
    while let Some(next) = window
        .in_block(rows.len())?
        .filter(|_| rows.len() <= Shape::MAX_SIDE)
    {
        for &value in rows[rows.len() - 1].values(spelling) {
            seen.insert(value);
        }
        let values = values(next);
        let repeats = values.iter().filter(|&&value| seen.contains(value)).count();
        let is_another_kind = is_words(first)
            || is_words(next)
            || values.len() == 1
            || window
                .get(rows.len() + 1)?
                .is_some_and(|after| after.gap < next.gap.min(Gap::Line))
            || values.len() > 8 && next.compact.is_some()
            || length.max(values.len()) > 2 * length.min(values.len()).max(2);
        let starts_afresh = is_another_kind
            || like_this.map_or(2 * repeats > values.len(), |shape| {
                rows.len() == shape.rows()
            });
        if starts_afresh && (next.gap > Gap::Inline || values.len() > 8) {
            break;
        }
        rows.push(next);
    }
    Ok((explain(&rows, spelling, expected), rows.len()))
}

fn is_words(row: &Row) -> bool {
    !row.has_tiles && row.compact.is_none()
}

fn likely_spelling(row: &Row) -> Spelling {
    let (words, glyphs) = (
        row.values(Spelling::Numbers).len(),
        row.values(Spelling::Compact).len(),
    );
    if glyphs > 2 * words {
        Spelling::Compact
    } else {
        Spelling::Numbers
    }
}

fn explain(rows: &[&Row], spelling: Spelling, expected: Option<Shape>) -> Result<Board, ReadError> {
    // A grid's rows may differ in spelling only by a fault.
    let spelling = if rows.iter().all(|row| row.numbers.is_some())
        && rows.iter().any(|row| row.compact.is_none())
    {
        Spelling::Numbers
    } else {
        spelling
    };
    // Letters are hexadecimal tiles only on a board that needs them.
    let count: usize = rows.iter().map(|row| row.values(spelling).len()).sum();
    let has_letter = |row: &Row| {
        row.oddity
            .as_ref()
            .is_some_and(|word| word.to_lowercase().contains(['a', 'b', 'c', 'd', 'e', 'f']))
    };
    let is_stray = |row: &&&Row| {
        row.cells(spelling).is_none() || !(12..=17).contains(&count) && has_letter(row)
    };
    if let Some(row) = rows.iter().find(is_stray) {
        return Err(Fault::Stray(row.oddity.as_deref().unwrap_or_default().into()).at(row.line));
    }
    let (shape, values) = if let [row] = rows {
        one_row(row, spelling, expected)?
    } else {
        grid(rows, spelling, expected)?
    };
    readings::board(shape, &values).map_err(|error| {
        let (BoardError::Repeated { cell, .. } | BoardError::TooHigh { cell, .. }) = error else {
            unreachable!()
        };
        Fault::Tiles { shape, error }.at(rows[cell * rows.len() / shape.cells()].line)
    })
}

fn one_row(
    row: &Row,
    spelling: Spelling,
    expected: Option<Shape>,
) -> Result<(Shape, Values), ReadError> {
    let values = row.values(spelling);
    let found = values.len();
    let whole = Shape::with_cells(found)
        .next()
        .filter(|&shape| readings::board(shape, values).is_ok());
    let mut seen = Seen::default();
    let are_distinct = values
        .iter()
        .all(|&value| seen.insert(value) && value as usize <= found);
    let one_short = expected
        .or(Shape::square(found + 1))
        .filter(|shape| shape.cells() == found + 1 && are_distinct);
    let missing = (0..).find(|&tile| !seen.contains(tile)).unwrap_or(0);
    let fault = match (expected.or(Shape::square(found)), one_short) {
        (Some(shape), _) if shape.cells() == found => return Ok((shape, values.into())),
        // Without its last tile a square's list is still a permutation, but one with a blank may be meant as it is.
        (_, Some(shape)) if expected.is_some() || whole.is_none() || missing == 0 => {
            Fault::Incomplete {
                shape,
                found,
                missing,
            }
        }
        (Some(shape), _) => Fault::Tiles {
            shape,
            error: BoardError::Count { shape, found },
        },
        _ if whole.is_some() => Fault::Ambiguous(found),
        _ => Fault::Count(found),
    };
    Err(fault.at(row.line))
}

fn grid(
    rows: &[&Row],
    spelling: Spelling,
    expected: Option<Shape>,
) -> Result<(Shape, Values), ReadError> {
    let lengths = || rows.iter().map(|row| row.values(spelling).len());
    let commonest = lengths()
        .max_by_key(|&length| (lengths().filter(|&other| other == length).count(), length));
    let width = expected.map(Shape::cols).or(commonest).unwrap_or(0);
    let full = rows
        .iter()
        .filter_map(|row| row.cells(spelling))
        .find(|cells| cells.values.len() == width);
    let mut values = Values::new();
    for (number, row) in (1..).zip(rows) {
        if !row
            .cells(spelling)
            .is_some_and(|cells| readings::add_row(&mut values, cells, width, full))
        {
            let found = row.values(spelling).len();
            return Err(Fault::RowLength {
                row: number,
                found,
                expected: width,
            }
            .at(row.line));
        }
    }
    let fault = match (expected, Shape::new(rows.len(), width)) {
        (Some(shape), _) if shape.rows() != rows.len() => Fault::RowCount {
            shape,
            found: rows.len(),
        },
        (_, Ok(shape)) => return Ok((shape, values)),
        _ if width < 2 => Fault::Count(values.len()),
        _ => Fault::TooLarge,
    };
    Err(fault.at(rows[0].line))
}
