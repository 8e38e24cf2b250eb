//! The values of the built-in heuristics and of formulas.

use tilestar_lab::{Builtin, Halt, Heuristic, Lab};
use tilestar_puzzle::Stop;

use crate::common::*;

fn value(heuristic: impl Into<Heuristic>, board: &str, goal: &str) -> Result<f64, Halt> {
    let puzzle = puzzle(board, goal);
    let mut estimator = LAB.estimator(&heuristic.into(), puzzle.goal())?;
    estimator.value(puzzle.start())
}

#[test]
fn values_are_the_known_ones() {
    use Builtin::*;
    let two_swaps = "2 1 4 3/5 6 7 8/9 10 11 12/13 14 15 0";
    let reversed = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";
    for (builtin, board, goal, expected) in [
        (Manhattan, "102345678", "first", 1.0),
        (LinearConflict, "312456780", "last", 6.0),
        (LinearConflict, two_swaps, "last", 8.0),
        (PairwiseConflict, "321456780", "last", 10.0),
        (Nilsson, "216408753", "spiral", 60.0),
        (Gaschnig, "213456870", "last", 6.0),
        (RowColumn, "523416780", "last", 4.0),
        (WalkingDistance, reversed, "last", 70.0),
    ] {
        assert_eq!(value(builtin, board, goal), Ok(expected), "{builtin:?}");
    }
}

#[test]
fn formulas_do_the_arithmetic_of_mathematics() {
    for (source, expected) in [
        ("1/2", 0.5),
        ("manhattan / 2 + 3^2", 12.0),
        ("2 * manhattan^2", 72.0),
        (
            "fn h(board, goal) // (mine)\n{ board[0] }\nh(goal, goal);",
            4.0,
        ),
        ("manhattan // 1 per step\n - 2^2", 2.0),
        ("2^-1 - (-2)^2 - 2^2", -7.5),
        (
            "fn h(board, goal) { 3 } 2 * h(board, goal) + manhattan",
            12.0,
        ),
        (
            "fn tile(cell) { board[cell] * goal[1] } fn h(board) { tile(0) + goal[0] }",
            9.0,
        ),
        (
            "let n = 0; for i in 0..100000 { n += 1; } n; // 2 is not -x^2",
            100_000.0,
        ),
        ("let note = \"a//b\"; 1/2 // a half", 0.5),
        (
            "goal.index_of(0) + board.index_of(9) + [\"a\", 2.0].index_of(2)",
            8.0,
        ),
        ("max(manhattan, 7, gaschnig)", 7.0),
        ("min(1, linear_conflict)", 1.0),
        ("board[0] / 8 + div(7, 2) + floor(2.5) + rows", 8.5),
        ("fn heuristic(board, goal) { misplaced + goal[0] }", 7.0),
        (
            "fn mine(board, goal) { let manhattan = 1; print(\"x\"); return manhattan; }",
            1.0,
        ),
    ] {
        assert_eq!(
            value(Heuristic::formula(source), "412753086", "last"),
            Ok(expected),
            "{source}"
        );
    }
}

#[test]
fn faulty_scripts_are_stopped_and_explained() {
    for (source, expected) in [
        ("loop { }", "did not finish"),
        ("fn h(board) { h(board) }", "did not finish"),
        ("let a = [1]; loop { a += a; }", "too large"),
        ("2 *", "Incomplete"),
        ("import \"x\" as x; 1", "Library"),
        ("manhatan", "names manhatan"),
        ("board[99]", "out of bounds"),
        ("-2^2", "minus sign"),
        ("exp(1 * -abs(board[0])^2)", "minus sign"),
        ("manhattan//2", "starts a comment"),
        ("row(5) // cols", "starts a comment"),
        ("div(0, 0)", "no whole number"),
        ("1/0", "not a usable number"),
        ("\"five\"", "not a usable number"),
        ("", "no value"),
    ] {
        let error = value(Heuristic::formula(source), "412753086", "last")
            .unwrap_err()
            .to_string();
        assert!(error.contains(expected), "{source}: {error}");
    }
}

#[test]
fn a_slow_script_heeds_the_limit() {
    let lab = Lab {
        limit: &|| Err(Stop::Time),
        ..LAB
    };
    let goal = eight();
    let slow = Heuristic::formula("fn d(a) { a[0] } let t = []; t.pad(5000, 0); loop { d(t); }");
    assert_eq!(
        lab.estimator(&slow, &goal).unwrap().value(&goal),
        Err(Stop::Time.into())
    );
}
