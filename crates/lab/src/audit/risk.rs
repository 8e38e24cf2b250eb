//! Which boards might lead A* to a longer path. For all the others, it is proven that they cannot.
//!
//! All paths between two boards have the same parity, so a longer one is longer by at least 2.
//! Follow any optimal path from the start. Until A* closes a node of it by a longer path, the first
//! node m of it that is not closed waits in OPEN with its least g. So A* can close a later node n
//! by a longer path only if f(n) + 2 ≤ f(m), where both values are those along the optimal path: f
//! must *fall* by 2 from m to n. The order of moves and the ties play no part.
//!
//! An A* that reopens nodes mends every such mistake but one at the goal, so only a fall to the
//! goal's f counts. That is an h that is 2 too high. An A* that reopens nothing can be misled by
//! any fall, even under an admissible h. The start's own f never counts, since the start is
//! expanded first whatever it is.
//!
//! With reopening there is a second test. A longer path leaves the optimal ones at some board, by a
//! move away from the goal. From then on, a node of that board's best optimal path always waits in
//! OPEN. So A* can follow the *detour* to its end only if f is nowhere higher on it than at the
//! peak of that optimal path.

use tilestar_puzzle::{Limit, Stop};

use super::space::{Edge, GOAL, Space};
use crate::node::NodeId;
use crate::rules::Duplicates;
use crate::state::State;

/// OPEN rounds f, so values that differ by less than this may tie.
const ROUNDING: f64 = 1e-5;
/// The least fall that can mislead.
pub const HARMFUL_FALL: f64 = 2.0 - ROUNDING;

/// An optimal path from a board to the goal. Its values of f are those of a search that starts at
/// that board.
#[derive(Clone, Copy)]
struct OptimalPath {
    /// The greatest fall of f that counts.
    fall: f64,
    /// The lowest f to which a fall counts.
    lowest_f: f64,
}

impl OptimalPath {
    /// The same path from one move farther back. `h` is the value of the board that it started at
    /// until now.
    fn extended(self, h: f64, duplicates: Duplicates) -> Self {
        let lowest_f = match duplicates {
            Duplicates::Reopen => self.lowest_f,
            _ => self.lowest_f.min(h),
        };
        Self {
            fall: self.fall.max(h - self.lowest_f),
            lowest_f: lowest_f + 1.0,
        }
    }

    /// Of two harmless paths, the one whose f stays higher remains harmless under more extensions.
    fn is_better_than(self, other: Self) -> bool {
        if self.fall < HARMFUL_FALL && other.fall < HARMFUL_FALL {
            self.lowest_f > other.lowest_f
        } else {
            self.fall < other.fall
        }
    }
}

/// For each board, the fall of f along one of its optimal paths, which is a harmless one if the
/// board has any.
pub fn falls<S: State>(space: &Space<S>, values: &[f64], duplicates: Duplicates) -> Vec<f64> {
    let unknown = OptimalPath {
        fall: f64::INFINITY,
        lowest_f: 0.0,
    };
    let mut paths = vec![unknown; values.len()];
    paths[GOAL] = OptimalPath {
        fall: 0.0,
        lowest_f: values[GOAL],
    };
    for &Edge { farther, nearer } in &space.edges {
        let path = paths[nearer as usize].extended(values[nearer as usize], duplicates);
        if path.is_better_than(paths[farther as usize]) {
            paths[farther as usize] = path;
        }
    }
    paths.into_iter().map(|path| path.fall).collect()
}

/// For each board, whether one of its optimal paths passes a board with a detour that A* may
/// follow.
///
/// The space must have every board, and `falls` must be those under `reopen`.
pub fn leads_to_detour<S: State>(
    space: &Space<S>,
    values: &[f64],
    falls: &[f64],
    limit: &dyn Limit,
) -> Result<Vec<bool>, Stop> {
    let peaks = lowest_peaks(space, values, limit)?;
    let mut leads = vec![false; values.len()];
    for &Edge { farther, nearer } in &space.edges {
        let fall = falls[nearer as usize];
        let optimal_peak = f64::from(space.distance(nearer)) + values[GOAL] + fall;
        let detour_peak = 1.0 + peaks[farther as usize];
        if fall >= HARMFUL_FALL && detour_peak <= optimal_peak + ROUNDING {
            leads[nearer as usize] = true;
        }
    }
    for &Edge { farther, nearer } in &space.edges {
        leads[farther as usize] |= leads[nearer as usize];
    }
    Ok(leads)
}

/// For each board, the least over all its paths to the goal of the highest f on the path, its own
/// included.
fn lowest_peaks<S: State>(
    space: &Space<S>,
    values: &[f64],
    limit: &dyn Limit,
) -> Result<Vec<f64>, Stop> {
    let mut peaks = vec![f64::INFINITY; values.len()];
    peaks[GOAL] = values[GOAL];
    // Bellman and Ford's method. A sweep outwards and back settles one more turn of each path away
    // from the goal.
    loop {
        limit.check()?;
        let mut has_changed = false;
        let mut relax = |from: NodeId, to: NodeId| {
            let peak = values[from as usize].max(1.0 + peaks[to as usize]);
            if peak < peaks[from as usize] {
                peaks[from as usize] = peak;
                has_changed = true;
            }
        };
        for &Edge { farther, nearer } in &space.edges {
            relax(farther, nearer);
        }
        for &Edge { farther, nearer } in space.edges.iter().rev() {
            relax(nearer, farther);
        }
        if !has_changed {
            return Ok(peaks);
        }
    }
}
