//! The search tree of one puzzle, in one direction, under one set of tables.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use tilestar_puzzle::{Limit, Move, Puzzle, Stop, Symmetry};

use super::descent::{Descent, Walker};
use super::node::{self, Node, Placement, REMEMBERED, Stepper};
use super::probe::{Probe, Probed};
use crate::Workshop;
use crate::lanes::Scalar;
use crate::tables::{Tables, VIEWS, View, canonical_frame};

/// A tree whose nodes' size is hidden.
pub trait Tree: Sync {
    /// The tables' lower bound on the length of a solution.
    fn estimate(&self) -> u32;

    /// A solution of at most `bound` moves if there is one, and the nodes generated, of which `expected` is a guess.
    fn search(&self, bound: u32, expected: u64, limit: &dyn Limit) -> (Result<Option<Vec<Move>>, Stop>, u64);
}

/// The tree of a solvable puzzle, if the tables serve its goal.
pub fn plant<'a>(puzzle: &Puzzle, tables: &'a Tables, workshop: &'a Workshop) -> Option<Box<dyn Tree + 'a>> {
    let frame = canonical_frame(puzzle.shape(), puzzle.goal().blank());
    let puzzle = puzzle.seen_through(frame);
    let views = tables.views(puzzle.goal().blank())?;
    Some(match views[0].patterns.len() {
        2 => Box::new(SizedTree::<{ node::words(2) }>::new(&puzzle, frame, views, tables, workshop)),
        3 => Box::new(SizedTree::<{ node::words(3) }>::new(&puzzle, frame, views, tables, workshop)),
        4 => Box::new(SizedTree::<{ node::words(4) }>::new(&puzzle, frame, views, tables, workshop)),
        count => unreachable!("no layout has {count} groups"),
    })
}

struct SizedTree<'a, const W: usize> {
    root: Node<Scalar, W>,
    stepper: Stepper<'a>,
    /// Turns the tree's moves back into the puzzle's.
    unframe: Symmetry,
    workshop: &'a Workshop,
}

/// The nodes in one thread's share of a search, as far as they can be foreseen.
const NODES_A_TASK: u64 = 50_000;

impl<'a, const W: usize> SizedTree<'a, W> {
    fn new(
        puzzle: &Puzzle,
        frame: Symmetry,
        views: &[View; VIEWS],
        tables: &'a Tables,
        workshop: &'a Workshop,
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
        workshop.instructions.run(Descent(&tables.grid, &mut walkers));
        let placements: Vec<Placement> = walkers.iter().map(Walker::placement).collect();
        let patterns = placements.len() / VIEWS;

        let (automaton, cursor) = tables.automaton(puzzle.start().blank());
        let root =
            Node::root(cursor, std::array::from_fn(|view| (blanks[view], &placements[view * patterns..][..patterns])));
        let strides = views.each_ref().map(|view| {
            std::array::from_fn(|step| tables.grid.strides[view.symmetry.step(Move::ALL[step % 4]) as usize])
        });
        Self { root, stepper: Stepper { automaton, locators, strides }, unframe: frame.inverse(), workshop }
    }

    fn probe(&self, root: Node<Scalar, W>, bound: u32, expected: u64, limit: &dyn Limit) -> Probed<W> {
        if root.is_goal() & 1 == 1 {
            return (Ok(Some(root)), 0);
        }
        let batch = (expected / 800).clamp(32, 64) as usize;
        self.workshop.instructions.run(Probe { stepper: &self.stepper, root, bound, batch, limit })
    }

    /// Searches the subtrees under a level of the tree on as many threads as are free.
    fn probe_in_parallel(&self, bound: u32, expected: u64, limit: &dyn Limit) -> Probed<W> {
        let wanted = (expected / NODES_A_TASK).min(64 * self.workshop.crew.threads() as u64) as usize;
        let (mut level, generated, found) = (vec![self.root], AtomicU64::new(0), AtomicBool::new(false));
        while (1..wanted).contains(&level.len()) && level.iter().all(|node| node.is_goal() & 1 == 0) {
            let children = level.iter().flat_map(|node| node.children(&self.stepper)).map(|(_, child)| child);
            level = children.collect();
            generated.fetch_add(level.len() as u64, Relaxed);
            level.retain(|node| node.is_within(bound) & 1 == 1);
        }
        // A find ends the loop as an error does. The tasks that it cuts short have nothing to add.
        let until_found = || if found.load(Relaxed) { Err(Stop::Interrupted) } else { limit.check() };
        let ended = self.workshop.crew.try_for_each(level.iter(), |&root| {
            let (result, nodes) = self.probe(root, bound, expected, &until_found);
            generated.fetch_add(nodes, Relaxed);
            match result {
                Ok(Some(goal)) => {
                    found.store(true, Relaxed);
                    Err(Ok(goal))
                }
                _ if found.load(Relaxed) => Ok(()),
                Ok(None) => limit.check().map_err(Err),
                Err(stop) => Err(Err(stop)),
            }
        });
        (ended.err().transpose(), generated.into_inner())
    }

    /// The whole path to a goal node. Nodes remember only its start, but the rest is a far smaller search.
    fn path_to(&self, mut goal: Node<Scalar, W>, generated: &mut u64) -> Vec<Move> {
        let (mut path, mut node) = (Vec::with_capacity(goal.depth().0 as usize), self.root);
        loop {
            path.extend(goal.path().map(|step| self.unframe.step(Move::ALL[step])));
            let Some(left @ 1..) = goal.depth().0.checked_sub(REMEMBERED as u32) else { return path };
            node = goal.path().fold(node, |node, step| node.child(step, &self.stepper)).restarted();
            let (result, nodes) = self.probe(node, left, 0, &tilestar_puzzle::Unlimited);
            goal = result.ok().flatten().expect("the path was found once");
            *generated += nodes;
        }
    }
}

impl<const W: usize> Tree for SizedTree<'_, W> {
    fn estimate(&self) -> u32 {
        (0..VIEWS).map(|view| self.root.estimate(view).0).max().unwrap_or(0)
    }

    fn search(&self, bound: u32, expected: u64, limit: &dyn Limit) -> (Result<Option<Vec<Move>>, Stop>, u64) {
        let (result, mut generated) = if self.estimate() > bound {
            (Ok(None), 0)
        } else if self.workshop.crew.threads() > 1 && expected >= 4 * NODES_A_TASK {
            self.probe_in_parallel(bound, expected, limit)
        } else {
            self.probe(self.root, bound, expected, limit)
        };
        (result.map(|goal| goal.map(|goal| self.path_to(goal, &mut generated))), generated)
    }
}
