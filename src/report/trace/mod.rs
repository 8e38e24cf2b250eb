//! The table of OPEN and CLOSED. Rows are made one at a time, so a full trace takes space linear in the run.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::table::{aligned, width};
use super::{Block, Cell, Column, Document, Style, Table, TableFormat, count, decimal, say};
use crate::trace::{Action, Fate, Replay, Snapshot, Trace, TraceNode};
use crate::{Algorithm, Duplicates, Rules};

/// How much of a trace to show.
#[derive(Clone, Copy, Debug)]
pub struct TraceLimits {
    /// The most steps. Of a longer run, the last few are among them.
    pub steps: u64,
    /// The most nodes in one list.
    pub items: usize,
}

/// A trace, ready to be written.
pub struct TraceTable<'a> {
    trace: &'a Trace,
    rules: &'a Rules,
    limits: TraceLimits,
    style: &'a Style,
}

/// The steps at the end of a long run that are still shown.
const LAST_STEPS: u64 = 5;

/// A step, or the number of steps that are left out in its place.
type Line<'a> = Result<Snapshot<'a>, u64>;

impl<'a> TraceTable<'a> {
    /// The table of a search under these rules.
    pub fn new(trace: &'a Trace, rules: &'a Rules, limits: TraceLimits, style: &'a Style) -> Self {
        Self { trace, rules, limits, style }
    }

    /// Writes the table and its legend. CSV has no legend: each successor is followed by its board.
    pub fn write(&self, format: TableFormat, out: &mut dyn Write) -> io::Result<()> {
        let (columns, mut legend) = (self.columns(), BTreeMap::new());
        let mut widths: Vec<usize> = columns.iter().map(|column| width(&column.title)).collect();
        if format == TableFormat::Text {
            self.each_line(|line| {
                let cells = line.map(|step| self.cells(&step, format)).unwrap_or_default();
                widths.iter_mut().zip(&cells).for_each(|(widest, cell)| *widest = width(cell.shown()).max(*widest));
                Ok(())
            })?;
            self.fit(&columns, &mut widths);
        }
        let row = |cells: &[Cell]| {
            if format == TableFormat::Text { wrapped(cells, &columns, &widths) } else { format.row(cells) }
        };
        let titles: Vec<_> = columns.iter().map(|column| Cell::text(&column.title)).collect();
        out.write_all(
            if format == TableFormat::Text { self.style.strong(&row(&titles)) } else { format.header(&columns) }
                .as_bytes(),
        )?;
        let mut marks = [false; 3];
        self.each_line(|line| {
            let text = match line {
                Ok(step) => {
                    self.note_nodes(&step, &mut legend);
                    step.successors
                        .clone()
                        .filter_map(|node| mark(self.node(node).fate))
                        .for_each(|mark| marks[mark] = true);
                    row(&self.cells(&step, format))
                }
                Err(omitted) => {
                    let note = say!(self.style.language, "trace-omitted", count = count(omitted));
                    let mut cells = vec![Cell::text(""); columns.len()];
                    (cells[0], cells[1]) = (Cell::text("…"), Cell::text(&note));
                    if format == TableFormat::Text { format!("…  {note}\n") } else { format.row(&cells) }
                }
            };
            out.write_all(text.as_bytes())
        })?;
        out.write_all(format.footer().as_bytes())?;
        if format != TableFormat::Csv {
            write!(out, "\n{}", self.notes(marks, legend.into_values()).render(format, self.style))?;
        }
        Ok(())
    }

