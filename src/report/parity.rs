//! The parity argument in words.

use super::{Style, count, say};
use crate::{Goal, Puzzle};

impl Style {
    /// Why a puzzle can or cannot be solved, in a few sentences.
    pub(super) fn parity_argument(&self, puzzle: &Puzzle) -> String {
        let (language, parity, shape) = (self.language, puzzle.parity(), puzzle.shape());
        let verdict = if parity.is_solvable() { "even" } else { "odd" };
        let inversions =
            say!(language, "parity-inversions", n = parity.inversions(), count = count(parity.inversions()));
        let rule = match parity.blank_rows {
            None => say!(
                language,
                "parity-odd-width",
                cols = shape.cols(),
                total = count(parity.total()),
                verdict = verdict
            ),
            Some(rows) => say!(
                language,
                "parity-even-width",
                cols = shape.cols(),
                row = shape.position(puzzle.start().blank()).0 + 1,
                home = shape.position(puzzle.goal().blank()).0 + 1,
                rows = rows,
                inversions = count(parity.inversions()),
                total = count(parity.total()),
                verdict = verdict,
            ),
        };
        self.wrap(&inversions) + &self.wrap(&rule)
    }

    /// The usual goals that the start of an unsolvable puzzle can reach.
    pub(super) fn reachable_goals(&self, puzzle: &Puzzle) -> String {
        let reaches =
            |goal: &&Goal| Puzzle::toward(puzzle.start().clone(), goal).is_ok_and(|other| other.is_solvable());
        let options: Vec<String> =
            Goal::USUAL.iter().filter(reaches).filter_map(Goal::name).map(|name| format!("--goal {name}")).collect();
        self.wrap(&match options.len() {
            0 => say!(self.language, "parity-no-usual-goal"),
            n => say!(self.language, "parity-usual-goals", n = n, options = self.language.list(options)),
        })
    }
}
