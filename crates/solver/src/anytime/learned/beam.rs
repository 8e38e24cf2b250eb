//! Beam search: of each depth's boards, only those that the network likes best go on.

use tilestar_puzzle::Move;

use super::judge::{Distance, Judge, Sum};
use crate::InstructionSet;
use crate::anytime::key;
use crate::lanes::{Kernel, Lanes};

/// The children that are judged together.
const BATCH: usize = 16;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    distance: Distance,
    blank: u8,
    /// The move that would undo the last.
    back: u8,
}

#[derive(Clone, Copy, Default)]
struct Child {
    /// Its parent's number, above two bits for the move.
    name: u32,
    distance: Distance,
    /// How many more it has than its parent.
    conflicts: i8,
}

impl Child {
    fn parent(self) -> usize {
        self.name as usize >> 2
    }

    fn step(self) -> Move {
        Move::ALL[self.name as usize & 3]
    }

    #[inline(always)]
    fn sum(self, layer: &Layer, judge: &Judge) -> Sum {
        let (parent, board) = (self.parent(), &layer.boards[self.parent() * judge.cells..]);
        judge.after(&layer.sums[parent], board, layer.nodes[parent].blank, self.step(), self.conflicts)
    }
}

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    sums: Vec<Sum>,
    boards: Vec<u8>,
}

/// A search in progress. It keeps its memory from one start to the next.
#[derive(Default)]
pub struct Beam {
    layer: Layer,
    spare: Layer,
    /// For each node of each earlier depth, a bit for each of its moves that was kept.
    history: Vec<u8>,
    depth_starts: Vec<usize>,
    children: Vec<Child>,
    /// Each child's score, above its name.
    scores: Vec<u64>,
    ranking: Vec<u64>,
    /// Hashes of recent boards. A new one overwrites an old one, which at worst lets a duplicate through.
    seen: Vec<u32>,
    starts: u64,
    /// The best child of the last step, and its predicted distance.
    best: (u32, f32),
    pub generated: u64,
    /// The weight of the tiles' squared distances in the score. The network looks only some way ahead, and this keeps it
    /// from leaving far tiles behind.
    pub haste: f32,
}

/// What a step of the beam came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Deeper,
    Solved,
    Extinct,
}

impl Beam {
    /// The bytes that each unit of width takes in a search to this depth, with room for vectors to grow.
    pub fn bytes_per_node(judge: &Judge, depth: usize) -> usize {
        2 * (2 * (size_of::<Node>() + size_of::<Sum>() + judge.cells) + 80 + depth)
    }

    /// Starts from a board that is not the goal.
    pub fn start(&mut self, judge: &Judge, board: &[u8]) {
        self.starts += 1;
        let blank = board.iter().position(|&tile| tile == judge.blank).expect("there is a blank") as u8;
        // A new hash for each start spares clearing `seen`.
        let hash = self.starts.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.layer.clear();
        self.layer.nodes.push(Node { hash, distance: judge.total_distance(board), blank, back: u8::MAX });
        self.layer.sums.push(judge.sum(board));
        self.layer.boards.extend(board);
        self.history.clear();
        self.depth_starts.clear();
    }

    pub fn depth(&self) -> usize {
        self.depth_starts.len()
    }

    pub fn width(&self) -> usize {
        self.layer.nodes.len()
    }

    /// The moves that the best board is predicted to need yet.
    pub fn prediction(&self) -> f32 {
        self.best.1
    }

    /// Goes one move deeper, with at most `width` boards, and none that needs more than `most` moves in all.
    pub fn step(&mut self, judge: &Judge, width: usize, most: usize, instructions: InstructionSet) -> Step {
        if self.seen.len() < 4 * width {
            self.seen = vec![0; (4 * width).next_power_of_two().max(1 << 14)];
        }
        instructions.run(Advance { beam: self, judge, width, most })
    }

    /// The moves to the best board, or to the goal.
    pub fn path(&self) -> Vec<Move> {
        let (mut child, mut path) = (self.best.0 as usize, Vec::new());
        for depth in (0..self.depth()).rev() {
            path.push(Move::ALL[child & 3]);
            let Some(earlier) = depth.checked_sub(1) else { break };
            let kept = self.history[self.depth_starts[earlier]..].iter().enumerate();
            let mut children = kept.flat_map(|(node, bits)| {
                (0..4).filter(move |step| bits >> step & 1 == 1).map(move |step| node << 2 | step)
            });
            child = children.nth(child >> 2).expect("every node has a parent");
        }
        path.reverse();
        path
    }
}

