//! Reading an entry, in stages that a search can spread out to hide the delay of memory.

use super::index::Index;
use super::{cohorts, order};
use crate::lanes::{Lanes, Words};

/// Where one view's tables are.
#[derive(Clone, Copy)]
pub struct Locator<'a> {
    pub memory: Words<'a>,
    pub(super) index: Index,
    /// For each pattern, its table's offset and the bytes in a row.
    pub(super) tables: [u32; 8],
    pub(super) row_bytes: [u32; 8],
}

/// A look-up in each lane. Call its methods in the order in which they stand.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Lookup<L> {
    /// The pattern's number in its view.
    pub pattern: L,
    blank: L,
    /// At first the offset of the order's row, and then the entry's bit in its byte.
    place: L,
    /// An offset, or the word fetched from there: for the set's lower cells, for the cohort, and then for the entry.
    word: L,
    /// The same for the set's upper cells, if the index is ranked.
    upper: L,
}

impl<L: Lanes> Lookup<L> {
    #[inline(always)]
    pub fn new(locator: &Locator<'_>, pattern: L, (occupied, order): (L, L), blank: L) -> Self {
        let place =
            pattern.pick(&locator.tables) + order::rank(order) * pattern.pick(&locator.row_bytes);
        let index = locator.index;
        let [word, upper] = if index.is_ranked {
            index.halves(occupied)
        } else {
            [index.direct_offset(occupied, blank); 2]
        };
        Self {
            pattern,
            blank,
            place,
            word,
            upper,
        }
    }

    #[inline(always)]
    pub fn fetch_rank(&mut self, locator: &Locator<'_>) {
        if locator.index.is_ranked {
            locator.memory.fetch(&mut self.word);
            locator.memory.fetch(&mut self.upper);
        }
    }

    #[inline(always)]
    pub fn fetch_cohort(&mut self, locator: &Locator<'_>) {
        if locator.index.is_ranked {
            self.word = Index::ranked_offset([self.word, self.upper], self.blank);
        }
        locator.memory.fetch(&mut self.word);
    }

    #[inline(always)]
    pub fn request_entry(&mut self, locator: &Locator<'_>) {
        let cohort = locator.index.number(self.word, self.blank);
        (self.word, self.place) = (self.place + (cohort >> L::splat(3)), cohort.low(3));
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

/// A pattern's cells and order after its tile in cell `from` slides to cell `to`.
#[inline(always)]
pub fn slide<L: Lanes>((occupied, order): (L, L), from: L, to: L) -> (L, L) {
    let after = occupied ^ from.bit() ^ to.bit();
    (
        after,
        order::slide(
            order,
            cohorts::place(occupied, from),
            cohorts::place(after, to),
        ),
    )
}
