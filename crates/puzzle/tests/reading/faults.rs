//! Faulty boards, limits and pauses.

use tilestar_puzzle::Shape;
use tilestar_puzzle::notation::{Fault, MAX_LINE_BYTES, ReadOptions, Reader};

use crate::{A, read, read_with};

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
            // Before a grid, a lone row cannot be told from its first, and words are its title.
            if ["1 2 3", "hello"].contains(&middle) && around.contains('\n') {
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
