//! One bounded depth-first search, a vector of nodes at a time.

use tilestar_puzzle::{Limit, Stop};

use super::node::{Node, Pending, Stepper};
use crate::lanes::{Kernel, Lanes, MAX_WIDTH, Scalar};

/// Looks for a path of at most `bound` moves through `root`, which is not itself the goal.
pub struct Probe<'a, const W: usize> {
    pub stepper: &'a Stepper<'a>,
    pub root: Node<Scalar, W>,
    pub bound: u32,
    /// How many nodes may wait for memory at once. More hide its delay, but stray further from depth-first order.
    pub in_flight: usize,
    pub limit: &'a dyn Limit,
}

/// The goal node if there is one, and the number of nodes generated.
pub type Probed<const W: usize> = (Result<Option<Node<Scalar, W>>, Stop>, u64);

/// The most vectors that wait for memory.
const QUEUE: usize = 16;
/// The vectors between checks of the limit.
const CHECK_EVERY: usize = 1 << 12;

impl<const W: usize> Kernel for Probe<'_, W> {
    type Output = Probed<W>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Probed<W> {
        let (stepper, in_flight) = (self.stepper, self.in_flight.div_ceil(L::WIDTH).clamp(1, QUEUE));
        let mut stack = Stack::<W>::new();
        stack.push(&self.root, self.root.has_moves());
        let mut queue = [(Pending::<L, W>::zeroed(), 0); QUEUE];
        let (mut started, mut settled, mut generated) = (0, 0, 0);
        loop {
            let waiting = started - settled;
            if waiting < in_flight && (stack.len >= L::WIDTH || waiting == 0) {
                if stack.len == 0 {
                    return (Ok(None), generated);
                }
                let (mut parents, live) = stack.pop::<L>();
                queue[started % QUEUE] = (parents.take_move(stepper), live);
                stack.push(&parents, live & parents.has_moves());
                generated += u64::from(live.count_ones());
                started += 1;
                if started % CHECK_EVERY == 0
                    && let Err(stop) = self.limit.check()
                {
                    return (Err(stop), generated);
                }
            } else {
                let (pending, live) = &queue[settled % QUEUE];
                let children = pending.settle(stepper);
                let live = live & children.is_within(self.bound);
                if live & children.is_goal() != 0 {
                    stack.push(&children, live & children.is_goal());
                    return (Ok(Some(stack.pop().0)), generated);
                }
                stack.push(&children, live & children.has_moves());
                settled += 1;
            }
        }
    }
}

/// Nodes stored word by word, so that the same word of neighbouring nodes forms a vector.
struct Stack<const W: usize> {
    /// `W` columns of `capacity` words.
    words: Vec<u32>,
    capacity: usize,
    len: usize,
}

impl<const W: usize> Stack<W> {
    #[inline(always)]
    fn new() -> Self {
        // Not a power of two, or the columns would compete for the same cache sets.
        let capacity = 33 * MAX_WIDTH;
        Self { words: vec![0; W * capacity], capacity, len: 0 }
    }

    /// Pushes the lanes in `keep`.
    #[inline(always)]
    fn push<L: Lanes>(&mut self, nodes: &Node<L, W>, keep: u32) {
        if self.len + L::WIDTH > self.capacity {
            self.words = Self::tripled(&self.words, self.capacity);
            self.capacity *= 3;
        }
        for word in 0..W {
            nodes.0[word].compress(keep).store(&mut self.words[word * self.capacity + self.len..]);
        }
        self.len += keep.count_ones() as usize;
    }

    /// The top nodes, and the lanes that hold one.
    #[inline(always)]
    fn pop<L: Lanes>(&mut self) -> (Node<L, W>, u32) {
        let count = self.len.min(L::WIDTH);
        self.len -= count;
        let mut nodes = Node([L::splat(0); W]);
        for word in 0..W {
            nodes.0[word] = L::load(&self.words[word * self.capacity + self.len..]);
        }
        (nodes, (1 << count) - 1)
    }

    #[cold]
    fn tripled(words: &[u32], capacity: usize) -> Vec<u32> {
        words.chunks(capacity).flat_map(|column| column.repeat(3)).collect()
    }
}
