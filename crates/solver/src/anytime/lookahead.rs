//! A short beam around the blank, whose work does not depend on the board's size.

use tilestar_puzzle::{Move, Shape};

use super::grid::Grid;
use super::key;

/// The beam stays in a square of this side.
const SIDE: usize = 16;
const CENTRE: u8 = (SIDE * SIDE / 2 + SIDE / 2) as u8;
/// How far from the centre the blank may go.
const REACH: usize = SIDE / 2 - 2;
const STEPS: [u8; 4] = [SIDE as u8, u8::MAX, 1, (SIDE as u8).wrapping_neg()];
pub const MAX_WIDTH: usize = 1 << 14;
/// The distances along one axis that need a cost.
pub const DISTANCES: i32 = (Shape::MAX_SIDE + 2) as i32;

/// What draws the blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lure {
    Cell(usize),
    Tile(usize),
}

/// What a search tries to make small.
pub struct Aim {
    /// What each distance of a tile along one axis costs.
    pub costs: Vec<i32>,
    /// What each step of that distance costs besides, by tile. It is read only when a tile is the lure.
    pub weights: Vec<i16>,
    /// What each move of the blank costs.
    pub tolls: [i32; 4],
    pub lure: Lure,
    /// Beyond some slack, each step between the blank and the lure costs a pull.
    pub slack: i32,
    pub pull: i32,
}

/// Each cell of the square has the cell that its tile started on.
type Square = [u8; SIDE * SIDE];

#[derive(Clone, Copy)]
struct Node {
    cost: i32,
    hash: u32,
    /// Two bits for each move, the last lowest.
    moves: u128,
    blank: u8,
    /// The lure's row and column on the board.
    lure: [i16; 2],
}

#[derive(Default)]
pub struct Lookahead {
    layers: [(Vec<Node>, Vec<Square>); 2],
    /// Each child's score, above its parent and its move.
    children: Vec<u64>,
    seen: Vec<u32>,
    searches: u32,
    pub nodes: u64,
}

/// The square, placed on the board with the blank at its centre.
struct Site<'a> {
    grid: &'a Grid,
    aim: &'a Aim,
    /// The row and column of the square's first cell.
    corner: [i16; 2],
    row_stride: usize,
}

impl Site<'_> {
    #[inline(always)]
    fn position(&self, cell: u8) -> [i16; 2] {
        [
            self.corner[0] + i16::from(cell) / SIDE as i16,
            self.corner[1] + i16::from(cell) % SIDE as i16,
        ]
    }

    /// A node's child, and whether its move is allowed.
    #[inline(always)]
    fn child(&self, node: &Node, square: &Square, step: usize) -> (Node, bool) {
        let (to, axis) = (
            node.blank.wrapping_add(STEPS[step]),
            usize::from(step == 1 || step == 2),
        );
        let name = square[usize::from(to)];
        let [row, col] = self.position(name).map(|coordinate| coordinate as usize);
        let start = row * self.row_stride + col;
        let tile = self.grid.tiles[start] as usize;
        let home = self.grid.position(tile)[axis] as i16;
        let weight = if matches!(self.aim.lure, Lure::Tile(_)) {
            self.aim.weights[tile]
        } else {
            0
        };
        let cost = |cell: u8| {
            let distance = self.position(cell)[axis].abs_diff(home);
            self.aim.costs[usize::from(distance)] + i32::from(weight) * i32::from(distance)
        };
        let child = Node {
            cost: node.cost + self.aim.tolls[step] + cost(node.blank) - cost(to),
            hash: node.hash ^ ((key(name, to) ^ key(name, node.blank)) >> 32) as u32,
            moves: node.moves << 2 | step as u128,
            blank: to,
            lure: if self.aim.lure == Lure::Tile(tile) {
                self.position(node.blank)
            } else {
                node.lure
            },
        };
        let is_in_reach =
            (self.position(to)[axis] - self.corner[axis]).abs_diff(SIDE as i16 / 2) <= REACH as u16;
        (child, is_in_reach & !self.grid.is_locked[start])
    }

    /// Ties go by the hash, or the blank would drift one way.
    #[inline(always)]
    fn score(&self, node: &Node) -> u64 {
        let blank = self.position(node.blank);
        let gap = i32::from(blank[0].abs_diff(node.lure[0]) + blank[1].abs_diff(node.lure[1]));
        let cost = node.cost + self.aim.pull * gap.max(self.aim.slack);
        ((cost + (1 << 24)) as u64) << 32 | u64::from(node.hash & 0xffff_0000)
    }
}

