//! The boards that a search prints as it looks at them, before it prints its path.
//!
//! They form a tree, so each is next to an earlier one. A path with a slip in it may do so too, and
//! therefore a log must also be followed by a fresh beginning, or be called one.

use std::collections::HashSet;

use super::grids::Shown;
use super::written::move_between;
use crate::{Board, Move, Puzzle};

/// How many of the first boards are a log.
pub fn length(boards: &[Shown], puzzle: &Puzzle) -> usize {
    let tree = tree_length(boards, puzzle);
    let beginning = beginning_of_path(boards, puzzle).filter(|&place| place <= tree);
    let searched = boards.iter().filter(|shown| shown.caption.is_searched);
    match beginning {
        Some(place) => place,
        None if tree == boards.len() && searched.count() > 1 && !is_walk(boards) => tree,
        None => 0,
    }
}

/// How many of the first boards are the start, the goal, or at most a move from an earlier one.
fn tree_length(boards: &[Shown], puzzle: &Puzzle) -> usize {
    let mut seen = HashSet::from([puzzle.start()]);
    for (place, Shown { board, .. }) in boards.iter().enumerate() {
        let mut neighbours = Move::ALL
            .iter()
            .filter_map(|&step| board.after(&[step]).ok());
        let is_known = board == puzzle.goal() || seen.contains(board);
        if !is_known && !neighbours.any(|neighbour| seen.contains(&neighbour)) {
            return place;
        }
        seen.insert(board);
    }
    boards.len()
}

/// Where a path begins after boards that are more than the puzzle printed back.
fn beginning_of_path(boards: &[Shown], puzzle: &Puzzle) -> Option<usize> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let last = |board: &Board| boards.iter().rposition(|shown| shown.board == *board);
    let is_backward = boards.last()?.board == *start;
    let place = last(if is_backward { goal } else { start })?;
    let (log, path) = boards.split_at(place);

    let is_an_end = |shown: &Shown| shown.board == *start || shown.board == *goal;
    let is_echo = log.len() <= 2 && log.iter().all(is_an_end);
    // A word such as `moves` may instead stand above every board.
    let is_announced = path[0].caption.begins_path && !path.get(1)?.caption.begins_path;
    let is_whole = is_walk(path) && path.len() > 1 && is_an_end(path.last()?);
    // Without a caption the log must be more than one stray board, and no part of one long walk.
    let others = log.iter().filter(|shown| !is_an_end(shown)).count();
    let is_evident = is_whole && others > 1 && boards[0].board == *start && !is_walk(boards);
    let is_after_log = !is_echo && (is_announced || is_evident);
    // On a board of one move, the log is no more than the start and the goal.
    let is_after_goal = log.len() == 2 && is_walk(boards) && is_whole && is_announced;
    (is_after_log || is_after_goal).then_some(place)
}

/// Whether each board is one move from the one before.
fn is_walk(boards: &[Shown]) -> bool {
    let is_move = |pair: &[Shown]| move_between(&pair[0].board, &pair[1].board).is_some();
    boards.windows(2).all(is_move)
}
