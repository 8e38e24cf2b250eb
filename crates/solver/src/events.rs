//! What the solver tells its listener while it works.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use crate::tables::Spec;

/// Something that happened during the work.
#[derive(Debug)]
pub enum Event {
    /// A build of tables of about this size began.
    BuildStarted {
        /// The tables.
        spec: Spec,
        /// Their size.
        bytes: u64,
    },
    /// A build advanced.
    BuildProgress {
        /// The tables.
        spec: Spec,
        /// The share that is done, from 0 to 1.
        done: f64,
    },
    /// A build ended, whether or not it was complete.
    BuildEnded(Spec),
    /// Something affects the time, but cannot change an answer.
    Notice(Notice),
}

/// Something that the user should know of.
#[derive(Debug)]
pub enum Notice {
    /// This file is damaged, cut short or unreadable, and was not used.
    Damaged(PathBuf),
    /// This file is from another version, and was not used.
    Outdated(PathBuf),
    /// An earlier build of this file was killed, and is being redone.
    Unfinished(PathBuf),
    /// Another process is building this file, and this one waits for it.
    Waiting(PathBuf),
    /// This file could not be written, so the tables last only as long as the process.
    Unsaved(PathBuf, io::Error),
    /// These tables do not fit in memory, so smaller ones are used.
    TooLarge(Spec),
    /// A proof goes on from this checkpoint.
    Resumed(PathBuf),
    /// This checkpoint is damaged and was not used.
    DamagedCheckpoint(PathBuf),
    /// This checkpoint could not be written. Each later save tries again, without a notice.
    UnsavedCheckpoint(PathBuf, io::Error),
    /// A checkpoint's units are not this search's, so only its bound and its solution were kept.
    IterationRedone,
    /// A proof is likely to take more than a year.
    Hopeless,
}

/// Hears events, from any thread.
pub type Listener = Arc<dyn Fn(Event) + Send + Sync>;
