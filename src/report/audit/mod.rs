//! An audit in words.

mod diagnosis;
mod informedness;
mod misleading;
mod suggestion;

pub use diagnosis::diagnosis;
pub use informedness::audit_informedness;
pub use suggestion::HeuristicSource;

use super::boards::{Picture, brief};
use super::document::{Document, Tone};
use super::language::say;
use super::numbers::{count, decimal};
use super::style::Style;
use crate::{Audit, Goal};

/// The verdicts, with their evidence. A search to try is suggested only if `source` is known.
pub fn audit_report(audit: &Audit, source: Option<HeuristicSource>, style: &Style) -> Document {
    let mut document = audit_verdicts(audit, source, style);
    document.append(audit_informedness(audit, style));
    document
}

/// The first part of the report: whether h is admissible and consistent, and can mislead A*.
pub fn audit_verdicts(audit: &Audit, source: Option<HeuristicSource>, style: &Style) -> Document {
    let mut document = Document::default();
    document.heading(title(audit, style));
    if let Some(stop) = audit.stopped_by {
        let reason = style.stop_reason(stop);
        let meaning = say!(style, "audit-unfinished");
        let text = say!(style, "sentences", first = reason, second = meaning);
        document.verdict(text, Tone::Neutral);
    }
    document.text(scope(audit, style));
    if let Some(diagnosis) = diagnosis(audit, *style) {
        document.verdict(diagnosis, Tone::Neutral);
    }
    document.append(admissibility(audit, style));
    document.append(consistency(audit, style));
    document.append(misleading::misleading(audit, source, style));
    document
}

fn title(audit: &Audit, style: &Style) -> String {
    let goal = match Goal::name_of(&audit.goal) {
        Some(name) => style.quoted_choice("goal", name),
        None => brief(&audit.goal),
    };
    let shape = audit.goal.shape().to_string();
    say!(
        style,
        "audit-title",
        heuristic = &audit.heuristic,
        shape = shape,
        goal = goal
    )
}

/// Which boards were tried.
fn scope(audit: &Audit, style: &Style) -> String {
    let states = count(audit.states);
    let depth = audit.complete_to.distance;
    if audit.exhaustive {
        say!(style, "audit-exhaustive", states = states)
    } else if audit.samples == 0 && audit.states > audit.complete_to.boards {
        say!(style, "audit-nearest", states = states, depth = depth)
    } else if audit.samples == 0 {
        say!(style, "audit-near", states = states, depth = depth)
    } else {
        say!(
            style,
            "audit-sampled",
            states = states,
            depth = depth,
            near = count(audit.complete_to.boards),
            samples = count(audit.samples as u64)
        )
    }
}

fn admissibility(audit: &Audit, style: &Style) -> Document {
    let mut document = property("audit-admissible", audit.admissible(), style);
    let Some(example) = &audit.counterexample else {
        return document;
    };
    let boards = audit.overestimates.boards;
    let most = decimal(audit.overestimates.greatest);
    document.text(say!(
        style,
        "audit-overestimates",
        n = boards,
        count = count(boards),
        most = most
    ));
    let h = decimal(example.h);
    let caption = say!(style, "audit-example", h = h, distance = example.distance);
    document.boards(vec![
        Picture::new(caption, &example.board),
        style.goal_picture(&audit.goal),
    ]);
    document
}

fn consistency(audit: &Audit, style: &Style) -> Document {
    let mut document = property("audit-consistent", audit.consistent(), style);
    if informedness::is_zero_at_goal(audit) {
        document.text(say!(style, "audit-zero-at-goal"));
    } else {
        document.text(say!(style, "audit-at-goal", h = decimal(audit.h_at_goal)));
    }
    let Some(jump) = &audit.inconsistency else {
        return document;
    };
    let moves = audit.inconsistent_moves;
    document.text(say!(style, "audit-jumps", n = moves, count = count(moves)));
    let before = Picture::new(format!("h = {}", decimal(jump.h)), &jump.board);
    let mut after = Picture::new(format!("h = {}", decimal(jump.next_h)), &jump.next);
    // The tile that moved is where the blank was.
    after.marked = Some(jump.next.tiles()[jump.board.blank()]);
    document.boards(vec![before, after]);
    document
}

/// The verdict on a property, which a sample may leave unknown.
fn property(key: &str, holds: Option<bool>, style: &Style) -> Document {
    let verdict = match holds {
        Some(true) => "yes",
        Some(false) => "no",
        None => "unknown",
    };
    let mut document = Document::default();
    document.verdict(say!(style, key, verdict = verdict), Tone::of(holds));
    document
}
