//! Beam search: of each depth's boards, only those that the network likes best go on.

use tilestar_puzzle::Move;

use super::frame::Distance;
use super::judge::{Judge, Sum};
use super::motifs::Change;
use crate::InstructionSet;
use crate::anytime::key;
use crate::lanes::{Kernel, Lanes};

/// The children that are judged together.
const BATCH: usize = 16;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    distance: Distance,
    motifs: i32,
    blank: u8,
    /// The move that would undo the last.
    back: u8,
}

#[derive(Clone, Copy, Default)]
struct Child {
    /// Its parent's number, above two bits for the move.
    name: u32,
    distance: Distance,
    motifs: i32,
    tile: u8,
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
    fn sum(self, layer: &Layer, judge: &Judge<'_>) -> Sum {
        let from = layer.nodes[self.parent()].blank;
        judge.after(
            layer.sums[self.parent()],
            from,
            judge.frame.neighbour(from, self.step()),
            self.tile,
            self.conflicts,
        )
    }
}

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    sums: Vec<Sum>,
    /// Followed by [`ROOM`].
    boards: Vec<u8>,
}

/// What motifs may read past the last board.
const ROOM: [u8; 256] = [0; 256];

/// A search in progress. It keeps its memory from one start to the next.
#[derive(Default)]
pub struct Beam {
    layer: Layer,
    spare: Layer,
    /// For each node of each earlier depth, a bit for each of its moves that was kept.
    history: Vec<u8>,
    depth_starts: Vec<usize>,
    children: Vec<Child>,
    /// The places of the children whose conflicts must be counted.
    crossing: Vec<u32>,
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
    pub fn bytes_per_node(judge: &Judge<'_>, depth: usize) -> usize {
        2 * (2 * (size_of::<Node>() + size_of::<Sum>() + 2 * judge.frame.cells) + 120 + depth)
    }

