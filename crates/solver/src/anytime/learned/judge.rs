//! The weights, laid out as tables for one shape and one home of the blank.

use tilestar_puzzle::Shape;

use super::frame::Frame;
use super::motifs::Motifs;
use super::network::{self, HIDDEN, Head, OUTPUT_UNIT, Row, STORED_UNIT, WIDTH, Weights};
use crate::lanes::Lanes;

/// The first layer in fixed point: a whole number for each `1 / SCALE`.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(64))]
pub struct Sum([i16; WIDTH]);

const SCALE: f32 = 128.0;

impl Sum {
    pub const ZERO: Self = Self([0; WIDTH]);

    fn of(weights: &Weights<'_>, features: impl IntoIterator<Item = usize>) -> Self {
        let mut sum: Row = [0.0; WIDTH];
        for feature in features {
            sum.iter_mut()
                .zip(weights.rows[feature])
                .for_each(|(sum, weight)| *sum += weight);
        }
        Self(sum.map(|sum| (sum * SCALE + 0.5f32.copysign(sum)) as i16))
    }

    /// Without its negative parts.
    #[inline(always)]
    pub fn active(mut self) -> Self {
        self.0.iter_mut().for_each(|unit| *unit = (*unit).max(0));
        self
    }

    #[inline(always)]
    fn change(&mut self, old: &Self, new: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit].wrapping_add(new.0[unit].wrapping_sub(old.0[unit]));
        }
    }
}

pub struct Judge<'a> {
    pub frame: Frame,
    pub motifs: Motifs<'a>,
    /// By tile, then cell.
    singles: Vec<Sum>,
    bias: Sum,
    conflict: Sum,
    head: WholeHead,
}

/// The later layers in whole numbers, so that every processor gives the same result.
struct WholeHead {
    /// For each pair of inputs and each unit, two `i16`.
    weights: [[u32; HIDDEN]; WIDTH / 2],
    biases: [u32; HIDDEN],
    floors: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
}

impl WholeHead {
    /// The bits dropped from the second layer, to leave room for the products.
    const SHIFT: u32 = 10;

    fn new(head: &Head) -> Self {
        let whole = |weight: f32| (weight / STORED_UNIT).round() as i16;
        let pair = |pair: usize, unit: usize| {
            bytemuck::cast([0, 1].map(|half| whole(head.weights[2 * pair + half][unit])))
        };
        Self {
            weights: std::array::from_fn(|inputs| std::array::from_fn(|unit| pair(inputs, unit))),
            biases: head
                .biases
                .map(|bias| (bias * SCALE / STORED_UNIT) as i32 as u32),
            floors: std::array::from_fn(|unit| if unit == 0 { i32::MIN } else { 0 }),
            outputs: head.outputs.map(|weight| whole(weight).into()),
        }
    }

    #[inline(always)]
    fn apply<L: Lanes>(&self, inputs: &Sum) -> f32 {
        let (mut hidden, pairs): (_, &[u32]) = (self.biases, bytemuck::cast_slice(&inputs.0));
        for first in (0..HIDDEN).step_by(L::WIDTH) {
            let mut sums = L::load(&hidden[first..]);
            for (&pair, weights) in pairs.iter().zip(&self.weights) {
                sums = sums + L::splat(pair).dot_halves(L::load(&weights[first..]));
            }
            sums.store(&mut hidden[first..]);
        }
        let term = |unit: usize| {
            (hidden[unit] as i32 >> Self::SHIFT)
                .max(self.floors[unit])
                .wrapping_mul(self.outputs[unit])
        };
        let total = (0..HIDDEN).map(term).fold(0, i32::wrapping_add);
        total as f32 * (OUTPUT_UNIT * STORED_UNIT * STORED_UNIT / SCALE * (1 << Self::SHIFT) as f32)
    }
}

/// Whether the network was trained for this shape.
pub fn knows(shape: Shape) -> bool {
    shape.cells() <= 100 && shape.rows().max(shape.cols()) <= 16
}

impl<'a> Judge<'a> {
    /// `home` is the blank's, in the lower right quarter.
    pub fn new(weights: &Weights<'a>, shape: Shape, home: usize) -> Self {
        let frame = Frame::new(shape, home);
        let mut singles = vec![Sum::ZERO; frame.cells * frame.cells];
        for &tile in &frame.inside {
            for &cell in &frame.inside {
                singles[usize::from(tile) * frame.cells + usize::from(cell)] =
                    Sum::of(weights, features(&frame, tile, cell));
            }
        }
        Self {
            motifs: Motifs::new(weights.motifs, &frame),
            frame,
            singles,
            bias: Sum::of(weights, [network::BIAS]),
            conflict: Sum::of(weights, [network::CONFLICT]),
            head: WholeHead::new(Head::of(&weights.rows)),
        }
    }

