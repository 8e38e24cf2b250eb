//! A search node as a row of words, and the step from a node to a child.

use bytemuck::Zeroable;

use crate::lanes::{Lanes, Scalar};
use crate::tables::{self, Locator, Lookup, VIEWS};

/// One node in each lane. `W` is [`words`] of the number of patterns.
///
/// | Words | Contents |
/// |---|---|
/// | 1 | The automaton's cursor, whose low four bits are the moves still to try |
/// | 1 | The number of moves made |
/// | 2 | The first 32 moves |
/// | for each view, 1 | The tally: the blank's cell, the sum of the distances, and each distance modulo 4 |
/// | and 2 a pattern | Its occupied cells and its order |
#[derive(Clone, Copy, Zeroable)]
pub struct Node<L, const W: usize>(pub [L; W]);

const CURSOR: usize = 0;
const DEPTH: usize = 1;
const PATH: usize = 2;
const FIRST_VIEW: usize = PATH + REMEMBERED / 16;

/// The moves that a node remembers.
pub const REMEMBERED: usize = 32;

// The first bits of a tally's fields.
const SUM: u32 = 5;
const PHASES: u32 = 16;

/// The words in a node.
pub const fn words(patterns: usize) -> usize {
    FIRST_VIEW + VIEWS * (1 + 2 * patterns)
}

/// What a step needs to know about the tables.
#[derive(Clone, Copy)]
pub struct Stepper<'a> {
    /// The offset of the automaton's transitions.
    pub automaton: u32,
    pub locators: [Locator<'a>; VIEWS],
    /// For each view and move, what the move adds to the blank's cell.
    pub strides: [[u32; 8]; VIEWS],
}

/// A pattern's part of a root node.
#[derive(Clone, Copy)]
pub struct Placement {
    pub occupied: u32,
    pub order: u32,
    pub distance: u32,
}

/// A child that is still being looked up. Call its methods in the order in which they stand.
#[derive(Clone, Copy, Zeroable)]
pub struct Pending<L, const W: usize> {
    /// Its cursor is at first the offset of a transition, and its tallies lack the change in distance.
    child: Node<L, W>,
    lookups: [Lookup<L>; VIEWS],
}

impl<L: Lanes, const W: usize> Node<L, W> {
    const PATTERNS: usize = ((W - FIRST_VIEW) / VIEWS - 1) / 2;

    #[inline(always)]
    const fn tally(view: usize) -> usize {
        FIRST_VIEW + view * (1 + 2 * Self::PATTERNS)
    }

    /// The word with a pattern's cells. Its order is the next.
    #[inline(always)]
    const fn occupied(view: usize, pattern: usize) -> usize {
        Self::tally(view) + 1 + 2 * pattern
    }

    /// The lanes that still have a move to try.
    #[inline(always)]
    pub fn has_moves(&self) -> u32 {
        self.0[CURSOR].low(4).nonzero()
    }

    #[inline(always)]
    pub fn depth(&self) -> L {
        self.0[DEPTH]
    }

    /// One view's lower bound on the moves left.
    #[inline(always)]
    pub fn estimate(&self, view: usize) -> L {
        self.0[Self::tally(view)].field(SUM, PHASES - SUM)
    }

    /// The lanes that may still lead to a solution of at most `bound` moves.
    #[inline(always)]
    pub fn is_within(&self, bound: u32) -> u32 {
        let mut slacks = L::splat(0);
        for view in 0..VIEWS {
            slacks = slacks | (L::splat(bound) - self.depth() - self.estimate(view));
        }
        !(slacks >> L::splat(31)).nonzero()
    }

    /// The lanes that are at the goal.
    #[inline(always)]
    pub fn is_goal(&self) -> u32 {
        !self.estimate(0).nonzero()
    }

    /// Strikes off the first move still to try, and makes it in `pending`.
    #[inline(always)]
    pub fn take_move(&mut self, stepper: &Stepper<'_>, pending: &mut Pending<L, W>) {
        let [zero, one, two, three] = [L::splat(0), L::splat(1), L::splat(2), L::splat(3)];
        let (parent, child) = (&mut self.0, &mut pending.child.0);
        let lowest = (parent[CURSOR] & (zero - parent[CURSOR])).low(4);
        let step = (lowest >> one) - (lowest >> three);
        child[CURSOR] =
            L::splat(stepper.automaton) + (parent[CURSOR] & L::splat(!15)) + (step << two);
        parent[CURSOR] = parent[CURSOR] ^ lowest;
        child[DEPTH] = parent[DEPTH] + one;
        for word in 0..REMEMBERED / 16 {
            child[PATH + word] = parent[PATH + word]
                | (step << ((parent[DEPTH] << one) - L::splat(32 * word as u32)));
        }

        for view in 0..VIEWS {
            let (tally, stride) = (parent[Self::tally(view)], step.pick(&stepper.strides[view]));
            let (blank, from) = (tally.low(SUM), tally.low(SUM) + stride);
            child[Self::tally(view)] = tally + stride;
            let first = Self::occupied(view, 0);
            let (mut moved, mut placement) = (zero, (parent[first], parent[first + 1]));
            for pattern in 1..Self::PATTERNS {
                let word = Self::occupied(view, pattern);
                let owns = parent[word] & from.bit();
                moved = owns.choose(L::splat(pattern as u32), moved);
                placement = (
                    owns.choose(parent[word], placement.0),
                    owns.choose(parent[word + 1], placement.1),
                );
            }
            placement = tables::slide(placement, from, blank);
            for pattern in 0..Self::PATTERNS {
                let word = Self::occupied(view, pattern);
                let owns = parent[word] & from.bit();
                child[word] = owns.choose(placement.0, parent[word]);
                child[word + 1] = owns.choose(placement.1, parent[word + 1]);
            }
            pending.lookups[view] = Lookup::new(&stepper.locators[view], moved, placement, from);
        }
    }
}

