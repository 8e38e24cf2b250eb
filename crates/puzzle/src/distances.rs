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
    /// By [`DistanceTable::index`]: the distance, then the move, then the index of the board that it leads to.
    entries: Vec<u32>,
}

/// A board as the order of its renamed tiles, four bits each, and the blank's cell.
#[derive(Clone, Copy)]
struct State {
    order: u64,
    blank: usize,
}

const UNSEEN: u32 = u32::MAX;
// The first bits of an entry's fields.
const MOVE: u32 = 22;
const DISTANCE: u32 = 24;

impl DistanceTable {
    /// The most cells that a table covers. Ten cells take 7 MB; twelve would take 1 GB.
    pub const MAX_CELLS: usize = 10;

    /// The memory that a table takes, for a shape that has one.
    pub fn bytes(shape: Shape) -> u64 {
        let boards = (1..=shape.cells() as u64).product::<u64>() / 2;
        boards * size_of::<u32>() as u64
    }

    /// Builds the table for this goal by breadth-first search, unless the shape is too large.
    pub fn new(goal: &Board) -> Option<Self> {
        let (shape, home) = (goal.shape(), goal.blank());
        if shape.cells() > Self::MAX_CELLS {
            return None;
        }
        // Each position of the blank allows half the orders of the tiles.
        let orders = (1..shape.cells()).product::<usize>() / 2;
        let strides =
            Move::ALL.map(|step| step.offset().0 * shape.cols() as isize + step.offset().1);
        let mut table = Self {
            shape,
            home,
            strides,
            entries: vec![UNSEEN; orders * shape.cells()],
        };
        let can_step = Move::ALL.map(|step| -> u32 {
            (0..shape.cells())
                .map(|cell| u32::from(shape.neighbour(cell, step).is_some()) << cell)
                .sum()
        });

        table.entries[home * orders] = 0;
        let (mut level, mut distance) = (vec![(table.solved(), home * orders)], 0);
        while !level.is_empty() {
            distance += 1;
            let mut next = Vec::with_capacity(2 * level.len());
            // With the moves in alphabetical order outermost, the first to reach a board is the one to keep.
            for back in Move::ALL {
                let step = back.opposite();
                for &(state, parent) in level
                    .iter()
                    .filter(|(state, _)| can_step[step as usize] >> state.blank & 1 == 1)
                {
                    let child = table.after(state, step);
                    let index = match step {
                        Move::Left => parent - orders,
                        Move::Right => parent + orders,
                        _ => table.index(child),
                    };
                    if table.entries[index] == UNSEEN {
                        table.entries[index] =
                            distance << DISTANCE | (back as u32) << MOVE | parent as u32;
                        next.push((child, index));
                    }
                }
            }
            level = next;
        }
        Some(table)
    }

    /// The number of boards at each distance from the goal.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![
            0;
            self.entries
                .iter()
                .max()
                .map_or(0, |&entry| (entry >> DISTANCE) as usize + 1)
        ];
        self.entries
            .iter()
            .for_each(|&entry| counts[(entry >> DISTANCE) as usize] += 1);
        counts
    }

    /// The alphabetically first optimal solution of a solvable puzzle.
    ///
    /// # Panics
    /// If the puzzle's shape or its blank's home is not this table's.
    pub fn solve(&self, puzzle: &Puzzle) -> Vec<Move> {
        self.path_from(self.index(self.state(puzzle)))
    }

    /// A number for each board at this distance, which [`DistanceTable::board`] takes.
    pub fn boards_at(&self, distance: usize) -> Vec<usize> {
        (0..self.entries.len())
            .filter(|&index| (self.entries[index] >> DISTANCE) as usize == distance)
            .collect()
    }

    /// A board by its number, for a goal that this table serves.
    pub fn board(&self, number: usize, goal: &Board) -> Board {
        goal.after(&Move::undo(&self.path_from(number)))
            .expect("the table serves this goal")
    }

    fn path_from(&self, index: usize) -> Vec<Move> {
        let mut entry = self.entries[index];
        let distance = entry >> DISTANCE;
        let follow = |_| {
            let step = Move::ALL[(entry >> MOVE & 3) as usize];
            entry = self.entries[(entry & ((1 << MOVE) - 1)) as usize];
            step
        };
        (0..distance).map(follow).collect()
    }

    fn solved(&self) -> State {
        State {
            order: IDENTITY & ((1 << (4 * (self.shape.cells() - 1))) - 1),
            blank: self.home,
        }
    }

    fn state(&self, puzzle: &Puzzle) -> State {
        assert_eq!(
            (puzzle.shape(), puzzle.goal().blank()),
            (self.shape, self.home),
            "the table is for another goal"
        );
        let homes = puzzle.homes();
        let tiles = homes
            .iter()
            .map(|&home| usize::from(home))
            .filter(|&home| home != self.home);
        let order = tiles.rev().fold(0, |order, home| {
            order << 4 | (home - usize::from(home > self.home)) as u64
        });
        State {
            order,
            blank: puzzle.start().blank(),
        }
    }

    /// The state after a legal move.
    #[inline]
    fn after(&self, state: State, step: Move) -> State {
        let from = state.blank.wrapping_add_signed(self.strides[step as usize]);
        // The blank has no place in the order, so later cells stand one place earlier.
        let (old, new) = (
            from - usize::from(from > state.blank),
            state.blank - usize::from(state.blank > from),
        );
        let (below_old, below_new) = ((1 << (4 * old)) - 1, (1 << (4 * new)) - 1);
        let tile = state.order >> (4 * old) & 15;
        let rest = state.order & below_old | state.order >> 4 & !below_old;
        State {
            order: rest & below_new | tile << (4 * new) | (rest & !below_new) << 4,
            blank: from,
        }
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
