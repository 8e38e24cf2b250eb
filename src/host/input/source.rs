//! Tells boards from files among the arguments.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::notation::{self, Fault, ReadOptions};
use crate::options::Origin;

/// This many arguments that are each one tile show that a board was typed without quotes.
const TILES_OF_AN_UNQUOTED_BOARD: usize = 3;
/// A word that is no longer than this is one number, since a tile has at most five digits.
const MAX_TILE_DIGITS: usize = 5;

/// Where text comes from.
#[derive(Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// The arguments themselves.
    Typed(String),
}

impl Source {
    /// The sources that a command's arguments name; standard input if there are none.
    pub fn all(arguments: &[OsString]) -> Vec<Self> {
        if arguments.is_empty() {
            return vec![Self::Stdin];
        }
        let tiles = arguments.iter().filter(|word| is_tile(word)).count();
        let is_unquoted_board = tiles >= TILES_OF_AN_UNQUOTED_BOARD;
        let is_typed = |word: &OsString| match word {
            _ if word == "-" => false,
            // Among the words of an unquoted board, a stray word is more likely a slip than a file.
            _ if is_unquoted_board => {
                is_tile(word) || !(Path::new(word).exists() || has_file_extension(word))
            }
            _ => !is_file(word),
        };
        let source = |run: &[OsString]| match &run[0] {
            first if first == "-" => Self::Stdin,
            first if is_typed(first) => Self::Typed(joined(run)),
            first => Self::File(first.into()),
        };
        let runs = arguments.chunk_by(|a, b| is_typed(a) && is_typed(b));
        runs.map(source).collect()
    }

    /// The file that a text names, or else the text itself. It is never standard input.
    pub fn text_or_file(text: &str) -> Self {
        if is_file(text.as_ref()) {
            Self::File(text.into())
        } else {
            Self::Typed(text.to_owned())
        }
    }

    pub(super) fn origin(&self) -> Origin {
        match self {
            Self::Stdin => Origin::Stdin,
            Self::File(path) => Origin::File(path.clone()),
            Self::Typed(_) => Origin::Typed,
        }
    }
}

fn is_tile(word: &OsStr) -> bool {
    let is_number = word
        .to_str()
        .is_some_and(|word| word.parse::<u16>().is_ok());
    is_number || word.len() == 1 && word != "-"
}

/// The words of `from 283104765 to 123456780`.
const LINKING_WORDS: [&str; 4] = ["from", "to", "从", "到"];

/// Whether a file has this name, or the user most likely meant one that is missing.
fn is_file(word: &OsStr) -> bool {
    let Some(text) = word.to_str() else {
        return true;
    };
    let has_root = ["/", "./", "../", "~/"]
        .iter()
        .any(|root| text.starts_with(root));
    let is_comment = text.starts_with("//");
    Path::new(word).exists()
        || has_root && !is_comment
        || has_file_extension(word)
        || is_name(text) && !is_board(text) && !LINKING_WORDS.contains(&text)
}

/// In a compact board such as `123456789.abcdef`, the dot is the blank.
fn has_file_extension(word: &OsStr) -> bool {
    let Some(text) = word.to_str() else {
        return true;
    };
    let extension = Path::new(text)
        .extension()
        .and_then(OsStr::to_str)
        .unwrap_or_default();
    extension.starts_with(|first: char| first.is_ascii_alphabetic())
        && extension.chars().all(char::is_alphanumeric)
        && !is_board(text)
}

/// Whether it is one word with letters that no board has.
fn is_name(text: &str) -> bool {
    let is_foreign = |letter: char| {
        letter.is_alphabetic() && !letter.is_ascii_hexdigit() && !"xX".contains(letter)
    };
    if text.contains(|letter: char| letter.is_whitespace() || ",;[({=".contains(letter)) {
        return false;
    }
    // Among many digits, a single letter is a slip, and only a run of them is a name.
    let digits = text.chars().filter(char::is_ascii_digit).count();
    let shortest_run = if 2 * digits > text.chars().count() {
        2
    } else {
        1
    };
    let mut runs = text.split(|letter: char| !letter.is_alphabetic());
    runs.any(|run| run.len() >= shortest_run && run.contains(is_foreign))
}

/// Whether text is a whole board larger than 2x2, perhaps lacking only its shape.
fn is_board(text: &str) -> bool {
    match notation::read_one(text, ReadOptions::default()) {
        Ok(record) => record.board.tiles().len() > 4,
        Err(error) => matches!(error.fault, Fault::Ambiguous(_)),
    }
}

/// Arguments as one text: on one line if they are the words of an unquoted board, and otherwise one
/// to a line.
fn joined(run: &[OsString]) -> String {
    let is_line = |word: &str| {
        word.trim().contains(char::is_whitespace) || word.len() > MAX_TILE_DIGITS && is_board(word)
    };
    let is_row =
        |word: &str| word.trim_end_matches(',').contains(',') && !word.contains(['/', '[', ']']);
    let words: Vec<_> = run.iter().map(|word| word.to_string_lossy()).collect();
    if words.iter().any(|word| is_line(word)) || words.iter().all(|word| is_row(word)) {
        words.join("\n")
    } else {
        words.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources(arguments: &[&str]) -> Vec<Source> {
        Source::all(&arguments.iter().map(OsString::from).collect::<Vec<_>>())
    }

    #[test]
    fn words_join_into_boards() {
        for (arguments, text) in [
            (&["1", "2", "3/4", "x", "5"][..], "1 2 3/4 x 5"),
            (&["1", "2", "three", "0"], "1 2 three 0"),
            (&["1 2 3", "4 0 5"], "1 2 3\n4 0 5"),
            (&["1,2,3", "4,0,5"], "1,2,3\n4,0,5"),
            (&["123/456/780", "12345678z"], "123/456/780\n12345678z"),
            (&["123456789.abcdef"], "123456789.abcdef"),
        ] {
            assert_eq!(sources(arguments), [Source::Typed(text.into())]);
        }
    }

    #[test]
    fn what_looks_like_a_path_is_a_file_even_if_it_is_missing() {
        for path in [
            "boards.txt",
            "my boards.csv",
            "data/korf100",
            "./12",
            "/123/456",
            "boards",
            "C:\\lab\\in",
            "123456780.in",
            "data/20240101",
            "in/0001234",
        ] {
            assert_eq!(sources(&[path]), [Source::File(path.into())]);
        }
    }
}
