//! The parts of a line that could be a board's cells.

use std::ops::Range;

use super::vocabulary::{BLANKS, is_chinese, take_direction};
use crate::Shape;
use crate::notation::text::{ARROW_HEADS, ARROW_SHAFTS, is_blank_name, unusual_number};
use crate::notation::words::LETTER_B;

/// The most cells of a board whose tiles are single decimal digits.
pub const MAX_DECIMAL_CELLS: usize = 10;
/// The most cells of a board whose tiles are single hexadecimal digits.
const MAX_HEX_CELLS: usize = 16;
/// The most characters in a sign of the blank, such as `__`.
const MAX_SIGN_LENGTH: usize = 3;
const TAB_WIDTH: usize = 8;

/// A number, or a sign that could be the blank.
#[derive(Clone, Debug)]
pub struct Cell {
    /// It is 0 for a sign.
    pub number: u32,
    pub is_sign: bool,
    pub gap: Gap,
    pub bytes: Range<usize>,
    /// Where a terminal shows it.
    pub columns: Range<usize>,
}

/// What stands before a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Nothing, as within `413`.
    None,
    /// A space or a comma.
    Narrow,
    /// More spaces, or a slash.
    Medium,
    /// A tab, a bar, a bracket, an arrow or the start of the line.
    Wide,
    /// A word or a colon.
    Label,
}

/// The cells of a line, for boards of this shape.
pub fn cells(line: &str, shape: Shape) -> Vec<Cell> {
    let mut scanner = Scanner {
        line,
        shape,
        at: 0,
        column: 0,
        gap: Gap::Wide,
        cells: Vec::new(),
    };
    while let Some(letter) = scanner.rest().chars().next() {
        scanner.read(letter);
    }
    if scanner.cells.iter().all(|cell| cell.is_sign) {
        return Vec::new();
    }
    scanner.cells
}

/// The stretches of cells that no word interrupts.
pub fn runs(cells: &[Cell]) -> impl Iterator<Item = &[Cell]> {
    cells.chunk_by(|_, next| next.gap != Gap::Label)
}

/// Whether a run is a single number after a label, such as `nodes: 413`.
pub fn is_value(run: &[Cell]) -> bool {
    run[0].gap == Gap::Label && run[1..].iter().all(|cell| cell.gap == Gap::None)
}

