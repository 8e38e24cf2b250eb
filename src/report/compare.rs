//! A comparison as tables.

use super::{Block, Cell, Column, Document, Language, Style, Table, say};
use crate::{Comparison, ComparisonRow};

/// The tables for people: the textbook's by depth, or one for each board.
pub fn comparison_report(comparison: &Comparison, style: &Style) -> Document {
    let (language, mut document) = (style.language, Document::default());
    let rows = || comparison.groups.iter().flatten();
    if comparison.is_by_depth {
        let boards = rows().next().map_or(0, |row| row.boards);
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
        if rows().any(|row| row.optimal < row.solved) {
            add("compare-lengths", |row| {
                row.length.map(|length| Cell::fixed(length, 1))
            });
        }
        add("compare-times", |row| row.seconds.map(Cell::seconds));
    } else {
        for group in &comparison.groups {
            let (board, depth) = (
                group[0]
                    .board
                    .as_ref()
                    .map(super::solve::brief)
                    .unwrap_or_default(),
                group[0].depth,
            );
            document.push(Block::Heading(depth.map_or(board.clone(), |depth| {
                say!(language, "compare-board", board = board, depth = depth)
            })));
            document.push(Block::Table(one_board(group, language)));
        }
    }
    if rows().any(|row| row.status == "stopped") {
        document.text(say!(language, "compare-stopped"));
    }
    for (column, contender) in comparison.contenders.iter().enumerate() {
        if let Some(error) = comparison
            .groups
            .iter()
            .find_map(|group| group[column].error.as_deref())
        {
            document.text(say!(
                language,
                "labelled",
                label = contender.name(),
                value = super::heuristic_error(error, language)
            ));
        }
    }
    document
}

/// Every row with every field, for programs.
pub fn comparison_table(comparison: &Comparison, language: Language) -> Table {
    let row = |row: &ComparisonRow| {
        let mut cells = vec![
            Cell::or_empty(row.board.as_ref().map(Cell::text)),
            Cell::or_empty(row.depth.map(Cell::count)),
            Cell::text(row.algorithm),
            Cell::or_empty(row.heuristic.as_ref().map(Cell::text)),
            Cell::text(row.status),
        ];
        cells.extend([row.boards, row.solved, row.optimal].map(Cell::count));
        cells.extend(
            [
                row.length,
                row.expanded,
                row.generated,
                row.max_open,
                row.branching_factor,
            ]
            .map(|mean| Cell::or_empty(mean.map(Cell::decimal))),
        );
        cells.push(Cell::or_empty(row.seconds.map(Cell::seconds)));
        cells
    };
    let names = "board #depth algorithm heuristic status #boards #solved #optimal #length #expanded #generated #max_open #branching_factor #seconds";
    Table {
        columns: Column::all(language, names),
        rows: comparison.groups.iter().flatten().map(row).collect(),
    }
}

fn by_depth(
    comparison: &Comparison,
    cell: fn(&ComparisonRow) -> Option<Cell>,
    language: Language,
) -> Table {
    let contenders = comparison.contenders.iter().map(|contender| Column {
        name: contender.name(),
        title: contender.name(),
        is_numeric: true,
    });
    let shown = |row: &ComparisonRow| match cell(row) {
        Some(cell) if row.solved == row.boards => cell,
        // A mean over only some of the boards must not pass for one over all.
        Some(cell) => Cell::text(format!("{} ({}/{})", cell.shown(), row.solved, row.boards)),
        None if row.status == "solved" => Cell::text(""),
        None => Cell::text(say!(language, "status", status = row.status)),
    };
    let row = |group: &Vec<ComparisonRow>| {
        [Cell::or_empty(group[0].depth.map(Cell::count))]
            .into_iter()
            .chain(group.iter().map(shown))
            .collect()
    };
    Table {
        columns: Column::all(language, "#depth")
            .into_iter()
            .chain(contenders)
            .collect(),
        rows: comparison.groups.iter().map(row).collect(),
    }
}

fn one_board(group: &[ComparisonRow], language: Language) -> Table {
    let row = |row: &ComparisonRow| {
        let status = || Cell::text(say!(language, "status", status = row.status));
        let length = match (row.length.map(|length| length as usize), row.depth) {
            (Some(length), Some(depth)) if length > depth => {
                Cell::text(format!("{length} (+{})", length - depth))
            }
            (length, _) => length.map_or_else(status, Cell::count),
        };
        let mut cells = vec![
            Cell::text(row.algorithm),
            Cell::or_empty(row.heuristic.as_ref().map(Cell::text)),
            length,
        ];
        cells.extend(
            [row.expanded, row.generated, row.max_open]
                .map(|nodes| Cell::or_empty(nodes.map(|nodes| Cell::count(nodes as u64)))),
        );
        cells.extend(
            [
                row.branching_factor.map(|factor| Cell::fixed(factor, 2)),
                row.seconds.map(Cell::seconds),
            ]
            .map(Cell::or_empty),
        );
        cells
    };
    let names =
        "algorithm heuristic #length #expanded #generated #max_open #branching_factor #seconds";
    Table {
        columns: Column::all(language, names),
        rows: group.iter().map(row).collect(),
    }
}
