//! The part of the state space that an audit tries: boards, their exact distances from the goal,
//! and the moves between them.

use std::ops::Range;

use tilestar_puzzle::{Board, DistanceTable, Move, Puzzle, Random, Stop, Tile};

use crate::lab::Lab;
use crate::node::NodeId;
use crate::state::State;
use crate::store::{Store, StoredNode};

/// The number of the goal among the boards.
pub const GOAL: usize = 0;
/// Levels near the goal are added until the boards have this many cells in all.
const NEAR_CELLS: usize = 1_500_000;
/// The memory that is set aside for each edge, with what the audit works out from it.
const BYTES_PER_EDGE: u64 = 32;

/// How to sample a shape that is too large for every board to be tried.
#[derive(Clone, Copy, Debug)]
pub struct AuditOptions {
    /// The uniform boards to solve. Every board on their optimal paths is tried.
    pub samples: usize,
    /// The seed that draws them.
    pub seed: u64,
}

impl Default for AuditOptions {
    fn default() -> Self {
        Self {
            samples: 200,
            seed: 0,
        }
    }
}

/// All the boards within some distance of the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighbourhood {
    /// The greatest distance.
    pub distance: u32,
    /// How many they are.
    pub boards: u64,
}

/// A move between two boards. One is always a move farther from the goal than the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    pub farther: NodeId,
    pub nearer: NodeId,
}

pub struct Space<S> {
    pub goal: Board,
    /// A node's depth is its board's distance. Its parent is not used.
    store: Store<S>,
    /// The first board of the store that is left out, if any is.
    end: Option<NodeId>,
    /// In the order of their distance from the goal.
    pub edges: Vec<Edge>,
    /// Whether it has every board that can reach the goal.
    pub is_exhaustive: bool,
    pub complete_to: Neighbourhood,
    /// The uniform boards whose optimal paths were added.
    pub samples: Vec<NodeId>,
}

impl<S: State> Space<S> {
    pub fn new(goal: &Board, options: AuditOptions, lab: &Lab<'_>) -> Result<Self, Stop> {
        let cells = goal.shape().cells();
        let mut space = Self {
            goal: goal.clone(),
            store: Store::indexed(cells),
            end: None,
            edges: Vec::new(),
            is_exhaustive: cells <= DistanceTable::MAX_CELLS,
            complete_to: Neighbourhood::default(),
            samples: Vec::new(),
        };
        space.add_board(S::new(goal.tiles()), 0, lab)?;
        space.add_neighbourhood(lab)?;
        if !space.is_exhaustive {
            space.add_samples(options, lab)?;
        }
        Ok(space)
    }

    /// Searches breadth-first from the goal, in whole levels.
    fn add_neighbourhood(&mut self, lab: &Lab<'_>) -> Result<(), Stop> {
        let shape = self.goal.shape();
        let mut level = self.boards();
        while !level.is_empty() {
            if !self.is_exhaustive && self.boards().len() * shape.cells() >= NEAR_CELLS {
                break;
            }
            lab.limit.check()?;
            for board in level.clone() {
                let state = self.store[board].state.clone();
                let blank = state.blank();
                for (_, cell) in shape.neighbours(blank) {
                    self.add_neighbour(board, state.after_slide(blank, cell), lab)?;
                }
            }
            level = level.end..self.store.next_id();
        }
        let boards = self.store.next_id();
        self.complete_to = Neighbourhood {
            distance: self.distance(boards - 1),
            boards: boards.into(),
        };
        Ok(())
    }

    /// Solves uniform boards. Every board on an optimal path has a known distance, so one solution
    /// gives a board at each depth.
    fn add_samples(&mut self, options: AuditOptions, lab: &Lab<'_>) -> Result<(), Stop> {
        let goal = self.goal.clone();
        let mut random = Random::new(options.seed);
        let mut puzzles = Vec::new();
        for _ in 0..options.samples {
            let puzzle = Puzzle::new(random.board(&goal), goal.clone());
            puzzles.push(puzzle.expect("the shapes are the same"));
        }
        let paths = lab.oracle.optimal_paths(puzzles, lab.limit)?;

        let near_edges = self.edges.len();
        for path in paths.unwrap_or_default() {
            let mut last = GOAL as NodeId;
            for board in goal.walk(&Move::undo(&path)).skip(1) {
                last = self.add_neighbour(last, S::new(board.tiles()), lab)?;
            }
            self.samples.push(last);
        }

        // The paths share edges with the neighbourhood and with one another.
        let mut sampled = self.edges.split_off(near_edges);
        sampled.retain(|edge| u64::from(edge.farther) >= self.complete_to.boards);
        sampled.sort_by_key(|edge| (self.distance(edge.farther), edge.farther, edge.nearer));
        sampled.dedup();
        self.edges.extend(sampled);
        Ok(())
    }

    /// Adds a neighbour of a board as one move farther, with its edge, unless it is known to be
    /// nearer. Returns its number.
    fn add_neighbour(&mut self, nearer: NodeId, state: S, lab: &Lab<'_>) -> Result<NodeId, Stop> {
        let distance = self.distance(nearer) + 1;
        let neighbour = self.add_board(state, distance, lab)?;
        if self.distance(neighbour) == distance {
            self.edges.push(Edge {
                farther: neighbour,
                nearer,
            });
        }
        Ok(neighbour)
    }

    /// Adds a board if it is new. Returns its number.
    fn add_board(&mut self, state: S, distance: u32, lab: &Lab<'_>) -> Result<NodeId, Stop> {
        let edge_bytes = BYTES_PER_EDGE * self.edges.len() as u64;
        self.store
            .reserve(|| lab.memory_limit.saturating_sub(edge_bytes))?;
        let lookup = self.store.look_up(&state);
        Ok(match lookup.found {
            Some(known) => known,
            None => self
                .store
                .add(lookup, StoredNode::new(state, None, distance)),
        })
    }

    /// The numbers of all the boards.
    pub fn boards(&self) -> Range<NodeId> {
        0..self.end.unwrap_or(self.store.next_id())
    }

    /// The number of the board with these tiles, if it is one of them.
    pub fn find(&self, tiles: &[Tile]) -> Option<NodeId> {
        let found = self.store.look_up(&S::new(tiles)).found;
        found.filter(|board| self.boards().contains(board))
    }

    pub fn distance(&self, board: NodeId) -> u32 {
        self.store[board].depth()
    }

    pub fn board(&self, board: NodeId) -> Board {
        self.store[board].state.board(self.goal.shape())
    }

    pub fn puzzle(&self, board: NodeId) -> Puzzle {
        Puzzle::new(self.board(board), self.goal.clone()).expect("the shapes are the same")
    }

    /// The boards, in the order of their numbers.
    pub fn nodes(&self) -> &[StoredNode<S>] {
        &self.store.nodes()[..self.boards().len()]
    }

    /// Leaves out all but the first boards, of which there must be at least one.
    pub fn truncate(&mut self, boards: NodeId) {
        if boards == self.boards().end {
            return;
        }
        if u64::from(boards) < self.complete_to.boards {
            let first_incomplete = self.distance(boards);
            let is_complete = |node: &StoredNode<S>| node.depth() < first_incomplete;
            let near = &self.nodes()[..boards as usize];
            self.complete_to = Neighbourhood {
                distance: first_incomplete - 1,
                boards: near.partition_point(is_complete) as u64,
            };
        }
        self.end = Some(boards);
        self.is_exhaustive = false;
        self.edges
            .retain(|edge| edge.farther.max(edge.nearer) < boards);
        self.samples.retain(|&sample| sample < boards);
    }
}
