//! The reader, on boards as people write them.

use proptest::prelude::*;
use tilestar_puzzle::notation::{
    Fault, MAX_LINE_BYTES, ReadError, ReadOptions, Reader, Record, read_all, read_goal, read_one,
    read_solution,
};
use tilestar_puzzle::{Board, Goal, Letters, Random, Shape};

/// A board, with `>` and its goal if it has one, or the error in its place.
fn show(entry: Result<Record, ReadError>) -> String {
    match entry {
        Ok(Record {
            board,
            goal: Some(goal),
            ..
        }) => format!("{board} > {goal}"),
        Ok(record) => record.board.to_string(),
        Err(error) => error.to_string(),
    }
}

/// Shows each entry of a text, and checks that it reads the same a character at a time.
fn read_with(text: &str, options: ReadOptions) -> Vec<String> {
    let whole: Vec<String> = read_all(text, options).into_iter().map(show).collect();
    let mut reader = Reader::new(options);
    for letter in text.chars() {
        reader.feed(&letter.to_string());
    }
    reader.finish();
    assert_eq!(
        reader.map(show).collect::<Vec<_>>(),
        whole,
        "in pieces: {text:?}"
    );
    whole
}

fn read(text: &str) -> Vec<String> {
    read_with(text, ReadOptions::default())
}

#[track_caller]
fn all_read_as(expected: &[&str], texts: &[&str]) {
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, read(text)))
        .filter(|(_, found)| found != expected)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const A: &str = "2 8 3/1 0 4/7 6 5";
const B: &str = "1 2 3/4 5 6/7 8 0";
const FIRST: &str = "0 1 2/3 4 5/6 7 8";
const BIG: &str = "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12";

#[test]
fn plain_forms() {
    all_read_as(
        &[A],
        &[
            "283104765",
            "2 8 3 1 0 4 7 6 5",
            "2,8,3,1,0,4,7,6,5,",
            "283/104/765",
            "283 104 765",
            "283;104;765",
            "283\n104\n765",
            "2 8 3; 1 0 4; 7 6 5",
            "2 8 3\r\n1 0 4\r\n7 6 5\r\n",
            "2 8 3\r1 0 4\r7 6 5",
            "\u{feff}2\t8\t3\n1\t0\t4\n7\t6\t5",
            "2 8 3\n\n1 0 4\n\n7 6 5",
            "02 08 03\n01 00 04\n07 06 05",
            "2\u{a0}8\u{a0}3\n1\u{3000}0 4\n7 6 5",
            "２，８，３；１，０，４；７，６，５",
            "2;8;3\n1;0;4\n7;6;5",
            "\"2\",\"8\",\"3\"\n\"1\",\"0\",\"4\"\n\"7\",\"6\",\"5\"",
            "```csv\n2E+00,8,3\n1,0,4\n7,6,5\n```",
            "2.0,8.0,3.0\n1.0,0.0,4.0\n7.0,6.0,5.0",
            "2 8 3\\n1 0 4\\n7 6 5",
        ],
    );
    all_read_as(
        &[BIG],
        &[
            "123456789A0BDEFC",
            "1234\n5678\n9a0b\ndefc",
            "1 2 3 4\n5 6 7 8\n9 A 0 B\nD E F C",
            "123456789A BDEFC",
        ],
    );
}

