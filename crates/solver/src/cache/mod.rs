//! The folder of table files.
//!
//! A file appears under its name only when it is complete, and is checked whenever it is loaded. The lock that a
//! build takes only saves other processes from repeating it: no answer depends on it.

mod file;
mod mapping;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tilestar_puzzle::{Limit, Stop};

use self::file::{Fault, TableFile};
use crate::tables::{Block, Tables};
use crate::{Context, Notice, Spec, ThreadPool};

/// A folder of table files. It may hold other files too, which are left alone.
#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
}

/// A file that a [`Cache`] made.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        ["present", "verified", "damaged", "outdated", "unfinished"][self as usize]
    }
}

/// What a look for stored tables found.
pub(crate) enum Stored {
    Sound(Arc<Tables>),
    Missing,
    /// A file that cannot be used, and why.
    Unusable(Notice),
}

const TABLES: &str = "tilestar";
const LOCK: &str = "tilestar-lock";
const PARTIAL: &str = "tilestar-partial";

impl Cache {
    /// The cache in a folder, which is made when it is first needed.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
        }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The cache's own files, in order.
    pub fn entries(&self) -> io::Result<Vec<CacheEntry>> {
        let listing = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing?,
        };
        let mut entries: Vec<_> = listing
            .filter_map(|entry| Self::entry(entry.ok()?.path()))
            .collect();
        entries.sort_by(|a, b| (a.spec, &a.path).cmp(&(b.spec, &b.path)));
        Ok(entries)
    }

    /// Removes the cache's own files, and returns them.
    pub fn clear(&self) -> io::Result<Vec<CacheEntry>> {
        let entries = self.entries()?;
        for entry in &entries {
            match fs::remove_file(&entry.path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(entries)
    }

    fn entry(path: PathBuf) -> Option<CacheEntry> {
        let (stem, extension) = path.file_name()?.to_str()?.split_once('.')?;
        let (spec, metadata) = (
            Spec::parse(stem)?,
            fs::metadata(&path).ok().filter(fs::Metadata::is_file)?,
        );
        let condition = match extension {
            TABLES => condition(TableFile::open(&path, spec).map(|_| Condition::Present)),
            _ if extension == LOCK || path.extension()? == PARTIAL => Condition::Unfinished,
            _ => return None,
        };
        Some(CacheEntry {
            path,
            spec,
            bytes: metadata.len(),
            condition,
        })
    }

    /// Where these tables are kept.
    pub fn path(&self, spec: Spec) -> PathBuf {
        self.folder.join(format!("{spec}.{TABLES}"))
    }

    /// Reads a present file through, and updates its condition.
    pub(crate) fn verify(
        entry: &mut CacheEntry,
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<(), Stop> {
        if entry.condition == Condition::Present {
            match TableFile::open(&entry.path, entry.spec)
                .and_then(|file| file.verify(&context.pool, limit))
            {
                Err(Fault::Stopped(stop)) => return Err(stop),
                result => entry.condition = condition(result.map(|()| Condition::Verified)),
            }
        }
        Ok(())
    }

    /// The tables, if they are stored and sound. They may take `room` bytes.
    pub(crate) fn load(
        &self,
        spec: Spec,
        room: u64,
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<Stored, Stop> {
        let path = self.path(spec);
        if !path.is_file() {
            return Ok(Stored::Missing);
        }
        let load = |file: TableFile| {
            if file.bytes().len() as u64 > room {
                return Err(Fault::Stopped(Stop::Memory));
            }
            file.verify(&context.pool, limit)?;
            // This reads the directory, and the file may have changed since it was verified.
            let tables = Tables::from_block(spec, Box::new(file));
            if tables.is_intact() {
                Ok(tables)
            } else {
                Err(Fault::Damaged)
            }
        };
        match TableFile::open(&path, spec).and_then(load) {
            Ok(tables) => Ok(Stored::Sound(Arc::new(tables))),
            Err(Fault::Stopped(stop)) => Err(stop),
            Err(Fault::Outdated) => Ok(Stored::Unusable(Notice::Outdated(path))),
            Err(Fault::Damaged | Fault::Io(_)) => Ok(Stored::Unusable(Notice::Damaged(path))),
        }
    }

    /// Builds and stores the tables, unless another process has stored them or is about to.
    pub(crate) fn build(
        &self,
        spec: Spec,
        room: u64,
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<Arc<Tables>, Stop> {
        let _lock = self.lock(spec, context, limit)?;
        // What the caller saw before it had the lock may be long out of date.
        if let Stored::Sound(tables) = self.load(spec, room, context, limit)? {
            return Ok(tables);
        }
        let tables = Tables::build(spec, room, context, limit)?;
        if let Err(Fault::Io(error)) = self.save(&tables, &context.pool, limit) {
            context.notice(Notice::Unsaved(self.path(spec), error));
        }
        Ok(Arc::new(tables))
    }

    fn save(&self, tables: &Tables, pool: &ThreadPool, limit: &dyn Limit) -> Result<(), Fault> {
        let (prefix, suffix) = (format!("{}.", tables.spec), format!(".{PARTIAL}"));
        let mut partial = draft_in(
            &self.folder,
            tempfile::Builder::new().prefix(&prefix).suffix(&suffix),
        )?;
        // There is no need to sync: the checksum catches a file that a power cut leaves incomplete.
        file::write(tables, partial.as_file_mut(), pool, limit)?;
        partial
            .persist(self.path(tables.spec))
            .map_err(|error| error.error)?;
        Ok(())
    }

    /// Takes the build's lock, where the folder allows one, and clears away what a killed build left.
    fn lock(&self, spec: Spec, context: &Context, limit: &dyn Limit) -> Result<Option<Lock>, Stop> {
        let path = self.path(spec).with_extension(LOCK);
        let (existed, mut waited) = (path.exists(), false);
        let file = loop {
            // A lock is on a file and not on its name, and each holder removes the file. So each try opens it anew.
            // Windows cannot lock a file that is open only for appending.
            let open = |()| {
                File::options()
                    .create(true)
                    .read(true)
                    .append(true)
                    .open(&path)
            };
            let Ok(file) = fs::create_dir_all(&self.folder).and_then(open) else {
                return Ok(None);
            };
            match file.try_lock() {
                Ok(()) => break file,
                // On a file system without locks, what is unfinished may be another process's work.
                Err(TryLockError::Error(_)) => return Ok(Some(Lock { path, file })),
                Err(TryLockError::WouldBlock) if std::mem::replace(&mut waited, true) => {}
                Err(TryLockError::WouldBlock) => context.notice(Notice::Waiting(self.path(spec))),
            }
            limit.check()?;
            std::thread::sleep(Duration::from_millis(10));
        };
        if existed && !waited {
            context.notice(Notice::Unfinished(self.path(spec)));
        }
        for entry in self.entries().unwrap_or_default() {
            if entry.spec == spec && entry.condition == Condition::Unfinished && entry.path != path
            {
                let _ = fs::remove_file(entry.path);
            }
        }
        Ok(Some(Lock { path, file }))
    }
}

/// A file to be renamed when it is complete. Unlike a temporary file's, its permissions follow the umask, so that users
/// can share a cache.
pub(crate) fn draft_in(
    folder: &Path,
    name: &tempfile::Builder<'_, '_>,
) -> io::Result<tempfile::NamedTempFile> {
    fs::create_dir_all(folder)?;
    name.make_in(folder, |path| File::create_new(path))
}

fn condition(result: Result<Condition, Fault>) -> Condition {
    result.unwrap_or_else(|fault| {
        if matches!(fault, Fault::Outdated) {
            Condition::Outdated
        } else {
            Condition::Damaged
        }
    })
}

/// Held during a build. Its file outlives only a process that was killed.
struct Lock {
    path: PathBuf,
    file: File,
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
        // Closing is not enough if the process has forked since.
        let _ = self.file.unlock();
    }
}
