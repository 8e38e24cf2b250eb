//! The puzzle as a search problem: a start, a goal test, and successors with their costs.

use tilestar_puzzle::{Move, Puzzle, Shape};

use crate::node::Cost;
use crate::state::State;

const MOVE_COST: Cost = 1.0;
/// The place in a table of the last moves that stands for none.
const NO_MOVE: usize = Move::ALL.len();

/// A state that is one move on from another.
pub struct Successor<S> {
    pub state: S,
    pub step: Move,
    pub cost: Cost,
}

pub struct Problem<S> {
    pub shape: Shape,
    pub start: S,
    pub goal: S,
    /// By the cell of the blank, and then by the last move.
    legal_moves: Vec<[LegalMoves; NO_MOVE + 1]>,
}

impl<S: State> Problem<S> {
    /// The problem in which the blank's moves are tried in this order.
    pub fn new(puzzle: &Puzzle, order: [Move; 4]) -> Self {
        let shape = puzzle.shape();
        let mut legal_moves = Vec::with_capacity(shape.cells());
        for blank in 0..shape.cells() {
            legal_moves.push(std::array::from_fn(|last| {
                LegalMoves::new(shape, blank, Move::ALL.get(last).copied(), order)
            }));
        }
        Self {
            shape,
            start: S::new(puzzle.start().tiles()),
            goal: S::new(puzzle.goal().tiles()),
            legal_moves,
        }
    }

    #[inline]
    pub fn is_goal(&self, state: &S) -> bool {
        *state == self.goal
    }

    /// A state's successors in order, without the one that would undo the last move.
    #[inline]
    pub fn successors(
        &self,
        state: &S,
        last_move: Option<Move>,
    ) -> impl Iterator<Item = Successor<S>> {
        let blank = state.blank();
        let legal = self.legal_moves(blank, last_move);
        let slides = &legal.slides[..usize::from(legal.count)];
        slides.iter().map(move |slide| Successor {
            state: state.after_slide(blank, slide.cell.into()),
            step: slide.step,
            cost: MOVE_COST,
        })
    }

    /// The states of the successors, always three: the state itself fills in for any that it lacks.
    /// A loop over these has no branch for the processor to guess wrong.
    #[inline]
    pub fn padded_successors(&self, state: &S, last_move: Option<Move>) -> [S; 3] {
        let blank = state.blank();
        let slides = &self.legal_moves(blank, last_move).slides;
        std::array::from_fn(|place| state.after_slide(blank, slides[place].cell.into()))
    }

    pub fn path_cost(&self, path: &[Move]) -> Cost {
        MOVE_COST * path.len() as Cost
    }

    #[inline]
    fn legal_moves(&self, blank: usize, last_move: Option<Move>) -> &LegalMoves {
        &self.legal_moves[blank][last_move.map_or(NO_MOVE, |step| step as usize)]
    }
}

/// The moves to try from one cell, in order.
struct LegalMoves {
    count: u8,
    /// Those after the first `count` leave the blank where it is.
    slides: [Slide; 4],
}

/// A move of the blank, and the cell that it reaches.
#[derive(Clone, Copy)]
struct Slide {
    step: Move,
    cell: u16,
}

impl LegalMoves {
    fn new(shape: Shape, blank: usize, last_move: Option<Move>, order: [Move; 4]) -> Self {
        let mut legal = Self {
            count: 0,
            slides: order.map(|step| Slide {
                step,
                cell: blank as u16,
            }),
        };
        for step in order {
            if last_move != Some(step.opposite())
                && let Some(cell) = shape.neighbour(blank, step)
            {
                legal.slides[usize::from(legal.count)] = Slide {
                    step,
                    cell: cell as u16,
                };
                legal.count += 1;
            }
        }
        legal
    }
}
