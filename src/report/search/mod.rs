//! A textbook search in words and tables.

mod json;
pub mod labels;
mod tables;
mod verdict;

use std::io::{self, Write};

pub use json::write_search_json;
use tables::{counts_table, path_table};
use verdict::search_verdict;

use super::document::Document;
use super::language::say;
use super::numbers::decimal;
use super::path::Extent;
use super::style::Style;
use super::table::TableFormat;
use super::trace::{TraceLimits, TraceTable};
use crate::{Search, Setting, SettingValue};

/// The most bounds of iterations that are listed.
const MAX_BOUNDS: usize = 20;

/// Writes what comes before the result: the heading, and the trace if there are limits for one.
pub fn write_search_opening(
    search: &Search,
    limits: Option<TraceLimits>,
    format: TableFormat,
    style: &Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}", heading(search, style).render(format, style))?;
    if let Some(limits) = limits
        && let Some(trace) = TraceTable::new(search, limits, style)
    {
        trace.write(format, out)?;
        writeln!(out)?;
    }
    Ok(())
}

/// The algorithm, the heuristic and the rules in force.
fn heading(search: &Search, style: &Style) -> Document {
    let as_given = |setting: Setting| match setting.value {
        SettingValue::On => style.switch(setting.name),
        value => style.setting(setting.name, &value.to_string()),
    };
    let settings: Vec<String> = search.rules.settings().into_iter().map(as_given).collect();
    let mut document = Document::default();
    document.heading(labels::algorithm_and_heuristic(search, style));
    document.text(say!(
        style,
        "search-rules",
        options = style.join_settings(&settings)
    ));
    document
}

/// The path with g, h and f, the counts, and how good the result is.
pub fn search_result(search: &Search, extent: Extent, style: &Style) -> Document {
    let puzzle = &search.solution.puzzle;
    let Some(run) = &search.run else {
        return style.refusal(puzzle);
    };
    let mut document = Document::default();
    if let Some(path) = &search.solution.path {
        document.path(puzzle, path, extent);
        document.table(path_table(search, extent, style));
        document.text(say!(style, "search-sum", sum = decimal(search.sum_of_f())));
    } else {
        document.boards(style.start_and_goal(puzzle));
    }
    document.append(improvements(search, extent, style));
    document.table(counts_table(search, style.language));
    if !run.bounds.is_empty() {
        document.text(iterations(&run.bounds, style));
    }
    document.append(search_verdict(search, style));
    document
}

/// The result without boards, for beside the steps: the verdict, the counts and the path.
pub fn search_summary(search: &Search, style: &Style) -> Document {
    let mut document = search_verdict(search, style);
    document.table(counts_table(search, style.language));
    document.append(improvements(search, Extent::Short, style));
    if search.solution.path.is_some() {
        document.table(path_table(search, Extent::Short, style));
    }
    document
}

/// Each better solution, if the search kept going and found any.
fn improvements(search: &Search, extent: Extent, style: &Style) -> Document {
    let mut document = Document::default();
    if let Some(run) = &search.run
        && search.rules.keeps_going()
        && !run.improvements.is_empty()
    {
        document.heading(say!(style, "search-improvements"));
        document.table(tables::improvements_table(&run.improvements, extent, style));
    }
    document
}

/// The number of iterations, and their first bounds.
fn iterations(bounds: &[f64], style: &Style) -> String {
    let mut shown: Vec<String> = bounds
        .iter()
        .take(MAX_BOUNDS)
        .copied()
        .map(decimal)
        .collect();
    if bounds.len() > MAX_BOUNDS {
        shown.push("…".to_owned());
    }
    say!(
        style,
        "search-bounds",
        n = bounds.len(),
        bounds = style.language.list(shown)
    )
}
