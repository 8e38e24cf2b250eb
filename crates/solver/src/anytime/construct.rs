//! The way people solve it: one tile at a time. It needs no search, and takes four to five times the Manhattan distance.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use tilestar_puzzle::Move;

use super::grid::{Grid, Line};

impl Grid {
    /// Solves all that is left.
    pub fn construct(mut self) -> Vec<Move> {
        while let Some(line) = self.line() {
            (0..line.length - 2).for_each(|place| self.place(line.cell(place)));
            self.end(line);
        }
        let cells: Vec<usize> = self.rest_cells().collect();
        self.arrange([cells[0], cells[1], cells[2]], &cells);
        self.path
    }

    /// Brings home and locks the first unlocked tile of the line, which must not be one of its last two.
    pub fn place(&mut self, tile: usize) {
        while !self.is_home(tile) {
            self.push(tile, tile);
        }
        self.is_locked[tile] = true;
    }

    /// Solves the last two tiles of a line, which can only go in together, and retires the line.
    pub fn end(&mut self, line: Line) {
        let pair @ [first, last] = [line.cell(line.length - 2), line.cell(line.length - 1)];
        let window: Vec<usize> = (0..3)
            .flat_map(|depth| pair.map(|cell| cell + depth * line.across))
            .collect();
        if !self.is_home(first) || !self.is_home(last) {
            if ![self.cell_of(first), self.cell_of(last), self.blank]
                .iter()
                .all(|cell| window.contains(cell))
            {
                while self.cell_of(first) != last {
                    self.push(first, last);
                }
                self.is_locked[last] = true;
                while !window.contains(&self.cell_of(last)) {
                    self.push(last, window[3]);
                }
                self.wander(self.cell_of(last), |cell| window.contains(&cell));
            }
            self.arrange(pair, &window);
        }
        self.retire(line);
    }

    /// Moves a tile one cell nearer to a target.
    fn push(&mut self, tile: usize, target: usize) {
        let cell = self.cell_of(tile);
        let ways = self
            .ways(cell, target)
            .into_iter()
            .filter(|&(step, count)| count > 0 && !self.is_locked[self.neighbour(cell, step)]);
        let cost = |&(step, count): &(Move, usize)| {
            // The blank has to go round a tile that is in its way.
            let is_behind = self.neighbour(self.blank, step) == cell;
            (
                self.distance(self.blank, self.neighbour(cell, step)) + usize::from(is_behind),
                usize::MAX - count,
            )
        };
        let (step, _) = ways
            .min_by_key(cost)
            .expect("locked cells are never between a tile and its target");
        self.route(self.neighbour(cell, step), cell);
        self.slide(step.opposite());
    }

    /// The vertical and the horizontal moves from a cell to another.
    #[inline]
    fn ways(&self, from: usize, to: usize) -> [(Move, usize); 2] {
        let (from, to) = (self.position(from), self.position(to));
        [
            (
                if to[0] > from[0] {
                    Move::Down
                } else {
                    Move::Up
                },
                to[0].abs_diff(from[0]),
            ),
            (
                if to[1] > from[1] {
                    Move::Right
                } else {
                    Move::Left
                },
                to[1].abs_diff(from[1]),
            ),
        ]
    }

    /// Takes the blank to a cell without touching another. Nearly always, an L after at most one step aside will do.
    fn route(&mut self, target: usize, spared: usize) {
        let [vertical, horizontal] = self.ways(self.blank, target);
        let asides = if vertical.1 == 0 {
            [Move::Down, Move::Up]
        } else {
            [Move::Right, Move::Left]
        };
        let routes = [
            [(Move::Up, 0), vertical, horizontal],
            [(Move::Up, 0), horizontal, vertical],
        ];
        let detours = asides.map(|aside| {
            [
                (aside, 1),
                if vertical.1 == 0 {
                    horizontal
                } else {
                    vertical
                },
                (aside.opposite(), 1),
            ]
        });
        let is_straight = vertical.1 == 0 || horizontal.1 == 0;
        let is_clear = |legs: &&[(Move, usize); 3]| {
            let mut cell = self.blank;
            legs.iter().all(|&(step, count)| {
                (0..count).all(|_| {
                    cell = self.neighbour(cell, step);
                    cell != spared && !self.is_locked[cell]
                })
            })
        };
        match routes
            .iter()
            .chain(detours.iter().filter(|_| is_straight))
            .find(is_clear)
        {
            Some(legs) => legs
                .iter()
                .for_each(|&(step, count)| (0..count).for_each(|_| self.slide(step))),
            None => self.wander(spared, |cell| cell == target),
        }
    }

    /// Takes the blank by any shortest way to a wanted cell, without touching another.
    fn wander(&mut self, spared: usize, is_wanted: impl Fn(usize) -> bool) {
        let after = |cell, step| {
            Some(self.neighbour(cell, step)).filter(|&next| next != spared && !self.is_locked[next])
        };
        shortest(self.blank, after, is_wanted)
            .into_iter()
            .for_each(|step| self.slide(step));
    }

    /// Brings some tiles home by moves within a few cells.
    fn arrange<const N: usize>(&mut self, tiles: [usize; N], window: &[usize]) {
        let after = |(blank, cells): (usize, [usize; N]), step| {
            let to = Some(self.neighbour(blank, step)).filter(|to| window.contains(to))?;
            Some((to, cells.map(|cell| if cell == to { blank } else { cell })))
        };
        let start = (self.blank, tiles.map(|tile| self.cell_of(tile)));
        shortest(start, after, |(_, cells)| cells == tiles)
            .into_iter()
            .for_each(|step| self.slide(step));
    }
}

/// Breadth-first search for a goal that is known to be within reach.
fn shortest<S: Copy + Eq + Hash>(
    start: S,
    after: impl Fn(S, Move) -> Option<S>,
    is_goal: impl Fn(S) -> bool,
) -> Vec<Move> {
    let (mut queue, mut arrivals) = (
        VecDeque::from([start]),
        FxHashMap::from_iter([(start, None)]),
    );
    loop {
        let mut state = queue.pop_front().expect("the goal is within reach");
        if is_goal(state) {
            let mut path = Vec::new();
            while let Some((earlier, step)) = arrivals[&state] {
                path.push(step);
                state = earlier;
            }
            path.reverse();
            return path;
        }
        for (step, next) in Move::ALL
            .into_iter()
            .filter_map(|step| Some((step, after(state, step)?)))
        {
            arrivals.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some((state, step))
            });
        }
    }
}
