//! The network, laid out as tables for one shape and one home of the blank.

use tilestar_puzzle::{Move, Puzzle, Shape};

use super::network::{self, BLANK, CLASSES, HIDDEN, Network, OUTPUT_UNIT, Offset, Row, STORED_UNIT, WALL, WIDTH};
use crate::lanes::Lanes;

/// The first layer in fixed point: a whole number for each `1 / SCALE`.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(64))]
pub struct Sum([i16; WIDTH]);

const SCALE: f32 = 128.0;

impl Sum {
    pub const ZERO: Self = Self([0; WIDTH]);

    fn of(network: &Network, features: impl IntoIterator<Item = usize>) -> Self {
        let mut sum: Row = [0.0; WIDTH];
        for feature in features {
            sum.iter_mut().zip(network.rows[feature]).for_each(|(sum, weight)| *sum += weight);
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

/// How far a tile is from home, or the sum of that over a board.
#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub struct Distance {
    pub manhattan: u16,
    /// The square of the straight distance.
    pub squared: u16,
}

impl Distance {
    #[inline(always)]
    pub fn changed(self, old: Self, new: Self) -> Self {
        Self {
            manhattan: self.manhattan + new.manhattan - old.manhattan,
            squared: self.squared + new.squared - old.squared,
        }
    }
}

/// A board here is framed by walls, which are 0. Each tile is named by its home, so the goal has `board[cell] == cell`.
pub struct Judge {
    shape: Shape,
    /// The step from a row to the next. One wall stands between them.
    stride: usize,
    /// The cells, walls included.
    pub cells: usize,
    /// The blank's name and home.
    pub blank: u8,
    positions: [[u8; 2]; 256],
    classes: Box<[[u8; 256]; 256]>,
    distances: Box<[[Distance; 256]; 256]>,
    /// By tile, then cell.
    singles: Vec<Sum>,
    /// By the way from a cell to its neighbour, then their classes.
    pairs: Box<[[[Sum; 32]; 32]; 4]>,
    steps: [u8; 4],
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

    fn new(network: &Network) -> Self {
        let (head, whole) = (network.head(), |weight: f32| (weight / STORED_UNIT).round() as i16);
        let pair =
            |pair: usize, unit: usize| bytemuck::cast([0, 1].map(|half| whole(head.weights[2 * pair + half][unit])));
        Self {
            weights: std::array::from_fn(|inputs| std::array::from_fn(|unit| pair(inputs, unit))),
            biases: head.biases.map(|bias| (bias * SCALE / STORED_UNIT) as i32 as u32),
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
        let term =
            |unit: usize| (hidden[unit] as i32 >> Self::SHIFT).max(self.floors[unit]).wrapping_mul(self.outputs[unit]);
        let total = (0..HIDDEN).map(term).fold(0, i32::wrapping_add);
        total as f32 * (OUTPUT_UNIT * STORED_UNIT * STORED_UNIT / SCALE * (1 << Self::SHIFT) as f32)
    }
}

/// Whether the network was trained for this shape.
pub fn knows(shape: Shape) -> bool {
    shape.cells() <= 100 && shape.rows().max(shape.cols()) <= 16
}

impl Judge {
    /// `home` is the blank's, in the lower right quarter.
    pub fn new(network: &Network, shape: Shape, home: usize) -> Self {
        let (stride, cells) = (shape.cols() + 1, (shape.rows() + 2) * (shape.cols() + 1));
        let mut judge = Self {
            shape,
            stride,
            cells,
            blank: 0,
            positions: std::array::from_fn(|cell| [(cell / stride) as u8, (cell % stride) as u8]),
            classes: Box::new([[WALL; 256]; 256]),
            distances: bytemuck::zeroed_box(),
            singles: vec![Sum::ZERO; cells * cells],
            pairs: bytemuck::zeroed_box(),
            steps: [stride as u8, u8::MAX, 1, (stride as u8).wrapping_neg()],
            bias: Sum::of(network, [network::BIAS]),
            conflict: Sum::of(network, [network::CONFLICT]),
            head: WholeHead::new(network),
        };
        judge.blank = judge.framed(home);
        let inside: Vec<u8> = (0..shape.cells()).map(|cell| judge.framed(cell)).collect();
        for (&tile, &cell) in inside.iter().flat_map(|tile| inside.iter().map(move |cell| (tile, cell))) {
            let way = judge.offset(cell, tile);
            let class = if tile == judge.blank { BLANK } else { network::class(way) };
            judge.distances[usize::from(tile)][usize::from(cell)] = Distance {
                manhattan: (way.0.abs() + way.1.abs()) as u16,
                squared: (way.0 * way.0 + way.1 * way.1) as u16,
            };
            judge.classes[usize::from(tile)][usize::from(cell)] = class;
            judge.singles[usize::from(tile) * cells + usize::from(cell)] =
                Sum::of(network, judge.single_features(tile, cell));
        }
        for (first, second) in (0..CLASSES * CLASSES).map(|pair| (pair / CLASSES, pair % CLASSES)) {
            for step in [Move::Right, Move::Down] {
                let sum = Sum::of(network, network::pair_feature(step == Move::Down, first as u8, second as u8));
                (judge.pairs[step as usize][first][second], judge.pairs[step.opposite() as usize][second][first]) =
                    (sum, sum);
            }
        }
        judge
    }

    fn framed(&self, cell: usize) -> u8 {
        let (row, col) = self.shape.position(cell);
        ((row + 1) * self.stride + col) as u8
    }

    /// A puzzle's start, framed.
    pub fn board(&self, puzzle: &Puzzle) -> Vec<u8> {
        let mut board = vec![0; self.cells];
        for (cell, &home) in puzzle.homes().iter().enumerate() {
            board[usize::from(self.framed(cell))] = self.framed(home.into());
        }
        board
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: u8, step: Move) -> u8 {
        cell.wrapping_add(self.steps[step as usize])
    }

    #[inline(always)]
    fn offset(&self, from: u8, to: u8) -> Offset {
        let (from, to) = (self.positions[usize::from(from)], self.positions[usize::from(to)]);
        (isize::from(to[0]) - isize::from(from[0]), isize::from(to[1]) - isize::from(from[1]))
    }

    #[inline(always)]
    pub fn distance(&self, tile: u8, cell: u8) -> Distance {
        self.distances[usize::from(tile)][usize::from(cell)]
    }

    pub fn total_distance(&self, board: &[u8]) -> Distance {
        let tiles = (0..).zip(board).filter(|&(_, &tile)| tile != self.blank);
        tiles.fold(Distance::default(), |total, (cell, &tile)| {
            total.changed(Distance::default(), self.distance(tile, cell))
        })
    }

    fn single_features(&self, tile: u8, cell: u8) -> impl Iterator<Item = usize> {
        let (is_blank, cell) = (tile == self.blank, self.offset(self.blank, cell));
        let home = if is_blank { cell } else { self.offset(self.blank, tile) };
        network::tile_features(cell, home).chain(is_blank.then(|| network::blank_feature(cell)))
    }

    #[inline(always)]
    fn class(&self, tile: u8, cell: u8) -> u8 {
        self.classes[usize::from(tile)][usize::from(cell)]
    }

    /// The tiles that share a row (or a column) with this one, belong there as it does, and are on its wrong side.
    #[inline(always)]
    fn conflicts(&self, board: &[u8], tile: u8, cell: u8, in_column: bool) -> usize {
        let line = |cell: u8| self.positions[usize::from(cell)][usize::from(in_column)];
        if line(tile) != line(cell) {
            return 0;
        }
        let (first, step, count) = match usize::from(line(cell)) {
            col if in_column => (self.stride + col, self.stride, self.shape.rows()),
            row => (row * self.stride, 1, self.shape.cols()),
        };
        let mut conflicts = 0;
        for place in (0..count).map(|place| first + place * step) {
            let other = board[place];
            let is_crossed = (other < tile) != (place < usize::from(cell));
            conflicts +=
                usize::from((line(other) == line(cell)) & (other != self.blank) & (other != tile) & is_crossed);
        }
        conflicts
    }

    /// Every feature of a board.
    pub fn features(&self, board: &[u8], mut add: impl FnMut(Feature)) {
        let mut conflicts = 0;
        for (cell, &tile) in (0..).zip(&board[..self.cells - self.stride]) {
            for (step, next) in [Move::Right, Move::Down].map(|step| (step, self.neighbour(cell, step))) {
                add(Feature::Pair(step, self.class(tile, cell), self.class(board[usize::from(next)], next)));
                conflicts += if tile == 0 || tile == self.blank {
                    0
                } else {
                    self.conflicts(board, tile, cell, step == Move::Down)
                };
            }
            if tile != 0 {
                add(Feature::Single(tile, cell));
            }
        }
        (0..conflicts / 2).for_each(|_| add(Feature::Conflict));
    }

    /// The rows of the network that a board adds up.
    #[cfg(any(test, feature = "train"))]
    pub fn rows(&self, board: &[u8]) -> Vec<u16> {
        let mut rows = vec![network::BIAS as u16];
        self.features(board, |feature| match feature {
            Feature::Single(tile, cell) => rows.extend(self.single_features(tile, cell).map(|row| row as u16)),
            Feature::Pair(step, first, second) => {
                rows.extend(network::pair_feature(step == Move::Down, first, second).map(|row| row as u16))
            }
            Feature::Conflict => rows.push(network::CONFLICT as u16),
        });
        rows
    }

    #[inline(always)]
    pub fn sum(&self, board: &[u8]) -> Sum {
        let mut sum = self.bias;
        self.features(board, |feature| {
            let row = match feature {
                Feature::Single(tile, cell) => self.single(tile, cell),
                Feature::Pair(step, first, second) => self.pair(step, first, second),
                Feature::Conflict => &self.conflict,
            };
            sum.change(&Sum::ZERO, row);
        });
        sum
    }

    #[inline(always)]
    fn single(&self, tile: u8, cell: u8) -> &Sum {
        &self.singles[usize::from(tile) * self.cells + usize::from(cell)]
    }

    #[inline(always)]
    fn pair(&self, step: Move, own: u8, other: u8) -> &Sum {
        &self.pairs[step as usize][usize::from(own & 31)][usize::from(other & 31)]
    }

    /// The sum after the blank at `from` makes a legal step.
    #[inline(always)]
    pub fn after(&self, sum: &Sum, board: &[u8], from: u8, step: Move, conflicts: i8) -> Sum {
        let (mut sum, to) = (*sum, self.neighbour(from, step));
        let tile = board[usize::from(to)];
        let (old, new) = (self.class(tile, to), self.class(tile, from));
        sum.change(self.single(tile, to), self.single(tile, from));
        sum.change(self.single(self.blank, from), self.single(self.blank, to));
        sum.change(self.pair(step, BLANK, old), self.pair(step, new, BLANK));
        const ACROSS: [Move; 4] = [Move::Left, Move::Up, Move::Up, Move::Left];
        let across = ACROSS[step as usize];
        for side in [step, across, across.opposite()] {
            let (ahead, behind) = (self.neighbour(to, side), self.neighbour(from, side.opposite()));
            let (ahead, behind) =
                (self.class(board[usize::from(ahead)], ahead), self.class(board[usize::from(behind)], behind));
            sum.change(self.pair(side, old, ahead), self.pair(side, BLANK, ahead));
            sum.change(self.pair(side.opposite(), BLANK, behind), self.pair(side.opposite(), new, behind));
        }
        for unit in 0..WIDTH {
            sum.0[unit] = sum.0[unit].wrapping_add(self.conflict.0[unit].wrapping_mul(conflicts.into()));
        }
        sum
    }

    /// The conflicts that a legal step of the blank at `from` adds.
    #[inline(always)]
    pub fn new_conflicts(&self, board: &[u8], from: u8, step: Move) -> i8 {
        let (to, in_column) = (self.neighbour(from, step), matches!(step, Move::Left | Move::Right));
        let tile = board[usize::from(to)];
        let (cell, sign) =
            if self.distance(tile, from).manhattan < self.distance(tile, to).manhattan { (from, 1) } else { (to, -1) };
        sign * self.conflicts(board, tile, cell, in_column) as i8
    }

    /// The moves predicted beyond the Manhattan distance.
    #[inline(always)]
    pub fn excess<L: Lanes>(&self, active: &Sum) -> f32 {
        self.head.apply::<L>(active)
    }
}

pub enum Feature {
    /// A tile on a cell.
    Single(u8, u8),
    /// A direction and two neighbours' classes.
    Pair(Move, u8, u8),
    Conflict,
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::{Goal, Random};

    use super::*;

    #[test]
    fn a_move_updates_the_sum_to_that_of_the_new_board() {
        let mut random = Random::new(3);
        for (rows, cols) in [(2, 16), (16, 6), (5, 5), (10, 10)] {
            let goal = Goal::Last.board(Shape::new(rows, cols).unwrap());
            let mut puzzle = Puzzle::new(random.board(&goal), goal.clone()).unwrap();
            let judge = Judge::new(Network::shipped(), goal.shape(), goal.blank());
            for step in random.walk(puzzle.start(), 300) {
                let board = judge.board(&puzzle);
                let blank = judge.framed(puzzle.start().blank());
                let updated =
                    judge.after(&judge.sum(&board), &board, blank, step, judge.new_conflicts(&board, blank, step));
                puzzle = puzzle.after(&[step]).unwrap();
                let board = judge.board(&puzzle);
                assert_eq!(updated.0, judge.sum(&board).0);
                assert_eq!(usize::from(judge.total_distance(&board).manhattan), puzzle.manhattan());
                // Training adds up the same rows, without rounding each.
                let exact = Sum::of(Network::shipped(), judge.rows(&board).into_iter().map(usize::from));
                assert!(exact.0.iter().zip(updated.0).all(|(exact, rounded)| (exact - rounded).abs() < 40));
            }
        }
    }
}
