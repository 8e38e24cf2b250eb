//! Mistakes about which boards can be solved.

use tilestar_puzzle::{Board, Tile};

use super::{Cause, Demonstration, Finding, growth, searches};
use crate::grade::{Outcome, Reply, Verdict};

/// With fewer boards, some rule would fit by chance.
const LEAST_BOARDS: usize = 8;

/// The sums whose parity programs take for the test of solvability.
const SUMS: [fn(&Board) -> usize; 6] = [
    tile_inversions,
    |board| tile_inversions(board) + blank_row(board),
    |board| inversions(board.tiles()),
    |board| inversions(board.tiles()) + blank_row(board),
    |board| tile_inversions(board) + blank_row(board) + blank_col(board),
    |board| inversions(board.tiles()) + blank_row(board) + blank_col(board),
];

fn inversions(tiles: &[Tile]) -> usize {
    let smaller_later =
        |(place, tile): (usize, &Tile)| tiles[place..].iter().filter(|&later| later < tile).count();
    tiles.iter().enumerate().map(smaller_later).sum()
}

/// Without the blank, which is smaller than each tile before it.
fn tile_inversions(board: &Board) -> usize {
    inversions(board.tiles()) - board.blank()
}

fn blank_row(board: &Board) -> usize {
    board.shape().position(board.blank()).0
}

fn blank_col(board: &Board) -> usize {
    board.shape().position(board.blank()).1
}

fn refuses(outcome: &Outcome) -> bool {
    outcome.trial.reply == Reply::Unsolvable
}

fn unsolvable(outcomes: &[Outcome]) -> impl Iterator<Item = &Outcome> {
    outcomes.iter().filter(|run| run.optimum().is_none())
}

/// The parity of one of the sums tells exactly which solvable boards the program refuses.
pub fn wrong_parity(outcomes: &[Outcome]) -> Option<Finding> {
    let refused = searches(outcomes).find(|outcome| refuses(outcome))?;
    let explains = |sum: &fn(&Board) -> usize| {
        let parity = |outcome: &Outcome| sum(outcome.puzzle().start()) % 2;
        let refused_parity = parity(refused);
        searches(outcomes).all(|outcome| refuses(outcome) == (parity(outcome) == refused_parity))
    };
    // A program that refuses all solvable boards has a rule only if it takes the others on.
    let is_taken_on = |outcome: &Outcome| !refuses(outcome) || growth::is_slow(outcome, outcomes);
    let discriminates = !searches(outcomes).all(refuses)
        || unsolvable(outcomes).count() > 0 && unsolvable(outcomes).all(is_taken_on);
    let is_shown =
        searches(outcomes).count() >= LEAST_BOARDS && discriminates && SUMS.iter().any(explains);
    let demonstration = Demonstration::Parity(refused.puzzle().clone());
    is_shown.then(|| Finding::shown_by(Cause::WrongParity, demonstration))
}

/// The program solves boards, but on every unsolvable one it runs into a limit, or crashes as it
/// does nowhere else.
pub fn no_check(outcomes: &[Outcome]) -> Option<Finding> {
    let first = unsolvable(outcomes).next()?;
    let is_crash = |outcome: &Outcome| {
        outcome.verdict == Verdict::Crash && !outcome.trial.termination.is_at_limit()
    };
    let crashes_elsewhere = searches(outcomes).any(is_crash);
    let searches_on = |outcome: &Outcome| {
        let is_ended = outcome.trial.termination.is_at_limit() && !refuses(outcome);
        is_ended || is_crash(outcome) && !crashes_elsewhere
    };
    let is_shown = searches(outcomes).any(|outcome| outcome.cost().is_some())
        && unsolvable(outcomes).all(searches_on);
    let demonstration = Demonstration::Parity(first.puzzle().clone());
    is_shown.then(|| Finding::shown_by(Cause::NoSolvabilityCheck, demonstration))
}
