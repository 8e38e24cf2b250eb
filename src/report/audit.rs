//! An audit in words.

use super::{Block, Cell, Column, Document, Language, Picture, Style, Table, count, decimal, say};
use crate::{Audit, Builtin, Diagnosis, Dominance, Goal, Misleading};

/// The verdicts, with their evidence. `option` is how the command line names the heuristic, for a command to try.
pub fn audit_report(audit: &Audit, option: Option<&str>, style: &Style) -> Document {
    let (language, mut document) = (style.language, Document::default());
    let goal =
        Goal::name_of(&audit.goal).map_or_else(|| super::solve::brief(&audit.goal), str::to_owned);
    document.push(Block::Heading(say!(
        language,
        "audit-title",
        heuristic = &audit.heuristic,
        shape = audit.goal.shape().to_string(),
        goal = goal
    )));
    let (depth, near) = audit.complete_to;
    let scope = if audit.exhaustive {
        "audit-exhaustive"
    } else if audit.samples > 0 {
        "audit-sampled"
    } else {
        "audit-near"
    };
    document.text(say!(
        language,
        scope,
        states = count(audit.states),
        depth = depth,
        near = count(near),
        samples = count(audit.samples as u64)
    ));
    document
        .0
        .extend(diagnosis(audit, language).map(|text| Block::Verdict(text, None)));

    document.verdict(
        say!(
            language,
            "audit-admissible",
            verdict = verdict(audit.admissible())
        ),
        audit.admissible(),
    );
    if let Some(example) = &audit.counterexample {
        let (boards, most) = audit.overestimates;
        document.text(say!(
            language,
            "audit-overestimates",
            n = boards,
            count = count(boards),
            most = decimal(most)
        ));
        let caption = say!(
            language,
            "audit-example",
            h = decimal(example.h),
            distance = example.distance
        );
        document.push(Block::Boards(vec![
            Picture::new(caption, &example.board),
            Picture::new(style.goal_title(&audit.goal), &audit.goal),
        ]));
    }

    document.verdict(
        say!(
            language,
            "audit-consistent",
            verdict = verdict(audit.consistent())
        ),
        audit.consistent(),
    );
    document.text(say!(
        language,
        if audit.h_at_goal.abs() < 1e-7 {
            "audit-zero-at-goal"
        } else {
            "audit-at-goal"
        },
        h = decimal(audit.h_at_goal)
    ));
    if let Some(jump) = &audit.inconsistency {
        document.text(say!(
            language,
            "audit-jumps",
            n = audit.inconsistent_moves,
            count = count(audit.inconsistent_moves)
        ));
        let after = Picture {
            marked: Some(jump.next.tiles()[jump.board.blank()]),
            ..Picture::new(format!("h = {}", decimal(jump.next_h)), &jump.next)
        };
        document.push(Block::Boards(vec![
            Picture::new(format!("h = {}", decimal(jump.h)), &jump.board),
            after,
        ]));
    }

    match &audit.misleading {
        Misleading::Found(misled) => {
            document.verdict(
                say!(
                    language,
                    "audit-misled",
                    found = misled.found,
                    optimal = misled.optimal
                ),
                Some(false),
            );
            let goal = Goal::name_of(&audit.goal)
                .map_or_else(|| format!("\"{}\"", audit.goal), str::to_owned);
            document.push(Block::Boards(vec![Picture::new(
                say!(language, "start"),
                &misled.board,
            )]));
            document.0.extend(option.map(|option| {
                Block::Command(format!(
                    "tilestar search \"{}\" --goal {goal} {option}",
                    misled.board
                ))
            }));
        }
        Misleading::NotFound(0) => document.verdict(say!(language, "audit-none-at-risk"), None),
        Misleading::NotFound(tried) => document.verdict(
            say!(language, "audit-none-found", count = count(*tried as u64)),
            None,
        ),
        never => {
            document.verdict(say!(language, "audit-cannot-mislead"), Some(true));
            let reason = if audit.counterexample.is_none() && audit.h_at_goal > -1e-7 {
                "Admissible".to_owned()
            } else {
                format!("{never:?}")
            };
            document.text(say!(language, "audit-cannot-because", reason = reason));
        }
    }

    let (h, distance) = audit.means();
    document.push(Block::Heading(say!(language, "audit-informed")));
    document.text(say!(
        language,
        "audit-means",
        h = format!("{h:.2}"),
        distance = format!("{distance:.2}"),
        percent = format!("{:.0}", 100.0 * h / distance)
    ));
    for kind in [
        Dominance::Equal,
        Dominance::Dominates,
        Dominance::Dominated,
        Dominance::Incomparable,
    ] {
        let names: Vec<_> = audit
            .dominance
            .iter()
            .filter(|&&(_, own)| own == kind)
            .map(|(builtin, _)| builtin.name())
            .collect();
        document.0.extend((!names.is_empty()).then(|| {
            Block::Text(say!(
                language,
                "audit-dominance",
                kind = <&str>::from(kind),
                names = language.list(names)
            ))
        }));
    }
    document.push(Block::Table(depth_table(audit, language)));
    document
}

fn verdict(verdict: Option<bool>) -> &'static str {
    verdict.map_or("unknown", |holds| if holds { "yes" } else { "no" })
}

/// The values of h at each true distance.
fn depth_table(audit: &Audit, language: Language) -> Table {
    let row = |depth: &crate::Depth| {
        let (min, mean, max) = (
            Cell::decimal(depth.min),
            Cell::fixed(depth.mean, 2),
            Cell::decimal(depth.max),
        );
        vec![
            Cell::count(depth.distance),
            Cell::count(depth.states),
            min,
            mean,
            max,
            Cell::count(depth.overestimates),
        ]
    };
    Table {
        columns: Column::all(language, "#distance #states #min #mean #max #overestimates"),
        rows: audit.by_depth.iter().map(row).collect(),
    }
}

/// What the heuristic appears to be, and what follows from that.
pub fn diagnosis(audit: &Audit, language: Language) -> Option<String> {
    let text = match *audit.diagnosis.as_ref()? {
        Diagnosis::Constant(value) => say!(language, "diagnosis-constant", value = decimal(value)),
        Diagnosis::OtherGoal { builtin, goal } => {
            say!(
                language,
                "diagnosis-other-goal",
                builtin = builtin.name(),
                goal = goal
            )
        }
        Diagnosis::Transposed(builtin) => {
            say!(language, "diagnosis-transposed", builtin = builtin.name())
        }
        Diagnosis::Builtin {
            builtin,
            factor,
            offset,
        } => {
            let scaled = if factor == 1.0 {
                builtin.name().to_owned()
            } else {
                format!("{} × {}", decimal(factor), builtin.name())
            };
            let formula = if offset == 0.0 {
                scaled
            } else {
                format!(
                    "{scaled} {} {}",
                    if offset > 0.0 { '+' } else { '−' },
                    decimal(offset.abs())
                )
            };
            let effect = match builtin {
                _ if factor < 0.0 => "backwards",
                Builtin::ManhattanWithBlank
                | Builtin::MisplacedWithBlank
                | Builtin::PairwiseConflict
                | Builtin::Nilsson => builtin.name(),
                _ if factor > 1.0 => "weighted",
                _ if factor < 1.0 => "weakened",
                _ if offset != 0.0 => "shifted",
                _ => "plain",
            };
            say!(
                language,
                "diagnosis-builtin",
                formula = formula,
                effect = effect
            )
            .trim_end()
            .to_owned()
        }
    };
    Some(if audit.exhaustive {
        text
    } else {
        say!(language, "diagnosis-sampled", diagnosis = text)
    })
}
