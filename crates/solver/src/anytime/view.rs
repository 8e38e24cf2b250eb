//! Turning and mirroring a puzzle into the form that the engines expect.

use tilestar_puzzle::{Move, Puzzle, Symmetry};

/// Solves a puzzle as seen with the blank's home in the lower right quarter, and returns the moves
/// for the puzzle as it was given.
///
/// There are at least two such views. `view`, which may be any number, picks one.
pub fn solve_upright(
    puzzle: &Puzzle,
    view: usize,
    solve: impl FnOnce(&Puzzle) -> Vec<Move>,
) -> Vec<Move> {
    let symmetries: Vec<Symmetry> = Symmetry::all()
        .filter(|&symmetry| is_upright(puzzle, symmetry))
        .collect();
    let symmetry = symmetries[view % symmetries.len()];
    let mut path = solve(&puzzle.seen_through(symmetry));
    let original_steps = Move::ALL.map(|step| symmetry.inverse().step(step));
    for step in &mut path {
        *step = original_steps[*step as usize];
    }
    path
}

fn is_upright(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let shape = symmetry.shape(puzzle.shape());
    let home = symmetry.cell(puzzle.shape(), puzzle.goal().blank());
    let (row, col) = shape.position(home);
    row >= shape.rows() / 2 && col >= shape.cols() / 2
}
