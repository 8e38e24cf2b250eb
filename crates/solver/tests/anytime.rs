//! Boards above 16 cells. Every solution is replayed by the solver itself; lengths are checked against breadth-first search.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tilestar_puzzle::{Board, Goal, Move, Puzzle, Random, Shape, Stop, Unlimited};
use tilestar_solver::{
    Deadline, InstructionSet, Interrupt, Outcome, Plan, Progress, Settings, Solver,
};

fn uniform(rows: usize, cols: usize, random: &mut Random) -> Puzzle {
    let goal = random.board(&Goal::Last.board(Shape::new(rows, cols).unwrap()));
    Puzzle::new(random.board(&goal), goal).unwrap()
}

fn effort(seconds: f64) -> Plan {
    Plan {
        effort: Some(seconds),
        ..Plan::default()
    }
}

fn solve(settings: Settings, puzzle: &Puzzle, plan: Plan) -> Outcome {
    let outcome =
        Solver::new(settings).solve(puzzle, &Deadline::new(None, &Interrupt::default()), plan);
    let path = outcome.path.as_ref().unwrap();
    assert!(puzzle.is_solved_by(path) && outcome.stop.is_none());
    assert!((puzzle.manhattan()..=path.len()).contains(&outcome.lower_bound));
    outcome
}

fn length(puzzle: &Puzzle, plan: Plan) -> usize {
    solve(Settings::default(), puzzle, plan).path.unwrap().len()
}

#[test]
fn every_shape_and_goal_is_solved_without_any_search() {
    let mut random = Random::new(1);
    let small = (0..1500)
        .map(|n| (2 + n % 9, 2 + n / 9 % 9))
        .filter(|(rows, cols)| rows * cols > 16);
    for (rows, cols) in small.chain([(2, 256), (256, 2), (3, 255), (254, 5), (62, 63)]) {
        let puzzle = uniform(rows, cols, &mut random);
        assert!(length(&puzzle, effort(0.0)) < 10 * puzzle.manhattan());
    }
}

#[test]
fn search_shortens_every_shape() {
    let mut random = Random::new(2);
    for (rows, cols) in [
        (2, 9),
        (6, 3),
        (5, 5),
        (9, 8),
        (2, 40),
        (30, 3),
        (11, 13),
        (6, 50),
        (25, 25),
        (100, 2),
    ] {
        let puzzle = uniform(rows, cols, &mut random);
        let (built, searched) = (length(&puzzle, effort(0.0)), length(&puzzle, effort(0.08)));
        assert!(
            searched < built * 9 / 10,
            "{rows}x{cols}: {searched} of {built}"
        );
    }
}

#[test]
fn easy_boards_get_the_length_and_the_solutions_of_breadth_first_search() {
    let mut random = Random::new(3);
    for (rows, cols) in [(2, 9), (3, 6), (5, 5), (12, 11)] {
        let goal = uniform(rows, cols, &mut random).goal().clone();
        let (mut known, mut layer) = (HashMap::from([(goal.clone(), 1u128)]), vec![goal.clone()]);
        let depth = if rows == 2 { 18 } else { 11 - rows / 4 };
        for _ in 0..depth {
            let mut next = HashMap::<Board, u128>::new();
            for (board, step) in layer
                .iter()
                .flat_map(|board| Move::ALL.map(|step| (board, step)))
            {
                if let Some(child) = board
                    .after(&[step])
                    .ok()
                    .filter(|child| !known.contains_key(child))
                {
                    *next.entry(child).or_default() += known[board];
                }
            }
            layer = next.keys().cloned().collect();
            known.extend(next);
        }
        // Those with the lowest estimates are the hardest.
        let mut puzzles: Vec<_> = layer
            .into_iter()
            .map(|board| Puzzle::new(board, goal.clone()).unwrap())
            .collect();
        puzzles.sort_by_cached_key(|puzzle| (puzzle.manhattan(), puzzle.start().tiles().to_vec()));
        for puzzle in puzzles
            .iter()
            .take(20)
            .chain(puzzles.iter().step_by(puzzles.len() / 20))
        {
            let outcome = solve(Settings::default(), puzzle, effort(1.0));
            assert!(outcome.is_optimal() && outcome.lower_bound == depth);
            let all = Solver::new(Settings::default()).all_solutions(
                puzzle,
                &outcome.path.unwrap(),
                &Unlimited,
            );
            assert_eq!(all.unwrap().count(), known[puzzle.start()]);
        }
    }
}

