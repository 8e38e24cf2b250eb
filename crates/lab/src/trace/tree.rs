//! The search tree at the end of a trace, cut down to a size and laid out for drawing.

use std::collections::VecDeque;

use tilestar_puzzle::Move;

use super::{Action, Change, Fate, Trace, TraceNode, lay_out};

/// Where a node is when the search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Still waiting.
    Open,
    /// Taken from OPEN.
    Closed,
    /// Its board was already in OPEN or CLOSED, or a cheaper path to it came while it waited.
    Duplicate,
    /// It was in CLOSED until a cheaper path reopened its board, as another node.
    Superseded,
    /// Over a bound, or dropped by the algorithm.
    Discarded,
}

/// A node of a [`Tree`].
#[derive(Clone, Debug)]
pub struct TreeNode {
    /// The node. Its parent is a place in the tree's list.
    pub node: TraceNode,
    /// Where it ended.
    pub place: Place,
    /// The number of the expansion that first made its successors, if the trace has it.
    pub expansion: Option<u64>,
    /// Whether the solution passes through it.
    pub is_on_path: bool,
    /// Whether it has successors that the tree leaves out.
    pub has_hidden: bool,
    /// Its centre from the left, in widths of a node, and its level from the top.
    pub position: (f64, usize),
}

/// A search tree; two, for a search from both ends.
#[derive(Clone, Debug)]
pub struct Tree {
    /// Parents come before their children.
    pub nodes: Vec<TreeNode>,
    /// Whether the tree is the last of several iterations.
    pub follows_iterations: bool,
    /// Whether some of the iteration's nodes are left out.
    pub is_cut: bool,
    /// Whether the solution is too long to show in full.
    pub is_path_cut: bool,
}

impl Tree {
    /// The last iteration's tree in at most about `max_nodes` nodes: the solution, then the earliest expansions.
    ///
    /// `solution` has a node for each board of the path, which stand in for those that the trace lacks.
    pub fn new(trace: &Trace, solution: &[TraceNode], max_nodes: usize) -> Self {
        let (mut nodes, mut expansions, mut first) = (Vec::<TreeNode>::new(), 0, 0);
        for change in &trace.changes {
            match *change {
                Change::Restart => first = nodes.len(),
                Change::Make(number) => add(&mut nodes, trace.nodes[number as usize].clone()),
                Change::Open { node, .. } => nodes[node as usize].place = Place::Open,
                Change::Discard(node)
                    if matches!(
                        nodes[node as usize].place,
                        Place::Duplicate | Place::Superseded
                    ) => {}
                Change::Discard(node) => nodes[node as usize].place = Place::Discarded,
                Change::Take { node, action, .. } => {
                    expansions += u64::from(action == Action::Expand);
                    let node = &mut nodes[node as usize];
                    (node.place, node.expansion) = (
                        Place::Closed,
                        node.expansion
                            .or((action == Action::Expand).then_some(expansions)),
                    );
                }
            }
        }
        let roots: Vec<usize> = (first..nodes.len())
            .filter(|&number| nodes[number].node.parent.is_none())
            .collect();
        let mut children = vec![Vec::new(); nodes.len()];
        for (number, node) in nodes.iter().enumerate() {
            node.node
                .parent
                .inspect(|&(parent, _)| children[parent as usize].push(number));
        }
        let path = mark_path(&mut nodes, &mut children, &roots, solution, max_nodes);

        // A node's successors are shown all together or not at all.
        let mut is_shown = vec![false; nodes.len()];
        roots
            .iter()
            .chain(&path)
            .for_each(|&number| is_shown[number] = true);
        let mut room = max_nodes.saturating_sub(path.len().max(1));
        let mut expanded: Vec<usize> = (first..nodes.len())
            .filter(|&number| !children[number].is_empty())
            .collect();
        expanded.sort_by_key(|&number| (!nodes[number].is_on_path, nodes[number].expansion));
        for number in expanded {
            let more = children[number]
                .iter()
                .filter(|&&child| !is_shown[child])
                .count();
            if is_shown[number] && more <= room {
                children[number]
                    .iter()
                    .for_each(|&child| is_shown[child] = true);
                room -= more;
            }
            nodes[number].has_hidden = children[number].iter().any(|&child| !is_shown[child]);
        }

        let (mut shown, mut queue): (Vec<TreeNode>, VecDeque<_>) =
            (Vec::new(), roots.iter().map(|&root| (root, None)).collect());
        while let Some((number, parent)) = queue.pop_front() {
            queue.extend(
                children[number]
                    .iter()
                    .filter(|&&child| is_shown[child])
                    .map(|&child| (child, Some(shown.len() as u32))),
            );
            let mut node = nodes[number].clone();
            node.node.parent = parent.zip(node.node.parent.map(|(_, step)| step));
            shown.push(node);
        }
        let parents: Vec<_> = shown
            .iter()
            .map(|node| node.node.parent.map(|(parent, _)| parent as usize))
            .collect();
        shown
            .iter_mut()
            .zip(lay_out(&parents))
            .for_each(|(node, position)| node.position = position);
        Self {
            is_cut: shown.len() < nodes.len() - first,
            nodes: shown,
            follows_iterations: first > 0,
            is_path_cut: solution.len() > max_nodes,
        }
    }
}

