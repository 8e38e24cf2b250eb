//! Single words, and the characters that they are made of.

use std::borrow::Cow;

use super::MAX_CELLS;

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
        let (bytes, mut digits, mut number) = (text.as_bytes(), 0, 0u32);
        while let Some(digit) = bytes.get(digits).filter(|byte| byte.is_ascii_digit()) {
            (digits, number) = (
                digits + 1,
                number
                    .saturating_mul(10)
                    .saturating_add(u32::from(digit - b'0')),
            );
        }
        let parts = |byte: &u8| {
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
        };
        let end = bytes[digits..]
            .iter()
            .position(parts)
            .map_or(bytes.len(), |more| digits + more);
        let (text, is_digits) = (&text[..end], end == digits && digits > 0);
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
        self.text.len() <= 16
            && (self.is_digits || self.text.bytes().all(|sign| glyph(sign).is_some()))
    }
}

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
        [b'0'..=b'9', ..] if word.contains(['.', '+']) => word
            .parse::<f64>()
            .ok()
            .filter(|n| n.fract() == 0.0)
            .map(|n| n as u32),
        _ => BLANKS
            .iter()
            .any(|blank| word.eq_ignore_ascii_case(blank))
            .then_some(0),
    }
}

/// The tile that one character of a compact board names.
#[inline]
pub fn glyph(sign: u8) -> Option<u32> {
    (sign as char)
        .to_digit(16)
        .or(matches!(sign, b'x' | b'X' | b'_' | b'*' | b'.').then_some(0))
}

/// The start of a word, safe to show on a terminal.
pub fn quotable(word: &str) -> String {
    word.chars()
        .take(40)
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
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0),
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
