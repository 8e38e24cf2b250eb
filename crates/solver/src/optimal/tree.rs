//! What a proof needs of a search, whatever its heuristic.

use std::collections::BinaryHeap;

use tilestar_puzzle::{Limit, Move, Puzzle, Stop};

use super::conflicts::Position;
use super::node::words;
use super::patterns::PatternTree;
use crate::InstructionSet;
use crate::tables::{Tables, canonical_frame};

/// A solution if there is one, and the nodes generated.
pub type Searched = (Result<Option<Vec<Move>>, Stop>, u64);

/// The paths from the start of one puzzle. Some may be pruned, but an optimal solution always remains.
pub trait Tree: Sync {
    /// A lower bound on the length of a solution.
    fn estimate(&self) -> usize;

    /// The moves that may follow a path of the tree, each with a lower bound on the moves after it.
    fn branches(&self, prefix: &[Move]) -> Vec<(Move, usize)>;

    /// Looks for a solution of at most `bound` moves that starts with a path of the tree. It is sure to find one if that
    /// path starts the optimal solution that remains. `expected` is a guess at the nodes.
    fn search(&self, prefix: &[Move], bound: usize, expected: f64, limit: &dyn Limit) -> Searched;
}

/// The tree of a solvable puzzle, unless there are tables and they do not serve its goal.
pub fn plant<'a>(
    puzzle: &Puzzle,
    tables: Option<&'a Tables>,
    instructions: InstructionSet,
) -> Option<Box<dyn Tree + 'a>> {
    let Some(tables) = tables else {
        return Some(Box::new(Position::new(puzzle)));
    };
    let frame = canonical_frame(puzzle.shape(), puzzle.goal().blank());
    let puzzle = puzzle.seen_through(frame);
    let views = tables.views(puzzle.goal().blank())?;
    Some(match views[0].patterns.len() {
        2 => Box::new(PatternTree::<{ words(2) }>::new(
            &puzzle,
            frame,
            views,
            tables,
            instructions,
        )),
        3 => Box::new(PatternTree::<{ words(3) }>::new(
            &puzzle,
            frame,
            views,
            tables,
            instructions,
        )),
        4 => Box::new(PatternTree::<{ words(4) }>::new(
            &puzzle,
            frame,
            views,
            tables,
            instructions,
        )),
        count => unreachable!("no layout has {count} groups"),
    })
}

/// About `wanted` paths, with one of which every path of the tree within the bound starts.
///
/// The path with the most moves to spare is split first, so that the searches from them are of a like size.
pub fn split(
    tree: &dyn Tree,
    bound: usize,
    wanted: usize,
    limit: &dyn Limit,
) -> Result<Vec<Vec<Move>>, Stop> {
    let entry =
        |path: Vec<Move>, left: usize| Some((bound.checked_sub(path.len() + left)?, left, path));
    let mut paths = BinaryHeap::from_iter(entry(Vec::new(), tree.estimate()));
    while paths.len() < wanted
        && let Some((_, 1.., _)) = paths.peek()
    {
        limit.check()?;
        let (.., path) = paths.pop().expect("there is one");
        let branches = tree.branches(&path).into_iter();
        paths
            .extend(branches.filter_map(|(step, left)| entry([&path[..], &[step]].concat(), left)));
    }
    Ok(paths
        .into_sorted_vec()
        .into_iter()
        .map(|(.., path)| path)
        .collect())
}
