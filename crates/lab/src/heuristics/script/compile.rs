//! From a script's text to its program.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, ASTFlags, Engine, Expr, OptimizationLevel, ParseError, Position, Stmt, Token};

use super::analysis::Analysis;
use super::faults;
use super::methods::{self, is_closure};
use super::resolver::PUBLISH;
use super::words::Words;
use crate::error::HeuristicError;

/// The parameters of a heuristic that is written as a function.
const PARAMETERS: [&str; 2] = ["board", "goal"];

pub struct Compiled {
    pub program: AST,
    pub analysis: Analysis,
}

/// Parses a script twice: as it is written, to analyse it, and then with some tokens changed.
pub fn compile(
    engine: &mut Engine,
    source: &str,
    words: &Words,
) -> Result<Compiled, HeuristicError> {
    let explain = |error| faults::of_parsing(&error, words);
    let seen = Rc::new(RefCell::new(Vec::new()));
    let record = Rc::clone(&seen);
    let as_written = parse(engine, source, OptimizationLevel::None, move |token| {
        record.borrow_mut().push(token.clone());
        token
    })
    .map_err(explain)?;
    let mut tokens = seen.take();

    let mut analysis = Analysis::new(&tokens);
    if analysis.stores_closure {
        return Err(HeuristicError::StoredClosure);
    }
    let constants = top_level_constants(&as_written);
    if as_written.iter_functions().any(|own| is_closure(own.name)) {
        // Each copy of a closure has its own copies of the constants that it names.
        analysis.values_per_call *= 1 + constants.len();
    } else {
        analysis.stored_names.clear();
    }

    methods::call_on_copies(&mut tokens, &as_written);
    // The optimiser would copy constants into one another without any limit, so it sees none.
    for token in &mut tokens {
        if *token == Token::Const {
            *token = Token::Let;
        }
    }
    let changed = RefCell::new(tokens.into_iter());
    let optimised = parse(engine, source, OptimizationLevel::Simple, move |token| {
        changed.borrow_mut().next().unwrap_or(token)
    })
    .map_err(explain)?;
    Ok(Compiled {
        program: with_constants(&optimised, &constants),
        analysis,
    })
}

/// Parses a script, each of whose tokens first passes through `map_token`.
// Rhai marks hooks that may yet change as deprecated.
#[allow(deprecated)]
fn parse(
    engine: &mut Engine,
    source: &str,
    level: OptimizationLevel,
    map_token: impl Fn(Token) -> Token + 'static,
) -> Result<AST, ParseError> {
    engine.on_parse_token(move |token, _, _| map_token(token));
    let parsed = engine.set_optimization_level(level).compile(source);
    engine.on_parse_token(|token, _, _| token);
    parsed
}

/// Where the constants outside any function or block are defined.
fn top_level_constants(program: &AST) -> Vec<Position> {
    let mut constants = Vec::new();
    for statement in program.statements() {
        if let Stmt::Var(_, flags, position) = statement
            && flags.contains(ASTFlags::CONSTANT)
        {
            constants.push(*position);
        }
    }
    constants
}

/// The program with the definitions at these positions made constant, and shown to its functions.
fn with_constants(program: &AST, constants: &[Position]) -> AST {
    let mut statements = Vec::new();
    for statement in program.statements() {
        match statement {
            Stmt::Var(definition, flags, position) if constants.contains(position) => {
                let name = format!("{PUBLISH}{}", definition.0.name);
                let read = Expr::Variable(Box::new((None, name.into())), None, *position);
                let flags = *flags | ASTFlags::CONSTANT;
                statements.push(Stmt::Var(definition.clone(), flags, *position));
                statements.push(Stmt::Expr(Box::new(read)));
            }
            other => statements.push(other.clone()),
        }
    }
    AST::new(statements, program.shared_lib().clone())
}

/// The call that runs a script which consists of functions: of `h` or `heuristic`, or else of its
/// only function of `board` and `goal`.
pub fn entry_point(program: &AST) -> Option<String> {
    let mut candidates = Vec::new();
    for function in program.iter_functions() {
        if matches!(function.name, "h" | "heuristic") {
            return Some(call(function.name, function.params.len()));
        }
        if !is_closure(function.name) && function.params == PARAMETERS {
            candidates.push(function.name);
        }
    }
    match candidates[..] {
        [only] => Some(call(only, PARAMETERS.len())),
        _ => None,
    }
}

fn call(function: &str, parameters: usize) -> String {
    let arguments = &PARAMETERS[..parameters.min(PARAMETERS.len())];
    format!("{function}({})", arguments.join(", "))
}
