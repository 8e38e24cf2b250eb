//! Boards too large for the network: a short beam around the blank, whose every move should help some tile.
//!
//! First the blank roams, and brings all tiles near their homes at little more than one move a step. Then it sweeps the
//! lines in turn, with extra weight on the next tiles to place.

use super::budget::Budget;
use super::grid::{Grid, Line};
use super::learned;
use super::lookahead::{Aim, DISTANCES, Lookahead, Lure, MAX_WIDTH};

const NANOSECONDS: f64 = 55.0;
/// The nodes between looks at the clock and at the tiles around.
const STINT: u64 = 200;

// The rest were tuned on uniform boards from 20x20 to 90x90.
/// The share of each search's moves that are made. Later ones are chosen with too little foresight.
const COMMITTED: f64 = 0.4;
/// What a step of any tile costs in the sweep, and what it costs more for the next tile to place.
const STEP: i32 = 16;
const URGENT_STEP: f64 = 250.0;
/// The share of that for each later tile of the line, and for the tile below it.
const LATER: f64 = 0.75;
const BELOW: f64 = 0.3;
/// Roaming ends when the tiles are this near their homes on average, or a move gains less than this.
const NEAR: f64 = 3.0;
const LEAST_GAIN: f64 = 0.2;

/// How the roaming blank tours the board.
struct Gait {
    /// The width of the bands that it follows, and how far it may stray from their middle.
    band: usize,
    slack: i32,
    /// The moves that it spends on each step along a band, and those that it adds where the tiles' ways are mixed.
    pace: f64,
    lingering: f64,
    toll: f64,
}

/// A wide beam finds useful loops anywhere. A narrow one does best on narrow bands, where tiles form lanes to and fro.
const STROLL: Gait = Gait {
    band: 6,
    slack: 6,
    pace: 7.0,
    lingering: 0.0,
    toll: 1.0,
};
const MARCH: Gait = Gait {
    band: 2,
    slack: 3,
    pace: 1.4,
    lingering: 4.0,
    toll: 1.5,
};
/// On a thin board, every step forth must be taken back.
const SHUTTLE: Gait = Gait {
    toll: 1.9,
    ..STROLL
};
const STROLLING_WIDTH: usize = 48;
/// A board with a side shorter than this is toured only lengthwise.
const THIN: usize = 12;

pub struct Sweep<'a, 'b> {
    grid: &'a mut Grid,
    budget: &'a mut Budget<'b>,
    aim: Aim,
    lookahead: Lookahead,
    width: usize,
    committed: f64,
}

impl<'a, 'b> Sweep<'a, 'b> {
    pub fn new(grid: &'a mut Grid, budget: &'a mut Budget<'b>) -> Self {
        let weights = vec![0; grid.tiles.len()];
        let aim = Aim {
            costs: Vec::new(),
            weights,
            tolls: [0; 4],
            lure: Lure::Cell(0),
            slack: 0,
            pull: 0,
        };
        Self {
            grid,
            budget,
            aim,
            lookahead: Lookahead::default(),
            width: 1,
            committed: 0.0,
        }
    }

    /// Solves lines until the rest is small enough for the network, or the time is up.
    pub fn run(mut self) {
        self.roam();
        self.aim.costs = (0..DISTANCES).map(|distance| STEP * distance).collect();
        (self.aim.tolls, self.aim.slack, self.aim.pull) = ([0; 4], 4, 3 * STEP / 2);
        while let Some(line) = self
            .grid
            .line()
            .filter(|_| !learned::knows(self.grid.rest()) && self.budget.seconds_left() > 0.0)
        {
            self.solve(line);
        }
    }

    fn manhattan(&self) -> f64 {
        let tiles = self
            .grid
            .rest_cells()
            .filter(|&cell| cell != self.grid.blank);
        tiles
            .map(|cell| self.grid.distance(cell, self.grid.tiles[cell] as usize))
            .sum::<usize>() as f64
    }

