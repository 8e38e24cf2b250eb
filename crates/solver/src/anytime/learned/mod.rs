//! Beam search, guided by a network, for boards of up to 100 cells.

mod beam;
mod frame;
mod judge;
mod motifs;
mod network;
#[cfg(feature = "train")]
pub mod training;

use beam::{Beam, Step};
use judge::Judge;
pub use judge::knows;
use network::Weights;
use tilestar_puzzle::{Move, Puzzle};

use super::budget::Budget;
use super::{Engines, upright};

const NANOSECONDS: f64 = 85.0;
const HASTE: f32 = 0.015;
/// The moves without progress after which the beam counts as lost.
const PATIENCE: usize = 80;

/// A solution in at most `most` moves, or else a path to the best board reached. `variant` picks a view of the puzzle.
pub fn search(
    puzzle: &Puzzle,
    most: usize,
    variant: usize,
    engines: Engines,
    budget: &mut Budget<'_>,
) -> Vec<Move> {
    upright(puzzle, variant, |puzzle| {
        let (shape, mut beam) = (puzzle.shape(), Beam::default());
        if puzzle.manhattan() == 0 {
            return Vec::new();
        }
        let judge = Judge::new(Weights::shipped(), shape, puzzle.goal().blank());
        budget.spend(
            1,
            200_000.0 + 100.0 * (shape.cells() * shape.cells()) as f64,
        );
        let widest = (engines.memory
            / Beam::bytes_per_node(&judge, most.min(2 * puzzle.manhattan() + 50)))
        .clamp(1, 1 << 24);
        beam.haste = HASTE;
        beam.start(&judge, &judge.frame.board(puzzle));
        let (mut width, mut record) = (4, (f32::MAX, 0));
        loop {
            let before = beam.generated;
            let step = beam.step(&judge, width, most, engines.instructions);
            budget.spend(beam.generated - before, NANOSECONDS);
            if beam.prediction() < record.0 {
                record = (beam.prediction(), beam.depth());
            }
            if step != Step::Deeper
                || beam.depth() > record.1 + PATIENCE
                || budget.seconds_left() == 0.0
            {
                return beam.path();
            }
            // The time left is spread evenly over the depths to come. A node has a little over two children.
            let moves_left =
                (1.1 * f64::from(beam.prediction())).min((most - beam.depth()) as f64) + 6.0;
            width = ((budget.nodes_left(NANOSECONDS) / (2.2 * moves_left)) as usize)
                .clamp(1, widest)
                .min(4 * beam.width());
        }
    })
}
