//! The exact distance of every board of a small shape.

use crate::{Board, Move, Puzzle, Shape};

/// The distance and the alphabetically first optimal move of every board, for one shape and one
/// home of the blank.
///
/// Tiles are renamed by their order in the goal, so the table serves every goal with the blank in
/// that cell.
#[derive(Debug)]
pub struct DistanceTable {
    shape: Shape,
    home: usize,
    /// What each move adds to the blank's cell.
    strides: [isize; 4],
    /// By [`DistanceTable::index`].
    entries: Vec<Entry>,
}

/// A board as the order of its renamed tiles, and the blank's cell.
#[derive(Clone, Copy)]
struct State {
    /// A hexadecimal digit for each tile, the first lowest.
    order: u64,
    blank: usize,
}

/// The bits of a tile in [`State::order`].
const DIGIT_BITS: usize = 4;
/// Each number in its own digit.
const IDENTITY: u64 = 0x98_7654_3210;
/// A one in each of those digits but the first.
const ONES_AFTER_FIRST: u64 = 0x11_1111_1110;

/// The mask of the lowest digits.
const fn low_digits(count: usize) -> u64 {
    (1 << (DIGIT_BITS * count)) - 1
}

const fn digit(digits: u64, place: usize) -> u64 {
    digits >> (DIGIT_BITS * place) & low_digits(1)
}

/// From the top: a board's distance, its first move, and the index of the board after that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry(u32);

impl Entry {
    const GOAL: Self = Self(0);
    const UNSEEN: Self = Self(u32::MAX);
    const MOVE_SHIFT: u32 = 22;
    const DISTANCE_SHIFT: u32 = 24;

    fn new(distance: u32, step: Move, next: usize) -> Self {
        Self(distance << Self::DISTANCE_SHIFT | (step as u32) << Self::MOVE_SHIFT | next as u32)
    }

    fn distance(self) -> usize {
        (self.0 >> Self::DISTANCE_SHIFT) as usize
    }

    fn step(self) -> Move {
        Move::ALL[(self.0 >> Self::MOVE_SHIFT & 3) as usize]
    }

    fn next(self) -> usize {
        (self.0 & ((1 << Self::MOVE_SHIFT) - 1)) as usize
    }
}

/// A board on the frontier of the breadth-first search.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    index: usize,
}

impl DistanceTable {
    /// The most cells that a table covers. Ten cells take 7 MB; twelve would take 1 GB.
    pub const MAX_CELLS: usize = 10;

    /// The memory that a table takes, for a shape that has one.
    pub fn bytes(shape: Shape) -> u64 {
        boards(shape) as u64 * size_of::<Entry>() as u64
    }

    /// Builds the table for this goal by breadth-first search, unless the shape is too large.
    pub fn new(goal: &Board) -> Option<Self> {
        let shape = goal.shape();
        if shape.cells() > Self::MAX_CELLS {
            return None;
        }
        let stride = |step: Move| {
            let (down, right) = step.offset();
            down * shape.cols() as isize + right
        };
        let mut table = Self {
            shape,
            home: goal.blank(),
            strides: Move::ALL.map(stride),
            entries: vec![Entry::UNSEEN; boards(shape)],
        };
        table.fill();
        Some(table)
    }

    fn fill(&mut self) {
        let state = State {
            order: IDENTITY & low_digits(self.shape.cells() - 1),
            blank: self.home,
        };
        let index = self.index(state);
        self.entries[index] = Entry::GOAL;
        let mut layer = vec![Node { state, index }];
        let mut distance = 0;
        while !layer.is_empty() {
            distance += 1;
            let mut next_layer = Vec::with_capacity(2 * layer.len());
            // With the moves in alphabetical order outermost, the first to reach a board is the one
            // to keep.
            for back in Move::ALL {
                self.expand(&layer, back, distance, &mut next_layer);
            }
            layer = next_layer;
        }
    }

