//! The boards that an audit tries, with their exact distances and the moves between them.

use tilestar_puzzle::{Board, DistanceTable, Move, Puzzle, Random, Stop, Tile};

use super::AuditOptions;
use crate::state::State;
use crate::store::{Node, NodeId, Standing, Store};
use crate::{Estimate, Halt, Heuristic, Lab};

/// Levels near the goal are added until the boards have this many cells in all.
const NEAR_CELLS: usize = 1_500_000;
/// The fewest boards that are worth a thread.
const LEAST_PART: usize = 20_000;

pub struct Universe<S> {
    pub goal: Board,
    /// A node's g is its distance. The goal is the first.
    pub store: Store<S>,
    /// Each move's farther board and its nearer one, by the farther's distance.
    pub moves: Vec<[NodeId; 2]>,
    pub is_exhaustive: bool,
    pub complete_to: (u32, u64),
    /// The uniform boards whose optimal paths were added.
    pub samples: Vec<NodeId>,
}

impl<S: State> Universe<S> {
    pub fn new(goal: &Board, options: AuditOptions, lab: &Lab<'_>) -> Result<Self, Stop> {
        let (shape, cells) = (goal.shape(), goal.tiles().len());
        let is_exhaustive = cells <= DistanceTable::MAX_CELLS;
        let store = Store::new(cells, true);
        let mut universe = Self {
            goal: goal.clone(),
            store,
            moves: Vec::new(),
            is_exhaustive,
            complete_to: (0, 1),
            samples: Vec::new(),
        };
        universe.store.reserve(|| lab.memory_limit)?;
        universe.store.add(
            Node::new(S::new(goal.tiles()), 0, Move::Down, 0, Standing::Open),
            |_| false,
        );

        let mut level = 0..1;
        while !level.is_empty()
            && (is_exhaustive || universe.store.nodes.len() * cells < NEAR_CELLS)
        {
            lab.limit.check()?;
            let end = level.end;
            for nearer in level {
                let (state, blank) = (
                    universe.store[nearer].state.clone(),
                    universe.store[nearer].state.blank(),
                );
                for (_, cell) in shape.neighbours(blank) {
                    universe.link(state.slid(blank, cell), nearer, lab)?;
                }
            }
            level = end..universe.store.next_id();
        }
        universe.complete_to = (
            universe.distance(universe.store.next_id() - 1),
            universe.store.nodes.len() as u64,
        );
        if !is_exhaustive {
            universe.add_samples(options, lab)?;
        }
        Ok(universe)
    }

    /// Every board on an optimal path has a known distance, so one solution gives a board at each depth.
    fn add_samples(&mut self, options: AuditOptions, lab: &Lab<'_>) -> Result<(), Stop> {
        let (goal, mut random) = (self.goal.clone(), Random::new(options.seed));
        let puzzles = (0..options.samples)
            .filter_map(|_| Puzzle::new(random.board(&goal), goal.clone()).ok())
            .collect();
        let first = self.moves.len();
        for path in lab
            .oracle
            .optimal_paths(puzzles, lab.limit)?
            .unwrap_or_default()
        {
            let start = goal
                .walk(&Move::undo(&path))
                .skip(1)
                .try_fold(0, |nearer, board| {
                    self.link(S::new(board.tiles()), nearer, lab)
                })?;
            self.samples.push(start);
        }
        let (store, mut sampled) = (&self.store, self.moves.split_off(first));
        sampled.retain(|&[farther, _]| u64::from(farther) >= self.complete_to.1);
        sampled.sort_by_key(|&[farther, nearer]| (store[farther].g(), farther, nearer));
        sampled.dedup();
        self.moves.extend(sampled);
        Ok(())
    }

    /// Adds a neighbour of a board, as one move farther unless it is known to be nearer.
    fn link(&mut self, state: S, nearer: NodeId, lab: &Lab<'_>) -> Result<NodeId, Stop> {
        self.store.reserve(|| {
            lab.memory_limit
                .saturating_sub(32 * self.moves.len() as u64)
        })?;
        let (new, distance) = (self.store.next_id(), self.distance(nearer) + 1);
        let id = self
            .store
            .add(
                Node::new(state, nearer, Move::Down, distance, Standing::Open),
                |_| false,
            )
            .map_or(new, |(id, _)| id);
        self.moves
            .extend((self.distance(id) == distance).then_some([id, nearer]));
        Ok(id)
    }

    pub fn boards(&self) -> std::ops::Range<NodeId> {
        0..self.store.next_id()
    }

    pub fn distance(&self, board: NodeId) -> u32 {
        self.store[board].g()
    }

    pub fn board(&self, board: NodeId) -> Board {
        self.store[board].state.board(self.goal.shape())
    }

    pub fn puzzle(&self, board: NodeId) -> Puzzle {
        Puzzle::new(self.board(board), self.goal.clone()).expect("the shapes are the same")
    }

    /// A heuristic's value for every board, when it is set up for `goal`.
    pub fn values(
        &self,
        heuristic: &Heuristic,
        goal: &Board,
        lab: &Lab<'_>,
    ) -> Result<Vec<f64>, Halt> {
        // Each part sets the heuristic up anew, so there are no more of them than threads.
        let size = self
            .store
            .nodes
            .len()
            .div_ceil(lab.oracle.threads())
            .max(LEAST_PART);
        let parts: Vec<_> = self.store.nodes.chunks(size).collect();
        let task = |part: usize| {
            self.values_of(
                parts[part],
                &mut *lab.estimator(heuristic, goal)?.estimate,
                lab,
            )
        };
        Ok(lab.oracle.side_by_side(parts.len(), &task)?.concat())
    }

    /// The same, from a heuristic that can be set up only once.
    pub fn values_in_turn(
        &self,
        estimate: &mut dyn Estimate,
        lab: &Lab<'_>,
    ) -> Result<Vec<f64>, Halt> {
        let cells = self.goal.tiles().len();
        estimate.expect(
            &mut self
                .store
                .nodes
                .iter()
                .flat_map(|node| node.state.with_tiles(cells, <[Tile]>::to_vec)),
        )?;
        self.values_of(&self.store.nodes, estimate, lab)
    }

    fn values_of(
        &self,
        nodes: &[Node<S>],
        estimate: &mut dyn Estimate,
        lab: &Lab<'_>,
    ) -> Result<Vec<f64>, Halt> {
        let mut values = Vec::with_capacity(nodes.len());
        for nodes in nodes.chunks(16) {
            lab.limit.check()?;
            for node in nodes {
                values.push(node.state.estimate(self.goal.tiles().len(), estimate)?);
            }
        }
        Ok(values)
    }
}
