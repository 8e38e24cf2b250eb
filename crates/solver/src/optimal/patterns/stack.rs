//! The stack of a depth-first search that pushes and reads whole vectors of nodes.
#![allow(unsafe_code)]

use std::ops::Range;

use bytemuck::Zeroable;

use super::node::Node;
use crate::lanes::{Lanes, MAX_WIDTH, Scalar};

/// Neither this nor the growth is a power of two, or the columns would compete for the same sets
/// of the processor's cache.
const FIRST_CAPACITY: usize = 33 * MAX_WIDTH;
const GROWTH: usize = 3;
/// The room that a push needs: its mask has 32 bits, and a vector has no more lanes than that.
const HEADROOM: usize = u32::BITS as usize;
const _: () = assert!(MAX_WIDTH <= HEADROOM && HEADROOM <= FIRST_CAPACITY);

/// Nodes stored word by word, so that the same word of neighbouring nodes forms a vector.
///
/// The unsafe code relies on `words.len() == W * capacity` and `len <= capacity`.
pub struct Stack<const W: usize> {
    /// `W` columns of `capacity` words.
    words: Vec<u32>,
    capacity: usize,
    len: usize,
}

impl<const W: usize> Stack<W> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            words: vec![0; W * FIRST_CAPACITY],
            capacity: FIRST_CAPACITY,
            len: 0,
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Pushes the lanes in `keep`. It overwrites a whole vector from the old top.
    #[inline(always)]
    pub fn push<L: Lanes>(&mut self, nodes: &Node<L, W>, keep: u32) {
        if self.len + HEADROOM > self.capacity {
            self.words = grown(&self.words, self.capacity);
            self.capacity *= GROWTH;
        }
        for word in 0..W {
            let start = word * self.capacity + self.len;
            // SAFETY: the column has `HEADROOM` words from `len`, and `L::WIDTH <= MAX_WIDTH` by
            // the first invariant of `Lanes`.
            let place = unsafe {
                let rest = self.words.get_unchecked_mut(start..);
                rest.get_unchecked_mut(..L::WIDTH)
            };
            nodes.0[word].compress(keep).store(place);
        }
        self.len += keep.count_ones() as usize;
    }

    /// Takes up to `most` nodes off the top. They can be read at the places returned, until a push
    /// overwrites them.
    #[inline(always)]
    pub fn pop_many(&mut self, most: usize) -> Range<usize> {
        let end = self.len;
        self.len -= most.min(end);
        self.len..end
    }

    #[inline(always)]
    pub fn top(&self) -> Node<Scalar, W> {
        self.read(self.len - 1)
    }

    /// A vector of nodes from `start`, whether or not they are below the top.
    #[inline(always)]
    pub fn read<L: Lanes>(&self, start: usize) -> Node<L, W> {
        assert!(start < self.capacity && self.capacity - start >= L::WIDTH);
        let mut nodes = Node::zeroed();
        for word in 0..W {
            // SAFETY: the vector was just seen to end within its column.
            let place = unsafe {
                let rest = self.words.get_unchecked(word * self.capacity + start..);
                rest.get_unchecked(..L::WIDTH)
            };
            nodes.0[word] = L::load(place);
        }
        nodes
    }
}

/// The same columns, each with more room. It takes no reference to the stack, so that the
/// compiler can keep the stack's fields in registers.
#[cold]
fn grown(words: &[u32], capacity: usize) -> Vec<u32> {
    let mut grown = vec![0; GROWTH * words.len()];
    let new_columns = grown.chunks_mut(GROWTH * capacity);
    for (new, old) in new_columns.zip(words.chunks(capacity)) {
        new[..capacity].copy_from_slice(old);
    }
    grown
}
