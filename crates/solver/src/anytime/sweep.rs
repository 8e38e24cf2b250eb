//! Boards too large for the network: a short beam around the blank, whose every move should help some tile.
//!
//! First the blank roams, and brings all tiles near their homes at little more than one move a step. Then it sweeps the
//! lines in turn, with extra weight on the next tiles to place.

use tilestar_puzzle::{Move, Shape};

use super::budget::Budget;
use super::grid::{Grid, Line};
use super::key;

/// The beam stays in a square of this side, so that its nodes are small whatever the board's size.
const SIDE: usize = 16;
const CENTRE: u8 = (SIDE * SIDE / 2 + SIDE / 2) as u8;
const DISTANCES: i32 = (Shape::MAX_SIDE + SIDE) as i32;
const NANOSECONDS: f64 = 45.0;
const MAX_WIDTH: usize = 1 << 14;

// The rest were tuned on uniform 20x20 and 50x50 boards.
/// The share of each search's moves that are made. Later ones are chosen with too little foresight.
const COMMITTED: f64 = 0.4;
/// What a step of any tile costs in the sweep, and what it costs more for the next tile to place.
const STEP: i32 = 16;
const URGENT_STEP: f64 = 250.0;
/// The share of that for each later tile of the line, and for the tile below it.
const LATER: f64 = 0.75;
const BELOW: f64 = 0.3;
/// The roaming blank tours the board in bands this wide, and spends this many moves on each step along one.
const BAND: usize = 6;
const PACE: usize = 7;
/// It stops when the tiles are this near their homes on average, or a move gains less than this.
const NEAR: f64 = 3.0;
const LEAST_GAIN: f64 = 0.2;

/// Each cell of the square has the cell that its tile started on.
type Square = [u8; SIDE * SIDE];

#[derive(Clone, Copy)]
struct Node {
    cost: i32,
    hash: u32,
    /// Two bits for each move, the last lowest.
    moves: u128,
    blank: u8,
    /// Where the tile is that draws the blank.
    lure: [i16; 2],
}

#[derive(Clone, Copy, Default)]
struct Tile {
    /// Its home, as seen from the square's corner.
    home: [i16; 2],
    weight: i16,
    is_lure: bool,
    is_locked: bool,
}

/// What draws the blank.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lure {
    Cell(usize),
    Tile(usize),
}

pub struct Sweep<'a, 'b> {
    grid: &'a mut Grid,
    budget: &'a mut Budget<'b>,
    /// What each distance along one axis costs.
    costs: Vec<i32>,
    /// What a step costs besides, by tile.
    weights: Vec<i16>,
    /// The moves that are likely still to come.
    moves_left: f64,
    layers: [(Vec<Node>, Vec<Square>); 2],
    children: Vec<u64>,
    seen: Vec<u32>,
    searches: u32,
}

impl<'a, 'b> Sweep<'a, 'b> {
    pub fn new(grid: &'a mut Grid, budget: &'a mut Budget<'b>) -> Self {
        let weights = vec![0; grid.tiles.len()];
        let (costs, layers, seen) = (Vec::new(), Default::default(), vec![0; 1 << 15]);
        Self { grid, budget, costs, weights, moves_left: 0.0, layers, children: Vec::new(), seen, searches: 0 }
    }

    /// Solves lines until the rest is small enough, or the time is up.
    pub fn run(mut self, is_small: impl Fn(Shape) -> bool) {
        self.roam();
        self.costs = (0..DISTANCES).map(|distance| STEP * distance).collect();
        while let Some(line) =
            self.grid.line().filter(|_| !is_small(self.grid.rest()) && self.budget.seconds_left() > 0.0)
        {
            self.solve(line);
        }
    }

    fn manhattan(&self) -> f64 {
        let tiles = self.grid.rest_cells().filter(|&cell| cell != self.grid.blank);
        tiles.map(|cell| self.grid.distance(cell, self.grid.tiles[cell] as usize)).sum::<usize>() as f64
    }

    fn roam(&mut self) {
        // The cost grows faster than the distance, so far tiles go first.
        self.costs = (0..DISTANCES).map(|distance| STEP * distance * (1 + 2 * distance)).collect();
        let (cells, mut before, mut passes) = (self.grid.rest().cells(), self.manhattan(), 0);
        while before > NEAR * cells as f64 && self.budget.seconds_left() > 0.0 {
            self.moves_left = 1.5 * before + 10.0 * cells as f64;
            let (mut moves, width) = (0, self.width());
            // Left to itself, the blank would stay in a part that it has already sorted.
            for (visited, stop) in self.tour(passes).into_iter().enumerate() {
                while moves < visited * PACE && self.budget.seconds_left() > 0.0 {
                    moves += self.advance(width, Lure::Cell(stop)).max(1);
                }
            }
            passes += 1;
            let after = self.manhattan();
            if before - after < LEAST_GAIN * moves as f64 {
                break;
            }
            before = after;
        }
    }

