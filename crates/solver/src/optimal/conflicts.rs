//! The search tree of a board of any size, under Manhattan distance and linear conflicts.

use tilestar_puzzle::{Limit, Move, Puzzle, Shape};

use super::tree::{Searched, Tree};

/// The nodes between checks of the limit.
pub const CHECKED_EVERY: u64 = 1024;

#[derive(Clone)]
pub struct Position {
    shape: Shape,
    /// The row and the column where each cell's tile belongs. The blank has none.
    homes: Vec<[u16; 2]>,
    blank: (usize, usize),
    /// For each row, and each column, the tiles that belong there and must leave it to let others pass.
    conflicts: [Vec<usize>; 2],
    estimate: usize,
    rising: Vec<u16>,
}

const NO_HOME: [u16; 2] = [u16::MAX; 2];

impl Tree for Position {
    fn estimate(&self) -> usize {
        self.estimate
    }

    fn branches(&self, prefix: &[Move]) -> Vec<(Move, usize)> {
        let (mut position, mut branches) = (self.after(prefix), Vec::new());
        for step in Move::ALL {
            if prefix.last() != Some(&step.opposite()) && position.motion(step).is_some() {
                position.slide(step);
                branches.push((step, position.estimate));
                position.slide(step.opposite());
            }
        }
        branches
    }

    fn search(&self, prefix: &[Move], bound: usize, _: f64, limit: &dyn Limit) -> Searched {
        let (mut position, mut path, mut next, mut nodes) =
            (self.after(prefix), prefix.to_vec(), 0, 0);
        while position.estimate > 0 || path.len() > bound {
            let Some(&step) = Move::ALL
                .get(next)
                .filter(|_| path.len() + position.estimate <= bound)
            else {
                if path.len() == prefix.len() {
                    return (Ok(None), nodes);
                }
                let last = path.pop().expect("it is longer than the prefix");
                position.slide(last.opposite());
                next = last as usize + 1;
                continue;
            };
            next += 1;
            if path.last() != Some(&step.opposite()) && position.may_slide(step, bound - path.len())
            {
                position.slide(step);
                path.push(step);
                (next, nodes) = (0, nodes + 1);
                if nodes % CHECKED_EVERY == 0
                    && let Err(stop) = limit.check()
                {
                    return (Err(stop), nodes);
                }
            }
        }
        (Ok(Some(path)), nodes)
    }
}

impl Position {
    pub fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let home = |&home: &u16| {
            <[usize; 2]>::from(shape.position(home.into())).map(|coordinate| coordinate as u16)
        };
        let mut start = Self {
            shape,
            homes: puzzle.homes().iter().map(home).collect(),
            blank: shape.position(puzzle.start().blank()),
            conflicts: [vec![0; shape.rows()], vec![0; shape.cols()]],
            estimate: puzzle.manhattan(),
            rising: Vec::new(),
        };
        start.homes[puzzle.start().blank()] = NO_HOME;
        (0..2).for_each(|axis| {
            (0..start.conflicts[axis].len()).for_each(|line| start.recount(axis, line))
        });
        start
    }

    fn after(&self, path: &[Move]) -> Self {
        let mut position = self.clone();
        path.iter().for_each(|&step| position.slide(step));
        position
    }

    /// The cell that a step leads to, the axis that it goes along, and the coordinates before and after.
    fn motion(&self, step: Move) -> Option<(usize, usize, usize, usize)> {
        let (from, to) = (self.blank, self.shape.step(self.blank, step)?);
        let cell = self.shape.cell(to.0, to.1);
        Some(if from.1 == to.1 {
            (cell, 0, from.0, to.0)
        } else {
            (cell, 1, from.1, to.1)
        })
    }

    /// False if a step is illegal, or is sure to make the estimate too high for the moves left.
    fn may_slide(&self, step: Move, left: usize) -> bool {
        self.motion(step).is_some_and(|(cell, axis, from, to)| {
            let home = usize::from(self.homes[cell][axis]);
            self.estimate < left
                || home.abs_diff(from) < home.abs_diff(to)
                || home == to && self.conflicts[axis][to] > 0
        })
    }

    fn slide(&mut self, step: Move) {
        let (cell, axis, from, to) = self.motion(step).expect("the step is legal");
        let home = usize::from(self.homes[cell][axis]);
        self.homes
            .swap(cell, self.shape.cell(self.blank.0, self.blank.1));
        self.blank = if axis == 0 {
            (to, self.blank.1)
        } else {
            (self.blank.0, to)
        };
        self.estimate = self.estimate + home.abs_diff(from) - home.abs_diff(to);
        if home == from || home == to && self.conflicts[axis][to] > 0 {
            self.recount(axis, home);
        }
    }

    /// Of a line's own tiles, only a rising subsequence can stay in it. Each of the others costs two more moves.
    fn recount(&mut self, axis: usize, line: usize) {
        let cols = self.shape.cols();
        let (first, step, count) = if axis == 0 {
            (line * cols, 1, cols)
        } else {
            (line, cols, self.shape.rows())
        };
        let mut conflicts = 0;
        self.rising.clear();
        for home in self.homes[first..]
            .iter()
            .step_by(step)
            .take(count)
            .filter(|home| usize::from(home[axis]) == line)
        {
            let place = home[1 - axis];
            if self.rising.last().is_none_or(|&last| last < place) {
                self.rising.push(place);
            } else {
                let replaced = self.rising.partition_point(|&earlier| earlier < place);
                (self.rising[replaced], conflicts) = (place, conflicts + 1);
            }
        }
        self.estimate = self.estimate + 2 * conflicts
            - 2 * std::mem::replace(&mut self.conflicts[axis][line], conflicts);
    }
}
