//! The order of up to eight tiles, four bits each, and its rank.
//!
//! Places past a pattern's size keep their own number, so one rank function serves every size.

use crate::lanes::Lanes;

/// The most tiles in a pattern.
pub const MAX_TILES: usize = 8;

/// The order of the goal, whose rank is 0.
pub const SORTED: u32 = 0x7654_3210;

/// The number of orders of this many tiles.
#[inline(always)]
pub const fn count(tiles: usize) -> usize {
    [1, 1, 2, 6, 24, 120, 720, 5040, 40320][tiles]
}

/// The order after the tile in place `old` is taken out and put in place `new`.
#[inline(always)]
pub fn slide<L: Lanes>(order: L, old: L, new: L) -> L {
    let (two, four) = (L::splat(2), L::splat(4));
    let (old, new) = (old << two, new << two);
    let tile = (order >> old).low(4);
    let rest = (order >> four) ^ ((order ^ (order >> four)) & old.bits_below());
    let head = rest & new.bits_below();
    head | (tile << new) | ((rest ^ head) << four)
}

/// The sum over all places `i` of `i!` times the number of earlier tiles that are greater.
#[inline(always)]
pub fn rank<L: Lanes>(order: L) -> L {
    // All places are compared at once: `earlier + (7 - tile)` reaches 8 exactly when the earlier tile is greater.
    let complement = order ^ L::splat(0x7777_7777);
    let mut digits = L::splat(0);
    for gap in 1..MAX_TILES as u32 {
        let greater = ((order << L::splat(4 * gap)) + complement) & L::splat(0x8888_8888);
        digits = digits + (greater >> L::splat(3));
    }
    // One multiplication weighs the digits `i` and `i + 4`, and leaves their sum in the upper half.
    let mut sum = L::splat(0);
    for place in 0..4 {
        let pair = (digits >> L::splat(4 * place as u32)) & L::splat(0x000f_000f);
        sum = sum + pair * L::splat((count(place) << 16 | count(place + 4)) as u32);
    }
    sum >> L::splat(16)
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::Random;

    use super::*;
    use crate::lanes::Scalar;

    #[test]
    fn sliding_and_ranking_match_their_definitions() {
        let mut random = Random::new(3);
        let (mut tiles, mut order): (Vec<u32>, _) = ((0..8).collect(), Scalar(SORTED));
        for _ in 0..20_000 {
            let (old, new) = (random.below(8), random.below(8));
            let tile = tiles.remove(old);
            tiles.insert(new, tile);
            order = slide(order, Scalar(old as u32), Scalar(new as u32));
            assert_eq!(
                order.0,
                tiles
                    .iter()
                    .rev()
                    .fold(0, |packed, tile| packed << 4 | tile)
            );
            let digit = |place: usize| {
                tiles[..place]
                    .iter()
                    .filter(|&&earlier| earlier > tiles[place])
                    .count()
            };
            assert_eq!(
                rank(order).0 as usize,
                (0..8)
                    .map(|place| digit(place) * count(place))
                    .sum::<usize>()
            );
        }
    }
}
