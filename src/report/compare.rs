//! A comparison as tables.

use super::solve::brief;
use super::{Block, Cell, Column, Document, Language, Style, Table, bytes, say, stop_reason};
use crate::{Comparison, ComparisonRow, RowStatus, Setting, Stop};

/// The whole account for people.
pub fn comparison_report(comparison: &Comparison, style: &Style) -> Document {
    let mut document = comparison_tables(comparison, style);
    document.0.extend(comparison_notes(comparison, style).0);
    document
}

/// The tables for people: the textbook's by depth, or one for each board.
pub fn comparison_tables(comparison: &Comparison, style: &Style) -> Document {
    let language = style.language;
    let mut document = Document::default();
    if !comparison.is_by_depth {
        for group in &comparison.groups {
            let board = group[0].board.as_ref().map(brief).unwrap_or_default();
            document.push(Block::Heading(match group[0].depth {
                Some(depth) => say!(language, "compare-board", board = board, depth = depth),
                None => board,
            }));
            document.push(Block::Table(one_board(group, language)));
        }
        return document;
    }

    let boards = comparison.rows().next().map_or(0, |row| row.boards);
    let mut add = |key, cell: fn(&ComparisonRow) -> Option<Cell>| {
        document.push(Block::Heading(say!(language, key, n = boards)));
        document.push(Block::Table(by_depth(comparison, cell, language)));
    };
    add("compare-generated", |row| {
        row.generated.map(|nodes| Cell::count(nodes.round() as u64))
    });
    add("compare-branching", |row| {
        row.branching_factor.map(|factor| Cell::fixed(factor, 2))
    });
    if comparison.rows().any(|row| row.optimal < row.solved) {
        add("compare-lengths", |row| {
            row.length.map(|length| Cell::fixed(length, 1))
        });
    }
    add("compare-times", |row| row.seconds.map(Cell::seconds));
    document
}

/// What follows the tables: the limits that stopped runs, and the heuristics that failed.
pub fn comparison_notes(comparison: &Comparison, style: &Style) -> Document {
    let language = style.language;
    let mut document = Document::default();
    let stops = &comparison.totals.stops;
    if stops.contains(&Stop::Time) {
        let time = humantime::format_duration(comparison.limits.time).to_string();
        document.text(say!(language, "compare-out-of-time", time = time));
    }
    if stops.contains(&Stop::Memory) {
        let size = bytes(comparison.limits.memory);
        document.text(say!(language, "compare-out-of-memory", size = size));
    }
    if stops.contains(&Stop::Interrupted) {
        document.text(stop_reason(Stop::Interrupted, language));
    }
    if comparison.is_by_depth && skips_after_a_limit(comparison) {
        document.text(say!(language, "compare-skipped"));
    }
    for (contender, totals) in comparison.contenders.iter().zip(&comparison.totals.columns) {
        if let Some(error) = &totals.error {
            let message = super::heuristic_error(error, style);
            document.text(say!(
                language,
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
    let mut rule_fields: Vec<String> = Vec::new();
    for contender in &comparison.contenders {
        for setting in contender.rules.unusual_settings() {
            if !rule_fields.contains(&setting.field()) {
                rule_fields.push(setting.field());
            }
        }
    }
    let row = |row: &ComparisonRow| {
        let mut cells = vec![
            Cell::or_empty(row.board.as_ref().map(Cell::text)),
            Cell::or_empty(row.depth.map(Cell::count)),
            Cell::text(row.algorithm),
            Cell::or_empty(row.heuristic.as_ref().map(Cell::text)),
            Cell::text(row.status.name()),
        ];
        cells.extend([row.boards, row.solved, row.optimal].map(Cell::count));
        let means = [
            row.length,
            row.expanded,
            row.generated,
            row.max_open,
            row.branching_factor,
        ];
        cells.extend(means.map(|mean| Cell::or_empty(mean.map(Cell::decimal))));
        cells.push(Cell::or_empty(row.seconds.map(Cell::seconds)));
        for field in &rule_fields {
            let setting = row.rules.iter().find(|setting| setting.field() == *field);
            cells.push(Cell::or_empty(
                setting.map(|setting| Cell::text(&setting.value)),
            ));
        }
        cells
    };
    let rows = comparison.rows().map(row).collect();
    let names = "board #depth algorithm heuristic status #boards #solved #optimal #length #expanded #generated #max_open #branching_factor #seconds";
    let mut columns = Column::all(language, names);
    columns.extend(rule_fields.into_iter().map(|field| Column {
        title: field.clone(),
        name: field,
        is_numeric: false,
    }));
    Table { columns, rows }
}

fn by_depth(
    comparison: &Comparison,
    measure: fn(&ComparisonRow) -> Option<Cell>,
    language: Language,
) -> Table {
    let mut columns = Column::all(language, "#depth");
    columns.extend(comparison.contenders.iter().map(|contender| Column {
        name: contender.name(),
        title: contender.name(),
        is_numeric: true,
    }));
    let cell = |row: &ComparisonRow| match measure(row) {
        Some(cell) if row.solved == row.boards => cell,
        // A mean over only some of the boards must not pass for one over all.
        Some(cell) => Cell::text(format!("{} ({}/{})", cell.shown(), row.solved, row.boards)),
        None if row.status == RowStatus::Solved => Cell::text(""),
        None => status(row, language),
    };
    let row = |group: &Vec<ComparisonRow>| {
        let mut cells = vec![Cell::or_empty(group[0].depth.map(Cell::count))];
        cells.extend(group.iter().map(cell));
        cells
    };
    let rows = comparison.groups.iter().map(row).collect();
    Table { columns, rows }
}

fn one_board(group: &[ComparisonRow], language: Language) -> Table {
    let row = |row: &ComparisonRow| {
        let mut algorithm = vec![row.algorithm.to_owned()];
        algorithm.extend(row.rules.iter().map(Setting::to_string));
        let length = match (row.length.map(|length| length as usize), row.depth) {
            (Some(length), Some(depth)) if length > depth => {
                Cell::text(format!("{length} (+{})", length - depth))
            }
            (Some(length), _) => Cell::count(length),
            (None, _) => status(row, language),
        };
        let nodes =
            |nodes: Option<f64>| Cell::or_empty(nodes.map(|nodes| Cell::count(nodes as u64)));
        vec![
            Cell::text(algorithm.join(" ")),
            Cell::or_empty(row.heuristic.as_ref().map(Cell::text)),
            length,
            nodes(row.expanded),
            nodes(row.generated),
            nodes(row.max_open),
            Cell::or_empty(row.branching_factor.map(|factor| Cell::fixed(factor, 2))),
            Cell::or_empty(row.seconds.map(Cell::seconds)),
        ]
    };
    let names =
        "algorithm heuristic #length #expanded #generated #max_open #branching_factor #seconds";
    Table {
        columns: Column::all(language, names),
        rows: group.iter().map(row).collect(),
    }
}

fn status(row: &ComparisonRow, language: Language) -> Cell {
    Cell::text(say!(language, "status", status = row.status.name()))
}
