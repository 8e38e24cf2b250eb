//! A row while its words are being read.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::row::{Cells, Gap, Row};
use super::words::{Word, glyph, quotable};
use crate::Shape;

#[derive(Default)]
pub struct Draft {
    /// All but its cells. The gap and the label are set before the first word.
    pub row: Row,
    /// The commas, tabs and bars, and the spaces, since the last word.
    pub delimiters: usize,
    pub spaces: usize,
    pub has_commas: bool,
    numbers: Cells,
    not_numbers: bool,
    /// The characters of the first words, for as long as each could be a tile.
    letters: SmallVec<[u8; 16]>,
    not_compact: bool,
    leading_spaces: usize,
    /// Whether one space stood before the last word.
    one_space: bool,
    /// The characters in the first word, and whether another has a different number.
    width: usize,
    is_ragged: bool,
    /// The number of words at each line's end, inside brackets.
    wraps: Vec<usize>,
}

impl Draft {
    pub fn words(&self) -> usize {
        self.numbers.values.len()
    }

    /// Whether it is one short word, which an index is.
    pub fn is_index(&self) -> bool {
        self.words() == 1 && self.width < 8 && !self.not_compact
    }

    /// Forgets the words, but not the gap or the label.
    pub fn clear(&mut self) {
        *self = Self {
            row: Row {
                gap: self.row.gap,
                is_goal: self.row.is_goal,
                ..Row::default()
            },
            ..Self::default()
        };
    }

    /// Notes the end of a line that does not end the row.
    pub fn wrap(&mut self) {
        if self.words() > self.wraps.last().copied().unwrap_or(0) {
            self.wraps.push(self.words());
        }
    }

    #[inline]
    pub fn push(&mut self, word: Word<'_>, line: usize, rows: &mut VecDeque<Row>) {
        if self.words() == 1 && self.width + word.text.len() > 8 {
            self.part_from_whole_board(word, rows);
        }
        let (delimiters, spaces) = (
            std::mem::take(&mut self.delimiters),
            std::mem::take(&mut self.spaces),
        );
        let place = self.words();
        if place == 0 {
            (self.row.line, self.width) = (line, word.text.len());
            (self.numbers.margins[0], self.leading_spaces) = (delimiters, spaces);
        } else if delimiters > 1 {
            self.numbers.hole.get_or_insert(place);
        }
        let start = self.numbers.length + delimiters + spaces;
        self.numbers.length = start + word.text.len();
        for (edges, column) in self
            .numbers
            .edges
            .iter_mut()
            .zip([start, self.numbers.length - 1])
        {
            *edges |= 1u64.unbounded_shl(column as u32);
        }
        self.numbers.values.push(word.tile.unwrap_or(u32::MAX));
        self.not_numbers |= word.tile.is_none();
        self.row.has_tiles |= word.tile.is_some();
        self.not_compact |= place >= 4 || !word.is_compact();
        if !self.not_compact {
            word.text
                .bytes()
                .for_each(|letter| self.letters.push(letter));
            (self.one_space, self.is_ragged) = (
                (delimiters, spaces) == (0, 1),
                self.is_ragged || word.text.len() != self.width,
            );
        }
        // The digits of a compact board are odd only if the row turns out to be something else.
        if !word.is_digits || word.tile.is_none() && (place > 0 || self.not_compact) {
            self.note_oddity(word, place);
        }
    }

    /// A whole compact board stands alone: after it another row starts, and a short number before it is an index.
    fn part_from_whole_board(&mut self, word: Word<'_>, rows: &mut VecDeque<Row>) {
        let is_whole = |width: usize| width == 9 || width == 16;
        if self.not_compact || self.spaces == 1 && is_whole(self.width + 1 + word.text.len()) {
            // The space is the blank, or these are not compact words.
        } else if is_whole(self.width) && self.not_numbers {
            self.end(rows);
        } else if self.is_index()
            && is_whole(word.text.len())
            && word.is_compact()
            && word.tile.is_none()
        {
            self.clear();
        }
    }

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
        let words = self.words();
        if words == 0 {
            (self.delimiters, self.spaces, self.has_commas) = (0, 0, false);
            return;
        }
        if let Some(width) = self.wrapped_width() {
            for (values, line) in self.numbers.values.chunks(width).zip(self.row.line..) {
                let numbers = Some(Cells {
                    values: values.into(),
                    ..Cells::default()
                });
                rows.push_back(Row {
                    numbers,
                    line,
                    ..std::mem::take(&mut self.row)
                });
            }
            *self = Self {
                row: Row {
                    gap: Gap::Brackets,
                    ..Row::default()
                },
                ..Self::default()
            };
            return;
        }
        self.row.compact = self.compact().map(Box::new);
        self.row.as_shape = self.row.as_shape.filter(|_| words == 1);
        if self.not_numbers && self.row.compact.is_none() && self.row.oddity.is_none() {
            self.row.oddity = Some(String::from_utf8_lossy(&self.letters[..self.width]).into());
        }
        self.numbers.margins[1] = self.delimiters;
        self.numbers.length += self.spaces;
        let numbers = (!self.not_numbers).then(|| std::mem::take(&mut self.numbers));
        rows.push_back(Row {
            numbers,
            ..std::mem::take(&mut self.row)
        });
        *self = Self::default();
    }

    /// The cells of one word, of two around the blank's space, or of a square's rows side by side.
    fn compact(&self) -> Option<Cells> {
        let hole = match self.words() {
            _ if self.not_compact => return None,
            1 => None,
            2 if self.one_space => Some(self.width),
            words if words > 2 && words == self.width && !self.is_ragged => None,
            _ => return None,
        };
        let mut cells = Cells {
            hole,
            margins: [self.leading_spaces, self.spaces],
            ..Cells::default()
        };
        self.letters
            .iter()
            .filter_map(|&letter| glyph(letter))
            .for_each(|tile| cells.values.push(tile));
        Some(cells)
    }

    /// Even lines in one pair of brackets are rows, unless they are a list with commas that fills a square.
    fn wrapped_width(&self) -> Option<usize> {
        let (&width, words) = (self.wraps.first()?, self.words());
        let mut ends = self
            .wraps
            .iter()
            .copied()
            .chain((self.wraps.last() != Some(&words)).then_some(words));
        let is_even = (1..=words.div_ceil(width)).all(|line| ends.next() == Some(line * width));
        let is_list = self.has_commas && Shape::square(words).is_some();
        ((2..words).contains(&width) && is_even && !is_list && !self.not_numbers).then_some(width)
    }
}
