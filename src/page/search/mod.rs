//! A search, prepared so that the page can show any step of it without replaying, or as a file.

mod steps;
mod timeline;
mod tree;

use serde::Serialize;

use super::blocks::{Block, blocks};
use super::failure::Failure;
use super::fields::Fields;
use super::{limits, rules};
use crate::error::Error;
use crate::options::{self, kinds, options};
use crate::report::{self, Style, TableFormat, TraceLimits, TraceTable, figures, say};
use crate::request::{Request, SearchRequest};
use crate::trace::Trace;
use crate::{Search, Shape, Tilestar};
use steps::Step;
use timeline::{Stay, Timeline};
use tree::TreeNode;

/// The nodes of a downloaded graph.
const GRAPH_NODES: usize = 150;
/// How much of the trace goes into Markdown, which people scroll through.
const MARKDOWN_TRACE: TraceLimits = TraceLimits {
    steps: 200,
    items: 20,
};
/// How much of the trace goes into LaTeX, which people print.
const LATEX_TRACE: TraceLimits = TraceLimits {
    steps: 40,
    items: 10,
};

options! {
    #[derive(Default)]
    pub struct Export {
        pub format: ExportFormat => kinds::named::<ExportFormat>("FORMAT"),
    }
}

/// A file's extension. SVG is of the graph, and the others are of the table of OPEN and CLOSED.
#[derive(Clone, Copy, Default, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ExportFormat {
    #[default]
    Svg,
    Csv,
    Md,
    Tex,
}

/// A search to step through. A node is named by its place in `nodes`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SearchView {
    title: String,
    cols: usize,
    /// Whether OPEN is a stack.
    is_stack: bool,
    nodes: Vec<TreeNode>,
    /// The nodes on the solution's path.
    solution: Vec<usize>,
    /// In the order in which they would be taken.
    open: Vec<Stay>,
    /// The oldest first.
    closed: Vec<Stay>,
    /// What is said before the first step.
    opening: String,
    steps: Vec<Step>,
    /// If only the first steps are shown, a note that says so.
    partial: Option<String>,
    /// The result, which is of the whole search.
    blocks: Vec<Block>,
}

pub fn watch(fields: &Fields, tilestar: &Tilestar) -> Result<SearchView, Failure> {
    let search = run(fields, tilestar)?;
    let trace = search.trace.as_ref().ok_or(Failure::Unsolvable)?;
    let style = fields.style();
    let narrator = report::Narrator::new(&search, trace, style.language);
    let timeline = Timeline::new(trace);
    Ok(SearchView {
        title: report::search_title(&search, style.language),
        cols: search.solution.puzzle.shape().cols(),
        is_stack: search.rules.algorithm.is_depth_first(),
        nodes: tree::nodes(&search, trace, &timeline.lifetimes),
        solution: tree::solution_nodes(&search, trace, timeline.iteration_start),
        open: timeline.open,
        closed: timeline.closed,
        opening: narrator.opening(),
        steps: steps::steps(trace, &narrator),
        partial: partial_note(trace, &style),
        blocks: result(&search, &style),
    })
}

/// The text of a file with the search's graph or its trace.
pub fn export(fields: &Fields, tilestar: &Tilestar) -> Result<String, Failure> {
    let export: Export = fields.own()?;
    let search = run(fields, tilestar)?;
    let style = fields.style();
    let table = |format, limits| {
        let table = TraceTable::new(&search, limits, &style)?;
        Some(report::written(|out| table.write(format, out)))
    };
    let text = match export.format {
        ExportFormat::Svg => {
            let tree = search.tree(GRAPH_NODES);
            tree.map(|tree| figures::graph_svg(&search, &tree, &style))
        }
        ExportFormat::Csv => table(TableFormat::Csv, TraceLimits::FOR_PROGRAMS),
        ExportFormat::Md => table(TableFormat::Markdown, MARKDOWN_TRACE),
        ExportFormat::Tex => table(TableFormat::Latex, LATEX_TRACE),
    };
    text.ok_or(Failure::Unsolvable)
}

fn run(fields: &Fields, tilestar: &Tilestar) -> Result<Search, Failure> {
    let puzzle = fields.puzzle()?;
    let request = request(fields, puzzle.shape())?;
    Ok(request.answer(tilestar, puzzle)?)
}

/// The algorithm, its rules and its heuristic, under the page's limits.
pub fn request(fields: &Fields, shape: Shape) -> Result<SearchRequest, Failure> {
    let mut request = SearchRequest::fill(|option| {
        if option.name == "algorithm" || rules::is_rule(option.name) {
            Ok(fields.value(option))
        } else {
            Ok(None)
        }
    })?;
    // Otherwise the page hides the heuristic, so a fault in it must not stop the search.
    if request.algorithm.is_informed() {
        let heuristic = fields.chosen_heuristic()?;
        request.heuristic = options::fill(SearchRequest::NAME, |option| match option.name {
            "heuristic" => Ok::<_, Error>(heuristic.clone()),
            _ => Ok(None),
        })?;
    }
    request.common.time_limit = Some(limits::SEARCH_TIME);
    request.drawn_nodes = Some(limits::SHOWN_NODES.min(limits::SHOWN_CELLS / shape.cells()));
    Ok(request)
}

fn partial_note(trace: &Trace, style: &Style) -> Option<String> {
    if trace.recorded_steps >= trace.steps {
        return None;
    }
    let shown = report::count(trace.recorded_steps);
    let steps = report::count(trace.steps);
    Some(say!(style, "lab-partial", shown = shown, steps = steps))
}

/// The verdict, the counts and the path.
fn result(search: &Search, style: &Style) -> Vec<Block> {
    let mut blocks = blocks(report::search_verdict(search, style));
    blocks.push(report::counts_table(search, style.language).into());
    if search.solution.path.is_some() {
        blocks.push(report::path_table(search, report::Extent::Short, style).into());
    }
    blocks
}
