//! The exact distance of every board of a small shape.

use crate::{Board, Move, Puzzle, Shape};

/// The distance and the alphabetically first optimal move of every board, for one shape and one home of the blank.
///
/// Tiles are renamed by their order in the goal, so the table serves every goal with the blank in that cell.
#[derive(Debug)]
pub struct DistanceTable {
    shape: Shape,
    home: usize,
    /// What each move adds to the blank's cell.
    strides: [isize; 4],
    /// `distance << 2 | move`, by [`DistanceTable::index`].
    entries: Vec<u8>,
}

/// A board as the order of its renamed tiles, four bits each, and the blank's cell.
#[derive(Clone, Copy)]
struct State {
    order: u64,
    blank: usize,
}

const UNSEEN: u8 = u8::MAX;

impl DistanceTable {
    /// The most cells that a table covers. Ten cells take 1.8 MB; twelve would take 240 MB.
    pub const MAX_CELLS: usize = 10;

    /// Builds the table for this goal by breadth-first search, unless the shape is too large.
    pub fn new(goal: &Board) -> Option<Self> {
        let (shape, home) = (goal.shape(), goal.blank());
        if shape.cells() > Self::MAX_CELLS {
            return None;
        }
        // Each position of the blank allows half the orders of the tiles.
        let orders = (1..shape.cells()).product::<usize>() / 2;
        let strides = Move::ALL.map(|step| step.offset().0 * shape.cols() as isize + step.offset().1);
        let mut table = Self { shape, home, strides, entries: vec![UNSEEN; orders * shape.cells()] };
        let steps: Vec<Vec<_>> =
            (0..shape.cells()).map(|cell| shape.neighbours(cell).map(|(step, _)| step).collect()).collect();

        table.entries[home * orders] = 0;
        let (mut level, mut distance) = (vec![table.solved()], 0);
        while !level.is_empty() {
            distance += 1;
            let mut next = Vec::new();
            for state in level {
                for &step in &steps[state.blank] {
                    let child = table.after(state, step);
                    let index = table.index(child);
                    if table.entries[index] == UNSEEN {
                        next.push(child);
                    }
                    // The least entry has the least distance, and then the first letter.
                    table.entries[index] = table.entries[index].min(distance << 2 | step.opposite() as u8);
                }
            }
            level = next;
        }
        Some(table)
    }

    /// The number of boards at each distance from the goal.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.entries.iter().max().map_or(0, |&entry| usize::from(entry >> 2) + 1)];
        self.entries.iter().for_each(|&entry| counts[usize::from(entry >> 2)] += 1);
        counts
    }

    /// The alphabetically first optimal solution.
    ///
    /// # Panics
    /// If the puzzle is unsolvable, or its shape or its blank's home is not this table's.
    pub fn solve(&self, puzzle: &Puzzle) -> Vec<Move> {
        let mut state = self.state(puzzle);
        let distance = self.entries[self.index(state)] >> 2;
        let mut path = Vec::with_capacity(distance.into());
        for _ in 0..distance {
            let step = Move::ALL[usize::from(self.entries[self.index(state)] & 3)];
            state = self.after(state, step);
            path.push(step);
        }
        assert_eq!(state.order, self.solved().order, "the puzzle must be solvable");
        path
    }

    fn solved(&self) -> State {
        State { order: IDENTITY & ((1 << (4 * (self.shape.cells() - 1))) - 1), blank: self.home }
    }

    fn state(&self, puzzle: &Puzzle) -> State {
        assert_eq!((puzzle.shape(), puzzle.goal().blank()), (self.shape, self.home), "the table is for another goal");
        let homes = puzzle.homes();
        let tiles = homes.iter().map(|&home| usize::from(home)).filter(|&home| home != self.home);
        let order = tiles.rev().fold(0, |order, home| order << 4 | (home - usize::from(home > self.home)) as u64);
        State { order, blank: puzzle.start().blank() }
    }

    /// The state after a legal move.
    #[inline]
    fn after(&self, state: State, step: Move) -> State {
        let from = state.blank.wrapping_add_signed(self.strides[step as usize]);
        // The blank has no place in the order, so later cells stand one place earlier.
        let (old, new) = (from - usize::from(from > state.blank), state.blank - usize::from(state.blank > from));
        let (below_old, below_new) = ((1 << (4 * old)) - 1, (1 << (4 * new)) - 1);
        let tile = state.order >> (4 * old) & 15;
        let rest = state.order & below_old | state.order >> 4 & !below_old;
        State { order: rest & below_new | tile << (4 * new) | (rest & !below_new) << 4, blank: from }
    }

    /// The blank's cell, then the order's lexicographic rank without the last two tiles, which parity fixes.
    #[inline]
    fn index(&self, state: State) -> usize {
        let (mut order, mut smaller_unused, mut index) = (state.order, IDENTITY, state.blank);
        for choices in (3..self.shape.cells()).rev() {
            let tile = 4 * (order & 15);
            index = index * choices + (smaller_unused >> tile & 15) as usize;
            smaller_unused -= 0x11_1111_1110 << tile & 0xff_ffff_ffff;
            order >>= 4;
        }
        index
    }
}

/// Each number in its own place, four bits each.
const IDENTITY: u64 = 0x98_7654_3210;
