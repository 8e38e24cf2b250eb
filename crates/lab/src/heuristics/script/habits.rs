//! What students bring from Python, C++, Java and JavaScript.
//!
//! This is asked only about a line that has failed, so it never refuses a script that works.

use super::words::{NAME, Word, contains, find, starts_with};
use crate::mistake::Mistake;

/// Other languages' keywords and operators, with what a script has for each.
const OPERATORS: [(&str, &str); 13] = [
    ("#", "//"),
    ("elif", "else if"),
    ("and", "&&"),
    ("or", "||"),
    ("not", "!"),
    ("mod", "%"),
    ("++", "+= 1"),
    ("--", "-= 1"),
    ("===", "=="),
    ("!==", "!="),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
];
/// The same for constants, functions and properties.
const NAMES: [(&str, &str); 15] = [
    ("True", "true"),
    ("False", "false"),
    ("length", "len()"),
    ("size", "len()"),
    ("index", "index_of"),
    ("indexOf", "index_of"),
    ("append", "push"),
    ("push_back", "push"),
    ("add", "push"),
    ("includes", "contains"),
    ("fabs", "abs"),
    ("pow", "a ^ b"),
    ("divmod", "row(cell), col(cell)"),
    ("enumerate", "for (tile, cell) in board"),
    ("xrange", "0..n"),
];
const LIBRARIES: [&str; 6] = ["Math", "math", "np", "numpy", "std", "System"];
const IMPORTS: [&str; 6] = ["import", "include", "using", "from", "use", "package"];
const FUNCTION_WORDS: [&str; 7] = [
    "def", "lambda", "function", "public", "private", "static", "class",
];
const TYPES: [&str; 13] = [
    "int", "long", "float", "double", "bool", "boolean", "char", "void", "size_t", "vector",
    "auto", "var", "mut",
];

/// The habit behind a name that is not defined.
pub fn of_name(name: &str) -> Option<Mistake> {
    if LIBRARIES.contains(&name) {
        return Some(Mistake::Library);
    }
    let mut translations = NAMES.iter().chain(&OPERATORS);
    let &(found, wanted) = translations.find(|(found, _)| *found == name)?;
    Some(Mistake::ForeignWord { found, wanted })
}

/// The habit on a line that cannot be parsed. The form of a statement comes before its words.
pub fn on_line(line: &[Word]) -> Option<Mistake> {
    let first = line.first()?.text.as_str();
    let last = line.last()?.text.as_str();
    if IMPORTS.contains(&first) || starts_with(line, &["#", "include"]) {
        Some(Mistake::Library)
    } else if first == "#" {
        of_name(first)
    } else if is_foreign_function(line) {
        Some(Mistake::ForeignFunction)
    } else if is_foreign_loop(line) {
        Some(Mistake::ForeignLoop)
    } else if TYPES.iter().any(|name| contains(line, &["(", name, ")"])) {
        Some(Mistake::Cast)
    } else if is_foreign_variable(line) {
        Some(Mistake::ForeignVariable)
    } else if let Some(mistake) = foreign_operator(line) {
        Some(mistake)
    } else if contains(line, &["?"]) || follows_operand(line, "if") {
        Some(Mistake::ForeignConditional)
    } else if last == ":" {
        Some(Mistake::NoBraces)
    } else if LIBRARIES.iter().any(|name| contains(line, &[name])) {
        Some(Mistake::Library)
    } else {
        None
    }
}

fn is_foreign_function(line: &[Word]) -> bool {
    let has_types = starts_with(line, &["fn"])
        && (contains(line, &[NAME, ":"]) || contains(line, &["->"]) || has_typed_name(line));
    has_types
        || FUNCTION_WORDS.iter().any(|word| starts_with(line, &[word]))
        || contains(line, &["lambda", NAME])
        || TYPES.iter().any(|name| contains(line, &[name, NAME, "("]))
}

fn is_foreign_loop(line: &[Word]) -> bool {
    let Some(rest) = find(line, &["for"]) else {
        return false;
    };
    let is_in_rhai = starts_with(rest, &["for", NAME, "in"])
        || starts_with(rest, &["for", "(", NAME, ",", NAME, ")", "in"]);
    // After an operand, it is Python's comprehension.
    !is_in_rhai || follows_operand(line, "for") || line[line.len() - 1].text == ":"
}

fn is_foreign_variable(line: &[Word]) -> bool {
    has_typed_name(line)
        || TYPES.iter().any(|name| starts_with(line, &[name]))
        || contains(line, &["let", NAME, ":"])
        || contains(line, &["let", NAME, ","])
        || starts_with(line, &[NAME, ",", NAME, "="])
}

fn has_typed_name(line: &[Word]) -> bool {
    TYPES.iter().any(|name| contains(line, &[name, NAME]))
}

fn foreign_operator(line: &[Word]) -> Option<Mistake> {
    if assigns_in_condition(line) {
        return Some(Mistake::ForeignWord {
            found: "=",
            wanted: "==",
        });
    }
    let is_operator = |word: &&Word| OPERATORS.iter().any(|(found, _)| *found == word.text);
    of_name(&line.iter().find(is_operator)?.text)
}

fn assigns_in_condition(line: &[Word]) -> bool {
    let Some(rest) = find(line, &["if"]).or(find(line, &["while"])) else {
        return false;
    };
    let mut depth = 0;
    for (place, word) in rest.iter().enumerate() {
        match word.text.as_str() {
            "=" => return true,
            "{" | ":" => return false,
            "(" => depth += 1,
            // In C, the body may follow the condition without braces.
            ")" if depth == 1 && starts_with(&rest[place..], &[")", NAME]) => return false,
            ")" => depth -= 1,
            _ => {}
        }
    }
    false
}

fn follows_operand(line: &[Word], keyword: &str) -> bool {
    let mut pairs = line.windows(2);
    pairs.any(|pair| pair[0].ends_operand() && pair[1].text == keyword)
}
