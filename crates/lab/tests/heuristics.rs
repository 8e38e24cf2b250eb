//! The built-in heuristics, scripts, and the audit that judges them.

use tilestar_lab::*;
use tilestar_puzzle::{Board, Goal, Puzzle, Random, Shape, Unlimited};

const LAB: Lab<'static> = Lab {
    oracle: &NoOracle,
    limit: &Unlimited,
    memory_limit: 1 << 30,
};

fn value(heuristic: impl Into<Heuristic>, board: &str, goal: &str) -> Result<f64, Halt> {
    let board: Board = board.parse().unwrap();
    LAB.estimator(
        &heuristic.into(),
        &goal.parse::<Goal>().unwrap().board(board.shape()),
    )?
    .value(&board)
}

fn audit(heuristic: impl Into<Heuristic>, goal: &Board) -> Audit {
    LAB.audit(&heuristic.into(), goal, AuditOptions::default())
        .unwrap()
}

fn eight() -> Board {
    Goal::Last.board(Shape::EIGHT)
}

#[test]
fn values_are_the_known_ones() {
    assert_eq!(value(Builtin::Manhattan, "102345678", "first"), Ok(1.0));
    assert_eq!(value(Builtin::LinearConflict, "312456780", "last"), Ok(6.0));
    assert_eq!(
        value(Builtin::PairwiseConflict, "321456780", "last"),
        Ok(10.0)
    );
    assert_eq!(
        value(
            Builtin::LinearConflict,
            "2 1 4 3/5 6 7 8/9 10 11 12/13 14 15 0",
            "last"
        ),
        Ok(8.0)
    );
    assert_eq!(value(Builtin::Nilsson, "216408753", "spiral"), Ok(60.0));
    assert_eq!(value(Builtin::Gaschnig, "213456870", "last"), Ok(6.0));
    assert_eq!(value(Builtin::RowColumn, "523416780", "last"), Ok(4.0));
    assert_eq!(
        value(
            Builtin::WalkingDistance,
            "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1",
            "last"
        ),
        Ok(70.0)
    );
}

#[test]
fn admissible_builtins_are_admissible_and_consistent_for_any_goal() {
    let mut random = Random::new(1);
    let odd = [(2, 4), (4, 2), (3, 3)]
        .map(|(rows, cols)| random.board(&Goal::Last.board(Shape::new(rows, cols).unwrap())));
    for goal in &odd {
        for &builtin in Builtin::ALL
            .iter()
            .filter(|&&builtin| builtin.is_admissible() && builtin != Builtin::Pdb)
        {
            let found = audit(builtin, goal);
            assert_eq!(
                (found.admissible(), found.consistent()),
                (Some(true), Some(true)),
                "{builtin:?} {goal}"
            );
        }
    }
}

#[test]
fn inadmissible_builtins_are_caught_and_counted() {
    for (builtin, boards) in [
        (Builtin::MisplacedWithBlank, 78),
        (Builtin::ManhattanWithBlank, 4650),
        (Builtin::PairwiseConflict, 7),
    ] {
        let found = audit(builtin, &eight());
        assert_eq!(
            (found.states, found.overestimates.0, found.admissible()),
            (181_440, boards, Some(false))
        );
    }
    let harmless = audit(Builtin::MisplacedWithBlank, &eight());
    assert_eq!(
        harmless
            .counterexample
            .as_ref()
            .map(|example| (example.h, example.distance)),
        Some((2.0, 1))
    );
    assert_eq!(harmless.can_mislead(), Some(false));
}

#[test]
fn a_misled_board_really_misleads_the_search() {
    for heuristic in ["manhattan_with_blank + misplaced / 4", "2*manhattan"].map(Heuristic::formula)
    {
        let Misleading::Found(misled) = audit(heuristic.clone(), &eight()).under_reopen else {
            panic!("{:?}", audit(heuristic, &eight()).under_reopen)
        };
        let puzzle = Puzzle::new(misled.board, eight()).unwrap();
        let length = |heuristic| {
            LAB.search(
                &puzzle,
                &Rules::default(),
                &mut LAB.estimator(heuristic, &eight()).unwrap(),
                None,
            )
            .unwrap()
            .improvements[0]
                .length
        };
        assert_eq!(
            (length(&heuristic), length(&Heuristic::default())),
            (misled.found, misled.optimal)
        );
        assert!(misled.found > misled.optimal);
    }
}