    /// The rows of the network that a board adds up.
    #[cfg(any(test, feature = "train"))]
    pub fn rows(&self, board: &[u8]) -> impl Iterator<Item = usize> {
        let tiles = self
            .frame
            .inside
            .iter()
            .flat_map(|&cell| features(&self.frame, board[usize::from(cell)], cell));
        tiles.chain([network::BIAS]).chain(std::iter::repeat_n(
            network::CONFLICT,
            self.frame.total_conflicts(board),
        ))
    }

    pub fn sum(&self, board: &[u8]) -> Sum {
        let mut sum = self.bias;
        for &cell in &self.frame.inside {
            sum.change(&Sum::ZERO, self.single(board[usize::from(cell)], cell));
        }
        self.with_conflicts(sum, self.frame.total_conflicts(board) as i16)
    }

    /// The sum after the blank moves from a cell to a tile's, which adds some conflicts.
    #[inline(always)]
    pub fn after(&self, mut sum: Sum, from: u8, to: u8, tile: u8, conflicts: i8) -> Sum {
        sum.change(self.single(tile, to), self.single(tile, from));
        sum.change(
            self.single(self.frame.blank, from),
            self.single(self.frame.blank, to),
        );
        self.with_conflicts(sum, conflicts.into())
    }

    /// The moves predicted beyond the Manhattan distance, from the first layer and the cost of the motifs.
    #[inline(always)]
    pub fn excess<L: Lanes>(&self, active: &Sum, motifs: i32) -> f32 {
        self.head.apply::<L>(active) + motifs as f32 * STORED_UNIT
    }

    #[inline(always)]
    fn single(&self, tile: u8, cell: u8) -> &Sum {
        &self.singles[usize::from(tile) * self.frame.cells + usize::from(cell)]
    }

    #[inline(always)]
    fn with_conflicts(&self, mut sum: Sum, conflicts: i16) -> Sum {
        for unit in 0..WIDTH {
            sum.0[unit] = sum.0[unit].wrapping_add(self.conflict.0[unit].wrapping_mul(conflicts));
        }
        sum
    }
}

fn features(frame: &Frame, tile: u8, cell: u8) -> impl Iterator<Item = usize> {
    let (is_blank, cell) = (tile == frame.blank, frame.offset(frame.blank, cell));
    let home = if is_blank {
        cell
    } else {
        frame.offset(frame.blank, tile)
    };
    network::tile_features(cell, home).chain(is_blank.then(|| network::blank_feature(cell)))
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::{Goal, Puzzle, Random};

    use super::*;
    use crate::lanes::Scalar;

    #[test]
    fn a_move_updates_everything_to_that_of_the_new_board() {
        let mut random = Random::new(3);
        for (rows, cols) in [(2, 16), (16, 2), (16, 6), (6, 16), (5, 5), (10, 10)] {
            let goal = Goal::Last.board(Shape::new(rows, cols).unwrap());
            let mut puzzle = Puzzle::new(random.board(&goal), goal.clone()).unwrap();
            let judge = Judge::new(Weights::shipped(), goal.shape(), goal.blank());
            let (frame, motifs) = (&judge.frame, &judge.motifs);
            let mut board = frame.board(&puzzle);
            board.extend((0..256).map(|_| random.bits() as u8));
            for step in random.walk(puzzle.start(), 300) {
                let (from, mut change) = (frame.blank_in(&board), Default::default());
                let to = frame.neighbour(from, step);
                let tile = board[usize::from(to)];
                let conflicts = if frame.crosses_own_line(tile, from, to) {
                    frame.new_conflicts(&board, from, step)
                } else {
                    0
                };
                let sum = judge.after(judge.sum(&board), from, to, tile, conflicts);
                motifs.find::<Scalar>(frame, &board, from, step as usize, &mut change);
                let cost = motifs.total(frame, &board) + motifs.added(&change);
                frame.slide(&mut board, from, to, tile);
                puzzle = puzzle.after(&[step]).unwrap();
                assert_eq!(board[..2 * frame.cells], frame.board(&puzzle));
                assert_eq!(
                    (sum.0, cost),
                    (judge.sum(&board).0, motifs.total(frame, &board))
                );
                assert_eq!(
                    usize::from(frame.total_distance(&board).manhattan),
                    puzzle.manhattan()
                );
                // Training adds up the same rows, without rounding each by up to a half.
                let most = (rows * cols + frame.total_conflicts(&board) + 2) as i16 / 2;
                let exact = Sum::of(Weights::shipped(), judge.rows(&board));
                assert!(
                    exact
                        .0
                        .iter()
                        .zip(sum.0)
                        .all(|(exact, rounded)| (exact - rounded).abs() <= most)
                );
            }
        }
    }
}
