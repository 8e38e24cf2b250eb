//! Boards and figures as HTML, for notebooks.

use super::boards::brief;
use super::figures::{MAX_ANIMATED_CELLS, animated_svg, board_svg};
use crate::{Board, Solution};

/// The most moves that play in a notebook, which stores every output in its file.
const MAX_MOVES: usize = 2000;

/// A board that is too large to draw is written in brief.
pub fn board_html(board: &Board) -> String {
    let drawing = if board.tiles().len() <= MAX_ANIMATED_CELLS {
        board_svg(board, None)
    } else {
        brief(board)
    };
    format!("<div>{drawing}</div>")
}

/// A solution's moves as an animation, if there are some but not too many.
pub fn film_html(solution: &Solution) -> String {
    let start = solution.puzzle.start();
    let path = solution.path.as_deref().unwrap_or_default();
    if path.is_empty() || path.len() > MAX_MOVES || start.tiles().len() > MAX_ANIMATED_CELLS {
        return String::new();
    }
    figure_html(&animated_svg(start, path))
}

/// An SVG figure that scrolls if it is wide.
pub fn figure_html(svg: &str) -> String {
    format!("<div style=\"overflow-x:auto;margin:0.5em 0\">{svg}</div>\n")
}
