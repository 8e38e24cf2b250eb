//! A trace as members of a JSON object.

use std::io::{self, Write};

use serde::Serialize;

use super::{Legend, TraceTable};
use crate::Board;
use crate::trace::{Action, Snapshot};

#[derive(Serialize)]
struct Step<'a> {
    step: u64,
    bound: Option<Value>,
    open: Vec<Entry<'a>>,
    open_size: usize,
    closed: Vec<&'a str>,
    closed_size: usize,
    taken: &'a str,
    action: Action,
    successors: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    node: &'a str,
    f: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    fate: Option<&'static str>,
}

#[derive(Serialize)]
struct Node<'a> {
    node: String,
    board: &'a Board,
    g: u32,
    h: Value,
    f: Value,
    parent: Option<&'a str>,
    r#move: Option<char>,
}

#[derive(Serialize)]
struct Value(#[serde(serialize_with = "tilestar_lab::serialize_value")] f64);

impl TraceTable<'_> {
    /// Writes the members `trace` and `nodes` of a JSON object, with `trace_steps`, the number of all steps.
    pub(crate) fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut legend, mut comma) = (Legend::new(self), "");
        write!(out, "\"trace_steps\":{},\"trace\":[", self.trace.steps)?;
        self.each_line(|line| {
            let Ok(step) = line else { return Ok(()) };
            legend.note(&step);
            write!(
                out,
                "{}{}",
                std::mem::replace(&mut comma, ","),
                serde_json::to_string(&self.step(&step))?
            )
        })?;
        write!(out, "],\"nodes\":[")?;
        for (place, node) in legend.nodes.into_values().enumerate() {
            let ((parent, r#move), [h, f]) =
                (self.origin(node).unzip(), [node.h, node.f].map(Value));
            let node = Node {
                node: node.label(),
                board: &node.board,
                g: node.g,
                h,
                f,
                parent,
                r#move,
            };
            write!(
                out,
                "{}{}",
                if place > 0 { "," } else { "" },
                serde_json::to_string(&node)?
            )?;
        }
        write!(out, "]")
    }

    fn step(&self, step: &Snapshot<'_>) -> Step<'_> {
        let entry = |node, f, fate| Entry {
            node: self.label(node),
            f: Value(f),
            fate,
        };
        let successor = |node| entry(node, self.node(node).f, Some(self.node(node).fate.name()));
        Step {
            step: step.number,
            bound: step.bound.filter(|bound| bound.is_finite()).map(Value),
            open: step
                .open()
                .take(self.limits.items)
                .map(|(node, f)| entry(node, f, None))
                .collect(),
            open_size: step.open().len(),
            closed: self
                .last_closed(step)
                .map(|node| self.label(node))
                .collect(),
            closed_size: step.closed().len(),
            taken: self.label(step.taken.0),
            action: step.action,
            successors: step.successors.clone().map(successor).collect(),
        }
    }
}
