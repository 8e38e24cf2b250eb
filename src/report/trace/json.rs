//! A trace as members of a JSON object.

use std::cell::RefCell;

use serde::{Serialize, Serializer};

use super::legend::Legend;
use super::steps::{Step, TraceTable};
use crate::Board;
use crate::trace::{Action, OpenNode, TraceNode};

/// The members that a trace adds to the record of its search. The steps are made only as they are
/// written, and the nodes are those that they have named.
pub struct TraceRecord<'a> {
    table: &'a TraceTable<'a>,
}

impl<'a> TraceRecord<'a> {
    pub fn new(table: &'a TraceTable<'a>) -> Self {
        Self { table }
    }
}

impl Serialize for TraceRecord<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let table = self.table;
        let steps = Steps {
            table,
            legend: RefCell::new(Legend::new(table.trace)),
        };
        let mut record = serializer.serialize_struct("TraceRecord", 3)?;
        record.serialize_field("trace_steps", &table.trace.steps)?;
        record.serialize_field("trace", &steps)?;
        let legend = steps.legend.into_inner();
        record.serialize_field("nodes", &Nodes { table, legend })?;
        record.end()
    }
}

/// The list of steps. Writing it fills the legend, which saves a second replay.
struct Steps<'a> {
    table: &'a TraceTable<'a>,
    legend: RefCell<Legend<'a>>,
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(None)?;
        for step in self.table.steps() {
            self.legend.borrow_mut().add_step(&step);
            list.serialize_element(&StepRecord::new(&step, self.table))?;
        }
        list.end()
    }
}

/// The list of the legend's nodes.
struct Nodes<'a> {
    table: &'a TraceTable<'a>,
    legend: Legend<'a>,
}

impl Serialize for Nodes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nodes = self.legend.nodes();
        serializer.collect_seq(nodes.map(|node| NodeRecord::new(node, self.table)))
    }
}

/// A value of h or f, which is written as a whole number if it is one.
#[derive(Serialize)]
struct Value(#[serde(serialize_with = "tilestar_lab::serialize_value")] f64);

#[derive(Serialize)]
struct StepRecord<'a> {
    step: u64,
    bound: Option<Value>,
    open: Vec<OpenRecord<'a>>,
    open_size: usize,
    closed: Vec<&'a str>,
    closed_size: usize,
    taken: &'a str,
    action: Action,
    successors: Vec<SuccessorRecord<'a>>,
}

#[derive(Serialize)]
struct OpenRecord<'a> {
    node: &'a str,
    f: Value,
}

#[derive(Serialize)]
struct SuccessorRecord<'a> {
    node: &'a str,
    f: Value,
    fate: &'static str,
}

#[derive(Serialize)]
struct NodeRecord<'a> {
    node: String,
    board: &'a Board,
    g: u32,
    h: Value,
    f: Value,
    parent: Option<&'a str>,
    r#move: Option<char>,
}

impl<'a> StepRecord<'a> {
    fn new(step: &Step, table: &'a TraceTable<'a>) -> Self {
        let open = |entry: &OpenNode| OpenRecord {
            node: table.label(entry.node),
            f: Value(entry.f),
        };
        let successor = |node| SuccessorRecord {
            node: table.label(node),
            f: Value(table.node(node).f),
            fate: table.node(node).fate.name(),
        };
        Self {
            step: step.number,
            bound: step.bound.filter(|bound| bound.is_finite()).map(Value),
            open: step.open.iter().map(open).collect(),
            open_size: step.open_size,
            closed: step.closed.iter().map(|&node| table.label(node)).collect(),
            closed_size: step.closed_size,
            taken: table.label(step.taken),
            action: step.action,
            successors: step.successors.clone().map(successor).collect(),
        }
    }
}

impl<'a> NodeRecord<'a> {
    fn new(node: &'a TraceNode, table: &'a TraceTable<'a>) -> Self {
        Self {
            node: node.label(),
            board: &node.board,
            g: node.g,
            h: Value(node.h),
            f: Value(node.f),
            parent: table.parent_label(node),
            r#move: table.letter(node),
        }
    }
}
