//! Picks the kind of tree that goes with some tables.

use tilestar_puzzle::Puzzle;

use super::conflicts::ConflictTree;
use super::patterns::{PatternTree, words};
use super::tree::Tree;
use crate::lanes::InstructionSet;
use crate::tables::Tables;

/// The tree of a solvable puzzle, unless there are tables and they do not serve its goal.
pub fn build_tree<'a>(
    puzzle: &Puzzle,
    tables: Option<&'a Tables>,
    instructions: InstructionSet,
) -> Option<Box<dyn Tree + 'a>> {
    let Some(tables) = tables else {
        return Some(Box::new(ConflictTree::new(puzzle)));
    };
    // The search is compiled for each size of node, so that its loops over patterns unroll.
    match tables.patterns_a_view() {
        2 => pattern_tree::<{ words(2) }>(puzzle, tables, instructions),
        3 => pattern_tree::<{ words(3) }>(puzzle, tables, instructions),
        4 => pattern_tree::<{ words(4) }>(puzzle, tables, instructions),
        count => unreachable!("no layout has {count} groups"),
    }
}

fn pattern_tree<'a, const W: usize>(
    puzzle: &Puzzle,
    tables: &'a Tables,
    instructions: InstructionSet,
) -> Option<Box<dyn Tree + 'a>> {
    let tree = PatternTree::<W>::new(puzzle, tables, instructions)?;
    Some(Box::new(tree))
}
