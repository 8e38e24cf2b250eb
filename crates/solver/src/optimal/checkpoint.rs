//! The format in which a long proof is saved.
//!
//! A file is a line of JSON, then a line with that line's XXH3 hash in 16 hexadecimal digits. Every
//! version reads the puzzle, `lower_bound` and `moves`, which are facts about the puzzle.
//! `progress` means something only to the search that wrote it, and is dropped where it cannot be
//! read.

use serde::{Deserialize, Serialize};
use tilestar_puzzle::{Letters, Move, Puzzle};
use twox_hash::XxHash3_64;

use super::state::{Bounds, State};
use super::unit::PuzzleRecord;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    #[serde(flatten)]
    puzzle: PuzzleRecord,
    lower_bound: usize,
    moves: Option<String>,
    progress: serde_json::Value,
}

/// The name of a puzzle's checkpoint, which is the same in every version.
pub fn file_name(puzzle: &Puzzle) -> String {
    let hash = PuzzleRecord::of(puzzle).hash(0);
    format!("{}-{hash:016x}.checkpoint", puzzle.shape())
}

pub fn encode(state: &State, puzzle: &Puzzle) -> String {
    let best = state.bounds.best.as_ref();
    let record = Record {
        format: FORMAT,
        puzzle: PuzzleRecord::of(puzzle),
        lower_bound: state.bounds.lower,
        moves: best.map(|path| Letters::Blank.spell(path)),
        progress: serde_json::to_value(&state.search).expect("it is plain data"),
    };
    with_hash(&serde_json::to_string(&record).expect("it is plain data"))
}

/// The saved state, unless the file fails its hash or cannot be true of this puzzle.
pub fn decode(bytes: &[u8], puzzle: &Puzzle) -> Option<State> {
    let text = str::from_utf8(bytes).ok()?;
    let (json, _hash) = text.split_once('\n')?;
    if with_hash(json) != text {
        return None;
    }
    let record: Record = serde_json::from_str(json).ok()?;
    let best = Move::from_letters(&record.moves?)?;
    let is_plausible = record.puzzle == PuzzleRecord::of(puzzle)
        && record.lower_bound % 2 == puzzle.manhattan() % 2
        && record.lower_bound <= best.len()
        && puzzle.is_solved_by(&best);
    if !is_plausible {
        return None;
    }
    Some(State {
        bounds: Bounds {
            lower: record.lower_bound,
            best: Some(best),
        },
        search: serde_json::from_value(record.progress).unwrap_or_default(),
    })
}

fn with_hash(json: &str) -> String {
    format!("{json}\n{:016x}\n", XxHash3_64::oneshot(json.as_bytes()))
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::{Goal, Random};

    use super::super::state::SearchState;
    use super::*;

    #[test]
    fn no_changed_byte_or_cut_goes_unnoticed() {
        let puzzle = Puzzle::toward("412753086".parse().unwrap(), &Goal::Last).unwrap();
        let state = State {
            bounds: Bounds {
                lower: 6,
                best: Move::from_letters("UURRDD"),
            },
            search: SearchState {
                last_nodes: 77,
                tier: 1,
                ledger: None,
            },
        };
        let bytes = encode(&state, &puzzle).into_bytes();
        assert_eq!(decode(&bytes, &puzzle), Some(state));
        assert_eq!(decode(&bytes, &puzzle.reversed()), None);

        let mut random = Random::new(1);
        for place in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[place] ^= 1 << random.below(8);
            assert_eq!(decode(&changed, &puzzle), None);
            assert_eq!(decode(&bytes[..place], &puzzle), None);
        }
    }
}
