//! Every optimal solution, in alphabetical order.
//!
//! The search prunes paths that have the same effect as an earlier one, so it cannot list them all.
//! It is only asked whether a board is still on an optimal path, which that pruning does not
//! affect.

use rustc_hash::FxHashMap;
use tilestar_puzzle::{Board, Limit, Move, Puzzle, Stop};

/// Finds a solution of a solvable puzzle in at most so many moves, if there is one.
pub type BoundedSearch<'a> = dyn Fn(&Puzzle, usize) -> Result<Option<Vec<Move>>, Stop> + 'a;

/// The optimal solutions of a puzzle.
pub struct OptimalSolutions {
    start: Board,
    length: usize,
    /// The number of solutions from a board in so many moves, for each pair that was asked about.
    counts: FxHashMap<(Board, usize), u128>,
}

impl OptimalSolutions {
    /// Counts the optimal solutions of a puzzle, given one of them.
    pub(crate) fn new(
        puzzle: &Puzzle,
        optimal: &[Move],
        search: &BoundedSearch<'_>,
        limit: &dyn Limit,
    ) -> Result<Self, Stop> {
        let mut all = Self {
            start: puzzle.start().clone(),
            length: optimal.len(),
            counts: FxHashMap::default(),
        };
        all.count_from(puzzle, optimal.len(), Some(optimal), search, limit)?;
        Ok(all)
    }

    /// How many there are.
    pub fn count(&self) -> u128 {
        self.known_count(&self.start, self.length)
    }

    /// The solution at this place in alphabetical order.
    pub fn nth(&self, mut place: u128) -> Option<Vec<Move>> {
        if place >= self.count() {
            return None;
        }
        let mut board = self.start.clone();
        let mut path = Vec::new();
        for moves_left in (0..self.length).rev() {
            // Skip the solutions through each move, until one of them is at the place.
            for step in Move::ALL {
                let Ok(child) = board.after(&[step]) else {
                    continue;
                };
                let count = self.known_count(&child, moves_left);
                if place < count {
                    board = child;
                    path.push(step);
                    break;
                }
                place -= count;
            }
        }
        Some(path)
    }

    fn known_count(&self, board: &Board, moves: usize) -> u128 {
        let count = self.counts.get(&(board.clone(), moves));
        count.copied().unwrap_or(0)
    }

    /// The number of solutions in `moves` moves, where none has fewer. A `witness` is one of them,
    /// which spares a search.
    fn count_from(
        &mut self,
        puzzle: &Puzzle,
        moves: usize,
        witness: Option<&[Move]>,
        search: &BoundedSearch<'_>,
        limit: &dyn Limit,
    ) -> Result<u128, Stop> {
        let key = (puzzle.start().clone(), moves);
        if let Some(&count) = self.counts.get(&key) {
            return Ok(count);
        }
        limit.check()?;
        let solution = match witness {
            Some(witness) => Some(witness.to_vec()),
            None => search(puzzle, moves)?,
        };
        let count = match solution.as_deref() {
            None => 0,
            Some([]) => 1,
            Some([first, rest @ ..]) => {
                let mut count: u128 = 0;
                for step in Move::ALL {
                    if let Some(child) = puzzle.after(&[step]) {
                        let witness = if step == *first { Some(rest) } else { None };
                        let more = self.count_from(&child, moves - 1, witness, search, limit)?;
                        count = count.saturating_add(more);
                    }
                }
                count
            }
        };
        self.counts.insert(key, count);
        Ok(count)
    }
}

/// The alphabetically first optimal solution of a puzzle, given any optimal one.
pub fn first_solution(
    puzzle: &Puzzle,
    mut path: Vec<Move>,
    search: &BoundedSearch<'_>,
) -> Result<Vec<Move>, Stop> {
    for made in 0..path.len() {
        let earlier_moves = &Move::ALL[..path[made] as usize];
        for &step in earlier_moves {
            if path[..made].last() == Some(&step.opposite()) {
                continue;
            }
            let head = [&path[..made], &[step]].concat();
            if let Some(child) = puzzle.after(&head)
                && let Some(tail) = search(&child, path.len() - head.len())?
            {
                path = [head, tail].concat();
                break;
            }
        }
    }
    Ok(path)
}