#[test]
fn signs_of_the_blank() {
    all_read_as(
        &[A],
        &[
            "2831x4765",
            "2831X4765",
            "2831_4765",
            "2831*4765",
            "2831.4765",
            "2831 4765",
            "283194765",
            "283\n1 4\n765",
            "2 8 3/1 * 4/7 6 5",
            "2 8 3\n1 9 4\n7 6 5",
            "2,8,3\n1,,4\n7,6,5",
            "2;8;3\n1;;4\n7;6;5",
            ",2,8,3,,\n,1,,4,,\n,7,6,5,,\n,,,,,",
            "2\t8\t3\n1\t\t4\n7\t6\t5",
            "2,8,3,1,,4,7,6,5",
            "[[2,8,3],[1,None,4],[7,6,5]]",
            "[['2','8','3'],['1',' ','4'],['7','6','5']]",
            "[['2' '8' '3']\n ['1' '' '4']\n ['7' '6' '5']]",
        ],
    );
    all_read_as(
        &[B],
        &[
            "12345678 ",
            "1,2,3\n4,5,6\n7,8,",
            "123\n456\n78 ",
            "1\t2\t3\n4\t5\t6\n7\t8\t",
            "12345678.",
            "123/456/78*",
        ],
    );
    all_read_as(
        &[FIRST],
        &[
            " 12345678",
            ",1,2\n3,4,5\n6,7,8",
            ";1;2\n3;4;5\n6;7;8",
            "\t1\t2\n3\t4\t5\n6\t7\t8",
            "012345678",
        ],
    );
    all_read_as(
        &["1 2 3/0 4 5/6 7 8"],
        &["1 2 3/* 4 5/6 7 8", "123/*45/678", "123\n 45\n678"],
    );
}

/// A board as a grid between two borders, with nothing but padding for the blank.
fn draw(board: &Board, border: &str, pad: impl Fn(&str) -> String) -> String {
    let mut grid = String::new();
    for row in board.rows() {
        grid += border;
        for &tile in row {
            let name = if tile == 0 {
                String::new()
            } else {
                tile.to_string()
            };
            grid += &pad(&name);
        }
        grid += border;
        grid.push('\n');
    }
    grid
}

#[test]
fn a_blank_printed_as_spaces_is_found_by_its_column() {
    let mut random = Random::new(5);
    for (rows, cols) in [(2, 3), (3, 3), (4, 4), (5, 3), (10, 12)].repeat(40) {
        let board = random.board(&Goal::Last.board(Shape::new(rows, cols).unwrap()));
        let width = (rows * cols).ilog10() as usize + 1 + random.below(2);
        let grids = [
            draw(&board, "", |name| format!(" {name:>width$}")),
            draw(&board, "", |name| format!("{name:width$} ")),
            draw(&board, " |", |name| format!(" {name:>width$}")),
        ];
        for grid in grids {
            assert_eq!(read(&grid), [board.to_string()], "{grid}");
        }
    }
    // The spaces around this blank may have been lost.
    assert_eq!(
        read("1 2 3\n4 5\n7 8 6"),
        ["line 2: row 2 has 2 cells, not 3"]
    );
}

#[test]
fn literals() {
    all_read_as(
        &[A],
        &[
            "[[2, 8, 3], [1, 0, 4], [7, 6, 5]]",
            "start = ((2, 8, 3),\n         (1, 0, 4),\n         (7, 6, 5))",
            "import numpy as np\nb = np.array([[2, 8, 3], [1, 0, 4], [7, 6, 5]], dtype=np.int8)",
            "array([[2., 8., 3.],\n       [1., 0., 4.],\n       [7., 6., 5.]])",
            "[[2 8 3]\n [1 0 4]\n [7 6 5]]",
            "np.array([2,8,3,1,0,4,7,6,5]).reshape((3, 3))",
            "int a[3][3] = {\n  {2, 8, 3}, // top\n  {1, 0, 4}, /* middle */\n  {7, 6, 5},\n};",
            "int a[9] = {2,8,3,\n1,0,4,\n7,6,5};",
            "private static final int[][] START = new int[][]{{2,8,3},{1,0,4},{7,6,5}};",
            "std::vector<std::vector<int>> b{{2,8,3},{1,0,4},{7,6,5}};",
            "let b: [[u8; 3]; 3] = [[2,8,3],[1,0,4],[7,6,5]];",
            "A = [2 8 3; 1 0 4; 7 6 5]; % start",
            "A = [2 8 3\n     1 0 4\n     7 6 5];",
            "[2, 8, 3]\n[1, 0, 4]\n[7, 6, 5]",
            "[\n [\n  2,\n  8,\n  3\n ],\n [\n  1,\n  0,\n  4\n ],\n [\n  7,\n  6,\n  5\n ]\n]",
            "string s = \"283104765\";",
            "{\"283\", \"104\", \"765\"}",
            "{\n  \"board\": [[2,8,3],[1,0,4],[7,6,5]],\n  \"name\": \"a } b\"\n}",
        ],
    );
    all_read_as(
        &["1 2 3/4 0 5"],
        &[
            "int a[2][3] = {1,2,3,4,0,5};",
            "[1,2,3,\n4,0,5]",
            "np.array([1,2,3,4,0,5]).reshape(2,3)",
        ],
    );
    all_read_as(
        &[BIG],
        &[
            "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10,\n 0, 11, 13, 14, 15, 12]",
            "[1,2,3,4,5,6,7,8,\n9,10,0,11,13,14,15,12]",
        ],
    );
}

