//! The algorithms against exact distances, and their traces against their counts.

use tilestar_lab::trace::{Action, Fate, Place, Recorder, Replay, Trace, Tree};
use tilestar_lab::*;
use tilestar_puzzle::{
    Board, DistanceTable, Goal, Letters, Move, Puzzle, Random, Shape, Stop, Unlimited,
};

const LAB: Lab<'static> = Lab {
    oracle: &NoOracle,
    limit: &Unlimited,
    memory_limit: 1 << 30,
};

fn puzzle(start: &str, goal: &str) -> Puzzle {
    Puzzle::toward(start.parse().unwrap(), &goal.parse().unwrap()).unwrap()
}

fn run(puzzle: &Puzzle, rules: &Rules, heuristic: impl Into<Heuristic>) -> Run {
    LAB.search(
        puzzle,
        rules,
        &mut LAB.estimator(&heuristic.into(), puzzle.goal()).unwrap(),
        None,
    )
    .unwrap()
}

fn summary(run: &Run) -> (Option<usize>, u64, u64) {
    (
        run.path().map(<[Move]>::len),
        run.counts.expanded,
        run.counts.generated,
    )
}

/// Puzzles of several shapes with shuffled goals, each with its distance.
fn seeded(count: usize, walk: usize) -> Vec<(Puzzle, usize)> {
    let (mut random, mut puzzles) = (Random::new(9), Vec::new());
    for (rows, cols) in [(2, 2), (2, 3), (4, 2), (3, 3), (3, 3)] {
        let goal = random.board(&Goal::Last.board(Shape::new(rows, cols).unwrap()));
        let table = DistanceTable::new(&goal).unwrap();
        for steps in (0..count).map(|turn| turn % walk) {
            let puzzle = Puzzle::new(
                goal.after(&random.walk(&goal, steps)).unwrap(),
                goal.clone(),
            )
            .unwrap();
            puzzles.push((puzzle.clone(), table.solve(&puzzle).len()));
        }
    }
    puzzles
}

#[test]
fn counts_are_the_ones_that_graders_expect() {
    let (lab, udlr) = (puzzle("541670283", "last"), |algorithm| Rules {
        order: Move::order("UDLR"),
        ..Rules::of(algorithm)
    });
    assert_eq!(
        summary(&run(&lab, &Rules::default(), Builtin::Manhattan)),
        (Some(19), 147, 251)
    );
    assert_eq!(
        summary(&run(
            &lab,
            &Rules {
                ties: Some(Ties::LowH),
                ..Rules::default()
            },
            Builtin::Manhattan
        )),
        (Some(19), 43, 74)
    );
    assert_eq!(
        summary(&run(
            &puzzle("125340678", "first"),
            &udlr(Algorithm::Bfs),
            Builtin::Zero
        )),
        (Some(3), 10, 21)
    );
    assert_eq!(
        summary(&run(
            &puzzle("125340678", "first"),
            &udlr(Algorithm::Dfs),
            Builtin::Zero
        )),
        (Some(3), 181_437, 302_396)
    );
}

#[test]
fn optimal_algorithms_are_optimal_under_every_rule_that_keeps_their_guarantee() {
    use Algorithm::*;
    let mut random = Random::new(2);
    for (puzzle, distance) in seeded(60, 19) {
        for algorithm in [
            Bfs,
            Ucs,
            Iddfs,
            Astar,
            Idastar,
            Rbfs,
            Smastar,
            Bidirectional,
        ] {
            let default = run(&puzzle, &Rules::of(algorithm), Builtin::Manhattan);
            assert_eq!(
                (summary(&default).0, default.doubt),
                (Some(distance), None),
                "{algorithm:?} {puzzle:?}"
            );
            let rules = Rules {
                ties: Some([Ties::Oldest, Ties::Newest, Ties::LowH][random.below(3)]),
                goal_test: Some([GoalTest::Removal, GoalTest::Generation][random.below(2)]),
                duplicates: Some(
                    [
                        Duplicates::Reopen,
                        Duplicates::Update,
                        Duplicates::Drop,
                        Duplicates::Keep,
                    ][random.below(4)],
                ),
                max_nodes: Some(distance + 1 + random.below(60)),
                order: Move::order(["LURD", "UDLR", "DRUL"][random.below(3)]),
                ..Rules::of(algorithm)
            };
            let heuristic = [
                Builtin::Manhattan,
                Builtin::Euclidean,
                Builtin::LinearConflict,
                Builtin::WalkingDistance,
            ][random.below(4)];
            let varied = run(&puzzle, &rules, heuristic);
            assert!(
                varied.doubt.is_some() || summary(&varied).0 == Some(distance),
                "{rules:?} {heuristic:?} {puzzle:?}"
            );
        }
    }
}

