//! The end of what comes through a pipe.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::tree::lock;

const BUFFER_BYTES: usize = 16 << 10;

/// The last bytes of a pipe, which a thread of its own reads.
pub struct Tail {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent: the thread drops the sender when the pipe ends.
    reader: Receiver<()>,
}

impl Tail {
    pub fn of(mut pipe: impl Read + Send + 'static, max_bytes: usize) -> io::Result<Self> {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let (sender, reader) = mpsc::channel();
        let shared = Arc::clone(&kept);
        std::thread::Builder::new().spawn(move || {
            let _sender = sender;
            let mut buffer = [0; BUFFER_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut bytes = lock(&shared);
                bytes.extend(&buffer[..length]);
                let excess = bytes.len().saturating_sub(max_bytes);
                bytes.drain(..excess);
            }
        })?;
        Ok(Self { kept, reader })
    }

    /// The number of bytes that are kept.
    pub fn bytes(&self) -> usize {
        lock(&self.kept).len()
    }

    /// They are taken for UTF-8, unless a byte-order mark says UTF-16.
    pub fn text(&self) -> String {
        encoding_rs::UTF_8.decode(&lock(&self.kept)).0.into_owned()
    }

    /// Waits for the pipe to end, and says whether it did in time.
    pub fn ends_within(&self, time: Duration) -> bool {
        self.reader.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }
}
