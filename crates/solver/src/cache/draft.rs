//! Files that get their names only when they are complete.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

/// A file to be renamed when it is complete, and removed otherwise. Unlike a temporary file's, its
/// permissions follow the umask, so that users can share a cache.
pub fn draft_in(folder: &Path, name: &Builder<'_, '_>) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    name.make_in(folder, |path| File::create_new(path))
}
