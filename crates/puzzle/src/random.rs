//! Seeded randomness that is the same on every platform.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::board::PerCell;
use crate::{Board, Move, Puzzle, Tile};

/// A random number generator whose output depends on the seed alone.
///
/// The generator's stream is fixed by its definition. Ranges and shuffles are derived here, because
/// general-purpose libraries are free to change theirs between versions and word sizes.
#[derive(Clone, Debug)]
pub struct Random(Pcg64Mcg);

impl Random {
    /// The generator for a seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias is below `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number in `[0, 1)`.
    pub fn fraction(&mut self) -> f64 {
        let bits = self.bits() >> (u64::BITS - f64::MANTISSA_DIGITS);
        bits as f64 / (1u64 << f64::MANTISSA_DIGITS) as f64
    }

    /// A walk of the blank from a board, in which no move undoes the one before.
    pub fn walk(&mut self, board: &Board, moves: usize) -> Vec<Move> {
        let mut path = Vec::with_capacity(moves);
        let mut blank = board.blank();
        while path.len() < moves {
            let step = Move::ALL[self.below(4)];
            if path.last() != Some(&step.opposite())
                && let Some(next) = board.shape().neighbour(blank, step)
            {
                blank = next;
                path.push(step);
            }
        }
        path
    }

    /// A board drawn uniformly from those that can reach `goal`.
    pub fn board(&mut self, goal: &Board) -> Board {
        let mut tiles: PerCell<Tile> = goal.tiles().into();
        // This is the shuffle of Fisher and Yates.
        for last in (1..tiles.len()).rev() {
            tiles.swap(last, self.below(last + 1));
        }
        let board = Board::from_permutation(goal.shape(), tiles);
        // Taking the twin pairs each unsolvable board with one solvable board, so the draw stays
        // uniform.
        let puzzle = Puzzle::new(board.clone(), goal.clone()).expect("the shapes are the same");
        if puzzle.is_solvable() {
            board
        } else {
            board.twin()
        }
    }
}