    /// A way to and fro over the board, from the corner nearest the blank. It goes by rows and by columns in turn.
    fn tour(&self, pass: usize) -> Vec<usize> {
        let grid = &*self.grid;
        let (sides, blank) = ([grid.rest().rows(), grid.rest().cols()], grid.position(grid.blank));
        let along = if sides[0].min(sides[1]) < 2 * BAND { usize::from(sides[1] > sides[0]) } else { pass % 2 };
        let bands = sides[1 - along].div_ceil(BAND);
        let stop = |number: usize| {
            let (lane, place, mut position) = (number / sides[along], number % sides[along], [0; 2]);
            position[along] = if lane % 2 == 0 { place } else { sides[along] - 1 - place };
            position[1 - along] = (2 * lane + 1) * sides[1 - along] / (2 * bands);
            grid.cell([0, 1].map(|axis| {
                if 2 * blank[axis] > sides[axis] { sides[axis] - position[axis] } else { position[axis] + 1 }
            }))
        };
        (0..bands * sides[along]).map(stop).collect()
    }

    fn solve(&mut self, line: Line) {
        self.moves_left = 2.0 * self.manhattan() + 6.0 * self.grid.rest().cells() as f64;
        let (width, mut place, mut idle) = (self.width(), 0, 0);
        while let Some(next) = (place..line.length).find(|&place| !self.grid.is_home(line.cell(place))) {
            // A placed tile stays free for a while, since its neighbours often go in best behind it.
            let settled = next.min(line.length - 2).saturating_sub(1).max(place);
            (place..settled).for_each(|place| self.grid.is_locked[line.cell(place)] = true);
            idle = if settled > place { 0 } else { idle + 1 };
            place = settled;
            let tile = line.cell(next);
            // Where the beam gets nowhere, the constructive solver takes over for one tile.
            if idle > 1 + self.grid.distance(self.grid.cell_of(tile), tile) / 2 {
                if next + 2 >= line.length {
                    break;
                }
                (place..=next).for_each(|place| self.grid.place(line.cell(place)));
                (place, idle) = (next + 1, 0);
                continue;
            }
            let mut weight = URGENT_STEP;
            for later in place..line.length.min(next + 12) {
                self.weights[line.cell(later)] = weight as i16;
                self.weights[line.cell(later) + line.across] = (BELOW * weight) as i16;
                weight *= if later < next { 1.0 } else { LATER };
            }
            self.advance(width, Lure::Tile(tile));
        }
        (place..line.length - 2).for_each(|place| self.grid.place(line.cell(place)));
        self.grid.end(line);
        (0..line.length).for_each(|place| self.weights[line.cell(place) + line.across] = 0);
    }

    fn width(&self) -> usize {
        ((self.budget.nodes_left(NANOSECONDS) / (2.0 * self.moves_left)) as usize).clamp(2, MAX_WIDTH)
    }

    /// The tiles of the square around the blank. Its rim counts as locked.
    fn square(&self, lure: Lure) -> ([Tile; SIDE * SIDE], [i16; 2]) {
        let grid = &*self.grid;
        let corner = grid.position(grid.blank).map(|coordinate| coordinate as i16 - SIDE as i16 / 2);
        let seen_from_corner = |cell: usize| [0, 1].map(|axis| grid.position(cell)[axis] as i16 - corner[axis]);
        let mut tiles = [Tile { is_locked: true, ..Tile::default() }; SIDE * SIDE];
        let reach = |step: Move| {
            let cells = std::iter::successors(Some(grid.blank), move |&cell| Some(grid.neighbour(cell, step)));
            cells.skip(1).take(SIDE / 2 - 2).take_while(|&cell| !grid.is_wall(cell)).count() as isize
        };
        let (left, right, down) = (reach(Move::Left), reach(Move::Right), grid.neighbour(0, Move::Down) as isize);
        for row in -reach(Move::Up)..=reach(Move::Down) {
            for col in -left..=right {
                let cell = grid.blank.wrapping_add_signed(row * down + col);
                let tile = grid.tiles[cell] as usize;
                tiles[(isize::from(CENTRE) + row * SIDE as isize + col) as usize] = Tile {
                    home: seen_from_corner(tile),
                    weight: self.weights[tile],
                    is_lure: lure == Lure::Tile(tile),
                    is_locked: grid.is_locked[cell],
                };
            }
        }
        tiles[usize::from(CENTRE)].is_lure = false;
        (
            tiles,
            seen_from_corner(match lure {
                Lure::Cell(cell) => cell,
                Lure::Tile(tile) => grid.cell_of(tile),
            }),
        )
    }

