//! What a long proof keeps on disk.
//!
//! A file is a line of JSON, then a line with that line's XXH3 hash in 16 hexadecimal digits. Every version reads the
//! puzzle, `lower_bound` and `moves`, which are facts about the puzzle. `progress` means something only to the search
//! that wrote it, and is dropped where it cannot be read.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tilestar_puzzle::{Letters, Move, Puzzle};
use twox_hash::XxHash3_64;

use super::iteration::Ledger;
use super::unit::PuzzleRecord;
use crate::cache::{Cache, draft_in};

/// The state of a proof.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Checkpoint {
    /// No solution is shorter.
    pub bound: usize,
    pub best: Option<Vec<Move>>,
    pub progress: Advance,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advance {
    /// The nodes of the last iteration that was finished, as they would be with this tier of tables.
    pub last_nodes: u64,
    #[serde(default)]
    pub tier: usize,
    /// The iteration at the bound, if it was begun.
    pub ledger: Option<Ledger>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    #[serde(flatten)]
    puzzle: PuzzleRecord,
    lower_bound: usize,
    moves: Option<String>,
    progress: serde_json::Value,
}

const FORMAT: u32 = 1;

/// The file fails its hash, or is not about this puzzle.
pub struct Damaged;

impl Checkpoint {
    pub fn path(cache: &Cache, puzzle: &Puzzle) -> PathBuf {
        let name = format!(
            "{}-{:016x}.checkpoint",
            puzzle.shape(),
            PuzzleRecord::of(puzzle).hash(0)
        );
        cache.folder().join("proofs").join(name)
    }

    pub fn load(path: &Path, puzzle: &Puzzle) -> Result<Option<Self>, Damaged> {
        path.is_file()
            .then(|| Self::parse(&fs::read(path).ok()?, puzzle))
            .map(|read| read.ok_or(Damaged))
            .transpose()
    }

    fn parse(bytes: &[u8], puzzle: &Puzzle) -> Option<Self> {
        let (json, _) = str::from_utf8(bytes).ok()?.split_once('\n')?;
        let record: Record = serde_json::from_str(json)
            .ok()
            .filter(|_| sealed(json).as_bytes() == bytes)?;
        let (bound, best) = (
            record.lower_bound,
            record.moves.as_deref().and_then(Move::from_letters),
        );
        let is_sound = record.puzzle == PuzzleRecord::of(puzzle)
            && bound % 2 == puzzle.manhattan() % 2
            && best
                .as_ref()
                .is_some_and(|path| path.len() >= bound && puzzle.is_solved_by(path));
        is_sound.then(|| Self {
            bound,
            best,
            progress: serde_json::from_value(record.progress).unwrap_or_default(),
        })
    }

    /// Replaces the file in one step, and only once the new one is on the disk.
    pub fn save(&self, path: &Path, puzzle: &Puzzle) -> io::Result<()> {
        let record = Record {
            format: FORMAT,
            puzzle: PuzzleRecord::of(puzzle),
            lower_bound: self.bound,
            moves: self.best.as_ref().map(|path| Letters::Blank.spell(path)),
            progress: serde_json::to_value(&self.progress)?,
        };
        let mut file = draft_in(
            path.parent().expect("the file is in a folder"),
            &tempfile::Builder::new(),
        )?;
        file.write_all(sealed(&serde_json::to_string(&record)?).as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|error| error.error)
    }
}

fn sealed(json: &str) -> String {
    format!("{json}\n{:016x}\n", XxHash3_64::oneshot(json.as_bytes()))
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::{Goal, Random};

    use super::*;

    #[test]
    fn no_changed_byte_or_cut_goes_unnoticed() {
        let (folder, puzzle) = (
            tempfile::tempdir().unwrap(),
            Puzzle::toward("412753086".parse().unwrap(), &Goal::Last).unwrap(),
        );
        let progress = Advance {
            last_nodes: 77,
            tier: 1,
            ledger: None,
        };
        let (saved, path) = (
            Checkpoint {
                bound: 6,
                best: Move::from_letters("UURRDD"),
                progress,
            },
            folder.path().join("file"),
        );
        saved.save(&path, &puzzle).unwrap();
        let usual = fs::File::create(folder.path().join("usual")).unwrap();
        assert_eq!(
            path.metadata().unwrap().permissions(),
            usual.metadata().unwrap().permissions()
        );
        let (bytes, mut random) = (fs::read(&path).unwrap(), Random::new(1));
        assert_eq!(Checkpoint::parse(&bytes, &puzzle), Some(saved));
        assert_eq!(Checkpoint::parse(&bytes, &puzzle.reversed()), None);
        for place in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[place] ^= 1 << random.below(8);
            assert_eq!(
                [&changed[..], &bytes[..place]].map(|bytes| Checkpoint::parse(bytes, &puzzle)),
                [None, None]
            );
        }
    }
}
