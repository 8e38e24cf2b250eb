//! The exact tables that a solver keeps for the smallest shapes.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use tilestar_puzzle::{Board, DistanceTable};

/// The sides of a shape with an exact table are from 2 to 5.
const MIN_SIDE: usize = 2;
const SIDES: usize = DistanceTable::MAX_CELLS / MIN_SIDE - MIN_SIDE + 1;

/// `None` if there was no memory for the table.
type Slot = OnceLock<Option<Arc<DistanceTable>>>;

/// A table for each shape and home of the blank, until their memory is used up.
///
/// None is ever dropped for another. So a look-up takes no lock, and goals that take turns cannot
/// make the solver build tables again and again: a search is a thousand times quicker than that.
#[derive(Default)]
pub struct DistanceTables {
    /// By rows, by columns and by the blank's home.
    slots: [[[Slot; DistanceTable::MAX_CELLS]; SIDES]; SIDES],
    bytes: AtomicU64,
}

impl DistanceTables {
    /// The table for a goal, if its shape is small enough. It is built on first use, unless all
    /// tables would then take more than `budget` bytes.
    pub fn get(&self, goal: &Board, budget: impl FnOnce() -> u64) -> Option<&Arc<DistanceTable>> {
        let shape = goal.shape();
        if shape.cells() > DistanceTable::MAX_CELLS {
            return None;
        }
        let build = || {
            let budget = budget();
            let needed = DistanceTable::bytes(shape);
            let reserve = |held| Some(held + needed).filter(|&total| total <= budget);
            self.bytes.fetch_update(Relaxed, Relaxed, reserve).ok()?;
            DistanceTable::new(goal).map(Arc::new)
        };
        let slot = &self.slots[shape.rows() - MIN_SIDE][shape.cols() - MIN_SIDE][goal.blank()];
        slot.get_or_init(build).as_ref()
    }

    /// The memory that the tables take.
    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }
}
