//! What scripts can do, and that none exhausts the stack, the memory or the time.

use std::sync::atomic::{AtomicU32, Ordering};

use tilestar_lab::{Halt, Heuristic, HeuristicError, Lab, Mistake, NoOracle};
use tilestar_puzzle::{Goal, Limit, Shape, Stop, Unlimited};

/// The smallest stack in common use: that of a main thread on Windows.
const STACK: usize = 1 << 20;

/// A script's value for the goal, found on a thread with a small stack.
fn run_on(shape: Shape, source: &str, limit: &dyn Limit) -> Result<f64, Halt> {
    let run = || {
        let goal = Goal::Last.board(shape);
        let lab = Lab {
            oracle: &NoOracle,
            limit,
            memory_limit: 1 << 30,
        };
        lab.estimator(&Heuristic::formula(source), &goal)?
            .value(&goal)
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK);
        thread.spawn_scoped(scope, run).unwrap().join().unwrap()
    })
}

fn run(source: &str) -> Result<f64, Halt> {
    run_on(Shape::EIGHT, source, &Unlimited)
}

fn fault(source: &str) -> HeuristicError {
    match run(source) {
        Err(Halt::Heuristic(error)) => *error,
        other => panic!("{source}: {other:?}"),
    }
}

#[test]
fn what_students_write_works() {
    for (source, expected) in [
        ("board.filter(|t| t > 4 || t == 1).len()", 5),
        ("board.map(|t, i| t * i).reduce(|sum, x| sum + x, 0)", 168),
        (
            "board.zip(goal, |a, b| a - b).reduce(|sum, x| sum + x, 1)",
            1,
        ),
        (
            "fn h(board, goal) { board.filter(|t| goal.index_of(t) < cols).len() }",
            3,
        ),
        (
            "let k = 2; let f = |x| x * k; let g = |x| f.call(x) + k; board.map(g)[1]",
            6,
        ),
        (
            "fn count(a, f) { a.filter(f).len() } let k = 6; count(board, |t| t > k)",
            2,
        ),
        ("let n = 0; board.for_each(|i| n += i); n", 36),
        ("fn twice(x) { 2 * x } board.map(twice)[2]", 6),
        ("let a = board; a.sort(|x, y| y - x); a[0]", 8),
        ("let a = [1, 1, 2, 2, 1]; a.dedup(); a.len()", 3),
        (
            "let a = [1, 3, 2, 4]; a.dedup(|x, y| x % 2 == y % 2); a.len()",
            2,
        ),
        ("let d = board.map(|a| goal.map(|b| [a, b])); d[2][3][1]", 4),
        (
            "let m = #{}; for t in 0..500 { m[`${t}`] = t; } m.len()",
            500,
        ),
        ("#{a: 1, b: 2}.map(|key, x| x + key.len).b", 3),
        (
            r#"let s = "1 2 3"; s.replace(" ", ", "); s.replace('1', "10"); s.len"#,
            8,
        ),
        ("let t = []; t.pad(10000, 1); t[9999]", 1),
        ("let s = \"\"; for t in board { s += t; } (s + 1).len", 10),
        (
            "let a = [board, board, board]; `${a}`.len + (\"\" + a).len",
            174,
        ),
        (
            "let a = [board, board]; if `${a}` == a.to_string() { 1 } else { 0 }",
            1,
        ),
        (
            "let n = 0; try { let t = []; t.pad(999, 0); n = 1; } catch { n = 2; } n",
            1,
        ),
    ] {
        assert_eq!(run(source), Ok(expected.into()), "{source}");
    }
}

