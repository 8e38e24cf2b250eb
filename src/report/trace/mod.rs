//! The table of OPEN and CLOSED.
//!
//! Rows are made one at a time, so a full trace takes space linear in the run.

mod columns;
mod json;
mod legend;
mod steps;
mod write;

pub use json::TraceRecord;
pub use steps::{TraceLimits, TraceTable};