impl Lookahead {
    /// The best moves, up to a depth that suits the width.
    pub fn search(
        &mut self,
        grid: &Grid,
        aim: &Aim,
        width: usize,
    ) -> impl ExactSizeIterator<Item = Move> + use<> {
        let corner = grid
            .position(grid.blank)
            .map(|coordinate| coordinate as i16 - SIDE as i16 / 2);
        let site = Site {
            grid,
            aim,
            corner,
            row_stride: grid.neighbour(0, Move::Down),
        };
        let lure = match aim.lure {
            Lure::Cell(cell) => cell,
            Lure::Tile(tile) => grid.cell_of(tile),
        };
        self.searches += 1;
        let (hash, lure) = (
            self.searches.wrapping_mul(0x9e37_79b9),
            grid.position(lure).map(|place| place as i16),
        );
        self.seen.resize(1 << 15, 0);
        self.children.resize(4 * width, 0);
        self.layers
            .iter_mut()
            .for_each(|layer| layer.1.resize(width, [0; _]));
        let [layer, next] = &mut self.layers;
        let (mut layer, mut next) = (layer, next);
        layer.0.clear();
        layer.0.push(Node {
            cost: 0,
            hash,
            moves: 0,
            blank: CENTRE,
            lure,
        });
        layer.1[0] = std::array::from_fn(|cell| cell as u8);
        // A narrow beam needs few places, and those stay in the processor's cache.
        let shift = 32 - (8 + width.ilog2()).min(15);
        let mut best = (0, 0);
        for length in 1..=8 + 3 * width.ilog2() as usize {
            let mut count = 0;
            for (number, (node, square)) in layer.0.iter().zip(&layer.1).enumerate() {
                let last = if length == 1 {
                    4
                } else {
                    node.moves as usize & 3
                };
                for step in 0..4 {
                    let (child, is_allowed) = site.child(node, square, step);
                    self.children[count] = site.score(&child) | (number << 2 | step) as u64;
                    count += usize::from(is_allowed & (last != 3 - step));
                }
            }
            if count > width {
                self.children[..count].select_nth_unstable(width);
            }
            next.0.clear();
            let mut least = u64::MAX;
            for &score in &self.children[..count.min(width)] {
                let (node, square) = (
                    &layer.0[score as u16 as usize >> 2],
                    &layer.1[score as u16 as usize >> 2],
                );
                let (child, _) = site.child(node, square, score as usize & 3);
                if std::mem::replace(&mut self.seen[(child.hash >> shift) as usize], child.hash)
                    != child.hash
                {
                    let copy = &mut next.1[next.0.len()];
                    *copy = *square;
                    (
                        copy[usize::from(node.blank)],
                        copy[usize::from(child.blank)],
                    ) = (square[usize::from(child.blank)], CENTRE);
                    next.0.push(child);
                    if score < least {
                        (least, best) = (score, (child.moves, length));
                    }
                }
            }
            self.nodes += layer.0.len() as u64 + 1;
            (layer, next) = (next, layer);
        }
        (0..best.1)
            .rev()
            .map(move |later| Move::ALL[(best.0 >> (2 * later)) as usize & 3])
    }
}

impl Aim {
    /// Suits the tolls and the pull to the tiles around the blank. Returns how mixed their ways are, from 0 to 1.
    ///
    /// Where most tiles want to go one way, the blank gains by going the other, but must pay it all back to return.
    /// `toll` is how much of that gain is taken from it.
    pub fn survey(&mut self, grid: &Grid, toll: f64) -> f64 {
        let (mut drift, mut slope, mut count) = ([0; 2], 0, 0);
        for position in grid.around_blank(REACH) {
            let home = grid.position(grid.tiles[grid.cell(position)] as usize);
            for axis in 0..2 {
                let [more, less] = [position[axis] + 1, position[axis] - 1]
                    .map(|at| self.costs[at.abs_diff(home[axis])]);
                (drift[axis], slope, count) = (
                    drift[axis] + more - less,
                    slope + (more - less).abs(),
                    count + 1,
                );
            }
        }
        self.tolls = [drift[0], -drift[1], drift[1], -drift[0]]
            .map(|drift| (f64::from(drift / count) * toll) as i32);
        self.pull = slope / count / 2;
        1.0 - f64::from(drift[0].abs() + drift[1].abs()) / f64::from(slope.max(1))
    }
}
