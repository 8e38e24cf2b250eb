//! Real answers, as each front end words them.

use strum::VariantArray;

use super::*;
use crate::notation::WrittenSolution;
use crate::{
    Algorithm, AuditOptions, Goal, Heuristic, Letters, Move, Puzzle, Rules, SearchOptions,
    SolveOptions, Tilestar,
};

fn puzzle(board: &str) -> Puzzle {
    Puzzle::toward(board.parse().unwrap(), &Goal::Last).unwrap()
}

/// So narrow that the boards of a path of 31 moves are left out.
fn style(front_end: FrontEnd, language: Language) -> Style {
    Style {
        language,
        front_end,
        width: 40,
        ..Style::default()
    }
}

/// An audit that finds a board where A* goes wrong.
fn misleading_audit(tilestar: &Tilestar) -> Audit {
    let goal = Goal::Last.board("2x4".parse().unwrap());
    let heuristic = Heuristic::formula("3*manhattan");
    let audit = tilestar.audit(&heuristic, &goal, AuditOptions::default(), None);
    audit.unwrap()
}

/// Answers that each come with advice on an option, and that option.
fn answers_with_advice() -> Vec<(Box<dyn Report>, &'static str)> {
    let tilestar = Tilestar::default();
    let hard = || puzzle("867254301");
    let solve = |puzzle| Box::new(tilestar.solve(puzzle, &SolveOptions::default()));
    let search = |rules, memory_limit, traced_nodes| {
        let options = SearchOptions {
            rules,
            memory_limit,
            traced_nodes,
            ..SearchOptions::default()
        };
        Box::new(tilestar.search(hard(), &options).unwrap())
    };
    let impatient = Rules {
        keep_going: true,
        patience: Some(1),
        ..Rules::of(Algorithm::Greedy)
    };
    let tiles_letters = WrittenSolution::Directions(Move::from_letters("DDLLUU").unwrap());
    let check = tilestar.check(
        puzzle("412753086"),
        Some(&tiles_letters),
        Letters::Blank,
        None,
    );
    vec![
        (solve(hard()), "--steps"),
        (solve(puzzle("123456870")), "--goal spiral"),
        (
            search(Rules::of(Algorithm::Dfs), None, None),
            "--format moves",
        ),
        (
            search(Rules::of(Algorithm::Greedy), None, None),
            "--keep-going",
        ),
        (search(impatient, None, None), "--patience allows"),
        (
            search(Rules::of(Algorithm::Bfs), Some(1), None),
            "--algorithm idastar",
        ),
        (
            search(Rules::default(), None, Some(1000)),
            "--trace-steps all",
        ),
        (search(Rules::default(), None, Some(10)), "--memory-limit"),
        (Box::new(check), "--letters tile"),
    ]
}

#[test]
fn only_the_command_is_advised_in_the_terms_of_a_command_line() {
    for (answer, advice) in answers_with_advice() {
        let text = answer.report(
            TableFormat::Text,
            &style(FrontEnd::Command, Language::English),
        );
        assert!(text.replace('\n', " ").contains(advice), "{advice}: {text}");
        for &language in Language::VARIANTS {
            for front_end in [FrontEnd::Python, FrontEnd::Page] {
                let text = answer.report(TableFormat::Text, &style(front_end, language));
                assert!(!text.contains("--"), "{text}");
                assert!(!text.contains("tilestar "), "{text}");
                assert!(
                    !text.contains("steps=True") && !text.contains("format="),
                    "{text}"
                );
                if front_end == FrontEnd::Page {
                    assert!(
                        !text.contains("-limit") && !text.contains("trace-"),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn an_audit_suggests_a_command_or_a_call() {
    let audit = misleading_audit(&Tilestar::default());
    let misled = audit.misled().unwrap();
    let board = &misled.board;
    let order = Letters::Blank.spell(&misled.order);
    let report = |front_end| {
        let style = style(front_end, Language::English);
        let source = Some(HeuristicSource::Formula);
        audit_report(&audit, source, &style).render(TableFormat::Text, &style)
    };
    let command =
        format!("tilestar search \"{board}\" --goal last --formula '3*manhattan' --order {order} ");
    assert!(report(FrontEnd::Command).contains(&command));
    let call = format!(
        r#"tilestar.search("{board}", goal="last", formula="3*manhattan", order="{order}", "#
    );
    assert!(report(FrontEnd::Python).contains(&call));
    assert!(!report(FrontEnd::Python).contains("--"));
    assert!(!report(FrontEnd::Page).contains("tilestar"));
}
