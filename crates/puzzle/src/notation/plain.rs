//! A short cut for the forms in which programs write boards by the million. It reads them as the general way does.

use super::readings::Values;
use crate::{Board, Shape};

/// The board, if the text is just one as [`Board`] prints it: `1 2 3/4 5 6/7 8 0`.
pub fn printed(text: &str, size: Option<Shape>) -> Option<Board> {
    let mut rows = 1;
    let mut cols = 0;
    let values = numbers(text, |sign, count| match sign {
        b'/' => {
            cols = if rows == 1 { count } else { cols };
            rows += 1;
            count == (rows - 1) * cols
        }
        _ => sign == b' ',
    })?;
    Board::new(
        Shape::new(rows, cols)
            .ok()
            .filter(|&shape| size.is_none_or(|size| size == shape))?,
        &values,
    )
    .ok()
}

/// The board, if the text is just its tiles as JSON lists them: `[1,2,3,4,5,6,7,8,0]`.
pub fn listed(text: &str, size: Shape) -> Option<Board> {
    Board::new(
        size,
        &numbers(text.strip_prefix('[')?.strip_suffix(']')?, |sign, _| {
            sign == b','
        })?,
    )
    .ok()
}

/// Numbers with one sign between each two, which `accepts` is asked about with the count so far.
#[inline]
fn numbers(text: &str, mut accepts: impl FnMut(u8, usize) -> bool) -> Option<Values> {
    let (mut values, mut number) = (Values::new(), None);
    for byte in text.bytes() {
        if byte.is_ascii_digit() {
            number = Some(
                number
                    .unwrap_or(0u32)
                    .checked_mul(10)?
                    .checked_add(u32::from(byte - b'0'))?,
            );
        } else {
            values.push(number.take()?);
            accepts(byte, values.len()).then_some(())?;
        }
    }
    values.push(number?);
    Some(values)
}
