//! One search from the start to the goal.

use std::iter::repeat_n;

use tilestar_puzzle::{Move, Puzzle};

use super::budget::Budget;
use super::grid::Grid;
use super::sweep::Sweep;
use super::{Engines, learned, upright, windows};

/// A solution that takes no search.
pub fn construct(puzzle: &Puzzle) -> Vec<Move> {
    line_by_line(puzzle, 0, Grid::construct)
}

/// Some solution, by the engines that suit the size.
pub fn attempt(
    puzzle: &Puzzle,
    most: usize,
    variant: usize,
    engines: Engines,
    budget: &mut Budget<'_>,
) -> Vec<Move> {
    if learned::knows(puzzle.shape()) {
        // The beam may stop short.
        let mut path = learned::search(puzzle, most, variant, engines, budget);
        let rest = puzzle.after(&path).expect("the moves are legal");
        windows::join(&mut path, &line_by_line(&rest, variant, Grid::construct));
        return path;
    }
    line_by_line(puzzle, variant, |mut grid| {
        let share = (1.0 - 80.0 / puzzle.shape().cells() as f64).max(0.3);
        budget.within(share, |budget| Sweep::new(&mut grid, budget).run());
        if learned::knows(grid.rest()) {
            learned::search(&grid.rest_puzzle(), most, 0, engines, budget)
                .into_iter()
                .for_each(|step| grid.slide(step));
        }
        grid.construct()
    })
}

/// Solves towards the goal with its blank slid into a corner, then slides the blank back.
fn line_by_line(
    puzzle: &Puzzle,
    variant: usize,
    solve: impl FnOnce(Grid) -> Vec<Move>,
) -> Vec<Move> {
    if puzzle.start() == puzzle.goal() {
        return Vec::new();
    }
    upright(puzzle, variant, |puzzle| {
        let (shape, (row, col)) = (
            puzzle.shape(),
            puzzle.shape().position(puzzle.goal().blank()),
        );
        let slide: Vec<Move> = repeat_n(Move::Down, shape.rows() - 1 - row)
            .chain(repeat_n(Move::Right, shape.cols() - 1 - col))
            .collect();
        let cornered = puzzle
            .reversed()
            .after(&slide)
            .expect("the blank stays on the board")
            .reversed();
        let mut path = solve(Grid::new(&cornered));
        windows::join(&mut path, &Move::undo(&slide));
        path
    })
}
