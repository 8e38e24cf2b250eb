//! Results as text for people and as tables for programs. Nothing here writes a file or reads a clock.

mod audit;
mod boards;
mod cache;
mod check;
mod compare;
mod document;
mod errors;
pub mod figures;
mod html;
mod language;
mod numbers;
mod parity;
mod search;
mod solve;
mod table;
mod trace;

pub use audit::{audit_report, diagnosis, halt, heuristic_error};
pub use cache::{cache_table, io_error, notice, tables_error};
pub use check::{check_columns, check_line, check_report, check_row, scramble_error, solution_error};
pub use compare::{comparison_report, comparison_table};
pub use document::{Block, Document, Picture};
pub use errors::read_error;
pub use html::{figure_html, path_html, solution_html};
pub use language::Language;
pub(crate) use language::say;
pub use numbers::{bytes, count, decimal, duration};
pub use search::{
    counts_table, node_sum, path_table, search_columns, search_heading, search_result, search_row, search_title,
    search_verdict, unheeded,
};
pub use solve::{
    Summary, batch_goal, batch_line, progress, shortening_report, solution_columns, solution_report, solution_row,
    stop_reason,
};
pub use table::{Cell, Column, Table, TableFormat};
pub use trace::{TraceLimits, TraceTable};

use crate::Letters;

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
}

/// English, the blank's letters, 80 columns and no colour.
impl Default for Style {
    fn default() -> Self {
        Self { language: Language::English, letters: Letters::Blank, width: 80, colour: false }
    }
}

impl Style {
    fn paint(&self, style: anstyle::Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// A paragraph broken into lines, but never at a hyphen or between an option and its value.
    fn wrap(&self, text: &str) -> String {
        let glue = |word: &str| if word.contains("--") { word.replace(' ', "\u{a0}") } else { word.to_owned() };
        let glued = text.split_inclusive(' ').map(glue).collect::<String>().replace('-', "\u{2011}");
        let options = textwrap::Options::new(self.width).break_words(false);
        textwrap::fill(&glued, options).replace('\u{a0}', " ").replace('\u{2011}', "-") + "\n"
    }

    fn strong(&self, text: &str) -> String {
        self.paint(anstyle::Style::new().bold(), text)
    }
}
