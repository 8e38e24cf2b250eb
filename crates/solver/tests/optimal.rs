//! The solver against independent oracles: breadth-first search, and a textbook IDA*.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tilestar_puzzle::{Board, DistanceTable, Goal, Move, Puzzle, Random, Shape, Stop, Unlimited};
use tilestar_solver::{
    Deadline, Event, InstructionSet, Interrupt, Outcome, Plan, Settings, Solver,
};

fn shape(rows: usize, cols: usize) -> Shape {
    Shape::new(rows, cols).unwrap()
}

fn solve(solver: &Solver, puzzle: &Puzzle) -> Outcome {
    solver.solve(
        puzzle,
        &Deadline::new(None, &Interrupt::default()),
        Plan::default(),
    )
}

/// A shuffled goal with the blank in this cell.
fn odd_goal(shape: Shape, home: usize, random: &mut Random) -> Board {
    std::iter::repeat_with(|| random.board(&Goal::Last.board(shape)))
        .find(|board| board.blank() == home)
        .unwrap()
}

fn breadth_first(goal: &Board) -> HashMap<Board, usize> {
    let (mut distances, mut level) = (HashMap::from([(goal.clone(), 0)]), vec![goal.clone()]);
    for distance in 1.. {
        let children = level
            .iter()
            .flat_map(|board| Move::ALL.map(|step| board.after(&[step]).ok()))
            .flatten();
        level = children
            .filter(|child| {
                !distances.contains_key(child)
                    && distances.insert(child.clone(), distance).is_none()
            })
            .collect();
        if level.is_empty() {
            break;
        }
    }
    distances
}

/// The length by IDA* with the Manhattan distance alone.
fn textbook_length(puzzle: &Puzzle) -> usize {
    fn reaches(
        board: &mut Board,
        homes: &[u16],
        h: usize,
        left: usize,
        last: Option<Move>,
    ) -> bool {
        h == 0
            || Move::ALL
                .into_iter()
                .filter(|step| Some(step.opposite()) != last)
                .any(|step| {
                    let (shape, to) = (board.shape(), board.blank());
                    let Some(tile) = board.slide(step) else {
                        return false;
                    };
                    let home = homes[usize::from(tile)].into();
                    let h = h + shape.distance(to, home) - shape.distance(board.blank(), home);
                    let found = h < left && reaches(board, homes, h, left - 1, Some(step));
                    board.slide(step.opposite());
                    found
                })
    }
    let (homes, h) = (puzzle.goal().cells_by_tile(), puzzle.manhattan());
    (h..)
        .step_by(2)
        .find(|&bound| reaches(&mut puzzle.start().clone(), &homes, h, bound, None))
        .unwrap()
}

/// A puzzle that a random walk makes, which is within the textbook search's reach.
fn walked(goal: &Board, steps: usize, random: &mut Random) -> Puzzle {
    Puzzle::new(goal.after(&random.walk(goal, steps)).unwrap(), goal.clone()).unwrap()
}

#[test]
fn every_small_board_gets_the_alphabetically_first_optimal_solution() {
    let (solver, mut random) = (Solver::new(Settings::default()), Random::new(1));
    for shape in [
        shape(2, 2),
        shape(2, 3),
        shape(3, 2),
        shape(2, 4),
        shape(4, 2),
        shape(3, 3),
    ] {
        let homes = if shape == Shape::EIGHT {
            vec![4, 5, 6]
        } else {
            (0..shape.cells()).collect()
        };
        for home in homes {
            let goal = odd_goal(shape, home, &mut random);
            let distances = breadth_first(&goal);
            assert_eq!(distances.len(), (3..=shape.cells()).product::<usize>());
            for (board, &distance) in &distances {
                let puzzle = Puzzle::new(board.clone(), goal.clone()).unwrap();
                assert!(
                    puzzle.is_solvable()
                        && !Puzzle::new(board.twin(), goal.clone())
                            .unwrap()
                            .is_solvable()
                );
                let path = solve(&solver, &puzzle).path.unwrap();
                let leads_down = |&step: &Move| {
                    board
                        .after(&[step])
                        .is_ok_and(|next| distances[&next] < distance)
                };
                assert_eq!(
                    (path.len(), path.first().copied()),
                    (distance, Move::ALL.into_iter().find(leads_down))
                );
            }
        }
    }
}

