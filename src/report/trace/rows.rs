//! A trace as rows of text, CSV, Markdown, LaTeX or HTML.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::{Legend, TraceTable};
use crate::Algorithm;
use crate::report::solve::brief;
use crate::report::table::{aligned, width};
use crate::report::{Block, Cell, Column, Document, Table, TableFormat, count, decimal, say};
use crate::trace::{Action, Fate, Snapshot, TraceNode};

impl TraceTable<'_> {
    /// Writes the table and its legend. CSV has no legend: each successor is followed by its board.
    pub fn write(&self, format: TableFormat, out: &mut dyn Write) -> io::Result<()> {
        let (columns, mut legend) = (self.columns(), Legend::new(self));
        let mut widths: Vec<usize> = columns.iter().map(|column| width(&column.title)).collect();
        if format == TableFormat::Text {
            self.each_line(|line| {
                let cells = line
                    .map(|step| self.cells(&step, format))
                    .unwrap_or_default();
                widths
                    .iter_mut()
                    .zip(&cells)
                    .for_each(|(widest, cell)| *widest = width(cell.shown()).max(*widest));
                Ok(())
            })?;
            self.fit(&columns, &mut widths);
        }
        let row = |cells: &[Cell]| {
            if format == TableFormat::Text {
                wrapped(cells, &columns, &widths)
            } else {
                format.row(cells)
            }
        };
        let titles: Vec<_> = columns
            .iter()
            .map(|column| Cell::text(&column.title))
            .collect();
        out.write_all(
            if format == TableFormat::Text {
                self.style.strong(&row(&titles))
            } else {
                format.header(&columns)
            }
            .as_bytes(),
        )?;
        let mut marks = BTreeSet::new();
        let mut is_shortened = self.limits.steps < self.trace.steps;
        self.each_line(|line| {
            let text = match line {
                Ok(step) => {
                    legend.note(&step);
                    for node in step.successors.clone() {
                        marks.extend(Mark::of(self.node(node)));
                    }
                    is_shortened |= self.shortens_a_list(&step);
                    row(&self.cells(&step, format))
                }
                Err(omitted) => {
                    let note = say!(self.style.language, "trace-omitted", count = count(omitted));
                    let mut cells = vec![Cell::text(""); columns.len()];
                    (cells[0], cells[1]) = (Cell::text("…"), Cell::text(&note));
                    if format == TableFormat::Text {
                        format!("…  {note}\n")
                    } else {
                        format.row(&cells)
                    }
                }
            };
            out.write_all(text.as_bytes())
        })?;
        out.write_all(format.footer().as_bytes())?;
        if format != TableFormat::Csv {
            write!(
                out,
                "\n{}",
                self.notes(&marks, is_shortened, legend.nodes.into_values())
                    .render(format, self.style)
            )?;
        }
        Ok(())
    }

    fn shortens_a_list(&self, step: &Snapshot<'_>) -> bool {
        step.open().len() > self.limits.items
            || self.has_closed() && step.closed().len() > self.limits.items
    }

    fn has_bound(&self) -> bool {
        self.rules.algorithm.is_depth_first()
            && (self.rules.algorithm != Algorithm::Dfs || self.rules.depth_limit.is_some())
    }

    fn columns(&self) -> Vec<Column> {
        let open = if self.rules.algorithm.is_depth_first() {
            "stack"
        } else {
            "open"
        };
        let names = [
            (true, "#step"),
            (self.has_bound(), "#bound"),
            (true, open),
            (self.has_closed(), "closed"),
            (true, "taken"),
            (true, "successors"),
        ];
        Column::all(
            self.style.language,
            &names
                .iter()
                .filter(|name| name.0)
                .map(|name| name.1)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    fn cells(&self, step: &Snapshot<'_>, format: TableFormat) -> Vec<Cell> {
        let (language, most) = (self.style.language, self.limits.items);
        let more = |all: usize| {
            if all > most {
                format!("…+{} ", all - most)
            } else {
                String::new()
            }
        };
        let list = |text: String| Cell::text(text.trim_end());
        let with_board = |name: String, node: &TraceNode| {
            if format == TableFormat::Csv {
                format!("{name}=\"{}\"", node.board)
            } else {
                name
            }
        };
        let (mut open, mut closed) = (String::new(), more(step.closed().len()));
        // OPEN is mostly in order of f, so few values need to be spelt.
        let mut last = (f64::NAN, String::new());
        for (node, f) in step.open().take(most) {
            if last.0 != f {
                last = (f, format!("({}) ", decimal(f)));
            }
            open.extend([self.label(node), &last.1]);
        }
        open.push_str(&more(step.open().len()));
        self.last_closed(step)
            .for_each(|node| closed.extend([self.label(node), " "]));
        let successor = |node: &TraceNode| {
            let name = match node.fate {
                _ if node.ends_search => say!(language, "trace-goal", node = node.label()),
                Fate::New => node.label(),
                Fate::Duplicate(_) => format!("[{}]", node.label()),
                Fate::Replaces(_) | Fate::Updates(_) => format!("{}*", node.label()),
                Fate::Reopens(_) => say!(language, "trace-reopened", node = node.label()),
                Fate::Cut => format!("{}({})!", node.label(), decimal(node.f)),
            };
            with_board(name, node)
        };
        let taken = self.node(step.taken.0);
        let name = match step.action {
            Action::Expand => taken.label(),
            Action::Goal => say!(language, "trace-goal", node = taken.label()),
            Action::DepthLimit => say!(language, "trace-depth-limit", node = taken.label()),
        };
        let cells = [
            Some(Cell::count(step.number)),
            self.has_bound().then(|| {
                Cell::or_empty(
                    step.bound
                        .or(self.rules.depth_limit.map(f64::from))
                        .map(Cell::decimal),
                )
            }),
            Some(list(open)),
            self.has_closed().then(|| list(closed)),
            Some(Cell::text(with_board(name, taken))),
            Some(list(
                step.successors
                    .clone()
                    .map(|node| successor(self.node(node)) + " ")
                    .collect(),
            )),
        ];
        cells.into_iter().flatten().collect()
    }

    /// Narrows the columns of lists until the table fits the width, or they hold only a node or two.
    fn fit(&self, columns: &[Column], widths: &mut [usize]) {
        let least = |column: usize| match columns[column].name.as_str() {
            "open" | "stack" => 24,
            "closed" | "successors" => 12,
            _ => usize::MAX,
        };
        let room = self.style.width.saturating_sub(2 * (columns.len() - 1));
        widths
            .iter_mut()
            .for_each(|width| *width = room.min(*width));
        while widths.iter().sum::<usize>() > room
            && let Some(widest) = (0..columns.len())
                .filter(|&column| widths[column] > least(column))
                .max_by_key(|&column| 24 * widths[column] / least(column))
        {
            widths[widest] -= 1;
        }
    }

    fn notes<'a>(
        &self,
        marks: &BTreeSet<Mark>,
        is_shortened: bool,
        legend: impl Iterator<Item = &'a TraceNode>,
    ) -> Document {
        let (language, mut document) = (self.style.language, Document::default());
        document.text(say!(
            language,
            if self.rules.algorithm.is_depth_first() {
                "trace-note-stack"
            } else {
                "trace-note"
            }
        ));
        for mark in marks {
            document.text(say!(language, mark.note()));
        }
        if self.rules.algorithm == Algorithm::Rbfs {
            document.text(say!(language, "trace-note-rbfs"));
        }
        if self.trace.recorded_steps < self.trace.steps.min(self.limits.steps) {
            document.text(say!(
                self.style,
                "trace-note-unrecorded",
                count = count(self.trace.recorded_steps)
            ));
        }
        if is_shortened {
            document.text(say!(self.style, "trace-note-shortened"));
        }
        let row = |node: &TraceNode| {
            let (parent, step) = self.origin(node).unzip();
            vec![
                Cell::text(node.label()),
                Cell::text(brief(&node.board)),
                Cell::count(node.g),
                Cell::decimal(node.h),
                Cell::decimal(node.f),
                Cell::or_empty(parent.map(Cell::text)),
                Cell::or_empty(step.map(Cell::text)),
            ]
        };
        document.push(Block::Table(Table {
            columns: Column::all(language, "node board #g #h #f parent move"),
            rows: legend.map(row).collect(),
        }));
        document
    }
}

