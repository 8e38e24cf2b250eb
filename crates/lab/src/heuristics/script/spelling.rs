//! Other spellings of a script's symbols, which mean the same.

use std::ops::RangeInclusive;

/// The forms of ASCII's signs, digits and letters that a Chinese keyboard types.
const FULL_WIDTH: RangeInclusive<char> = '！'..='～';
/// How far those are from their ASCII forms.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The script as Rhai spells it, with the same lines. Comments stay as they are.
pub fn normalised(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    for line in source.split_inclusive('\n') {
        let comment_start = line.find("//").unwrap_or(line.len());
        let (code, comment) = line.split_at(comment_start);
        text.extend(code.chars().map(plain));
        text.push_str(comment);
    }
    // Whoever writes `^` in a formula means a power, and not Rhai's exclusive or.
    text.replace('^', "**")
}

fn plain(letter: char) -> char {
    match letter {
        // The ideographic space, the no-break space and the byte order mark.
        '\u{3000}' | '\u{a0}' | '\u{feff}' => ' ',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '−' | '–' => '-',
        '×' => '*',
        '÷' => '/',
        _ if FULL_WIDTH.contains(&letter) => {
            char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET).unwrap_or(letter)
        }
        _ => letter,
    }
}
