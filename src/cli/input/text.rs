//! A source's bytes as text, piece by piece.

use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::Source;
use crate::Interrupt;
use crate::notation::Reader;

const PIECE_BYTES: usize = 64 << 10;
/// The silence after which a pipe's writer is taken to be waiting for an answer.
const QUIET: Duration = Duration::from_millis(25);
/// The most text that is held whole, as a goal or a script is.
const MAX_WHOLE_BYTES: usize = 256 << 20;

/// Text that another thread reads, so that waiting for it never keeps Ctrl-C from being noticed.
pub struct Text {
    pieces: Receiver<io::Result<String>>,
    /// Whether a silence means anything. A slow disk's does not.
    is_live: bool,
}

impl Text {
    pub fn open(source: &Source) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(2);
        let (mut bytes, is_live): (Box<dyn Read + Send>, _) = match source {
            Source::Stdin => (Box::new(io::stdin()), true),
            Source::File(path) => (Box::new(File::open(path)?), !path.is_file()),
            Source::Typed(text) => {
                let _ = sender.send(Ok(text.clone()));
                return Ok(Self {
                    pieces,
                    is_live: false,
                });
            }
        };
        std::thread::Builder::new().spawn(move || {
            // A byte-order mark switches this decoder to UTF-16.
            let (mut decoder, mut buffer, mut is_last) = (
                encoding_rs::UTF_8.new_decoder(),
                vec![0; PIECE_BYTES],
                false,
            );
            while !is_last {
                let piece = bytes.read(&mut buffer).map(|length| {
                    let mut text =
                        String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or(0));
                    is_last = length == 0;
                    let _ = decoder.decode_to_string(&buffer[..length], &mut text, is_last);
                    text
                });
                is_last |= piece.is_err() | sender.send(piece).is_err();
            }
        })?;
        Ok(Self { pieces, is_live })
    }

    /// Gives the reader the next piece, or tells it of a silence or the end.
    pub fn feed(&self, reader: &mut Reader) -> io::Result<()> {
        match self.pieces.recv_timeout(QUIET) {
            Ok(piece) => reader.feed(&piece?),
            Err(RecvTimeoutError::Timeout) if self.is_live => reader.pause(),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => reader.finish(),
        }
        Ok(())
    }

    /// Waits for the next piece. There is none after the last.
    pub fn next_piece(&self, interrupt: &Interrupt) -> io::Result<Option<String>> {
        while !interrupt.is_raised() {
            match self.pieces.recv_timeout(QUIET) {
                Ok(piece) => return piece.map(Some),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }

    pub fn read_to_end(self, interrupt: &Interrupt) -> io::Result<String> {
        let mut text = String::new();
        while let Some(piece) = self.next_piece(interrupt)? {
            text += &piece;
            if text.len() > MAX_WHOLE_BYTES {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
        }
        Ok(text)
    }
}
