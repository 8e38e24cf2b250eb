//! From a script's text to its program.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, ASTFlags, Engine, Expr, OptimizationLevel, Position, Stmt, Token};

use super::names::PUBLISH;
use super::outline::Outline;
use crate::HeuristicError;

// Rhai marks hooks that may yet change as deprecated.
#[allow(deprecated)]
pub fn compile(engine: &mut Engine, source: &str) -> Result<(AST, Outline), HeuristicError> {
    let tokens = Rc::new(RefCell::new(Vec::new()));
    let seen = Rc::clone(&tokens);
    engine.on_parse_token(move |token, _, _| {
        seen.borrow_mut().push(token.clone());
        token
    });
    let as_written = parse(engine, source, OptimizationLevel::None)?;
    let mut outline = Outline::new(&tokens.take());
    if outline.stores_closure {
        return Err(HeuristicError::StoredClosure);
    }
    let mut constants = Vec::new();
    for statement in as_written.statements() {
        if let Stmt::Var(_, flags, position) = statement
            && flags.contains(ASTFlags::CONSTANT)
        {
            constants.push(*position);
        }
    }
    if as_written.iter_functions().any(|own| is_closure(own.name)) {
        // Each copy of a closure has its own copies of the constants that it names.
        outline.values_per_call *= 1 + constants.len();
    } else {
        outline.stored_names.clear();
    }

    // The optimiser would copy constants into one another without any limit, so it sees none.
    engine.on_parse_token(|token, _, _| match token {
        Token::Const => Token::Let,
        other => other,
    });
    let optimised = parse(engine, source, OptimizationLevel::Simple)?;
    Ok((with_constants(&optimised, &constants), outline))
}

fn parse(
    engine: &mut Engine,
    source: &str,
    level: OptimizationLevel,
) -> Result<AST, HeuristicError> {
    let parsed = engine.set_optimization_level(level).compile(source);
    parsed.map_err(|error| HeuristicError::Syntax(error.to_string()))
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

fn is_closure(function: &str) -> bool {
    function.starts_with("anon$")
}

/// The call that runs a script which consists of functions: of `h` or `heuristic`, or else of its only function.
pub fn entry_point(program: &AST) -> Option<String> {
    let functions: Vec<_> = program
        .iter_functions()
        .filter(|function| !is_closure(function.name))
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
