//! A comparison as tables.

use super::boards::brief;
use super::document::Document;
use super::errors::heuristic_error;
use super::language::{Language, say};
use super::numbers::bytes;
use super::style::Style;
use super::table::{Cell, Column, Columns, Table};
use crate::{Comparison, ComparisonRow, RowStatus, Setting, Stop};

/// What a table by depth shows of each contender.
type Measure = fn(&ComparisonRow) -> Option<Cell>;

/// The whole account for people.
pub fn comparison_report(comparison: &Comparison, style: &Style) -> Document {
    let mut document = comparison_tables(comparison, style);
    document.append(comparison_notes(comparison, style));
    document
}

/// The tables for people: the textbook's by depth, or one for each board.
pub fn comparison_tables(comparison: &Comparison, style: &Style) -> Document {
    if comparison.is_by_depth {
        tables_by_depth(comparison, style.language)
    } else {
        tables_by_board(comparison, style.language)
    }
}

fn tables_by_depth(comparison: &Comparison, language: Language) -> Document {
    let boards = comparison.rows().next().map_or(0, |row| row.boards);
    let mut document = Document::default();
    let mut add = |heading, measure: Measure| {
        document.heading(say!(language, heading, n = boards));
        document.table(table_by_depth(comparison, measure, language));
    };
    add("compare-generated", |row| row.generated.map(nodes));
    add("compare-branching", branching_factor);
    if comparison.rows().any(|row| row.optimal < row.solved) {
        add("compare-lengths", |row| {
            row.length.map(|length| Cell::fixed(length, 1))
        });
    }
    add("compare-times", |row| row.seconds.map(Cell::seconds));
    document
}

/// A row for each depth, and a column for each contender.
fn table_by_depth(comparison: &Comparison, measure: Measure, language: Language) -> Table {
    let mut columns = Columns::<Vec<ComparisonRow>>::new();
    columns.number("depth", |group| group[0].depth.map(Cell::count));
    for (place, contender) in comparison.contenders.iter().enumerate() {
        let column = Column {
            name: contender.name(),
            title: contender.name(),
            is_numeric: true,
        };
        columns.custom(column, move |group| mean(&group[place], measure, language));
    }
    columns.table(&comparison.groups, language)
}

fn mean(row: &ComparisonRow, measure: Measure, language: Language) -> Cell {
    match measure(row) {
        Some(cell) if row.solved == row.boards => cell,
        // A mean over only some of the boards must not pass for one over all.
        Some(cell) => Cell::Text(format!("{} ({}/{})", cell.shown(), row.solved, row.boards)),
        None if row.status == RowStatus::Solved => Cell::EMPTY,
        None => status(row, language),
    }
}

fn tables_by_board(comparison: &Comparison, language: Language) -> Document {
    let mut columns = Columns::<ComparisonRow>::new();
    columns.text("algorithm", algorithm_and_rules);
    columns.text("heuristic", |row| row.heuristic.as_ref().map(Cell::text));
    columns.number("length", |row| length(row, language));
    columns.number("expanded", |row| row.expanded.map(nodes));
    columns.number("generated", |row| row.generated.map(nodes));
    columns.number("max_open", |row| row.max_open.map(nodes));
    columns.number("branching_factor", branching_factor);
    columns.number("seconds", |row| row.seconds.map(Cell::seconds));

    let mut document = Document::default();
    for group in &comparison.groups {
        let board = group[0].board.as_ref().map(brief).unwrap_or_default();
        document.heading(match group[0].depth {
            Some(depth) => say!(language, "compare-board", board = board, depth = depth),
            None => board,
        });
        document.table(columns.table(group, language));
    }
    document
}

fn algorithm_and_rules(row: &ComparisonRow) -> Cell {
    let mut words = vec![row.algorithm.to_owned()];
    words.extend(row.rules.iter().map(Setting::to_string));
    Cell::Text(words.join(" "))
}

