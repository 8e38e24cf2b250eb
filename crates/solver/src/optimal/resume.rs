//! When a proof reads and writes its checkpoint.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::checkpoint::{Checkpoint, Damaged};
use super::proof::Proof;
use crate::Notice;

/// The least work that is worth a checkpoint, and the longest time between two.
const WORTH_SAVING: Duration = Duration::from_secs(1);
const SAVED_EVERY: Duration = Duration::from_secs(10);

impl Proof<'_> {
    /// Takes up what an earlier run left, and keeps checkpoints from now on.
    pub fn keep_checkpoints(&mut self) {
        let Some(path) = self
            .shelf
            .cache
            .as_ref()
            .map(|cache| Checkpoint::path(cache, self.puzzle))
        else {
            return;
        };
        match Checkpoint::load(&path, self.puzzle) {
            Ok(Some(earlier)) => {
                self.workshop.notice(Notice::Resumed(path.clone()));
                let own = std::mem::replace(&mut self.state, earlier);
                self.reach(own.bound);
                own.best.into_iter().for_each(|path| self.offer(path));
                self.report(None);
            }
            Ok(None) => {}
            Err(Damaged) => self
                .workshop
                .notice(Notice::DamagedCheckpoint(path.clone())),
        }
        self.file = Some((path, Instant::now()));
    }

    pub(super) fn save_when_due(&mut self) {
        if self.file.is_some() {
            self.save_after((self.deadline.elapsed() / 4).clamp(WORTH_SAVING, SAVED_EVERY));
        }
    }

    /// Writes a checkpoint if the last one is this old.
    fn save_after(&mut self, age: Duration) {
        let Some((path, saved)) = self
            .file
            .as_mut()
            .filter(|(_, saved)| saved.elapsed() >= age)
        else {
            return;
        };
        if self.tables.as_ref().is_none_or(|tables| tables.is_intact()) {
            *saved = Instant::now();
            if let Err(error) = self.state.save(path, self.puzzle) {
                self.workshop
                    .notice(Notice::UnsavedCheckpoint(path.clone(), error));
                self.file = None;
            }
        }
    }

    /// Writes the last checkpoint, unless there was too little work. Returns the file if there is one.
    pub(super) fn close(&mut self) -> Option<PathBuf> {
        if self.file.as_ref()?.0.exists() || self.deadline.elapsed() >= WORTH_SAVING {
            self.save_after(Duration::ZERO);
        }
        self.file
            .take()
            .map(|(path, _)| path)
            .filter(|path| path.exists())
    }
}
