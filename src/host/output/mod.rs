//! Results in each format, and the file that `--output` names. The command and Python share them.

mod boards;
mod file;
pub mod format;

pub use boards::{BoardWriter, Drawing};
pub use file::ResultFile;
pub use format::Format;
