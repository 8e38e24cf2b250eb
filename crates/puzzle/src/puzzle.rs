//! A start with its goal.

use smallvec::SmallVec;

use crate::{Board, Goal, Move, Parity, Shape, Symmetry};

/// A start and a goal of the same shape. It may be unsolvable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

/// A start and a goal of different shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board is {start} but the goal is {goal}")]
#[allow(missing_docs)]
pub struct ShapeMismatch {
    pub start: Shape,
    pub goal: Shape,
}

impl Puzzle {
    /// The task of getting from `start` to `goal`.
    pub fn new(start: Board, goal: Board) -> Result<Self, ShapeMismatch> {
        if start.shape() != goal.shape() {
            return Err(ShapeMismatch {
                start: start.shape(),
                goal: goal.shape(),
            });
        }
        Ok(Self { start, goal })
    }

    /// Like [`Puzzle::new`], for a goal that may be a usual one.
    pub fn toward(start: Board, goal: &Goal) -> Result<Self, ShapeMismatch> {
        let goal = goal.board(start.shape());
        Self::new(start, goal)
    }

    /// The board to start from.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The shape of both boards.
    pub fn shape(&self) -> Shape {
        self.start.shape()
    }

    /// For each cell of the start, the cell where its tile (or the blank) belongs.
    ///
    /// Puzzles with equal homes and the same blank have the same solutions, whatever their tiles
    /// are called.
    pub fn homes(&self) -> SmallVec<[u16; 16]> {
        let goal_cells = self.goal.cells_by_tile();
        let home_of = goal_cells.as_slice();
        let mut homes: SmallVec<[u16; 16]> = SmallVec::from_slice(self.start.tiles());
        for entry in &mut homes {
            *entry = home_of[usize::from(*entry)];
        }
        homes
    }

    /// The sum of the tiles' distances from their homes: a lower bound on the length of a solution.
    pub fn manhattan(&self) -> usize {
        let mut total = 0;
        for (cell, &home) in self.homes().iter().enumerate() {
            if cell != self.start.blank() {
                total += self.shape().distance(cell, home.into());
            }
        }
        total
    }

    /// The argument that decides whether there is a solution.
    pub fn parity(&self) -> Parity {
        Parity::of(self)
    }

    /// Whether the goal can be reached. This takes no search.
    pub fn is_solvable(&self) -> bool {
        self.parity().is_solvable()
    }

    /// Whether the path is legal and ends at the goal.
    pub fn is_solved_by(&self, path: &[Move]) -> bool {
        self.start.after(path).is_ok_and(|end| end == self.goal)
    }

    /// The puzzle of getting from the goal to the start.
    pub fn reversed(&self) -> Self {
        Self {
            start: self.goal.clone(),
            goal: self.start.clone(),
        }
    }

    /// Both boards turned or mirrored.
    pub fn seen_through(&self, symmetry: Symmetry) -> Self {
        Self {
            start: symmetry.board(&self.start),
            goal: symmetry.board(&self.goal),
        }
    }

    /// What is left to do after a path, if it is legal.
    pub fn after(&self, path: &[Move]) -> Option<Self> {
        Some(Self {
            start: self.start.after(path).ok()?,
            goal: self.goal.clone(),
        })
    }
}
