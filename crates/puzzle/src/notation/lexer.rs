//! Turns lines into rows.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::labels::{self, Label};
use super::row::{Cells, Gap, Row};
use super::{Fault, MAX_NESTING};
use crate::Shape;

const MAX_CELLS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE;

#[derive(Default)]
pub struct Lexer {
    line: usize,
    depth: usize,
    in_comment: bool,
    /// The row being read. Its gap and label are set before its first cell.
    row: Row,
    draft: Draft,
    /// The closing brackets since the last cell or opening bracket.
    closed: usize,
    /// The rows read. The last may still get a shape from a `.reshape` on its line.
    pub rows: VecDeque<Row>,
}

/// The cells of the row being read, spelt both ways.
#[derive(Default)]
struct Draft {
    numbers: Cells,
    compact: Cells,
    /// The words so far, and whether any was not a number, or not compact.
    words: usize,
    not_numbers: bool,
    not_compact: bool,
    /// The fewest and the most characters in a word.
    widths: (usize, usize),
    /// The commas, tabs and bars, and the spaces, since the last word.
    delimiters: usize,
    spaces: usize,
    has_commas: bool,
    /// The number of words at each line's end, inside brackets.
    wraps: Vec<usize>,
}

impl Lexer {
    /// Reads a line. `relieve` may take all but the last of the rows, so that a long line needs no memory for them.
    ///
    /// An error is a broken limit, after which nothing more should be read.
    pub fn line(
        &mut self,
        number: usize,
        text: &str,
        mut relieve: impl FnMut(&mut VecDeque<Row>),
    ) -> Result<(), Fault> {
        self.line = number;
        let text = normalised(text);
        let (code, has_comment) = self.without_comments(&text);
        let trimmed = code.trim();
        if trimmed.bytes().all(|byte| b",;\t".contains(&byte)) && !has_comment && self.depth == 0 {
            self.row.gap = self.row.gap.max(Gap::BlankLine);
        } else if let Some(title) = trimmed.bytes().any(|byte| byte > b'f').then(|| Label::title(trimmed)).flatten() {
            self.label(&title);
        } else if !trimmed.bytes().all(|byte| b"-=+|:~` \t".contains(&byte)) {
            self.words(&code, &mut relieve)?;
            if self.depth == 0 {
                self.end_row();
                self.row.gap = self.row.gap.max(Gap::Line);
            } else if self.draft.words > self.draft.wraps.last().copied().unwrap_or(0) {
                self.draft.wraps.push(self.draft.words);
            }
        }
        Ok(())
    }

    /// Ends a row that a missing bracket left open.
    pub fn finish(&mut self) {
        self.end_row();
    }