#[test]
fn ruled_grids() {
    all_read_as(
        &[A],
        &[
            "+---+---+---+\n| 2 | 8 | 3 |\n+---+---+---+\n| 1 |   | 4 |\n+---+---+---+\n| 7 | 6 | 5 |\n+---+---+---+",
            "┌───────┐\n│ 2 8 3 │\n│[1]_ 4 │\n│ 7 6 5 │\n└───────┘",
            "| 2 | 8 | 3 |\n|:-:|:-:|:-:|\n| 1 | 0 | 4 |\n| 7 | 6 | 5 |",
        ],
    );
    all_read_as(
        &[FIRST],
        &[
            "-------------\n|   | 1 | 2 |\n-------------\n| 3 | 4 | 5 |\n-------------\n| 6 | 7 | 8 |",
        ],
    );
    all_read_as(&[B], &["│ 1 │ 2 │ 3 │\n│ 4 │ 5 │ 6 │\n│ 7 │ 8 │   │"]);
}

#[test]
fn headers_titles_and_comments() {
    all_read_as(
        &[A],
        &[
            "3\n2 8 3\n1 0 4\n7 6 5",
            "3 3\n2 8 3\n1 0 4\n7 6 5",
            "3x3\n2 8 3 1 0 4 7 6 5",
            "3 2 8 3 1 0 4 7 6 5",
            "3 3 2 8 3 1 0 4 7 6 5",
            "1\n3\n2 8 3\n1 0 4\n7 6 5",
            "n = 3\n283104765",
            "# a comment\n3 # size\n2 8 3\n// another\n1 0 4\n7 6 5\n\n",
            "初始状态：\n2 8 3\n1 0 4\n7 6 5",
            "Initial state\n283104765",
            "Case 1: 283104765",
            "12) 2 8 3/1 0 4/7 6 5",
            "7,283104765",
        ],
    );
    all_read_as(
        &["1 2/3 4/5 0"],
        &["3 2\n1 2\n3 4\n5 0", "3 2\n1 2 3 4 5 0", "1 2\n3 4\n5 0"],
    );
    all_read_as(
        &["3 2/1 0"],
        &["3 2\n1 0", "2\n3 2\n1 0", "2 2\n3 2\n1 0", "3210", "32/10"],
    );
}

#[test]
fn batches() {
    all_read_as(
        &[A, FIRST, B],
        &[
            "283104765\n012345678\n123456780",
            "283104765 012345678 123456780",
            "3\n283104765\n012345678\n123456780",
            "2 8 3\n1 0 4\n7 6 5\n0 1 2\n3 4 5\n6 7 8\n1 2 3\n4 5 6\n7 8 0",
            "3\n2 8 3\n1 0 4\n7 6 5\n3\n0 1 2\n3 4 5\n6 7 8\n3\n1 2 3\n4 5 6\n7 8 0\n0",
            "8 2 8 3 1 0 4 7 6 5\n9 0 1 2 3 4 5 6 7 8\n10 1 2 3 4 5 6 7 8 0",
            "[[2,8,3,1,0,4,7,6,5],[0,1,2,3,4,5,6,7,8],[1,2,3,4,5,6,7,8,0]]",
            "[[[2,8,3],[1,0,4],[7,6,5]],[[0,1,2],[3,4,5],[6,7,8]],[[1,2,3],[4,5,6],[7,8,0]]]",
            "id,board\n1,283104765\n2,0 1 2/3 4 5/6 7 8\n3,\"[1,2,3,4,5,6,7,8,0]\"",
        ],
    );
    all_read_as(
        &["1 2 3/4 0 5", "0 1 2/3 4 5"],
        &[
            "1 2 3\n4 0 5\n0 1 2\n3 4 5",
            "[[1,2,3],[4,0,5]]\n[[0,1,2],[3,4,5]]",
        ],
    );
    all_read_as(
        &["1 2/3 0", BIG, A],
        &[&format!("1 2 3 0\n{}\n{A}", BIG.replace('/', "\n"))],
    );
}

