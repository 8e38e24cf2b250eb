//! LaTeX and HTML that fit a printed page, and what makes a whole document of them.

mod frame;
pub mod html;
pub mod latex;
pub mod latex_table;

pub use frame::{Frame, Placement};

use crate::Board;

/// A board with a longer side is written in brief, since its grid would not fit a page.
const MAX_DRAWN_SIDE: usize = 15;

/// Whether a board is drawn as a grid.
pub fn fits_page(board: &Board) -> bool {
    board.shape().rows().max(board.shape().cols()) <= MAX_DRAWN_SIDE
}

/// How many such boards stand side by side on a page.
pub fn boards_across(board: &Board) -> usize {
    const CELLS_ACROSS: usize = 18;
    const MAX_BOARDS: usize = 7;
    (CELLS_ACROSS / board.shape().cols()).clamp(1, MAX_BOARDS)
}
