//! The file of one proof's checkpoint. What it holds is the proof's business.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::draft::draft_in;

#[derive(Clone)]
pub struct ProofFile {
    path: PathBuf,
}

impl ProofFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exists(&self) -> bool {
        self.path.is_file()
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        fs::read(&self.path)
    }

    /// Replaces the file in one step, and only once the new one is on the disk.
    pub fn replace(&self, contents: &[u8]) -> io::Result<()> {
        let folder = self.path.parent().expect("the file is in a folder");
        let mut draft = draft_in(folder, &tempfile::Builder::new())?;
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }

    pub fn remove(self) -> io::Result<()> {
        fs::remove_file(self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replaced_file_has_the_new_contents_and_the_usual_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let file = ProofFile::new(folder.path().join("proofs/file"));
        file.replace(b"an older and longer one").unwrap();
        file.replace(b"newer").unwrap();
        assert_eq!(file.read().unwrap(), b"newer");

        let usual = fs::File::create(folder.path().join("usual")).unwrap();
        assert_eq!(
            file.path().metadata().unwrap().permissions(),
            usual.metadata().unwrap().permissions()
        );
    }
}
