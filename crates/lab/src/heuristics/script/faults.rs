//! From Rhai's errors to the mistakes behind them, and their lines.

use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType};
use tilestar_puzzle::Board;

use super::habits;
use super::inputs::Inputs;
use super::words::{Word, Words, contains};
use crate::error::HeuristicError;
use crate::mistake::Mistake;

/// An error quotes this many characters of Rhai's message, which may hold a script's long text.
const QUOTED_CHARACTERS: usize = 300;

/// Why a script cannot be parsed.
pub fn of_parsing(error: &ParseError, words: &Words) -> HeuristicError {
    let last_line = words.all.last().map_or(1, |last| last.line);
    let line = error.position().line().unwrap_or(last_line).min(last_line);
    if let Some(habit) = habits::on_line(words.on_line(line)) {
        return words.place(habit, Some(line));
    }

    let mistake = match error.err_type() {
        ParseErrorType::MissingToken(symbol, _) => return missing(symbol, line, words),
        ParseErrorType::UnexpectedEOF => Mistake::Incomplete,
        ParseErrorType::FnMissingBody(_) => Mistake::NoBraces,
        ParseErrorType::Reserved(word) if word.starts_with(char::is_alphabetic) => {
            Mistake::Reserved(quoted(word))
        }
        ParseErrorType::Reserved(word)
        | ParseErrorType::UnknownOperator(word)
        | ParseErrorType::BadInput(
            LexError::UnexpectedInput(word) | LexError::MalformedIdentifier(word),
        ) => Mistake::Unexpected(quoted(word)),
        other => return words.place(HeuristicError::Syntax(quoted(other)), Some(line)),
    };
    words.place(mistake, Some(line))
}

/// Rhai misses a symbol only at the next word, which may be lines later.
fn missing(symbol: &str, line: usize, words: &Words) -> HeuristicError {
    if let Some(bracket) = unclosed_bracket(&words.all) {
        return words.place(Mistake::Unclosed(bracket.text.clone()), Some(bracket.line));
    }
    let unfinished = words.before_line(line).filter(|last| last.ends_operand());
    let line = unfinished.map_or(line, |last| last.line);
    let mistake = match symbol {
        "{" => Mistake::NoBraces,
        _ => Mistake::Missing(symbol.to_owned()),
    };
    words.place(mistake, Some(line))
}

/// The innermost bracket that is left open, or that a bracket of another kind closes.
fn unclosed_bracket(words: &[Word]) -> Option<&Word> {
    let mut open = Vec::new();
    for word in words {
        match word.text.as_str() {
            "(" | "[" | "?[" | "{" | "#{" => open.push(word),
            closing @ (")" | "]" | "}") => {
                let opening = open.pop()?;
                let is_pair = matches!(
                    (opening.text.as_str(), closing),
                    ("(", ")") | ("[" | "?[", "]") | ("{" | "#{", "}")
                );
                if !is_pair {
                    return Some(opening);
                }
            }
            _ => {}
        }
    }
    open.pop()
}

/// Why a script failed on a board, if no limit ended it.
pub fn of_running(error: &EvalAltResult, board: Board, words: &Words) -> HeuristicError {
    let mistake = match error {
        EvalAltResult::ErrorVariableNotFound(name, _) => return unknown_variable(name, words),
        &EvalAltResult::ErrorArrayBounds(length, index, _) => {
            return HeuristicError::OutOfBounds {
                board,
                index,
                length,
            };
        }
        EvalAltResult::ErrorFunctionNotFound(signature, _) => failed_call(signature, words),
        // Its message is "Unknown property 'length' …".
        EvalAltResult::ErrorDotExpr(message, _) => {
            message.split('\'').nth(1).and_then(habits::of_name)
        }
        EvalAltResult::ErrorFor(_) => Some(Mistake::ForeignLoop),
        EvalAltResult::ErrorMismatchDataType(wanted, found, _) => match wanted.as_str() {
            "bool" if found != "()" => Some(Mistake::NumberAsTruth),
            _ => wrong_type(found),
        },
        _ => None,
    };
    match mistake {
        Some(mistake) => mistake.into(),
        None => {
            // Rhai's position would count `^` as two letters, and the error has its line anyway.
            let position = format!(" ({})", error.position());
            let message = quoted(error.to_string().trim_end_matches(&position));
            HeuristicError::Failed { board, message }
        }
    }
}

fn unknown_variable(name: &str, words: &Words) -> HeuristicError {
    let has = |pattern: &[&str]| contains(&words.all, pattern);
    if has(&["let", name]) || has(&["for", name]) {
        Mistake::OutOfScope(quoted(name)).into()
    } else if has(&[name, "="]) || has(&[name, "+="]) {
        Mistake::MissingLet(quoted(name)).into()
    } else if let Some(habit) = habits::of_name(name) {
        habit.into()
    } else {
        HeuristicError::UnknownName(quoted(name))
    }
}

/// `signature` is a function or an operator with its arguments' types: `+ (i64, bool)`.
fn failed_call(signature: &str, words: &Words) -> Option<Mistake> {
    let (name, types) = signature.split_once(' ').unwrap_or((signature, ""));
    if contains(&words.all, &["fn", name]) {
        Some(Mistake::ArgumentCount(quoted(name)))
    } else if Inputs::names().any(|input| input == name) {
        Some(Mistake::NotAFunction(name.to_owned()))
    } else if let Some(habit) = habits::of_name(name) {
        Some(habit)
    } else if name == "!" {
        Some(Mistake::NumberAsTruth)
    } else if types == "()" {
        // Here the brackets are an empty list of arguments, and not the type of no value.
        Some(Mistake::UnknownFunction(quoted(name)))
    } else if let Some(mistake) = wrong_type(types) {
        Some(mistake)
    } else if name.starts_with(char::is_alphabetic) {
        Some(Mistake::UnknownFunction(quoted(name)))
    } else {
        None
    }
}

/// The mistake, if a value of one of these types is where a whole number should be.
fn wrong_type(types: &str) -> Option<Mistake> {
    if types.contains("bool") {
        Some(Mistake::TruthAsNumber)
    } else if types == "()" || types.contains("(()") || types.contains(" ()") {
        Some(Mistake::EmptyOperand)
    } else if types.contains("f64") && !types.contains("array") {
        Some(Mistake::Fraction)
    } else {
        None
    }
}

fn quoted(text: impl ToString) -> String {
    text.to_string().chars().take(QUOTED_CHARACTERS).collect()
}
