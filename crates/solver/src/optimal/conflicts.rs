//! The search tree of a board of any size, under Manhattan distance and linear conflicts.

use tilestar_puzzle::{Limit, Move, Puzzle, Shape, longest_rising_run};

use super::tree::{Branch, Searched, Tree};

/// The nodes between checks of the limit.
pub const CHECKED_EVERY: u64 = 1024;

/// A tree in which only a move that undoes the last one is pruned.
pub struct ConflictTree {
    root: Position,
}

impl ConflictTree {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            root: Position::new(puzzle),
        }
    }

    fn position_after(&self, path: &[Move]) -> Position {
        let mut position = self.root.clone();
        for &step in path {
            position.slide(step);
        }
        position
    }
}

impl Tree for ConflictTree {
    fn estimate(&self) -> usize {
        self.root.estimate
    }

    fn branches(&self, prefix: &[Move]) -> Vec<Branch> {
        let mut position = self.position_after(prefix);
        let mut branches = Vec::new();
        for step in Move::ALL {
            if !undoes(step, prefix) && position.motion(step).is_some() {
                position.slide(step);
                let estimate = position.estimate;
                branches.push(Branch { step, estimate });
                position.slide(step.opposite());
            }
        }
        branches
    }

    /// A large board's paths can be too long for recursion, so the path itself is the stack.
    fn search(
        &self,
        prefix: &[Move],
        bound: usize,
        _expected_nodes: f64,
        limit: &dyn Limit,
    ) -> Searched<Vec<Move>> {
        let mut position = self.position_after(prefix);
        let mut path = prefix.to_vec();
        // The index in `Move::ALL` of the next move to try from the end of the path.
        let mut next = 0;
        let mut generated = 0;
        while position.estimate > 0 || path.len() > bound {
            let is_dead_end = next >= Move::ALL.len() || path.len() + position.estimate > bound;
            if is_dead_end {
                if path.len() == prefix.len() {
                    return Searched::exhausted(generated);
                }
                let last = path.pop().expect("it is longer than the prefix");
                position.slide(last.opposite());
                next = last as usize + 1;
                continue;
            }
            let step = Move::ALL[next];
            next += 1;
            if !undoes(step, &path) && position.may_slide(step, bound - path.len()) {
                position.slide(step);
                path.push(step);
                next = 0;
                generated += 1;
                if generated % CHECKED_EVERY == 0
                    && let Err(stop) = limit.check()
                {
                    return Searched::stopped(stop, generated);
                }
            }
        }
        Searched::solved(path, generated)
    }
}

fn undoes(step: Move, path: &[Move]) -> bool {
    path.last() == Some(&step.opposite())
}

// A *line* is a row or a column, and an *axis* says which. It indexes what is kept for both.
const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// The blank is in no line's count.
const NO_HOME: [u16; 2] = [u16::MAX; 2];

/// A board whose estimate is kept up to date as the blank moves.
#[derive(Clone)]
struct Position {
    shape: Shape,
    /// The row and the column where each cell's tile belongs.
    homes: Vec<[u16; 2]>,
    /// The blank's row and column.
    blank: (usize, usize),
    /// For each line, the tiles that belong there and must leave it to let others pass.
    conflicts: [Vec<usize>; 2],
    estimate: usize,
    /// Room for the places of one line's tiles, to spare an allocation for each count.
    places: Vec<u16>,
}

/// A step of the blank from one line to the next. The tile goes the other way.
struct Motion {
    /// The cell of the tile.
    cell: usize,
    axis: usize,
    from: usize,
    to: usize,
}

impl Position {
    fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let mut homes = Vec::new();
        for home in puzzle.homes() {
            let (row, col) = shape.position(home.into());
            homes.push([row as u16, col as u16]);
        }
        homes[puzzle.start().blank()] = NO_HOME;
        let mut position = Self {
            shape,
            homes,
            blank: shape.position(puzzle.start().blank()),
            conflicts: [vec![0; shape.rows()], vec![0; shape.cols()]],
            estimate: puzzle.manhattan(),
            places: vec![0; shape.rows().max(shape.cols())],
        };
        for row in 0..shape.rows() {
            position.recount(ROWS, row);
        }
        for col in 0..shape.cols() {
            position.recount(COLUMNS, col);
        }
        position
    }

    /// `None` if the step would leave the board.
    fn motion(&self, step: Move) -> Option<Motion> {
        let (row, col) = self.blank;
        let (new_row, new_col) = self.shape.step(self.blank, step)?;
        let cell = self.shape.cell(new_row, new_col);
        if new_col == col {
            Some(Motion {
                cell,
                axis: ROWS,
                from: row,
                to: new_row,
            })
        } else {
            Some(Motion {
                cell,
                axis: COLUMNS,
                from: col,
                to: new_col,
            })
        }
    }

    /// False if a step is illegal, or is sure to make the estimate too high for the moves left.
    fn may_slide(&self, step: Move, moves_left: usize) -> bool {
        let Some(motion) = self.motion(step) else {
            return false;
        };
        let home = self.home_line(&motion);
        let comes_nearer = home.abs_diff(motion.from) < home.abs_diff(motion.to);
        self.estimate < moves_left || comes_nearer || self.may_end_conflict(&motion, home)
    }

    fn slide(&mut self, step: Move) {
        let motion = self.motion(step).expect("the step is legal");
        let home = self.home_line(&motion);
        let (row, col) = self.blank;
        self.homes.swap(motion.cell, self.shape.cell(row, col));
        self.blank = match motion.axis {
            ROWS => (motion.to, col),
            _ => (row, motion.to),
        };
        self.estimate = self.estimate + home.abs_diff(motion.from) - home.abs_diff(motion.to);
        let comes_home = home == motion.from;
        if comes_home || self.may_end_conflict(&motion, home) {
            self.recount(motion.axis, home);
        }
    }

    /// The line, on the motion's axis, where the tile that is to move belongs.
    fn home_line(&self, motion: &Motion) -> usize {
        usize::from(self.homes[motion.cell][motion.axis])
    }

    /// Whether the tile leaves its home line, and that line has a conflict.
    fn may_end_conflict(&self, motion: &Motion, home: usize) -> bool {
        home == motion.to && self.conflicts[motion.axis][home] > 0
    }

    /// Of a line's own tiles, only a rising run can stay in it. Each other one costs two moves.
    fn recount(&mut self, axis: usize, line: usize) {
        let cols = self.shape.cols();
        let cells = match axis {
            ROWS => self.homes[line * cols..][..cols].iter().step_by(1),
            _ => self.homes[line..].iter().step_by(cols),
        };
        let mut own_tiles = 0;
        for home in cells {
            if usize::from(home[axis]) == line {
                self.places[own_tiles] = home[1 - axis];
                own_tiles += 1;
            }
        }
        let conflicts = own_tiles - longest_rising_run(&mut self.places[..own_tiles]);
        self.estimate = self.estimate + 2 * conflicts - 2 * self.conflicts[axis][line];
        self.conflicts[axis][line] = conflicts;
    }
}
