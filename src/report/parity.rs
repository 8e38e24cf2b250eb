//! The parity argument in words.

use super::{Document, Style, count, say};
use crate::{Goal, Parity, Puzzle};

impl Style {
    /// Why a puzzle has no solution, and what to try.
    pub(super) fn refusal(&self, puzzle: &Puzzle) -> Document {
        Document(
            [self.start_and_goal(puzzle)]
                .into_iter()
                .chain(self.parity_verdict(puzzle).0)
                .collect(),
        )
    }

    /// The verdict in a few words, with the numbers that decide it.
    pub(super) fn parity_brief(&self, parity: &Parity) -> String {
        let verdict = say!(
            self.language,
            "status",
            status = if parity.is_solvable() {
                "solvable"
            } else {
                "unsolvable"
            }
        );
        let key = if parity.blank_rows.is_some() {
            "parity-brief-rows"
        } else {
            "parity-brief"
        };
        say!(
            self.language,
            key,
            verdict = verdict,
            inversions = count(parity.inversions()),
            rows = parity.blank_rows.unwrap_or(0)
        )
    }

    /// Whether a puzzle can be solved and why, and which goals to try if it cannot.
    pub(super) fn parity_verdict(&self, puzzle: &Puzzle) -> Document {
        let mut document = self.parity_reasons(puzzle);
        if !puzzle.is_solvable() {
            document.text(self.reachable_goals(puzzle));
        }
        document
    }

    /// Whether a puzzle can be solved, and why, in a few sentences.
    pub(crate) fn parity_reasons(&self, puzzle: &Puzzle) -> Document {
        let (language, parity, shape) = (self.language, puzzle.parity(), puzzle.shape());
        let verdict = if parity.is_solvable() { "even" } else { "odd" };
        let inversions = say!(
            language,
            "parity-inversions",
            n = parity.inversions(),
            count = count(parity.inversions())
        );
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
        let mut document = Document::default();
        document.verdict(
            say!(
                language,
                if parity.is_solvable() {
                    "solvable"
                } else {
                    "unsolvable"
                }
            ),
            Some(parity.is_solvable()),
        );
        document.text(inversions);
        document.text(rule);
        document
    }

    /// The usual goals that the start of an unsolvable puzzle can reach.
    fn reachable_goals(&self, puzzle: &Puzzle) -> String {
        let reaches = |goal: &&Goal| {
            Puzzle::toward(puzzle.start().clone(), goal).is_ok_and(|other| other.is_solvable())
        };
        let options: Vec<String> = Goal::USUAL
            .iter()
            .filter(reaches)
            .filter_map(Goal::name)
            .map(|name| self.setting("goal", name))
            .collect();
        match options.len() {
            0 => say!(self.language, "parity-no-usual-goal"),
            n => say!(
                self.language,
                "parity-usual-goals",
                n = n,
                options = self.language.list(options)
            ),
        }
    }
}
