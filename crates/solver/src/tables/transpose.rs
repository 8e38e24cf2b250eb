//! Turns a build's rows of orders into a table's rows of cohorts.
//!
//! A build is fast with all orders of a cohort together. A search is fast with all cohorts of an order together: half
//! of its moves keep the order, and it touches less than half as many cache lines.

use super::cohorts::Cohorts;
use crate::lanes::{Kernel, Lanes};

/// The words of each row that one task handles: a cache line.
pub const STRIP: usize = 16;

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

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let row_words = self.cohorts.row_bytes() / 4;
        for (column, slots) in self.cohorts.slots.chunks(32).enumerate() {
            // Each word of the strip makes a square of 32 by 32 bits, and all are transposed at once.
            let mut squares = [[0; STRIP]; 32];
            for (line, &slot) in squares.iter_mut().zip(slots) {
                let words = &self.rows[slot as usize][self.first_word..];
                match words.first_chunk() {
                    Some(strip) => *line = *strip,
                    None => line[..words.len()].copy_from_slice(words),
                }
            }
            for (gap, mask) in [
                (16, 0xffff),
                (8, 0x00ff_00ff),
                (4, 0x0f0f_0f0f),
                (2, 0x3333_3333),
                (1, 0x5555_5555),
            ] {
                for line in (0..32).filter(|line| line & gap == 0) {
                    for word in (0..STRIP).step_by(L::WIDTH) {
                        let (low, high) = (
                            L::load(&squares[line][word..]),
                            L::load(&squares[line + gap][word..]),
                        );
                        let differing = ((low >> L::splat(gap as u32)) ^ high) & L::splat(mask);
                        (low ^ (differing << L::splat(gap as u32)))
                            .store(&mut squares[line][word..]);
                        (high ^ differing).store(&mut squares[line + gap][word..]);
                    }
                }
            }
            for (word, run) in self.runs.iter_mut().enumerate() {
                for (row, line) in run.as_chunks_mut().0[column..]
                    .iter_mut()
                    .step_by(row_words)
                    .zip(&squares)
                {
                    *row = line[word].to_le_bytes();
                }
            }
        }
    }
}
