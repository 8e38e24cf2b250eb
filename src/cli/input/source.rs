//! Tells boards from files among the arguments.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::notation::{self, Fault, ReadOptions};

/// Where text comes from.
#[derive(Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// The arguments themselves.
    Typed(String),
}

impl Source {
    /// The sources that the arguments name; standard input if there are none.
    pub fn all(arguments: &[OsString]) -> Vec<Self> {
        // Among the words of an unquoted board, a stray word is more likely a slip than a file.
        let tiles = arguments.iter().filter(|word| is_tile(word)).count();
        let is_typed = |word: &OsString| {
            word != "-"
                && (tiles > 2 && is_tile(word)
                    || !Path::new(word).exists() && !is_like_a_path(word, tiles > 2))
        };
        let runs = arguments.chunk_by(|a, b| is_typed(a) && is_typed(b));
        let sources = runs.map(|run| match &run[0] {
            first if first == "-" => Self::Stdin,
            first if !is_typed(first) => Self::File(first.into()),
            _ => Self::Typed(joined(run)),
        });
        if arguments.is_empty() {
            vec![Self::Stdin]
        } else {
            sources.collect()
        }
    }
}

fn is_tile(word: &OsStr) -> bool {
    word.len() == 1 && word != "-"
        || word
            .to_str()
            .is_some_and(|word| word.parse::<u16>().is_ok())
}

fn is_like_a_path(word: &OsStr, among_tiles: bool) -> bool {
    let Some(text) = word.to_str() else {
        return true;
    };
    if ["/", "./", "../", "~/"]
        .iter()
        .any(|root| text.starts_with(root))
        && !among_tiles
        && !text.starts_with("//")
    {
        return true;
    } else if is_board(text) {
        return false;
    }
    let extension = Path::new(text)
        .extension()
        .and_then(OsStr::to_str)
        .unwrap_or_default();
    let has_extension = extension.starts_with(|first: char| first.is_ascii_alphabetic())
        && extension.chars().all(char::is_alphanumeric);
    let is_name = |text: &str| {
        text.chars().any(|letter| {
            letter.is_alphabetic() && !letter.is_ascii_hexdigit() && !"xX".contains(letter)
        })
    };
    let is_one_word =
        !text.contains(|letter: char| letter.is_whitespace() || ",;[({=".contains(letter));
    // Among many digits, only a run of letters is a name and not a slip.
    let is_mostly_digits =
        2 * text.chars().filter(char::is_ascii_digit).count() > text.chars().count();
    let is_slip = is_mostly_digits
        && !text
            .split(|letter: char| !letter.is_alphabetic())
            .any(|run| run.len() > 1 && is_name(run));
    has_extension || is_name(text) && is_one_word && !is_slip && !among_tiles
}

/// Whether text is a whole board larger than 2x2, perhaps lacking only its shape.
fn is_board(text: &str) -> bool {
    notation::read_one(text, ReadOptions::default()).map_or_else(
        |error| matches!(error.fault, Fault::Ambiguous(_)),
        |record| record.board.tiles().len() > 4,
    )
}

/// Arguments as one text: on one line if they are the words of an unquoted board, and otherwise one to a line.
fn joined(run: &[OsString]) -> String {
    let words: Vec<_> = run.iter().map(|word| word.to_string_lossy()).collect();
    let are_lines = words
        .iter()
        .any(|word| word.trim().contains(char::is_whitespace) || word.len() > 5 && is_board(word));
    let are_rows = words
        .iter()
        .all(|word| word.trim_end_matches(',').contains(',') && !word.contains(['/', '[', ']']));
    words.join(if are_lines || are_rows { "\n" } else { " " })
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
