//! The tables as a plain heuristic, for searches other than the solver's own.

use rustc_hash::FxHashMap;
use tilestar_puzzle::{Board, Symmetry, Tile, Unlimited};

use super::descent::{Descent, Walker};
use crate::context::Context;
use crate::lanes::InstructionSet;
use crate::tables::{MAX_CELLS, Placement, Spec, Tables, VIEWS, View, canonical_frame};

/// The most entries of tables that take only a moment to build.
const MAX_ENTRIES: f64 = 6e7;
/// The most distances kept, however much memory there is.
const MAX_KNOWN: u64 = 1 << 20;
/// What each takes while the map grows, with its empty places and its old copy.
const BYTES_A_KNOWN: u64 = 64;

/// The greater of two sums of additive pattern databases. It is admissible and consistent.
pub struct PatternDatabase {
    tables: Tables,
    instructions: InstructionSet,
    views: [BoardView; VIEWS],
    /// Whole distances take a walk through the tables, so they are kept.
    known: FxHashMap<Entry, u8>,
    max_known: usize,
}

/// How one view of the tables sees the caller's boards.
struct BoardView {
    view: View,
    /// Where it sees each cell.
    cells: Vec<usize>,
    /// Where it sees each tile's home.
    homes: Vec<u16>,
}

/// Names an entry of the tables.
#[derive(PartialEq, Eq, Hash)]
struct Entry {
    view: u8,
    pattern: u8,
    /// The first cell of the blank's region.
    region: u8,
    occupied: u32,
    order: u32,
}

impl BoardView {
    fn new(view: &View, frame: Symmetry, goal: &Board) -> Self {
        let shape = goal.shape();
        let seen = |cell| {
            view.symmetry
                .cell(frame.shape(shape), frame.cell(shape, cell))
        };
        let homes = goal.cells_by_tile().into_iter();
        Self {
            view: view.clone(),
            cells: (0..shape.cells()).map(seen).collect(),
            homes: homes.map(|home| seen(home.into()) as u16).collect(),
        }
    }
}

impl PatternDatabase {
    /// The database for a goal, if its shape has tables. They are the strongest that take only a
    /// moment to build.
    ///
    /// What it remembers of earlier boards stays within `memory` bytes. Its values never depend on
    /// that.
    pub fn new(goal: &Board, memory: u64) -> Option<Self> {
        let shape = goal.shape();
        let is_quick = |spec: &Spec| spec.has_tables() && spec.rough_size().entries < MAX_ENTRIES;
        let spec = Spec::ladder(shape, goal.blank())
            .take_while(is_quick)
            .last()?;
        let context = Context::default();
        let tables = Tables::build(spec, u64::MAX, &context, &Unlimited).ok()?;
        let frame = canonical_frame(shape, goal.blank());
        let views = tables.views(frame.cell(shape, goal.blank()))?.each_ref();
        let views = views.map(|view| BoardView::new(view, frame, goal));
        Some(Self {
            tables,
            instructions: context.instructions,
            views,
            known: FxHashMap::default(),
            max_known: (memory / BYTES_A_KNOWN).min(MAX_KNOWN) as usize,
        })
    }

    /// The estimate for the board with these tiles.
    pub fn estimate(&mut self, tiles: &[Tile]) -> u32 {
        if self.known.len() > self.max_known {
            self.known.clear();
        }
        let sums = (0..VIEWS).map(|view| self.sum_in_view(view, tiles));
        sums.fold(0, u32::max)
    }

    fn sum_in_view(&mut self, number: usize, tiles: &[Tile]) -> u32 {
        let seen = &self.views[number];
        let mut homes = [0; MAX_CELLS];
        let mut blank = 0;
        for (&cell, &tile) in seen.cells.iter().zip(tiles) {
            homes[cell] = seen.homes[usize::from(tile)];
            if tile == 0 {
                blank = cell as u32;
            }
        }
        let homes = &homes[..tiles.len()];

        let grid = &self.tables.grid;
        let mut sum = 0;
        for (slot, &pattern) in seen.view.patterns.iter().enumerate() {
            let Placement { occupied, order } = Placement::of(pattern, homes);
            let entry = Entry {
                view: number as u8,
                pattern: slot as u8,
                region: grid.region(occupied.0, blank).trailing_zeros() as u8,
                occupied: occupied.0,
                order: order.0,
            };
            let walk_home = || {
                let locator = self.tables.locator(&seen.view);
                let walkers = &mut [Walker::new(&locator, slot, pattern, homes, blank)];
                self.instructions.run(Descent { grid, walkers });
                walkers[0].root_pattern().distance as u8
            };
            sum += u32::from(*self.known.entry(entry).or_insert_with(walk_home));
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::{Goal, Random, Shape};

    use super::*;

    #[test]
    fn little_memory_bounds_what_is_remembered_and_changes_no_value() {
        let goal = Goal::Last.board(Shape::EIGHT);
        let mut ample = PatternDatabase::new(&goal, u64::MAX).unwrap();
        let mut tight = PatternDatabase::new(&goal, 100 * BYTES_A_KNOWN).unwrap();
        let mut random = Random::new(1);
        for _ in 0..500 {
            let board = random.board(&goal);
            assert_eq!(tight.estimate(board.tiles()), ample.estimate(board.tiles()));
            // An estimate adds at most two patterns for each view.
            assert!(tight.known.len() <= 100 + 2 * VIEWS);
        }
        assert!(ample.known.len() > 1000);
    }
}
