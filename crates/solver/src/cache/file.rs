//! The format of a table file.
//!
//! | Bytes | Contents, little-endian |
//! |---|---|
//! | 8 | `tilestar` |
//! | 8 | A hash of the format's version and of everything that decides the tables |
//! | 8 | The length of the rest |
//! | 8 | The sum of the hashes of its pieces |
//! | the rest | The tables, as they lie in memory |

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilestar_puzzle::{Limit, Stop};
use twox_hash::XxHash3_64;

use crate::lanes::Words;
use crate::tables::{Pages, Tables};
use crate::{Crew, Spec};

/// Raise this whenever the same spec would give other bytes.
const VERSION: u64 = 1;
const MAGIC: u64 = u64::from_le_bytes(*b"tilestar");
const HEADER_BYTES: u64 = 32;
/// A piece is hashed while it is still in the processor's cache.
const PIECE_BYTES: usize = 2 << 20;

/// Why a file could not be read or written.
#[derive(Debug)]
pub enum Fault {
    Io(io::Error),
    Damaged,
    Outdated,
    Stopped(Stop),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Stop> for Fault {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// A file whose header is right for its spec and its length.
pub struct TableFile<'a> {
    path: &'a Path,
    spec: Spec,
    pub bytes: usize,
    checksum: u64,
}

impl<'a> TableFile<'a> {
    pub fn open(path: &'a Path, spec: Spec) -> Result<Self, Fault> {
        let (mut file, mut header) = (File::open(path)?, [[0; 8]; 4]);
        file.read_exact(header.as_flattened_mut())?;
        let [magic, fingerprint, bytes, checksum] = header.map(u64::from_le_bytes);
        let is_whole = bytes == file.metadata()?.len() - HEADER_BYTES && (4..=Words::MAX_BYTES as u64).contains(&bytes);
        match (magic == MAGIC && is_whole, Some(fingerprint) == self::fingerprint(spec)) {
            (false, _) => Err(Fault::Damaged),
            (_, false) => Err(Fault::Outdated),
            _ => Ok(Self { path, spec, bytes: bytes as usize, checksum }),
        }
    }

    /// Copies the tables into memory. A mapping would be quicker, but could change after it was checked.
    pub fn load(&self, crew: &Crew, limit: &dyn Limit) -> Result<Tables, Fault> {
        let mut memory = Pages::new(self.bytes)?;
        self.read_pieces(memory.chunks_mut(PIECE_BYTES), crew, limit)?;
        Ok(Tables::from_memory(self.spec, memory))
    }

    /// Checks the contents without keeping them.
    pub fn verify(&self, crew: &Crew, limit: &dyn Limit) -> Result<(), Fault> {
        let pieces = (0..self.bytes).step_by(PIECE_BYTES).map(|start| vec![0; PIECE_BYTES.min(self.bytes - start)]);
        self.read_pieces(pieces, crew, limit)
    }

    fn read_pieces(
        &self,
        pieces: impl Iterator<Item = impl AsMut<[u8]>> + Send,
        crew: &Crew,
        limit: &dyn Limit,
    ) -> Result<(), Fault> {
        let checksum = AtomicU64::new(0);
        crew.try_for_each(pieces.enumerate(), |(number, mut piece)| {
            let mut file = File::open(self.path)?;
            file.seek(SeekFrom::Start(HEADER_BYTES + (number * PIECE_BYTES) as u64))?;
            file.read_exact(piece.as_mut())?;
            checksum.fetch_add(hash(self.spec, number, piece.as_mut()), Relaxed);
            limit.check().map_err(Fault::Stopped)
        })?;
        if checksum.into_inner() == self.checksum { Ok(()) } else { Err(Fault::Damaged) }
    }
}

pub fn write(tables: &Tables, file: &mut impl Write, limit: &dyn Limit) -> Result<(), Fault> {
    let (spec, pieces) = (tables.spec, tables.bytes().chunks(PIECE_BYTES));
    let checksum = pieces.clone().enumerate().map(|(number, piece)| hash(spec, number, piece)).fold(0, u64::wrapping_add);
    let header = [MAGIC, fingerprint(spec).expect("the tables exist"), tables.bytes().len() as u64, checksum];
    file.write_all(header.map(u64::to_le_bytes).as_flattened())?;
    for piece in pieces {
        limit.check()?;
        file.write_all(piece)?;
    }
    Ok(())
}

fn fingerprint(spec: Spec) -> Option<u64> {
    Some(XxHash3_64::oneshot_with_seed(VERSION, spec.fingerprint()?.as_bytes()))
}

/// The seed ties a piece to its tables and its place, so the hashes can be summed in any order.
fn hash(spec: Spec, number: usize, piece: &[u8]) -> u64 {
    XxHash3_64::oneshot_with_seed(XxHash3_64::oneshot(format!("{spec} {number}").as_bytes()), piece)
}
