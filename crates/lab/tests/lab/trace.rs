//! Traces against the counts of their searches.

use tilestar_lab::trace::{Action, Fate, Place, Recorder, Replay, Trace, Tree};
use tilestar_lab::{Algorithm, Builtin, Counts, Duplicates, Rules, Run};
use tilestar_puzzle::{Letters, Move, Puzzle};

use crate::common::*;

struct Recorded {
    run: Run,
    trace: Trace,
}

fn record(puzzle: &Puzzle, rules: &Rules, builtin: Builtin) -> Recorded {
    let mut recorder = Recorder::new(usize::MAX);
    let mut estimator = LAB.estimator(&builtin.into(), puzzle.goal()).unwrap();
    let run = LAB
        .search(puzzle, rules, &mut estimator, Some(&mut recorder))
        .unwrap();
    let trace = recorder.finish();
    Recorded { run, trace }
}

#[test]
fn nilssons_example_has_the_textbooks_open_lists() {
    let nilsson = puzzle("283164705", "spiral");
    let Recorded { run, trace } = record(&nilsson, &Rules::default(), Builtin::Misplaced);
    assert_eq!(Letters::Blank.spell(run.path().unwrap()), "UULDR");

    let mut values_of_f = Vec::new();
    let mut replay = Replay::new(&trace);
    while let Some(step) = replay.step() {
        assert_eq!(step.closed().len() as u64, step.number - 1);
        let digits: String = step.open().map(|open| open.f.to_string()).collect();
        values_of_f.push(digits);
    }
    assert_eq!(
        values_of_f.join(" "),
        "4 466 55666 566667 5666677 5666677 56666777"
    );
}

fn assert_trace_is_true(puzzle: &Puzzle, rules: &Rules) {
    let silent = run(puzzle, rules, Builtin::Manhattan);
    let Recorded { run, trace } = record(puzzle, rules, Builtin::Manhattan);
    assert_eq!(run.counts, silent.counts);
    assert_eq!(run.path(), silent.path());

    let board = |node: u32| &trace.nodes[node as usize].board;
    let mut expanded = 0;
    let mut generated = 0;
    let mut replay = Replay::new(&trace);
    while let Some(step) = replay.step() {
        if step.action == Action::Expand {
            expanded += 1;
        }
        generated += step.successors.len() as u64;
        // A search from both ends shows its two frontiers as one list.
        if rules.algorithm != Algorithm::Bidirectional {
            let first = step.open().next().expect("OPEN has the node that is taken");
            assert_eq!(
                board(first.node),
                board(step.taken.node),
                "{rules:?} {puzzle:?} step {}",
                step.number
            );
        }
    }
    assert_eq!(expanded, run.counts.expanded, "{rules:?}");
    assert_eq!(generated, run.counts.generated, "{rules:?}");

    let tree = Tree::new(&trace, &[], 50);
    assert!(tree.nodes.len() <= 51);
    assert_ne!(tree.nodes[0].place, Place::Duplicate);
}

#[test]
fn a_trace_changes_nothing_and_accounts_for_every_node() {
    let mut puzzles = vec![tutorial_puzzle()];
    for solved in solved_puzzles(8, 16).into_iter().skip(3).step_by(4) {
        puzzles.push(solved.puzzle);
    }
    for puzzle in &puzzles {
        for &algorithm in Algorithm::ALL {
            for duplicates in [None, Some(Duplicates::Update)] {
                let rules = Rules {
                    duplicates,
                    max_nodes: Some(60),
                    width: Some(4),
                    weight: Some(1.5),
                    depth_limit: Some(25),
                    ..Rules::of(algorithm)
                };
                assert_trace_is_true(puzzle, &rules);
            }
        }
    }
}

/// Checks each successor's fate against the lists as the trace shows them, and counts from those.
fn assert_counts_follow_the_lists(trace: &Trace, counts: Counts) {
    let board = |node: u32| &trace.nodes[node as usize].board;
    let mut duplicates = 0;
    let mut reopened = 0;
    let mut replay = Replay::new(trace);
    while let Some(step) = replay.step() {
        for number in step.successors.clone() {
            let fate = trace.nodes[number as usize].fate;
            if fate == Fate::Cut {
                continue;
            }
            let has_its_board = |other: &u32| board(*other) == board(number);
            let in_open = step.open().map(|open| open.node).find(has_its_board);
            let in_closed = step.closed().find(has_its_board);
            let listed = in_open.or(in_closed);
            match fate {
                Fate::Replaces(earlier) => assert_eq!(in_open, Some(earlier)),
                Fate::Reopens(earlier) => {
                    assert_eq!(in_closed, Some(earlier));
                    reopened += 1;
                }
                _ => assert_eq!(listed, fate.earlier()),
            }
            if listed.is_some() {
                duplicates += 1;
            }
        }
    }
    assert_eq!(counts.duplicates, duplicates);
    assert_eq!(counts.reopened, reopened);
}

#[test]
fn a_trace_tells_a_reopening_from_a_cheaper_path_in_open() {
    let rules = Rules {
        weight: Some(3.0),
        ..Rules::default()
    };
    let Recorded { run, trace } = record(&puzzle("867254301", "last"), &rules, Builtin::Manhattan);
    assert!(run.counts.reopened > 0);
    assert!(
        trace
            .nodes
            .iter()
            .any(|node| matches!(node.fate, Fate::Replaces(_)))
    );
    assert_counts_follow_the_lists(&trace, run.counts);

    let tree = Tree::new(&trace, &[], 100_000);
    let superseded = tree
        .nodes
        .iter()
        .filter(|node| node.place == Place::Superseded);
    assert_eq!(superseded.count() as u64, run.counts.reopened);
}

#[test]
fn only_boards_in_open_or_closed_are_duplicates_when_a_search_keeps_going() {
    // A node that is cut as hopeless is in neither list, and nor is a goal found at generation.
    for goal_test in GOAL_TESTS {
        for duplicates in [Duplicates::Reopen, Duplicates::Update, Duplicates::Drop] {
            for order in ["URDL", "LURD", "DRUL"] {
                let rules = Rules {
                    order: Move::order(order),
                    goal_test: Some(goal_test),
                    duplicates: Some(duplicates),
                    keep_going: true,
                    ..Rules::of(Algorithm::Greedy)
                };
                let recorded = record(&tutorial_puzzle(), &rules, Builtin::Manhattan);
                assert_counts_follow_the_lists(&recorded.trace, recorded.run.counts);
            }
        }
    }
}