/// A mark on a successor, which a note under the table explains.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Duplicate,
    Cheaper,
    Reopened,
    Cut,
}

impl Mark {
    fn of(node: &TraceNode) -> Option<Self> {
        match node.fate {
            _ if node.ends_search => None,
            Fate::New => None,
            Fate::Duplicate(_) => Some(Self::Duplicate),
            Fate::Replaces(_) | Fate::Updates(_) => Some(Self::Cheaper),
            Fate::Reopens(_) => Some(Self::Reopened),
            Fate::Cut => Some(Self::Cut),
        }
    }

    fn note(self) -> &'static str {
        match self {
            Self::Duplicate => "trace-note-duplicate",
            Self::Cheaper => "trace-note-cheaper",
            Self::Reopened => "trace-note-reopened",
            Self::Cut => "trace-note-cut",
        }
    }
}

/// A row of text whose cells run on over several lines where they are too wide.
fn wrapped(cells: &[Cell], columns: &[Column], widths: &[usize]) -> String {
    let options = |width| {
        textwrap::Options::new(width)
            .break_words(false)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
    };
    let lines: Vec<_> = cells
        .iter()
        .zip(widths)
        .map(|(cell, &width)| textwrap::wrap(cell.shown(), options(width)))
        .collect();
    let line = |line: usize| {
        aligned(
            &lines
                .iter()
                .map(|cell| Cell::or_empty(cell.get(line).map(Cell::text)))
                .collect::<Vec<_>>(),
            columns,
            widths,
        )
    };
    (0..lines.iter().map(Vec::len).max().unwrap_or(0))
        .map(line)
        .collect()
}