impl<L: Lanes, const W: usize> Pending<L, W> {
    /// Reads the smallest tables, if the index has them.
    #[inline(always)]
    pub fn fetch_ranks(&mut self, stepper: &Stepper<'_>) {
        for view in 0..VIEWS {
            self.lookups[view].fetch_rank(&stepper.locators[view]);
        }
    }

    /// Reads the small tables, which stay in the processor's cache.
    #[inline(always)]
    pub fn fetch_indices(&mut self, stepper: &Stepper<'_>) {
        stepper.locators[0].memory.fetch(&mut self.child.0[CURSOR]);
        for view in 0..VIEWS {
            self.lookups[view].fetch_cohort(&stepper.locators[view]);
        }
    }

    #[inline(always)]
    pub fn request_entries(&mut self, stepper: &Stepper<'_>) {
        for view in 0..VIEWS {
            self.lookups[view].request_entry(&stepper.locators[view]);
        }
    }

    #[inline(always)]
    pub fn fetch_entries(&mut self, stepper: &Stepper<'_>) {
        for view in 0..VIEWS {
            self.lookups[view].fetch_entry(&stepper.locators[view]);
        }
    }

    /// The child. A distance modulo 4 and bit 1 of its neighbour tell whether that is 1 more or 1 less.
    #[inline(always)]
    pub fn child(&self) -> Node<L, W> {
        let (mut child, one) = (self.child, L::splat(1));
        for view in 0..VIEWS {
            let (tally, lookup) = (&mut child.0[Node::<L, W>::tally(view)], &self.lookups[view]);
            let field = L::splat(PHASES) + lookup.pattern + lookup.pattern;
            let phase = *tally >> field;
            let high_flips = ((phase >> one) ^ lookup.entry()).low(1);
            let down = high_flips ^ phase.low(1);
            *tally = (*tally ^ ((high_flips + high_flips + one) << field)) + L::splat(1 << SUM)
                - (down << L::splat(SUM + 1));
        }
        child
    }
}

impl<const W: usize> Node<Scalar, W> {
    /// A node with no moves made, from each view's blank and placements.
    pub fn root(cursor: u32, views: [(u32, &[Placement]); VIEWS]) -> Self {
        let mut words = [0; W];
        words[CURSOR] = cursor;
        for (view, (blank, placements)) in views.into_iter().enumerate() {
            words[Self::tally(view)] = blank;
            for (pattern, placement) in placements.iter().enumerate() {
                let phase = (placement.distance % 4) << (PHASES + 2 * pattern as u32);
                words[Self::tally(view)] += phase + (placement.distance << SUM);
                words[Self::occupied(view, pattern)] = placement.occupied;
                words[Self::occupied(view, pattern) + 1] = placement.order;
            }
        }
        Self(words.map(Scalar))
    }

    /// The best lower bound on the moves left.
    pub fn greatest_estimate(&self) -> usize {
        (0..VIEWS)
            .map(|view| self.estimate(view).0 as usize)
            .fold(0, usize::max)
    }

    /// The index in `Move::ALL` of each remembered move.
    pub fn path(&self) -> impl Iterator<Item = usize> {
        (0..REMEMBERED.min(self.depth().0 as usize))
            .map(|made| (self.0[PATH + made / 16].0 >> (made % 16 * 2) & 3) as usize)
    }

    /// The children, each with the index in `Move::ALL` of its move.
    pub fn children(mut self, stepper: &Stepper<'_>) -> impl Iterator<Item = (usize, Self)> {
        std::iter::from_fn(move || {
            let step =
                (self.has_moves() != 0).then_some(self.0[CURSOR].0.trailing_zeros() as usize)?;
            let mut pending = Pending::zeroed();
            self.take_move(stepper, &mut pending);
            pending.fetch_ranks(stepper);
            pending.fetch_indices(stepper);
            pending.request_entries(stepper);
            pending.fetch_entries(stepper);
            Some((step, pending.child()))
        })
    }

    /// The child after a move that the automaton allows, or did before its file was damaged.
    pub fn child(mut self, step: usize, stepper: &Stepper<'_>) -> Self {
        self.0[CURSOR].0 = self.0[CURSOR].0 & !15 | 1 << step;
        self.children(stepper)
            .next()
            .expect("the cursor has one move")
            .1
    }

    /// This node as a root, with the automaton's state kept.
    pub fn restarted(mut self) -> Self {
        self.0[DEPTH..FIRST_VIEW].fill(Scalar(0));
        self
    }
}
