//! What a script's tokens tell before it runs: how many values it can hold, and where closures go.
//!
//! Rhai counts nothing that a closure has captured, so closures that hold one another could fill
//! the memory and the stack. Here a closure can be named by `let`, called and passed to a function,
//! but never stored or returned. What it captures therefore belongs to a call that is still
//! running.

use rhai::Token;
use rustc_hash::FxHashSet;

/// The facts about one script.
#[derive(Default)]
pub struct Analysis {
    /// The most arrays, maps and strings that one call can hold at once.
    pub values_per_call: usize,
    /// The most items that its literals can have.
    pub literal_items: usize,
    /// Its map literals.
    pub literal_maps: usize,
    /// The bytes of its longest name or string, either of which can be a map's key.
    pub longest_word: usize,
    /// The names that it somewhere uses in a way that would store or return a closure.
    pub stored_names: FxHashSet<String>,
    /// Whether it stores or returns a closure that is written in place.
    pub stores_closure: bool,
}

/// An open bracket, or the script as a whole.
#[derive(Default)]
struct Bracket {
    is_call: bool,
    variables: usize,
    /// The values that its unfinished statement may have made so far.
    operands: usize,
}

impl Bracket {
    fn values(&self) -> usize {
        self.variables + self.operands
    }
}

impl Analysis {
    /// The analysis of a script that Rhai has parsed, so that its brackets match.
    pub fn new(tokens: &[Token]) -> Self {
        let mut analysis = Self::default();
        let mut open = vec![Bracket::default()];
        let mut is_in_parameters = false;
        for (at, token) in tokens.iter().enumerate() {
            let cursor = Cursor {
                tokens,
                at,
                is_in_call: open.last().is_some_and(|bracket| bracket.is_call),
            };
            match token {
                Token::Pipe if is_in_parameters => is_in_parameters = false,
                Token::Pipe | Token::Or if cursor.starts_closure() => {
                    is_in_parameters = *token == Token::Pipe;
                    if !cursor.starts_argument() && !cursor.starts_definition() {
                        analysis.stores_closure = true;
                    }
                }
                Token::Identifier(name) => {
                    analysis.longest_word = analysis.longest_word.max(name.len());
                    if !is_in_parameters && !cursor.only_lends() {
                        analysis.stored_names.insert(name.to_string());
                    }
                }
                Token::StringConstant(text) => {
                    analysis.longest_word = analysis.longest_word.max(text.len());
                }
                Token::Comma | Token::LeftBracket => analysis.literal_items += 1,
                Token::MapStart => analysis.literal_maps += 1,
                _ => {}
            }
            follow_brackets(&mut open, token, &cursor);
            let held = open.iter().map(Bracket::values).sum();
            analysis.values_per_call = analysis.values_per_call.max(held);
        }
        analysis
    }
}

/// Counts the values that are alive after a token.
fn follow_brackets(open: &mut Vec<Bracket>, token: &Token, cursor: &Cursor<'_>) {
    let Some(inner) = open.last_mut() else { return };
    match token {
        Token::Let | Token::Const | Token::Catch => inner.variables += 1,
        Token::SemiColon | Token::Fn => inner.operands = 0,
        Token::Identifier(_) | Token::InterpolatedString(_) => inner.operands += 1,
        Token::LeftParen
        | Token::LeftBrace
        | Token::LeftBracket
        | Token::QuestionBracket
        | Token::MapStart => open.push(Bracket {
            is_call: *token == Token::LeftParen
                && matches!(cursor.near(-1), Token::Identifier(_) | Token::Reserved(_)),
            ..Bracket::default()
        }),
        Token::RightParen | Token::RightBrace | Token::RightBracket => {
            // Parameters, and the arguments in a chain of calls, outlive their brackets.
            let left = match token {
                Token::RightParen => inner.operands,
                _ => 1,
            };
            open.pop();
            if let Some(outer) = open.last_mut() {
                outer.operands += left;
            }
        }
        _ => {}
    }
}

/// A token among its neighbours.
struct Cursor<'a> {
    tokens: &'a [Token],
    at: usize,
    /// Whether the innermost open bracket holds a call's arguments.
    is_in_call: bool,
}

impl Cursor<'_> {
    /// The token so many places after this one, or before it.
    fn near(&self, offset: isize) -> &Token {
        let at = self.at.checked_add_signed(offset);
        at.and_then(|at| self.tokens.get(at)).unwrap_or(&Token::EOF)
    }

    /// Whether a `|` or `||` here is no operator. After a block it can be either, so it counts.
    fn starts_closure(&self) -> bool {
        !matches!(
            self.near(-1),
            Token::Identifier(_)
                | Token::IntegerConstant(_)
                | Token::FloatConstant(_)
                | Token::CharConstant(_)
                | Token::StringConstant(_)
                | Token::True
                | Token::False
                | Token::Unit
                | Token::RightParen
                | Token::RightBracket
        )
    }

    fn starts_argument(&self) -> bool {
        self.is_in_call && matches!(self.near(-1), Token::LeftParen | Token::Comma)
    }

    /// Whether this is the value in `let name = value`.
    fn starts_definition(&self) -> bool {
        *self.near(-1) == Token::Equals && matches!(self.near(-3), Token::Let | Token::Const)
    }

    /// Whether the name here, if it held a closure, would at most call it or pass it to a function.
    fn only_lends(&self) -> bool {
        let reads_no_variable = matches!(
            self.near(-1),
            Token::Let | Token::Const | Token::For | Token::Period
        ) || matches!(self.near(1), Token::LeftParen | Token::Unit);
        let is_called = *self.near(1) == Token::Period
            && matches!(self.near(2), Token::Reserved(word) if word.as_str() == "call")
            && matches!(self.near(3), Token::LeftParen | Token::Unit);
        let is_argument =
            self.starts_argument() && matches!(self.near(1), Token::Comma | Token::RightParen);
        reads_no_variable || is_called || is_argument
    }
}
