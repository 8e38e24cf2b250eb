//! Prints the boards that `scramble` and `apply` make.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::format::{Format, json_line};
use crate::Board;
use crate::report::Style;

/// What the JSON output says of how a board was drawn.
#[derive(Clone, Copy, Serialize)]
pub struct Drawing {
    pub depth: Option<usize>,
    pub seed: u64,
}

/// The fields of the JSON output.
#[derive(Serialize)]
struct Record<'a> {
    rows: usize,
    cols: usize,
    board: &'a Board,
    goal: &'a Board,
    #[serde(flatten)]
    drawing: Option<Drawing>,
}

/// Writes boards of one goal.
pub struct BoardWriter<'a> {
    format: Format,
    goal: &'a Board,
    style: Style,
    drawing: Option<Drawing>,
    /// Whether a board is drawn as a grid too.
    draws_grid: bool,
    /// The header waits for the first board, so that a refusal prints nothing.
    needs_header: bool,
}

impl<'a> BoardWriter<'a> {
    /// A writer for this many boards.
    pub fn new(format: Format, goal: &'a Board, count: usize, style: Style) -> Self {
        Self {
            format,
            goal,
            style,
            drawing: None,
            draws_grid: count == 1 && io::stdout().is_terminal() && style.can_draw(goal),
            needs_header: format == Format::Csv,
        }
    }

    pub fn drawn_by(self, drawing: Drawing) -> Self {
        let drawing = Some(drawing);
        Self { drawing, ..self }
    }

    pub fn write(&mut self, board: &Board, out: &mut dyn Write) -> io::Result<()> {
        if std::mem::take(&mut self.needs_header) {
            writeln!(out, "rows,cols,board,goal")?;
        }
        let goal = self.goal;
        let rows = board.shape().rows();
        let cols = board.shape().cols();
        match self.format {
            Format::Json => {
                let record = Record {
                    rows,
                    cols,
                    board,
                    goal,
                    drawing: self.drawing,
                };
                write!(out, "{}", json_line(&record))
            }
            Format::Csv => writeln!(out, "{rows},{cols},{board},{goal}"),
            _ if self.draws_grid => {
                let grid = self.style.draw(board, None).join("\n");
                writeln!(out, "{grid}\n{board}")
            }
            _ => writeln!(out, "{board}"),
        }
    }
}
