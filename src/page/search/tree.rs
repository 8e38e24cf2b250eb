//! The nodes of a search, laid out as a tree.

use serde::Serialize;

use super::timeline::Span;
use crate::report::{self, decimal};
use crate::trace::{Fate, Position, Trace, TraceNode, lay_out};
use crate::{Search, Tile};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// Such as `S0`.
    name: String,
    tiles: Vec<Tile>,
    parent: Option<u32>,
    /// The blank's move from the parent.
    letter: Option<char>,
    /// The values under the board, such as `5 = 2 + 3`.
    sum: String,
    g: u32,
    h: String,
    f: String,
    /// Whether it brought its board from CLOSED back to OPEN.
    is_reopened: bool,
    unlisted: Unlisted,
    /// In widths of a node, from the root.
    x: f64,
    /// In levels.
    y: usize,
    lifetime: Span,
}

/// How a node is drawn while it is in neither OPEN nor CLOSED.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Unlisted {
    /// It was cut off or forgotten.
    Dropped,
    /// Another node has its board.
    Duplicate,
    /// It was in CLOSED, until a cheaper path reopened its board.
    Superseded,
}

/// Every node of a trace, in its place.
pub fn nodes(search: &Search, trace: &Trace, lifetimes: &[Span]) -> Vec<TreeNode> {
    let positions = positions(trace);
    let unlisted = unlisted(trace);
    let tree_node = |(number, node): (usize, &TraceNode)| TreeNode {
        name: node.label(),
        tiles: node.board.tiles().to_vec(),
        parent: node.parent.map(|parent| parent.node),
        letter: node.parent.map(|parent| parent.step.letter()),
        sum: report::node_sum(search, node),
        g: node.g,
        h: decimal(node.h),
        f: decimal(node.f),
        is_reopened: matches!(node.fate, Fate::Reopens(_)),
        unlisted: unlisted[number],
        x: positions[number].x,
        y: positions[number].level,
        lifetime: lifetimes[number],
    };
    trace.nodes.iter().enumerate().map(tree_node).collect()
}

/// Each iteration is a tree of its own, with its root in the same spot.
fn positions(trace: &Trace) -> Vec<Position> {
    let starts_iteration = |node: &TraceNode| node.parent.is_none() && !node.is_backward;
    let mut positions = Vec::new();
    for iteration in trace.nodes.chunk_by(|_, next| !starts_iteration(next)) {
        let first = positions.len();
        let parent = |node: &TraceNode| node.parent.map(|parent| parent.node as usize - first);
        let parents: Vec<_> = iteration.iter().map(parent).collect();
        let layout = lay_out(&parents);
        let root_x = layout[0].x;
        for Position { x, level } in layout {
            positions.push(Position {
                x: x - root_x,
                level,
            });
        }
    }
    positions
}

fn unlisted(trace: &Trace) -> Vec<Unlisted> {
    let mut unlisted = vec![Unlisted::Dropped; trace.nodes.len()];
    for (number, node) in trace.nodes.iter().enumerate() {
        match node.fate {
            Fate::New | Fate::Cut => {}
            Fate::Duplicate(_) | Fate::Updates(_) => unlisted[number] = Unlisted::Duplicate,
            Fate::Replaces(earlier) => unlisted[earlier as usize] = Unlisted::Duplicate,
            Fate::Reopens(earlier) => unlisted[earlier as usize] = Unlisted::Superseded,
        }
    }
    unlisted
}

/// The nodes that the solution passes through, in the iteration that starts with the node `first`.
pub fn solution_nodes(search: &Search, trace: &Trace, first: usize) -> Vec<usize> {
    let mut is_on_path = vec![false; trace.nodes.len()];
    for (number, node) in trace.nodes.iter().enumerate().skip(first) {
        let follows_path = node
            .parent
            .is_none_or(|parent| is_on_path[parent.node as usize]);
        if follows_path && has_board_of_solution(node, search) {
            is_on_path[number] = true;
            // The earlier node was given this one's path, and the search goes on from there.
            if let Fate::Updates(earlier) = node.fate {
                is_on_path[earlier as usize] = true;
            }
        }
    }
    let numbers = 0..trace.nodes.len();
    numbers.filter(|&number| is_on_path[number]).collect()
}

/// Whether the solution has a node's board at the node's depth, from the end that it descends from.
fn has_board_of_solution(node: &TraceNode, search: &Search) -> bool {
    let mut steps = search.steps.iter();
    let step = if node.is_backward {
        steps.nth_back(node.g as usize)
    } else {
        steps.nth(node.g as usize)
    };
    step.is_some_and(|step| step.board == node.board)
}