#[test]
fn depth_and_memory_bounds_find_a_solution_exactly_when_one_fits() {
    for (puzzle, distance) in seeded(24, 12)
        .into_iter()
        .filter(|&(_, distance)| distance > 0)
    {
        for (limit, fits) in [(distance - 1, false), (distance, true)] {
            for algorithm in [
                Algorithm::Dfs,
                Algorithm::Iddfs,
                Algorithm::Astar,
                Algorithm::Idastar,
                Algorithm::Rbfs,
                Algorithm::Bidirectional,
            ] {
                let rules = Rules {
                    depth_limit: Some(limit as u32),
                    ..Rules::of(algorithm)
                };
                assert_eq!(
                    run(&puzzle, &rules, Builtin::Misplaced).path().is_some(),
                    fits,
                    "{rules:?} {puzzle:?}"
                );
            }
            let rules = Rules {
                max_nodes: Some(limit + 1),
                ..Rules::of(Algorithm::Smastar)
            };
            assert_eq!(
                run(&puzzle, &rules, Heuristic::formula("manhattan"))
                    .path()
                    .is_some(),
                fits,
                "{rules:?} {puzzle:?}"
            );
        }
    }
}

#[test]
fn keeping_going_turns_greedy_search_into_an_anytime_one() {
    let (lab, greedy) = (
        puzzle("541670283", "last"),
        Rules {
            order: Move::order("URDL"),
            ..Rules::of(Algorithm::Greedy)
        },
    );
    assert_eq!(
        summary(&run(&lab, &greedy, Builtin::Manhattan)),
        (Some(29), 56, 102)
    );
    let anytime = Rules {
        keep_going: true,
        ..greedy
    };
    let found = run(&lab, &anytime, Builtin::Manhattan);
    assert_eq!(
        (found.improvements[0].length, summary(&found).0, found.doubt),
        (29, Some(19), None)
    );
    let students = Rules {
        goal_test: Some(GoalTest::Generation),
        duplicates: Some(Duplicates::Update),
        ..anytime.clone()
    };
    assert_eq!(
        run(&lab, &students, Builtin::Manhattan).doubt,
        Some(Doubt::Duplicates)
    );
    let impatient = run(
        &lab,
        &Rules {
            patience: Some(3),
            ..anytime
        },
        Builtin::Manhattan,
    );
    assert_eq!(
        (impatient.ending, impatient.doubt),
        (Ending::GaveUp, Some(Doubt::Unfinished))
    );

    for (puzzle, distance) in seeded(20, 20) {
        for (algorithm, heuristic) in [
            (Algorithm::Greedy, Builtin::ManhattanWithBlank),
            (Algorithm::Astar, Builtin::Manhattan),
        ] {
            let rules = Rules {
                keep_going: true,
                weight: Some(4.0),
                patience: Some(u64::MAX),
                ..Rules::of(algorithm)
            };
            let found = run(&puzzle, &rules, heuristic);
            assert_eq!(
                (summary(&found).0, found.doubt),
                (Some(distance), None),
                "{algorithm:?} {puzzle:?}"
            );
        }
    }
}

#[test]
fn incomplete_algorithms_say_how_they_ended() {
    let lab = puzzle("541670283", "last");
    assert_eq!(
        run(
            &lab,
            &Rules::of(Algorithm::HillClimbing),
            Builtin::Manhattan
        )
        .ending,
        Ending::LocalMinimum
    );
    assert_eq!(
        summary(&run(
            &puzzle("412753086", "last"),
            &Rules::of(Algorithm::HillClimbing),
            Builtin::Manhattan
        ))
        .0,
        Some(6)
    );
    let beam = run(
        &lab,
        &Rules {
            width: Some(3),
            ..Rules::of(Algorithm::Beam)
        },
        Builtin::Manhattan,
    );
    assert!(beam.counts.max_open <= 9 && beam.doubt == Some(Doubt::Algorithm));
    let annealed = |seed| {
        summary(&run(
            &lab,
            &Rules {
                seed: Some(seed),
                ..Rules::of(Algorithm::Annealing)
            },
            Builtin::Manhattan,
        ))
    };
    assert!(annealed(1) == annealed(1) && annealed(1) != annealed(2) && annealed(1).0.is_some());
}

