//! One bounded depth-first search, a vector of nodes at a time.

use std::mem;

use bytemuck::Zeroable;
use tilestar_puzzle::Limit;

use super::node::{Node, Pending, Stepper};
use super::stack::Stack;
use crate::lanes::{Kernel, Lanes, Scalar};
use crate::optimal::tree::Searched;

/// The nodes between checks of the limit.
const CHECKED_EVERY: u64 = 1 << 16;

/// Looks for a goal node at most `bound` moves below `root`, which is not itself the goal.
pub struct Probe<'a, const W: usize> {
    pub stepper: &'a Stepper<'a>,
    pub root: Node<Scalar, W>,
    pub bound: u32,
    /// The nodes in a batch.
    pub batch: usize,
    pub limit: &'a dyn Limit,
}

/// A vector of children whose entries are on their way from memory.
#[derive(Clone, Copy, Zeroable)]
struct InFlight<L, const W: usize> {
    children: Pending<L, W>,
    /// A bit for each lane that holds a child.
    live: u32,
}

impl<const W: usize> Kernel for Probe<'_, W> {
    type Output = Searched<Node<Scalar, W>>;

    /// Two batches take turns: one waits for memory while the other is worked on. Each stage is a
    /// short loop over a whole batch, in which the processor overlaps the vectors' delays.
    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let mut stack = Stack::new();
        stack.push(&self.root, self.root.has_moves());
        let vectors = self.batch.div_ceil(L::WIDTH);
        let mut buffer = vec![InFlight::<L, W>::zeroed(); 2 * vectors];
        let (mut batch, mut earlier_batch) = buffer.split_at_mut(vectors);
        // The vectors of the earlier batch that are in use.
        let mut waiting = 0;
        let mut generated = 0;
        let mut next_check = CHECKED_EVERY;

        while !stack.is_empty() || waiting > 0 {
            let filled = self.expand(&mut stack, batch, &mut generated);
            self.request_entries(&mut batch[..filled]);
            if let Some(goal) = self.push_children(&mut earlier_batch[..waiting], &mut stack) {
                return Searched::solved(goal, generated);
            }
            mem::swap(&mut batch, &mut earlier_batch);
            waiting = filled;

            if generated >= next_check {
                next_check += CHECKED_EVERY;
                if let Err(stop) = self.limit.check() {
                    return Searched::stopped(stop, generated);
                }
            }
        }
        Searched::exhausted(generated)
    }
}

impl<const W: usize> Probe<'_, W> {
    /// Fills a batch with the next child of each node on top of the stack, and counts them in
    /// `generated`. Returns the number of vectors that it used.
    #[inline(always)]
    fn expand<L: Lanes>(
        &self,
        stack: &mut Stack<W>,
        batch: &mut [InFlight<L, W>],
        generated: &mut u64,
    ) -> usize {
        let mut filled = 0;
        while filled < batch.len() && !stack.is_empty() {
            let parents = stack.pop_many((batch.len() - filled) * L::WIDTH);
            *generated += parents.len() as u64;
            // Parents with further moves are pushed back. They land below those still to be read.
            for start in parents.clone().step_by(L::WIDTH) {
                let mut nodes = stack.read::<L>(start);
                let live = (1 << L::WIDTH.min(parents.end - start)) - 1;
                nodes.take_move(self.stepper, &mut batch[filled].children);
                stack.push(&nodes, live & nodes.has_moves());
                batch[filled].live = live;
                filled += 1;
            }
        }
        filled
    }

    #[inline(always)]
    fn request_entries<L: Lanes>(&self, batch: &mut [InFlight<L, W>]) {
        for vector in batch.iter_mut() {
            vector.children.fetch_ranks(self.stepper);
        }
        for vector in batch.iter_mut() {
            vector.children.fetch_indices(self.stepper);
        }
        for vector in batch.iter_mut() {
            vector.children.request_entries(self.stepper);
        }
    }

    /// Finishes a batch's children and pushes those within the bound, until one is the goal.
    #[inline(always)]
    fn push_children<L: Lanes>(
        &self,
        batch: &mut [InFlight<L, W>],
        stack: &mut Stack<W>,
    ) -> Option<Node<Scalar, W>> {
        for vector in batch.iter_mut() {
            vector.children.fetch_entries(self.stepper);
        }
        for vector in batch.iter() {
            let children = vector.children.child();
            let within = vector.live & children.is_within(self.bound);
            let goals = within & children.is_goal();
            if goals != 0 {
                // Going through the stack takes one node out of its vector.
                stack.push(&children, goals);
                return Some(stack.top());
            }
            stack.push(&children, within & children.has_moves());
        }
        None
    }
}
