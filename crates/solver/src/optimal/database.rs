//! The tables as a plain heuristic, for searches other than the solver's own.

use rustc_hash::FxHashMap;
use tilestar_puzzle::{Board, Tile, Unlimited};

use super::descent::{Descent, Walker, placement};
use crate::tables::{Tables, VIEWS, canonical_frame};
use crate::{Context, InstructionSet, Spec, ThreadPool};

/// The greater of two sums of additive pattern databases. It is admissible and consistent.
pub struct PatternDatabase {
    tables: Tables,
    instructions: InstructionSet,
    home: usize,
    /// For each view, where each cell is seen, and the home in which each tile is seen.
    views: [(Vec<usize>, Vec<u16>); VIEWS],
    /// Whole distances take a walk through the tables, so they are kept: by view and pattern, cells, order and blank.
    known: FxHashMap<(u8, u8, u32, u32), u8>,
    max_known: usize,
}

/// The most distances kept, however much memory there is.
const MAX_KNOWN: u64 = 1 << 20;
/// What each takes while the map grows, with its empty places and its old copy.
const BYTES_A_KNOWN: u64 = 64;

impl PatternDatabase {
    /// The database for a goal, if its shape has tables. They are the strongest that take only a moment to build.
    ///
    /// What it remembers of earlier boards stays within `memory` bytes. Its values never depend on that.
    pub fn new(goal: &Board, memory: u64) -> Option<Self> {
        let (shape, instructions) = (goal.shape(), InstructionSet::default());
        let is_quick = |spec: &Spec| spec.has_tables() && spec.rough_size().1 < 6e7;
        let spec = Spec::ladder(shape, goal.blank())
            .take_while(is_quick)
            .last()?;
        let tables = Tables::build(
            spec,
            u64::MAX,
            &Context {
                pool: ThreadPool::new(1),
                instructions,
                listener: None,
            },
            &Unlimited,
        )
        .ok()?;
        let frame = canonical_frame(shape, goal.blank());
        let home = frame.cell(shape, goal.blank());
        let views = tables.views(home)?.each_ref().map(|view| {
            let cells: Vec<usize> = (0..shape.cells())
                .map(|cell| view.symmetry.cell(spec.shape, frame.cell(shape, cell)))
                .collect();
            let homes = goal
                .cells_by_tile()
                .iter()
                .map(|&home| cells[usize::from(home)] as u16)
                .collect();
            (cells, homes)
        });
        Some(Self {
            tables,
            instructions,
            home,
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
        let (views, mut greatest) = (
            self.tables
                .views(self.home)
                .expect("the tables serve this goal"),
            0,
        );
        for ((number, view), (cells, home_of)) in (0..).zip(views).zip(&self.views) {
            let (mut homes, mut blank, mut sum) = ([0; 32], 0, 0);
            for (&cell, &tile) in cells.iter().zip(tiles) {
                homes[cell] = home_of[usize::from(tile)];
                blank = if tile == 0 { cell as u32 } else { blank };
            }
            for (slot, &pattern) in view.patterns.iter().enumerate() {
                let (homes, grid) = (&homes[..tiles.len()], &self.tables.grid);
                let start = placement(homes, pattern);
                let region = grid.region(start.occupied, blank).trailing_zeros() as u8;
                sum += u32::from(
                    *self
                        .known
                        .entry((
                            16 * number + slot as u8,
                            region,
                            start.occupied,
                            start.order,
                        ))
                        .or_insert_with(|| {
                            let locator = self.tables.locator(view);
                            let mut walker = [Walker::new(&locator, slot, pattern, homes, blank)];
                            self.instructions.run(Descent(grid, &mut walker));
                            walker[0].placement().distance as u8
                        }),
                );
            }
            greatest = sum.max(greatest);
        }
        greatest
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
