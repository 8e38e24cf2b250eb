//! A row while its words are being read.
//!
//! It is not yet known whether the words are numbers, as in `2 8 3`, or compact, as in `283`. So
//! both spellings are built until a word rules one out.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::labels::MAX_INDEX_DIGITS;
use super::row::{Cells, Gap, Row};
use super::text::quotable;
use super::words::{MAX_COMPACT_CELLS, SHORTEST_COMPACT_ROW, Word, glyph};
use crate::Shape;

/// The characters of a compact 3x3 and 4x4 board.
const WHOLE_BOARD_WIDTHS: [usize; 2] = [9, 16];
/// The most words in a compact row: the rows of a 4x4 board, side by side.
const MAX_COMPACT_WORDS: usize = 4;

#[derive(Default)]
pub struct Draft {
    /// All but its cells. The gap and the label are set before the first word.
    pub row: Row,
    /// The commas, tabs and bars since the last word.
    pub delimiters: usize,
    /// The spaces since the last word.
    pub spaces: usize,
    pub has_commas: bool,
    numbers: Cells,
    /// The delimiters before the last word.
    spreadsheet_column: usize,
    /// Whether some word is not a tile's number.
    pub has_non_number: bool,
    /// The characters of the words, for as long as the row may be compact.
    letters: SmallVec<[u8; MAX_COMPACT_CELLS]>,
    cannot_be_compact: bool,
    leading_spaces: usize,
    /// Whether just one space stood before the last word.
    is_after_one_space: bool,
    /// The characters in the first word.
    first_width: usize,
    /// Whether another word has a different number.
    is_ragged: bool,
    /// The number of words at each line's end, inside brackets.
    wraps: Vec<usize>,
}

impl Draft {
    pub fn words(&self) -> usize {
        self.numbers.values.len()
    }

    /// Whether it is one short word, as an index is.
    pub fn is_index(&self) -> bool {
        self.words() == 1 && self.first_width <= MAX_INDEX_DIGITS && !self.cannot_be_compact
    }

    /// Forgets the words, but not the gap or the label.
    pub fn clear(&mut self) {
        let Row { gap, title, .. } = self.row;
        *self = Self::default();
        self.row.gap = gap;
        self.row.title = title;
    }

    /// Notes the end of a line that does not end the row.
    pub fn wrap(&mut self) {
        if self.words() > self.wraps.last().copied().unwrap_or(0) {
            self.wraps.push(self.words());
        }
    }

    /// Adds a word. If it turns out to start another row, this one goes to `rows` first.
    #[inline]
    pub fn push(&mut self, word: Word<'_>, line: usize, rows: &mut VecDeque<Row>) {
        if self.words() == 1 && self.first_width + word.text.len() >= WHOLE_BOARD_WIDTHS[0] {
            self.separate_whole_board(word, rows);
        }
        let place = self.words();
        if place == 0 {
            self.row.line = line;
            self.first_width = word.text.len();
            self.numbers.empty_before = self.delimiters;
            self.leading_spaces = self.spaces;
            self.note_column();
        } else if self.delimiters > 0 {
            self.note_column();
            if self.delimiters > 1 && self.numbers.hole.is_none() {
                self.numbers.hole = Some(place);
            }
        }
        self.push_number(word);
        self.cannot_be_compact |= place >= MAX_COMPACT_WORDS || !word.is_compact();
        if !self.cannot_be_compact {
            self.push_letters(word);
        }
        self.delimiters = 0;
        self.spaces = 0;
        // The digits of a compact board are odd only if the row turns out to be something else.
        let may_be_compact_board = place == 0 && !self.cannot_be_compact;
        if !word.is_digits || word.tile.is_none() && !may_be_compact_board {
            self.note_oddity(word, place);
        }
    }

    #[inline]
    fn note_column(&mut self) {
        self.spreadsheet_column += self.delimiters;
        self.numbers.filled |= 1u64.unbounded_shl(self.spreadsheet_column as u32);
    }

    #[inline]
    fn push_number(&mut self, word: Word<'_>) {
        let numbers = &mut self.numbers;
        let start = numbers.length + self.delimiters + self.spaces;
        numbers.length = start + word.text.len();
        numbers.starts |= 1u64.unbounded_shl(start as u32);
        numbers.ends |= 1u64.unbounded_shl((numbers.length - 1) as u32);
        // A word that is no tile still takes a place, so that the words are counted.
        numbers.values.push(word.tile.unwrap_or(u32::MAX));
        self.has_non_number |= word.tile.is_none();
    }

    #[inline]
    fn push_letters(&mut self, word: Word<'_>) {
        for letter in word.text.bytes() {
            self.letters.push(letter);
        }
        self.is_after_one_space = self.delimiters == 0 && self.spaces == 1;
        self.is_ragged |= word.text.len() != self.first_width;
    }