#[test]
fn a_closure_can_read_the_array_that_it_goes_through() {
    for (source, expected) in [
        ("board.filter(|t| board.index_of(t) > 1).len()", 7),
        ("goal.filter(|t| goal.index_of(t) > 1).len()", 7),
        ("fn h(board) { board.map(|t, i| board[8 - i])[1] }", 8),
        ("-board.reduce(|sum, t| sum + board[0], 0)", -9),
        ("board.index_of(|t| t == board[3])", 3),
        ("let n = 0; board.for_each(|i| n += board[i]); n", 36),
        ("board.zip(board, |a, b| a + b + board[0])[1]", 5),
        ("let f = |t| t > board[5]; board.filter(f).len()", 2),
        ("let a = [1]; a.push(2); a.find(|x| x > a[0])", 2),
        ("const A = [1, 2]; A.find(|x| x > A[0])", 2),
        ("let d = [[1, 5], [3]]; d[0].find(|x| x > d[1][0])", 5),
        ("let m = #{a: [1, 5], b: 3}; m.a.find(|x| x > m.b)", 5),
        ("let m = #{a: 1, b: 3}; m.filter(|k, x| x > m.a).len()", 1),
        ("board.extract(0, 3).map(|t| board[t]).find(|t| t > 2)", 3),
        ("let a = [[1], [2]]; a.pop().map(|x| x + a.len())[0]", 3),
        (
            "board.filter(|a| board.some(|b| b > a) && board.all(|b| b >= 0)).len()",
            8,
        ),
        ("`${board.map(|t| board[t])[0]}`.len", 1),
        // The script's own function of the same name is not the method.
        ("fn map(a, k) { k } board.map(|t| t + 1)[0] + map(0, 5)", 7),
    ] {
        assert_eq!(run(source), Ok(expected.into()), "{source}");
    }
}

#[test]
fn functions_see_constants() {
    for (source, expected) in [
        ("const W = 2; fn h(board, goal) { W * board[1] }", 4),
        (
            "fn h(board) { W[1] + f() } fn f() { W[0] } const W = [3, 4];",
            7,
        ),
        (
            "const A = 2; const B = A * board[2]; fn f() { B } f() + A",
            8,
        ),
        ("const W = 2; fn h(board) { board.map(|t| t * W)[3] }", 8),
        ("const W = 2; fn h(board) { let W = 5; W }", 5),
        ("const rows = 7; fn h(board) { rows }", 7),
    ] {
        assert_eq!(run(source), Ok(expected.into()), "{source}");
    }
    assert!(matches!(
        fault("const W = 1; W = 2; W"),
        HeuristicError::Syntax(_)
    ));
    assert!(matches!(
        fault("const W = []; W.push(1); 0"),
        HeuristicError::Failed { .. }
    ));
}

