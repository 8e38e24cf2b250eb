//! A set of tile orders as a row of bits, laid out so that a move permutes whole words.
//!
//! An order's digit `i` counts the earlier tiles that are greater than tile `i`, as in [`super::order::rank`].
//! Exchanging the tiles in places `i` and `i + 1` changes only those two digits. Digits 1 to 3 choose one of 24 bits in
//! a word, and the others choose the word, with digit 4 varying slowest. So an exchange is a few shifts applied to
//! every word, or a shuffle of blocks of words, and never works bit by bit.

use super::order;

/// The digits `i` and `i + 1` after those tiles are exchanged.
#[inline(always)]
const fn exchanged(first: usize, second: usize) -> (usize, usize) {
    if second <= first {
        (second, first + 1)
    } else {
        (second - 1, first)
    }
}

/// The words in a row.
#[inline(always)]
pub const fn words(tiles: usize) -> usize {
    order::count(tiles).div_ceil(24)
}

/// The word that holds the orders whose ranks run from `24 * run`.
pub fn word_of_run(tiles: usize, run: usize) -> usize {
    (4..tiles)
        .map(|place| run / words(place) % (place + 1) * (words(tiles) / words(place + 1)))
        .sum()
}

/// Adds to `target` the orders of `source` with the tile in place `old` moved to place `new`.
///
/// `N` is the number of words in a row.
#[inline(always)]
pub fn add_slid<const N: usize>(
    target: &mut [u32; N],
    source: &[u32; N],
    (old, new): (u8, u8),
    [front, back]: &mut [[u32; N]; 2],
) {
    let (mut front, mut back) = (front, back);
    let exchanges = old.abs_diff(new);
    for done in 0..exchanges {
        let place = if old < new {
            old + done
        } else {
            old - done - 1
        };
        exchange(back, if done == 0 { source } else { front }, place);
        (front, back) = (back, front);
    }
    for (word, added) in target
        .iter_mut()
        .zip(if exchanges == 0 { source } else { front })
    {
        *word |= added;
    }
}

/// Sets `target` to the orders of `source` with the tiles in `place` and `place + 1` exchanged.
#[inline(always)]
fn exchange<const N: usize>(target: &mut [u32; N], source: &[u32; N], place: u8) {
    match place {
        0 => exchange_bits::<N, 0>(target, source),
        1 => exchange_bits::<N, 1>(target, source),
        2 => exchange_bits::<N, 2>(target, source),
        3 => exchange_fields(target, source),
        4 => exchange_blocks::<N, 4>(target, source),
        5 => exchange_blocks::<N, 5>(target, source),
        _ => exchange_blocks::<N, 6>(target, source),
    }
}

/// Both digits lie within a word.
#[inline(always)]
fn exchange_bits<const N: usize, const PLACE: usize>(target: &mut [u32; N], source: &[u32; N]) {
    // The bits that trade places with a higher one, grouped by the distance between the two.
    let swaps = const {
        let (low, high) = (order::count(PLACE), order::count(PLACE + 1));
        let (mut swaps, mut bit) = ([(0u32, 0); 3], 0);
        while bit < 24 {
            let (first, second) = (bit / low % (PLACE + 1), bit / high % (PLACE + 2));
            if second <= first {
                let (new_first, new_second) = exchanged(first, second);
                let distance = new_first * low + new_second * high - first * low - second * high;
                swaps[first - second] = (swaps[first - second].0 | 1 << bit, distance);
            }
            bit += 1;
        }
        swaps
    };
    for (target, &source) in target.iter_mut().zip(source) {
        *target = source;
        for (lower, distance) in swaps {
            let differing = (source ^ source >> distance) & lower;
            *target ^= differing | differing << distance;
        }
    }
}

/// Digit 3 chooses a 6-bit field of a word, and digit 4 a fifth of the row.
#[inline(always)]
fn exchange_fields<const N: usize>(target: &mut [u32; N], source: &[u32; N]) {
    let fifth = N / 5;
    for word in 0..fifth {
        for second in 0..5 {
            let mut fields = 0;
            for first in 0..4 {
                let (field, part) = exchanged(first, second);
                fields |= (source[part * fifth + word] >> (6 * field) & 63) << (6 * first);
            }
            target[second * fifth + word] = fields;
        }
    }
}

/// Both digits choose among blocks of words.
#[inline(always)]
fn exchange_blocks<const N: usize, const PLACE: usize>(target: &mut [u32; N], source: &[u32; N]) {
    let (block, group) = const { (N / words(PLACE + 2), N / words(PLACE)) };
    if block == 0 {
        return;
    }
    for (target, source) in target
        .chunks_exact_mut(group)
        .zip(source.chunks_exact(group))
    {
        for first in 0..=PLACE {
            for second in 0..=PLACE + 1 {
                let start =
                    |(first, second): (usize, usize)| (first * (PLACE + 2) + second) * block;
                let from = &source[start(exchanged(first, second))..][..block];
                target[start((first, second))..][..block].copy_from_slice(from);
            }
        }
    }
}
