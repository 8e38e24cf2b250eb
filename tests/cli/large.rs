//! Boards above 16 cells, and `shorten`.

use crate::Sandbox;

fn with_board(size: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::write(
        sandbox.path("board.txt"),
        sandbox.run(&format!("scramble --size {size} --seed 1")).out,
    )
    .unwrap();
    sandbox
}

#[test]
fn an_unproven_solution_is_an_answer_unless_a_proof_was_asked_for() {
    let sandbox = with_board("7x9");
    let run = sandbox.run("solve board.txt --time-limit 100ms --format json");
    let found = run.says(0, &[]).object();
    assert_eq!(
        (&found["status"], &found["optimal"]),
        (&"solved".into(), &false.into())
    );
    assert!(found["lower_bound"].as_u64() < found["length"].as_u64());
    sandbox
        .run(&format!(
            "check board.txt {} --time-limit 1ms",
            found["moves"].as_str().unwrap()
        ))
        .says(0, &[]);
    assert!(
        !sandbox
            .run("solve board.txt --time-limit 1ms")
            .says(0, &["no solution has fewer than"])
            .out
            .contains("optimal")
    );
    let stopped = sandbox.run("solve board.txt --optimal --time-limit 50ms --format json");
    assert!(stopped.says(3, &[r#""stopped_by":"time""#]).object()["moves"].is_string());
}

#[test]
fn an_easy_board_is_proven() {
    let sandbox = Sandbox::new();
    let board = sandbox.run("scramble --size 30x30 --depth 40 --seed 1").out;
    sandbox
        .pipe(board, "solve")
        .says(0, &["40 moves, optimal."]);
}

#[test]
fn an_effort_fixes_the_moves() {
    let sandbox = with_board("6x6");
    let moves = sandbox
        .run("solve board.txt --effort 20 --format moves --threads 1")
        .out;
    sandbox
        .run("solve board.txt --effort 20 --format moves --threads 3")
        .is(0, &moves);
}

#[test]
fn shorten_improves_a_solution_and_refuses_a_wrong_one() {
    let sandbox = with_board("6x6");
    sandbox
        .run("shorten 412753086 RLUURRDDLR")
        .says(0, &["6 moves, optimal.", "4 fewer than the given 10"]);
    sandbox
        .run("shorten 412753086 DDLLUU --letters tile --format moves")
        .is(0, "DDLLUU\n");
    sandbox
        .run("shorten 412753086 UURRD --format moves")
        .is(1, "");
    sandbox
        .run("shorten 412753086")
        .says(2, &["then its solution"]);
    let long = sandbox
        .run("solve board.txt --time-limit 0.001ms --format moves")
        .out;
    std::fs::write(sandbox.path("moves.txt"), &long).unwrap();
    let short = sandbox
        .run("shorten board.txt moves.txt --effort 20 --format json")
        .object();
    assert!(short["length"].as_u64().unwrap() < long.len() as u64 * 2 / 3);
    // That a shorter solution exists is known without knowing the shortest.
    assert_eq!(
        sandbox
            .run("check board.txt moves.txt --format json")
            .object()["optimal"],
        false
    );
}
