//! What the columns of a trace and of its legend show.

use super::steps::{Step, TraceTable};
use crate::Algorithm;
use crate::report::boards::brief;
use crate::report::language::say;
use crate::report::numbers::decimal;
use crate::report::table::{Cell, Columns, TableFormat};
use crate::report::text::joined;
use crate::trace::{Action, Fate, TraceNode};

impl TraceTable<'_> {
    /// CSV has no legend, so there each node that is taken or made is followed by its board.
    pub(super) fn step_columns(&self, format: TableFormat) -> Columns<'_, Step> {
        let with_board = move |name: String, node: u32| match format {
            TableFormat::Csv => format!("{name}=\"{}\"", self.node(node).board),
            _ => name,
        };
        let mut columns = Columns::<Step>::new();
        columns.number("step", |step| Cell::count(step.number));
        if self.has_bound() {
            let depth_limit = self.rules.depth_limit.map(f64::from);
            columns.number("bound", move |step| {
                step.bound.or(depth_limit).map(Cell::decimal)
            });
        }
        let is_stack = self.rules.algorithm.is_depth_first();
        columns.text(if is_stack { "stack" } else { "open" }, |step| {
            self.open_cell(step)
        });
        if self.has_closed() {
            columns.text("closed", |step| self.closed_cell(step));
        }
        columns.text("taken", move |step| {
            Cell::Text(with_board(self.taken(step), step.taken))
        });
        columns.text("successors", move |step| {
            let successor = |node| with_board(self.successor(node), node);
            Cell::Text(joined(step.successors.clone().map(successor), " "))
        });
        columns
    }

    pub(super) fn legend_columns(&self) -> Columns<'_, TraceNode> {
        let mut columns = Columns::<TraceNode>::new();
        columns.text("node", |node| Cell::Text(node.label()));
        columns.text("board", |node| Cell::Text(brief(&node.board)));
        columns.number("g", |node| Cell::count(node.g));
        columns.number("h", |node| Cell::decimal(node.h));
        columns.number("f", |node| Cell::decimal(node.f));
        columns.text("parent", |node| self.parent_label(node).map(Cell::text));
        columns.text("move", |node| self.letter(node).map(Cell::text));
        columns
    }

    fn has_bound(&self) -> bool {
        match self.rules.algorithm {
            Algorithm::Dfs => self.rules.depth_limit.is_some(),
            algorithm => algorithm.is_depth_first(),
        }
    }

    /// `S4(5) S2(7) …+12`
    fn open_cell(&self, step: &Step) -> Cell {
        let mut text = String::new();
        // OPEN is mostly in order of f, so few values need to be spelt.
        for equals in step.open.chunk_by(|one, next| one.f == next.f) {
            let f = format!("({}) ", decimal(equals[0].f));
            for entry in equals {
                text.extend([self.label(entry.node), &f]);
            }
        }
        text += &left_out(step.open_size - step.open.len());
        Cell::text(text.trim_end())
    }

    /// `…+12 S1 S3`
    fn closed_cell(&self, step: &Step) -> Cell {
        let mut text = left_out(step.closed_size - step.closed.len());
        for &node in &step.closed {
            text.extend([self.label(node), " "]);
        }
        Cell::text(text.trim_end())
    }

    fn taken(&self, step: &Step) -> String {
        let label = self.label(step.taken);
        match step.action {
            Action::Expand => label.to_owned(),
            Action::Goal => say!(self.style, "trace-goal", node = label),
            Action::DepthLimit => say!(self.style, "trace-depth-limit", node = label),
        }
    }

    /// A successor's name with its mark.
    fn successor(&self, number: u32) -> String {
        let node = self.node(number);
        let label = self.label(number);
        match Mark::of(node) {
            None if node.ends_search => say!(self.style, "trace-goal", node = label),
            None => label.to_owned(),
            Some(Mark::Duplicate) => format!("[{label}]"),
            Some(Mark::Cheaper) => format!("{label}*"),
            Some(Mark::Reopened) => say!(self.style, "trace-reopened", node = label),
            Some(Mark::Cut) => format!("{label}({})!", decimal(node.f)),
        }
    }
}

/// What stands in a list for the nodes that it leaves out.
fn left_out(nodes: usize) -> String {
    match nodes {
        0 => String::new(),
        _ => format!("…+{nodes} "),
    }
}

/// A mark on a successor. Its name is the key of the note that explains it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "trace-note-")]
pub enum Mark {
    Duplicate,
    Cheaper,
    Reopened,
    Cut,
}

impl Mark {
    pub fn of(node: &TraceNode) -> Option<Self> {
        if node.ends_search {
            return None;
        }
        match node.fate {
            Fate::New => None,
            Fate::Duplicate(_) => Some(Self::Duplicate),
            Fate::Replaces(_) | Fate::Updates(_) => Some(Self::Cheaper),
            Fate::Reopens(_) => Some(Self::Reopened),
            Fate::Cut => Some(Self::Cut),
        }
    }
}
