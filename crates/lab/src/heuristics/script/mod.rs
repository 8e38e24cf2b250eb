//! Formulas and scripts, in Rhai. A formula is just a short script.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, Array, Dynamic, Engine, EvalAltResult, FLOAT, FuncRegistration, INT, Scope};
use tilestar_puzzle::{Board, Shape, Tile};

use super::{Builtin, Estimate, HeuristicError};
use crate::{Halt, Lab};

/// The most bytes in a script.
const MAX_SOURCE: usize = 1 << 20;

pub struct Script {
    engine: Engine,
    program: AST,
    scope: Scope<'static>,
    shape: Shape,
    uses_board: bool,
    /// The built-ins that it names, and their values for the present board.
    builtins: Vec<Box<dyn Estimate>>,
    values: Rc<RefCell<Vec<(String, Dynamic)>>>,
}

impl Script {
    pub fn new(source: &str, goal: &Board, lab: &Lab<'_>) -> Result<Self, Halt> {
        if source.len() > MAX_SOURCE {
            return Err(HeuristicError::Syntax("the script is longer than 1 MiB".into()).into());
        }
        // Whoever writes `^` in a formula means a power, and not Rhai's exclusive or.
        let source = &*source.replace('^', "**");
        let (shape, mut engine) = (goal.shape(), engine(goal));
        // Rhai's fast operators would bypass the real division.
        engine.set_fast_operators(!source.replace("//", "").contains('/'));
        let compile = |source: &str| engine.compile(source).map_err(|error| HeuristicError::Syntax(error.to_string()));
        let mut program = compile(source)?;
        let source = match entry_point(&program) {
            Some(call) => {
                program += compile(&call)?;
                format!("{source} {call}")
            }
            None => source.to_owned(),
        };

        let code = source.lines().filter_map(|line| line.split("//").next());
        let words: Vec<&str> =
            code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_')).collect();
        let (mut builtins, mut values) = (Vec::new(), Vec::new());
        for &builtin in Builtin::ALL {
            let name = builtin.name().replace('-', "_");
            if words.contains(&name.as_str()) {
                builtins.push(lab.builtin(builtin, goal)?);
                values.push((name, Dynamic::UNIT));
            }
        }
        let sizes = [("rows", shape.rows()), ("cols", shape.cols()), ("cells", shape.cells())];
        values.extend(sizes.map(|(name, size)| (name.to_owned(), Dynamic::from_int(size as INT))));
        let values = Rc::new(RefCell::new(values));
        let visible = Rc::clone(&values);
        // Functions cannot see a scope, so these names are resolved here, unless the script has its own.
        #[allow(deprecated)]
        engine.on_var(move |name, _, context| {
            let value = visible.borrow().iter().find(|(own, _)| own == name).map(|(_, value)| value.clone());
            Ok(value.filter(|_| !context.scope().contains(name)))
        });
        let mut scope = Scope::new();
        scope.push_constant("goal", array(goal.tiles()));
        Ok(Self { engine, program, scope, shape, uses_board: words.contains(&"board"), builtins, values })
    }
}

impl Estimate for Script {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        for (builtin, (_, value)) in self.builtins.iter_mut().zip(self.values.borrow_mut().iter_mut()) {
            *value = builtin.value(tiles)?.into();
        }
        self.scope.rewind(1);
        if self.uses_board {
            self.scope.push("board", array(tiles));
        }
        let board = || Board::from_tiles(self.shape, tiles).expect("the tiles are a board");
        match self.engine.eval_ast_with_scope::<Dynamic>(&mut self.scope, &self.program) {
            Ok(value) => HeuristicError::check(number(&value), board, || format!("{value:?}")),
            Err(error) => Err(match error.unwrap_inner() {
                EvalAltResult::ErrorTooManyOperations(_) | EvalAltResult::ErrorStackOverflow(_) => {
                    HeuristicError::Endless { board: board() }
                }
                EvalAltResult::ErrorVariableNotFound(name, _) => HeuristicError::UnknownName(name.clone()),
                inner => {
                    HeuristicError::Failed { board: board(), message: inner.to_string().chars().take(300).collect() }
                }
            }
            .into()),
        }
    }
}

