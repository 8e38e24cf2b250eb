//! Turns a build's rows of orders into a table's rows of cohorts.
//!
//! A build is fast with all orders of a cohort together. A search is fast with all cohorts of an
//! order together: half of its moves keep the order, and it touches less than half as many cache
//! lines.

use crate::lanes::{Kernel, Lanes};
use crate::tables::cohorts::Cohorts;

/// The words of each row that one task handles: a cache line.
pub const STRIP: usize = 16;

/// A square of 32 by 32 bits for each word of a strip, side by side.
type Squares = [[u32; STRIP]; 32];

/// Transposes a strip of words from every row.
pub struct Transposition<'a, 'b, const N: usize> {
    pub cohorts: &'a Cohorts,
    /// By slot.
    pub rows: &'a [[u32; N]],
    pub first_word: usize,
    /// For each word of the strip, the table's rows for its orders.
    pub runs: &'a mut [&'b mut [u8]],
}

impl<const N: usize> Kernel for Transposition<'_, '_, N> {
    type Output = ();

    /// Each 32 cohorts make one column of words in the table.
    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        for (column, slots) in self.cohorts.slots.chunks(32).enumerate() {
            let mut squares = [[0; STRIP]; 32];
            self.read(slots, &mut squares);
            transpose::<L>(&mut squares);
            self.write(column, &squares);
        }
    }
}

impl<const N: usize> Transposition<'_, '_, N> {
    #[inline(always)]
    fn read(&self, slots: &[u32], squares: &mut Squares) {
        for (line, &slot) in squares.iter_mut().zip(slots) {
            let words = &self.rows[slot as usize][self.first_word..];
            match words.first_chunk() {
                Some(strip) => *line = *strip,
                None => line[..words.len()].copy_from_slice(words),
            }
        }
    }

    #[inline(always)]
    fn write(&mut self, column: usize, squares: &Squares) {
        let words_a_row = self.cohorts.row_bytes() / 4;
        for (word, run) in self.runs.iter_mut().enumerate() {
            let (table_words, _) = run.as_chunks_mut();
            let in_column = table_words[column..].iter_mut().step_by(words_a_row);
            for (table_word, line) in in_column.zip(squares) {
                *table_word = line[word].to_le_bytes();
            }
        }
    }
}

/// Transposes every square at once: it swaps the two quarters off the diagonal, then does the same
/// within each quarter, and so on down to single bits.
#[inline(always)]
fn transpose<L: Lanes>(squares: &mut Squares) {
    /// Each size of a quarter, with the bits of the left-hand quarters.
    const STAGES: [(usize, u32); 5] = [
        (16, 0x0000_ffff),
        (8, 0x00ff_00ff),
        (4, 0x0f0f_0f0f),
        (2, 0x3333_3333),
        (1, 0x5555_5555),
    ];
    for (gap, mask) in STAGES {
        let shift = gap as u32;
        for line in (0..32).filter(|line| line & gap == 0) {
            for word in (0..STRIP).step_by(L::WIDTH) {
                let upper = L::load(&squares[line][word..]);
                let lower = L::load(&squares[line + gap][word..]);
                let differing = ((upper >> shift) ^ lower) & L::splat(mask);
                (upper ^ (differing << shift)).store(&mut squares[line][word..]);
                (lower ^ differing).store(&mut squares[line + gap][word..]);
            }
        }
    }
}