#[test]
fn a_recursion_goes_forty_deep() {
    for source in [
        "fn f(n) { if n == 0 { 0 } else { 1 + f(n - 1) } } f(40)",
        "fn f(n) { if n == 0 { 0 } else { [n].map(|k| 1 + f(k - 1))[0] } } f(40)",
        "fn walk(board, seen, n) {
             if n == 0 { return seen.len(); }
             let best = 0;
             for step in 0..1 {
                 if step >= 0 {
                     seen[`${n}`] = true;
                     best = max(best, walk(board, seen, n - 1));
                 }
             }
             best
         }
         fn h(board, goal) { walk(board, #{}, 40) }",
    ] {
        assert_eq!(run(source), Ok(40.0), "{source}");
    }
}

#[test]
fn the_largest_boards_can_be_passed_around() {
    let source =
        "fn at(tiles, cell) { tiles[cell] } fn h(board, goal) { at(board, 1) + at(goal, 2) }";
    let shape = "256x256".parse().unwrap();
    assert_eq!(run_on(shape, source, &Unlimited), Ok(5.0));
}

#[test]
fn closures_cannot_be_chained() {
    for source in [
        "let f=||0; for i in 0..100000 { let g=f; f=||g; } 0",
        "let f = 0; loop { let g = f; let c = || g.call(); f = c; }",
        "let a = []; loop { let b = a; a.push(|| b); }",
        "let a = []; let b = 0; let f = || b; a.insert(0, f); 0",
        "let a = []; let f = || a; a += f; 0",
        "let a = [0]; let b = 0; a.set(0, || b); 0",
        "let a = #{}; let b = 0; a.set(\"f\", || b); 0",
        "let a = 0; a = [].reduce(|x, y| x, || a); 0",
        "fn same(f) { f } let a = 0; a = same(|| a); 0",
        "fn wrap(x) { || x } wrap(1); 0",
        "fn wrap(x) { if true { } || x } wrap(1); 0",
        "let a = 0; a = [1].map(|x| || a); 0",
        "let a = 0; a = [1].map(|x||| a); 0",
        "let a = 0; let f = || a; a = (f); 0",
        "let a = 0; const F = || a; fn get() { F } a = get(); 0",
    ] {
        let error = fault(source);
        let is_refused = matches!(
            error,
            HeuristicError::StoredClosure | HeuristicError::Syntax(_) | HeuristicError::Mistake(_)
        );
        assert!(is_refused, "{source}: {error}");
    }
    for source in [
        "let f=Fn(\"abs\"); for i in 0..40 { f=f.curry(f); } 0",
        "fn g(x) { x } let f = g; for i in 0..40 { f = f.curry(f); } 0",
        "fn g(x) { x } let f = g; for i in 0..40 { f = curry(f, f); } 0",
        "fn deepen() { loop { this = [this]; } } let a = []; a.deepen(); 0",
    ] {
        assert!(
            matches!(
                fault(source),
                HeuristicError::Syntax(_) | HeuristicError::Mistake(Mistake::Reserved(_))
            ),
            "{source}"
        );
    }
}

#[test]
fn data_cannot_fill_the_memory_or_the_stack() {
    let big = "let a = []; a.pad(9000, 0);";
    let doubled: String = (0..40)
        .map(|n| format!("const C{} = [C{n}, C{n}];", n + 1))
        .collect();
    for source in [
        "let m = #{}; loop { m = #{ m: m }; }".to_owned(),
        "let a = []; loop { a = [a]; }".to_owned(),
        "let a = []; loop { a = [a.take()]; }".to_owned(),
        "let a = []; let f = || a = [a]; loop { f.call(); }".to_owned(),
        "let s = \"x\"; loop { s += s; }".to_owned(),
        "let s = \"xx\"; loop { s.replace(\"x\", s); }".to_owned(),
        "let k = \"\"; k.pad(9000, 'x'); let m = #{}; for i in 0..9000 { m[k + i] = 0; } 0"
            .to_owned(),
        "fn f(n) { if n == 0 { [] } else { [f(n - 1), f(n - 1)] } } f(40)".to_owned(),
        format!("{big} a.reduce(|sum, x| [sum], 0)"),
        format!("{big} let b = a; b.map(|x| a).len()"),
        format!("{big} let b = a; b.zip(a, |x, y| a).len()"),
        format!("{big} max({}a)", "a, ".repeat(20_000)),
        format!("const C0 = [0]; {doubled} 0"),
    ] {
        let error = fault(&source);
        let is_refused = matches!(error, HeuristicError::TooLarge { .. });
        assert!(is_refused, "{source:.90}: {error}");
    }
}

#[test]
fn calls_cannot_fill_the_stack() {
    let nested = format!("{}f(m){}", "abs(".repeat(9), ")".repeat(9));
    let deep = "let m = #{}; for i in 0..390 { m = #{ m: m }; }";
    for source in [
        "fn f() { f() } f()".to_owned(),
        "fn f(a) { a.map(|x| f([x])) } f([0])".to_owned(),
        "fn f(a) { a.sort(|x, y| f([x, y])) } f([0, 1])".to_owned(),
        format!("fn f(m) {{ {nested} }} f(0)"),
        format!("fn f(m) {{ `${{m}}`; {nested} }} {deep} f(m)"),
        format!("{deep} m == m"),
    ] {
        let error = fault(&source);
        assert!(
            matches!(error, HeuristicError::Endless { .. }),
            "{source}: {error}"
        );
    }
    for opening in [
        "(",
        "[",
        "{",
        "-",
        "!",
        "|| ",
        "#{a:",
        "`${",
        "if true {",
        "f(",
    ] {
        let error = fault(&opening.repeat(50_000));
        assert!(
            matches!(
                error,
                HeuristicError::Syntax(_) | HeuristicError::Mistake(_)
            ),
            "{opening}: {error}"
        );
    }
}

#[test]
fn the_limit_is_asked_all_through_a_run() {
    // Each script ends by itself in under 1,000 rounds, so only frequent asking stops it.
    for work in [
        "let b = a;",
        "try { a.contains(1); } catch { }",
        "a.dedup(|x, y| false);",
    ] {
        let asked = AtomicU32::new(0);
        let limit = || match asked.fetch_add(1, Ordering::Relaxed) {
            ..30 => Ok(()),
            _ => Err(Stop::Time),
        };
        let source = format!("let a = []; a.pad(9000, 0); for i in 0..999 {{ {work} }} 0");
        assert_eq!(
            run_on(Shape::EIGHT, &source, &limit),
            Err(Stop::Time.into()),
            "{work}"
        );
    }
}