    /// Starts from a board that is not the goal.
    pub fn start(&mut self, judge: &Judge<'_>, board: &[u8]) {
        self.starts += 1;
        let frame = &judge.frame;
        // A new hash for each start spares clearing `seen`.
        let hash = self.starts.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.layer.clear();
        self.layer.nodes.push(Node {
            hash,
            distance: frame.total_distance(board),
            motifs: judge.motifs.total(frame, board),
            blank: frame.blank_in(board),
            back: u8::MAX,
        });
        self.layer.sums.push(judge.sum(board));
        self.layer.boards.extend_from_slice(board);
        self.layer.boards.extend_from_slice(&ROOM);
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
    pub fn step(
        &mut self,
        judge: &Judge<'_>,
        width: usize,
        most: usize,
        instructions: InstructionSet,
    ) -> Step {
        if self.seen.len() < 4 * width {
            self.seen = vec![0; (4 * width).next_power_of_two().max(1 << 14)];
        }
        instructions.run(Advance {
            beam: self,
            judge,
            width,
            most,
        })
    }

    /// The moves to the best board, or to the goal.
    pub fn path(&self) -> Vec<Move> {
        let (mut child, mut path) = (self.best.0 as usize, Vec::new());
        for depth in (0..self.depth()).rev() {
            path.push(Move::ALL[child & 3]);
            let Some(earlier) = depth.checked_sub(1) else {
                break;
            };
            let kept = self.history[self.depth_starts[earlier]..]
                .iter()
                .enumerate();
            let mut children = kept.flat_map(|(node, bits)| {
                (0..4)
                    .filter(move |step| bits >> step & 1 == 1)
                    .map(move |step| node << 2 | step)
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
    judge: &'a Judge<'a>,
    width: usize,
    most: usize,
}

impl Kernel for Advance<'_> {
    type Output = Step;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Step {
        let Self {
            beam,
            judge,
            width,
            most,
        } = self;
        let (layer, first) = (&beam.layer, beam.history.len());
        beam.depth_starts.push(first);
        let (left, mut best) = (most.saturating_sub(beam.depth_starts.len()), u64::MAX);
        // Each pass is short and has few branches, so that the processor can work on several children at once.
        let (frame, size) = (&judge.frame, 2 * judge.frame.cells);
        let board = |number: usize| &layer.boards[number * size..];
        let (mut count, mut crossing) = (0, 0);
        // These only grow, since filling them at each depth would take time.
        if beam.children.len() < 4 * layer.nodes.len() {
            beam.children
                .resize(4 * layer.nodes.len(), Child::default());
            beam.crossing.resize(4 * layer.nodes.len(), 0);
        }
        for (number, node) in layer.nodes.iter().enumerate() {
            for step in Move::ALL {
                let to = frame.neighbour(node.blank, step);
                let (name, tile) = (
                    (number << 2 | step as usize) as u32,
                    board(number)[usize::from(to)],
                );
                let distance = node
                    .distance
                    .changed(frame.distance(tile, to), frame.distance(tile, node.blank));
                let is_child = (tile != 0)
                    & (node.back != step as u8)
                    & (usize::from(distance.manhattan) <= left);
                if is_child & (distance.manhattan == 0) {
                    beam.best = (name, 0.0);
                    return Step::Solved;
                }
                beam.children[count] = Child {
                    name,
                    distance,
                    motifs: node.motifs,
                    tile,
                    conflicts: 0,
                };
                beam.crossing[crossing] = count as u32;
                crossing += usize::from(is_child & frame.crosses_own_line(tile, to, node.blank));
                count += usize::from(is_child);
            }
        }
        let children = &mut beam.children[..count];
        for &place in &beam.crossing[..crossing] {
            let child = &mut children[place as usize];
            child.conflicts = frame.new_conflicts(
                board(child.parent()),
                layer.nodes[child.parent()].blank,
                child.step(),
            );
        }
        beam.scores.clear();
        let (mut sums, mut changes) = ([Sum::ZERO; BATCH], [Change::default(); BATCH]);
        for batch in children.chunks_mut(BATCH) {
            for (change, child) in changes.iter_mut().zip(&*batch) {
                let from = layer.nodes[child.parent()].blank;
                judge.motifs.find::<L>(
                    frame,
                    board(child.parent()),
                    from,
                    child.step() as usize,
                    change,
                );
            }
            for (change, child) in changes.iter().zip(&mut *batch) {
                child.motifs += judge.motifs.added(change);
            }
            for (sum, child) in sums.iter_mut().zip(&*batch) {
                *sum = child.sum(layer, judge).active();
            }
            for (child, sum) in batch.iter().zip(&sums) {
                let excess = judge.excess::<L>(sum, child.motifs)
                    + beam.haste * f32::from(child.distance.squared);
                // The bits of positive floats are in the floats' order.
                let score = u64::from(
                    (f32::from(child.distance.manhattan) + excess)
                        .max(0.5)
                        .to_bits(),
                ) << 32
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
            let (node, step, tile) = (layer.nodes[child.parent()], child.step(), child.tile);
            let to = frame.neighbour(node.blank, step);
            let hash = node.hash ^ key(tile, to) ^ key(tile, node.blank);
            let tag = (hash >> 8) as u32;
            if std::mem::replace(&mut beam.seen[(hash >> shift) as usize], tag) == tag {
                continue;
            }
            beam.history[first + child.parent()] |= 1 << step as u8;
            next.nodes.push(Node {
                hash,
                distance: child.distance,
                motifs: child.motifs,
                blank: to,
                back: step.opposite() as u8,
            });
            next.sums.push(child.sum(layer, judge));
            let start = next.boards.len();
            next.boards
                .extend_from_slice(&board(child.parent())[..size]);
            frame.slide(&mut next.boards[start..], node.blank, to, tile);
        }
        next.boards.extend_from_slice(&ROOM);
        std::mem::swap(&mut beam.layer, &mut beam.spare);
        if beam.layer.nodes.is_empty() {
            Step::Extinct
        } else {
            Step::Deeper
        }
    }
}
