//! The words around a board: titles, declarations and calls.

use crate::Shape;

/// How far ahead the end of a label is looked for, in characters.
const REACH: usize = 120;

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
            // A label must not swallow tiles.
            let most_numbers = if label.starts_with(|first: char| first.is_ascii_digit()) {
                1
            } else {
                3
            };
            let is_label = numbers(label).count() <= most_numbers
                && numbers(label).all(|number| number.len() < 8);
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
        let is_short = lower.len() >= line.len() && line.split_whitespace().count() <= 3;
        let has_tiles =
            numbers(&lower).count() > 1 || numbers(&lower).any(|number| number.len() > 3);
        let is_title = is_named && is_short && !has_tiles && !line.contains(['[', '(', '{', '=']);
        (is_title || line.starts_with("import ")).then(|| Self::new(line, line.len()))
    }

    /// The names before an opening bracket that `text` starts with, such as `np.array` or `new int`.
    pub fn call(text: &str) -> Option<Self> {
        let end = within_reach(text).find(['[', '(', '{'])?;
        let is_name = |letter: char| letter.is_alphanumeric() || "_.:<>,!&@ ".contains(letter);
        let starts_a_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
        (text[..end].chars().all(is_name) && !text[..end].split(' ').any(starts_a_number))
            .then(|| Self::new(&text[..end], end))
    }

    fn new(text: &str, length: usize) -> Self {
        let lower = text.to_lowercase();
        let is_goal = lower.contains("goal")
            || GOAL_WORDS
                .iter()
                .any(|word| lower.contains(word) && !is_keyword(&lower));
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
fn is_keyword(declaration: &str) -> bool {
    declaration.contains("final ") && declaration.contains(['[', '<'])
        || declaration.contains("final string")
}

/// The shape and the length of a `.reshape(3, 4)` that `text` starts with.
pub fn reshape(text: &str) -> Option<(Shape, usize)> {
    let arguments = text.strip_prefix(".reshape(")?;
    let end = within_reach(arguments).find(')')?;
    let rest = arguments[end..].trim_start_matches(')');
    Some((
        shape(&arguments[..end]).filter(|_| !arguments[..end].contains('-'))?,
        text.len() - rest.len(),
    ))
}

fn shape(dimensions: &str) -> Option<Shape> {
    match numbers(dimensions)
        .map(str::parse)
        .collect::<Result<Vec<_>, _>>()
        .ok()?[..]
    {
        [rows, cols] if !dimensions.contains(';') => Shape::new(rows, cols).ok(),
        _ => None,
    }
}

/// The words that start with a digit.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

fn within_reach(text: &str) -> &str {
    text.char_indices()
        .nth(REACH)
        .map_or(text, |(end, _)| &text[..end])
}
