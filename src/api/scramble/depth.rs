//! Boards at an exact distance from a goal.

use std::sync::Arc;
use std::time::Duration;

use tilestar_puzzle::{Board, DistanceTable, Limit, Move, Puzzle, Random, Stop};
use tilestar_solver::Solver;

use super::distinct::few_boards_at;
use super::{Scramble, ScrambleError, ScrambleOptions};
use crate::api::{SolveOptions, Tilestar};

/// The boards that are solved in the search for one deep board, before it is given up.
const MAX_SOLVES: usize = 4000;
/// The solves that one board is expected to take, from which the solver chooses its tables.
const USUAL_SOLVES: usize = 8;
/// One walk in this many is kept though it ends nearer the goal, since many boards have no deeper
/// neighbour.
const RETREAT_ODDS: usize = 8;
/// The dead ends that a walk away from the goal may meet, before it is given up.
const MAX_DEAD_ENDS: usize = 1_000_000;
/// The fewest moves that are taken back at a dead end.
const MIN_BACKTRACK: usize = 4;

/// Makes boards at one depth.
pub struct AtDepth<'a> {
    tilestar: &'a Tilestar,
    goal: &'a Board,
    depth: usize,
    time_limit: Option<Duration>,
    method: Method,
}

enum Method {
    /// Draws from all the boards at the depth, by their numbers in the table.
    Table {
        table: Arc<DistanceTable>,
        numbers: Vec<usize>,
    },
    /// Draws from a list of all the boards at the depth.
    List(Vec<Scramble>),
    WalkAndSolve,
    WalkAwayFromHome,
}

impl<'a> AtDepth<'a> {
    pub fn new(
        tilestar: &'a Tilestar,
        goal: &'a Board,
        depth: usize,
        options: &ScrambleOptions,
    ) -> Result<Self, ScrambleError> {
        let time_limit = options.time_limit;
        let table = tilestar.solver.distances(goal);
        let most = match &table {
            Some(table) => table.counts().len() - 1,
            None => depth_bound(goal),
        };
        if depth > most {
            return Err(ScrambleError::Impossible { depth, most });
        }
        let all_boards =
            || few_boards_at(goal, depth, options.count, &tilestar.deadline(time_limit));
        let method = match table {
            Some(table) => Method::Table {
                numbers: table.boards_at(depth),
                table,
            },
            None if options.distinct
                && let Some(boards) = all_boards()? =>
            {
                Method::List(boards)
            }
            None if Solver::is_always_optimal(goal.shape()) => Method::WalkAndSolve,
            None => Method::WalkAwayFromHome,
        };
        Ok(Self {
            tilestar,
            goal,
            depth,
            time_limit,
            method,
        })
    }

    /// The number of boards at the depth, if it is known.
    pub fn population(&self) -> Option<usize> {
        match &self.method {
            Method::Table { numbers, .. } => Some(numbers.len()),
            Method::List(boards) => Some(boards.len()),
            Method::WalkAndSolve | Method::WalkAwayFromHome => None,
        }
    }

    /// One board, of which `queued` more are to follow.
    pub fn scramble(&self, random: &mut Random, queued: usize) -> Result<Scramble, ScrambleError> {
        match &self.method {
            Method::Table { table, numbers } => {
                let number = numbers[random.below(numbers.len())];
                Ok(table.board(number, self.goal).into())
            }
            Method::List(boards) => Ok(boards[random.below(boards.len())].clone()),
            Method::WalkAndSolve => Ok(self.walk_and_solve(random, queued)?.into()),
            Method::WalkAwayFromHome => self.walk_away_from_home(random),
        }
    }