#[test]
fn diameters_and_antipodes_are_the_published_ones() {
    for (rows, cols, diameter, antipodes) in [
        (2, 2, 6, 1),
        (2, 3, 21, 1),
        (2, 4, 36, 1),
        (2, 5, 55, 2),
        (3, 3, 31, 2),
    ] {
        for shape in [shape(rows, cols), shape(cols, rows)] {
            let counts = DistanceTable::new(&Goal::Last.board(shape))
                .unwrap()
                .counts();
            assert_eq!(
                (counts.len() - 1, counts[diameter]),
                (diameter, antipodes),
                "{shape}"
            );
        }
    }
}

#[test]
fn every_shape_and_home_agrees_with_the_textbook_search() {
    let mut random = Random::new(2);
    for (rows, cols) in [
        (3, 4),
        (4, 3),
        (2, 6),
        (6, 2),
        (2, 7),
        (7, 2),
        (3, 5),
        (5, 3),
        (2, 8),
        (8, 2),
        (4, 4),
    ] {
        let (shape, solver) = (shape(rows, cols), Solver::new(Settings::default()));
        for home in 0..shape.cells() {
            let goal = odd_goal(shape, home, &mut random);
            for steps in [0, 1, 30, 44] {
                let puzzle = walked(&goal, steps, &mut random);
                let outcome = solve(&solver, &puzzle);
                assert!(outcome.is_optimal());
                assert_eq!(outcome.lower_bound, textbook_length(&puzzle), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn the_strongest_tables_agree_with_the_weakest_and_the_textbook() {
    let mut random = Random::new(3);
    for (shape, homes) in [
        (Shape::FIFTEEN, &[15, 2, 8, 9][..]),
        (shape(3, 5), &[14, 7]),
        (shape(2, 7), &[3]),
        (shape(2, 8), &[9]),
    ] {
        let weak = Solver::new(Settings {
            memory_limit: 0,
            ..Settings::default()
        });
        let strong = Solver::new(Settings {
            threads: 2,
            ..Settings::default()
        });
        for (turn, &home) in homes.iter().enumerate() {
            let goal = odd_goal(shape, home, &mut random);
            if turn == 0 || shape != Shape::FIFTEEN {
                assert!(strong.prepare(&goal, &Unlimited).unwrap().is_some());
            }
            for _ in 0..15 {
                let (near, uniform) = (
                    walked(&goal, 48, &mut random),
                    Puzzle::new(random.board(&goal), goal.clone()).unwrap(),
                );
                assert_eq!(
                    solve(&strong, &near).lower_bound,
                    textbook_length(&near),
                    "{near:?}"
                );
                assert_eq!(
                    solve(&strong, &uniform).lower_bound,
                    solve(&weak, &uniform).lower_bound,
                    "{uniform:?}"
                );
            }
        }
    }
}

#[test]
fn tables_above_16_cells_find_the_solutions_that_the_textbook_and_linear_conflicts_do() {
    let mut random = Random::new(8);
    let cases = [
        (2, 9, 50, 17),
        (3, 6, 50, 8),
        (5, 4, 50, 9),
        (7, 3, 120, 0),
        (4, 6, 150, 13),
        (5, 5, 150, 7),
    ];
    for (rows, cols, megabytes, home) in cases {
        let goal = odd_goal(shape(rows, cols), home, &mut random);
        let plain = Solver::new(Settings {
            memory_limit: 0,
            ..Settings::default()
        });
        let solver = Solver::new(Settings {
            threads: 2,
            memory_limit: (megabytes + 80) << 20,
            ..Settings::default()
        });
        assert!(solver.prepare(&goal, &Unlimited).unwrap().is_some());
        for _ in 0..12 {
            let puzzle = walked(&goal, 44, &mut random);
            let plan = Plan {
                needs_proof: true,
                ..Plan::default()
            };
            let path = solver
                .solve(&puzzle, &Deadline::new(None, &Interrupt::default()), plan)
                .path
                .unwrap();
            assert_eq!(path.len(), textbook_length(&puzzle), "{puzzle:?}");
            // The beam may have found that path. These are found by the tables alone.
            let count = |solver: &Solver| {
                solver
                    .all_solutions(&puzzle, &path, &Unlimited)
                    .unwrap()
                    .count()
            };
            assert_eq!(count(&solver), count(&plain), "{puzzle:?}");
        }
    }
}

#[test]
fn every_instruction_set_and_number_of_threads_gives_the_same_lengths() {
    let (goal, mut random) = (Goal::Spiral.board(Shape::FIFTEEN), Random::new(4));
    let puzzles: Vec<_> = (0..25)
        .map(|_| Puzzle::new(random.board(&goal), goal.clone()).unwrap())
        .collect();
    let lengths = |instructions, threads| {
        let solver = Solver::new(Settings {
            instructions,
            threads,
            memory_limit: 100 << 20,
            ..Settings::default()
        });
        puzzles
            .iter()
            .map(|puzzle| solve(&solver, puzzle).lower_bound)
            .collect::<Vec<_>>()
    };
    let expected = lengths(InstructionSet::default(), 4);
    for instructions in InstructionSet::available() {
        assert_eq!(lengths(instructions, 1), expected, "{instructions:?}");
    }
}

fn antipode() -> Puzzle {
    Puzzle::toward(
        "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1".parse().unwrap(),
        &Goal::Last,
    )
    .unwrap()
}

#[test]
fn a_stopped_search_keeps_a_true_bound() {
    let (solver, interrupt) = (
        Solver::new(Settings {
            threads: 2,
            ..Settings::default()
        }),
        Interrupt::default(),
    );
    let timed = solver.solve(
        &antipode(),
        &Deadline::new(Some(Duration::from_millis(30)), &interrupt),
        Plan::default(),
    );
    assert_eq!((timed.stop, &timed.path), (Some(Stop::Time), &None));
    assert!((antipode().manhattan()..80).contains(&timed.lower_bound));
    assert_eq!(solve(&solver, &antipode()).path.unwrap().len(), 80);
    interrupt.raise();
    assert_eq!(
        solver
            .solve(
                &antipode(),
                &Deadline::new(None, &interrupt),
                Plan::default()
            )
            .stop,
        Some(Stop::Interrupted)
    );
}

#[test]
fn tables_grow_with_the_work_and_each_is_built_once() {
    let tiers = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&tiers);
    let listener = move |event| {
        if let Event::BuildStarted { spec, .. } = event {
            heard.lock().unwrap().push(spec.tier);
        }
    };
    let solver = Solver::new(Settings {
        listener: Some(Arc::new(listener)),
        memory_limit: 200 << 20,
        ..Settings::default()
    });
    let (goal, mut random) = (Goal::Last.board(Shape::FIFTEEN), Random::new(5));
    solve(&solver, &walked(&goal, 30, &mut random));
    assert_eq!(*tiers.lock().unwrap(), [0]);
    for _ in 0..600 {
        solve(
            &solver,
            &Puzzle::new(random.board(&goal), goal.clone()).unwrap(),
        );
    }
    assert_eq!(*tiers.lock().unwrap(), [0, 1, 2]);
}

#[test]
fn all_solutions_are_those_of_a_search_without_pruning() {
    fn every(puzzle: &Puzzle, left: usize, path: &mut Vec<Move>, found: &mut Vec<Vec<Move>>) {
        found.extend((puzzle.manhattan() == 0).then(|| path.clone()));
        for (step, child) in Move::ALL
            .into_iter()
            .filter_map(|step| Some((step, puzzle.after(&[step])?)))
        {
            if child.manhattan() < left && path.last() != Some(&step.opposite()) {
                path.push(step);
                every(&child, left - 1, path, found);
                path.pop();
            }
        }
    }
    let (solver, mut random, mut most) = (Solver::new(Settings::default()), Random::new(6), 0);
    for shape in [Shape::EIGHT, shape(3, 4), Shape::FIFTEEN].repeat(12) {
        let puzzle = walked(&Goal::Spiral.board(shape), 34, &mut random);
        let (one, mut expected) = (solve(&solver, &puzzle).path.unwrap(), Vec::new());
        every(&puzzle, one.len(), &mut Vec::new(), &mut expected);
        let all = solver.all_solutions(&puzzle, &one, &Unlimited).unwrap();
        assert_eq!(
            (0..).map_while(|place| all.nth(place)).collect::<Vec<_>>(),
            expected
        );
        assert_eq!(
            solver
                .first_solution(&puzzle, expected[expected.len() - 1].clone(), &Unlimited)
                .unwrap(),
            expected[0]
        );
        most = most.max(all.count());
    }
    assert!(most > 5);
}

#[test]
fn small_boards_get_the_exact_table_s_moves_without_memory_for_it() {
    let solver = Solver::new(Settings {
        memory_limit: 0,
        ..Settings::default()
    });
    let mut random = Random::new(9);
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (2, 5)] {
        for home in 0..rows * cols {
            let goal = odd_goal(shape(rows, cols), home, &mut random);
            let table = solver.distances(&goal).unwrap();
            for _ in 0..20 {
                let puzzle = Puzzle::new(random.board(&goal), goal.clone()).unwrap();
                let outcome = solve(&solver, &puzzle);
                assert!(outcome.is_optimal());
                assert_eq!(outcome.path, Some(table.solve(&puzzle)), "{puzzle:?}");
            }
        }
    }
}
