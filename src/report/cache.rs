//! The table cache in words.

use super::{Cell, Column, Language, Style, Table, bytes, say, stop_reason};
use crate::{CacheEntry, Notice, TablesError};

/// A row for each of the cache's files. With `for_people` unset, its words are the same in every language.
pub fn cache_table(entries: &[CacheEntry], for_people: bool, language: Language) -> Table {
    let row = |entry: &CacheEntry| {
        let condition = entry.condition.name();
        let home = |home| entry.spec.shape.position(home);
        let blank = match entry.spec.home.map(home) {
            Some((row, column)) => format!("{},{}", row + 1, column + 1),
            None if for_people => say!(language, "tables-any-home"),
            None => "any".to_owned(),
        };
        vec![
            Cell::text(entry.path.file_name().unwrap_or_default().display()),
            Cell::text(entry.spec.shape),
            Cell::count(entry.spec.tier),
            Cell::text(blank),
            Cell::Number(bytes(entry.bytes), entry.bytes.to_string()),
            Cell::text(if for_people {
                say!(language, "tables-condition", condition = condition)
            } else {
                condition.into()
            }),
        ]
    };
    Table {
        columns: Column::all(language, "file size #tier blank #bytes condition"),
        rows: entries.iter().map(row).collect(),
    }
}

/// What the solver wants the user to know.
pub fn notice(notice: &Notice, style: &Style) -> String {
    let language = style.language;
    let (key, path, error) = match notice {
        Notice::Damaged(path) => ("notice-damaged", path, None),
        Notice::Outdated(path) => ("notice-outdated", path, None),
        Notice::Unfinished(path) => ("notice-unfinished", path, None),
        Notice::Waiting(path) => ("notice-waiting", path, None),
        Notice::Unsaved(path, error) => ("notice-unsaved", path, Some(error)),
        Notice::Resumed(path) => ("notice-resumed", path, None),
        Notice::DamagedCheckpoint(path) => ("notice-damaged-checkpoint", path, None),
        Notice::UnsavedCheckpoint(path, error) => ("notice-unsaved-checkpoint", path, Some(error)),
        Notice::TooLarge(spec) => {
            return say!(language, "notice-too-large", tables = spec.to_string());
        }
        Notice::IterationRedone => return say!(language, "notice-redone"),
        Notice::Hopeless => return say!(style, "notice-hopeless"),
    };
    let reason = error.map_or_else(String::new, |error| super::io_error(error, language));
    say!(
        language,
        key,
        path = path.display().to_string(),
        reason = reason
    )
}

/// Why work on the cache failed.
pub fn tables_error(error: &TablesError, language: Language) -> String {
    match error {
        TablesError::NoFolder => say!(language, "tables-no-folder"),
        TablesError::Io(error) => say!(
            language,
            "tables-io",
            reason = super::io_error(error, language)
        ),
        TablesError::Unsaved => say!(language, "tables-unsaved"),
        TablesError::Stopped(stop) => stop_reason(*stop, language),
    }
}
