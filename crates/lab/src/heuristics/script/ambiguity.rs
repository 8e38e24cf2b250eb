//! What Rhai would read otherwise than its author may mean.

use super::words::{Word, Words, contains, starts_with};
use crate::error::HeuristicError;
use crate::mistake::Mistake;

/// Refuses `a // 2`, which is a comment, and `-x ** 2`, which is (-x)². `^` has become `**`.
pub fn check_text(source: &str, words: &Words) -> Result<(), HeuristicError> {
    for (line, text) in (1..).zip(source.lines()) {
        if let Some((code, comment)) = text.split_once("//")
            && ends_in_operand(code)
            && looks_like_divisor(comment.trim_start())
        {
            return Err(words.place(HeuristicError::WholeDivision, Some(line)));
        }
    }
    let code = without_comments(source);
    for (at, _) in code.match_indices("**") {
        // After an operand, a minus sign is a subtraction.
        if let Some(before_minus) = without_last_operand(&code[..at]).strip_suffix('-')
            && !ends_in_operand(before_minus)
        {
            let line = code[..at].split('\n').count();
            return Err(words.place(HeuristicError::NegatedPower, Some(line)));
        }
    }
    Ok(())
}

/// Refuses `board[r][c]` and `a < b < c`, which Rhai would run to a wrong value without a word.
pub fn check_words(words: &Words) -> Result<(), HeuristicError> {
    let is_board_flat = !makes_arrays(&words.all);
    for (start, word) in words.all.iter().enumerate() {
        let rest = &words.all[start..];
        if is_board_flat && indexes_board_twice(rest) {
            return Err(words.place(Mistake::TwoIndexes, Some(word.line)));
        }
        if chains_comparisons(rest) {
            return Err(words.place(Mistake::ChainedComparison, Some(word.line)));
        }
    }
    Ok(())
}

/// Whether a script may have arrays of its own, one of which it may call `board`.
fn makes_arrays(words: &[Word]) -> bool {
    let starts_literal = |pair: &[Word]| pair[1].text == "[" && !pair[0].ends_operand();
    let makers = ["map", "zip", "split", "push"];
    words.windows(2).any(starts_literal) || makers.iter().any(|name| contains(words, &[name]))
}

fn indexes_board_twice(words: &[Word]) -> bool {
    if !starts_with(words, &["board", "["]) && !starts_with(words, &["goal", "["]) {
        return false;
    }
    let index = &words[2..];
    let next_bracket = index
        .iter()
        .position(|word| word.text == "[" || word.text == "]");
    next_bracket.is_some_and(|at| starts_with(&index[at..], &["]", "["]))
}

fn chains_comparisons(words: &[Word]) -> bool {
    let orders = |word: &Word| matches!(word.text.as_str(), "<" | "<=" | ">" | ">=");
    matches!(words, [first, _, second, ..] if orders(first) && orders(second))
}

pub fn without_comments(source: &str) -> String {
    let lines = source.lines().filter_map(|line| line.split("//").next());
    lines.collect::<Vec<_>>().join("\n")
}

/// Whether a comment begins with `cols` or a number, and then ends or goes on as code would.
fn looks_like_divisor(comment: &str) -> bool {
    let rest = match comment.strip_prefix("cols") {
        Some(rest) => rest,
        None => comment.trim_start_matches(|digit: char| digit.is_ascii_digit()),
    };
    if rest.len() == comment.len() {
        return false;
    }
    let rest = rest.trim_start();
    rest.is_empty() || rest.starts_with([';', '+', '-', '*', '/', '%', ')', ',', '}'])
}

fn ends_in_operand(code: &str) -> bool {
    let code = code.trim_end();
    code.ends_with(|last: char| last.is_alphanumeric() || "_)]".contains(last))
        && !code.ends_with("return")
}

/// The code without the name, number, call or bracket that it ends in.
fn without_last_operand(code: &str) -> &str {
    let code = code.trim_end();
    let mut open_brackets = 0;
    let mut start = code.len();
    for (at, letter) in code.char_indices().rev() {
        match letter {
            ')' | ']' => open_brackets += 1,
            '(' | '[' if open_brackets == 0 => break,
            '(' | '[' => open_brackets -= 1,
            _ if open_brackets > 0 || letter.is_alphanumeric() || "_.".contains(letter) => {}
            _ => break,
        }
        start = at;
    }
    code[..start].trim_end()
}
