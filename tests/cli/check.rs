//! `check`, `scramble`, the further options of `solve`, and the manuals.

use std::collections::HashMap;
use std::fs;

use serde_json::json;

use crate::Sandbox;

#[test]
fn a_board_alone_gets_the_parity_argument() {
    let sandbox = Sandbox::new();
    sandbox
        .run("check 283164705")
        .says(1, &["1 + 6 + 1 + 0 + 2 + 0 + 1 + 0 = 11", "--goal spiral"]);
    let object = sandbox
        .run("check 283164705 --goal spiral --format json")
        .says(0, &[])
        .object();
    assert_eq!(
        (
            &object["solvable"],
            &object["inversions"],
            object.get("valid")
        ),
        (&json!(true), &json!(6), None)
    );
    sandbox.pipe("123456780\n213456780\n12345", "check").says(
        2,
        &[
            "solvable (inversions: 0)",
            "unsolvable (inversions: 1)",
            "invalid",
        ],
    );
}

#[test]
fn the_parity_argument_comes_as_markdown_and_latex_with_its_boards() {
    let sandbox = Sandbox::new();
    sandbox
        .run("check 283164705 --format markdown")
        .says(1, &["```text", "│ 7 _ 5 │", "| 8 | 6 | 3 1 6 4 7 5 |"]);
    sandbox
        .run("check 283164705 --format latex")
        .says(1, &["{|c|c|c|}", "7 &  & 5 \\\\", "8 & 6 & 3 1 6 4 7 5"]);
    sandbox
        .run("check 283164705 123456780 --size 3x3 --pairs --format csv")
        .says(1, &["false,11"]);
    sandbox
        .pipe("123456780\n213456780", "check --format markdown --lang zh")
        .says(1, &["| 是 | 0 |", "| 否 | 1 |"]);
}

#[test]
fn solutions_are_judged() {
    let sandbox = Sandbox::new();
    fs::write(
        sandbox.path("mine.txt"),
        "['Up', 'Up', 'Right', 'Right', 'Down', 'Down']\n",
    )
    .unwrap();
    for words in [
        "412753086 uurrdd",
        "4 1 2 7 5 3 0 8 6 U2 R2 D2",
        "412753086 7 4 1 2 3 6",
        "412753086 mine.txt",
        "412753086 上上右右下下",
        "--pairs 412753086 012453786 UU",
    ] {
        sandbox
            .run(&format!("check {words}"))
            .says(0, &["moves, optimal."]);
    }
    sandbox
        .pipe("412753086", "check UURRDD")
        .says(0, &["6 moves, optimal."]);
    sandbox
        .pipe("UURRDD\n", "check 412753086 -")
        .says(0, &["6 moves, optimal."]);
    sandbox
        .run("check 412753086 UUDURRDD")
        .says(0, &["8 moves: 2 more than the optimal 6."]);
    sandbox
        .run("check 412753086 UUU")
        .says(1, &["Move 3 (U) is illegal", "After 2 moves", "│[_]1 2 │"]);
    sandbox
        .run("check 412753086 UURR")
        .says(1, &["do not end at the goal"]);
    sandbox
        .run("check 412753086 DDLLUU")
        .says(1, &["--letters tile"]);
    sandbox
        .run("check 412753086 UUXX")
        .says(2, &["\"uuxx\" is not a move"]);
    sandbox
        .run("check 412753086 gone.txt")
        .says(2, &["no such file"]);
    let object = sandbox
        .run("check 412753086 UUDURRDD --format json")
        .object();
    assert_eq!(
        [&object["valid"], &object["length"], &object["optimal"]],
        [&json!(true), &json!(8), &json!(false)]
    );
}

#[test]
fn what_solve_prints_check_accepts() {
    let sandbox = Sandbox::new();
    fs::write(
        sandbox.path("boards"),
        sandbox.run("scramble --size 3x4 --count 5 --seed 1").out,
    )
    .unwrap();
    for format in ["moves", "runs", "tiles", "json"] {
        let solutions = sandbox
            .run(&format!("solve boards --letters tile --format {format}"))
            .out;
        assert_eq!(
            sandbox
                .pipe(solutions, "check boards - --letters tile")
                .says(0, &[])
                .out
                .matches("optimal.")
                .count(),
            5,
            "{format}"
        );
    }
}

