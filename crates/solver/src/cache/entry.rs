//! The files that a cache lists, and how it knows them from others in its folder.

use std::fs;
use std::path::PathBuf;

use tilestar_puzzle::{Limit, Stop};

use super::table_file::{FileError, TableFile};
use crate::pool::ThreadPool;
use crate::tables::Spec;

// The extensions of a file of tables, of a build's lock, and of a file that is being written.
pub const TABLES: &str = "tilestar";
pub const LOCK: &str = "tilestar-lock";
pub const PARTIAL: &str = "tilestar-partial";

/// A file that a [`Cache`](crate::Cache) made.
#[derive(Clone, Debug)]
pub struct CacheEntry {
    /// The file.
    pub path: PathBuf,
    /// The tables that it is named for.
    pub spec: Spec,
    /// Its size.
    pub bytes: u64,
    /// Whether it can be used.
    pub condition: Condition,
}

/// Whether a table file can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Condition {
    /// Its header and length are right. The contents have not been read.
    Present,
    /// Its checksum is right too.
    Verified,
    /// It is damaged, cut short or unreadable.
    Damaged,
    /// Another version of the program made it.
    Outdated,
    /// It belongs to a build that is running or was killed.
    Unfinished,
}

impl Condition {
    /// The word for it in machine-readable output.
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn after(error: &FileError) -> Self {
        match error {
            FileError::Outdated => Self::Outdated,
            _ => Self::Damaged,
        }
    }
}

impl CacheEntry {
    /// The entry for a file, if its name is one that a cache gives.
    pub(super) fn of(path: PathBuf) -> Option<Self> {
        let (stem, ending) = path.file_name()?.to_str()?.split_once('.')?;
        let spec = Spec::parse(stem)?;
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        // A partial file has a random part before its extension.
        let condition = if ending == LOCK || path.extension()? == PARTIAL {
            Condition::Unfinished
        } else if ending == TABLES {
            match TableFile::open(&path, spec) {
                Ok(_) => Condition::Present,
                Err(error) => Condition::after(&error),
            }
        } else {
            return None;
        };
        Some(Self {
            path,
            spec,
            bytes: metadata.len(),
            condition,
        })
    }

    /// Reads a present file through, and updates its condition.
    pub(crate) fn verify(&mut self, pool: &ThreadPool, limit: &dyn Limit) -> Result<(), Stop> {
        if self.condition != Condition::Present {
            return Ok(());
        }
        let file = TableFile::open(&self.path, self.spec);
        self.condition = match file.and_then(|file| file.verify(pool, limit)) {
            Ok(()) => Condition::Verified,
            Err(FileError::Stopped(stop)) => return Err(stop),
            Err(error) => Condition::after(&error),
        };
        Ok(())
    }
}