#[test]
fn large_boards_use_the_same_rules() {
    let goal = Goal::Spiral.board(Shape::new(6, 5).unwrap());
    let puzzle = Puzzle::new(
        goal.after(&Random::new(1).walk(&goal, 12)).unwrap(),
        goal.clone(),
    )
    .unwrap();
    let exact = summary(&run(
        &puzzle,
        &Rules::of(Algorithm::Bidirectional),
        Builtin::Zero,
    ))
    .0;
    assert!(
        exact.is_some()
            && summary(&run(&puzzle, &Rules::default(), Builtin::LinearConflict)).0 == exact
    );
    for builtin in [Builtin::WalkingDistance, Builtin::Nilsson] {
        let error = HeuristicError::Unsupported {
            builtin,
            shape: goal.shape(),
        };
        assert_eq!(
            LAB.estimator(&builtin.into(), &goal).err(),
            Some(error.into())
        );
    }
}

#[test]
fn a_search_that_cannot_fit_stops_with_its_counts() {
    let (hard, lab) = (
        puzzle("0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1", "last"),
        Lab {
            memory_limit: 4 << 20,
            ..LAB
        },
    );
    for algorithm in [
        Algorithm::Bfs,
        Algorithm::Astar,
        Algorithm::Dfs,
        Algorithm::Bidirectional,
    ] {
        let found = lab
            .search(
                &hard,
                &Rules::of(algorithm),
                &mut lab.estimator(&Heuristic::default(), hard.goal()).unwrap(),
                None,
            )
            .unwrap();
        assert_eq!(found.ending, Ending::Stopped(Stop::Memory));
        assert!(
            ((4 << 20) / 100..(4 << 20) / 16)
                .contains(&(found.counts.generated - found.counts.duplicates)),
            "{found:?}"
        );
    }
}

#[test]
fn nilssons_example_has_the_textbooks_open_lists() {
    let (nilsson, mut recorder) = (puzzle("283164705", "spiral"), Recorder::new(1000));
    let mut misplaced = LAB
        .estimator(&Builtin::Misplaced.into(), nilsson.goal())
        .unwrap();
    let found = LAB
        .search(
            &nilsson,
            &Rules::default(),
            &mut misplaced,
            Some(&mut recorder),
        )
        .unwrap();
    assert_eq!(Letters::Blank.spell(found.path().unwrap()), "UULDR");
    let (trace, mut lists) = (recorder.finish(), Vec::new());
    let mut replay = Replay::new(&trace);
    while let Some(step) = replay.step() {
        assert_eq!(step.closed().len() as u64, step.number - 1);
        lists.push(step.open().map(|(_, f)| f.to_string()).collect::<String>());
    }
    assert_eq!(
        lists,
        [
            "4", "466", "55666", "566667", "5666677", "5666677", "56666777"
        ]
    );
}

#[test]
fn a_trace_changes_nothing_and_accounts_for_every_node() {
    for (puzzle, _) in seeded(8, 16)
        .into_iter()
        .skip(3)
        .step_by(4)
        .chain([(puzzle("541670283", "last"), 19)])
    {
        for (&algorithm, duplicates) in Algorithm::ALL
            .iter()
            .flat_map(|algorithm| [None, Some(Duplicates::Update)].map(|rule| (algorithm, rule)))
        {
            let rules = Rules {
                duplicates,
                max_nodes: Some(60),
                width: Some(4),
                weight: Some(1.5),
                depth_limit: Some(25),
                ..Rules::of(algorithm)
            };
            let (mut recorder, mut manhattan) = (
                Recorder::new(usize::MAX),
                LAB.estimator(&Heuristic::default(), puzzle.goal()).unwrap(),
            );
            let traced = LAB
                .search(&puzzle, &rules, &mut manhattan, Some(&mut recorder))
                .unwrap();
            let (silent, trace) = (run(&puzzle, &rules, Builtin::Manhattan), recorder.finish());
            assert_eq!(
                (traced.counts, traced.path()),
                (silent.counts, silent.path())
            );

            let (mut replay, mut expanded, mut generated) = (Replay::new(&trace), 0, 0);
            while let Some(step) = replay.step() {
                (expanded, generated) = (
                    expanded + u64::from(step.action == Action::Expand),
                    generated + step.successors.len() as u64,
                );
                let first = step
                    .open()
                    .next()
                    .map(|(node, _)| &trace.nodes[node as usize].board);
                let taken: &Board = &trace.nodes[step.taken.0 as usize].board;
                assert!(
                    first == Some(taken) || algorithm == Algorithm::Bidirectional,
                    "{rules:?} {puzzle:?} step {}",
                    step.number
                );
            }
            assert_eq!(
                (expanded, generated),
                (traced.counts.expanded, traced.counts.generated),
                "{rules:?}"
            );
            let tree = Tree::new(&trace, &[], 50);
            assert!(tree.nodes.len() <= 51 && tree.nodes[0].place != Place::Duplicate);
        }
    }
}