#[test]
fn scrambles_are_reproducible_and_uniform() {
    let sandbox = Sandbox::new();
    sandbox
        .run("scramble --seed 1 --count 2")
        .is(0, "5 3 8/1 0 7/4 6 2\n2 5 1/3 6 8/0 7 4\n");
    sandbox
        .run("scramble --seed 1 --size 4x4 --depth 30 --threads 1")
        .is(0, "6 2 3 12/9 5 4 8/13 1 0 7/14 10 11 15\n");
    let boards = sandbox
        .run("scramble --size 2x3 --goal spiral --count 36000 --seed 2")
        .out;
    let mut counts = HashMap::new();
    for board in boards.lines() {
        *counts.entry(board).or_insert(0.0) += 1.0;
    }
    // With 359 degrees of freedom, a fair draw exceeds 470 about once in ten thousand seeds.
    let chi_squared: f64 = counts
        .values()
        .map(|count: &f64| (count - 100.0).powi(2) / 100.0)
        .sum();
    assert!(counts.len() == 360 && chi_squared < 470.0, "{chi_squared}");
    sandbox
        .pipe(boards, "check --goal spiral --format json")
        .says(0, &[]);
    sandbox
        .pipe(
            sandbox
                .run("scramble --unsolvable --size 5x4 --count 3")
                .out,
            "solve --format length",
        )
        .is(1, "-1\n-1\n-1\n");
}

#[test]
fn scrambles_have_their_exact_depth_and_carry_their_goal() {
    let sandbox = Sandbox::new();
    let cases = [
        ("3x3", 0),
        ("3x3", 17),
        ("3x3", 30),
        ("2x6", 50),
        ("4x4", 9),
        ("4x4", 60),
    ];
    for ((size, depth), format) in cases.into_iter().zip(["json", "csv"].repeat(3)) {
        let boards = sandbox
            .run(&format!("scramble --size {size} --goal spiral --depth {depth} --count 2 --seed 3 --format {format}"))
            .out;
        sandbox
            .pipe(boards, "solve --format length")
            .is(0, &format!("{depth}\n{depth}\n"));
    }
    sandbox
        .pipe(
            sandbox.run("scramble --size 7x6 --depth 25").out,
            "search --format length",
        )
        .is(0, "25\n");
    sandbox
        .run("scramble --depth 32")
        .says(2, &["none is more than 31"]);
    sandbox
        .run("scramble --size 4x4 --depth 81")
        .says(2, &["none is more than 80"]);
}

