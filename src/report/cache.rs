//! The table cache as a table.

use super::language::{Language, say};
use super::table::{Cell, Columns, Table};
use crate::{CacheEntry, Spec};

/// A row for each of the cache's files.
pub fn cache_table(entries: &[CacheEntry], language: Language) -> Table {
    let mut columns = Columns::<CacheEntry>::new();
    columns.text("file", |entry| {
        Cell::text(entry.path.file_name().unwrap_or_default().display())
    });
    columns.text("size", |entry| Cell::text(entry.spec.shape));
    columns.number("tier", |entry| Cell::count(entry.spec.tier));
    columns.text("blank", |entry| home_of_blank(&entry.spec, language));
    columns.number("bytes", |entry| Cell::bytes(entry.bytes));
    columns.text("condition", |entry| {
        let code = entry.condition.name();
        let shown = say!(language, "tables-condition", condition = code);
        Cell::Word { shown, code }
    });
    columns.table(entries, language)
}

/// Its row and its column, counted from 1.
fn home_of_blank(spec: &Spec, language: Language) -> Cell {
    let Some(home) = spec.home else {
        let shown = say!(language, "tables-any-home");
        return Cell::Word { shown, code: "any" };
    };
    let (row, column) = spec.shape.position(home);
    Cell::Text(format!("{},{}", row + 1, column + 1))
}