impl Layer {
    fn clear(&mut self) {
        self.nodes.clear();
        self.sums.clear();
        self.boards.clear();
    }
}

struct Advance<'a> {
    beam: &'a mut Beam,
    judge: &'a Judge,
    width: usize,
    most: usize,
}

impl Kernel for Advance<'_> {
    type Output = Step;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Step {
        let Self { beam, judge, width, most } = self;
        let (layer, first) = (&beam.layer, beam.history.len());
        beam.depth_starts.push(first);
        let (left, mut best) = (most.saturating_sub(beam.depth_starts.len()), u64::MAX);
        // Each pass is short and has few branches, so that the processor can work on several children at once.
        let board = |number: usize| &layer.boards[number * judge.cells..][..judge.cells];
        let mut count = 0;
        beam.children.resize(4 * layer.nodes.len(), Child::default());
        for (number, node) in layer.nodes.iter().enumerate() {
            for step in Move::ALL {
                let to = judge.neighbour(node.blank, step);
                let tile = board(number)[usize::from(to)];
                let distance = node.distance.changed(judge.distance(tile, to), judge.distance(tile, node.blank));
                beam.children[count] = Child { name: (number << 2 | step as usize) as u32, distance, conflicts: 0 };
                count +=
                    usize::from((tile != 0) & (node.back != step as u8) & (usize::from(distance.manhattan) <= left));
            }
        }
        let children = &mut beam.children[..count];
        for child in children.iter_mut() {
            if child.distance.manhattan == 0 {
                beam.best = (child.name, 0.0);
                return Step::Solved;
            }
            child.conflicts =
                judge.new_conflicts(board(child.parent()), layer.nodes[child.parent()].blank, child.step());
        }
        beam.scores.clear();
        let mut sums = [Sum::ZERO; BATCH];
        for batch in children.chunks(BATCH) {
            for (sum, child) in sums.iter_mut().zip(batch) {
                *sum = child.sum(layer, judge).active();
            }
            for (child, sum) in batch.iter().zip(&sums) {
                let excess = judge.excess::<L>(sum) + beam.haste * f32::from(child.distance.squared);
                // The bits of positive floats are in the floats' order.
                let score = u64::from((f32::from(child.distance.manhattan) + excess).max(0.5).to_bits()) << 32
                    | u64::from(child.name);
                best = best.min(score);
                beam.scores.push(score);
            }
        }
        beam.generated += count as u64;
        if count == 0 {
            beam.depth_starts.pop();
            return Step::Extinct;
        }
        beam.best = (best as u32, f32::from_bits((best >> 32) as u32));
        if count > width {
            // The children keep their order, so that their parents are read in order too.
            beam.ranking.clone_from(&beam.scores);
            let limit = *beam.ranking.select_nth_unstable(width).1;
            count = 0;
            for (place, &score) in beam.scores.iter().enumerate() {
                children[count] = children[place];
                count += usize::from(score < limit);
            }
        }

        beam.history.resize(first + layer.nodes.len(), 0);
        let (next, shift) = (&mut beam.spare, 64 - beam.seen.len().ilog2());
        next.clear();
        for child in &children[..count] {
            let (node, board, step) = (layer.nodes[child.parent()], board(child.parent()), child.step());
            let to = judge.neighbour(node.blank, step);
            let tile = board[usize::from(to)];
            let hash = node.hash ^ key(tile, to) ^ key(tile, node.blank);
            let tag = (hash >> 8) as u32;
            if std::mem::replace(&mut beam.seen[(hash >> shift) as usize], tag) == tag {
                continue;
            }
            beam.history[first + child.parent()] |= 1 << step as u8;
            next.nodes.push(Node { hash, distance: child.distance, blank: to, back: step.opposite() as u8 });
            next.sums.push(child.sum(layer, judge));
            let start = next.boards.len();
            next.boards.extend_from_slice(board);
            (next.boards[start + usize::from(to)], next.boards[start + usize::from(node.blank)]) = (judge.blank, tile);
        }
        std::mem::swap(&mut beam.layer, &mut beam.spare);
        if beam.layer.nodes.is_empty() { Step::Extinct } else { Step::Deeper }
    }
}
