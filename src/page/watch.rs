//! A search, prepared so that the page can show any step of it without replaying.
//!
//! Times are numbers of steps done. Each node has the time when it appears, and each stay of a node in OPEN or CLOSED has
//! the times when it begins and ends.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Fields, TIME_LIMIT, blocks};
use crate::report::{
    self, Language, TableFormat, TraceLimits, TraceTable, count, decimal, figures, say,
};
use crate::trace::{Action, Change, Fate, Replay, Trace, lay_out};
use crate::{Board, Letters, Search, SearchOptions, Tilestar};

/// The most nodes that the page shows, and the most cells that they have between them.
const MAX_NODES: usize = 20_000;
const MAX_CELLS: usize = 1_000_000;
const GRAPH_NODES: usize = 150;
const NEVER: u32 = u32::MAX;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Node<'a> {
    name: String,
    tiles: &'a Board,
    parent: Option<u32>,
    letter: Option<char>,
    sum: String,
    g: u32,
    h: String,
    f: String,
    is_reopened: bool,
    /// How it is drawn while it is in neither list.
    unlisted: &'static str,
    x: f64,
    y: usize,
    /// It is shown from this time until its iteration ends.
    from: u32,
    until: u32,
}

#[derive(Serialize)]
struct Stay {
    node: u32,
    f: String,
    from: u32,
    until: u32,
    #[serde(skip)]
    order: (i128, i64),
}

fn run(fields: &Fields, tilestar: &Tilestar) -> Result<Search, String> {
    let (puzzle, rules) = (fields.puzzle()?, fields.rules()?);
    let heuristic = rules
        .algorithm
        .is_informed()
        .then(|| fields.heuristic(fields.text("heuristic")))
        .transpose()?;
    let traced_nodes = Some(MAX_NODES.min(MAX_CELLS / puzzle.shape().cells()));
    let options = SearchOptions {
        rules,
        heuristic,
        time_limit: Some(TIME_LIMIT),
        memory_limit: None,
        traced_nodes,
    };
    tilestar
        .search(puzzle, &options)
        .map_err(|error| report::heuristic_error(&error, &fields.style()))
}

pub fn search(fields: &Fields, tilestar: &Tilestar) -> Result<Value, String> {
    let (search, style) = (run(fields, tilestar)?, fields.style());
    let trace = search
        .trace
        .as_ref()
        .ok_or_else(|| say!(style.language, "unsolvable"))?;
    let (mut nodes, mut lists) = (placed(&search, trace), [Vec::new(), Vec::new()]);
    // For each node, the list that it is in and its stay there.
    let (mut present, mut time, mut first) = (vec![None::<(usize, usize)>; nodes.len()], 0, 0);
    for change in &trace.changes {
        time += u32::from(matches!(change, Change::Take { .. }));
        let mut shift = |node: u32, entry: Option<(usize, f64, (i128, i64))>| {
            let stay = entry.map(|(list, f, order)| {
                lists[list].push(Stay {
                    node,
                    f: decimal(f),
                    from: time,
                    until: NEVER,
                    order,
                });
                (list, lists[list].len() - 1)
            });
            std::mem::replace(&mut present[node as usize], stay)
                .inspect(|&(list, stay)| lists[list][stay].until = time);
        };
        match *change {
            Change::Make(node) => nodes[node as usize].from = time,
            Change::Open { node, f, order } => shift(node, Some((0, f, order))),
            Change::Take { node, .. } => {
                shift(node, Some((1, trace.nodes[node as usize].f, (0, 0))))
            }
            Change::Discard(node) => shift(node, None),
            Change::Restart => {
                let made = first
                    + nodes[first..]
                        .iter()
                        .take_while(|node| node.from != NEVER)
                        .count();
                nodes[first..made]
                    .iter_mut()
                    .for_each(|node| node.until = time);
                (std::mem::replace(&mut first, made)..made)
                    .for_each(|node| shift(node as u32, None));
            }
        }
    }
    let [mut open, closed] = lists;
    open.sort_by_key(|stay| stay.order);

    let mut result = report::search_verdict(&search, &style);
    result.0.push(report::Block::Table(report::counts_table(
        &search,
        style.language,
    )));
    let path = report::Block::Table(report::path_table(&search, false, &style));
    result.0.extend(search.solution.path.as_ref().map(|_| path));
    let is_partial = trace.recorded_steps < trace.steps;
    Ok(json!({
        "title": report::search_title(&search, style.language),
        "cols": search.solution.puzzle.shape().cols(),
        "isStack": search.rules.algorithm.is_depth_first(),
        "solution": solution_nodes(&search, trace, first),
        "nodes": nodes,
        "open": open,
        "closed": closed,
        "steps": steps(trace, style.language),
        "partial": is_partial.then(|| say!(style.language, "lab-partial", shown = count(trace.recorded_steps), steps = count(trace.steps))),
        "blocks": blocks(result),
    }))
}

