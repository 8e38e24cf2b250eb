//! Formulas and scripts, in Rhai. A formula is just a short script.
//!
//! A script may come from a link, so none may exhaust the memory or the stack, or outlast the time
//! limit. `room` bounds the memory, from what `outline` knows of the script. `watch` guards the
//! time and the `stack`, and `library` replaces the functions that would get around them.

mod compile;
mod language;
mod library;
mod names;
mod outline;
mod room;
mod stack;
mod watch;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::{AST, Array, Dynamic, Engine, EvalAltResult, INT, Position, Scope};
use tilestar_puzzle::{Board, Limit, Shape, Stop, Tile};

use self::names::Names;
use self::outline::Outline;
use self::room::Room;
use self::stack::Stack;
use self::watch::Watch;
use super::{Builtin, Estimate, HeuristicError};
use crate::{Halt, Lab};

/// The most bytes in a script.
const MAX_SOURCE: usize = 1 << 20;
/// The operations that a script may take for a board, and what each cell adds to them.
const MAX_OPERATIONS: u64 = 2_000_000;
const OPERATIONS_PER_CELL: u64 = 200;
/// Watching costs time, so a script with small values runs this many operations without it.
const UNWATCHED_OPERATIONS: u64 = 10_000;
/// The runs after which the limit is asked, watched or not.
const RUNS_PER_CHECK: u64 = 4;

pub struct Script<'a> {
    engine: Engine,
    program: AST,
    outline: Outline,
    scope: Scope<'static>,
    shape: Shape,
    limit: &'a dyn Limit,
    uses_board: bool,
    /// The built-ins that it names.
    builtins: Vec<Box<dyn Estimate>>,
    names: Rc<Names>,
    /// How many of the globals are not the script's own constants.
    given_globals: usize,
    room: Room,
    /// Whether Rhai may have gone on without a text that was too long for the room.
    lost_text: Rc<Cell<bool>>,
    watch: Option<Rc<Watch>>,
    stack: Stack,
    runs: u64,
}

