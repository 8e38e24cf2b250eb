//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Fails as [`write`] would if the place cannot be written to, and leaves nothing behind.
pub fn check(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if is_stream(&metadata) => Ok(()),
        _ => draft_for(&destination(path)).map(drop),
    }
}

/// Writes the bytes beside the file, and then renames them to take its place.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|metadata| is_stream(&metadata)) {
        return fs::write(path, bytes);
    }
    let path = destination(path);
    let mut draft = draft_for(&path)?;
    draft.as_file_mut().write_all(bytes)?;
    // A network's file system may report a full disk only now.
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Whether it is a pipe or a device, which has no contents to lose and must not be replaced.
fn is_stream(metadata: &Metadata) -> bool {
    !metadata.is_file() && !metadata.is_dir()
}

/// The file that a link points to, so that the link stays one.
fn destination(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// An empty file in the same folder, with the permissions that writing in place would leave.
fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
    // Renaming would replace a read-only file, so opening it must be the judge.
    let permissions = match File::options().write(true).open(path) {
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let folder = path.parent().unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    Ok(draft)
}
