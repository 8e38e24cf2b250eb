//! Single words, and the characters that they are made of.

use std::borrow::Cow;

use super::record::MAX_CELLS;

/// The most characters in a compact board, which has a hexadecimal digit for each cell.
pub const MAX_COMPACT_CELLS: usize = 16;
/// A word with this many characters may be a compact row.
pub const SHORTEST_COMPACT_ROW: usize = 3;
/// The most characters of a word that a message quotes.
const MAX_QUOTED: usize = 40;
/// How far each full-width form lies above its ASCII character.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// A run of characters between signs such as spaces, commas and brackets.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// The tile that it names: a number that some board has, or 0 for a sign of the blank.
    pub tile: Option<u32>,
    pub is_digits: bool,
}

impl<'a> Word<'a> {
    /// The word that `text` starts with.
    #[inline]
    pub fn first(text: &'a str) -> Self {
        let bytes = text.as_bytes();
        let mut digits = 0;
        let mut number: u32 = 0;
        while let Some(digit @ b'0'..=b'9') = bytes.get(digits) {
            number = number
                .saturating_mul(10)
                .saturating_add(u32::from(digit - b'0'));
            digits += 1;
        }
        let mut end = digits;
        while end < bytes.len() && !ends_word(bytes[end]) {
            end += 1;
        }
        let text = &text[..end];
        let is_digits = end == digits && digits > 0;
        let number = if is_digits {
            Some(number)
        } else {
            unusual_number(text)
        };
        Self {
            text,
            tile: number.filter(|&number| number as usize <= MAX_CELLS),
            is_digits,
        }
    }

    /// A sign that stands where a word would.
    pub fn sign(text: &'a str) -> Self {
        Self {
            text,
            tile: unusual_number(text),
            is_digits: false,
        }
    }

    /// Whether each of its characters could be a tile.
    #[inline]
    pub fn is_compact(&self) -> bool {
        self.text.len() <= MAX_COMPACT_CELLS
            && (self.is_digits || self.text.bytes().all(|sign| glyph(sign).is_some()))
    }
}

#[inline]
pub fn ends_word(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b','
            | b'\t'
            | b'|'
            | b';'
            | b'/'
            | b'\\'
            | b'"'
            | b'\''
            | b'['
            | b']'
            | b'('
            | b')'
            | b'{'
            | b'}'
    )
}

/// The number that a word names in some way other than decimal digits: a sign or a name of the
/// blank, a hexadecimal number, or a whole number in floating point.
fn unusual_number(word: &str) -> Option<u32> {
    const BLANKS: [&str; 9] = [
        "none", "null", "nil", "nan", "blank", "□", "■", "空", "空格",
    ];
    match word.as_bytes() {
        [sign @ (b'_' | b'.' | b'*' | b'-'), rest @ ..]
            if rest.iter().all(|other| other == sign) =>
        {
            Some(0)
        }
        &[sign] => glyph(sign),
        [b'0', b'x', _] | [b'0', b'x', _, _] => u32::from_str_radix(&word[2..], 16).ok(),
        [b'0'..=b'9', ..] if word.contains(['.', '+']) => {
            let number: f64 = word.parse().ok()?;
            (number.fract() == 0.0).then_some(number as u32)
        }
        _ => BLANKS
            .iter()
            .any(|blank| word.eq_ignore_ascii_case(blank))
            .then_some(0),
    }
}

/// The tile that one character of a compact board names.
#[inline]
pub fn glyph(sign: u8) -> Option<u32> {
    match sign {
        b'x' | b'X' | b'_' | b'*' | b'.' => Some(0),
        _ => char::from(sign).to_digit(16),
    }
}

#[inline]
pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

/// Whether a text may have a letter that is no hexadecimal digit. This quick test spares rows of
/// tiles the search for words.
#[inline]
pub fn may_have_words(text: &str) -> bool {
    // Without an early exit, this is compiled to vector instructions.
    let mut has_letter = false;
    for byte in text.bytes() {
        has_letter |= matches!(byte, b'g'..=b'z' | b'G'..=b'Z' | 0x80..);
    }
    has_letter
}

/// The start of a word, safe to show on a terminal.
pub fn quotable(word: &str) -> String {
    word.chars()
        .take(MAX_QUOTED)
        .map(|letter| {
            if letter.is_control() {
                char::REPLACEMENT_CHARACTER
            } else {
                letter
            }
        })
        .collect()
}

/// A line with full-width forms, unusual spaces and box drawing turned into ASCII.
pub fn normalised(line: &str) -> Cow<'_, str> {
    let ascii = |letter: char| match letter {
        // These are invisible: the byte order mark, marks of no width, and DOS's end of file.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET),
        '、' => Some(','),
        '。' => Some('.'),
        '×' => Some('x'),
        '【' => Some('['),
        '】' => Some(']'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '│' | '┃' | '║' | '┆' | '┊' => Some('|'),
        '─'..='╿' | '—' | '–' | '−' => Some('-'),
        _ if letter.is_whitespace() && letter != '\t' => Some(' '),
        _ => Some(letter),
    };
    if line.is_ascii() {
        line.into()
    } else {
        line.chars().filter_map(ascii).collect()
    }
}