#[test]
fn goals_in_the_input() {
    let pair = format!("{A} > {B}");
    all_read_as(
        &[&pair],
        &[
            "初始状态：\n2 8 3\n1 0 4\n7 6 5\n目标状态：\n1 2 3\n4 5 6\n7 8 0",
            "goal = [1,2,3,4,5,6,7,8,0]\nstart = [2,8,3,1,0,4,7,6,5]",
            "start: 283104765 goal: 123456780",
            "283104765\nGoal\n123456780",
            r#"{"rows":3,"cols":3,"board":[2,8,3,1,0,4,7,6,5],"goal":[1,2,3,4,5,6,7,8,0],"status":"solved"}"#,
            r#"[{"start":"283104765","goal":"last"}]"#,
            "// mine\n{\"rows\":3.0,\"cols\":3.0,\"board\":\"283104765\",\"goal\":\"last\"}",
            "283104765\nstart, goal:\n123456780",
            "sep=;\nid;board;goal\n1;2 8 3/1 0 4/7 6 5;last\n;;",
            "Boards:\n# id,board\n\ngoal\tboard\nlast\t2,8,3,1,0,4,7,6,5",
            "{\n \"board\": [\n  2, 8,\n  3, 1,\n  0, 4,\n  7, 6,\n  5\n ],\n \"rows\": null,\n \"goal\": \"\\u006cast\"\n}",
            "名字, Goal ,\"start\"\n\"甲,\"\"乙\",last,\"2,8,3;1,0,4;7,6,5\",more",
        ],
    );
    let pddl = "; two by two\n(define (problem p) (:domain strips-sliding-tile)\n\
        (:init (blank x1 y1) (at t1 x2 y1) (at t3 x1 y2) (at t2 x2 y2))\n(:goal (and (at t1 x1 y1) (at t2 x2 y1) (at t3 x1 y2))))";
    assert_eq!(read(pddl), ["0 1/3 2 > 1 2/3 0"]);
    let pairs = ReadOptions {
        pairs: true,
        ..ReadOptions::default()
    };
    assert_eq!(
        read_with("2\n2831X4765\n12345678X\n2831X4765\n12345678X", pairs),
        [&*pair, &*pair]
    );
    assert_eq!(
        read_with("283104765\n123456780\n283104765", pairs),
        [&*pair, "line 3: this start has no goal"]
    );
    assert_eq!(
        read_with("1 2 3/4 0 5\n123450", pairs),
        ["1 2 3/4 0 5 > 1 2 3/4 5 0"]
    );
}