    /// Enters the unseen boards from which the move `back` leads into a layer, and lists them.
    fn expand(&mut self, layer: &[Node], back: Move, distance: u32, found: &mut Vec<Node>) {
        let step = back.opposite();
        let can_step: [bool; Self::MAX_CELLS] =
            std::array::from_fn(|cell| self.shape.neighbour(cell, step).is_some());
        let orders = self.entries.len() / self.shape.cells();
        for parent in layer {
            if !can_step[parent.state.blank] {
                continue;
            }
            let state = self.after(parent.state, step);
            // A sideways move keeps the order, and so changes only the blank's part of the index.
            let index = match step {
                Move::Left => parent.index - orders,
                Move::Right => parent.index + orders,
                Move::Up | Move::Down => self.index(state),
            };
            if self.entries[index] == Entry::UNSEEN {
                self.entries[index] = Entry::new(distance, back, parent.index);
                found.push(Node { state, index });
            }
        }
    }

    /// The number of boards at each distance from the goal.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = Vec::new();
        for entry in &self.entries {
            if entry.distance() >= counts.len() {
                counts.resize(entry.distance() + 1, 0);
            }
            counts[entry.distance()] += 1;
        }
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
            .filter(|&index| self.entries[index].distance() == distance)
            .collect()
    }

    /// A board by its number, for a goal that this table serves.
    pub fn board(&self, number: usize, goal: &Board) -> Board {
        goal.after(&Move::undo(&self.path_from(number)))
            .expect("the table serves this goal")
    }

    fn path_from(&self, index: usize) -> Vec<Move> {
        let mut entry = self.entries[index];
        let mut path = vec![Move::Down; entry.distance()];
        for step in &mut path {
            *step = entry.step();
            entry = self.entries[entry.next()];
        }
        path
    }

    fn state(&self, puzzle: &Puzzle) -> State {
        assert!(
            puzzle.shape() == self.shape && puzzle.goal().blank() == self.home,
            "the table is for another goal"
        );
        let mut order = 0;
        for &home in puzzle.homes().iter().rev() {
            let home = usize::from(home);
            if home != self.home {
                order = order << DIGIT_BITS | place_in_order(home, self.home) as u64;
            }
        }
        State {
            order,
            blank: puzzle.start().blank(),
        }
    }

    /// The state after a legal move, which takes one tile out of the order and puts it back
    /// elsewhere.
    #[inline]
    fn after(&self, state: State, step: Move) -> State {
        let blank = state.blank.wrapping_add_signed(self.strides[step as usize]);
        let old_place = place_in_order(blank, state.blank);
        let new_place = place_in_order(state.blank, blank);
        let tile = digit(state.order, old_place);
        let before_old = low_digits(old_place);
        let others = state.order & before_old | state.order >> DIGIT_BITS & !before_old;
        let earlier = others & low_digits(new_place);
        let later = others & !low_digits(new_place);
        let order = earlier | tile << (DIGIT_BITS * new_place) | later << DIGIT_BITS;
        State { order, blank }
    }

    /// The blank's cell, then the order's lexicographic rank without the last two tiles, which
    /// parity fixes.
    #[inline]
    fn index(&self, state: State) -> usize {
        let mut index = state.blank;
        let mut order = state.order;
        // Each tile's digit counts the smaller tiles that have not come yet.
        let mut smaller_to_come = IDENTITY;
        for choices in (3..self.shape.cells()).rev() {
            let tile = digit(order, 0) as usize;
            index = index * choices + digit(smaller_to_come, tile) as usize;
            smaller_to_come -=
                ONES_AFTER_FIRST << (DIGIT_BITS * tile) & low_digits(Self::MAX_CELLS);
            order >>= DIGIT_BITS;
        }
        index
    }
}

/// The boards that can reach a goal, which are half of all.
fn boards(shape: Shape) -> usize {
    (1..=shape.cells()).product::<usize>() / 2
}

/// The blank has no place in the order, so the tiles after it stand one place before their cells.
#[inline]
fn place_in_order(cell: usize, blank: usize) -> usize {
    cell - usize::from(cell > blank)
}