/// The length on one board, with its excess over the optimum.
fn length(row: &ComparisonRow, language: Language) -> Cell {
    let Some(length) = row.length else {
        return status(row, language);
    };
    let length = length as usize;
    match row.depth {
        Some(optimum) if length > optimum => {
            Cell::Text(format!("{length} (+{})", length - optimum))
        }
        _ => Cell::count(length),
    }
}

fn nodes(mean: f64) -> Cell {
    Cell::count(mean.round() as u64)
}

fn branching_factor(row: &ComparisonRow) -> Option<Cell> {
    row.branching_factor.map(|factor| Cell::fixed(factor, 2))
}

fn status(row: &ComparisonRow, language: Language) -> Cell {
    Cell::Text(say!(language, "status", status = row.status.name()))
}

/// What follows the tables: the limits that stopped runs, and the heuristics that failed.
pub fn comparison_notes(comparison: &Comparison, style: &Style) -> Document {
    let mut document = Document::default();
    let stops = &comparison.totals.stops;
    if stops.contains(&Stop::Time) {
        let time = humantime::format_duration(comparison.limits.time).to_string();
        document.text(say!(style, "compare-out-of-time", time = time));
    }
    if stops.contains(&Stop::Memory) {
        let size = bytes(comparison.limits.memory);
        document.text(say!(style, "compare-out-of-memory", size = size));
    }
    if stops.contains(&Stop::Interrupted) {
        document.text(style.stop_reason(Stop::Interrupted));
    }
    if comparison.is_by_depth && skips_after_a_limit(comparison) {
        document.text(say!(style, "compare-skipped"));
    }
    for (contender, totals) in comparison.contenders.iter().zip(&comparison.totals.columns) {
        if let Some(error) = &totals.error {
            let message = heuristic_error(error, style);
            document.text(say!(
                style,
                "labelled",
                label = contender.name(),
                value = message
            ));
        }
    }
    document
}

fn skips_after_a_limit(comparison: &Comparison) -> bool {
    let Some((_deepest, shallower)) = comparison.groups.split_last() else {
        return false;
    };
    let mut rows = shallower.iter().flatten();
    rows.any(|row| matches!(row.stopped_by, Some(Stop::Time | Stop::Memory)))
}

/// Every row with every field, for programs. Each rule that is not the default has a column.
pub fn comparison_table(comparison: &Comparison, language: Language) -> Table {
    let mut columns = Columns::<ComparisonRow>::new();
    columns.text("board", |row| row.board.as_ref().map(Cell::text));
    columns.number("depth", |row| row.depth.map(Cell::count));
    columns.text("algorithm", |row| Cell::text(row.algorithm));
    columns.text("heuristic", |row| row.heuristic.as_ref().map(Cell::text));
    columns.text("status", |row| Cell::text(row.status.name()));
    columns.number("boards", |row| Cell::count(row.boards));
    columns.number("solved", |row| Cell::count(row.solved));
    columns.number("optimal", |row| Cell::count(row.optimal));
    columns.number("length", |row| row.length.map(Cell::decimal));
    columns.number("expanded", |row| row.expanded.map(Cell::decimal));
    columns.number("generated", |row| row.generated.map(Cell::decimal));
    columns.number("max_open", |row| row.max_open.map(Cell::decimal));
    columns.number("branching_factor", |row| {
        row.branching_factor.map(Cell::decimal)
    });
    columns.number("seconds", |row| row.seconds.map(Cell::seconds));
    for field in unusual_rules(comparison) {
        let column = Column {
            name: field.clone(),
            title: field.clone(),
            is_numeric: false,
        };
        columns.custom(column, move |row| {
            let setting = row.rules.iter().find(|setting| setting.field() == field)?;
            Some(Cell::text(&setting.value))
        });
    }
    columns.table(comparison.rows(), language)
}

/// The fields of the rules that some contender sets, in the order in which they first occur.
fn unusual_rules(comparison: &Comparison) -> Vec<String> {
    let mut fields = Vec::new();
    for contender in &comparison.contenders {
        for setting in contender.rules.unusual_settings() {
            if !fields.contains(&setting.field()) {
                fields.push(setting.field());
            }
        }
    }
    fields
}