    fn roam(&mut self) {
        // The cost grows faster than the distance, so far tiles go first.
        self.aim.costs = (0..DISTANCES)
            .map(|distance| STEP * distance * (1 + 2 * distance))
            .collect();
        let (cells, mut before, mut passes, mut gain) =
            (self.grid.rest().cells(), self.manhattan(), 0, 0.5);
        while before > NEAR * cells as f64 && self.budget.seconds_left() > 0.0 {
            self.pace(1.5 * before + 10.0 * cells as f64);
            let gait = match self.width {
                _ if self.is_thin() => SHUTTLE,
                ..STROLLING_WIDTH => MARCH,
                _ => STROLL,
            };
            let (mut moves, mut due, mut mix) = (0, 0.0, self.aim.survey(self.grid, gait.toll));
            self.aim.slack = gait.slack;
            // Left to itself, the blank would stay in a part that it has already sorted.
            for stop in self.tour(passes, gait.band) {
                due += gait.pace + gait.lingering * mix * mix;
                self.aim.lure = Lure::Cell(stop);
                while (moves as f64) < due {
                    moves += self.advance().max(1);
                    if self.lookahead.nodes >= STINT {
                        self.pay();
                        if self.budget.seconds_left() == 0.0 {
                            return;
                        }
                        mix = self.aim.survey(self.grid, gait.toll);
                    }
                }
            }
            passes += 1;
            let after = self.manhattan();
            // A short pass says little by itself.
            gain +=
                ((before - after) / moves as f64 - gain) * if self.is_thin() { 0.25 } else { 1.0 };
            if gain < LEAST_GAIN {
                break;
            }
            before = after;
        }
    }

    fn is_thin(&self) -> bool {
        self.grid.rest().rows().min(self.grid.rest().cols()) < THIN
    }

    /// A way to and fro over the board, from the corner nearest the blank. It goes by rows and by columns in turn.
    fn tour(&self, pass: usize, band: usize) -> Vec<usize> {
        let grid = &*self.grid;
        let (sides, blank) = (
            [grid.rest().rows(), grid.rest().cols()],
            grid.position(grid.blank),
        );
        let along = if self.is_thin() {
            usize::from(sides[1] > sides[0])
        } else {
            pass % 2
        };
        let bands = sides[1 - along].div_ceil(band);
        let stop = |number: usize| {
            let (lane, place, mut position) =
                (number / sides[along], number % sides[along], [0; 2]);
            position[along] = if lane % 2 == 0 {
                place
            } else {
                sides[along] - 1 - place
            };
            position[1 - along] = (2 * lane + 1) * sides[1 - along] / (2 * bands);
            grid.cell([0, 1].map(|axis| {
                if 2 * blank[axis] > sides[axis] {
                    sides[axis] - position[axis]
                } else {
                    position[axis] + 1
                }
            }))
        };
        (0..bands * sides[along]).map(stop).collect()
    }

    fn solve(&mut self, line: Line) {
        self.pace(2.0 * self.manhattan() + 6.0 * self.grid.rest().cells() as f64);
        let (mut place, mut idle) = (0, 0);
        while let Some(next) =
            (place..line.length).find(|&place| !self.grid.is_home(line.cell(place)))
        {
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
                self.aim.weights[line.cell(later)] = weight as i16;
                self.aim.weights[line.cell(later) + line.across] = (BELOW * weight) as i16;
                weight *= if later < next { 1.0 } else { LATER };
            }
            self.aim.lure = Lure::Tile(tile);
            self.advance();
        }
        self.pay();
        (place..line.length - 2).for_each(|place| self.grid.place(line.cell(place)));
        self.grid.end(line);
        (0..line.length).for_each(|place| self.aim.weights[line.cell(place) + line.across] = 0);
    }

    /// Spreads the time left over the moves that are likely still to come.
    fn pace(&mut self, moves_left: f64) {
        let nodes = self.budget.nodes_left(NANOSECONDS) / moves_left;
        // A layer costs a node more than its width.
        self.width = ((COMMITTED * nodes * 1.25 - 1.0) as usize).clamp(2, MAX_WIDTH);
        self.committed = ((self.width + 1) as f64 / 1.25 / nodes).clamp(COMMITTED, 1.0);
    }

    /// Searches some way ahead, and makes the first of the best moves. Returns how many.
    fn advance(&mut self) -> usize {
        let moves = self.lookahead.search(self.grid, &self.aim, self.width);
        let made = (moves.len() as f64 * self.committed).ceil() as usize;
        moves.take(made).for_each(|step| self.grid.slide(step));
        made
    }

    fn pay(&mut self) {
        self.budget
            .spend(std::mem::take(&mut self.lookahead.nodes), NANOSECONDS);
    }
}
