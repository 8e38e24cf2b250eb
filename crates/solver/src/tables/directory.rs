//! Where each part of a block of tables is. The block starts with these offsets.

use std::ops::Range;

use crate::lanes::{Scalar, Words};

// The parts, in order.
const INDEX: usize = 0;
const AUTOMATON: usize = 1;
const FIRST_TABLE: usize = 2;

/// The first part starts on a cache line.
const ALIGNMENT: usize = 64;

pub struct Directory {
    /// The start of each part, and then the end of the last.
    offsets: Vec<u32>,
}

impl Directory {
    /// Lays out parts of these sizes one after another.
    pub fn new(index_bytes: usize, automaton_bytes: usize, table_bytes: &[usize]) -> Self {
        let sizes = [&[index_bytes, automaton_bytes], table_bytes].concat();
        let own_bytes = 4 * (sizes.len() + 1);
        let mut end = own_bytes.next_multiple_of(ALIGNMENT);
        let mut offsets = vec![end as u32];
        for size in sizes {
            end += size;
            offsets.push(end as u32);
        }
        Self { offsets }
    }

    /// The directory at the start of a block with this many tables.
    pub fn read(block: Words<'_>, tables: usize) -> Self {
        let offset = |part: usize| block.word(Scalar(4 * part as u32)).0;
        Self {
            offsets: (0..=FIRST_TABLE + tables).map(offset).collect(),
        }
    }

    /// The directory as it is stored.
    pub fn words(&self) -> &[u32] {
        &self.offsets
    }

    /// The size of the whole block. A look-up reads a whole word, even at the last byte.
    pub fn block_bytes(&self) -> usize {
        self.offsets[self.offsets.len() - 1] as usize + size_of::<u32>() - 1
    }

    pub fn index(&self) -> Range<u32> {
        self.part(INDEX)
    }

    pub fn automaton(&self) -> Range<u32> {
        self.part(AUTOMATON)
    }

    pub fn table(&self, number: usize) -> Range<u32> {
        self.part(FIRST_TABLE + number)
    }

    fn part(&self, part: usize) -> Range<u32> {
        self.offsets[part]..self.offsets[part + 1]
    }
}
