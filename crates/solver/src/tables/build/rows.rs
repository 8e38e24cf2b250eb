//! A set of tile orders as a row of bits, laid out so that a move permutes whole words.
//!
//! An order's digit `i` counts the earlier tiles that are greater than tile `i`, as in
//! [`order::rank`]. Exchanging the tiles in places `i` and `i + 1` changes only those two digits.
//! Digits 1 to 3 choose one of 24 bits in a word, and the others choose the word, with digit 4
//! varying slowest. So an exchange is a few shifts applied to every word, or a shuffle of blocks of
//! words, and never works bit by bit.
//!
//! Throughout, `N` is the number of words in a row.

use std::mem;

use crate::tables::order;

/// The places whose digits choose a bit within a word.
const PLACES_A_WORD: usize = 4;
pub const ORDERS_A_WORD: usize = order::count(PLACES_A_WORD);

/// The digits of two neighbouring places.
#[derive(Clone, Copy)]
struct Digits {
    first: usize,
    second: usize,
}

impl Digits {
    /// The digits after the tiles in their places are exchanged.
    #[inline(always)]
    const fn exchanged(self) -> Self {
        let is_rising = self.second <= self.first;
        if is_rising {
            Self {
                first: self.second,
                second: self.first + 1,
            }
        } else {
            Self {
                first: self.second - 1,
                second: self.first,
            }
        }
    }
}

/// The words in a row.
#[inline(always)]
pub const fn words(tiles: usize) -> usize {
    order::count(tiles).div_ceil(ORDERS_A_WORD)
}

/// The word that holds the orders whose ranks run from `ORDERS_A_WORD * run`.
pub fn word_of_run(tiles: usize, run: usize) -> usize {
    // In a rank the last digit varies slowest, and in a row it varies fastest.
    let mut word = 0;
    for place in PLACES_A_WORD..tiles {
        let digit = run / words(place) % (place + 1);
        word += digit * (words(tiles) / words(place + 1));
    }
    word
}

/// Adds to `target` the orders of `source` with the tile in place `old` moved to place `new`.
#[inline(always)]
pub fn add_slid<const N: usize>(
    target: &mut [u32; N],
    source: &[u32; N],
    old: u8,
    new: u8,
    scratch: &mut [[u32; N]; 2],
) {
    // The tile is exchanged with each one that it passes. The two scratch rows take turns.
    let [mut latest, mut spare] = scratch.each_mut();
    let exchanges = old.abs_diff(new);
    for done in 0..exchanges {
        let place = if old < new {
            old + done
        } else {
            old - done - 1
        };
        let before = if done == 0 { source } else { &*latest };
        exchange(spare, before, place);
        mem::swap(&mut latest, &mut spare);
    }
    let slid = if exchanges == 0 { source } else { &*latest };
    for (word, added) in target.iter_mut().zip(slid) {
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

/// Bits of a word that each trade places with the bit at one distance above.
#[derive(Clone, Copy)]
struct BitSwap {
    lower_bits: u32,
    distance: usize,
}

/// The swaps that exchange the tiles in `place` and `place + 1`. A swap's distance depends only on
/// the difference of the two digits, which is at most 2.
const fn bit_swaps(place: usize) -> [BitSwap; 3] {
    let first_weight = order::count(place);
    let second_weight = order::count(place + 1);
    let mut swaps = [BitSwap {
        lower_bits: 0,
        distance: 0,
    }; 3];
    let mut bit = 0;
    while bit < ORDERS_A_WORD {
        let old = Digits {
            first: bit / first_weight % (place + 1),
            second: bit / second_weight % (place + 2),
        };
        if old.second <= old.first {
            let new = old.exchanged();
            let old_value = old.first * first_weight + old.second * second_weight;
            let new_value = new.first * first_weight + new.second * second_weight;
            let swap = &mut swaps[old.first - old.second];
            swap.lower_bits |= 1 << bit;
            swap.distance = new_value - old_value;
        }
        bit += 1;
    }
    swaps
}

/// Both digits lie within a word.
#[inline(always)]
fn exchange_bits<const N: usize, const PLACE: usize>(target: &mut [u32; N], source: &[u32; N]) {
    let swaps = const { bit_swaps(PLACE) };
    for (target, &source) in target.iter_mut().zip(source) {
        *target = source;
        for swap in swaps {
            let differing = (source ^ (source >> swap.distance)) & swap.lower_bits;
            *target ^= differing | (differing << swap.distance);
        }
    }
}

/// Digit 3 chooses one of four fields of a word, and digit 4 a fifth of the row.
#[inline(always)]
fn exchange_fields<const N: usize>(target: &mut [u32; N], source: &[u32; N]) {
    const FIELD_BITS: usize = ORDERS_A_WORD / 4;
    const FIELD_MASK: u32 = (1 << FIELD_BITS) - 1;
    let fifth = N / 5;
    for word in 0..fifth {
        for second in 0..5 {
            let mut fields = 0;
            for first in 0..4 {
                let from = Digits { first, second }.exchanged();
                let field = source[from.second * fifth + word] >> (FIELD_BITS * from.first);
                fields |= (field & FIELD_MASK) << (FIELD_BITS * first);
            }
            target[second * fifth + word] = fields;
        }
    }
}

/// Both digits choose among blocks of words. The blocks of a *group* differ only in those digits.
#[inline(always)]
fn exchange_blocks<const N: usize, const PLACE: usize>(target: &mut [u32; N], source: &[u32; N]) {
    let block = const { N / words(PLACE + 2) };
    let group = const { N / words(PLACE) };
    if block == 0 {
        // A pattern of this size has no such place.
        return;
    }
    let start = |digits: Digits| (digits.first * (PLACE + 2) + digits.second) * block;
    let target_groups = target.chunks_exact_mut(group);
    for (target, source) in target_groups.zip(source.chunks_exact(group)) {
        for first in 0..=PLACE {
            for second in 0..=PLACE + 1 {
                let digits = Digits { first, second };
                let from = &source[start(digits.exchanged())..][..block];
                target[start(digits)..][..block].copy_from_slice(from);
            }
        }
    }
}
