//! Rhai as students write it: with the arithmetic of mathematics, and without access to anything.

use rhai::{Array, Dynamic, Engine, FLOAT, FuncRegistration, INT};
use tilestar_puzzle::Shape;

use super::abort::ScriptResult;

/// The variables of one call. Each may hold a closure over the one before, and Rhai drops such a
/// chain by recursion.
const MAX_VARIABLES: usize = 500;
/// How deeply expressions may nest, outside functions and inside. Rhai parses them by recursion.
const MAX_EXPRESSION_DEPTH: usize = 64;
const MAX_EXPRESSION_DEPTH_IN_FUNCTION: usize = 48;

/// An engine that cannot print, sleep or read files, for a script with this source.
pub fn engine(source: &str, shape: Shape) -> Engine {
    let mut engine = Engine::new();
    engine
        .set_max_expr_depths(MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_DEPTH_IN_FUNCTION)
        .set_max_variables(MAX_VARIABLES)
        .on_print(|_| {})
        .on_debug(|_, _, _| {});
    // These make or change values out of the limits' sight.
    for symbol in ["eval", "curry", "Fn", "this", "sleep"] {
        engine.disable_symbol(symbol);
    }
    // Rhai's fast operators would bypass the division and the power that are defined here.
    let has_division = source.replace("//", "").contains('/');
    let has_power = source.contains("**");
    engine.set_fast_operators(!has_division && !has_power);

    add_arithmetic(&mut engine);
    add_extremes(&mut engine, "max", FLOAT::max);
    add_extremes(&mut engine, "min", FLOAT::min);
    let cols = shape.cols() as INT;
    engine.register_fn("row", move |cell: INT| cell.div_euclid(cols));
    engine.register_fn("col", move |cell: INT| cell.rem_euclid(cols));
    // Rhai has only the forms with a start.
    engine.register_fn("range", |end: INT| 0..end);
    FuncRegistration::new("index_of")
        .with_purity(true)
        .register_into_engine(&mut engine, index_of);
    engine
}

fn add_arithmetic(engine: &mut Engine) {
    engine.register_fn("/", |a: INT, b: INT| a as FLOAT / b as FLOAT);
    engine.register_fn("/=", |_: &mut INT, _: INT| -> ScriptResult<()> {
        Err("write x = x / y, or x = div(x, y)".into())
    });
    engine.register_fn("div", |a: Dynamic, b: Dynamic| {
        let quotient = required_number(&a)? / required_number(&b)?;
        whole(quotient.floor())
    });
    engine.register_fn("**", power);
    engine.register_fn("floor", |x: FLOAT| whole(x.floor()));
    engine.register_fn("floor", |x: INT| x);
    engine.register_fn("ceil", |x: FLOAT| whole(x.ceil()));
    engine.register_fn("ceil", |x: INT| x);
    engine.register_fn("sqrt", |x: INT| (x as FLOAT).sqrt());
}

/// Adds `max` or `min` of three and of four values. Rhai has them for two.
fn add_extremes(engine: &mut Engine, name: &str, pick: fn(FLOAT, FLOAT) -> FLOAT) {
    let extreme = move |values: &[Dynamic]| -> ScriptResult<FLOAT> {
        let mut best = required_number(&values[0])?;
        for value in &values[1..] {
            best = pick(best, required_number(value)?);
        }
        Ok(best)
    };
    engine.register_fn(name, move |a: Dynamic, b: Dynamic, c: Dynamic| {
        extreme(&[a, b, c])
    });
    engine.register_fn(
        name,
        move |a: Dynamic, b: Dynamic, c: Dynamic, d: Dynamic| extreme(&[a, b, c, d]),
    );
}

/// A whole number where the power is one and fits, and otherwise a real one.
fn power(base: INT, exponent: INT) -> Dynamic {
    if let Ok(exponent) = exponent.try_into()
        && let Some(exact) = base.checked_pow(exponent)
    {
        return Dynamic::from_int(exact);
    }
    Dynamic::from_float((base as FLOAT).powf(exponent as FLOAT))
}

/// Where a number first is in an array, or -1. Rhai's own calls the interpreter for each item.
fn index_of(items: &mut Array, wanted: INT) -> INT {
    let is_wanted = |item: &Dynamic| number(item) == Some(wanted as FLOAT);
    match items.iter().position(is_wanted) {
        Some(place) => place as INT,
        None => -1,
    }
}

fn whole(x: FLOAT) -> ScriptResult<INT> {
    if !x.is_finite() {
        return Err(format!("{x} is no whole number").into());
    }
    Ok(x as INT)
}

/// A value as a real number, if it is a number of either kind.
pub fn number(value: &Dynamic) -> Option<FLOAT> {
    match value.as_int() {
        Ok(whole) => Some(whole as FLOAT),
        Err(_) => value.as_float().ok(),
    }
}

fn required_number(value: &Dynamic) -> ScriptResult<FLOAT> {
    number(value).ok_or_else(|| "a number is needed".into())
}
