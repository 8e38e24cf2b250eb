//! When a proof reads and writes its checkpoint.

use std::path::PathBuf;
use std::time::Duration;
use web_time::Instant;

use super::checkpoint::{Checkpoint, Damaged};
use super::proof::Proof;
use crate::Notice;

/// The least work that is worth a checkpoint, and the longest time between two.
const WORTH_SAVING: Duration = Duration::from_secs(1);
const SAVED_EVERY: Duration = Duration::from_secs(10);

/// Where a proof is saved, and how that went.
pub struct CheckpointFile {
    path: PathBuf,
    last_attempt: Instant,
    /// Whether that attempt failed. Only the first failure in a row gets a notice.
    is_failing: bool,
}

impl Proof<'_> {
    /// Takes up what an earlier run left, and keeps checkpoints from now on.
    pub fn keep_checkpoints(&mut self) {
        let Some(path) = self
            .store
            .cache
            .as_ref()
            .map(|cache| Checkpoint::path(cache, self.puzzle))
        else {
            return;
        };
        match Checkpoint::load(&path, self.puzzle) {
            Ok(Some(earlier)) => {
                self.context.notice(Notice::Resumed(path.clone()));
                let own = std::mem::replace(&mut self.state, earlier);
                self.reach(own.bound);
                own.best.into_iter().for_each(|path| self.offer(path));
                self.report(None);
            }
            Ok(None) => {}
            Err(Damaged) => self.context.notice(Notice::DamagedCheckpoint(path.clone())),
        }
        self.file = Some(CheckpointFile {
            path,
            last_attempt: Instant::now(),
            is_failing: false,
        });
    }

    pub(super) fn save_when_due(&mut self) {
        if self.file.is_some() {
            self.save_after((self.deadline.elapsed() / 4).clamp(WORTH_SAVING, SAVED_EVERY));
        }
    }

    /// Writes a checkpoint if the last attempt is this old.
    fn save_after(&mut self, age: Duration) {
        let Some(file) = &mut self.file else {
            return;
        };
        if file.last_attempt.elapsed() < age {
            return;
        }
        if let Some(tables) = &self.tables {
            if !tables.is_intact() {
                return;
            }
            self.trusted.clone_from(&self.state);
        }
        file.last_attempt = Instant::now();
        let result = self.state.save(&file.path, self.puzzle);
        let was_failing = std::mem::replace(&mut file.is_failing, result.is_err());
        if let Err(error) = result
            && !was_failing
        {
            let notice = Notice::UnsavedCheckpoint(file.path.clone(), error);
            self.context.notice(notice);
        }
    }

    /// Writes the last checkpoint, unless there was too little work. Returns the file if there is one.
    pub(super) fn close(&mut self) -> Option<PathBuf> {
        if self.file.as_ref()?.path.exists() || self.deadline.elapsed() >= WORTH_SAVING {
            self.save_after(Duration::ZERO);
        }
        self.file
            .take()
            .map(|file| file.path)
            .filter(|path| path.exists())
    }
}
