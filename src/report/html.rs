//! Reports as HTML without scripts or style sheets, for notebooks.

use super::figures::{MAX_ANIMATED_CELLS, animated_svg, board_svg, escape};
use super::{Block, Picture, TableFormat};
use crate::Solution;

/// The most moves that play in a notebook, which stores every output in its file.
const ANIMATED_MOVES: usize = 2000;

impl Block {
    pub(super) fn html(&self) -> String {
        match self {
            Self::Heading(text) => format!("<h4>{}</h4>\n", escape(text)),
            Self::Verdict(text, is_good) => {
                let colour = is_good.map_or(
                    "inherit",
                    |is_good| if is_good { "#16a34a" } else { "#dc2626" },
                );
                format!(
                    "<p style=\"color:{colour}\"><strong>{}</strong></p>\n",
                    escape(text)
                )
            }
            Self::Text(text) => {
                format!("<p style=\"overflow-wrap:anywhere\">{}</p>\n", escape(text))
            }
            Self::Command(text) => format!("<pre>{}</pre>\n", escape(text)),
            Self::Boards(pictures) => {
                let figures: String = pictures.iter().map(Picture::html).collect();
                format!(
                    "<div style=\"display:flex;flex-wrap:wrap;gap:1em;margin:0.5em 0\">{figures}</div>\n"
                )
            }
            Self::Table(table) => table.render(TableFormat::Html),
            Self::Path(_) => String::new(),
        }
    }
}

impl Picture {
    /// A board that is too large to draw is written in brief.
    pub fn html(&self) -> String {
        let drawing = match self.board.tiles().len() {
            ..=MAX_ANIMATED_CELLS => board_svg(&self.board, self.marked),
            _ => super::solve::brief(&self.board),
        };
        format!("<div><div>{}</div>{drawing}</div>", escape(&self.caption))
    }
}

/// A board without a caption.
pub fn board_html(board: &crate::Board) -> String {
    Picture::new(String::new(), board).html()
}

/// A solution's moves as an animation, if there are some but not too many.
pub fn film_html(solution: &Solution) -> String {
    let (start, path) = (
        solution.puzzle.start(),
        solution.path.as_deref().unwrap_or_default(),
    );
    let plays =
        (1..=ANIMATED_MOVES).contains(&path.len()) && start.tiles().len() <= MAX_ANIMATED_CELLS;
    if plays {
        figure_html(&animated_svg(start, path))
    } else {
        String::new()
    }
}

/// An SVG figure that scrolls if it is wide.
pub fn figure_html(svg: &str) -> String {
    format!("<div style=\"overflow-x:auto;margin:0.5em 0\">{svg}</div>\n")
}
