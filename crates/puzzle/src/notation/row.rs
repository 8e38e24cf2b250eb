//! What the lexer hands to the assembler.

use super::readings::Values;
use super::title::Title;
use crate::Shape;

/// How strongly a row is set off from the one before. A board ends at a gap wider than the one
/// after its first row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// `/`, `;` or one closing bracket.
    #[default]
    Inline,
    Line,
    BlankLine,
    /// Two closing brackets.
    Brackets,
    /// A title or a declaration, which always begins a board.
    Label,
}

/// One way to spell out a row.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    /// The numbers, with 0 for any sign of the blank.
    pub values: Values,
    /// The empty cells before the first number: a border, padding or the blank.
    pub empty_before: usize,
    /// The empty cells after the last number.
    pub empty_after: usize,
    /// Where the first empty cell between two numbers is.
    pub hole: Option<usize>,
    /// A bit for each of the first 64 columns of text where a number starts.
    pub starts: u64,
    /// The same for where one ends.
    pub ends: u64,
    /// The same for the columns of a spreadsheet that hold a number.
    pub filled: u64,
    /// The columns of text, spaces at the end included.
    pub length: usize,
}

impl Cells {
    /// Where an empty cell can be the blank, beside one of the board's full rows.
    pub fn blank_place(&self, full: &Self) -> Option<usize> {
        if self.hole.is_some() {
            self.hole
        } else if self.empty_before == full.empty_before + 1 {
            Some(0)
        } else if self.empty_after > full.empty_after {
            Some(self.values.len())
        } else {
            // Numbers may be aligned to the left or to the right.
            let masks = [(self.starts, full.starts), (self.ends, full.ends)];
            let (own, all) = self.under(full, &masks)?;
            let missing = own ^ all;
            // A row that just ends early may have lost the spaces in its middle.
            let is_there = missing.count_ones() == 1 && self.length > missing.ilog2() as usize;
            is_there.then(|| (own & (missing - 1)).count_ones() as usize)
        }
    }

    /// The values, with a blank under each number of a full row that has nothing under it.
    pub fn with_blanks(&self, full: &Self) -> Option<Values> {
        if self.values.len() == full.values.len() {
            return Some(self.values.clone());
        }
        let masks = [
            (self.filled, full.filled),
            (self.starts, full.starts),
            (self.ends, full.ends),
        ];
        let (own, all) = self.under(full, &masks)?;
        let mut values = self.values.iter().copied();
        let columns = (0..u64::BITS).filter(|column| all >> column & 1 == 1);
        let value = |column: u32| match own >> column & 1 {
            1 => values.next(),
            _ => Some(0),
        };
        columns.map(value).collect()
    }

    /// Of some pairs of this row's columns and a full row's, the first that has each number under
    /// one of that row.
    fn under(&self, full: &Self, masks: &[(u64, u64)]) -> Option<(u64, u64)> {
        masks.iter().copied().find(|&(own, all)| {
            own.count_ones() as usize == self.values.len()
                && all.count_ones() as usize == full.values.len()
                && own & !all == 0
        })
    }

    /// Adds the cells of a later row on the same line, which starts in this column of text.
    pub fn append(&mut self, later: &Self, column: u32) {
        self.values.extend_from_slice(&later.values);
        self.starts |= later.starts.unbounded_shl(column);
        self.ends |= later.ends.unbounded_shl(column);
        self.filled |= later.filled;
    }
}

/// Whether a row's cells are its numbers or its single characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Numbers,
    Compact,
}

impl Spelling {
    /// In the order in which they are tried.
    pub const ALL: [Self; 2] = [Self::Numbers, Self::Compact];
}

/// The words between two signs that end a row, in each spelling that they allow.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    pub gap: Gap,
    pub title: Title,
    /// The column of text where it starts, if an arrow stands before it.
    pub column: u32,
    pub numbers: Option<Cells>,
    pub compact: Option<Box<Cells>>,
    /// The shape that its declaration gives, as in `int a[2][3]`.
    pub declared: Option<Shape>,
    /// The shape that it reads as, if it is like `3x4`.
    pub as_shape: Option<Shape>,
    /// Its first word that is not a decimal number or a blank, for a message.
    pub oddity: Option<Box<str>>,
    /// The start of its line, if that is a line of words. It may still be a row, as `d e f c` is.
    pub prose: Option<Box<str>>,
}

impl Row {
    pub fn cells(&self, spelling: Spelling) -> Option<&Cells> {
        match spelling {
            Spelling::Numbers => self.numbers.as_ref(),
            Spelling::Compact => self.compact.as_deref(),
        }
    }

    /// The values under a spelling, or none if the row cannot be spelt so.
    pub fn values(&self, spelling: Spelling) -> &[u32] {
        self.cells(spelling).map_or(&[], |cells| &cells.values)
    }

    /// Words of more than two characters on average are likelier to be compact than to be numbers.
    pub fn likely_spelling(&self) -> Spelling {
        let numbers = self.values(Spelling::Numbers).len();
        let characters = self.values(Spelling::Compact).len();
        if characters > 2 * numbers {
            Spelling::Compact
        } else {
            Spelling::Numbers
        }
    }

    pub fn likely_values(&self) -> &[u32] {
        self.values(self.likely_spelling())
    }
}
