//! Lower bounds for boards of any size: IDA* with Manhattan distance and linear conflicts.

use tilestar_puzzle::{Move, Puzzle, Shape};

use super::budget::Budget;

const NANOSECONDS: f64 = 25.0;
/// About how much larger each iteration is than the last.
const GROWTH: f64 = 6.0;

pub struct Proof {
    start: Position,
    /// No solution is shorter.
    pub bound: usize,
    /// The nodes of the last iteration that was finished.
    last_nodes: u64,
}

/// The time ran out.
pub struct Unfinished;

#[derive(Clone)]
struct Position {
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

impl Proof {
    pub fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let home = |&home: &u16| <[usize; 2]>::from(shape.position(home.into())).map(|coordinate| coordinate as u16);
        let mut start = Position {
            shape,
            homes: puzzle.homes().iter().map(home).collect(),
            blank: shape.position(puzzle.start().blank()),
            conflicts: [vec![0; shape.rows()], vec![0; shape.cols()]],
            estimate: puzzle.manhattan(),
            rising: Vec::new(),
        };
        start.homes[puzzle.start().blank()] = NO_HOME;
        (0..2).for_each(|axis| (0..start.conflicts[axis].len()).for_each(|line| start.recount(axis, line)));
        Self { bound: start.estimate, start, last_nodes: 0 }
    }

    /// A guess at the seconds that it takes to raise the bound to a length.
    pub fn seconds_to(&self, length: usize) -> f64 {
        (self.last_nodes + 1) as f64 * GROWTH.powf((length - self.bound) as f64 / 2.0) * NANOSECONDS * 1e-9
    }

    /// Raises the bound until it is `length` or the time is up. Returns any shorter solution, which is optimal.
    pub fn raise(&mut self, length: usize, budget: &mut Budget<'_>) -> Option<Vec<Move>> {
        while self.bound < length {
            let before = budget.generated;
            match self.search(self.bound, budget).ok()? {
                // All solutions of a puzzle have the same parity.
                None => (self.bound, self.last_nodes) = (self.bound + 2, budget.generated - before),
                path => return path,
            }
        }
        None
    }

    /// A solution in at most this many moves, if there is one.
    pub fn search(&self, most: usize, budget: &mut Budget<'_>) -> Result<Option<Vec<Move>>, Unfinished> {
        const BETWEEN_CHECKS: u64 = 1024;
        let (mut position, mut path, mut next, mut nodes) = (self.start.clone(), Vec::<Move>::new(), 0, 0);
        while position.estimate > 0 {
            let Some(&step) = Move::ALL.get(next).filter(|_| path.len() + position.estimate <= most) else {
                let Some(last) = path.pop() else { break };
                position.slide(last.opposite());
                next = last as usize + 1;
                continue;
            };
            next += 1;
            if path.last() != Some(&step.opposite()) && position.may_slide(step, most - path.len()) {
                position.slide(step);
                path.push(step);
                (next, nodes) = (0, nodes + 1);
            }
            if nodes == BETWEEN_CHECKS {
                budget.spend(std::mem::take(&mut nodes), NANOSECONDS);
                if budget.seconds_left() == 0.0 {
                    return Err(Unfinished);
                }
            }
        }
        budget.spend(nodes, NANOSECONDS);
        Ok((position.estimate == 0).then_some(path))
    }
}

impl Position {
    /// The cell that a step leads to, the axis that it goes along, and the coordinates before and after.
    fn motion(&self, step: Move) -> Option<(usize, usize, usize, usize)> {
        let (from, to) = (self.blank, self.shape.step(self.blank, step)?);
        let cell = self.shape.cell(to.0, to.1);
        Some(if from.1 == to.1 { (cell, 0, from.0, to.0) } else { (cell, 1, from.1, to.1) })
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
        self.homes.swap(cell, self.shape.cell(self.blank.0, self.blank.1));
        self.blank = if axis == 0 { (to, self.blank.1) } else { (self.blank.0, to) };
        self.estimate = self.estimate + home.abs_diff(from) - home.abs_diff(to);
        if home == from || home == to && self.conflicts[axis][to] > 0 {
            self.recount(axis, home);
        }
    }

    /// Of a line's own tiles, only a rising subsequence can stay in it. Each of the others costs two more moves.
    fn recount(&mut self, axis: usize, line: usize) {
        let cols = self.shape.cols();
        let (first, step, count) = if axis == 0 { (line * cols, 1, cols) } else { (line, cols, self.shape.rows()) };
        let mut conflicts = 0;
        self.rising.clear();
        for home in self.homes[first..].iter().step_by(step).take(count).filter(|home| usize::from(home[axis]) == line)
        {
            let place = home[1 - axis];
            if self.rising.last().is_none_or(|&last| last < place) {
                self.rising.push(place);
            } else {
                let replaced = self.rising.partition_point(|&earlier| earlier < place);
                (self.rising[replaced], conflicts) = (place, conflicts + 1);
            }
        }
        self.estimate =
            self.estimate + 2 * conflicts - 2 * std::mem::replace(&mut self.conflicts[axis][line], conflicts);
    }
}
