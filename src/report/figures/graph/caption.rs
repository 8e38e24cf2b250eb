//! The lines under the graph's title.

use crate::Search;
use crate::report::language::say;
use crate::report::numbers::count;
use crate::report::search::labels::Evaluation;
use crate::report::style::Style;
use crate::trace::Tree;

/// The result, what the labels mean, and whatever is left out.
pub fn caption(search: &Search, tree: &Tree, style: &Style) -> Vec<String> {
    let length = match search.solution.length() {
        Some(n) => say!(style, "graph-length", n = n),
        None => say!(style, "search-no-solution"),
    };
    let expanded = count(search.counts().expanded);
    let generated = count(search.counts().generated);
    let kind = <&str>::from(Evaluation::of(search));
    let whose = <&str>::from(style.letters);
    let mut lines = vec![
        say!(
            style,
            "graph-counts",
            length = length,
            expanded = expanded,
            generated = generated
        ),
        say!(style, "graph-labels", kind = kind, whose = whose),
    ];

    if tree.follows_iterations {
        lines.push(say!(style, "graph-last-iteration"));
    }
    let trace = search.trace.as_ref();
    if tree.is_cut || trace.is_some_and(|trace| trace.recorded_steps < trace.steps) {
        lines.push(say!(style, "graph-cut", shown = tree.nodes.len()));
    }
    if tree.is_path_cut {
        lines.push(say!(style, "graph-path-cut"));
    }
    lines
}
