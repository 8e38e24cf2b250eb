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
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

use tilestar_puzzle::{Limit, Stop};
use twox_hash::XxHash3_64;

use super::mapping::Mapping;
use crate::lanes::Words;
use crate::tables::{Block, Tables};
use crate::{Spec, ThreadPool};

const MAGIC: u64 = u64::from_le_bytes(*b"tilestar");
const HEADER_BYTES: u64 = 32;
/// What is hashed or written between checks of the limit.
const PIECE_BYTES: usize = 4 << 20;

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

/// A mapped file whose header is right for its spec and its length.
pub struct TableFile {
    spec: Spec,
    file: File,
    stamp: (u64, SystemTime),
    /// Whether another stamp was ever seen. A copy can bring the old one back.
    has_changed: AtomicBool,
    /// The header and the tables.
    map: Mapping,
    checksum: u64,
}

impl TableFile {
    pub fn open(path: &Path, spec: Spec) -> Result<Self, Fault> {
        let (mut file, mut header) = (File::open(path)?, [[0; 8]; 4]);
        let stamp = stamp(&file)?;
        file.read_exact(header.as_flattened_mut())?;
        let [magic, fingerprint, bytes, checksum] = header.map(u64::from_le_bytes);
        let is_whole = Some(stamp.0) == bytes.checked_add(HEADER_BYTES)
            && (4..=Words::MAX_BYTES as u64).contains(&bytes);
        if magic != MAGIC || !is_whole {
            return Err(Fault::Damaged);
        }
        if Some(fingerprint) != spec.fingerprint() {
            return Err(Fault::Outdated);
        }
        let map = Mapping::new(&file, stamp.0 as usize);
        let map = map.map_err(|error| match error.kind() {
            io::ErrorKind::OutOfMemory => Fault::Stopped(Stop::Memory),
            _ => Fault::Io(error),
        })?;
        Ok(Self {
            spec,
            file,
            stamp,
            has_changed: AtomicBool::new(false),
            map,
            checksum,
        })
    }

    /// Reads the contents through, and compares their checksum.
    pub fn verify(&self, pool: &ThreadPool, limit: &dyn Limit) -> Result<(), Fault> {
        if checksum(self.spec, self.bytes(), pool, limit)? == self.checksum {
            Ok(())
        } else {
            Err(Fault::Damaged)
        }
    }
}

impl Block for TableFile {
    fn bytes(&self) -> &[u8] {
        &self.map.bytes()[HEADER_BYTES as usize..]
    }

    fn is_known_damaged(&self) -> bool {
        self.map.is_lost() || self.has_changed.load(Relaxed)
    }

    fn is_intact(&self) -> bool {
        if stamp(&self.file).ok() != Some(self.stamp) {
            self.has_changed.store(true, Relaxed);
        }
        !self.is_known_damaged()
    }
}

fn stamp(file: &File) -> io::Result<(u64, SystemTime)> {
    file.metadata()
        .and_then(|metadata| Ok((metadata.len(), metadata.modified()?)))
}

pub fn write(
    tables: &Tables,
    file: &mut impl Write,
    pool: &ThreadPool,
    limit: &dyn Limit,
) -> Result<(), Fault> {
    let (spec, bytes) = (tables.spec, tables.bytes());
    let checksum = checksum(spec, bytes, pool, limit)?;
    let header = [MAGIC, tables.fingerprint, bytes.len() as u64, checksum];
    file.write_all(header.map(u64::to_le_bytes).as_flattened())?;
    for piece in bytes.chunks(PIECE_BYTES) {
        limit.check()?;
        file.write_all(piece)?;
    }
    Ok(())
}

fn checksum(spec: Spec, bytes: &[u8], pool: &ThreadPool, limit: &dyn Limit) -> Result<u64, Stop> {
    let sum = AtomicU64::new(0);
    // The seed ties a piece to its tables and its place, so the hashes can be added in any order.
    pool.try_for_each(
        bytes.chunks(PIECE_BYTES).zip(0..),
        |(piece, place): (_, u64)| {
            let seed = XxHash3_64::oneshot_with_seed(place, spec.to_string().as_bytes());
            sum.fetch_add(XxHash3_64::oneshot_with_seed(seed, piece), Relaxed);
            limit.check()
        },
    )?;
    Ok(sum.into_inner())
}
