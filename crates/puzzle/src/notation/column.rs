//! Boards with one tile on each line. A size above such a board looks like one more tile.

use super::header::Header;
use super::precedence::{Hints, Reading};
use super::readings::{TileSet, Values, Wait, Window};
use super::record::{FEWEST_CELLS, MAX_CELLS};
use super::row::{Row, Spelling};
use super::words::LETTER_B;
use crate::Shape;

/// A higher number is likelier to be a compact row than a tile, unless the board is that large.
const MAX_USUAL_TILE: usize = 99;

/// The board that starts here, or the header above it. Either must be borne out by what follows.
pub fn read(
    window: Window<'_>,
    hints: &Hints,
    wanted: Option<Shape>,
) -> Result<Option<Reading>, Wait> {
    let first = window.first();
    let likely = wanted.or(hints.announced).or(hints.previous);
    if hints.boards > 0 && !may_be_line(first, likely) {
        return Ok(None);
    }
    let board_at = |row| {
        let board = hints.flat_board(&distinct_tiles(window.skip(row))?, wanted);
        Ok(board.filter(|board| hints.fits_header(board.shape())))
    };
    let is_boundary = |row| Ok(tile(window, row)?.is_none() || board_at(row)?.is_some());

    if let Some(board) = board_at(0)? {
        let lines = board.tiles().len();
        let has_announced_side = hints.lone_numbers.waiting() == Some(board.shape().rows() as u32);
        if has_announced_side || is_boundary(lines)? {
            return Ok(Some(Reading::board(board, lines)));
        }
    }
    if let Some(number) = tile(window, 0)?
        && let Some(board) = board_at(1)?
        && let end = 1 + board.tiles().len()
        && (is_boundary(end)? || board_at(end + 1)?.is_some())
    {
        return Ok(Some(match first.prose {
            Some(_) => Reading::Prose(1),
            None => Reading::Header(Header::Number(number)),
        }));
    }
    Ok(None)
}

/// The tiles of the lines that start here, up to the first that repeats one.
fn distinct_tiles(window: Window<'_>) -> Result<Values, Wait> {
    let mut values = Values::new();
    let mut seen = TileSet::default();
    while let Some(tile) = tile(window, values.len())?
        && seen.insert(tile)
    {
        values.push(tile);
    }
    Ok(values)
}

/// Whether a row may be a line of a board that has this shape.
fn may_be_line(row: &Row, shape: Option<Shape>) -> bool {
    let highest = shape.map_or(0, Shape::cells).max(MAX_USUAL_TILE);
    matches!(*row.values(Spelling::Numbers), [tile] if tile as usize <= highest || tile == LETTER_B)
}

/// How many lines were meant as one board of this shape, if they are a column that is no board.
pub fn faulty_lines(window: Window<'_>, shape: Option<Shape>) -> Result<Option<usize>, Wait> {
    let most = shape.map_or(MAX_CELLS, Shape::cells);
    let mut lines = 0;
    while lines < most && tile(window, lines)?.is_some() {
        if lines < FEWEST_CELLS && !may_be_line(window.skip(lines).first(), shape) {
            break;
        }
        lines += 1;
    }
    Ok((lines >= FEWEST_CELLS).then_some(lines))
}

/// The number of a row that is in the block, and has neither a row nor a label beside it.
fn tile(window: Window<'_>, place: usize) -> Result<Option<u32>, Wait> {
    let Some(row) = window.in_block(place)? else {
        return Ok(None);
    };
    let starts_line = place == 0 || window.skip(place - 1).first().line < row.line;
    Ok(match *row.values(Spelling::Numbers) {
        [tile] if starts_line && !row.title.is_inline => Some(tile),
        _ => None,
    })
}
