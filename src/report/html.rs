//! Reports as HTML without scripts or style sheets, for notebooks.

use super::figures::{MAX_ANIMATED_CELLS, animated_svg, board_svg, escape};
use super::{Block, Document, Picture, Style, TableFormat, say, solution_report};
use crate::Solution;

/// The most moves that play in a notebook, which stores every output in its file.
const ANIMATED_MOVES: usize = 2000;

impl Block {
    pub(super) fn html(&self) -> String {
        match self {
            Self::Heading(text) => format!("<h4>{}</h4>\n", escape(text)),
            Self::Verdict(text, is_good) => {
                let colour = is_good.map_or("inherit", |is_good| if is_good { "#16a34a" } else { "#dc2626" });
                format!("<p style=\"color:{colour}\"><strong>{}</strong></p>\n", escape(text))
            }
            Self::Text(text) => format!("<p style=\"overflow-wrap:anywhere\">{}</p>\n", escape(text)),
            Self::Command(text) => format!("<pre>{}</pre>\n", escape(text)),
            Self::Boards(pictures) => {
                let figures: String = pictures.iter().map(Picture::html).collect();
                format!("<div style=\"display:flex;flex-wrap:wrap;gap:1em;margin:0.5em 0\">{figures}</div>\n")
            }
            Self::Table(table) => table.render(TableFormat::Html),
            Self::Drawing(_) => String::new(),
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

/// A solution's moves, played if they are few enough, and as letters. It is empty without a solution.
pub fn path_html(solution: &Solution, style: &Style) -> String {
    let (puzzle, Some(path)) = (&solution.puzzle, &solution.path) else { return String::new() };
    let mut document = Document(vec![style.start_and_goal(puzzle)]);
    if !path.is_empty() {
        let (whose, moves) = (format!("{:?}", style.letters), style.moves(path, ANIMATED_MOVES));
        document.text(say!(style.language, "solve-moves", whose = whose, moves = moves));
    }
    let plays = (1..=ANIMATED_MOVES).contains(&path.len()) && puzzle.shape().cells() <= MAX_ANIMATED_CELLS;
    let film = if plays { figure_html(&animated_svg(puzzle.start(), path)) } else { String::new() };
    [document.render(TableFormat::Html, style), film].concat()
}

/// The full account of one board.
pub fn solution_html(solution: &Solution, style: &Style) -> String {
    [path_html(solution, style), solution_report(solution, false, style).render(TableFormat::Html, style)].concat()
}

/// An SVG figure that scrolls if it is wide.
pub fn figure_html(svg: &str) -> String {
    format!("<div style=\"overflow-x:auto;margin:0.5em 0\">{svg}</div>\n")
}
