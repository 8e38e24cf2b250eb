//! A solution's path: its boards and its letters.

use std::io::{self, Write};

use super::{Document, Style, TableFormat, say};
use crate::{Limit, Move, Puzzle};

/// The most lines that a path's boards take, unless all are asked for.
const SHORT_PATH_LINES: usize = 42;
/// The most letters of a path that a report shows.
pub(super) const SHOWN_MOVES: usize = 2000;
/// The letters shown at each end of a path that is too long.
const END_MOVES: usize = 25;

/// A path to draw. Its boards are made only as they are written, since they can fill gigabytes.
#[derive(Clone, Debug)]
pub struct PathDrawing {
    pub puzzle: Puzzle,
    pub path: Vec<Move>,
    /// Whether to draw every board of a long path too.
    pub every_board: bool,
}

impl PathDrawing {
    /// What the formats other than text show: the start, the goal and the letters.
    pub(super) fn ends_and_letters(&self, style: &Style) -> Document {
        let mut document = Document(vec![style.start_and_goal(&self.puzzle)]);
        if !self.path.is_empty() {
            document.text(self.letters(style));
        }
        document
    }

    /// The goal, the path's boards if they are few or all are asked for, and its letters.
    pub(super) fn write_text(
        &self,
        out: &mut dyn Write,
        style: &Style,
        limit: &dyn Limit,
    ) -> io::Result<()> {
        let start = self.puzzle.start();
        let is_short =
            style.can_draw(start) && style.strip_height(start, self.path.len()) <= SHORT_PATH_LINES;
        if !self.path.is_empty() && (self.every_board || is_short) {
            self.write_boards(out, style, limit)?;
        } else {
            let ends = Document(vec![style.start_and_goal(&self.puzzle)]);
            ends.write(out, TableFormat::Text, style, limit)?;
            if !self.path.is_empty() && style.can_draw(start) {
                write!(out, "{}", style.wrap(&say!(style, "path-hidden")))?;
            }
        }
        if !self.path.is_empty() {
            write!(out, "\n{}\n", self.letters(style))?;
        }
        Ok(())
    }

    /// The limit cuts only the boards of a long path, so that the result after them is still told.
    fn write_boards(
        &self,
        out: &mut dyn Write,
        style: &Style,
        limit: &dyn Limit,
    ) -> io::Result<()> {
        let goal = self.puzzle.goal();
        writeln!(out, "{}", style.goal_title(goal))?;
        writeln!(out, "{}\n", style.draw(goal, None).join("\n"))?;
        writeln!(out, "{}", say!(style.language, "path"))?;
        let mut lines = 0;
        for row_of_boards in style.strip(self.puzzle.start(), &self.path) {
            if lines > SHORT_PATH_LINES && limit.check().is_err() {
                return writeln!(out, "{}", say!(style.language, "path-interrupted"));
            }
            out.write_all(row_of_boards.as_bytes())?;
            lines += row_of_boards.lines().count();
        }
        Ok(())
    }

    fn letters(&self, style: &Style) -> String {
        let moves = style.moves(&self.path, SHOWN_MOVES);
        let whose = <&str>::from(style.letters);
        say!(style.language, "solve-moves", whose = whose, moves = moves)
    }
}

impl Style {
    /// A path's letters, with the middle left out if there are more than `most`.
    pub(super) fn moves(&self, path: &[Move], most: usize) -> String {
        if path.len() <= most {
            return self.letters.spell(path);
        }
        let head = self.letters.spell(&path[..END_MOVES]);
        let tail = self.letters.spell(&path[path.len() - END_MOVES..]);
        if most < SHOWN_MOVES {
            format!("{head}…{tail}")
        } else {
            say!(self, "moves-cut", head = head, tail = tail)
        }
    }
}