/// Every node in its place. Each iteration is a tree of its own, with its root in the same spot.
fn placed<'a>(search: &Search, trace: &'a Trace) -> Vec<Node<'a>> {
    let starts_tree =
        |number: usize| trace.nodes[number].parent.is_none() && !trace.nodes[number].is_backward;
    let numbers: Vec<usize> = (0..trace.nodes.len()).collect();
    let positions = numbers
        .chunk_by(|_, &next| !starts_tree(next))
        .flat_map(|tree| {
            let parents: Vec<_> = tree
                .iter()
                .map(|&number| {
                    trace.nodes[number]
                        .parent
                        .map(|(parent, _)| parent as usize - tree[0])
                })
                .collect();
            let positions = lay_out(&parents);
            let root = positions[0].0;
            positions.into_iter().map(move |(x, y)| (x - root, y))
        });
    let nodes = trace
        .nodes
        .iter()
        .zip(positions)
        .map(|(node, (x, y))| Node {
            name: node.label(),
            tiles: &node.board,
            parent: node.parent.map(|(parent, _)| parent),
            letter: node
                .parent
                .map(|(_, step)| Letters::Blank.convert(step).letter()),
            sum: report::node_sum(search, node),
            g: node.g,
            h: decimal(node.h),
            f: decimal(node.f),
            is_reopened: matches!(node.fate, Fate::Reopens(_)),
            unlisted: "dropped",
            x,
            y,
            from: NEVER,
            until: NEVER,
        });
    let mut nodes: Vec<Node<'a>> = nodes.collect();
    for (number, node) in trace.nodes.iter().enumerate() {
        match node.fate {
            Fate::New | Fate::Cut => {}
            Fate::Duplicate(_) | Fate::Updates(_) => nodes[number].unlisted = "duplicate",
            Fate::Replaces(earlier) => nodes[earlier as usize].unlisted = "duplicate",
            Fate::Reopens(earlier) => nodes[earlier as usize].unlisted = "superseded",
        }
    }
    nodes
}

/// The nodes of the last recorded iteration that the solution passes through.
fn solution_nodes(search: &Search, trace: &Trace, first: usize) -> Vec<usize> {
    let mut is_on_path = vec![false; trace.nodes.len()];
    for (number, node) in trace.nodes.iter().enumerate().skip(first) {
        let step = if node.is_backward {
            search.steps.len().wrapping_sub(1 + node.g as usize)
        } else {
            node.g as usize
        };
        let is_led_to = node
            .parent
            .is_none_or(|(parent, _)| is_on_path[parent as usize]);
        is_on_path[number] = is_led_to
            && search
                .steps
                .get(step)
                .is_some_and(|step| step.board == node.board);
        if let Fate::Updates(earlier) = node.fate {
            is_on_path[earlier as usize] |= is_on_path[number];
        }
    }
    (0..is_on_path.len())
        .filter(|&number| is_on_path[number])
        .collect()
}

/// For each step, its node, a sentence, and whether it is the first at its value of f or its bound.
fn steps(trace: &Trace, language: Language) -> Vec<Value> {
    let (mut replay, mut steps, mut level) = (Replay::new(trace), Vec::new(), None);
    while let Some(step) = replay.step() {
        let (taken, successors) = (
            &trace.nodes[step.taken.0 as usize],
            step.successors
                .clone()
                .map(|node| &trace.nodes[node as usize]),
        );
        let clause = |kind: &str| {
            let kind_of = |node: &crate::trace::TraceNode| {
                if node.ends_search {
                    "goal"
                } else {
                    node.fate.name()
                }
            };
            let names: Vec<_> = successors
                .clone()
                .filter(|node| kind_of(node) == kind)
                .map(|node| node.label())
                .collect();
            (!names.is_empty()).then(|| {
                say!(
                    language,
                    "step-clause",
                    kind = kind,
                    n = names.len(),
                    nodes = language.list(names)
                )
            })
        };
        let clauses: Vec<_> = [
            "new",
            "reopens",
            "replaces",
            "updates",
            "duplicate",
            "cut",
            "goal",
        ]
        .into_iter()
        .filter_map(clause)
        .collect();
        let (action, clauses) = (
            format!("{:?}", step.action),
            clauses.join(&say!(language, "clause-separator")),
        );
        let sentence = say!(
            language,
            "step-sentence",
            action = action,
            node = taken.label(),
            f = decimal(step.taken.1),
            clauses = clauses
        );
        let value = Some(decimal(
            step.bound
                .filter(|bound| bound.is_finite())
                .unwrap_or(step.taken.1),
        ));
        let is_new_level = std::mem::replace(&mut level, value.clone()) != value;
        steps.push(json!({ "node": step.taken.0, "sentence": sentence, "isNewLevel": is_new_level, "isGoal": step.action == Action::Goal }));
    }
    steps
}

/// The graph as `svg`, or the trace as `csv`, `md` or `tex`.
pub fn export(fields: &Fields, tilestar: &Tilestar) -> Result<Value, String> {
    let (search, style) = (run(fields, tilestar)?, fields.style());
    let unsolvable = || say!(style.language, "unsolvable");
    let (format, limits) = match fields.text("format") {
        "svg" => {
            return Ok(figures::graph_svg(
                &search,
                &search.tree(GRAPH_NODES).ok_or_else(unsolvable)?,
                &style,
            )
            .into());
        }
        "csv" => (TableFormat::Csv, TraceLimits::FOR_PROGRAMS),
        "md" => (
            TableFormat::Markdown,
            TraceLimits {
                steps: 200,
                items: 20,
            },
        ),
        "tex" => (
            TableFormat::Latex,
            TraceLimits {
                steps: 40,
                items: 10,
            },
        ),
        _ => return Err(fields.invalid("format")),
    };
    let table = TraceTable::new(&search, limits, &style).ok_or_else(unsolvable)?;
    Ok(report::written(|out| table.write(format, out)).into())
}
