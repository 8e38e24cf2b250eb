//! The operating system's side: files, processes, signals, the terminal and the machine's size.
//!
//! The command and Python reach these through here. The page's requests never do.

pub(crate) mod allocator;
pub mod figure;
pub mod grading;
pub mod input;
pub(crate) mod machine;
pub mod output;
pub(crate) mod output_file;
pub(crate) mod program;
pub mod progress;
mod reach;
pub(crate) mod signals;

pub use reach::resolve;

use crate::report::Language;

/// The language of the system's locale, or else English.
pub fn system_language() -> Language {
    let locale = sys_locale::get_locale().unwrap_or_default();
    Language::from_locale(&locale).unwrap_or_default()
}