    /// Walks no farther than the depth still missing, so it never overshoots, and solves to learn
    /// where it is. Only lengths are used, which no table or thread can change.
    fn walk_and_solve(&self, random: &mut Random, queued: usize) -> Result<Board, ScrambleError> {
        let depth = self.depth;
        let deadline = self.tilestar.deadline(self.time_limit);
        let queued_solves = queued.saturating_mul(USUAL_SOLVES);
        let mut board = self.goal.clone();
        let mut distance = 0;
        let mut deepest = 0;
        for _ in 0..MAX_SOLVES {
            if distance == depth {
                return Ok(board);
            }
            let walk = random.walk(&board, depth - distance);
            let next = board.after(&walk).expect("a walk is legal");
            let puzzle =
                Puzzle::new(next.clone(), self.goal.clone()).expect("the shapes are the same");
            let options = SolveOptions {
                time_limit: deadline.remaining(),
                ..SolveOptions::default()
            };
            let solution = self.tilestar.solve_queued(puzzle, &options, queued_solves);
            let Some(next_distance) = solution.length() else {
                return Err(solution.stop.unwrap_or(Stop::Interrupted).into());
            };
            let is_small_retreat = next_distance + 2 == distance;
            if next_distance >= distance || is_small_retreat && random.below(RETREAT_ODDS) == 0 {
                board = next;
                distance = next_distance;
                deepest = deepest.max(distance);
            }
        }
        Err(ScrambleError::NotFound { depth, deepest })
    }

    /// If every move takes a tile farther from home, the Manhattan distance proves the depth
    /// without any search.
    fn walk_away_from_home(&self, random: &mut Random) -> Result<Scramble, ScrambleError> {
        let depth = self.depth;
        let deadline = self.tilestar.deadline(self.time_limit);
        let homes = self.goal.cells_by_tile();
        let mut board = self.goal.clone();
        let mut path = Vec::new();
        let mut deepest = 0;
        for _ in 0..MAX_DEAD_ENDS {
            deadline.check()?;
            while path.len() < depth {
                let moves = moves_away_from_home(&board, &homes);
                let Some(&step) = moves.get(random.below(moves.len())) else {
                    break;
                };
                board.slide(step);
                path.push(step);
            }
            if path.len() == depth {
                let moves = Some(path);
                return Ok(Scramble { board, moves });
            }
            deepest = deepest.max(path.len());
            // A dead end is usually left by a few moves back, and now and then takes many. Each
            // doubling is a quarter as likely.
            let doublings = random.bits().trailing_zeros() / 2;
            let kept = path.len().saturating_sub(MIN_BACKTRACK << doublings);
            for step in path.drain(kept..).rev() {
                board.slide(step.opposite());
            }
        }
        Err(ScrambleError::NotFound { depth, deepest })
    }
}

/// The moves that take a tile farther from its home, given the home of each tile.
fn moves_away_from_home(board: &Board, homes: &[u16]) -> Vec<Move> {
    let shape = board.shape();
    let mut moves = Vec::new();
    for (step, cell) in shape.neighbours(board.blank()) {
        let tile = board.tiles()[cell];
        let home = usize::from(homes[usize::from(tile)]);
        if shape.distance(board.blank(), home) > shape.distance(cell, home) {
            moves.push(step);
        }
    }
    moves
}

/// A depth that no board exceeds.
fn depth_bound(goal: &Board) -> usize {
    let shape = goal.shape();
    let rows = shape.rows();
    let cols = shape.cols();
    // The greatest distance from a goal with the blank in a corner (OEIS A151944).
    let from_corner = match (rows.min(cols), rows.max(cols)) {
        (2, 6) => 80,
        (2, 7) => 108,
        (2, 8) => 140,
        (3, 4) => 53,
        (3, 5) => 84,
        (4, 4) => 80,
        // Solving row by row takes fewer than six moves for each step of each tile, and a few more
        // at each row's end.
        _ => return 6 * shape.cells() * (rows + cols + 4),
    };
    let (row, col) = shape.position(goal.blank());
    let to_corner = row.min(rows - 1 - row) + col.min(cols - 1 - col);
    from_corner + to_corner
}