/// Adds a node as it was made, and notes what that does to an earlier one.
fn add(nodes: &mut Vec<TreeNode>, mut node: TraceNode) {
    let place = match node.fate {
        Fate::New => Place::Closed,
        Fate::Cut => Place::Discarded,
        Fate::Duplicate(_) => Place::Duplicate,
        Fate::Replaces(earlier) => {
            std::mem::replace(&mut nodes[earlier as usize].place, Place::Duplicate)
        }
        Fate::Reopens(earlier) => {
            std::mem::replace(&mut nodes[earlier as usize].place, Place::Superseded)
        }
        // The earlier node takes the cheaper path, and this one stands for the path that it had.
        Fate::Updates(earlier) => {
            let earlier = &mut nodes[earlier as usize].node;
            (
                (earlier.parent, earlier.g, earlier.f),
                (node.parent, node.g, node.f),
            ) = (
                (node.parent, node.g, node.f),
                (earlier.parent, earlier.g, earlier.f),
            );
            Place::Duplicate
        }
    };
    nodes.push(TreeNode {
        node,
        place,
        expansion: None,
        is_on_path: false,
        has_hidden: false,
        position: (0.0, 0),
    });
}

/// Follows the solution from each root, adds the nodes that the trace lacks, and returns them all.
fn mark_path(
    nodes: &mut Vec<TreeNode>,
    children: &mut Vec<Vec<usize>>,
    roots: &[usize],
    solution: &[TraceNode],
    most: usize,
) -> Vec<usize> {
    let moves: Vec<Move> = solution
        .iter()
        .filter_map(|node| Some(node.parent?.1))
        .collect();
    let mut path = Vec::new();
    // The second of two roots is shown too.
    let most = most + 1 - roots.len();
    for (&root, moves) in roots
        .iter()
        .zip([moves.clone(), Move::undo(&moves)])
        .filter(|_| !solution.is_empty())
    {
        path.push(root);
        for (made, step) in (1..=most.saturating_sub(path.len())).zip(moves) {
            let here = path[path.len() - 1];
            // A node that was forgotten and made again counts in its last form.
            let next = children[here]
                .iter()
                .copied()
                .rfind(|&child| nodes[child].node.parent == Some((here as u32, step)));
            path.extend(next.or_else(|| {
                let node = TraceNode {
                    parent: Some((here as u32, step)),
                    ..solution.get(made).filter(|_| roots.len() == 1)?.clone()
                };
                children[here].push(nodes.len());
                children.push(Vec::new());
                add(nodes, node);
                Some(nodes.len() - 1)
            }));
            if path[path.len() - 1] == here {
                break;
            }
        }
    }
    path.iter()
        .for_each(|&number| nodes[number].is_on_path = true);
    path
}
