//! Lets a closure read the array whose method it is given to.
//!
//! Rhai locks a captured variable while a method runs on it, in case the method changes it. So
//! `board.filter(|t| board[0] > t)` would fail as a "data race". A plain call is given a copy
//! instead. The methods that change nothing are therefore turned into plain calls, such as
//! `filter(board, |t| board[0] > t)`, which has just as many tokens.

use rhai::{AST, Token};
use rustc_hash::FxHashSet;

/// The methods that take a closure, and leave their array or map as it is.
const READING_METHODS: [&str; 11] = [
    "all",
    "filter",
    "find",
    "find_map",
    "for_each",
    "index_of",
    "map",
    "reduce",
    "reduce_rev",
    "some",
    "zip",
];

/// A method is looked for this many tokens after a name, so that the work stays linear.
const MAX_RECEIVER_TOKENS: usize = 64;

/// Whether a function of a compiled script was written as a closure.
pub fn is_closure(function: &str) -> bool {
    function.starts_with("anon$")
}

/// Rewrites the reading methods of captured variables in the tokens of this program.
pub fn call_on_copies(tokens: &mut [Token], program: &AST) {
    // Rhai makes the variables that a closure captures into its first parameters.
    let mut captured = FxHashSet::default();
    let mut methods = READING_METHODS.to_vec();
    for function in program.iter_functions() {
        if is_closure(function.name) {
            captured.extend(function.params);
        } else {
            // A plain call of this name would be the script's own function.
            methods.retain(|&method| method != function.name);
        }
    }

    for start in 0..tokens.len() {
        let is_property = start > 0 && matches!(tokens[start - 1], Token::Period | Token::Elvis);
        if let Token::Identifier(name) = &tokens[start]
            && !is_property
            && captured.contains(name.as_str())
            && let Some(length) = receiver_length(&tokens[start..], &methods)
        {
            // `receiver . method (` becomes `method ( receiver ,`.
            let call = &mut tokens[start..start + length + 3];
            call[length] = Token::Comma;
            call.rotate_right(2);
        }
    }
}

/// If the tokens begin with a chain such as `rows[0].extract(1)` that one of the methods is then
/// called on, the number of tokens in that chain.
fn receiver_length(tokens: &[Token], methods: &[&str]) -> Option<usize> {
    let mut open_brackets = 0;
    for at in 1..tokens.len().min(MAX_RECEIVER_TOKENS) {
        if open_brackets == 0 && calls_method(&tokens[at..], methods) {
            return Some(at);
        }
        match tokens[at] {
            // The parser tells the lexer where such a string goes on, so it cannot be moved.
            Token::InterpolatedString(_) => return None,
            Token::LeftParen | Token::LeftBracket => open_brackets += 1,
            Token::QuestionBracket if open_brackets > 0 => open_brackets += 1,
            Token::RightParen | Token::RightBracket if open_brackets > 0 => open_brackets -= 1,
            _ if open_brackets > 0 => {}
            Token::Period | Token::Unit => {}
            Token::Identifier(_) if tokens[at - 1] == Token::Period => {}
            _ => return None,
        }
    }
    None
}

/// Whether the tokens begin with `.method(`, and the method may be given a closure.
fn calls_method(tokens: &[Token], methods: &[&str]) -> bool {
    let [
        Token::Period,
        Token::Identifier(method),
        Token::LeftParen,
        argument,
        ..,
    ] = tokens
    else {
        return false;
    };
    // This one is mostly given a number, and in inner loops, where a copy would be slow.
    if method.as_str() == "index_of" && *argument != Token::Pipe {
        return false;
    }
    methods.contains(&method.as_str())
}
