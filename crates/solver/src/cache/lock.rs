//! The lock that lets one process build some tables while the others wait for its file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tilestar_puzzle::{Limit, Stop};

/// How long a waiting process sleeps between tries.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Held during a build. Its file outlives only a process that was killed.
pub struct BuildLock {
    path: PathBuf,
    file: File,
    /// False on a file system without locks, where other builds may be running too.
    pub is_exclusive: bool,
    /// Whether a killed build had left its file.
    pub was_abandoned: bool,
}

impl BuildLock {
    /// Takes the lock, or gives `None` if its file cannot be made. It calls `on_wait` once if
    /// another process has the lock.
    pub fn take(path: &Path, limit: &dyn Limit, on_wait: impl Fn()) -> Result<Option<Self>, Stop> {
        let existed = path.exists();
        let mut has_waited = false;
        loop {
            // A lock is on a file and not on its name, and each holder removes the file. So each
            // try opens it anew.
            let Ok(file) = open(path) else {
                return Ok(None);
            };
            let result = file.try_lock();
            if !matches!(result, Err(TryLockError::WouldBlock)) {
                let is_exclusive = result.is_ok();
                return Ok(Some(Self {
                    path: path.to_owned(),
                    file,
                    is_exclusive,
                    was_abandoned: is_exclusive && existed && !has_waited,
                }));
            }
            if !has_waited {
                has_waited = true;
                on_wait();
            }
            limit.check()?;
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}

fn open(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().expect("the file is in a folder"))?;
    // Windows cannot lock a file that is open only for appending.
    File::options()
        .create(true)
        .read(true)
        .append(true)
        .open(path)
}

impl Drop for BuildLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
        // Closing is not enough if the process has forked since.
        let _ = self.file.unlock();
    }
}
