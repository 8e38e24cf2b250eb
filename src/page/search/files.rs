//! The graph and the table of a search, as files to download.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::report::{
    self, Frame, Placement, Style, TableFormat, TraceLimits, TraceTable, figures, say,
};
use crate::{Board, Heuristic, Search};

/// The nodes of the graph.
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
/// A board of up to this many cells has tiles of one digit.
const MAX_ONE_DIGIT_CELLS: usize = 10;
/// A larger board is too long for a file's name, which then has only its size.
const MAX_NAMED_CELLS: usize = 16;

/// One file, in each of its formats.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    label: String,
    /// Without an extension.
    name: String,
    /// By their extensions.
    texts: BTreeMap<&'static str, String>,
}

pub fn downloads(search: &Search, style: &Style) -> Vec<Download> {
    let stem = stem(search);
    let graph = search.tree(GRAPH_NODES);
    let graph = graph.map(|tree| ("svg", figures::graph_svg(search, &tree, style)));
    let table = |(extension, format, limits)| {
        let table = TraceTable::new(search, limits, style)?;
        let body = report::written(|out| table.write(format, out));
        let frame = Frame::new(Some(format), Placement::Stream, style.language, &stem);
        Some((
            extension,
            [&frame.opening(), &body, frame.closing()].concat(),
        ))
    };
    let tables = [
        ("csv", TableFormat::Csv, TraceLimits::FOR_PROGRAMS),
        ("md", TableFormat::Markdown, MARKDOWN_TRACE),
        ("tex", TableFormat::Latex, LATEX_TRACE),
    ];
    vec![
        Download {
            label: say!(style, "lab-graph-file"),
            name: format!("{stem}-graph"),
            texts: graph.into_iter().collect(),
        },
        Download {
            label: say!(style, "lab-steps-file"),
            name: format!("{stem}-steps"),
            texts: tables.into_iter().filter_map(table).collect(),
        },
    ]
}

/// Such as `astar-manhattan-541670283`.
fn stem(search: &Search) -> String {
    let mut parts = vec![search.rules.algorithm.name().to_owned()];
    parts.extend(search.heuristic.as_ref().map(|heuristic| match heuristic {
        Heuristic::Builtin(builtin) => builtin.name().to_owned(),
        // A formula is not fit for a file's name.
        _ => "script".to_owned(),
    }));
    parts.push(board_name(search.solution.puzzle.start()));
    parts.join("-")
}

fn board_name(board: &Board) -> String {
    let tiles = || board.tiles().iter().map(ToString::to_string);
    match board.tiles().len() {
        ..=MAX_ONE_DIGIT_CELLS => tiles().collect(),
        cells if cells <= MAX_NAMED_CELLS => tiles().collect::<Vec<_>>().join("_"),
        _ => board.shape().to_string(),
    }
}
