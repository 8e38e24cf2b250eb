//! A search node as a row of words, and the step from a node to a child.

use crate::lanes::{Lanes, Scalar};
use crate::tables::{Locator, VIEWS};

/// One node in each lane. `W` is [`words`] of the number of patterns.
///
/// | Words | Contents |
/// |---|---|
/// | 1 | The automaton's cursor, whose low four bits are the moves still to try |
/// | 1 | The number of moves made |
/// | 2 | The first 32 moves |
/// | for each view, 1 | The tally: the blank's cell, the sum of the distances, and each distance modulo 4 |
/// | and 2 a pattern | Its occupied cells and its order |
#[derive(Clone, Copy)]
pub struct Node<L, const W: usize>(pub [L; W]);

const CURSOR: usize = 0;
const DEPTH: usize = 1;
const PATH: usize = 2;
const FIRST_VIEW: usize = 4;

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

/// A child whose entries are still on their way from memory. Its tallies assume that every distance went up.
#[derive(Clone, Copy)]
pub struct Pending<L, const W: usize> {
    child: Node<L, W>,
    /// For each view, where the moved pattern's entry is.
    entries: [(L, L); VIEWS],
    /// For each view, which bit of the tally that entry should equal.
    expected: [L; VIEWS],
}

impl<L: Lanes, const W: usize> Node<L, W> {
    const PATTERNS: usize = ((W - FIRST_VIEW) / VIEWS - 1) / 2;

    const fn tally(view: usize) -> usize {
        FIRST_VIEW + view * (1 + 2 * Self::PATTERNS)
    }

    /// The word with a pattern's cells. Its order is the next.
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

    /// Strikes off the first move still to try, makes it in a copy, and starts to fetch the copy's entries.
    #[inline(always)]
    pub fn take_move(&mut self, stepper: &Stepper<'_>) -> Pending<L, W> {
        let [zero, one, two, three] = [L::splat(0), L::splat(1), L::splat(2), L::splat(3)];
        let cursor = self.0[CURSOR];
        let lowest = (cursor & (zero - cursor)).low(4);
        let step = (lowest >> one) - (lowest >> three);
        self.0[CURSOR] = cursor ^ lowest;

        let mut pending = Pending { child: *self, entries: [(zero, zero); VIEWS], expected: [zero; VIEWS] };
        let child = &mut pending.child.0;
        let transition = L::splat(stepper.automaton) + (cursor ^ cursor.low(4)) + (step << two);
        child[CURSOR] = transition.gather(stepper.locators[0].memory);
        for word in 0..REMEMBERED / 16 {
            child[PATH + word] = child[PATH + word] | (step << ((child[DEPTH] << one) - L::splat(32 * word as u32)));
        }
        child[DEPTH] = child[DEPTH] + one;

        for view in 0..VIEWS {
            let (tally, stride) = (child[Self::tally(view)], step.pick(&stepper.strides[view]));
            let (blank, from) = (tally.low(SUM), tally.low(SUM) + stride);
            let first = Self::occupied(view, 0);
            let (mut moved, mut occupied, mut order) = (zero, child[first], child[first + 1]);
            for pattern in 1..Self::PATTERNS {
                let word = Self::occupied(view, pattern);
                let owns = child[word] & from.bit();
                moved = owns.choose(L::splat(pattern as u32), moved);
                (occupied, order) = (owns.choose(child[word], occupied), owns.choose(child[word + 1], order));
            }
            (occupied, order) = Locator::slide(occupied, order, from, blank);
            for pattern in 0..Self::PATTERNS {
                let word = Self::occupied(view, pattern);
                let owns = child[word] & from.bit();
                (child[word], child[word + 1]) = (owns.choose(occupied, child[word]), owns.choose(order, child[word + 1]));
            }
            let locator = &stepper.locators[view];
            pending.entries[view] = locator.locate(moved, occupied, order, from);
            locator.memory.prefetch(pending.entries[view].0);

            // Adds 1 to the pattern's two bits, with no carry out of them.
            let phase = L::splat(PHASES) + moved + moved;
            let flips = phase.bit() | ((tally & phase.bit()) << one);
            child[Self::tally(view)] = (tally ^ flips) + stride + L::splat(1 << SUM);
            pending.expected[view] = phase + one;
        }
        pending
    }
}

impl<L: Lanes, const W: usize> Pending<L, W> {
    /// A value to fill a buffer with.
    #[inline(always)]
    pub fn zeroed() -> Self {
        let zero = L::splat(0);
        Self { child: Node([zero; W]), entries: [(zero, zero); VIEWS], expected: [zero; VIEWS] }
    }

    /// Reads the entries. Where one is not as expected, the distance went down by 1 instead.
    #[inline(always)]
    pub fn settle(&self, stepper: &Stepper<'_>) -> Node<L, W> {
        let mut child = self.child;
        for view in 0..VIEWS {
            let (tally, expected) = (&mut child.0[Node::<L, W>::tally(view)], self.expected[view]);
            let down = stepper.locators[view].read(self.entries[view]) ^ (*tally >> expected).low(1);
            *tally = (*tally ^ (down << expected)) - (down << L::splat(SUM + 1));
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

    /// The index in `Move::ALL` of each remembered move.
    pub fn path(&self) -> impl Iterator<Item = usize> {
        let moves = u64::from(self.0[PATH].0) | u64::from(self.0[PATH + 1].0) << 32;
        (0..REMEMBERED.min(self.depth().0 as usize)).map(move |made| (moves >> (2 * made) & 3) as usize)
    }

    /// The child after a move that the automaton allows.
    #[inline(always)]
    pub fn child(mut self, step: usize, stepper: &Stepper<'_>) -> Self {
        self.0[CURSOR].0 &= !15 | 1 << step;
        self.take_move(stepper).settle(stepper)
    }

    /// This node as a root, with the automaton's state kept.
    pub fn restarted(mut self) -> Self {
        self.0[DEPTH..FIRST_VIEW].fill(Scalar(0));
        self
    }
}
