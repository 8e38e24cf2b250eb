//! Results as text, tables and figures for people, in English or Chinese. Nothing here writes a file or reads a clock.

mod audit;
mod boards;
mod cache;
mod check;
mod compare;
mod document;
mod errors;
mod failure;
pub mod figures;
mod front_end;
mod html;
mod language;
mod numbers;
mod parity;
mod path;
mod search;
mod solve;
mod suggestion;
mod table;
#[cfg(test)]
mod tests;
mod trace;

pub(crate) use cache::{cache_table, notice, tables_error};
pub(crate) use check::{check_columns, check_line, check_report, check_row};
pub(crate) use compare::{
    comparison_notes, comparison_report, comparison_table, comparison_tables,
};
pub(crate) use document::{Block, Document, Picture};
pub(crate) use errors::{heuristic_error, io_error};

pub(crate) use failure::option_help;
pub use front_end::FrontEnd;
pub use language::Language;
// The Python binding shows results with these.
pub(crate) use language::say;
pub(crate) use numbers::{bytes, count, decimal, duration};
use path::PathDrawing;
pub(crate) use search::{
    counts_table, invalid_search_row, node_sum, path_table, search_columns, search_row,
    search_title, search_verdict,
};
pub(crate) use solve::{
    Summary, batch_goal, batch_line, progress, shortening_report, solution_columns,
    solution_report, solution_row, stop_reason,
};
pub use table::TableFormat;
pub(crate) use table::{Cell, Column, Table};
pub use trace::{TraceLimits, TraceTable};
#[doc(hidden)]
pub use {
    audit::{audit_report, diagnosis},
    failure::Note,
    html::{board_html, figure_html, film_html},
    search::{search_result, write_search_json, write_search_opening},
    suggestion::HeuristicSource,
};

use crate::{Audit, Check, Comparison, Letters, Search, Solution};

/// A result that can be put into words.
pub trait Report {
    /// The account that the command gives of it. As CSV, that is only its tables.
    fn report(&self, format: TableFormat, style: &Style) -> String;
}

impl Report for Document {
    fn report(&self, format: TableFormat, style: &Style) -> String {
        self.render(format, style)
    }
}

impl Report for Solution {
    fn report(&self, format: TableFormat, style: &Style) -> String {
        solution_report(self, false, style).render(format, style)
    }
}

/// With the first steps of its trace, if it has one. [`TraceTable`] can show more.
impl Report for Search {
    fn report(&self, format: TableFormat, style: &Style) -> String {
        let opening = written(|out| {
            write_search_opening(self, Some(TraceLimits::FOR_PEOPLE), format, style, out)
        });
        [
            opening,
            search_result(self, false, style).render(format, style),
        ]
        .concat()
    }
}

impl Report for Audit {
    fn report(&self, format: TableFormat, style: &Style) -> String {
        audit_report(self, None, style).render(format, style)
    }
}

impl Report for Comparison {
    fn report(&self, format: TableFormat, style: &Style) -> String {
        match format {
            TableFormat::Csv => comparison_table(self, style.language).render(format),
            _ => comparison_report(self, style).render(format, style),
        }
    }
}

impl Report for Check {
    fn report(&self, format: TableFormat, style: &Style) -> String {
        check_report(self, style).render(format, style)
    }
}

/// The text that a function writes.
#[doc(hidden)]
pub fn written(write: impl FnOnce(&mut dyn std::io::Write) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("reports are text")
}

/// How to present results.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The language of the words.
    pub language: Language,
    /// Whose direction the letters of moves name.
    pub letters: Letters,
    /// The columns that text may fill.
    pub width: usize,
    /// Whether text may have the escape codes of a terminal's colours.
    pub colour: bool,
    /// Who shows the words, which decides how they name an option.
    pub front_end: FrontEnd,
}

/// English, the blank's letters, 80 columns and no colour.
impl Default for Style {
    fn default() -> Self {
        Self {
            language: Language::English,
            letters: Letters::Blank,
            width: 80,
            colour: false,
            front_end: FrontEnd::Command,
        }
    }
}

impl Style {
    fn paint(&self, style: anstyle::Style, text: &str) -> String {
        if self.colour {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }

    /// A paragraph broken into lines, but never at a hyphen or between an option and its value.
    fn wrap(&self, text: &str) -> String {
        let glue = |word: &str| {
            if word.contains("--") {
                word.replace(' ', "\u{a0}")
            } else {
                word.to_owned()
            }
        };
        let glued = text
            .split_inclusive(' ')
            .map(glue)
            .collect::<String>()
            .replace('-', "\u{2011}");
        let options = textwrap::Options::new(self.width).break_words(false);
        textwrap::fill(&glued, options)
            .replace('\u{a0}', " ")
            .replace('\u{2011}', "-")
            + "\n"
    }

    fn strong(&self, text: &str) -> String {
        self.paint(anstyle::Style::new().bold(), text)
    }
}
