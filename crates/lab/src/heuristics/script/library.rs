//! Replacements for those of Rhai's functions that would escape its limits, or hide meeting them.

use std::any::TypeId;
use std::cell::Cell;
use std::rc::Rc;

use rhai::{
    Array, Dynamic, Engine, EvalAltResult, FLOAT, FnPtr, FuncRegistration, INT, ImmutableString,
    Map, NativeCallContext,
};

use super::abort::{Abort, ScriptResult, text_too_long};

/// Replaces the functions. `lost_text` is set if Rhai may have dropped a text for its length.
pub fn replace(engine: &mut Engine, lost_text: Rc<Cell<bool>>) {
    engine
        .register_fn("sleep", |_: INT| ())
        .register_fn("sleep", |_: FLOAT| ());
    refuse_functions(engine);
    check_results_as_they_grow(engine);
    write_text_without_calls(engine, lost_text);
}

fn refuse_functions(engine: &mut Engine) {
    let array = TypeId::of::<Array>();
    let map = TypeId::of::<Map>();
    let int = TypeId::of::<INT>();
    let text = TypeId::of::<ImmutableString>();
    let closure = TypeId::of::<FnPtr>();
    // These would store or return a closure.
    for (name, types) in [
        ("push", &[array, closure][..]),
        ("insert", &[array, int, closure]),
        ("pad", &[array, int, closure]),
        ("set", &[array, int, closure]),
        ("set", &[map, text, closure]),
        ("take", &[closure]),
        ("exit", &[closure]),
        ("reduce", &[array, closure, closure]),
        ("reduce", &[array, text, closure]),
        ("reduce_rev", &[array, closure, closure]),
        ("reduce_rev", &[array, text, closure]),
    ] {
        engine.register_raw_fn(name, types, |_, _| -> ScriptResult<()> {
            Err(Abort::StoredClosure.error())
        });
    }
    // Old forms that take a function's name would bypass the replacements, and JSON can hold code.
    for (name, types) in [
        ("map", &[array, text][..]),
        ("dedup", &[array, text]),
        ("parse_json", &[text]),
    ] {
        engine.register_raw_fn(name, types, move |context, _| -> ScriptResult<()> {
            let position = context.call_position();
            Err(EvalAltResult::ErrorFunctionNotFound(name.into(), position).into())
        });
    }
}

/// Rhai's `map`, `zip` and `replace` check only the finished result, and its `dedup` ignores
/// errors.
fn check_results_as_they_grow(engine: &mut Engine) {
    pure("map").register_into_engine(engine, map_array);
    pure("map").register_into_engine(engine, map_map);
    pure("zip").register_into_engine(engine, zip);
    engine.register_fn("dedup", |items: &mut Array| {
        items.dedup_by(|a, b| are_equal(a, b))
    });
    engine.register_fn("dedup", dedup_by);
    engine.register_fn("replace", replace_text);
    engine.register_fn(
        "replace",
        |context: NativeCallContext, text: &mut ImmutableString, old: char, new: &str| {
            replace_text(context, text, &old.to_string(), new)
        },
    );
}

/// Compares two values without calling the interpreter.
fn are_equal(a: &Dynamic, b: &Dynamic) -> bool {
    if let Ok(a) = a.as_int()
        && let Ok(b) = b.as_int()
    {
        return a == b;
    }
    format!("{a:?}") == format!("{b:?}")
}

fn replace_text(
    context: NativeCallContext,
    text: &mut ImmutableString,
    old: &str,
    new: &str,
) -> ScriptResult<()> {
    if text.matches(old).count() * new.len() > context.engine().max_string_size() {
        return Err(text_too_long());
    }
    *text = text.replace(old, new).into();
    Ok(())
}

// In the next three, the closure may take the item's place or key as a further parameter. The last
// argument of `call_raw_with_extra_args` says where among the parameters the item itself goes.

fn map_array(
    context: NativeCallContext,
    items: &mut Array,
    function: FnPtr,
) -> ScriptResult<Array> {
    let mut results = Array::with_capacity(items.len());
    for (place, item) in items.iter_mut().enumerate() {
        let place = [Dynamic::from_int(place as INT)];
        let result =
            function.call_raw_with_extra_args("map", &context, Some(item), [], place, Some(0))?;
        results = pushed(&context, results, result)?;
    }
    Ok(results)
}

fn map_map(context: NativeCallContext, map: &mut Map, function: FnPtr) -> ScriptResult<Map> {
    let mut results = Array::with_capacity(map.len());
    for (key, value) in map.iter_mut() {
        let key = [key.as_str().into()];
        let result =
            function.call_raw_with_extra_args("map", &context, Some(value), key, [], Some(1))?;
        results = pushed(&context, results, result)?;
    }
    Ok(map.keys().cloned().zip(results).collect())
}

fn zip(
    context: NativeCallContext,
    left: &mut Array,
    right: Array,
    function: FnPtr,
) -> ScriptResult<Array> {
    let mut results = Array::new();
    for (place, (left, right)) in left.iter().zip(right).enumerate() {
        let pair = [left.clone(), right];
        let place = [Dynamic::from_int(place as INT)];
        let result = function.call_raw_with_extra_args("zip", &context, None, pair, place, None)?;
        results = pushed(&context, results, result)?;
    }
    Ok(results)
}

/// The results with one more, unless that makes them too large.
fn pushed(context: &NativeCallContext, mut results: Array, result: Dynamic) -> ScriptResult<Array> {
    let is_small = result.is_int() || result.is_float() || result.is_bool();
    results.push(result.flatten());
    if is_small {
        return Ok(results);
    }
    let results = Dynamic::from_array(results);
    context.engine().ensure_data_size_within_limits(&results)?;
    Ok(results.cast())
}

fn dedup_by(context: NativeCallContext, items: &mut Array, are_same: FnPtr) -> ScriptResult<()> {
    for item in std::mem::take(items) {
        let is_repeat = match items.last() {
            Some(last) => are_same.call_within_context(&context, (last.clone(), item.clone()))?,
            None => false,
        };
        if !is_repeat {
            items.push(item);
        }
    }
    Ok(())
}

/// Rhai makes text by calling `to_string`, and if that meets a limit it goes on with other text.
fn write_text_without_calls(engine: &mut Engine, lost_text: Rc<Cell<bool>>) {
    let checked = move |context: &NativeCallContext, text: String| {
        if text.len() > context.engine().max_string_size() {
            lost_text.set(true);
        }
        text
    };
    for name in ["to_string", "to_debug", "print", "debug"] {
        let of_array = checked.clone();
        let of_map = checked.clone();
        pure(name).register_into_engine(
            engine,
            move |context: NativeCallContext, items: &mut Array| {
                of_array(&context, format!("{items:?}"))
            },
        );
        pure(name)
            .register_into_engine(engine, move |context: NativeCallContext, map: &mut Map| {
                of_map(&context, format!("#{map:?}"))
            });
        // Rhai would write out all that it has captured.
        engine.register_fn(name, |_: FnPtr| "Fn");
    }
    engine.register_fn("+", |text: &str, item: Dynamic| format!("{text}{item}"));
    engine.register_fn("+", |item: Dynamic, text: &str| format!("{item}{text}"));
    for name in ["+=", "append"] {
        engine.register_fn(name, |text: &mut ImmutableString, item: Dynamic| {
            *text += item.to_string();
        });
    }
}

/// A function that leaves its first argument as it is, so that a constant can be given.
fn pure(name: &str) -> FuncRegistration {
    FuncRegistration::new(name).with_purity(true)
}