    /// A whole compact board stands alone: after it another row starts, and a short number before
    /// it is an index. `word` is the row's second.
    fn separate_whole_board(&mut self, word: Word<'_>, rows: &mut VecDeque<Row>) {
        let is_whole = |width: usize| WHOLE_BOARD_WIDTHS.contains(&width);
        let is_space_the_blank =
            self.spaces == 1 && is_whole(self.first_width + 1 + word.text.len());
        if self.cannot_be_compact || is_space_the_blank {
            return;
        }
        let is_word_a_board = is_whole(word.text.len()) && word.is_compact() && word.tile.is_none();
        if is_whole(self.first_width) && self.has_non_number {
            self.end(rows);
        } else if self.is_index() && is_word_a_board {
            self.clear();
        }
    }

    /// Notes what a word that is not a plain tile may mean: a shape, or something to complain of.
    fn note_oddity(&mut self, word: Word<'_>, place: usize) {
        if place == 0 && word.text.contains(['x', 'X', '*']) {
            self.row.as_shape = word.text.parse().ok();
        }
        let is_letter = word.text.starts_with(char::is_alphabetic) && word.tile != Some(0);
        if self.row.oddity.is_none() && (word.tile.is_none() || is_letter) {
            self.row.oddity = Some(quotable(word.text).into());
        }
    }

    /// Adds the row, if it has any words, and starts the next.
    pub fn end(&mut self, rows: &mut VecDeque<Row>) {
        if self.words() == 0 {
            self.delimiters = 0;
            self.spaces = 0;
            self.has_commas = false;
        } else if let Some(width) = self.wrapped_width() {
            self.end_as_grid(width, rows);
        } else {
            self.end_as_row(rows);
        }
    }

    fn end_as_row(&mut self, rows: &mut VecDeque<Row>) {
        self.row.compact = self.compact().map(Box::new);
        if self.words() > 1 {
            self.row.as_shape = None;
        }
        if !self.has_non_number {
            self.numbers.empty_after = self.delimiters;
            self.numbers.length += self.spaces;
            self.row.numbers = Some(std::mem::take(&mut self.numbers));
        } else if self.row.compact.is_none() && self.row.oddity.is_none() {
            // The first word was let pass as a compact board, which it is not.
            let first_word = String::from_utf8_lossy(&self.letters[..self.first_width]);
            self.row.oddity = Some(first_word.into());
        }
        rows.push_back(std::mem::take(&mut self.row));
        *self = Self::default();
    }

    /// Adds a row for each line. The first has the gap and the label.
    fn end_as_grid(&mut self, width: usize, rows: &mut VecDeque<Row>) {
        for (values, line) in self.numbers.values.chunks(width).zip(self.row.line..) {
            let mut row = std::mem::take(&mut self.row);
            row.line = line;
            row.numbers = Some(Cells {
                values: values.into(),
                ..Cells::default()
            });
            rows.push_back(row);
        }
        *self = Self::default();
        self.row.gap = Gap::Brackets;
    }

    /// The cells of one word, of two around the blank's space, of the rows of two boards, or of
    /// all the rows of a square.
    fn compact(&self) -> Option<Cells> {
        if self.cannot_be_compact {
            return None;
        }
        let hole = match self.words() {
            1 => None,
            2 if self.is_after_one_space => Some(self.first_width),
            2 if self.first_width >= SHORTEST_COMPACT_ROW && !self.is_ragged => None,
            words @ 3.. if words == self.first_width && !self.is_ragged => None,
            _ => return None,
        };
        let mut cells = Cells {
            hole,
            empty_before: self.leading_spaces,
            empty_after: self.spaces,
            ..Cells::default()
        };
        for &letter in &self.letters {
            cells.values.push(glyph(letter)?);
        }
        Some(cells)
    }

    /// The words on each line, if the lines in one pair of brackets are the rows of a grid. They
    /// are if they are of one length, unless they are a list with commas that fills a square.
    fn wrapped_width(&self) -> Option<usize> {
        let width = *self.wraps.first()?;
        let words = self.words();
        let lines = words / width;
        // The last line may have ended at the bracket, without a wrap.
        let are_even = words.is_multiple_of(width)
            && (1..lines).all(|line| self.wraps.get(line - 1) == Some(&(line * width)))
            && self.wraps.get(lines - 1).is_none_or(|&end| end == words);
        let is_list = self.has_commas && Shape::square(words).is_some();
        let is_grid = width >= 2 && lines >= 2 && are_even && !is_list && !self.has_non_number;
        is_grid.then_some(width)
    }
}
