//! Boards with one tile on each line. A size above such a board looks like one more tile.

use super::readings::{TileSet, Values, Wait, Window};
use super::record::{FEWEST_CELLS, MAX_CELLS};
use super::row::{Row, Spelling};
use super::words::LETTER_B;
use crate::{Board, Shape};

/// A higher number is likelier to be a compact row than a tile, unless the board is that large.
const MAX_USUAL_TILE: usize = 99;

/// Reads the lines of one number each that start here.
pub struct Column<'a, F> {
    pub window: Window<'a>,
    /// The board of some tiles without rows.
    pub flat_board: F,
    /// The header of one number that has just been read, if any.
    pub number_above: Option<u32>,
}

/// What a column starts with.
pub enum Start {
    Board(Board),
    /// The side of the board after it, or the number of boards.
    Header(u32),
}

impl<F: Fn(&[u32]) -> Option<Board>> Column<'_, F> {
    /// The first board, or the header above it. Either must be borne out by what follows.
    pub fn start(&self) -> Result<Option<Start>, Wait> {
        if let Some(board) = self.board(0)?
            && (self.has_announced_side(&board) || self.is_boundary(board.tiles().len())?)
        {
            return Ok(Some(Start::Board(board)));
        }
        if let Some(number) = tile(self.window, 0)?
            && let Some(board) = self.board(1)?
        {
            let end = 1 + board.tiles().len();
            if self.is_boundary(end)? || self.board(end + 1)?.is_some() {
                return Ok(Some(Start::Header(number)));
            }
        }
        Ok(None)
    }

    fn has_announced_side(&self, board: &Board) -> bool {
        self.number_above == Some(board.shape().rows() as u32)
    }

    /// The board of the lines from this row on, up to the first that repeats a tile.
    fn board(&self, start: usize) -> Result<Option<Board>, Wait> {
        let window = self.window.skip(start);
        let mut values = Values::new();
        let mut seen = TileSet::default();
        while let Some(tile) = tile(window, values.len())?
            && seen.insert(tile)
        {
            values.push(tile);
        }
        Ok((self.flat_board)(&values))
    }

    /// Whether the column ends before this row, or another board starts with it.
    fn is_boundary(&self, row: usize) -> Result<bool, Wait> {
        Ok(tile(self.window, row)?.is_none() || self.board(row)?.is_some())
    }
}

/// Whether a row may be a line of a board that has this shape.
pub fn may_be_line(row: &Row, shape: Option<Shape>) -> bool {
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