#[test]
fn all_optimal_solutions_come_in_order() {
    let sandbox = Sandbox::new();
    sandbox
        .run("solve 0231 --size 2x2 --goal 1320 --all --format moves")
        .is(0, "DRULDR\nRDLURD\n");
    let object = sandbox.run("solve 867254301 --all --format json").object();
    let solutions: Vec<_> = object["solutions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|moves| moves.as_str().unwrap())
        .collect();
    assert!(
        solutions.len() == 40
            && solutions.is_sorted()
            && object["moves"] == solutions[0]
            && object["solution_count"] == 40
    );
    sandbox
        .run("solve 867254301 --count")
        .says(0, &["There are 40 optimal solutions."]);
}

#[test]
fn animations_have_every_move() {
    let sandbox = Sandbox::new();
    sandbox
        .run("solve 412753086 --animate a.svg")
        .says(0, &["wrote a.svg"]);
    assert_eq!(
        fs::read_to_string(sandbox.path("a.svg"))
            .unwrap()
            .matches(';')
            .count(),
        2 * (8 + 2 * 6)
    );
    sandbox.run("solve 412753086 --animate a.gif").says(0, &[]);
    let frames = gif::Decoder::new(fs::File::open(sandbox.path("a.gif")).unwrap())
        .unwrap()
        .into_iter();
    assert_eq!(frames.map(Result::unwrap).count(), 1 + 6 * 5);
    sandbox
        .run("solve 412753086 123456780 --animate a.gif")
        .says(2, &["takes one board"]);
    let tiles: Vec<String> = (1..33 * 33).map(|tile| tile.to_string()).collect();
    let large = sandbox.run(&format!("solve {}~0 --animate a.gif", tiles.join("~")));
    assert_eq!(large.says(2, &["1,024 cells"]).out, "");
}

#[test]
fn every_command_has_help_that_ends_with_examples_a_manual_and_completions() {
    let sandbox = Sandbox::new();
    for command in [
        "",
        "solve",
        "search",
        "audit",
        "compare",
        "check",
        "shorten",
        "scramble",
        "tables",
        "tables build",
        "lab",
        "completions",
        "man",
    ] {
        for language in ["en", "zh"] {
            let help = sandbox.run(&format!("{command} --help --lang {language}"));
            assert!(
                help.says(0, &[])
                    .out
                    .trim_end()
                    .lines()
                    .last()
                    .unwrap()
                    .starts_with("  tilestar "),
                "{}",
                help.out
            );
        }
        sandbox
            .run(&format!("man {command}"))
            .says(0, &[".SH SYNOPSIS", "Examples"]);
    }
    sandbox.run("completions zsh").says(0, &["linear-conflict"]);
}

#[test]
fn what_follows_a_whole_board_is_its_solution() {
    let sandbox = Sandbox::new();
    let illegal = r#"{"moves":"DDD","board":[4,1,2,0,5,3]}"#;
    for board in ["4~1~2/0~5~3", "4 1 2/0 5 3", "4~1~2 0~5~3"] {
        for (command, gap) in [("check", ""), ("shorten", ""), ("check", "--solution")] {
            let run = sandbox.run(&format!(
                "{command} {board} {gap} {illegal} --goal 1~2~3/4~5~0"
            ));
            run.says(1, &["Move 1 (D) is illegal"]);
        }
    }
    for words in [
        "125634078 6~3~4~5~2~1 --goal first",
        "125634078 6 3 4 5 2 1 --goal first",
        "1 2 5 6 3 4 0 7 8 6~3~4~5~2~1 --goal first",
        "125634078 --solution 634521 --goal first",
        "--pairs 125634078 012345678 6~3~4~5~2~1",
        "1,2,3,4 5,6,7,8 9,10,11,12 13,14,0,15 15",
        "1 2 3 4 5 6 7 0 8 8",
        "start: 1 2 3 4 5 6 7 8 0 goal: 1 2 3 4 5 6 7 0 8 L",
    ] {
        sandbox
            .run(&format!("check {words}"))
            .says(0, &[", optimal."]);
    }
    // A solution whose last board is the goal must not pass for a mere goal.
    sandbox
        .run("check 412753086 goal:~123456780")
        .says(1, &["not one move"]);
    sandbox
        .run("check 412753086 123456780 --solution UURRDD")
        .says(2, &["board 2 has no solution"]);
    sandbox
        .pipe("412753086", "check --solution -")
        .says(2, &["both come from standard input"]);
}

#[test]
fn a_list_of_tiles_too_long_to_hold_is_followed_to_its_end() {
    let sandbox = Sandbox::new();
    let there_and_back = "15 15 ".repeat(600_000);
    let check = |solution: String| {
        let words = "check 1~2~3~4/5~6~7~8/9~10~11~12/13~14~0~15 - --format json";
        let object = sandbox.pipe(solution, words).object();
        json!([object["valid"], object["length"], object["bad_move"]])
    };
    assert_eq!(
        check(format!("{there_and_back}15\n")),
        json!([true, 1_200_001, null])
    );
    assert_eq!(
        check(format!("{there_and_back}1 15")),
        json!([false, 1_200_002, 1_200_001])
    );
    assert_eq!(
        check(format!("{there_and_back}x 15")),
        json!([null, null, null])
    );
}

#[test]
fn a_solution_that_is_known_to_be_beaten_is_called_so() {
    let sandbox = Sandbox::new();
    fs::write(
        sandbox.path("board"),
        sandbox.run("scramble --size 7x7 --seed 1").out,
    )
    .unwrap();
    let moves = sandbox.run("solve board --effort 1 --format moves").out;
    let wasteful = format!("{}{}", moves.trim(), "UD".repeat(2000));
    let beaten = ["which is not optimal: a solution of"];
    sandbox.pipe(wasteful, "check board -").says(0, &beaten);
}