    fn without_comments<'a>(&mut self, line: &'a str) -> (Cow<'a, str>, bool) {
        if !self.in_comment && !line.bytes().any(|byte| matches!(byte, b'#' | b'%' | b'/')) {
            return (line.into(), false);
        }
        let (mut code, mut rest) = (String::new(), line);
        loop {
            if self.in_comment {
                let Some((_, after)) = rest.split_once("*/") else { break };
                (rest, self.in_comment) = (after, false);
            }
            // In `1 2/* 3` the star is the blank, so a block comment must follow a space or a sign.
            let opens_block = |at: usize| {
                rest[at..].starts_with("/*") && !rest[..at].trim_end().ends_with(|last: char| last.is_alphanumeric())
            };
            let is_comment =
                |&(at, sign): &(usize, &str)| sign != "/" || rest[at..].starts_with("//") || opens_block(at);
            let start = rest.match_indices(['#', '%', '/']).find(is_comment).map_or(rest.len(), |(at, _)| at);
            code.push_str(&rest[..start]);
            let Some(inside) = rest[start..].strip_prefix("/*") else { break };
            (rest, self.in_comment) = (inside, true);
        }
        let has_comment = code.len() < line.len();
        (code.into(), has_comment)
    }

    fn words(&mut self, line: &str, relieve: &mut impl FnMut(&mut VecDeque<Row>)) -> Result<(), Fault> {
        let has_label = line.bytes().any(|byte| matches!(byte, b':' | b'='));
        let semicolons_part_cells = line.contains(';') && semicolons_part_cells(line);
        let is_ruled = line.trim_start().starts_with('|');
        let (mut rest, mut quote) = (line, None);
        while let Some(&sign) = rest.as_bytes().first() {
            let mut length = 1;
            match sign {
                b' ' => self.draft.spaces += 1,
                b',' | b'\t' | b'|' => self.delimiter(sign),
                b';' if semicolons_part_cells => self.delimiter(sign),
                b';' | b'/' => self.end_row(),
                b'\\' if rest.starts_with("\\n") => {
                    self.end_row();
                    length = 2;
                }
                // In a ruled grid, brackets only mark a tile.
                b'[' | b']' if is_ruled => self.draft.spaces += 1,
                b'[' | b'(' | b'{' => self.open(),
                b']' | b')' | b'}' => self.close(&rest[..1]),
                b'"' | b'\'' if quote == Some(sign) => quote = None,
                b'\'' if line[..line.len() - rest.len()].ends_with(']') && quote.is_none() => self.word("'"),
                b'"' | b'\'' => {
                    (quote, self.draft.spaces) = (Some(sign), 0);
                    if rest[1..].trim_start_matches(' ').starts_with(sign as char) {
                        self.word("_");
                    }
                }
                _ => length = self.word_or_label(rest, has_label),
            }
            rest = &rest[length..];
            if self.depth > MAX_NESTING {
                return Err(Fault::TooDeep);
            } else if self.draft.words > MAX_CELLS + 2 {
                return Err(Fault::TooLarge);
            } else if self.rows.len() > 1024 {
                relieve(&mut self.rows);
            }
        }
        Ok(())
    }

    /// Reads what `text` starts with, and returns its length.
    fn word_or_label(&mut self, text: &str, has_label: bool) -> usize {
        let word = first_word(text);
        let is_tile = tile(word).is_some() || is_compact(word);
        if has_label
            && (self.draft.words == 0 || !is_tile)
            && let Some(label) = Label::ending_in_sign(text)
        {
            if self.depth > 0 && text.starts_with("dtype") {
                return label.length + first_word(&text[label.length..]).len();
            }
            self.label(&label);
            return label.length;
        }
        if !is_tile {
            if let (Some((shape, length)), Some(row)) = (labels::reshape(text), self.rows.back_mut()) {
                row.declared = Some(shape);
                return length;
            }
            if let Some(call) = Label::call(text).filter(|_| !word.starts_with('.')) {
                self.row.is_goal |= call.is_goal;
                return call.length;
            }
        }
        self.word(word);
        word.len()
    }

    fn label(&mut self, label: &Label) {
        self.end_row();
        (self.row.gap, self.row.declared) = (Gap::Label, label.declared);
        self.row.is_goal |= label.is_goal;
    }

    fn delimiter(&mut self, sign: u8) {
        self.draft.delimiters += 1;
        self.draft.has_commas |= sign == b',';
    }

    fn open(&mut self) {
        self.end_row();
        (self.depth, self.closed) = (self.depth + 1, 0);
    }

    fn close(&mut self, bracket: &str) {
        match self.depth {
            // An index such as `12)`.
            0 if bracket == ")" && self.draft.words == 1 && self.draft.widths.1 < 8 => self.draft = Draft::default(),
            0 => self.word(bracket),
            _ => {
                self.end_row();
                (self.depth, self.closed) = (self.depth - 1, self.closed + 1);
                if self.closed > 1 {
                    self.row.gap = self.row.gap.max(Gap::Brackets);
                }
            }
        }
    }

    fn word(&mut self, word: &str) {
        let number = tile(word);
        // A whole compact board stands alone: after it another row starts, and a short number before it is an index.
        let is_whole = |width: usize| width == 9 || width == 16;
        let joins = self.draft.spaces == 1 && is_whole(self.draft.compact.values.len() + 1 + word.len());
        if self.draft.words == 1 && !joins && !self.draft.not_compact {
            let is_board = |word: &str| is_whole(word.len()) && is_compact(word) && number.is_none();
            if is_whole(self.draft.widths.0) && self.draft.not_numbers {
                self.end_row();
            } else if is_board(word) && self.draft.widths.0 < 8 {
                self.draft = Draft::default();
            }
        }
        let draft = &mut self.draft;
        let (delimiters, spaces) = (std::mem::take(&mut draft.delimiters), std::mem::take(&mut draft.spaces));
        if draft.words == 0 {
            (draft.numbers.margins[0], draft.compact.margins[0]) = (delimiters, spaces);
            (self.row.line, draft.widths) = (self.line, (word.len(), word.len()));
            self.row.as_shape = word.contains(['x', 'X', '*']).then(|| word.parse().ok()).flatten();
        } else {
            draft.numbers.hole = draft.numbers.hole.or((delimiters > 1).then_some(draft.words));
            draft.compact.hole = ((delimiters, spaces) == (0, 1)).then_some(draft.compact.values.len());
            draft.widths = (draft.widths.0.min(word.len()), draft.widths.1.max(word.len()));
            self.row.as_shape = None;
        }
        (draft.words, self.closed) = (draft.words + 1, 0);
        draft.numbers.values.push(number.unwrap_or(u32::MAX));
        self.row.has_tiles |= number.is_some();
        draft.not_numbers |= number.is_none();
        draft.not_compact |= draft.words > 4 || !is_compact(word);
        if !draft.not_compact {
            draft.compact.values.extend(word.bytes().filter_map(glyph));
        }
        let is_odd = number.is_none_or(|tile| tile != 0 && !word.as_bytes()[0].is_ascii_digit());
        if is_odd && self.row.oddity.is_none() {
            self.row.oddity =
                Some(word.chars().take(40).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect());
        }
    }

    fn end_row(&mut self) {
        let draft = std::mem::take(&mut self.draft);
        let Draft { mut numbers, mut compact, words: words @ 1.., widths, wraps, .. } = draft else { return };
        (numbers.margins[1], compact.margins[1]) = (draft.delimiters, draft.spaces);
        // Compact cells are one word, two around the blank's space, or a square's rows side by side.
        let is_square = words > 2 && widths == (words, words);
        compact.hole = compact.hole.filter(|_| !is_square);
        let is_compact = !draft.not_compact && (words == 1 || is_square || words == 2 && compact.hole.is_some());
        let mut row = std::mem::take(&mut self.row);

        // Even lines in one pair of brackets are rows, unless they are a list with commas that fills a square.
        let width = wraps.first().copied().unwrap_or(words);
        let is_even = words.is_multiple_of(width) && wraps.iter().zip(1..).all(|(&end, line)| end == line * width);
        let is_list = draft.has_commas && Shape::square(words).is_some();
        if (2..words).contains(&width) && is_even && wraps.len() + 1 >= words / width && !is_list && !draft.not_numbers
        {
            for (values, line) in numbers.values.chunks(width).zip(row.line..) {
                let numbers = Some(Cells { values: values.into(), ..Cells::default() });
                self.rows.push_back(Row { numbers, line, ..std::mem::take(&mut row) });
            }
            self.row.gap = Gap::Brackets;
        } else {
            (row.numbers, row.compact) = ((!draft.not_numbers).then_some(numbers), is_compact.then_some(compact));
            self.rows.push_back(row);
        }
    }
}

