//! IDA* over additive pattern databases.

mod database;
mod descent;
mod node;
mod probe;
mod tree;

pub use database::PatternDatabase;
use tilestar_puzzle::{Limit, Move, Puzzle, Stop};

use crate::shelf::{Demand, Shelf};
use crate::tables::Tables;
use crate::{Deadline, Outcome, Progress, Workshop};

/// About how many times larger each iteration is than the one before.
const GROWTH: u64 = 6;
/// The size of the first iteration that is run in both directions.
const COMPARED_AT: u64 = 200;

/// Finds an optimal solution of a solvable puzzle. `queued` more boards are known to follow it.
pub fn solve(puzzle: &Puzzle, shelf: &Shelf, workshop: &Workshop, deadline: &Deadline<'_>, queued: usize) -> Outcome {
    let mut proof = Proof { puzzle, workshop, deadline, bound: puzzle.manhattan() as u32, generated: 0 };
    let result = proof.complete(shelf, queued);
    let lower_bound = result.as_ref().map_or(proof.bound as usize, Vec::len);
    Outcome { stop: result.as_ref().err().copied(), path: result.ok(), lower_bound, generated: proof.generated }
}

/// A solution of at most `moves` moves, if there is one, from the tables at hand.
pub fn solve_within(
    puzzle: &Puzzle,
    moves: u32,
    shelf: &Shelf,
    workshop: &Workshop,
    limit: &dyn Limit,
) -> Result<Option<Vec<Move>>, Stop> {
    loop {
        let tables = shelf.first(&Demand::new(puzzle, 0), workshop)?;
        let tree = tree::plant(puzzle, &tables, workshop).expect("the tables serve this goal");
        let expected = GROWTH.saturating_pow(moves.saturating_sub(tree.estimate()) / 2 + 1);
        let (result, _) = tree.search(moves, expected, limit);
        if tables.is_intact() {
            return result;
        }
    }
}

struct Proof<'a> {
    puzzle: &'a Puzzle,
    workshop: &'a Workshop,
    deadline: &'a Deadline<'a>,
    /// No solution is shorter than this.
    bound: u32,
    generated: u64,
}

impl Proof<'_> {
    fn complete(&mut self, shelf: &Shelf, queued: usize) -> Result<Vec<Move>, Stop> {
        let mut demand = Demand::new(self.puzzle, queued);
        let mut tables = shelf.first(&demand, self.workshop)?;
        loop {
            let (mut stronger, bound_before) = (None, self.bound);
            let (workshop, deadline) = (self.workshop, self.deadline);
            let result = self.deepen(&tables, |spent, expected| {
                (demand.spent, demand.expected) = (spent, expected);
                stronger = shelf.stronger(tables.spec, &demand, workshop, deadline);
                stronger.is_none()
            });
            if !tables.is_intact() {
                shelf.discard(&tables, workshop);
                self.bound = bound_before;
            } else if let Some((path, spent)) = result? {
                shelf.record(tables.spec, spent);
                return Ok(path);
            }
            tables = stronger.map_or_else(|| shelf.first(&demand, workshop), Ok)?;
        }
    }

    /// Raises the bound until a solution appears, and returns it with the nodes that these tables took.
    ///
    /// Before each further iteration, `go_on` hears the nodes spent and expected, and may end the search.
    fn deepen(
        &mut self,
        tables: &Tables,
        mut go_on: impl FnMut(u64, u64) -> bool,
    ) -> Result<Option<(Vec<Move>, u64)>, Stop> {
        let mut tree = tree::plant(self.puzzle, tables, self.workshop).expect("the tables serve this goal");
        let (mut backwards, mut compared, mut expected, before) = (false, false, 0, self.generated);
        self.bound = self.bound.max(tree.estimate());
        loop {
            self.deadline.check()?;
            let (result, mut nodes) = tree.search(self.bound, expected, self.deadline);
            self.generated += nodes;
            if let Some(path) = result? {
                return Ok(Some((if backwards { Move::undo(&path) } else { path }, self.generated - before)));
            }
            // Every solution has the parity of the Manhattan distance, as the bound does.
            self.bound += 2;
            // The tree from the goal is often several times smaller, and one small iteration shows that.
            if !compared && nodes >= COMPARED_AT {
                compared = true;
                if let Some(reversed) = tree::plant(&self.puzzle.reversed(), tables, self.workshop) {
                    let (result, reversed_nodes) = reversed.search(self.bound - 2, nodes, self.deadline);
                    self.generated += reversed_nodes;
                    self.bound = result.map(|_| self.bound.max(reversed.estimate()))?;
                    if reversed_nodes < nodes {
                        (tree, backwards, nodes) = (reversed, true, reversed_nodes);
                    }
                }
            }
            expected = nodes * GROWTH;
            self.deadline.report(Progress { lower_bound: self.bound as usize, best: None });
            if !go_on(self.generated - before, expected) {
                return Ok(None);
            }
        }
    }
}
