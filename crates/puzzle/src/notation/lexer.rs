//! Turns lines into rows.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::draft::Draft;
use super::labels::{self, Label};
use super::row::{Gap, Row};
use super::words::{Word, normalised};
use super::{Fault, MAX_CELLS, MAX_NESTING};

#[derive(Default)]
pub struct Lexer {
    line: usize,
    depth: usize,
    in_comment: bool,
    draft: Draft,
    /// The closing brackets since the last word or opening bracket.
    closed: usize,
    /// The rows read. The last may still get a shape from a `.reshape` on its line.
    pub rows: VecDeque<Row>,
    /// How many rows may pile up before they are offered to the assembler.
    backlog: usize,
}

impl Lexer {
    /// Reads a line. `relieve` may take all but the last of the rows, so that they never pile up.
    ///
    /// An error is a broken limit or garbled text, after which nothing more should be read.
    pub fn line(
        &mut self,
        number: usize,
        text: &str,
        mut relieve: impl FnMut(&mut VecDeque<Row>),
    ) -> Result<(), Fault> {
        self.line = number;
        // Most lines are plain, and need no look for comments, titles, rules or labels.
        let is_plain = text.bytes().fold(true, |plain, byte| {
            plain & matches!(byte, b'0'..=b'9' | b' ' | b',' | b'/')
        });
        if is_plain
            && !self.in_comment
            && text.starts_with(|first: char| first.is_ascii_digit())
            && !text.contains("//")
        {
            return self.words(text, Signs::default(), &mut relieve);
        }
        let text = normalised(text);
        let (code, has_comment) = self.without_comments(&text);
        // A garbled title may have said that a goal follows.
        if code.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Fault::Garbled);
        }
        let trimmed = code.trim();
        if trimmed.bytes().all(|byte| b",;\t".contains(&byte)) && !has_comment && self.depth == 0 {
            self.widen_gap(Gap::BlankLine);
        } else if let Some(title) = trimmed
            .bytes()
            .any(|byte| byte > b'f')
            .then(|| Label::title(trimmed))
            .flatten()
        {
            self.label(&title);
        } else if !trimmed.starts_with("```")
            && !trimmed.bytes().all(|byte| b"-=+|:~ \t".contains(&byte))
        {
            return self.words(&code, Signs::of(&code), &mut relieve);
        }
        Ok(())
    }

    /// Whether the next line is outside all brackets and comments.
    pub fn is_outside(&self) -> bool {
        self.depth == 0 && !self.in_comment
    }

    /// Whether nothing that was read can bear on the next line.
    pub fn is_idle(&self) -> bool {
        let Row { gap, is_goal, .. } = self.draft.row;
        self.rows.is_empty() && self.is_outside() && gap != Gap::Label && !is_goal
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
                let Some((_, after)) = rest.split_once("*/") else {
                    break;
                };
                (rest, self.in_comment) = (after, false);
            }
            // In `1 2/* 3` the star is the blank, so a block comment must follow a space or a sign.
            let opens_block = |at: usize| {
                rest[at..].starts_with("/*")
                    && !rest[..at]
                        .trim_end()
                        .ends_with(|last: char| last.is_alphanumeric())
            };
            let is_comment = |&(at, sign): &(usize, &str)| match sign {
                "/" => rest[at..].starts_with("//") || opens_block(at),
                // A spreadsheet's error is a cell.
                _ => !["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"]
                    .iter()
                    .any(|cell| rest[at..].starts_with(cell)),
            };
            let start = rest
                .match_indices(['#', '%', '/'])
                .find(is_comment)
                .map_or(rest.len(), |(at, _)| at);
            code.push_str(&rest[..start]);
            let Some(inside) = rest[start..].strip_prefix("/*") else {
                break;
            };
            (rest, self.in_comment) = (inside, true);
        }
        let has_comment = code.len() < line.len();
        (code.into(), has_comment)
    }

    fn words(
        &mut self,
        line: &str,
        signs: Signs,
        relieve: &mut impl FnMut(&mut VecDeque<Row>),
    ) -> Result<(), Fault> {
        let (mut at, mut quote) = (0, None);
        while let Some(&sign) = line.as_bytes().get(at) {
            let (rest, mut length) = (&line[at..], 1);
            match sign {
                b' ' => self.draft.spaces += 1,
                b',' | b'\t' | b'|' => self.delimiter(sign),
                b';' if signs.semicolons_part_cells => self.delimiter(sign),
                b';' | b'/' => self.end_row(),
                b'\\' if rest.starts_with("\\n") => {
                    self.end_row();
                    length = 2;
                }
                b'\\' => self.word(Word::sign("\\")),
                // In a ruled grid, brackets only mark a tile.
                b'[' | b']' if signs.is_ruled => self.draft.spaces += 1,
                b'[' | b'(' | b'{' => self.open()?,
                b']' | b')' | b'}' => self.close(&rest[..1]),
                b'"' | b'\'' if quote == Some(sign) => quote = None,
                // MATLAB's transposition must not pass for a quote.
                b'\'' if line[..at].ends_with(']') && quote.is_none() => self.word(Word::sign("'")),
                b'"' | b'\'' => {
                    (quote, self.draft.spaces) = (Some(sign), 0);
                    if rest[1..].trim_start_matches(' ').starts_with(sign as char) {
                        self.word(Word::sign("_"));
                    }
                }
                _ => {
                    length = self.word_or_label(rest, signs.has_label);
                    if self.draft.words() > MAX_CELLS + 2 {
                        return Err(Fault::TooLarge);
                    } else if self.rows.len() > self.backlog {
                        relieve(&mut self.rows);
                        // A tall grid is looked at again only when it has doubled, which keeps reading linear.
                        self.backlog = 2 * self.rows.len() + 32;
                    }
                }
            }
            at += length;
        }
        if self.depth == 0 {
            self.end_row();
            self.widen_gap(Gap::Line);
        } else {
            self.draft.wrap();
        }
        Ok(())
    }

    /// Reads what `text` starts with, and returns its length.
    #[inline]
    fn word_or_label(&mut self, text: &str, has_label: bool) -> usize {
        let word = Word::first(text);
        let is_tile = word.tile.is_some() || word.is_compact();
        let label = if is_tile && (!has_label || self.draft.words() > 0) {
            None
        } else {
            self.skip_label(text, is_tile)
        };
        label.unwrap_or_else(|| {
            self.word(word);
            word.text.len()
        })
    }

    /// The length of the label, call or `.reshape` that `text` starts with.
    fn skip_label(&mut self, text: &str, is_tile: bool) -> Option<usize> {
        if let Some(label) = Label::ending_in_sign(text) {
            if self.depth > 0 && text.starts_with("dtype") {
                return Some(label.length + Word::first(&text[label.length..]).text.len());
            }
            self.label(&label);
            return Some(label.length);
        }
        if let (Some((shape, length)), Some(row)) = (labels::reshape(text), self.rows.back_mut()) {
            row.declared = Some(shape);
            return Some(length);
        }
        let call = Label::call(text).filter(|_| !is_tile && !text.starts_with('.'))?;
        self.draft.row.is_goal |= call.is_goal;
        Some(call.length)
    }

    fn label(&mut self, label: &Label) {
        self.end_row();
        let row = &mut self.draft.row;
        (row.gap, row.declared, row.is_goal) =
            (Gap::Label, label.declared, row.is_goal || label.is_goal);
    }

    #[inline]
    fn word(&mut self, word: Word<'_>) {
        self.draft.push(word, self.line, &mut self.rows);
        self.closed = 0;
    }

    fn delimiter(&mut self, sign: u8) {
        self.draft.delimiters += 1;
        self.draft.has_commas |= sign == b',';
    }

    fn open(&mut self) -> Result<(), Fault> {
        self.end_row();
        (self.depth, self.closed) = (self.depth + 1, 0);
        if self.depth > MAX_NESTING {
            Err(Fault::TooDeep)
        } else {
            Ok(())
        }
    }

    fn close(&mut self, bracket: &str) {
        match self.depth {
            0 if bracket == ")" && self.draft.is_index() => self.draft.clear(),
            0 => self.word(Word::sign(bracket)),
            _ => {
                self.end_row();
                (self.depth, self.closed) = (self.depth - 1, self.closed + 1);
                if self.closed > 1 {
                    self.widen_gap(Gap::Brackets);
                }
            }
        }
    }

    fn widen_gap(&mut self, gap: Gap) {
        self.draft.row.gap = self.draft.row.gap.max(gap);
    }

    fn end_row(&mut self) {
        self.draft.end(&mut self.rows);
    }
}

/// What a line as a whole says about its signs.
#[derive(Clone, Copy, Default)]
struct Signs {
    has_label: bool,
    is_ruled: bool,
    /// Semicolons stand between cells, as a spreadsheet's do, and not between rows.
    semicolons_part_cells: bool,
}

impl Signs {
    fn of(line: &str) -> Self {
        let pieces = || line.split(';').map(str::trim);
        let are_cells = || {
            let shortest = pieces()
                .map(str::len)
                .filter(|&length| length > 0)
                .min()
                .unwrap_or(0);
            let are_compact = shortest >= 9
                || shortest >= 3 && pieces().count() <= 5 && !line.contains(['"', '.']);
            !are_compact
                && pieces()
                    .map(|piece| piece.trim_matches('"'))
                    .all(|piece| Word::first(piece).text == piece)
        };
        Self {
            has_label: line.contains([':', '=']),
            is_ruled: line.trim_start().starts_with('|'),
            semicolons_part_cells: line.contains(';') && are_cells(),
        }
    }
}