#[test]
fn a_sample_never_says_true() {
    let goal = Goal::Last.board(Shape::new(5, 5).unwrap());
    let (clean, doubled) = (
        audit(Builtin::Manhattan, &goal),
        audit(Heuristic::formula("2*manhattan"), &goal),
    );
    assert_eq!(
        (clean.exhaustive, clean.admissible(), clean.consistent()),
        (false, None, None)
    );
    assert_eq!(clean.can_mislead(), None);
    assert_eq!(
        (doubled.admissible(), doubled.consistent()),
        (Some(false), Some(false))
    );
}

#[test]
fn mistakes_are_diagnosed() {
    let goal = Goal::Spiral.board(Shape::new(2, 4).unwrap());
    let of = |source| audit(Heuristic::formula(source), &goal);
    let with_blank = "let sum = 0; for cell in 0..cells { let home = goal.index_of(board[cell]); \
        sum += abs(row(cell) - row(home)) + abs(col(cell) - col(home)); } sum";
    assert_eq!(
        of(with_blank).diagnosis,
        Some(Diagnosis::Builtin {
            builtin: Builtin::ManhattanWithBlank,
            factor: 1.0,
            offset: 0.0
        })
    );
    assert_eq!(
        of("7 - misplaced").diagnosis,
        Some(Diagnosis::Builtin {
            builtin: Builtin::Misplaced,
            factor: -1.0,
            offset: 7.0
        })
    );
    let hard_coded =
        of("fn h(board) { board.filter(|tile, cell| tile != 0 && tile != cell + 1).len() }");
    assert_eq!(
        hard_coded.diagnosis,
        Some(Diagnosis::OtherGoal {
            builtin: Builtin::Misplaced,
            goal: "last"
        })
    );
    let mixed_up = with_blank
        .replace("row(home)", "x")
        .replace("col(home)", "row(home)")
        .replace("x)", "col(home))");
    let diagnosis = audit(
        Heuristic::formula(&mixed_up),
        &Goal::Last.board(Shape::EIGHT),
    )
    .diagnosis;
    assert_eq!(
        diagnosis,
        Some(Diagnosis::Transposed(Builtin::ManhattanWithBlank))
    );
    let constant = of("9");
    assert_eq!(
        (constant.diagnosis.clone(), constant.consistent()),
        (Some(Diagnosis::Constant(9.0)), Some(false))
    );
    assert_eq!(constant.can_mislead(), Some(false));

    let uneven = of("if board[0] == 1 { manhattan } else { 0 }");
    assert_eq!(
        (uneven.admissible(), uneven.consistent()),
        (Some(true), Some(false))
    );
    assert!(
        uneven
            .dominance
            .contains(&(Builtin::Manhattan, Dominance::Dominated))
            && uneven
                .dominance
                .contains(&(Builtin::Misplaced, Dominance::Incomparable))
    );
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
        ("2 *", "cannot be read"),
        ("import \"x\" as x; 1", "cannot be read"),
        ("manhatan", "names manhatan"),
        ("board[99]", "out of bounds"),
        ("-2^2", "minus sign"),
        ("exp(1 * -abs(board[0])^2)", "minus sign"),
        ("manhattan//2", "starts a comment"),
        ("row(5) // cols", "starts a comment"),
        ("div(0, 0)", "no whole number"),
        ("1/0", "not a usable number"),
        ("\"five\"", "not a usable number"),
        ("", "not a usable number"),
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
        limit: &|| Err(tilestar_puzzle::Stop::Time),
        ..LAB
    };
    let goal = Goal::Last.board(Shape::EIGHT);
    let slow = Heuristic::formula("fn d(a) { a[0] } let t = []; t.pad(5000, 0); loop { d(t); }");
    assert_eq!(
        lab.estimator(&slow, &goal).unwrap().value(&goal),
        Err(tilestar_puzzle::Stop::Time.into())
    );
}
