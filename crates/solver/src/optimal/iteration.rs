//! One iteration of IDA*, split into units, with the account of which are done.

use serde::{Deserialize, Serialize};
use tilestar_puzzle::{Limit, Move, Puzzle, Random, Stop};
use twox_hash::XxHash3_64;

use super::tree::{self, Tree};
use super::unit::{UnitResult, WorkUnit};

pub struct Iteration {
    whole: WorkUnit,
    /// In a random order, so that the first units show how long the rest will take.
    prefixes: Vec<Vec<Move>>,
    pub ledger: Ledger,
    pub units_left: usize,
    /// A solution within the bound.
    pub found: Option<Vec<Move>>,
}

/// All that must be kept to take an iteration up again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub tables: Option<String>,
    pub is_backward: bool,
    pub wanted_units: usize,
    /// That of the units, and a hash of the bound and of every prefix.
    fingerprint: String,
    /// A bit for each unit.
    done: Vec<u32>,
    /// The nodes of the units that are done.
    pub generated: u64,
}

impl Iteration {
    /// Splits the unit for a whole tree.
    pub fn new(
        whole: WorkUnit,
        tree: &dyn Tree,
        is_backward: bool,
        wanted_units: usize,
        limit: &dyn Limit,
    ) -> Result<Self, Stop> {
        let (mut prefixes, mut random) = (
            tree::split(tree, whole.bound, wanted_units, limit)?,
            Random::new(0),
        );
        (1..prefixes.len()).for_each(|last| prefixes.swap(last, random.below(last + 1)));
        let listing: Vec<u8> = prefixes
            .iter()
            .flat_map(|path| path.iter().map(|&step| step as u8).chain([4]))
            .collect();
        let ledger = Ledger {
            tables: whole.tables.clone(),
            is_backward,
            wanted_units,
            fingerprint: format!(
                "{}-{:016x}",
                whole.fingerprint,
                XxHash3_64::oneshot_with_seed(whole.bound as u64, &listing)
            ),
            done: vec![0; prefixes.len().div_ceil(32)],
            generated: 0,
        };
        Ok(Self {
            whole,
            units_left: prefixes.len(),
            prefixes,
            ledger,
            found: None,
        })
    }

    /// Takes over the units that an earlier run finished, if they are the same units.
    pub fn resume(&mut self, earlier: Ledger) -> bool {
        let is_same = earlier.fingerprint == self.ledger.fingerprint
            && earlier.done.len() == self.ledger.done.len();
        if is_same {
            self.ledger = earlier;
            self.units_left = self.undone().count();
        }
        is_same
    }

    pub fn undone(&self) -> impl Iterator<Item = usize> {
        (0..self.prefixes.len()).filter(|&number| !self.is_done(number))
    }

    pub fn unit(&self, number: usize) -> WorkUnit {
        self.whole.part(number, &self.prefixes[number])
    }

    /// Enters a result, unless it is a repeat, is of some other unit, or has a wrong solution.
    pub fn enter(&mut self, result: &UnitResult, puzzle: &Puzzle) {
        let number = result.unit.number;
        if number >= self.prefixes.len() || self.is_done(number) || result.unit != self.unit(number)
        {
            return;
        }
        if let Some(moves) = &result.moves {
            let path = Move::from_letters(moves)
                .filter(|path| path.len() <= self.whole.bound && puzzle.is_solved_by(path));
            self.found = self.found.take().or(path);
        } else {
            self.ledger.done[number / 32] |= 1 << (number % 32);
            self.ledger.generated += result.generated;
            self.units_left -= 1;
        }
    }

    fn is_done(&self, number: usize) -> bool {
        self.ledger.done[number / 32] >> (number % 32) & 1 == 1
    }
}
