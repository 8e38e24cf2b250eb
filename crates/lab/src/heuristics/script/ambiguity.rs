//! What Rhai would read otherwise than its author may mean.

use crate::error::HeuristicError;

/// Refuses `a // 2`, which is a comment, and `-x ** 2`, which is (-x)². `^` has become `**`.
pub fn check(source: &str) -> Result<(), HeuristicError> {
    for line in source.lines() {
        if let Some((code, comment)) = line.split_once("//")
            && ends_in_operand(code)
            && looks_like_divisor(comment.trim_start())
        {
            return Err(HeuristicError::WholeDivision);
        }
    }
    let code = without_comments(source);
    for (at, _) in code.match_indices("**") {
        // After an operand, a minus sign is a subtraction.
        if let Some(before_minus) = without_last_operand(&code[..at]).strip_suffix('-')
            && !ends_in_operand(before_minus)
        {
            return Err(HeuristicError::NegatedPower);
        }
    }
    Ok(())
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
