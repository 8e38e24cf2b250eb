//! What the lexer hands to the assembler.

use smallvec::SmallVec;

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
    pub values: SmallVec<[u32; 16]>,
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
            self.empty_column(self.starts, full.starts)
                .or_else(|| self.empty_column(self.ends, full.ends))
        }
    }

    /// Where only spaces stand under a number of a full row, if all the others stand under one. The
    /// arguments are the columns of each row's numbers.
    fn empty_column(&self, own: u64, full: u64) -> Option<usize> {
        let count = self.values.len() as u32;
        let missing = own ^ full;
        let is_aligned = own.count_ones() == count
            && full.count_ones() == count + 1
            && missing.count_ones() == 1;
        // A row that just ends early may have lost the spaces in its middle.
        if !is_aligned || self.length <= missing.ilog2() as usize {
            return None;
        }
        let numbers_before = (own & (missing - 1)).count_ones();
        Some(numbers_before as usize)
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
    /// Whether its label calls it a goal.
    pub is_goal: bool,
    pub numbers: Option<Cells>,
    pub compact: Option<Box<Cells>>,
    /// The shape that its declaration gives, as in `int a[2][3]`.
    pub declared: Option<Shape>,
    /// The shape that it reads as, if it is like `3x4`.
    pub as_shape: Option<Shape>,
    /// Its first word that is not a decimal number or a blank, for a message.
    pub oddity: Option<Box<str>>,
    /// Whether any of its words is a tile.
    pub has_tiles: bool,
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
}