struct Scanner<'a> {
    line: &'a str,
    shape: Shape,
    at: usize,
    column: usize,
    /// What has been seen since the last cell.
    gap: Gap,
    cells: Vec<Cell>,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }

    /// Reads what starts with this letter.
    fn read(&mut self, letter: char) {
        let rest = self.rest();
        if let Some(length) = arrow_length(rest) {
            self.skip(length, Gap::Wide);
        } else if let Some(length) = empty_field_length(rest) {
            self.push(None, length);
        } else if rest.starts_with("\\n") {
            self.skip(2, Gap::Wide);
        } else if let Some(gap) = separator(letter) {
            let is_wide = rest.starts_with("  ");
            self.skip(1, if is_wide { Gap::Medium } else { gap });
        } else if letter == '-' && self.gap == Gap::None && rest[1..].starts_with(is_digit) {
            self.skip(1, Gap::Narrow);
        } else {
            self.read_word(self.word());
        }
    }

    /// The word that starts here. In `4-1-3` each number is one, but `41-726583` is a board.
    fn word(&self) -> &'a str {
        let rest = self.rest();
        let starts_in_chinese = rest.starts_with(is_chinese);
        let ends_word = |&(place, letter): &(usize, char)| {
            separator(letter).is_some()
                || is_chinese(letter) != starts_in_chinese
                || starts_arrow(&rest[place..])
                || letter == '-' && self.is_dash(place)
        };
        let end = rest.char_indices().skip(1).find(ends_word);
        &rest[..end.map_or(rest.len(), |(place, _)| place)]
    }

    /// Whether the hyphen this far ahead parts two numbers, and is not the blank between them.
    fn is_dash(&self, place: usize) -> bool {
        let (before, after) = self.rest().split_at(place);
        let digits = after[1..].bytes().take_while(u8::is_ascii_digit).count();
        let length = place + 1 + digits;
        let is_blank = !after[1 + digits..].starts_with('-')
            && self.gap != Gap::None
            && self.shape.cells() <= MAX_DECIMAL_CELLS
            && [self.shape.cols(), self.shape.cells()].contains(&length)
            && !self.line[..self.at].ends_with('-');
        before.ends_with(is_digit) && digits > 0 && !is_blank
    }

    fn read_word(&mut self, word: &str) {
        let is_label = self.rest()[word.len()..].starts_with([':', '=']);
        if self.is_compact(word) {
            self.gap = self.gap.max(Gap::Wide);
            for glyph in word.chars() {
                self.push(self.digit(glyph), glyph.len_utf8());
            }
        } else if is_label {
            self.skip(word.len(), Gap::Label);
        } else if let Some(number) = self.number(word) {
            self.push(Some(number), word.len());
        } else if is_blank(word) {
            self.push(None, word.len());
        } else {
            self.skip(word.len(), Gap::Label);
        }
    }

    /// Whether a word is a row or a board with one character for each cell.
    fn is_compact(&self, word: &str) -> bool {
        let cells = self.shape.cells();
        if word.len() < 2 || cells > MAX_HEX_CELLS || is_blank(word) {
            return false;
        }
        let length = word.chars().count();
        let mut signs = word.matches(|glyph| self.digit(glyph).is_none());
        let has_blank = match (signs.next(), signs.next()) {
            (None, _) => false,
            // `0.5` is a fraction.
            (Some(sign), None) if is_blank(sign) && !word.contains('0') => true,
            _ => return false,
        };
        // A space for the blank leaves a piece of a row.
        let is_piece = cells <= MAX_DECIMAL_CELLS && !has_blank && !word.starts_with('0');
        let is_number = self
            .number(word)
            .is_some_and(|number| number as usize <= cells);
        let is_row = length == self.shape.cols() && (cells <= MAX_DECIMAL_CELLS || !is_number);
        // A board with a cell too few or too many must still be seen, to be refused.
        let is_board = length.abs_diff(cells) <= 1;
        is_row || is_board || is_piece && length < self.shape.cols()
    }

    fn digit(&self, glyph: char) -> Option<u32> {
        let cells = self.shape.cells();
        let is_hex = cells > MAX_DECIMAL_CELLS && cells <= MAX_HEX_CELLS;
        match glyph {
            'b' | 'B' if is_hex => Some(LETTER_B),
            _ => glyph.to_digit(if is_hex { 16 } else { 10 }),
        }
    }

    /// The whole number that a word is, such as `12`, `12.0`, `0xc` or `C`.
    fn number(&self, word: &str) -> Option<u32> {
        if let [glyph] = word.as_bytes() {
            return self.digit(char::from(*glyph));
        }
        let number = word.parse().ok().or_else(|| unusual_number(word))?;
        Some(if number < LETTER_B { number } else { u32::MAX })
    }

    fn push(&mut self, number: Option<u32>, length: usize) {
        let gap = self.gap;
        let at = self.at;
        let column = self.column;
        self.skip(length, Gap::None);
        self.gap = Gap::None;
        self.cells.push(Cell {
            number: number.unwrap_or(0),
            is_sign: number.is_none(),
            gap,
            bytes: at..self.at,
            columns: column..self.column,
        });
    }

    fn skip(&mut self, length: usize, gap: Gap) {
        for letter in self.rest()[..length].chars() {
            self.column += match letter {
                '\t' => TAB_WIDTH - self.column % TAB_WIDTH,
                _ if is_chinese(letter) => 2,
                _ => 1,
            };
        }
        self.at += length;
        self.gap = self.gap.max(gap);
    }
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn separator(letter: char) -> Option<Gap> {
    match letter {
        ' ' | ',' | '\'' | '"' => Some(Gap::Narrow),
        ';' | '/' | '\\' => Some(Gap::Medium),
        '\t' | '|' | '(' | ')' | '[' | ']' | '{' | '}' => Some(Gap::Wide),
        ':' | '=' => Some(Gap::Label),
        _ => None,
    }
}

fn starts_arrow(text: &str) -> bool {
    arrow_length(text).is_some()
}

/// The length of the arrow that a text starts with.
fn arrow_length(text: &str) -> Option<usize> {
    const LONGEST_SHAFT: usize = 3;
    let first = text.chars().next()?;
    if first.is_alphanumeric() || first == ' ' {
        return None;
    }
    let shaft = |text: &str| {
        let signs = text.chars().take(LONGEST_SHAFT);
        signs.take_while(|sign| ARROW_SHAFTS.contains(sign)).count()
    };
    if take_direction(&mut &*text).is_some() {
        return Some(first.len_utf8());
    }
    if let Some(rest) = text.strip_prefix('<') {
        return Some(1 + shaft(rest));
    }
    let rest = text[shaft(text)..].strip_prefix(ARROW_HEADS)?;
    Some(text.len() - rest.len())
}

/// The length of the blank that a text starts with, if it is written as a field with nothing in it.
fn empty_field_length(text: &str) -> Option<usize> {
    const EMPTY_FIELDS: [&str; 7] = ["' '", "''", "\" \"", "\"\"", "[]", "[ ]", "[  ]"];
    if !text.starts_with([',', '\'', '"', '[']) {
        return None;
    }
    if let Some(rest) = text.strip_prefix(',') {
        return rest.trim_start_matches(' ').starts_with(',').then_some(1);
    }
    let field = EMPTY_FIELDS
        .iter()
        .find(|field| text.starts_with(**field))?;
    // In `'1' '2'` the quotes around the space belong to the numbers.
    (!text[field.len()..].starts_with(is_digit)).then_some(field.len())
}

fn is_blank(word: &str) -> bool {
    let is_sign = word.chars().count() <= MAX_SIGN_LENGTH && !word.contains(char::is_alphanumeric);
    is_sign || is_blank_name(word) || BLANKS.iter().any(|name| word.eq_ignore_ascii_case(name))
}
