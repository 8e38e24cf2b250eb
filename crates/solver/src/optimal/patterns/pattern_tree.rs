//! The search tree of a puzzle under pattern databases.

use std::array;

use tilestar_puzzle::{Limit, Move, Puzzle, Symmetry};

use super::descent::{Descent, Walker};
use super::node::{Node, REMEMBERED_MOVES, RootPattern, RootView, Stepper};
use super::probe::Probe;
use crate::lanes::{InstructionSet, Scalar};
use crate::optimal::tree::{Branch, Searched, Tree};
use crate::tables::{Tables, VIEWS, canonical_frame};

/// A batch has one node for so many that the search is expected to take, within these sizes. A
/// larger one hides the delay of memory better, but strays further from depth-first order.
const EXPECTED_NODES_A_PLACE: usize = 800;
const MIN_BATCH: usize = 32;
const MAX_BATCH: usize = 64;

/// `W` is the number of words in a node.
pub struct PatternTree<'a, const W: usize> {
    root: Node<Scalar, W>,
    stepper: Stepper<'a>,
    /// Turns the caller's board and moves into those that the tables are made for.
    frame: Symmetry,
    instructions: InstructionSet,
}

impl<'a, const W: usize> PatternTree<'a, W> {
    /// The tree of a solvable puzzle, if the tables serve its goal.
    pub fn new(puzzle: &Puzzle, tables: &'a Tables, instructions: InstructionSet) -> Option<Self> {
        let frame = canonical_frame(puzzle.shape(), puzzle.goal().blank());
        let puzzle = puzzle.seen_through(frame);
        let views = tables.views(puzzle.goal().blank())?;
        let locators = views.each_ref().map(|view| tables.locator(view));

        let mut walkers = Vec::new();
        let mut blanks = [0; VIEWS];
        for (number, view) in views.iter().enumerate() {
            let seen = puzzle.seen_through(view.symmetry);
            let homes = seen.homes();
            let blank = seen.start().blank() as u32;
            for (slot, &pattern) in view.patterns.iter().enumerate() {
                walkers.push(Walker::new(&locators[number], slot, pattern, &homes, blank));
            }
            blanks[number] = blank;
        }
        instructions.run(Descent {
            grid: &tables.grid,
            walkers: &mut walkers,
        });
        let patterns: Vec<RootPattern> = walkers.iter().map(Walker::root_pattern).collect();
        let patterns_a_view = patterns.len() / VIEWS;
        let root_views = array::from_fn(|view| RootView {
            blank: blanks[view],
            patterns: &patterns[view * patterns_a_view..][..patterns_a_view],
        });
        let root = Node::root(tables.first_cursor(puzzle.start().blank()), root_views);

        let mut strides = [[0; 8]; VIEWS];
        for (strides, view) in strides.iter_mut().zip(views) {
            for step in Move::ALL {
                strides[step as usize] = tables.grid.strides[view.symmetry.step(step) as usize];
            }
        }
        let stepper = Stepper {
            automaton: tables.automaton_offset(),
            locators,
            strides,
        };
        Some(Self {
            root,
            stepper,
            frame,
            instructions,
        })
    }

    fn node_after(&self, mut node: Node<Scalar, W>, path: &[Move]) -> Node<Scalar, W> {
        for &step in path {
            node = node.child(self.frame.step(step), &self.stepper);
        }
        node
    }

    /// A move of the tree, as the caller sees it.
    fn unframed(&self, step: Move) -> Move {
        self.frame.inverse().step(step)
    }
}

impl<const W: usize> Tree for PatternTree<'_, W> {
    fn estimate(&self) -> usize {
        self.root.greatest_estimate()
    }

    fn branches(&self, prefix: &[Move]) -> Vec<Branch> {
        let node = self.node_after(self.root, prefix);
        let branch = |step| Branch {
            step: self.unframed(step),
            estimate: node.child(step, &self.stepper).greatest_estimate(),
        };
        node.moves().map(branch).collect()
    }

    fn search(
        &self,
        prefix: &[Move],
        mut bound: usize,
        expected_nodes: f64,
        limit: &dyn Limit,
    ) -> Searched<Vec<Move>> {
        let mut node = self.node_after(self.root, prefix);
        if prefix.len() + node.greatest_estimate() > bound {
            return Searched::exhausted(0);
        }
        let mut path = prefix.to_vec();
        let mut generated = 0;
        let batch = expected_nodes as usize / EXPECTED_NODES_A_PLACE;
        let mut batch = batch.clamp(MIN_BATCH, MAX_BATCH);
        // A goal node remembers only the start of its path. The rest is found by searching again
        // from there, which is far less work.
        while node.greatest_estimate() > 0 {
            let made = path.len();
            let probed = self.instructions.run(Probe {
                stepper: &self.stepper,
                root: node.restarted(),
                bound: (bound - made) as u32,
                batch,
                limit,
            });
            generated += probed.generated;
            let goal = match probed.found {
                Ok(Some(goal)) => goal,
                Ok(None) => return Searched::exhausted(generated),
                Err(stop) => return Searched::stopped(stop, generated),
            };
            path.extend(goal.path().map(|step| self.unframed(step)));
            let depth = goal.depth().0 as usize;
            if depth <= REMEMBERED_MOVES {
                break;
            }
            node = self.node_after(node, &path[made..]);
            bound = made + depth;
            batch = MIN_BATCH;
        }
        Searched::solved(path, generated)
    }
}
