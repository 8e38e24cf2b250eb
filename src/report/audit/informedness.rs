//! How informed a heuristic is, in words.

use crate::report::document::Document;
use crate::report::language::say;
use crate::report::numbers::{count, decimal};
use crate::report::style::Style;
use crate::report::table::{Cell, Columns, Table};
use crate::{Audit, Depth, Dominance, SearchCost};

/// A* is called slow if it generates this many times as many nodes as with the misplaced tiles,
/// the weakest heuristic of the textbooks.
const SLOW_RATIO: f64 = 1.5;

/// The second part of the report.
pub fn audit_informedness(audit: &Audit, style: &Style) -> Document {
    let mut document = Document::default();
    document.heading(say!(style, "audit-informed"));
    if let Some(cost) = &audit.search_cost {
        add_search_cost(&mut document, cost, style);
    }
    if audit.rises_too_fast() {
        document.text(say!(style, "audit-higher-is-not-better"));
    } else {
        add_means(&mut document, audit, style);
        add_dominance(&mut document, audit, style);
    }
    if audit.samples > 0 {
        let depth = audit.complete_to.distance;
        document.text(say!(style, "audit-sampled-rows", depth = depth));
    }
    document.table(depth_table(audit, style));
    document
}

pub fn is_zero_at_goal(audit: &Audit) -> bool {
    /// A value nearer to 0 than this is only rounding.
    const TOLERANCE: f64 = 1e-7;
    audit.h_at_goal.abs() < TOLERANCE
}

/// The nodes that A* generates with h, and why if they are many.
fn add_search_cost(document: &mut Document, cost: &SearchCost, style: &Style) {
    let nodes = |mean: f64| count(mean.round() as u64);
    document.text(say!(
        style,
        "audit-search-cost",
        boards = cost.boards,
        distance = cost.distance,
        generated = nodes(cost.generated),
        misplaced = nodes(cost.misplaced),
        manhattan = nodes(cost.manhattan)
    ));
    let ratio = cost.generated / cost.misplaced;
    if ratio >= SLOW_RATIO {
        document.text(say!(style, "audit-slow", times = format!("{ratio:.1}")));
    }
}

/// The share of the distance that h sees. Its value at the goal is no part of that.
fn add_means(document: &mut Document, audit: &Audit, style: &Style) {
    if !is_zero_at_goal(audit) {
        document.text(say!(style, "audit-from-goal", h = decimal(audit.h_at_goal)));
    }
    let Some(means) = &audit.means else {
        return;
    };
    let h = means.h - audit.h_at_goal;
    let percent = (100.0 * h / means.distance).max(0.0).round();
    document.text(say!(
        style,
        "audit-means",
        exhaustive = audit.exhaustive.to_string(),
        boards = count(means.boards),
        h = format!("{h:.2}"),
        distance = format!("{:.2}", means.distance),
        percent = percent.to_string()
    ));
}

/// A sentence for each way in which h compares with some of the built-in heuristics.
fn add_dominance(document: &mut Document, audit: &Audit, style: &Style) {
    for kind in [
        Dominance::Equal,
        Dominance::Dominates,
        Dominance::Dominated,
        Dominance::Incomparable,
    ] {
        let mut names = Vec::new();
        for entry in &audit.dominance {
            if entry.dominance == kind {
                names.push(style.builtin_name(entry.builtin));
            }
        }
        if !names.is_empty() {
            document.text(say!(
                style,
                "audit-dominance",
                exhaustive = audit.exhaustive.to_string(),
                kind = <&str>::from(kind),
                names = style.language.list(names)
            ));
        }
    }
}

/// The values of h at each true distance.
fn depth_table(audit: &Audit, style: &Style) -> Table {
    let mut columns = Columns::<Depth>::new();
    columns.number("distance", |depth| Cell::count(depth.distance));
    columns.number("states", |depth| Cell::count(depth.states));
    columns.number("min", |depth| Cell::decimal(depth.min));
    columns.number("mean", |depth| Cell::fixed(depth.mean, 2));
    columns.number("max", |depth| Cell::decimal(depth.max));
    columns.number("overestimates", |depth| Cell::count(depth.overestimates));
    let title = say!(style, "table-audit", heuristic = &audit.heuristic);
    columns
        .table(&audit.by_depth, style.language)
        .captioned("audit-by-distance", title)
}
