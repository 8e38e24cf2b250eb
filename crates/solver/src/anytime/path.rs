//! Joining paths.

use tilestar_puzzle::Move;

/// Appends moves to a path. A move that undoes the one before cancels it.
#[inline]
pub fn join(path: &mut Vec<Move>, moves: &[Move]) {
    for &step in moves {
        if path.last() == Some(&step.opposite()) {
            path.pop();
        } else {
            path.push(step);
        }
    }
}
