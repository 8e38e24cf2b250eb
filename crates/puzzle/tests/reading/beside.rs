//! A start beside its goal.

use tilestar_puzzle::Board;
use tilestar_puzzle::notation::Remark;

use crate::{A, B, FIRST, all_read_as, random_pairs, read, remarks};

/// The lines of a board, with each tile's name put into a cell.
fn lines(board: &Board, blank: &str, cell: fn(&str) -> String) -> Vec<String> {
    let name = |&tile| match tile {
        0 => cell(blank),
        _ => cell(&format!("{tile}")),
    };
    board
        .rows()
        .map(|row| row.iter().map(name).collect())
        .collect()
}

/// Two boards' lines with a gap between, and an arrow in its place on one line.
fn join(left: &[String], right: &[String], gap: &str, arrow: Option<(usize, &str)>) -> String {
    let between = |line| {
        arrow
            .filter(|arrow| arrow.0 == line)
            .map_or(gap, |arrow| arrow.1)
    };
    let line = |line: usize| format!("{}{}{}\n", left[line], between(line), right[line]);
    (0..left.len()).map(line).collect()
}

#[test]
fn any_two_boards_side_by_side_are_a_start_and_its_goal() {
    let plain: fn(&str) -> String = |name| format!("{name} ");
    let aligned: fn(&str) -> String = |name| format!("{name:>3}");
    let ruled: fn(&str) -> String = |name| format!("| {name:2} ");
    let commas: fn(&str) -> String = |name| format!("{name},");
    let styles = [
        (plain, "0", "", None),
        (plain, "b", "  ", None),
        (plain, "_", "\t", None),
        (plain, "0", "| ", None),
        (plain, "0", "   ", Some((0, "-> "))),
        (aligned, "0", "      ", Some((1, "  =>  "))),
        (aligned, "", "     ", Some((1, "  →  "))),
        (ruled, "", "|    ", None),
        (commas, "", ",", None),
    ];
    for (start, goal) in random_pairs(&[(3, 3), (4, 4), (3, 4), (4, 3), (2, 3), (5, 5)], 40) {
        for (cell, blank, gap, arrow) in styles {
            // Empty cells are found under a line that has none.
            if blank.is_empty() && start.shape().rows() == 2 {
                continue;
            }
            let [left, right] = [&start, &goal].map(|board| lines(board, blank, cell));
            let text = join(&left, &right, gap, arrow);
            assert_eq!(read(&text), [format!("{start} > {goal}")], "\n{text}");
        }
    }
}

#[test]
fn titles_rules_and_arrows() {
    let rows = "2 8 3    1 2 3\n1 0 4    4 5 6\n7 6 5    7 8 0";
    let cells = "2,8,3,,1,2,3\n1,,4,,4,5,6\n7,6,5,,7,8,";
    let pair = format!("{A} > {B}");
    all_read_as(
        &[&pair],
        &[
            &format!("Start:   Goal:\n-----    -----\n{rows}"),
            &format!("Current  Target\n{rows}"),
            &format!("Before   After\n{rows}"),
            &format!("初始状态  目标状态\n{rows}"),
            &format!("1\n3\n{rows}"),
            &format!("Start\tGoal\n{}", rows.replace("    ", "\t")),
            &format!("Start,,,,Goal,,\n{cells}"),
            "Goal     Start\n1 2 3    2 8 3\n4 5 6    1 0 4\n7 8 0    7 6 5",
            "Start: 2 8 3  Goal: 1 2 3\n       1 0 4        4 5 6\n       7 6 5        7 8 0",
            "[2, 8, 3]  [1, 2, 3]\n[1, 0, 4]  [4, 5, 6]\n[7, 6, 5]  [7, 8, 0]",
            "283  123\n1_4  456\n765  78_",
            "283 123\n104 456\n765 780",
            "|2 8 3|    |1 2 3|\n+-----+ -> +-----+\n|1 0 4|    |4 5 6|\n|7 6 5|    |7 8 0|",
            "2 8 3   1 2 3\n1 0 4 > 4 5 6\n7 6 5   7 8 0",
            "283104765->123456780",
            "from 283104765 to 123456780",
            "从283104765到123456780",
            "2 8 3      1 2 3\n1 0 4  to  4 5 6\n7 6 5      7 8 0",
            "2 8 3\n1 0 4\n7 6 5\nto\n1 2 3\n4 5 6\n7 8 0",
            &format!("Current Target\n{rows}"),
            "2 8 3/1 0 4/7 6 5 → 1 2 3/4 5 6/7 8 0",
            "2 8 3 1 0 4 7 6 5   1 2 3 4 5 6 7 8 0",
            "2 8 3\n1 0 4\n7 6 5\n  ↓\n1 2 3\n4 5 6\n7 8 0",
            "start goal\n283104765 123456780",
        ],
    );
    assert_eq!(remarks(rows), [Remark::Beside]);
    assert_eq!(remarks(&format!("Start  Goal\n{rows}")), []);
    assert_eq!(read(&format!("{rows}\n{rows}\n\n{rows}")), [&*pair; 3]);
    assert_eq!(
        read(
            "283 123 012\n104 456 345\n765 780 678"
                .replace("", " ")
                .as_str()
        ),
        [A, B, FIRST]
    );
}

#[test]
fn a_wide_board_stays_one_board() {
    for (board, _) in random_pairs(&[(2, 4), (3, 6), (4, 8), (2, 6)], 100) {
        let half = board.shape().cols() / 2;
        let line = |row: &[_]| format!("{:?}   {:?}\n", &row[..half], &row[half..]);
        let text: String = board.rows().map(line).collect();
        let text = text.replace(['[', ']', ','], "");
        assert_eq!(read(&text), [board.to_string()], "{text}");
    }
}

#[test]
fn a_slip_in_either_board_is_one_error() {
    all_read_as(
        &["line 3: tile 6 is repeated, and 5 is missing"],
        &[
            "2 8 3   1 2 3\n1 0 4   4 5 6\n7 6 6   7 8 0",
            "2 8 3   1 2 3\n1 0 4   4 6 0\n7 6 5   7 8 6",
        ],
    );
}