/// The call that runs a script which consists of functions: of `h` or `heuristic`, or else of its only function.
fn entry_point(program: &AST) -> Option<String> {
    let functions: Vec<_> = program.iter_functions().filter(|function| !function.name.starts_with("anon$")).collect();
    let is_named = |function: &&rhai::ScriptFnMetadata<'_>| ["h", "heuristic"].contains(&function.name);
    let over_goal: Vec<_> = functions.iter().filter(|function| function.params == ["board", "goal"]).collect();
    let main = functions.iter().find(is_named).or(if let [only] = over_goal[..] { Some(only) } else { None })?;
    Some(format!("{}({})", main.name, ["board", "goal"][..main.params.len().min(2)].join(", ")))
}

/// An engine that cannot print, sleep, read files or run for long, and whose arithmetic is the one of mathematics.
fn engine(goal: &Board) -> Engine {
    let (cells, cols) = (goal.tiles().len(), goal.shape().cols() as INT);
    let mut engine = Engine::new();
    engine
        .set_max_operations(2_000_000 + 200 * cells as u64)
        .set_max_call_levels(32)
        .set_max_expr_depths(64, 48)
        .set_max_string_size(10_000)
        .set_max_array_size(10_000 + 8 * cells)
        .set_max_map_size(10_000 + cells)
        .disable_symbol("eval")
        .disable_symbol("sleep")
        .on_print(|_| {})
        .on_debug(|_, _, _| {});
    let pair = |a: &Dynamic, b: &Dynamic| {
        number(a).zip(number(b)).ok_or_else(|| Box::<EvalAltResult>::from("a number is needed"))
    };
    engine.register_fn("sleep", |_: INT| ()).register_fn("sleep", |_: FLOAT| ());
    engine.register_fn("/", |a: INT, b: INT| a as FLOAT / b as FLOAT);
    engine.register_fn("/=", |_: &mut INT, _: INT| {
        Err::<(), Box<EvalAltResult>>("write x = x / y, or x = div(x, y)".into())
    });
    engine.register_fn("div", move |a: Dynamic, b: Dynamic| pair(&a, &b).map(|(a, b)| (a / b).floor() as INT));
    engine.register_fn("floor", |x: FLOAT| x.floor() as INT).register_fn("floor", |x: INT| x);
    engine.register_fn("ceil", |x: FLOAT| x.ceil() as INT).register_fn("ceil", |x: INT| x);
    engine.register_fn("sqrt", |x: INT| (x as FLOAT).sqrt());
    engine
        .register_fn("row", move |cell: INT| cell.div_euclid(cols))
        .register_fn("col", move |cell: INT| cell.rem_euclid(cols));
    // Rhai's own goes through the interpreter for each item.
    let index_of = |items: &mut Array, wanted: INT| {
        items.iter().position(|item| number(item) == Some(wanted as FLOAT)).map_or(-1, |place| place as INT)
    };
    FuncRegistration::new("index_of").with_purity(true).register_into_engine(&mut engine, index_of);
    for (name, pick) in [("max", FLOAT::max as fn(_, _) -> _), ("min", FLOAT::min)] {
        let of = move |values: &[Dynamic]| {
            values.iter().try_fold(FLOAT::NAN, |best, value| pair(value, value).map(|(x, _)| pick(best, x)))
        };
        engine.register_fn(name, move |a: Dynamic, b: Dynamic, c: Dynamic| of(&[a, b, c]));
        engine.register_fn(name, move |a: Dynamic, b: Dynamic, c: Dynamic, d: Dynamic| of(&[a, b, c, d]));
    }
    engine
}

fn number(value: &Dynamic) -> Option<FLOAT> {
    value.as_float().ok().or_else(|| value.as_int().ok().map(|whole| whole as FLOAT))
}

fn array(tiles: &[Tile]) -> Array {
    tiles.iter().map(|&tile| Dynamic::from_int(tile.into())).collect()
}
