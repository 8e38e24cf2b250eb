//! One bounded depth-first search, a vector of nodes at a time.

use bytemuck::Zeroable;
use tilestar_puzzle::{Limit, Stop};

use super::node::{Node, Pending, Stepper};
use crate::lanes::{Kernel, Lanes, MAX_WIDTH, Scalar};

/// Looks for a path of at most `bound` moves through `root`, which is not itself the goal.
pub struct Probe<'a, const W: usize> {
    pub stepper: &'a Stepper<'a>,
    pub root: Node<Scalar, W>,
    pub bound: u32,
    /// The nodes in a batch. More hide the delay of memory better, but stray further from depth-first order.
    pub batch: usize,
    pub limit: &'a dyn Limit,
}

/// The goal node if there is one, and the number of nodes generated.
pub type Probed<const W: usize> = (Result<Option<Node<Scalar, W>>, Stop>, u64);

/// The nodes between checks of the limit.
const CHECK_EVERY: u64 = 1 << 16;

impl<const W: usize> Kernel for Probe<'_, W> {
    type Output = Probed<W>;

    /// Two batches take turns: one waits for memory while the other is worked on. Each stage is a short loop over a
    /// whole batch, in which the processor overlaps the vectors' delays.
    #[inline(always)]
    fn run<L: Lanes>(self) -> Probed<W> {
        let (stepper, vectors) = (self.stepper, self.batch.div_ceil(L::WIDTH));
        let mut stack = Stack::<W>::new();
        stack.push(&self.root, self.root.has_moves());
        let mut buffer = vec![(Pending::<L, W>::zeroed(), 0); 2 * vectors];
        let (mut batch, mut earlier) = buffer.split_at_mut(vectors);
        let (mut waiting, mut generated, mut next_check) = (0, 0, CHECK_EVERY);
        while stack.len > 0 || waiting > 0 {
            let mut filled = 0;
            while filled < vectors && stack.len > 0 {
                // Parents with further moves close ranks where they are.
                let (end, count) = (stack.len, stack.len.min((vectors - filled) * L::WIDTH));
                stack.len -= count;
                for start in (end - count..end).step_by(L::WIDTH) {
                    let (mut parents, live) =
                        (stack.read::<L>(start), (1 << L::WIDTH.min(end - start)) - 1);
                    parents.take_move(stepper, &mut batch[filled].0);
                    stack.push(&parents, live & parents.has_moves());
                    batch[filled].1 = live;
                    filled += 1;
                }
                generated += count as u64;
            }
            for (pending, _) in &mut batch[..filled] {
                pending.fetch_ranks(stepper);
            }
            for (pending, _) in &mut batch[..filled] {
                pending.fetch_indices(stepper);
            }
            for (pending, _) in &mut batch[..filled] {
                pending.request_entries(stepper);
            }

            for (pending, _) in &mut earlier[..waiting] {
                pending.fetch_entries(stepper);
            }
            for (pending, live) in &earlier[..waiting] {
                let children = pending.child();
                let live = live & children.is_within(self.bound);
                if live & children.is_goal() != 0 {
                    stack.push(&children, live & children.is_goal());
                    return (Ok(Some(stack.read(stack.len - 1))), generated);
                }
                stack.push(&children, live & children.has_moves());
            }
            (batch, earlier, waiting) = (earlier, batch, filled);

            if generated >= next_check {
                next_check += CHECK_EVERY;
                if let Err(stop) = self.limit.check() {
                    return (Err(stop), generated);
                }
            }
        }
        (Ok(None), generated)
    }
}

/// Nodes stored word by word, so that the same word of neighbouring nodes forms a vector.
struct Stack<const W: usize> {
    /// `W` columns of `capacity` words.
    words: Vec<u32>,
    capacity: usize,
    len: usize,
}

#[allow(unsafe_code)]
impl<const W: usize> Stack<W> {
    #[inline(always)]
    fn new() -> Self {
        // Not a power of two, or the columns would compete for the same cache sets.
        let capacity = 33 * MAX_WIDTH;
        Self {
            words: vec![0; W * capacity],
            capacity,
            len: 0,
        }
    }

    /// Pushes the lanes in `keep`. It overwrites a whole vector from the old top.
    #[inline(always)]
    fn push<L: Lanes>(&mut self, nodes: &Node<L, W>, keep: u32) {
        if self.len + 2 * MAX_WIDTH > self.capacity {
            self.words = Self::tripled(&self.words, self.capacity);
            self.capacity *= 3;
        }
        for word in 0..W {
            // SAFETY: a vector from `len` ends within its column.
            let place = unsafe {
                self.words
                    .get_unchecked_mut(word * self.capacity + self.len..)
                    .get_unchecked_mut(..L::WIDTH)
            };
            nodes.0[word].compress(keep).store(place);
        }
        self.len += keep.count_ones() as usize;
    }

    /// A vector of nodes from `start`, whether or not they are below the top.
    #[inline(always)]
    fn read<L: Lanes>(&self, start: usize) -> Node<L, W> {
        assert!(start < self.capacity && self.capacity - start >= L::WIDTH);
        let mut nodes = Node::zeroed();
        for word in 0..W {
            // SAFETY: the vector was just seen to end within its column.
            nodes.0[word] = L::load(unsafe {
                self.words
                    .get_unchecked(word * self.capacity + start..)
                    .get_unchecked(..L::WIDTH)
            });
        }
        nodes
    }

    #[cold]
    fn tripled(words: &[u32], capacity: usize) -> Vec<u32> {
        let mut tripled = vec![0; 3 * words.len()];
        for (new, old) in tripled.chunks_mut(3 * capacity).zip(words.chunks(capacity)) {
            new[..capacity].copy_from_slice(old);
        }
        tripled
    }
}
