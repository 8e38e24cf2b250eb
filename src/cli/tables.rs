//! `tilestar tables`.

use serde_json::json;

use super::arguments::{Format, Tables, TablesAction};
use super::{Context, Exit, Failure, input};
use crate::report::{self, say};
use crate::{CacheEntry, Condition, Shape, TablesError};

pub fn run(arguments: &Tables, context: &Context) -> Result<Exit, Failure> {
    let (tilestar, language, time_limit) = (
        &context.tilestar,
        context.language(),
        context.shared.time_limit,
    );
    let failure = |error: TablesError| {
        let exit = if let TablesError::Stopped(stop) = error {
            stop.into()
        } else {
            Exit::BadInput
        };
        Failure::Said(report::tables_error(&error, language), exit)
    };
    let cache = tilestar.cache().map_err(failure)?;
    let (entries, closing) = match &arguments.action {
        TablesAction::List => (cache.entries().map_err(TablesError::Io), "tables-listed"),
        TablesAction::Verify => (tilestar.verify_tables(time_limit), "tables-listed"),
        TablesAction::Clear => (cache.clear().map_err(TablesError::Io), "tables-cleared"),
        TablesAction::Build(target) => {
            let goal = input::goal_board(target, Shape::FIFTEEN, context)?;
            (
                tilestar.build_tables(&goal, time_limit).map(Vec::from_iter),
                "tables-built",
            )
        }
    };
    let entries = entries.map_err(failure)?;
    let damaged = entries
        .iter()
        .filter(|entry| entry.condition == Condition::Damaged)
        .count();
    let is_clearing = matches!(arguments.action, TablesAction::Clear);

    let table = report::cache_table(&entries, arguments.format != Format::Csv, language);
    let text = match arguments.format.table() {
        Some(format) if arguments.format == Format::Text => {
            let (folder, size) = (
                cache.folder().display().to_string(),
                entries.iter().map(|entry| entry.bytes).sum(),
            );
            let mut text = if entries.is_empty() || is_clearing {
                String::new()
            } else {
                table.render(format) + "\n"
            };
            text += &(say!(
                language,
                closing,
                n = entries.len(),
                size = report::bytes(size),
                folder = folder
            ) + "\n");
            if damaged > 0 && !is_clearing {
                text += &(say!(language, "tables-damaged", n = damaged) + "\n");
            }
            text
        }
        Some(format) => table.render(format),
        None => entries.iter().map(json_line).collect(),
    };
    context.console.print(&text)?;
    Ok(
        if damaged > 0 && matches!(arguments.action, TablesAction::Verify) {
            Exit::No
        } else {
            Exit::Answered
        },
    )
}

fn json_line(entry: &CacheEntry) -> String {
    let CacheEntry {
        path,
        spec,
        bytes,
        condition,
    } = entry;
    let object = json!({
        "path": path.to_string_lossy(),
        "rows": spec.shape.rows(),
        "cols": spec.shape.cols(),
        "tier": spec.tier,
        "blank": spec.home,
        "bytes": bytes,
        "condition": condition.name(),
    });
    format!("{object}\n")
}
