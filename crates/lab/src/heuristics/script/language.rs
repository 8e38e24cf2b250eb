//! Rhai as students write it: with the arithmetic of mathematics, and without access to anything.

use rhai::{Array, Dynamic, Engine, EvalAltResult, FLOAT, FuncRegistration, INT};
use tilestar_puzzle::Board;

use crate::HeuristicError;

/// The variables of one call. Each may hold a closure over the one before, and Rhai drops such a
/// chain by recursion.
const MAX_VARIABLES: usize = 500;

/// An engine that cannot print, sleep or read files, for a script with this source.
pub fn engine(source: &str, goal: &Board) -> Engine {
    let cols = goal.shape().cols() as INT;
    let mut engine = Engine::new();
    engine
        // They would bypass the division and the power below.
        .set_fast_operators(!source.replace("//", "").contains('/') && !source.contains("**"))
        .set_max_expr_depths(64, 48)
        .set_max_variables(MAX_VARIABLES)
        // These make or change values out of the limits' sight.
        .disable_symbol("eval")
        .disable_symbol("curry")
        .disable_symbol("Fn")
        .disable_symbol("this")
        .disable_symbol("sleep")
        .on_print(|_| {})
        .on_debug(|_, _, _| {});
    let pair = |a: &Dynamic, b: &Dynamic| {
        number(a)
            .zip(number(b))
            .ok_or_else(|| Box::<EvalAltResult>::from("a number is needed"))
    };
    engine.register_fn("/", |a: INT, b: INT| a as FLOAT / b as FLOAT);
    engine.register_fn("/=", |_: &mut INT, _: INT| {
        Err::<(), Box<EvalAltResult>>("write x = x / y, or x = div(x, y)".into())
    });
    engine.register_fn("**", |base: INT, power: INT| -> Dynamic {
        let exact = power
            .try_into()
            .ok()
            .and_then(|power| base.checked_pow(power));
        exact.map_or_else(
            || (base as FLOAT).powf(power as FLOAT).into(),
            Dynamic::from_int,
        )
    });
    let whole = |x: FLOAT| {
        x.is_finite()
            .then_some(x as INT)
            .ok_or_else(|| Box::<EvalAltResult>::from(format!("{x} is no whole number")))
    };
    engine.register_fn("div", move |a: Dynamic, b: Dynamic| {
        pair(&a, &b).and_then(|(a, b)| whole((a / b).floor()))
    });
    engine
        .register_fn("floor", move |x: FLOAT| whole(x.floor()))
        .register_fn("floor", |x: INT| x);
    engine
        .register_fn("ceil", move |x: FLOAT| whole(x.ceil()))
        .register_fn("ceil", |x: INT| x);
    engine.register_fn("sqrt", |x: INT| (x as FLOAT).sqrt());
    engine
        .register_fn("row", move |cell: INT| cell.div_euclid(cols))
        .register_fn("col", move |cell: INT| cell.rem_euclid(cols));
    // Rhai's own goes through the interpreter for each item.
    let index_of = |items: &mut Array, wanted: INT| {
        items
            .iter()
            .position(|item| number(item) == Some(wanted as FLOAT))
            .map_or(-1, |place| place as INT)
    };
    FuncRegistration::new("index_of")
        .with_purity(true)
        .register_into_engine(&mut engine, index_of);
    for (name, pick) in [("max", FLOAT::max as fn(_, _) -> _), ("min", FLOAT::min)] {
        let of = move |values: &[Dynamic]| {
            values.iter().try_fold(FLOAT::NAN, |best, value| {
                pair(value, value).map(|(x, _)| pick(best, x))
            })
        };
        engine.register_fn(name, move |a: Dynamic, b: Dynamic, c: Dynamic| {
            of(&[a, b, c])
        });
        engine.register_fn(
            name,
            move |a: Dynamic, b: Dynamic, c: Dynamic, d: Dynamic| of(&[a, b, c, d]),
        );
    }
    engine
}

pub fn number(value: &Dynamic) -> Option<FLOAT> {
    value
        .as_float()
        .ok()
        .or_else(|| value.as_int().ok().map(|whole| whole as FLOAT))
}

/// Refuses what Rhai would read otherwise than its author may mean. `^` has become `**`.
pub fn check_meaning(source: &str) -> Result<(), HeuristicError> {
    let is_divisor = |comment: &str| {
        let rest = comment
            .strip_prefix("cols")
            .unwrap_or_else(|| comment.trim_start_matches(|digit: char| digit.is_ascii_digit()));
        rest.len() < comment.len()
            && rest
                .trim_start()
                .chars()
                .next()
                .is_none_or(|next| ";+-*/%),}".contains(next))
    };
    let divides =
        |(code, comment): (&str, &str)| ends_in_operand(code) && is_divisor(comment.trim_start());
    if source
        .lines()
        .filter_map(|line| line.split_once("//"))
        .any(divides)
    {
        return Err(HeuristicError::WholeDivision);
    }
    let code = without_comments(source);
    let is_negated = |(at, _)| {
        before_operand(&code[..at])
            .strip_suffix('-')
            .is_some_and(|rest| !ends_in_operand(rest))
    };
    if code.match_indices("**").any(is_negated) {
        Err(HeuristicError::NegatedPower)
    } else {
        Ok(())
    }
}

pub fn without_comments(source: &str) -> String {
    source
        .lines()
        .filter_map(|line| line.split("//").next())
        .collect::<Vec<_>>()
        .join("\n")
}

fn ends_in_operand(code: &str) -> bool {
    let code = code.trim_end();
    code.ends_with(|last: char| last.is_alphanumeric() || "_)]".contains(last))
        && !code.ends_with("return")
}

/// The code without the name, number, call or bracket that it ends in.
fn before_operand(code: &str) -> &str {
    let mut depth = 0;
    let is_inside = |letter: char| {
        depth += i32::from(")]".contains(letter)) - i32::from("([".contains(letter));
        depth > 0 || depth == 0 && (letter.is_alphanumeric() || "_.([".contains(letter))
    };
    code.trim_end().trim_end_matches(is_inside).trim_end()
}