#[test]
fn a_trace_tells_a_reopening_from_a_cheaper_path_in_open() {
    let puzzle = puzzle("867254301", "last");
    let rules = Rules {
        weight: Some(3.0),
        ..Rules::default()
    };
    let mut recorder = Recorder::new(usize::MAX);
    let mut manhattan = LAB.estimator(&Heuristic::default(), puzzle.goal()).unwrap();
    let run = LAB
        .search(&puzzle, &rules, &mut manhattan, Some(&mut recorder))
        .unwrap();
    let trace = recorder.finish();

    let mut replay = Replay::new(&trace);
    let mut reopened = 0;
    let mut replaced = 0;
    while let Some(step) = replay.step() {
        for node in step.successors.clone() {
            match trace.nodes[node as usize].fate {
                Fate::Reopens(earlier) => {
                    assert!(step.closed().any(|closed| closed == earlier));
                    reopened += 1;
                }
                Fate::Replaces(earlier) => {
                    assert!(step.open().any(|(open, _)| open == earlier));
                    replaced += 1;
                }
                _ => {}
            }
        }
    }
    assert!(reopened > 0 && replaced > 0);
    assert_eq!(reopened, run.counts.reopened);

    let tree = Tree::new(&trace, &[], 100_000);
    let superseded = tree
        .nodes
        .iter()
        .filter(|node| node.place == Place::Superseded);
    assert_eq!(superseded.count() as u64, reopened);
}

/// Checks each successor's fate against the lists as the trace shows them, and counts from those.
fn assert_counts_follow_the_lists(trace: &Trace, counts: Counts) {
    let board = |node: u32| &trace.nodes[node as usize].board;
    let mut duplicates = 0;
    let mut reopened = 0;
    let mut replay = Replay::new(trace);
    while let Some(step) = replay.step() {
        for number in step.successors.clone() {
            let successor = &trace.nodes[number as usize];
            if successor.fate == Fate::Cut {
                continue;
            }
            let is_open = step.open().any(|open| *board(open.0) == successor.board);
            let is_closed = step.closed().any(|node| *board(node) == successor.board);
            match successor.fate {
                Fate::New => assert!(!is_open && !is_closed),
                Fate::Replaces(_) => assert!(is_open),
                Fate::Reopens(_) => assert!(is_closed),
                _ => assert!(is_open || is_closed),
            }
            duplicates += u64::from(is_open || is_closed);
            reopened += u64::from(matches!(successor.fate, Fate::Reopens(_)));
        }
    }
    assert_eq!(counts.duplicates, duplicates);
    assert_eq!(counts.reopened, reopened);
}

#[test]
fn only_boards_in_open_or_closed_are_duplicates_when_a_search_keeps_going() {
    // A node that is cut as hopeless is in neither list, and nor is a goal found at generation.
    let puzzle = puzzle("541670283", "last");
    for goal_test in [GoalTest::Removal, GoalTest::Generation] {
        for duplicates in [Duplicates::Reopen, Duplicates::Update, Duplicates::Drop] {
            for order in ["URDL", "LURD", "DRUL"] {
                let rules = Rules {
                    order: Move::order(order),
                    goal_test: Some(goal_test),
                    duplicates: Some(duplicates),
                    keep_going: true,
                    ..Rules::of(Algorithm::Greedy)
                };
                let mut recorder = Recorder::new(usize::MAX);
                let mut manhattan = LAB.estimator(&Heuristic::default(), puzzle.goal()).unwrap();
                let run = LAB.search(&puzzle, &rules, &mut manhattan, Some(&mut recorder));
                assert_counts_follow_the_lists(&recorder.finish(), run.unwrap().counts);
            }
        }
    }
}

#[test]
fn the_branching_factor_is_the_textbooks() {
    assert_eq!(
        branching_factor(52, 5).map(|b| (b * 100.0).round()),
        Some(192.0)
    );
    assert_eq!(
        (
            branching_factor(14, 3),
            branching_factor(7, 7),
            branching_factor(0, 0)
        ),
        (Some(2.0), Some(1.0), None)
    );
}
