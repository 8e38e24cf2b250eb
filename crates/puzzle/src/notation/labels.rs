//! The words around a board: titles, declarations and calls.

use super::words::starts_with_digit;
use crate::Shape;

/// How far ahead the end of a label is looked for, in characters.
const REACH: usize = 120;
// A label must not swallow tiles, so it may hold only a few short numbers.
/// As in `int a[3][3] =`. A label that starts with a number is an index, and has no other.
const MAX_NUMBERS: usize = 3;
/// A longer number may be a compact board.
pub const MAX_INDEX_DIGITS: usize = 7;
/// A title has no sign to show that it is one, so its limits are tighter.
const MAX_TITLE_WORDS: usize = 3;
const MAX_TITLE_DIGITS: usize = 3;

const GOAL_WORDS: [&str; 7] = ["goal", "target", "final", "目标", "终止", "结束", "最终"];
const TITLE_WORDS: [&str; 11] = [
    "start", "initial", "board", "puzzle", "state", "case", "初始", "起始", "状态", "棋盘", "数码",
];

/// Text that introduces a board.
pub struct Label {
    /// Its length in bytes.
    pub length: usize,
    pub is_goal: bool,
    /// The dimensions of an array that it declares.
    pub declared: Option<Shape>,
}

impl Label {
    /// The label that `text` starts with: words that end in `=` or `:`, or an index such as `12:`.
    pub fn ending_in_sign(text: &str) -> Option<Self> {
        ['=', ':'].into_iter().find_map(|sign| {
            let end = within_reach(text).find(sign)?;
            let label = &text[..end];
            let max_numbers = if starts_with_digit(label) {
                1
            } else {
                MAX_NUMBERS
            };
            let is_label = numbers(label).count() <= max_numbers
                && numbers(label).all(|number| number.len() <= MAX_INDEX_DIGITS);
            is_label.then(|| Self::new(label, end + 1))
        })
    }

    /// A whole line that is a title though it has no colon, such as `Goal state` or `Case 2`.
    pub fn title(line: &str) -> Option<Self> {
        let lower = within_reach(line).to_lowercase();
        let is_named = GOAL_WORDS
            .iter()
            .chain(&TITLE_WORDS)
            .any(|word| lower.contains(word));
        let is_short =
            lower.len() >= line.len() && line.split_whitespace().count() <= MAX_TITLE_WORDS;
        let has_tiles = numbers(&lower).count() > 1
            || numbers(&lower).any(|number| number.len() > MAX_TITLE_DIGITS);
        let is_title = is_named && is_short && !has_tiles && !line.contains(['[', '(', '{', '=']);
        (is_title || line.starts_with("import ")).then(|| Self::new(line, line.len()))
    }

    /// The names before an opening bracket that `text` starts with, such as `np.array` or `new
    /// int`.
    pub fn call(text: &str) -> Option<Self> {
        let end = within_reach(text).find(['[', '(', '{'])?;
        let is_name = |letter: char| letter.is_alphanumeric() || "_.:<>,!&@ ".contains(letter);
        let names = &text[..end];
        let is_call = names.chars().all(is_name) && !names.split(' ').any(starts_with_digit);
        is_call.then(|| Self::new(names, end))
    }

    fn new(text: &str, length: usize) -> Self {
        let lower = text.to_lowercase();
        let has_goal_word = GOAL_WORDS.iter().any(|word| lower.contains(word));
        let is_goal = lower.contains("goal") || has_goal_word && !has_java_final(&lower);
        Self {
            length,
            is_goal,
            declared: text
                .split_once('[')
                .and_then(|(_, dimensions)| shape(dimensions)),
        }
    }
}

/// Whether `final` is Java's modifier here.
fn has_java_final(declaration: &str) -> bool {
    declaration.contains("final ") && declaration.contains(['[', '<'])
        || declaration.contains("final string")
}

/// NumPy's `.reshape(3, 4)`.
pub struct Reshape {
    pub shape: Shape,
    /// Its length in bytes.
    pub length: usize,
}

impl Reshape {
    /// The call that `text` starts with.
    pub fn starting(text: &str) -> Option<Self> {
        let after_name = text.strip_prefix(".reshape(")?;
        let (arguments, rest) = after_name.split_at(within_reach(after_name).find(')')?);
        // A side of -1 stands for whatever fits.
        if arguments.contains('-') {
            return None;
        }
        Some(Self {
            shape: shape(arguments)?,
            length: text.len() - rest.trim_start_matches(')').len(),
        })
    }
}

/// The shape that a text with two numbers gives.
fn shape(dimensions: &str) -> Option<Shape> {
    // Rust's `[[u8; 4]; 3]` has the columns first.
    if dimensions.contains(';') {
        return None;
    }
    let sides: Vec<&str> = numbers(dimensions).collect();
    let [rows, cols] = sides[..] else {
        return None;
    };
    Shape::new(rows.parse().ok()?, cols.parse().ok()?).ok()
}

/// The words that start with a digit.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| starts_with_digit(word))
}

fn within_reach(text: &str) -> &str {
    match text.char_indices().nth(REACH) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}
