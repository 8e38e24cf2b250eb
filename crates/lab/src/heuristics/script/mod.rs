//! Formulas and scripts, in Rhai. A formula is just a short script.

mod language;

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, Array, Dynamic, Engine, EvalAltResult, INT, Scope};
use tilestar_puzzle::{Board, Limit, Shape, Tile};

use super::{Builtin, Estimate, HeuristicError};
use crate::{Halt, Lab};

/// The most bytes in a script.
const MAX_SOURCE: usize = 1 << 20;
/// The operations that a script is allowed at first.
const FIRST_ALLOWANCE: u64 = 1000;

pub struct Script<'a> {
    engine: Engine,
    program: AST,
    scope: Scope<'static>,
    shape: Shape,
    limit: &'a dyn Limit,
    uses_board: bool,
    /// The built-ins that it names.
    builtins: Vec<Box<dyn Estimate>>,
    /// What its functions can see: the present board, then the built-ins' values for it, then what never changes.
    globals: Rc<RefCell<Vec<(String, Dynamic)>>>,
}

impl<'a> Script<'a> {
    pub fn new(source: &str, goal: &Board, lab: &Lab<'a>) -> Result<Self, Halt> {
        if source.len() > MAX_SOURCE {
            return Err(HeuristicError::Syntax("the script is longer than 1 MiB".into()).into());
        }
        // Whoever writes `^` in a formula means a power, and not Rhai's exclusive or.
        let source = &*source.replace('^', "**");
        language::check_meaning(source)?;
        let (shape, mut engine) = (goal.shape(), language::engine(source, goal));
        engine.set_max_operations(FIRST_ALLOWANCE);
        let program = engine
            .compile(source)
            .map_err(|error| HeuristicError::Syntax(error.to_string()))?;
        let call = entry_point(&program);

        let code = language::without_comments(source);
        let words: Vec<&str> = code
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .collect();
        let (mut builtins, mut globals) = (Vec::new(), vec![("board".to_owned(), Dynamic::UNIT)]);
        for &builtin in Builtin::ALL {
            let name = builtin.name().replace('-', "_");
            if words.contains(&name.as_str()) {
                builtins.push(lab.builtin(builtin, goal)?);
                globals.push((name, Dynamic::UNIT));
            }
        }
        let sizes = [
            ("rows", shape.rows()),
            ("cols", shape.cols()),
            ("cells", shape.cells()),
        ];
        globals.extend(sizes.map(|(name, size)| (name.to_owned(), Dynamic::from_int(size as INT))));
        globals.push(("goal".to_owned(), array(goal.tiles()).into()));
        let globals = Rc::new(RefCell::new(globals));
        let visible = Rc::clone(&globals);
        // Functions cannot see a scope, so these names are resolved here, unless the script has its own.
        #[allow(deprecated)]
        engine.on_var(move |name, index, context| {
            let global = || {
                visible
                    .borrow()
                    .iter()
                    .find(|(own, _)| own == name)
                    .map(|(_, value)| value.clone())
            };
            Ok(if index > 0 || context.scope().contains(name) {
                None
            } else {
                global()
            })
        });
        let mut scope = Scope::new();
        scope.push_constant("goal", array(goal.tiles()));
        let uses_board = call.is_some() || words.contains(&"board");
        let mut script = Self {
            engine,
            program,
            scope,
            shape,
            limit: lab.limit,
            uses_board,
            builtins,
            globals,
        };
        // A script that ends in a value of its own needs no call. After a semicolon that is only a trial.
        if let Some(call) = call
            && (code.trim_end().ends_with(';') || script.run(goal.tiles())?.is_unit())
        {
            script.program += script.engine.compile(call).expect("a call is valid");
        }
        Ok(script)
    }

    fn board(&self, tiles: &[Tile]) -> Board {
        Board::from_tiles(self.shape, tiles).expect("the tiles are a board")
    }

    fn run(&mut self, tiles: &[Tile]) -> Result<Dynamic, Halt> {
        for (builtin, (_, value)) in self
            .builtins
            .iter_mut()
            .zip(&mut self.globals.borrow_mut()[1..])
        {
            *value = builtin.value(tiles)?.into();
        }
        if self.uses_board {
            self.globals.borrow_mut()[0].1 = array(tiles).into();
        }
        loop {
            self.scope.rewind(1);
            if self.uses_board {
                self.scope.push("board", array(tiles));
            }
            let error = match self
                .engine
                .eval_ast_with_scope(&mut self.scope, &self.program)
            {
                Ok(value) => return Ok(value),
                Err(error) => error,
            };
            let (allowed, most) = (
                self.engine.max_operations(),
                2_000_000 + 200 * tiles.len() as u64,
            );
            let fault = match error.unwrap_inner() {
                // Rhai's hook cannot borrow the limit, and an operation on a large array is slow. So the limit is
                // asked between ever longer tries.
                EvalAltResult::ErrorTooManyOperations(_) if allowed < most => {
                    self.limit.check()?;
                    self.engine.set_max_operations(most.min(2 * allowed));
                    continue;
                }
                EvalAltResult::ErrorTooManyOperations(_) | EvalAltResult::ErrorStackOverflow(_) => {
                    HeuristicError::Endless {
                        board: self.board(tiles),
                    }
                }
                EvalAltResult::ErrorVariableNotFound(name, _) => {
                    HeuristicError::UnknownName(name.clone())
                }
                inner => HeuristicError::Failed {
                    board: self.board(tiles),
                    message: inner.to_string().chars().take(300).collect(),
                },
            };
            return Err(fault.into());
        }
    }
}

impl Estimate for Script<'_> {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let value = self.run(tiles)?;
        HeuristicError::check(
            language::number(&value),
            || self.board(tiles),
            || format!("{value:?}"),
        )
    }
}

/// The call that runs a script which consists of functions: of `h` or `heuristic`, or else of its only function.
fn entry_point(program: &AST) -> Option<String> {
    let functions: Vec<_> = program
        .iter_functions()
        .filter(|function| !function.name.starts_with("anon$"))
        .collect();
    let is_named =
        |function: &&rhai::ScriptFnMetadata<'_>| ["h", "heuristic"].contains(&function.name);
    let over_goal: Vec<_> = functions
        .iter()
        .filter(|function| function.params == ["board", "goal"])
        .collect();
    let main = functions
        .iter()
        .find(is_named)
        .or(if let [only] = over_goal[..] {
            Some(only)
        } else {
            None
        })?;
    Some(format!(
        "{}({})",
        main.name,
        ["board", "goal"][..main.params.len().min(2)].join(", ")
    ))
}

fn array(tiles: &[Tile]) -> Array {
    tiles
        .iter()
        .map(|&tile| Dynamic::from_int(tile.into()))
        .collect()
}
