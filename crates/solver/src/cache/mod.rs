//! The folder of table files and checkpoints. No other part of the solver touches a file, and a
//! solver without a cache never comes here.
//!
//! A file appears under its name only when it is complete, and is checked whenever it is loaded.
//! The lock that a build takes only saves other processes from repeating it: no answer depends on
//! it.

mod draft;
mod entry;
mod folder;
mod lock;
mod mapping;
mod proof_file;
mod table_file;

pub use entry::{CacheEntry, Condition};
pub use folder::Cache;
pub(crate) use folder::Stored;
pub(crate) use proof_file::ProofFile;
