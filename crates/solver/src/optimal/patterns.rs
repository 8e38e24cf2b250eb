//! The search tree of a puzzle under pattern databases.

use tilestar_puzzle::{Limit, Move, Puzzle, Symmetry};

use super::descent::{Descent, Walker};
use super::node::{Node, Placement, REMEMBERED, Stepper};
use super::probe::Probe;
use super::tree::{Searched, Tree};
use crate::InstructionSet;
use crate::lanes::Scalar;
use crate::tables::{Tables, VIEWS, View};

pub struct PatternTree<'a, const W: usize> {
    root: Node<Scalar, W>,
    stepper: Stepper<'a>,
    /// Turns the caller's moves into the tree's.
    frame: Symmetry,
    instructions: InstructionSet,
}

impl<'a, const W: usize> PatternTree<'a, W> {
    /// `puzzle` is the caller's, seen through `frame`.
    pub fn new(
        puzzle: &Puzzle,
        frame: Symmetry,
        views: &[View; VIEWS],
        tables: &'a Tables,
        instructions: InstructionSet,
    ) -> Self {
        let locators = views.each_ref().map(|view| tables.locator(view));
        let (mut walkers, mut blanks) = (Vec::new(), [0; VIEWS]);
        for ((view, locator), blank) in views.iter().zip(&locators).zip(&mut blanks) {
            let seen = puzzle.seen_through(view.symmetry);
            let homes = seen.homes();
            *blank = seen.start().blank() as u32;
            for (slot, &pattern) in view.patterns.iter().enumerate() {
                walkers.push(Walker::new(locator, slot, pattern, &homes, *blank));
            }
        }
        instructions.run(Descent(&tables.grid, &mut walkers));
        let placements: Vec<Placement> = walkers.iter().map(Walker::placement).collect();
        let patterns = placements.len() / VIEWS;

        let (automaton, cursor) = tables.automaton(puzzle.start().blank());
        let root = Node::root(
            cursor,
            std::array::from_fn(|view| (blanks[view], &placements[view * patterns..][..patterns])),
        );
        let strides = views.each_ref().map(|view| {
            std::array::from_fn(|step| {
                tables.grid.strides[view.symmetry.step(Move::ALL[step % 4]) as usize]
            })
        });
        Self {
            root,
            stepper: Stepper {
                automaton,
                locators,
                strides,
            },
            frame,
            instructions,
        }
    }

    fn after(&self, node: Node<Scalar, W>, path: &[Move]) -> Node<Scalar, W> {
        path.iter().fold(node, |node, &step| {
            node.child(self.frame.step(step) as usize, &self.stepper)
        })
    }

    fn unframed(&self, step: usize) -> Move {
        self.frame.inverse().step(Move::ALL[step])
    }
}

impl<const W: usize> Tree for PatternTree<'_, W> {
    fn estimate(&self) -> usize {
        self.root.greatest_estimate()
    }

    fn branches(&self, prefix: &[Move]) -> Vec<(Move, usize)> {
        let children = self.after(self.root, prefix).children(&self.stepper);
        children
            .map(|(step, child)| (self.unframed(step), child.greatest_estimate()))
            .collect()
    }

    fn search(
        &self,
        prefix: &[Move],
        mut bound: usize,
        mut expected: f64,
        limit: &dyn Limit,
    ) -> Searched {
        let (mut path, mut node, mut generated) =
            (prefix.to_vec(), self.after(self.root, prefix), 0);
        if path.len() + node.greatest_estimate() > bound {
            return (Ok(None), 0);
        }
        // Nodes remember only the start of their path, but the rest is a far smaller search.
        while node.greatest_estimate() > 0 {
            let (root, made, batch) = (
                node.restarted(),
                path.len(),
                (expected as usize / 800).clamp(32, 64),
            );
            let probe = Probe {
                stepper: &self.stepper,
                root,
                bound: (bound - made) as u32,
                batch,
                limit,
            };
            let (result, nodes) = self.instructions.run(probe);
            generated += nodes;
            let Ok(Some(goal)) = result else {
                return (result.map(|_| None), generated);
            };
            path.extend(goal.path().map(|step| self.unframed(step)));
            (bound, expected) = (made + goal.depth().0 as usize, 0.0);
            node = if bound - made > REMEMBERED {
                self.after(node, &path[made..])
            } else {
                goal
            };
        }
        (Ok(Some(path)), generated)
    }
}
