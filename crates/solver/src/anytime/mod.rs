//! Boards above 16 cells: a solution at once, then shorter ones and a rising lower bound while there is time.

mod attempt;
mod budget;
mod construct;
mod grid;
pub mod learned;
mod lookahead;
mod planner;
mod sweep;
mod windows;

pub use planner::solve;
use tilestar_puzzle::{Move, Puzzle, Symmetry};

use crate::InstructionSet;

/// What one thread's searches may use.
#[derive(Clone, Copy)]
pub struct Engines {
    instructions: InstructionSet,
    /// In bytes.
    memory: usize,
}

/// Solves a puzzle as turned or mirrored to have the blank's home in the lower right quarter. There are at least two such
/// views, of which `variant` picks one.
fn upright(puzzle: &Puzzle, variant: usize, solve: impl FnOnce(&Puzzle) -> Vec<Move>) -> Vec<Move> {
    let is_upright = |view: &Symmetry| {
        let shape = view.shape(puzzle.shape());
        let (row, col) = shape.position(view.cell(puzzle.shape(), puzzle.goal().blank()));
        row >= shape.rows() / 2 && col >= shape.cols() / 2
    };
    let views: Vec<Symmetry> = Symmetry::all().filter(is_upright).collect();
    let view = views[variant % views.len()];
    let (mut path, steps) = (
        solve(&puzzle.seen_through(view)),
        Move::ALL.map(|step| view.inverse().step(step)),
    );
    path.iter_mut()
        .for_each(|step| *step = steps[*step as usize]);
    path
}

/// A tile's part in the hash of a board.
fn key(tile: u8, cell: u8) -> u64 {
    let mixed = (u64::from(tile) << 8 | u64::from(cell)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
