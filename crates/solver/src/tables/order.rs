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
    const FACTORIALS: &[usize; MAX_TILES + 1] = &[1, 1, 2, 6, 24, 120, 720, 5040, 40320];
    FACTORIALS[tiles]
}

/// The order after the tile in place `old` is taken out and put in place `new`.
#[inline(always)]
pub fn slide<L: Lanes>(order: L, old: L, new: L) -> L {
    let old_shift = old << 2;
    let new_shift = new << 2;
    let tile = (order >> old_shift).low(4);
    // The tiles before the old place stay, and those after it move down.
    let moved_down = order >> 4;
    let rest = moved_down ^ ((order ^ moved_down) & old_shift.bits_below());
    // The tiles before the new place stay, and the others move up to make room.
    let head = rest & new_shift.bits_below();
    let tail = rest ^ head;
    head | (tile << new_shift) | (tail << 4)
}

/// The sum over all places `i` of `i!` times the number of earlier tiles that are greater.
#[inline(always)]
pub fn rank<L: Lanes>(order: L) -> L {
    // All places are compared at once: `earlier + (7 - tile)` reaches 8 exactly when the earlier
    // tile is greater.
    let complement = order ^ L::splat(0x7777_7777);
    let mut digits = L::splat(0);
    for gap in 1..MAX_TILES as u32 {
        let greater = ((order << (4 * gap)) + complement) & L::splat(0x8888_8888);
        digits = digits + (greater >> 3);
    }
    // One multiplication weighs the digits `i` and `i + 4`, and leaves their sum in the upper half.
    let mut sum = L::splat(0);
    for place in 0..4 {
        let pair = (digits >> (4 * place as u32)) & L::splat(0x000f_000f);
        let weights = (count(place) << 16) | count(place + 4);
        sum = sum + pair * L::splat(weights as u32);
    }
    sum >> 16
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::Random;

    use super::*;
    use crate::lanes::Scalar;

    fn packed(tiles: &[u32]) -> u32 {
        let places = tiles.iter().enumerate();
        places.map(|(place, tile)| tile << (4 * place)).sum()
    }

    fn plain_rank(tiles: &[u32]) -> usize {
        let mut rank = 0;
        for (place, tile) in tiles.iter().enumerate() {
            let greater = tiles[..place].iter().filter(|&earlier| earlier > tile);
            rank += greater.count() * count(place);
        }
        rank
    }

    #[test]
    fn sliding_and_ranking_match_their_definitions() {
        let mut random = Random::new(3);
        let mut tiles: Vec<u32> = (0..8).collect();
        let mut order = Scalar(SORTED);
        for _ in 0..20_000 {
            let old = random.below(8);
            let new = random.below(8);
            let tile = tiles.remove(old);
            tiles.insert(new, tile);
            order = slide(order, Scalar(old as u32), Scalar(new as u32));
            assert_eq!(order.0, packed(&tiles));
            assert_eq!(rank(order).0 as usize, plain_rank(&tiles));
        }
    }
}