    /// Searches some way ahead, and makes the first of the best moves. Returns how many.
    fn advance(&mut self, width: usize, lure: Lure) -> usize {
        const STEPS: [u8; 4] = [SIDE as u8, u8::MAX, 1, (SIDE as u8).wrapping_neg()];
        let position = |cell: u8| [i16::from(cell) / SIDE as i16, i16::from(cell) % SIDE as i16];
        let (tiles, lure_cell) = self.square(lure);
        let depth = 8 + 3 * width.ilog2() as usize;
        let costs = &self.costs;
        // Where most tiles want to go one way, the blank gains by going the other, but must pay it all back to return.
        let (mut drift, mut slope) = ([0; 2], 0);
        let free = (0..=u8::MAX).zip(&tiles).filter(|&(cell, tile)| !tile.is_locked && cell != CENTRE);
        let count = free.fold(0, |count, (cell, tile)| {
            for axis in 0..2 {
                let [more, less] = [1, -1]
                    .map(|step| costs[usize::from((position(cell)[axis] + step - tile.home[axis]).unsigned_abs())]);
                drift[axis] += more - less;
                slope += (more - less).abs();
            }
            count + 2
        });
        let tolls = [drift[0], -drift[1], drift[1], -drift[0]].map(|drift| drift / count);
        // Beyond some slack, each step away from the lure costs a pull.
        let (tolls, slack, pull) = match lure {
            Lure::Cell(_) => (tolls, 6, slope / count / 2),
            Lure::Tile(_) => ([0; 4], 4, 3 * STEP / 2),
        };
        let child = |node: &Node, square: &Square, step: usize| {
            let (to, axis) = (node.blank.wrapping_add(STEPS[step]), usize::from(step == 1 || step == 2));
            let name = square[usize::from(to)];
            let tile = tiles[usize::from(name)];
            let [old, new] = [to, node.blank].map(|cell| (position(cell)[axis] - tile.home[axis]).unsigned_abs());
            let cost = |distance: u16| costs[usize::from(distance)] + i32::from(tile.weight) * i32::from(distance);
            let lure = if tile.is_lure { position(node.blank) } else { node.lure };
            let hash = node.hash ^ ((key(name, to) ^ key(name, node.blank)) >> 32) as u32;
            let node = Node {
                cost: node.cost + tolls[step] + cost(new) - cost(old),
                hash,
                moves: node.moves << 2 | step as u128,
                blank: to,
                lure,
            };
            (node, tile.is_locked)
        };

        self.searches += 1;
        let [layer, next] = &mut self.layers;
        let root =
            Node { cost: 0, hash: self.searches.wrapping_mul(0x9e37_79b9), moves: 0, blank: CENTRE, lure: lure_cell };
        layer.0.clear();
        layer.0.push(root);
        layer.1.resize(width, [0; SIDE * SIDE]);
        next.1.resize(width, [0; SIDE * SIDE]);
        layer.1[0] = std::array::from_fn(|cell| cell as u8);
        let (mut best, mut nodes) = ((0, 0), 0);
        for length in 1..=depth {
            let mut count = 0;
            self.children.resize(4 * layer.0.len(), 0);
            for (number, (node, square)) in layer.0.iter().zip(&layer.1).enumerate() {
                for step in 0..4 {
                    let (child, is_locked) = child(node, square, step);
                    let gap = (0..2)
                        .map(|axis| i32::from((position(child.blank)[axis] - child.lure[axis]).abs()))
                        .sum::<i32>();
                    // Ties go by the hash, or the blank would drift one way.
                    let score = ((child.cost + pull * gap.max(slack) + (1 << 24)) as u64) << 32
                        | u64::from(child.hash & 0xffff_0000);
                    self.children[count] = score | (number << 2 | step) as u64;
                    count += usize::from(!is_locked & (length == 1 || node.moves as usize & 3 != 3 - step));
                }
            }
            if count > width {
                self.children[..count].select_nth_unstable(width);
            }
            next.0.clear();
            let mut least = u64::MAX;
            for &score in &self.children[..count.min(width)] {
                let (node, square) = (&layer.0[score as u16 as usize >> 2], &layer.1[score as u16 as usize >> 2]);
                let (child, _) = child(node, square, score as usize & 3);
                if std::mem::replace(&mut self.seen[child.hash as usize >> 17], child.hash) != child.hash {
                    let copy = &mut next.1[next.0.len()];
                    *copy = *square;
                    (copy[usize::from(node.blank)], copy[usize::from(child.blank)]) =
                        (square[usize::from(child.blank)], CENTRE);
                    next.0.push(child);
                    if score < least {
                        (least, best) = (score, (child.moves, length));
                    }
                }
            }
            nodes += layer.0.len() as u64 + 1;
            std::mem::swap(layer, next);
        }
        self.budget.spend(nodes, NANOSECONDS);
        let (moves, length) = best;
        let made = (length as f64 * COMMITTED).ceil() as usize;
        (0..made).for_each(|place| self.grid.slide(Move::ALL[(moves >> (2 * (length - 1 - place))) as usize & 3]));
        made
    }
}
