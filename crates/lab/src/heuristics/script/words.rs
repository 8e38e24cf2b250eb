//! A script's text as words and symbols, in which mistakes are looked for.

use rhai::{Engine, LexError, Token};

use crate::error::HeuristicError;

/// In a pattern, this stands for any name that is not a keyword.
pub const NAME: &str = "NAME";

/// A name, a keyword, a constant or a symbol.
pub struct Word {
    pub text: String,
    pub is_name: bool,
    /// From 1.
    pub line: usize,
}

impl Word {
    /// Whether an operand ends with it.
    pub fn ends_operand(&self) -> bool {
        let is_number = self.text.starts_with(|first: char| first.is_ascii_digit());
        self.is_name || is_number || matches!(self.text.as_str(), ")" | "()" | "]")
    }
}

/// The words of a script, without its comments.
pub struct Words {
    pub all: Vec<Word>,
    has_several_lines: bool,
}

impl Words {
    pub fn new(source: &str) -> Self {
        let engine = Engine::new_raw();
        let inputs = [source];
        let (tokens, _) = engine.lex(&inputs);
        let mut words = Vec::new();
        for (token, position) in tokens.take_while(|(token, _)| *token != Token::EOF) {
            words.push(Word {
                is_name: matches!(token, Token::Identifier(_)),
                text: text_of(token),
                line: position.line().unwrap_or(1),
            });
        }
        Self {
            all: words,
            has_several_lines: source.trim_end().contains('\n'),
        }
    }

    /// The words of one line.
    pub fn on_line(&self, line: usize) -> &[Word] {
        let start = self.all.partition_point(|word| word.line < line);
        let end = self.all.partition_point(|word| word.line <= line);
        &self.all[start..end]
    }

    /// The last word before a line.
    pub fn before_line(&self, line: usize) -> Option<&Word> {
        self.all.iter().rfind(|word| word.line < line)
    }

    /// The error with its line. A formula of one line needs none.
    pub fn place(&self, error: impl Into<HeuristicError>, line: Option<usize>) -> HeuristicError {
        let error = error.into();
        match line {
            Some(line) if self.has_several_lines => HeuristicError::OnLine {
                line,
                error: Box::new(error),
            },
            _ => error,
        }
    }
}

fn text_of(token: Token) -> String {
    match token {
        Token::LexError(error) => match *error {
            LexError::ImproperSymbol(text, _)
            | LexError::UnexpectedInput(text)
            | LexError::MalformedIdentifier(text) => text,
            _ => String::new(),
        },
        // Without its quotes, it could pass for a symbol.
        Token::CharConstant(letter) => format!("'{letter}'"),
        _ => token.to_string(),
    }
}

/// Whether the words begin with a pattern.
pub fn starts_with(words: &[Word], pattern: &[&str]) -> bool {
    let fits = |(word, &wanted): (&Word, &&str)| match wanted {
        NAME => word.is_name,
        _ => word.text == wanted,
    };
    words.len() >= pattern.len() && words.iter().zip(pattern).all(fits)
}

/// The words from the first place where they have a pattern.
pub fn find<'a>(words: &'a [Word], pattern: &[&str]) -> Option<&'a [Word]> {
    let mut rests = (0..words.len()).map(|start| &words[start..]);
    rests.find(|rest| starts_with(rest, pattern))
}

pub fn contains(words: &[Word], pattern: &[&str]) -> bool {
    find(words, pattern).is_some()
}