    /// Writes the members `trace` and `nodes` of a JSON object, with `trace_steps`, the number of all steps.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut legend, mut comma) = (BTreeMap::new(), "");
        write!(out, "\"trace_steps\":{},\"trace\":[", self.trace.steps)?;
        self.each_line(|line| {
            let Ok(step) = line else { return Ok(()) };
            self.note_nodes(&step, &mut legend);
            let (name, successors) = (|node| self.node(node).label(), step.successors.clone().map(|node| self.node(node)));
            let object = json!({
                "step": step.number,
                "bound": step.bound.filter(|bound| bound.is_finite()).map(number),
                "open": step.open().take(self.limits.items).map(|(node, f)| json!({ "node": name(node), "f": number(f) })).collect::<Value>(),
                "open_size": step.open().len(),
                "closed": self.last_closed(&step).map(name).collect::<Value>(),
                "closed_size": step.closed().len(),
                "taken": name(step.taken.0),
                "action": step.action,
                "successors": successors.map(|node| json!({ "node": node.label(), "f": number(node.f), "fate": node.fate.name() })).collect::<Value>(),
            });
            write!(out, "{}{object}", std::mem::replace(&mut comma, ","))
        })?;
        let entry = |node: &TraceNode| {
            let (parent, step) = node
                .parent
                .map(|(parent, step)| (self.node(parent).label(), self.style.letters.convert(step).letter()))
                .unzip();
            json!({ "node": node.label(), "board": node.board, "g": node.g, "h": number(node.h), "f": number(node.f), "parent": parent, "move": step })
        };
        write!(out, "],\"nodes\":[")?;
        legend
            .into_values()
            .enumerate()
            .try_for_each(|(place, node)| write!(out, "{}{}", if place > 0 { "," } else { "" }, entry(node)))?;
        write!(out, "]")
    }

    fn node(&self, number: u32) -> &'a TraceNode {
        &self.trace.nodes[number as usize]
    }

    fn each_line(&self, mut visit: impl FnMut(Line<'_>) -> io::Result<()>) -> io::Result<()> {
        let Trace { steps, recorded_steps, .. } = *self.trace;
        let last = if recorded_steps == steps { LAST_STEPS.min(self.limits.steps / 4) } else { 0 };
        let (mut replay, mut shown) = (Replay::new(self.trace), 0);
        while let Some(step) = replay.step() {
            if steps <= self.limits.steps || step.number + last <= self.limits.steps || step.number + last > steps {
                if step.number > shown + 1 {
                    visit(Err(step.number - shown - 1))?;
                }
                shown = step.number;
                visit(Ok(step))?;
            } else if last == 0 {
                break;
            }
        }
        if shown < steps { visit(Err(steps - shown)) } else { Ok(()) }
    }

    fn has_bound(&self) -> bool {
        self.rules.algorithm.is_depth_first()
            && (self.rules.algorithm != Algorithm::Dfs || self.rules.depth_limit.is_some())
    }

    /// A tree search and a local search have no CLOSED list.
    fn has_closed(&self) -> bool {
        self.rules.duplicates() != Duplicates::Keep
            && !matches!(self.rules.algorithm, Algorithm::HillClimbing | Algorithm::Annealing)
    }

    fn columns(&self) -> Vec<Column> {
        let open = if self.rules.algorithm.is_depth_first() { "stack" } else { "open" };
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
            &names.iter().filter(|name| name.0).map(|name| name.1).collect::<Vec<_>>().join(" "),
        )
    }

    fn last_closed(&self, step: &Snapshot<'_>) -> impl Iterator<Item = u32> + use<> {
        step.closed()
            .rev()
            .take(if self.has_closed() { self.limits.items } else { 0 })
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
    }

    fn cells(&self, step: &Snapshot<'_>, format: TableFormat) -> Vec<Cell> {
        let (language, more) = (self.style.language, |all: usize| {
            (all > self.limits.items).then(|| format!("…+{}", all - self.limits.items))
        });
        let list = |items: &mut dyn Iterator<Item = String>| Cell::text(items.collect::<Vec<_>>().join(" "));
        let with_board = |name: String, node: &TraceNode| {
            if format == TableFormat::Csv { format!("{name}=\"{}\"", node.board) } else { name }
        };
        let open =
            step.open().take(self.limits.items).map(|(node, f)| format!("{}({})", self.node(node).label(), decimal(f)));
        let closed = self.last_closed(step).map(|node| self.node(node).label());
        let successor = |node: &TraceNode| {
            let name = match node.fate {
                _ if node.ends_search => say!(language, "trace-taken", node = node.label(), action = "Goal"),
                Fate::New => node.label(),
                Fate::Duplicate(_) => format!("[{}]", node.label()),
                Fate::Replaces(_) | Fate::Updates(_) => format!("{}*", node.label()),
                Fate::Cut => format!("{}({})!", node.label(), decimal(node.f)),
            };
            with_board(name, node)
        };
        let taken = self.node(step.taken.0);
        let name = if step.action == Action::Expand {
            taken.label()
        } else {
            say!(language, "trace-taken", node = taken.label(), action = format!("{:?}", step.action))
        };
        let cells = [
            Some(Cell::count(step.number)),
            self.has_bound()
                .then(|| Cell::or_empty(step.bound.or(self.rules.depth_limit.map(f64::from)).map(Cell::decimal))),
            Some(list(&mut open.chain(more(step.open().len())))),
            self.has_closed().then(|| list(&mut more(step.closed().len()).into_iter().chain(closed))),
            Some(Cell::text(with_board(name, taken))),
            Some(list(&mut step.successors.clone().map(|node| successor(self.node(node))))),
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
        widths.iter_mut().for_each(|width| *width = room.min(*width));
        while widths.iter().sum::<usize>() > room
            && let Some(widest) = (0..columns.len())
                .filter(|&column| widths[column] > least(column))
                .max_by_key(|&column| 24 * widths[column] / least(column))
        {
            widths[widest] -= 1;
        }
    }

    /// Adds the nodes that a step's row names to the legend. A name stands for the best path to its board.
    fn note_nodes(&self, step: &Snapshot<'_>, legend: &mut BTreeMap<(bool, u32), &'a TraceNode>) {
        let open = step.open().take(self.limits.items).map(|(node, _)| node);
        for number in open.chain(self.last_closed(step)).chain([step.taken.0]).chain(step.successors.clone()) {
            let node = if let Fate::Duplicate(earlier) = self.node(number).fate {
                self.node(earlier)
            } else {
                self.node(number)
            };
            let known = legend.entry((node.is_backward, node.name)).or_insert(node);
            *known = if node.g < known.g { node } else { known };
        }
    }

    fn notes(&self, marks: [bool; 3], legend: impl Iterator<Item = &'a TraceNode>) -> Document {
        let (language, mut document) = (self.style.language, Document::default());
        document.text(say!(
            language,
            if self.rules.algorithm.is_depth_first() { "trace-note-stack" } else { "trace-note" }
        ));
        let explanations = ["trace-note-duplicate", "trace-note-cheaper", "trace-note-cut"];
        explanations
            .into_iter()
            .zip(marks)
            .filter(|mark| mark.1)
            .for_each(|(key, _)| document.text(say!(language, key)));
        if self.rules.algorithm == Algorithm::Rbfs {
            document.text(say!(language, "trace-note-rbfs"));
        }
        if self.trace.recorded_steps < self.trace.steps.min(self.limits.steps) {
            document.text(say!(language, "trace-note-unrecorded", count = count(self.trace.recorded_steps)));
        } else if self.limits.steps < self.trace.steps.max(self.limits.items as u64)
            || self.limits.items < self.trace.nodes.len() / 2
        {
            document.text(say!(language, "trace-note-shortened"));
        }
        let row = |node: &TraceNode| {
            let [parent, step] = node.parent.map_or([String::new(), String::new()], |(parent, step)| {
                [self.node(parent).label(), self.style.letters.convert(step).letter().into()]
            });
            vec![
                Cell::text(node.label()),
                Cell::text(super::solve::brief(&node.board)),
                Cell::count(node.g),
                Cell::decimal(node.h),
                Cell::decimal(node.f),
                Cell::text(parent),
                Cell::text(step),
            ]
        };
        document.push(Block::Table(Table {
            columns: Column::all(language, "node board #g #h #f parent move"),
            rows: legend.map(row).collect(),
        }));
        document
    }
}

/// Which of the three notes explains a successor's mark.
fn mark(fate: Fate) -> Option<usize> {
    match fate {
        Fate::New => None,
        Fate::Duplicate(_) => Some(0),
        Fate::Replaces(_) | Fate::Updates(_) => Some(1),
        Fate::Cut => Some(2),
    }
}

fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

/// A row of text whose cells run on over several lines where they are too wide.
fn wrapped(cells: &[Cell], columns: &[Column], widths: &[usize]) -> String {
    let options =
        |width| textwrap::Options::new(width).break_words(false).word_separator(textwrap::WordSeparator::AsciiSpace);
    let lines: Vec<_> =
        cells.iter().zip(widths).map(|(cell, &width)| textwrap::wrap(cell.shown(), options(width))).collect();
    let line = |line: usize| {
        aligned(
            &lines.iter().map(|cell| Cell::or_empty(cell.get(line).map(Cell::text))).collect::<Vec<_>>(),
            columns,
            widths,
        )
    };
    (0..lines.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}
