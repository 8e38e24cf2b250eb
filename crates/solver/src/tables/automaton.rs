//! An automaton that prunes paths with the same effect as an earlier one (Taylor and Korf 1993).
//!
//! A path of the blank is *redundant* if a shorter or alphabetically earlier one from the same cell
//! leaves the same board. The alphabetically first optimal solution contains no redundant stretch,
//! so it is never pruned.
//!
//! A search follows the automaton with a *cursor*: a state's number, shifted left by [`MOVE_BITS`],
//! and below it a bit for each move that is allowed there.

use rustc_hash::FxHashSet;
use tilestar_puzzle::{Limit, Move, Shape, Stop};

pub const MOVE_BITS: u32 = Move::ALL.len() as u32;
/// The bits of a cursor that hold its state.
pub const STATE_MASK: u32 = u32::MAX << MOVE_BITS;

/// The paths between checks of the limit.
const CHECKED_EVERY: usize = 4096;

/// The automaton for redundant stretches of up to `depth` moves.
///
/// Each state has four words, the cursor after each move. After the last state comes a word for
/// each cell, the cursor of a path that starts there.
pub fn build(shape: Shape, depth: usize, limit: &dyn Limit) -> Result<Vec<u32>, Stop> {
    let mut trie = Trie::new(shape);
    for _ in 0..depth {
        trie.deepen(limit)?;
    }
    let paths = trie.into_paths();
    let states: Vec<usize> = (0..paths.len())
        .filter(|&path| paths[path].is_state)
        .collect();

    let mut words = Vec::new();
    for &state in &states {
        for child in paths[state].children {
            words.push(match child {
                NONE => 0,
                child => cursor(child as usize, &paths, &states),
            });
        }
    }
    for cell in 0..shape.cells() {
        words.push(cursor(cell, &paths, &states));
    }
    Ok(words)
}

/// The cursor after a path: that of its longest suffix that is a state.
fn cursor(mut path: usize, paths: &[Path], states: &[usize]) -> u32 {
    while !paths[path].is_state {
        path = paths[path].suffix as usize;
    }
    let state = states.partition_point(|&state| state < path) as u32;
    let mut cursor = state << MOVE_BITS;
    for (step, &child) in paths[path].children.iter().enumerate() {
        if child != NONE {
            cursor |= 1 << step;
        }
    }
    cursor
}

/// Stands for a path that is redundant or leaves the board. An `Option` would double the memory.
const NONE: u32 = u32::MAX;

/// A path that is not redundant. It names other paths by their numbers.
#[derive(Clone, Copy)]
struct Path {
    /// This path without its last move, and without its first. An empty path has itself.
    parent: u32,
    suffix: u32,
    children: [u32; 4],
    /// Whether the automaton must remember it: it is empty, or it begins a shortest redundant
    /// stretch.
    is_state: bool,
}

/// A board with five bits a cell. They hold 1 more than the cell that its tile started from, or 0
/// for the blank.
type PackedBoard = u128;
const BITS_A_CELL: usize = 5;
const CELL_MASK: PackedBoard = (1 << BITS_A_CELL) - 1;

/// Where one of the longest paths so far has led.
struct PathEnd {
    board: PackedBoard,
    blank: usize,
    /// The cell that the blank started from.
    start: usize,
}

/// The paths that are not redundant, found by breadth-first search from every cell.
struct Trie {
    shape: Shape,
    /// Path `c` is the empty one from cell `c`.
    paths: Vec<Path>,
    /// The ends of the last paths in that list.
    frontier: Vec<PathEnd>,
    /// The boards reached from each start. A set for each stays in the processor's cache far
    /// longer than one for all.
    seen: Vec<FxHashSet<PackedBoard>>,
}

impl Trie {
    fn new(shape: Shape) -> Self {
        let tile_at = |cell: usize| (cell as PackedBoard + 1) << (BITS_A_CELL * cell);
        let full: PackedBoard = (0..shape.cells()).map(tile_at).sum();
        let mut trie = Self {
            shape,
            paths: Vec::new(),
            frontier: Vec::new(),
            seen: Vec::new(),
        };
        for start in 0..shape.cells() {
            let board = full - tile_at(start);
            trie.paths.push(Path {
                parent: start as u32,
                suffix: start as u32,
                children: [NONE; 4],
                is_state: true,
            });
            trie.frontier.push(PathEnd {
                board,
                blank: start,
                start,
            });
            trie.seen.push(FxHashSet::from_iter([board]));
        }
        trie
    }

    /// Frees all that only the search needed.
    fn into_paths(self) -> Vec<Path> {
        self.paths
    }

    /// Adds the paths that are one move longer.
    fn deepen(&mut self, limit: &dyn Limit) -> Result<(), Stop> {
        let frontier = std::mem::take(&mut self.frontier);
        let first = self.paths.len() - frontier.len();
        for (path, end) in (first..).zip(&frontier) {
            if path % CHECKED_EVERY == 0 {
                limit.check()?;
            }
            for (step, tile_cell) in self.shape.neighbours(end.blank) {
                self.extend(path, end, step, tile_cell);
            }
        }
        Ok(())
    }

    /// Adds a path's child, in which the blank goes to `tile_cell`, unless that is redundant.
    fn extend(&mut self, path: usize, end: &PathEnd, step: Move, tile_cell: usize) {
        let is_empty = path < self.shape.cells();
        let suffix = if is_empty {
            tile_cell as u32
        } else {
            self.paths[self.paths[path].suffix as usize].children[step as usize]
        };
        if suffix == NONE {
            // It ends in a shorter redundant stretch, which the automaton already prunes.
            return;
        }
        let tile = (end.board >> (BITS_A_CELL * tile_cell)) & CELL_MASK;
        let lifted = end.board ^ (tile << (BITS_A_CELL * tile_cell));
        let board = lifted | (tile << (BITS_A_CELL * end.blank));
        if !self.seen[end.start].insert(board) {
            self.make_states(path);
            return;
        }
        self.paths[path].children[step as usize] = self.paths.len() as u32;
        self.paths.push(Path {
            parent: path as u32,
            suffix,
            children: [NONE; 4],
            is_state: false,
        });
        self.frontier.push(PathEnd {
            board,
            blank: tile_cell,
            start: end.start,
        });
    }

    /// Makes states of a path and all its beginnings.
    fn make_states(&mut self, mut path: usize) {
        while !self.paths[path].is_state {
            self.paths[path].is_state = true;
            path = self.paths[path].parent as usize;
        }
    }
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::{DistanceTable, Goal, Unlimited};

    use super::*;

    /// The cursors after each move that these cursors allow.
    fn follow(cursors: &[u32], automaton: &[u32]) -> Vec<u32> {
        let mut next = Vec::new();
        for &cursor in cursors {
            let state = (cursor >> MOVE_BITS) as usize;
            for step in 0..4 {
                if (cursor >> step) & 1 == 1 {
                    next.push(automaton[4 * state + step]);
                }
            }
        }
        next
    }

    #[test]
    fn exactly_one_path_survives_to_each_board_within_the_depth() {
        const DEPTH: usize = 13;
        let shape = Shape::EIGHT;
        let automaton = build(shape, DEPTH, &Unlimited).unwrap();
        let first_cursors = &automaton[automaton.len() - shape.cells()..];
        for goal in [Goal::Last.board(shape), Goal::Spiral.board(shape)] {
            let mut cursors = vec![first_cursors[goal.blank()]];
            for &boards in &DistanceTable::new(&goal).unwrap().counts()[..=DEPTH] {
                assert_eq!(cursors.len(), boards);
                cursors = follow(&cursors, &automaton);
            }
        }
    }
}
