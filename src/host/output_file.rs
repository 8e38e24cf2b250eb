//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::Error;

/// Fails as [`write`] would if the place cannot be written to, and leaves nothing behind.
pub fn check(path: &Path) -> Result<(), Error> {
    if !is_stream(path) {
        draft_for(&destination(path)).map_err(unwritable(path))?;
    }
    Ok(())
}

/// A file without a name, for the contents of one that can be written to.
pub fn scratch_for(path: &Path) -> Result<File, Error> {
    check(path)?;
    // The system's temporary folder may be small, or in memory.
    let scratch = if is_stream(path) {
        tempfile::tempfile()
    } else {
        tempfile::tempfile_in(folder(&destination(path)))
    };
    scratch.map_err(unwritable(path))
}

/// Writes a file. If that fails, the file that was there is left as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    write_with(path, |file| file.write_all(bytes))
}

/// The same, with contents that a function writes.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), Error> {
    let written = if is_stream(path) {
        File::create(path).and_then(|mut stream| fill(&mut stream))
    } else {
        replace(&destination(path), fill)
    };
    written.map_err(unwritable(path))
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    let path = path.to_owned();
    |cause| Error::Unwritable { path, cause }
}

/// Writes the contents beside the file, and then renames them to take its place.
fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let mut draft = draft_for(path)?;
    fill(draft.as_file_mut())?;
    // A network's file system may report a full disk only now.
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Whether it is a pipe or a device, which has no contents to lose and must not be replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// The file that a link points to, so that the link stays one.
fn destination(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn folder(path: &Path) -> &Path {
    let named = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    named.unwrap_or(Path::new("."))
}

/// An empty file in the same folder, with the permissions that writing in place would leave.
fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
    // Renaming would replace a read-only file, so opening it must be the judge.
    let permissions = match File::options().write(true).open(path) {
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let draft = tempfile::Builder::new().make_in(folder(path), |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    Ok(draft)
}
