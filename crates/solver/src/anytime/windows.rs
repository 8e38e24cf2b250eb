//! Shortens a solution by solving stretches of it again.
//!
//! A stretch only permutes the cells that the blank visits, so it is a small puzzle whatever the board's size.

use tilestar_puzzle::{Board, Move, Puzzle, Shape};

use super::Engines;
use super::budget::Budget;
use super::learned;

/// Less time than this would go on setting the search up.
const LEAST_SECONDS: f64 = 0.002;

/// One pass over a path, in stretches of at most `length` moves, of which the first has at most `offset`.
pub fn shorten(
    mut path: &[Move],
    length: usize,
    offset: usize,
    engines: Engines,
    budget: &mut Budget<'_>,
) -> Vec<Move> {
    let (mut shorter, mut most) = (Vec::with_capacity(path.len()), offset.max(1));
    while !path.is_empty() && budget.seconds_left() > 0.0 {
        let (puzzle, taken) = stretch(&path[..most.min(path.len())]);
        let share = (taken as f64 / path.len() as f64)
            .max(LEAST_SECONDS / budget.seconds_left())
            .min(1.0);
        let found = match puzzle.manhattan() {
            0 => Some(Vec::new()),
            least if least == taken => None,
            _ => Some(budget.within(share, |budget| {
                learned::search(&puzzle, taken - 2, 0, engines, budget)
            })),
        };
        let found = found.filter(|found| puzzle.is_solved_by(found));
        join(&mut shorter, found.as_deref().unwrap_or(&path[..taken]));
        budget.spend(1, 1000.0);
        (path, most) = (&path[taken..], length);
    }
    join(&mut shorter, path);
    shorter
}

/// Appends moves, and drops each that undoes the one before.
pub fn join(path: &mut Vec<Move>, moves: &[Move]) {
    for &step in moves {
        if path.pop_if(|last| *last == step.opposite()).is_none() {
            path.push(step);
        }
    }
}

/// The puzzle that the first moves solve, with as many of them as the network can take on, and their number.
fn stretch(moves: &[Move]) -> (Puzzle, usize) {
    let (mut blank, mut least, mut most) = ([0isize; 2], [0isize; 2], [0isize; 2]);
    let (mut found, mut taken) = (None, 0);
    for (count, step) in (1..).zip(moves) {
        blank = [blank[0] + step.offset().0, blank[1] + step.offset().1];
        (least, most) = (
            [0, 1].map(|axis| least[axis].min(blank[axis])),
            [0, 1].map(|axis| most[axis].max(blank[axis])),
        );
        let [rows, cols] = [0, 1].map(|axis| (most[axis] - least[axis] + 1).max(2) as usize);
        let Some(shape) = Shape::new(rows, cols)
            .ok()
            .filter(|&shape| learned::knows(shape))
        else {
            break;
        };
        (found, taken) = (
            Some((
                shape,
                shape.cell(least[0].unsigned_abs(), least[1].unsigned_abs()),
            )),
            count,
        );
    }
    let (shape, blank) = found.expect("one move fits");
    let mut tiles: Vec<u32> = (0..shape.cells() as u32).collect();
    tiles.swap(0, blank);
    let start = Board::new(shape, &tiles).expect("the tiles are a permutation");
    let goal = start
        .after(&moves[..taken])
        .expect("the moves stay in the shape");
    (
        Puzzle::new(start, goal).expect("the shapes are the same"),
        taken,
    )
}
