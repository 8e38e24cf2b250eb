//! Reading an entry, in stages that a search can spread out to hide the delay of memory.

use super::index::{Halves, Index};
use super::order;
use super::placement::Placement;
use crate::lanes::{Lanes, Words};

/// Where one view's tables are.
#[derive(Clone, Copy)]
pub struct Locator<'a> {
    pub memory: Words<'a>,
    pub(super) index: Index,
    /// The offset of each pattern's table.
    pub(super) tables: [u32; 8],
    /// The bytes in a row of each pattern's table.
    pub(super) row_bytes: [u32; 8],
}

/// A look-up in each lane. Call its methods in the order in which they stand.
///
/// Its fields are used again from stage to stage, which keeps a batch of look-ups small.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Lookup<L> {
    /// The pattern's number in its view.
    pub pattern: L,
    blank: L,
    /// At first the offset of the order's row, and then the entry's bit in its byte.
    place: L,
    /// An offset, or the word fetched from there: for the set's lower cells if the index is ranked,
    /// then for the cohort, and then for the entry.
    word: L,
    /// The same for the set's upper cells, if the index is ranked.
    upper: L,
}

impl<L: Lanes> Lookup<L> {
    #[inline(always)]
    pub fn new(locator: &Locator<'_>, pattern: L, placement: Placement<L>, blank: L) -> Self {
        let row = order::rank(placement.order) * pattern.pick(&locator.row_bytes);
        let offsets = if locator.index.is_ranked {
            locator.index.rank_offsets(placement.occupied)
        } else {
            let offset = locator.index.direct_offset(placement.occupied, blank);
            Halves {
                lower: offset,
                upper: offset,
            }
        };
        Self {
            pattern,
            blank,
            place: pattern.pick(&locator.tables) + row,
            word: offsets.lower,
            upper: offsets.upper,
        }
    }

    /// Reads where the set of cells has its record, if the index is ranked.
    #[inline(always)]
    pub fn fetch_rank(&mut self, locator: &Locator<'_>) {
        if locator.index.is_ranked {
            locator.memory.fetch(&mut self.word);
            locator.memory.fetch(&mut self.upper);
        }
    }

    /// Reads the word of that record that covers the blank's cell.
    #[inline(always)]
    pub fn fetch_cohort(&mut self, locator: &Locator<'_>) {
        if locator.index.is_ranked {
            let ranks = Halves {
                lower: self.word,
                upper: self.upper,
            };
            self.word = Index::ranked_offset(ranks, self.blank);
        }
        locator.memory.fetch(&mut self.word);
    }

    /// Starts to load the byte with the entry.
    #[inline(always)]
    pub fn request_entry(&mut self, locator: &Locator<'_>) {
        let cohort = locator.index.number(self.word, self.blank);
        self.word = self.place + (cohort >> 3);
        self.place = cohort.low(3);
        locator.memory.prefetch(&mut self.word);
    }

    #[inline(always)]
    pub fn fetch_entry(&mut self, locator: &Locator<'_>) {
        locator.memory.fetch(&mut self.word);
    }

    /// Bit 1 of the pattern's distance.
    #[inline(always)]
    pub fn entry(&self) -> L {
        (self.word >> self.place).low(1)
    }
}