#[test]
fn a_proof_agrees_with_the_tables_of_a_smaller_board() {
    // Two more solved rows cannot help when the optimum equals the bound, and can never make a solution longer.
    let (mut random, small) = (Random::new(4), Goal::First.board(Shape::FIFTEEN));
    let large = Goal::First.board(Shape::new(6, 4).unwrap());
    for _ in 0..10 {
        let walk = random.walk(&small, 36);
        let [small, large] = [&small, &large]
            .map(|goal| Puzzle::new(goal.after(&walk).unwrap(), goal.clone()).unwrap());
        let proven = solve(
            Settings::default(),
            &large,
            Plan {
                needs_proof: true,
                ..effort(0.0)
            },
        );
        assert!(proven.is_optimal() && proven.lower_bound <= length(&small, Plan::default()));
    }
}

#[test]
fn a_fixed_effort_gives_the_same_moves_on_any_threads_and_instructions() {
    let mut random = Random::new(5);
    for side in [6, 14] {
        let puzzle = uniform(side, side, &mut random);
        let expected = solve(Settings::default(), &puzzle, effort(0.03));
        for (threads, instructions) in (2..).zip(InstructionSet::available()) {
            assert_eq!(
                solve(
                    Settings {
                        threads,
                        instructions,
                        ..Settings::default()
                    },
                    &puzzle,
                    effort(0.03)
                ),
                expected
            );
        }
    }
}

#[test]
fn the_best_only_improves_and_survives_an_interruption() {
    let (puzzle, interrupt) = (uniform(8, 8, &mut Random::new(6)), Interrupt::default());
    let heard = Arc::new(Mutex::new(Vec::new()));
    let (switch, log) = (interrupt.clone(), heard.clone());
    let watcher = move |progress: Progress| {
        let mut log = log.lock().unwrap();
        log.push((progress.lower_bound, progress.best.unwrap()));
        if log[0].1 > progress.best.unwrap() {
            switch.raise();
        }
    };
    let deadline =
        Deadline::new(Some(Duration::from_secs(600)), &interrupt).watched(Some(&watcher));
    let outcome = Solver::new(Settings::default()).solve(&puzzle, &deadline, Plan::default());
    let heard = heard.lock().unwrap();
    assert!(
        heard
            .windows(2)
            .all(|pair| pair[0].0 <= pair[1].0 && pair[0].1 >= pair[1].1)
    );
    assert_eq!(
        (outcome.stop, outcome.path.unwrap().len()),
        (Some(Stop::Interrupted), heard.last().unwrap().1)
    );
}

#[test]
fn a_known_solution_loses_its_detours() {
    let puzzle = uniform(30, 30, &mut Random::new(7));
    let good = solve(Settings::default(), &puzzle, effort(0.4))
        .path
        .unwrap();
    // Three turns round a square change nothing.
    let (half, square) = (
        good.len() / 2,
        [Move::Down, Move::Right, Move::Up, Move::Left].repeat(3),
    );
    let mut padded = (half..).map(|cut| [&good[..cut], &square, &good[cut..]].concat());
    let padded = padded.find(|path| puzzle.is_solved_by(path)).unwrap();
    assert!(
        length(
            &puzzle,
            Plan {
                known: Some(padded),
                ..effort(0.1)
            }
        ) <= good.len()
    );
}
