//! Every optimal solution, in alphabetical order.
//!
//! The search prunes paths that have the same effect as an earlier one, so it cannot list them all. It is only asked
//! whether a board is still on an optimal path, which that pruning does not affect.

use rustc_hash::FxHashMap;
use tilestar_puzzle::{Board, Limit, Move, Puzzle, Stop};

use crate::Solver;

/// The optimal solutions of a puzzle.
pub struct OptimalSolutions {
    start: Board,
    length: usize,
    /// The solutions from a board in some number of moves, for every such pair that was asked about.
    counts: FxHashMap<(Board, usize), u128>,
}

impl OptimalSolutions {
    /// How many there are.
    pub fn count(&self) -> u128 {
        self.counts[&(self.start.clone(), self.length)]
    }

    /// The solution at this place in alphabetical order.
    pub fn nth(&self, mut place: u128) -> Option<Vec<Move>> {
        let mut board = (place < self.count()).then(|| self.start.clone())?;
        let next = |left| {
            Move::ALL.into_iter().find(|&step| {
                let Ok(child) = board.after(&[step]) else {
                    return false;
                };
                let count = self
                    .counts
                    .get(&(child.clone(), left))
                    .copied()
                    .unwrap_or(0);
                let is_within = place < count;
                if is_within {
                    board = child
                } else {
                    place -= count
                }
                is_within
            })
        };
        (0..self.length).rev().map(next).collect()
    }

    fn count_from(
        &mut self,
        puzzle: &Puzzle,
        left: usize,
        witness: Option<&[Move]>,
        solver: &Solver,
        limit: &dyn Limit,
    ) -> Result<u128, Stop> {
        let key = (puzzle.start().clone(), left);
        if let Some(&count) = self.counts.get(&key) {
            return Ok(count);
        }
        limit.check()?;
        let found = if witness.is_none() {
            solver.solve_within(puzzle, left, limit)?
        } else {
            None
        };
        let mut count = 0u128;
        match witness.or(found.as_deref()).map(<[Move]>::split_first) {
            Some(Some((&first, rest))) => {
                for (step, child) in Move::ALL
                    .into_iter()
                    .filter_map(|step| Some((step, puzzle.after(&[step])?)))
                {
                    count = count.saturating_add(self.count_from(
                        &child,
                        left - 1,
                        (step == first).then_some(rest),
                        solver,
                        limit,
                    )?);
                }
            }
            at_goal => count = at_goal.is_some().into(),
        }
        self.counts.insert(key, count);
        Ok(count)
    }
}

impl Solver {
    /// All optimal solutions of a puzzle, given one of them.
    pub fn all_solutions(
        &self,
        puzzle: &Puzzle,
        optimal: &[Move],
        limit: &dyn Limit,
    ) -> Result<OptimalSolutions, Stop> {
        let mut all = OptimalSolutions {
            start: puzzle.start().clone(),
            length: optimal.len(),
            counts: FxHashMap::default(),
        };
        all.count_from(puzzle, optimal.len(), Some(optimal), self, limit)
            .map(|_| all)
    }

    /// The alphabetically first optimal solution of a puzzle, given any optimal one.
    pub fn first_solution(
        &self,
        puzzle: &Puzzle,
        mut path: Vec<Move>,
        limit: &dyn Limit,
    ) -> Result<Vec<Move>, Stop> {
        for made in 0..path.len() {
            let undo = made.checked_sub(1).map(|last| path[last].opposite());
            for step in Move::ALL
                .into_iter()
                .take(path[made] as usize)
                .filter(|&step| Some(step) != undo)
            {
                let head = [&path[..made], &[step]].concat();
                if let Some(child) = puzzle.after(&head)
                    && let Some(tail) = self.solve_within(&child, path.len() - head.len(), limit)?
                {
                    path = [head, tail].concat();
                    break;
                }
            }
        }
        Ok(path)
    }
}