impl<'a> Script<'a> {
    pub fn new(source: &str, goal: &Board, lab: &Lab<'a>) -> Result<Self, Halt> {
        if source.len() > MAX_SOURCE {
            return Err(HeuristicError::Syntax("the script is longer than 1 MiB".into()).into());
        }
        // Whoever writes `^` in a formula means a power, and not Rhai's exclusive or.
        let source = &*source.replace('^', "**");
        language::check_meaning(source)?;
        let shape = goal.shape();
        let lost_text = Rc::default();
        let mut engine = language::engine(source, goal);
        library::replace(&mut engine, Rc::clone(&lost_text));
        Room::largest(shape.cells()).impose(&mut engine);
        engine.set_max_operations(UNWATCHED_OPERATIONS);
        let mut stack = Stack::new();
        let (program, mut outline) =
            stack.run(lab.limit, |_| compile::compile(&mut engine, source))?;
        let call = compile::entry_point(&program);

        let code = language::without_comments(source);
        let words: Vec<&str> = code
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .collect();
        let mut builtins = Vec::new();
        let mut globals = vec![("board".to_owned(), Dynamic::UNIT)];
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
        let given_globals = globals.len();
        let names = Rc::new(Names {
            globals: RefCell::new(globals),
            stored: std::mem::take(&mut outline.stored_names),
            checks_depth: Cell::new(false),
        });
        Rc::clone(&names).serve(&mut engine);
        let mut scope = Scope::new();
        scope.push_constant("goal", array(goal.tiles()));
        let uses_board = call.is_some() || words.contains(&"board");
        let room = Room::smallest(&outline, shape.cells());
        let mut script = Self {
            engine,
            program,
            outline,
            scope,
            shape,
            limit: lab.limit,
            uses_board,
            builtins,
            names,
            given_globals,
            room,
            lost_text,
            watch: None,
            stack,
            runs: 0,
        };
        if !script.move_to(room) {
            let board = goal.clone();
            return Err(HeuristicError::TooLarge { board }.into());
        }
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

    /// Gives the script this room, if it fits in the memory.
    fn move_to(&mut self, room: Room) -> bool {
        if !room.fits(&self.outline, self.shape.cells()) {
            return false;
        }
        self.room = room;
        room.impose(&mut self.engine);
        self.names.checks_depth.set(room.allows_deep_values());
        if room.needs_watching() {
            self.start_watching();
        }
        true
    }

    fn start_watching(&mut self) {
        let cells = self.shape.cells() as u64;
        self.engine
            .set_max_operations(MAX_OPERATIONS + OPERATIONS_PER_CELL * cells);
        self.watch = Some(Watch::over(&mut self.engine));
    }

    fn run(&mut self, tiles: &[Tile]) -> Result<Dynamic, Halt> {
        self.runs += 1;
        if self.runs.is_multiple_of(RUNS_PER_CHECK) {
            self.limit.check()?;
        }
        self.show(tiles)?;
        loop {
            match self.attempt(tiles) {
                Ok(value) => return Ok(value),
                Err(error) if self.allow_more(error.unwrap_inner()) => {}
                Err(error) => return Err(self.explain(error.unwrap_inner(), tiles)),
            }
        }
    }

    /// Sets the globals that depend on the board.
    fn show(&mut self, tiles: &[Tile]) -> Result<(), Halt> {
        let mut globals = self.names.globals.borrow_mut();
        for (builtin, (_, value)) in self.builtins.iter_mut().zip(&mut globals[1..]) {
            *value = builtin.value(tiles)?.into();
        }
        if self.uses_board {
            globals[0].1 = array(tiles).into();
        }
        Ok(())
    }

    /// Runs the script once, within its present limits.
    fn attempt(&mut self, tiles: &[Tile]) -> Result<Dynamic, Box<EvalAltResult>> {
        self.names.globals.borrow_mut().truncate(self.given_globals);
        self.scope.rewind(1);
        if self.uses_board {
            self.scope.push("board", array(tiles));
        }
        let mut evaluate = || {
            self.engine
                .eval_ast_with_scope(&mut self.scope, &self.program)
        };
        let result = self.stack.run(self.limit, |ask| match &self.watch {
            Some(watch) => watch.during(ask, evaluate),
            None => evaluate(),
        });
        if self.lost_text.take() {
            return Err(text_too_long());
        }
        result
    }

    /// Raises the limit that an attempt has met, if it can be raised.
    fn allow_more(&mut self, error: &EvalAltResult) -> bool {
        match error {
            EvalAltResult::ErrorTooManyOperations(_) if self.watch.is_none() => {
                self.start_watching();
                true
            }
            EvalAltResult::ErrorStackOverflow(_) | EvalAltResult::ErrorDataTooLarge(..) => {
                let room = self.room.grown(error, self.shape.cells());
                room.is_some_and(|room| self.move_to(room))
            }
            _ => false,
        }
    }

    fn explain(&self, error: &EvalAltResult, tiles: &[Tile]) -> Halt {
        let board = self.board(tiles);
        let fault = match error {
            EvalAltResult::ErrorTerminated(reason, _) => match reason.clone().cast() {
                Alarm::Limit(stop) => return stop.into(),
                Alarm::DeepCalls => HeuristicError::Endless { board },
                Alarm::DeepValue => HeuristicError::TooLarge { board },
                Alarm::StoredClosure => HeuristicError::StoredClosure,
            },
            EvalAltResult::ErrorTooManyOperations(_) | EvalAltResult::ErrorStackOverflow(_) => {
                HeuristicError::Endless { board }
            }
            EvalAltResult::ErrorDataTooLarge(..) | EvalAltResult::ErrorTooManyVariables(_) => {
                HeuristicError::TooLarge { board }
            }
            EvalAltResult::ErrorVariableNotFound(name, _) => {
                HeuristicError::UnknownName(name.clone())
            }
            other => HeuristicError::Failed {
                board,
                message: other.to_string().chars().take(300).collect(),
            },
        };
        fault.into()
    }
}

/// Why a script was ended from outside. It is the value of Rhai's `ErrorTerminated`, which no
/// script can catch.
#[derive(Clone, Copy)]
enum Alarm {
    Limit(Stop),
    DeepCalls,
    DeepValue,
    StoredClosure,
}

impl Alarm {
    fn error(self) -> Box<EvalAltResult> {
        EvalAltResult::ErrorTerminated(Dynamic::from(self), Position::NONE).into()
    }
}

fn text_too_long() -> Box<EvalAltResult> {
    EvalAltResult::ErrorDataTooLarge("text".into(), Position::NONE).into()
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

fn array(tiles: &[Tile]) -> Array {
    tiles
        .iter()
        .map(|&tile| Dynamic::from_int(tile.into()))
        .collect()
}