#[test]
fn records_and_garbled_text() {
    assert_eq!(
        read(
            "board,goal,rows,cols\n123450,1 2 3 4 0 5,2,3\n123450,1 2 3 4 0 5,3,2\n283104765,first\n123456780"
        ),
        [
            "1 2 3/4 5 0 > 1 2 3/4 0 5",
            "1 2/3 4/5 0 > 1 2/3 4/0 5",
            &format!("{A} > {FIRST}"),
            B
        ]
    );
    assert_eq!(
        read("My results\n\nid,board\n1,283104765"),
        ["line 1: \"My\" is not a tile", A]
    );
    assert_eq!(
        read("{\"board\":[\n\t1,\n\t2,\n\t3,\n\t4,\n\t5,\n\t6,\n\t7,\n\t8\n]}"),
        read("1 2 3 4 5 6 7 8")
    );
    assert_eq!(read(r#"{"board":[2,8,3,1,"\u25a1",4,7,6,5]}"#), [A]);
    assert_eq!(
        read(r#"{"board":"283104765","goal":"\ud800"}"#),
        ["line 1: this is not a JSON object with a board"]
    );
    assert_eq!(
        read("283104765\n123456780\n1 2 0\n3 4 5\n6 7 8\u{fffd}"),
        [A, B, "line 5: the text is not UTF-8"]
    );
}

#[test]
fn a_goal_without_rows_takes_the_shape_of_the_start() {
    let wide = Shape::new(2, 3).unwrap();
    for shape in [wide, wide.transposed()] {
        assert_eq!(
            read_goal("123450", None).unwrap().board(shape),
            Goal::Last.board(shape)
        );
        assert_eq!(
            read_goal("123/450", None).unwrap().board(shape),
            Goal::Last.board(wide)
        );
    }
    assert_eq!(read_goal(" Snail ", None), Ok(Goal::Spiral));
}

#[test]
fn faults_name_their_line_and_cause() {
    let cases = [
        ("", "line 1: there is no board"),
        ("# nothing", "line 1: there is no board"),
        ("123456788", "line 1: tile 8 is repeated, and 0 is missing"),
        (
            "1 2 3\n4 5 6\n7 7 0",
            "line 3: tile 7 is repeated, and 8 is missing",
        ),
        (
            "0 1 2\n3 4 5\n6 7 1",
            "line 3: tile 1 is repeated, and 8 is missing",
        ),
        (
            "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 14 0",
            "line 4: tile 14 is repeated, and 15 is missing",
        ),
        (
            "0 1 2 3\n4 5 6 7\n8 9 1 11\n12 13 14 15",
            "line 3: tile 1 is repeated, and 10 is missing",
        ),
        (
            "1 2 3/4 5 6/7 12 0",
            "line 1: tile 12 is too high for a 3x3 board, and 8 is missing",
        ),
        (
            "1 2 3 4 5 6 8 0",
            "line 1: 8 numbers are not a 3x3 board, which lacks 7",
        ),
        (
            "12345678",
            "line 1: 8 numbers are not a 3x3 board, which lacks 0",
        ),
        ("3\n6 4 3\n8 1\n2 7 0", "line 3: row 2 has 2 cells, not 3"),
        ("1 2 3/4 5 6/7 8", "line 1: row 3 has 2 cells, not 3"),
        (
            "1 2 3 4/5 6 7/8 9 10 11/12 13 14 0",
            "line 1: row 2 has 3 cells, not 4",
        ),
        (
            "| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| 7 | 8 |",
            "line 3: row 3 has 2 cells, not 3",
        ),
        (
            "3\n6 4 3 5\n8 1 5\n2 7 0",
            "line 2: row 1 has 4 cells, not 3",
        ),
        ("3\n6 4 3 a\n8 1 5\n2 7 0", "line 2: \"a\" is not a tile"),
        ("1 2 3\n4 five 6\n7 8 0", "line 2: \"five\" is not a tile"),
        ("1 2 3 4 5 6 7 8 -1", "line 1: \"-1\" is not a tile"),
        (
            "1 2 3 4 5 6 7 8 99999999999999999999",
            "line 1: \"99999999999999999999\" is not a tile",
        ),
        (
            "1 2 3 4 5 6 7 8 9999999",
            "line 1: \"9999999\" is not a tile",
        ),
        (
            "1 2 3 4 5 6 7 8 9 10 11 0",
            "line 1: 12 numbers in one row fit more than one shape",
        ),
        (
            ",8,3\n1,0,4\n7,6,5",
            "line 2: tile 0 is repeated, and 2 is missing",
        ),
        (
            "2,8,3\n#VALUE!,0,4\n7,6,5",
            "line 2: \"#VALUE!\" is not a tile",
        ),
        (
            "1 2 0",
            "line 1: 3 numbers are not a 2x2 board, which lacks 3",
        ),
        (
            "4\n6 4 3\n8 1 5\n2 7 0",
            "line 1: 4 is neither the size of the next board nor the number of boards",
        ),
        (
            "3\n1 2 3\n4 5 6",
            "line 1: 3 is neither the size of the next board nor the number of boards",
        ),
        (
            "3",
            "line 1: 3 is neither the size of the next board nor the number of boards",
        ),
        ("3 3\n1 2 3\n4 5 0", "line 2: a 3x3 board has 3 rows, not 2"),
        (
            "{\"board\": [1,2",
            "line 1: this is not a JSON object with a board",
        ),
        (
            "(define (problem p) (:init (at t1 x1 y1) (at t2 x2 y2)))",
            "line 1: this PDDL problem does not place every tile in both :init and :goal",
        ),
    ];
    for (text, message) in cases {
        assert_eq!(read(text), [message], "{text:?}");
    }
    assert_eq!(
        read("[1 2; 3 0]'"),
        ["1 2/3 0", "line 1: \"'\" is not a tile"]
    );
}

#[test]
fn a_bad_board_is_reported_in_its_place() {
    let middles = [
        "hello",
        "123456788",
        "12345",
        "1 2 3 4 5 6 7 8 8",
        "1 2 3",
        "1 2 3/4 5/6 7 0",
        "1 2 3\n4 5\n6 7 0",
        "1 2 3\n4 4 6\n7 8 0",
        "1 2 3\n4 x! 6\n7 8 0",
    ];
    for middle in middles {
        for around in ["283104765", "2 8 3 1 0 4 7 6 5", A, "2 8 3\n1 0 4\n7 6 5"] {
            // Before a grid, a lone row cannot be told from that grid's first.
            if middle == "1 2 3" && around.contains('\n') {
                continue;
            }
            let found = read(&format!("{around}\n{middle}\n{around}"));
            assert!(
                matches!(&found[..], [a, bad, b] if a == A && b == A && bad.starts_with("line")),
                "{middle:?} in {around:?}: {found:?}"
            );
        }
    }
    assert_eq!(
        read("5\n283104765\n123456780")[2],
        "line 1: 5 is neither the size of the next board nor the number of boards"
    );
}

#[test]
fn a_given_size_settles_and_checks() {
    let options = ReadOptions {
        size: Shape::new(3, 2).ok(),
        ..ReadOptions::default()
    };
    assert_eq!(read_with("123450", options), ["1 2/3 4/5 0"]);
    assert_eq!(
        read_with("1 2 3/4 5 0", options),
        ["line 1: row 1 has 3 cells, not 2"]
    );
    assert_eq!(
        read_with("123456780", options),
        ["line 1: a 3x2 board has 6 cells, not 9"]
    );
}

#[test]
fn input_past_a_limit_ends_the_reading() {
    let cases = [
        ("[".repeat(100), Fault::TooDeep),
        ("1 ".repeat(70_000), Fault::TooLarge),
        (" ".repeat(MAX_LINE_BYTES + 1), Fault::TooLong),
    ];
    for (text, fault) in cases {
        let mut reader = Reader::new(ReadOptions::default());
        reader.feed(&format!("123456780\n{text}\n123456780\n"));
        assert!(reader.is_done());
        assert_eq!(
            reader
                .map(|entry| entry.err().map(|error| error.fault))
                .collect::<Vec<_>>(),
            [None, Some(fault)]
        );
    }
}

#[test]
fn a_pause_releases_a_whole_board_but_not_part_of_one() {
    for (text, ready) in [
        ("2 8 3 1 0 4 7 6 5\n", 1),
        ("2 8 3\n1 0 4\n7 6 5\n", 1),
        ("0 1 2\n3 4 5\n", 0),
        ("1 2 3 4\n", 0),
    ] {
        let mut reader = Reader::new(ReadOptions::default());
        reader.feed(text);
        reader.pause();
        assert_eq!(reader.count(), ready, "{text:?}");
    }
}

fn boards() -> impl Strategy<Value = Board> {
    let side = || prop_oneof![8 => 2..6usize, 2 => 6..20usize, 1 => Just(256usize)];
    (side(), side(), any::<u64>(), 0..4usize).prop_map(|(rows, cols, seed, kind)| {
        let goal = Goal::USUAL[kind % 3].board(Shape::new(rows, cols).unwrap());
        if seed % 4 == 0 {
            goal
        } else {
            Random::new(seed).board(&goal)
        }
    })
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Plainly printed boards, near misses, and lines that change how the next one is read.
#[rustfmt::skip]
const LINES: &[&str] = &[
    A, A, B, BIG, "1 2/3 0", "3 2/1 0/4 5", "2 3/4 5/0 1", "0 1 2/3 4 5", "1 2 3/4 5 6/7 8 9",
    "1 2 3/4 5/6 7 8 0", "01 2/3 00", "1 2/3 3", "1 2/3 0/", "1  2/3 0", "1 2 3", "6 7 8",
    "4 5", "2", "3", "3 3", "2x2", "", "goal:", "Case 1", "# note", "/*", "*/", "[", "]",
    "goal(", "123456780", "[1,2,3,4,5,6,7,8,0]", "[1,2,3,,4,5,6,7,8]", "[0,1,2,3]",
];

/// Every kind of word and sign that the reader treats in a way of its own.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "3", "4", "5", "9", "12", "123", "1230", "x", "a", " ", " ", " ", "\n",
    "\n", "\r", ",", ";", "/", "|", "\t", "[", "]", "(", ")", "{", "}", "\"", "'", "\\", "#",
    "/*", "*/", ":", "=", "-", ".", "goal", "dtype", "（", "９", "目标", "İ", ".reshape(",
    "(define", "(at t1 x1 y1)", ":init", "{\"board\":", "board,", "123456780", "3x3",
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn printing_then_reading_is_the_identity(board in boards(), copies in 1..4usize) {
        let line = board.to_string();
        let shape = board.shape();
        let forms = [
            line.clone(),
            line.replace('/', "\n"),
            format!("{} {}\n{}", shape.rows(), shape.cols(), line.replace('/', "\n")),
            format!("{} {}\n{}", shape.rows(), shape.cols(), line.replace('/', " ")),
            format!("{:?}", board.rows().collect::<Vec<_>>()),
        ];
        for form in forms {
            let text = vec![form; copies].join("\n\n");
            let found: Vec<_> = read_all(&text, ReadOptions::default())
                .into_iter()
                .map(|entry| entry.map(|record| record.board))
                .collect();
            prop_assert_eq!(found, vec![Ok(board.clone()); copies], "{}", text);
        }
        let sized = ReadOptions { size: Some(shape), ..ReadOptions::default() };
        prop_assert_eq!(read_one(&line.replace('/', " "), sized).unwrap().board, board);
    }

    /// A comment at the end of a line keeps it from the short cut.
    #[test]
    fn plainly_printed_boards_read_as_they_do_the_general_way(
        lines in prop::collection::vec(prop::sample::select(LINES), 1..7),
        pairs: bool,
        size in prop::sample::select(vec![None, None, Some(Shape::EIGHT), Shape::new(3, 2).ok()]),
    ) {
        let options = ReadOptions { pairs, size, ..ReadOptions::default() };
        let commented: Vec<String> = lines
            .iter()
            .map(|line| if line.is_empty() { String::new() } else { format!("{line}#") })
            .collect();
        let plain = lines.join("\n");
        let general = commented.join("\n");
        prop_assert_eq!(read_with(&plain, options), read_with(&general, options), "{}", plain);
        prop_assert_eq!(read_one(lines[0], options), read_one(&commented[0], options));
    }

    #[test]
    fn any_text_gives_boards_or_errors(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40),
        pairs: bool,
    ) {
        let text = pieces.concat();
        let entries = read_with(&text, ReadOptions { pairs, ..ReadOptions::default() });
        prop_assert!(!entries.is_empty());
        // Whatever is read as a solution can be followed, as far as its first bad move.
        if let Ok(solution) = read_solution(&text, Shape::EIGHT) {
            let start: Board = A.parse().unwrap();
            let (path, bad_move) = solution.follow(&start, Letters::Blank);
            prop_assert!(start.after(&path).is_ok());
            prop_assert_eq!(bad_move.is_none(), path.len() == solution.steps(&start));
        }
    }
}
