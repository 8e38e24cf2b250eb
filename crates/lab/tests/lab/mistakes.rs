//! What students type, and the mistake and the line that each is told of.

use tilestar_lab::{Halt, Heuristic, HeuristicError, Mistake};
use tilestar_puzzle::{Board, Goal, Shape};

use crate::common::LAB;

fn run(source: &str) -> Result<f64, Halt> {
    let board: Board = "412753086".parse().unwrap();
    let goal = Goal::Last.board(Shape::EIGHT);
    LAB.estimator(&Heuristic::formula(source), &goal)?
        .value(&board)
}

/// The fault of a script, and its line.
fn fault(source: &str) -> (HeuristicError, Option<usize>) {
    match run(source) {
        Err(Halt::Heuristic(error)) => match *error {
            HeuristicError::OnLine { line, error } => (*error, Some(line)),
            error => (error, None),
        },
        other => (HeuristicError::Syntax(format!("{other:?}")), None),
    }
}

/// Each statement is tried as line 4 of a script, which begins with an empty line.
fn assert_mistakes(cases: &[(&str, Mistake)]) {
    let mut wrong = Vec::new();
    for (statement, expected) in cases {
        let source = format!("\nfn h(board, goal) {{\n  let n = 0;\n  {statement}\n  n\n}}\n");
        let found = fault(&source);
        if found != (expected.clone().into(), Some(4)) {
            wrong.push(format!("{statement}: {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn foreign(found: &'static str, wanted: &'static str) -> Mistake {
    Mistake::ForeignWord { found, wanted }
}

#[test]
fn the_habits_of_python_are_recognised() {
    assert_mistakes(&[
        ("def g(board):", Mistake::ForeignFunction),
        ("let f = lambda t: t;", Mistake::ForeignFunction),
        ("import math", Mistake::Library),
        ("n = math.sqrt(4);", Mistake::Library),
        ("# the tiles that are not at home", foreign("#", "//")),
        ("for i in range(9):", Mistake::ForeignLoop),
        ("for i, t in enumerate(board) { }", Mistake::ForeignLoop),
        ("n = sum(t for t in board);", Mistake::ForeignLoop),
        ("if n == 0:", Mistake::NoBraces),
        ("if n > 0 and n < 9 { }", foreign("and", "&&")),
        ("if n > 0 or n < 9 { }", foreign("or", "||")),
        ("if not n > 0 { }", foreign("not", "!")),
        ("if n > 0 { } elif n < 0 { }", foreign("elif", "else if")),
        ("while True { }", foreign("True", "true")),
        ("n = 1 if n > 0 else 2;", Mistake::ForeignConditional),
        ("n = goal.index(1);", foreign("index", "index_of")),
        ("r, c = divmod(4, 3);", Mistake::ForeignVariable),
        ("total = 0;", Mistake::MissingLet("total".into())),
        ("n += board[0] != goal[0];", Mistake::TruthAsNumber),
        ("if 0 < n < 9 { }", Mistake::ChainedComparison),
        ("n = sum(board);", Mistake::UnknownFunction("sum".into())),
    ]);
}

#[test]
fn the_habits_of_c_and_java_are_recognised() {
    assert_mistakes(&[
        ("#include <vector>", Mistake::Library),
        ("int g(int tile) { }", Mistake::ForeignFunction),
        ("public static int g(int[] b) { }", Mistake::ForeignFunction),
        ("int x = 0;", Mistake::ForeignVariable),
        ("int[] x = board;", Mistake::ForeignVariable),
        ("var x = 0;", Mistake::ForeignVariable),
        ("let mut x = 0;", Mistake::ForeignVariable),
        ("for (int i = 0; i < 9; i++) { }", Mistake::ForeignLoop),
        ("for (int t : board) { }", Mistake::ForeignLoop),
        ("for (let i = 0; i < 9; i++) { }", Mistake::ForeignLoop),
        ("n++;", foreign("++", "+= 1")),
        ("if (n == 0) n = 1;", Mistake::NoBraces),
        ("if (n === 0) { }", foreign("===", "==")),
        ("n = n > 0 ? 1 : 2;", Mistake::ForeignConditional),
        ("n = (int) 2.5;", Mistake::Cast),
        ("n = Math.abs(n);", Mistake::Library),
        ("n = std::abs(n);", Mistake::Library),
        ("n = board.length;", foreign("length", "len()")),
        ("n = board.size();", foreign("size", "len()")),
        ("n = pow(n, 2);", foreign("pow", "a ^ b")),
        ("if board[0] { n = 1; }", Mistake::NumberAsTruth),
        ("if board[0][1] != goal[0][1] { }", Mistake::TwoIndexes),
        ("n = board[4 / 3];", Mistake::Fraction),
        ("n = row(4 / 3);", Mistake::Fraction),
    ]);
}

#[test]
fn slips_are_found_on_their_own_lines() {
    assert_mistakes(&[
        (
            "n = manhattan(board);",
            Mistake::NotAFunction("manhattan".into()),
        ),
        ("n = board(0);", Mistake::NotAFunction("board".into())),
        ("if n = 0 { }", foreign("=", "==")),
        ("if (n = 0) { }", foreign("=", "==")),
        ("n = 1", Mistake::Missing(";".into())),
        ("n = abs(n - 1;", Mistake::Unclosed("(".into())),
        ("n = 1 + * 2;", Mistake::Unexpected("*".into())),
        ("let new = 1;", Mistake::Reserved("new".into())),
        ("for i in cells { }", Mistake::ForeignLoop),
        (
            "if true { let d = 1; } n = d;",
            Mistake::OutOfScope("d".into()),
        ),
        ("n = h(board);", Mistake::ArgumentCount("h".into())),
        ("n = 1 + if n > 0 { 1 };", Mistake::EmptyOperand),
    ]);
    let unclosed = Mistake::Unclosed("{".into());
    assert_eq!(
        fault("\nfn h(board) {\n  1\n\n"),
        (unclosed.into(), Some(2))
    );
    assert_eq!(
        fault("\n\n7 // 2"),
        (HeuristicError::WholeDivision, Some(3))
    );
    assert_eq!(
        fault("1 +\n(-2^2)"),
        (HeuristicError::NegatedPower, Some(2))
    );
    assert_eq!(fault("2 *"), (Mistake::Incomplete.into(), None));
}

#[test]
fn a_script_without_a_value_is_told_so() {
    for source in [
        "let n = manhattan;",
        "fn h(board, goal) { let n = 0; for t in board { n += t; } }",
        "if manhattan == 0 { 0 }",
    ] {
        let (error, _) = fault(source);
        assert!(matches!(error, HeuristicError::NoValue { .. }), "{error}");
    }
    let (error, _) = fault("fn distance(state) { 0 }");
    assert_eq!(error, Mistake::NoEntryPoint.into());
}

#[test]
fn what_has_only_one_meaning_just_works() {
    for (source, expected) in [
        ("let n = 0; for i in range(9) { n += i; } n", 36),
        ("let n = 0; for i in range(1, len(board)) { n += 1; } n", 8),
        ("let n = 0; for (tile, cell) in goal { n += cell; } n", 36),
        ("len(goal) + abs(-2) + int(1.5)", 12),
        ("fn h(board, goal) { return 3; }", 3),
        ("let\u{3000}n ＝ max（1，2）； n × board【0】 // 2，注释", 8),
        ("\u{feff}let size = 2;\r\nlet int = 3;\r\nsize * int\r\n", 6),
        ("let board = [[1, 2]]; board[0][1]", 2),
    ] {
        assert_eq!(run(source), Ok(expected.into()), "{source}");
    }
}
