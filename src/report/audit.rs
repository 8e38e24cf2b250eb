//! An audit in words.

use super::suggestion::{HeuristicSource, suggested_search};
use super::{Block, Cell, Column, Document, Language, Picture, Style, Table, count, decimal, say};
use crate::{Audit, Builtin, Diagnosis, Dominance, Duplicates, Goal, Letters, Misleading};

/// With this many times the nodes of the misplaced tiles, the weakest heuristic of the textbooks, A* is called slow.
const SLOW: f64 = 1.5;

/// The verdicts, with their evidence. A search to try is suggested only if `source` is known.
pub fn audit_report(audit: &Audit, source: Option<HeuristicSource>, style: &Style) -> Document {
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
        if is_zero_at_goal(audit) {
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

    for (duplicates, misleading) in [
        (Duplicates::Reopen, &audit.under_reopen),
        (Duplicates::Update, &audit.under_update),
    ] {
        add_misleading(&mut document, duplicates, misleading, language);
        if let Some(misled) = misleading.misled() {
            let start = Picture::new(say!(language, "start"), &misled.board);
            document.push(Block::Boards(vec![start]));
            if let Some(source) = source
                && let Some(search) = suggested_search(audit, misled, source, style)
            {
                document.push(Block::Command(search));
            }
        }
    }

    document.push(Block::Heading(say!(language, "audit-informed")));
    add_search_cost(&mut document, audit, language);
    if audit.rises_too_fast() {
        document.text(say!(language, "audit-higher-is-not-better"));
    } else {
        add_means(&mut document, audit, language);
        add_dominance(&mut document, audit, language);
    }
    if audit.samples > 0 {
        document.text(say!(language, "audit-sampled-rows", depth = depth));
    }
    document.push(Block::Table(depth_table(audit, language)));
    document
}

/// Whether A* can be misled under one rule for duplicates, and the reason.
fn add_misleading(
    document: &mut Document,
    duplicates: Duplicates,
    misleading: &Misleading,
    language: Language,
) {
    let rule = <&str>::from(duplicates);
    let astar = say!(language, "audit-astar", duplicates = rule);
    let text = match misleading {
        Misleading::Found(misled) => say!(
            language,
            "audit-misled",
            astar = astar,
            found = misled.found,
            optimal = misled.optimal
        ),
        Misleading::NoneAtRisk | Misleading::NoDetour | Misleading::AllSearched(_) => {
            say!(language, "audit-cannot-mislead", astar = astar)
        }
        Misleading::NotFound(_) => say!(language, "audit-none-found", astar = astar),
    };
    document.verdict(
        text,
        misleading.is_possible().map(|is_possible| !is_possible),
    );

    document.text(match *misleading {
        Misleading::Found(ref misled) => say!(
            language,
            "audit-misled-rules",
            order = Letters::Blank.spell(&misled.order),
            ties = <&str>::from(misled.ties),
            duplicates = rule
        ),
        Misleading::NoneAtRisk => say!(language, "audit-none-at-risk", duplicates = rule),
        Misleading::NoDetour => say!(language, "audit-no-detour"),
        Misleading::AllSearched(boards) => {
            say!(language, "audit-all-searched", count = count(boards as u64))
        }
        Misleading::NotFound(0) => return,
        Misleading::NotFound(boards) => {
            say!(
                language,
                "audit-some-searched",
                count = count(boards as u64)
            )
        }
    });
}

/// The nodes that A* generates with h, and why if they are many.
fn add_search_cost(document: &mut Document, audit: &Audit, language: Language) {
    let Some(cost) = &audit.search_cost else {
        return;
    };
    let nodes = |mean: f64| count(mean.round() as u64);
    document.text(say!(
        language,
        "audit-search-cost",
        boards = cost.boards,
        distance = cost.distance,
        generated = nodes(cost.generated),
        misplaced = nodes(cost.misplaced),
        manhattan = nodes(cost.manhattan)
    ));
    let times = cost.generated / cost.misplaced;
    if times >= SLOW {
        document.text(say!(language, "audit-slow", times = format!("{times:.1}")));
    }
}

/// The share of the distance that h sees. Its value at the goal is no part of that.
fn add_means(document: &mut Document, audit: &Audit, language: Language) {
    if !is_zero_at_goal(audit) {
        document.text(say!(
            language,
            "audit-from-goal",
            h = decimal(audit.h_at_goal)
        ));
    }
    let Some(means) = &audit.means else { return };
    let h = means.h - audit.h_at_goal;
    document.text(say!(
        language,
        "audit-means",
        exhaustive = audit.exhaustive.to_string(),
        boards = count(means.boards),
        h = format!("{h:.2}"),
        distance = format!("{:.2}", means.distance),
        percent = (100.0 * h / means.distance).max(0.0).round().to_string()
    ));
}

fn add_dominance(document: &mut Document, audit: &Audit, language: Language) {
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
        if !names.is_empty() {
            document.text(say!(
                language,
                "audit-dominance",
                exhaustive = audit.exhaustive.to_string(),
                kind = <&str>::from(kind),
                names = language.list(names)
            ));
        }
    }
}

fn is_zero_at_goal(audit: &Audit) -> bool {
    audit.h_at_goal.abs() < 1e-7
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
