//! From the occupied cells and the blank's cell to the number of a cohort.
//!
//! Each set of cells has a record of words, and each word covers a few cells: the number of the first cohort with the
//! blank there, counted from 1, then a field for each cell to add to that. Up to 16 cells a set is its own place among
//! the records. Above that, its place is the sum of two small tables' entries, for its lower and its upper cells.

use tilestar_puzzle::Shape;

use super::cohorts::{Cohorts, subsets};
use super::{Grid, cells_of, order};
use crate::lanes::{Lanes, Scalar, Words};

const LOWER_CELLS: u32 = 13;
const UPPER_CELLS: u32 = 12;
/// The words of the two small tables. The upper one has a part for each number of tiles.
const LOWER_WORDS: usize = 1 << LOWER_CELLS;
const UPPER_WORDS: usize = (order::MAX_TILES + 1) << UPPER_CELLS;
const RANKED_RECORD_BYTES: usize = 32;

#[derive(Clone, Copy)]
pub struct Index {
    /// Its offset in the tables' memory.
    start: u32,
    pub is_ranked: bool,
}

impl Index {
    pub fn new(shape: Shape, start: u32) -> Self {
        Self {
            start,
            is_ranked: shape.cells() > 16,
        }
    }

    /// The size of the index for patterns of these sizes.
    pub fn bytes<'a>(shape: Shape, sizes: impl Iterator<Item = &'a Cohorts>) -> usize {
        match Self::new(shape, 0).is_ranked {
            true => {
                4 * (LOWER_WORDS + UPPER_WORDS)
                    + sizes
                        .map(|size| size.sets * RANKED_RECORD_BYTES)
                        .sum::<usize>()
            }
            false => 8 << shape.cells(),
        }
    }

    /// Fills the index in the tables' memory.
    pub fn write<'a>(
        self,
        grid: &Grid,
        sizes: impl Iterator<Item = &'a Cohorts>,
        memory: &mut [u8],
    ) {
        let set = |memory: &mut [u8], offset: Scalar, word: u32| {
            memory[offset.0 as usize..][..4].copy_from_slice(&word.to_le_bytes())
        };
        let mut record = self.start + 4 * (LOWER_WORDS + UPPER_WORDS) as u32;
        for cohorts in sizes {
            // Sets with the same upper cells follow each other, and their lower cells always come in the same order.
            let mut first = (u32::MAX, record);
            for occupied in subsets(grid.all, cohorts.tiles).take_while(|_| self.is_ranked) {
                if occupied >> LOWER_CELLS != first.0 {
                    first = (occupied >> LOWER_CELLS, record);
                }
                let [lower, upper] = self.halves(Scalar(occupied));
                set(memory, lower, record - first.1);
                set(memory, upper, first.1);
                record += RANKED_RECORD_BYTES as u32;
            }
            for (number, &(occupied, region)) in (1..).zip(&cohorts.members) {
                for blank in cells_of(region).map(Scalar) {
                    let offset = self.offset(Words::new(memory), Scalar(occupied), blank);
                    let word = Some(Words::new(memory).word(offset).0)
                        .filter(|&word| word != 0)
                        .unwrap_or(number);
                    let (base_bits, field_bits, shift) = self.field(blank);
                    let more = number - Scalar(word).low(base_bits).0;
                    assert!(
                        number >> base_bits == 0 && more >> field_bits == 0,
                        "the index has room for every cohort"
                    );
                    set(memory, offset, word | more << shift.0);
                }
            }
        }
    }

    /// The number of the cohort with these occupied cells and the blank in this cell.
    #[inline(always)]
    pub fn find(self, memory: Words<'_>, occupied: Scalar, blank: Scalar) -> Scalar {
        self.number(memory.word(self.offset(memory, occupied, blank)), blank)
    }

    #[inline(always)]
    fn offset(self, memory: Words<'_>, occupied: Scalar, blank: Scalar) -> Scalar {
        if self.is_ranked {
            Self::ranked_offset(self.halves(occupied).map(|half| memory.word(half)), blank)
        } else {
            self.direct_offset(occupied, blank)
        }
    }

    /// Where the word for a cohort is, if the index is not ranked.
    #[inline(always)]
    pub fn direct_offset<L: Lanes>(self, occupied: L, blank: L) -> L {
        L::splat(self.start) + (occupied << L::splat(3)) + ((blank & L::splat(8)) >> L::splat(1))
    }

    /// Where a set's entries in the two small tables are.
    #[inline(always)]
    pub fn halves<L: Lanes>(self, occupied: L) -> [L; 2] {
        let upper =
            (occupied.count_ones() << L::splat(UPPER_CELLS)) + (occupied >> L::splat(LOWER_CELLS));
        [
            L::splat(self.start) + (occupied.low(LOWER_CELLS) << L::splat(2)),
            L::splat(self.start + 4 * LOWER_WORDS as u32) + (upper << L::splat(2)),
        ]
    }

    /// Where the word for a cohort is, from those two entries.
    #[inline(always)]
    pub fn ranked_offset<L: Lanes>([lower, upper]: [L; 2], blank: L) -> L {
        lower + upper + (blank & L::splat(!3))
    }

    /// The number of a cohort, from its word.
    #[inline(always)]
    pub fn number<L: Lanes>(self, word: L, blank: L) -> L {
        let (base_bits, field_bits, shift) = self.field(blank);
        word.low(base_bits) - L::splat(1) + (word >> shift).low(field_bits)
    }

    /// The bits of a word's base and of each field, and where a cell's field starts.
    #[inline(always)]
    fn field<L: Lanes>(self, blank: L) -> (u32, u32, L) {
        if self.is_ranked {
            (
                20,
                3,
                L::splat(20) + blank.low(2) + blank.low(2) + blank.low(2),
            )
        } else {
            // Eight cells meet at most four regions.
            (16, 2, L::splat(16) + blank.low(3) + blank.low(3))
        }
    }
}