/// Whether a line's semicolons stand between cells, as a spreadsheet's do, and not between rows.
fn semicolons_part_cells(line: &str) -> bool {
    let pieces = || line.split(';').map(str::trim);
    let shortest = pieces().map(str::len).filter(|&length| length > 0).min().unwrap_or(0);
    let are_compact = shortest >= 9 || shortest >= 3 && pieces().count() <= 5 && !line.contains('"');
    !are_compact && pieces().all(|piece| first_word(piece.trim_matches('"')).len() == piece.trim_matches('"').len())
}

/// The word that `text` starts with: at least one character, up to a sign that parts words.
fn first_word(text: &str) -> &str {
    let parts = |byte: &u8| {
        matches!(
            byte,
            b' ' | b',' | b'\t' | b'|' | b';' | b'/' | b'\\' | b'"' | b'\'' | b'[' | b']' | b'(' | b')' | b'{' | b'}'
        )
    };
    let end = text.as_bytes().iter().position(parts).unwrap_or(text.len());
    &text[..end.max(usize::from(text.starts_with('\\')))]
}

/// The tile that a word names: a number that some board has, or 0 for a sign of the blank.
fn tile(word: &str) -> Option<u32> {
    const BLANKS: [&str; 9] = ["none", "null", "nil", "nan", "blank", "□", "■", "空", "空格"];
    let number = match word.as_bytes() {
        digits @ [_, ..] if digits.iter().all(u8::is_ascii_digit) => word.parse().ok()?,
        &[sign] => return glyph(sign).or((sign == b'-').then_some(0)),
        [b'0', b'x', _] | [b'0', b'x', _, _] => u32::from_str_radix(&word[2..], 16).ok()?,
        [sign @ (b'_' | b'.' | b'*' | b'-'), rest @ ..] if rest.iter().all(|other| other == sign) => 0,
        [b'0'..=b'9', ..] if word.contains('.') => word.parse::<f64>().ok().filter(|n| n.fract() == 0.0)? as u32,
        _ => return BLANKS.iter().any(|blank| word.eq_ignore_ascii_case(blank)).then_some(0),
    };
    (number as usize <= MAX_CELLS).then_some(number)
}

/// The tile that one character of a compact board names.
fn glyph(sign: u8) -> Option<u32> {
    if matches!(sign, b'x' | b'X' | b'_' | b'*' | b'.') { Some(0) } else { (sign as char).to_digit(16) }
}

fn is_compact(word: &str) -> bool {
    word.len() <= 16 && word.bytes().all(|sign| glyph(sign).is_some())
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
    if line.is_ascii() { line.into() } else { line.chars().filter_map(ascii).collect() }
}
