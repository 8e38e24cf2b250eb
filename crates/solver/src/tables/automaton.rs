//! An automaton that prunes paths with the same effect as an earlier one (Taylor and Korf 1993).
//!
//! A path of the blank is *redundant* if a shorter or alphabetically earlier one from the same cell leaves the same
//! board. The alphabetically first optimal solution contains no redundant stretch, so it is never pruned.

use rustc_hash::FxHashSet;
use tilestar_puzzle::{Limit, Move, Shape, Stop};

/// A path that is not redundant.
#[derive(Clone, Copy)]
struct Path {
    parent: u32,
    /// This path without its first move. An empty path has itself.
    suffix: u32,
    children: [u32; 4],
    /// Whether the automaton must remember it: it is empty, or it begins a shortest redundant stretch.
    is_state: bool,
}

const NONE: u32 = u32::MAX;

/// The transitions for redundant stretches of up to `depth` moves, four to a state.
///
/// Each is a *cursor*: the next state times 16, plus a bit for each move allowed there. State `c` starts from cell
/// `c`, and the cursors of these start states come after the transitions.
pub fn build(shape: Shape, depth: usize, limit: &dyn Limit) -> Result<Vec<u32>, Stop> {
    let paths = explore(shape, depth, limit)?;
    let states: Vec<usize> = (0..paths.len())
        .filter(|&path| paths[path].is_state)
        .collect();
    let cursor = |mut path: usize| {
        while !paths[path].is_state {
            path = paths[path].suffix as usize;
        }
        let allowed: u32 = (0..4)
            .map(|step| u32::from(paths[path].children[step] != NONE) << step)
            .sum();
        (states.partition_point(|&state| state < path) as u32) << 4 | allowed
    };
    let transitions = states.iter().flat_map(|&state| paths[state].children);
    let transitions = transitions.map(|child| {
        if child == NONE {
            0
        } else {
            cursor(child as usize)
        }
    });
    Ok(transitions.chain((0..shape.cells()).map(cursor)).collect())
}

/// Every path of up to `depth` moves that is not redundant, by breadth-first search from each cell.
fn explore(shape: Shape, depth: usize, limit: &dyn Limit) -> Result<Vec<Path>, Stop> {
    let cells = shape.cells();
    let empty = |cell| Path {
        parent: cell,
        suffix: cell,
        children: [NONE; 4],
        is_state: true,
    };
    let mut paths: Vec<Path> = (0..cells as u32).map(empty).collect();
    // Five bits a cell hold the cell that its tile started from, or 0 for the blank.
    let label = |cell: usize| (cell as u128 + 1) << (5 * cell);
    let labelled: u128 = (0..cells).map(label).sum();
    let mut level: Vec<_> = (0..cells)
        .map(|start| (labelled - label(start), start, start))
        .collect();
    // A set for each start stays in the processor's cache far longer than one for all.
    let mut seen: Vec<_> = level
        .iter()
        .map(|&(board, ..)| FxHashSet::from_iter([board]))
        .collect();

    for _ in 0..depth {
        let (first, mut next_level) = (paths.len() - level.len(), Vec::new());
        for (path, (board, blank, start)) in (first..).zip(level) {
            if path % 4096 == 0 {
                limit.check()?;
            }
            for (step, from) in shape.neighbours(blank) {
                let suffix = if path < cells {
                    from as u32
                } else {
                    child(&paths, paths[path].suffix, step)
                };
                if suffix == NONE {
                    continue;
                }
                let tile = board >> (5 * from) & 31;
                let board = board ^ tile << (5 * from) ^ tile << (5 * blank);
                if seen[start].insert(board) {
                    paths[path].children[step as usize] = paths.len() as u32;
                    paths.push(Path {
                        parent: path as u32,
                        suffix,
                        children: [NONE; 4],
                        is_state: false,
                    });
                    next_level.push((board, from, start));
                } else {
                    let mut prefix = path;
                    while !std::mem::replace(&mut paths[prefix].is_state, true) {
                        prefix = paths[prefix].parent as usize;
                    }
                }
            }
        }
        level = next_level;
    }
    Ok(paths)
}

fn child(paths: &[Path], path: u32, step: Move) -> u32 {
    paths[path as usize].children[step as usize]
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::{DistanceTable, Goal, Unlimited};

    use super::*;

    #[test]
    fn exactly_one_path_survives_to_each_board_within_the_depth() {
        let (shape, depth) = (Shape::EIGHT, 13);
        let automaton = build(shape, depth, &Unlimited).unwrap();
        for goal in [Goal::Last.board(shape), Goal::Spiral.board(shape)] {
            let mut cursors = vec![automaton[automaton.len() - shape.cells() + goal.blank()]];
            for &boards in &DistanceTable::new(&goal).unwrap().counts()[..=depth] {
                assert_eq!(cursors.len(), boards);
                let moves = |cursor: u32| {
                    (0..4)
                        .filter(move |step| cursor >> step & 1 == 1)
                        .map(move |s| (cursor, s))
                };
                let follow =
                    |(cursor, step): (u32, u32)| automaton[(cursor / 16 * 4 + step) as usize];
                cursors = cursors.into_iter().flat_map(moves).map(follow).collect();
            }
        }
    }
}
