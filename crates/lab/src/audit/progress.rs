//! How far an audit has come.

use std::sync::atomic::{AtomicU64, Ordering};

use super::checks::is_too_high;
use super::space::Space;
use crate::node::NodeId;
use crate::state::State;

/// What an audit is doing, and what it knows so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AuditProgress {
    /// It lists the boards, and finds their true distances.
    Listing,
    /// It asks h about each board.
    Trying {
        /// The boards that h has answered for.
        tried: u64,
        /// All that it will be asked about.
        boards: u64,
        /// Those so far where h is too high.
        overestimates: u64,
    },
    /// It has all values. It compares them with the built-ins', and runs A*.
    Searching {
        /// The boards where h is too high.
        overestimates: u64,
    },
}

/// Counts the values that the threads have found.
#[derive(Default)]
pub struct Tally {
    tried: AtomicU64,
    overestimates: AtomicU64,
}

impl Tally {
    /// Counts the values of the boards from `first` on.
    pub fn add<S: State>(&self, space: &Space<S>, first: usize, values: &[f64]) -> AuditProgress {
        let boards = (first as NodeId..).zip(values);
        let too_high = boards.filter(|&(board, &h)| is_too_high(h, space.distance(board)));
        let add = |sum: &AtomicU64, more: usize| {
            sum.fetch_add(more as u64, Ordering::Relaxed) + more as u64
        };
        AuditProgress::Trying {
            tried: add(&self.tried, values.len()),
            boards: space.boards().end.into(),
            overestimates: add(&self.overestimates, too_high.count()),
        }
    }
}
