//! Boards to work on.

use std::time::Duration;

use tilestar_puzzle::{Board, Limit, Move, Puzzle, Random, Stop};
use tilestar_solver::Solver;

use super::{SolveOptions, Tilestar};

/// Which boards to make. The same options give the same boards on every platform.
#[derive(Clone, Debug)]
pub struct ScrambleOptions {
    /// How many.
    pub count: usize,
    /// The seed.
    pub seed: u64,
    /// The exact distance from the goal. Without one, boards are uniform over all that can reach it.
    pub depth: Option<usize>,
    /// Whether to make boards that cannot reach the goal instead.
    pub unsolvable: bool,
    /// The wall time for each board.
    pub time_limit: Option<Duration>,
}

impl Default for ScrambleOptions {
    fn default() -> Self {
        Self {
            count: 1,
            seed: 0,
            depth: None,
            unsolvable: false,
            time_limit: None,
        }
    }
}

/// Why a board could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ScrambleError {
    #[error("no board is {depth} moves from this goal: none is more than {most}")]
    Impossible { depth: usize, most: usize },
    #[error("no board at depth {depth} was found; the deepest was {deepest}")]
    NotFound { depth: usize, deepest: usize },
    #[error("an unsolvable board has no depth")]
    UnsolvableDepth,
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// The greatest distance from a goal with the blank in a corner, by rows and columns (OEIS A151944).
const DIAMETERS: [((usize, usize), usize); 6] = [
    ((2, 6), 80),
    ((2, 7), 108),
    ((2, 8), 140),
    ((3, 4), 53),
    ((3, 5), 84),
    ((4, 4), 80),
];
/// The boards that are solved in the search for one deep board.
const ATTEMPTS: usize = 4000;

impl Tilestar {
    /// Makes boards for a goal.
    pub fn scramble(
        &self,
        goal: &Board,
        options: &ScrambleOptions,
    ) -> Result<Vec<Board>, ScrambleError> {
        let mut boards = Vec::new();
        self.scramble_stream(goal, options, |run| {
            boards.extend(run);
            Ok(())
        })
        .map(|()| boards)
    }

    /// Like [`Tilestar::scramble`], but hands on runs of boards as they are made, until `emit` fails.
    pub fn scramble_stream<E: From<ScrambleError> + Send>(
        &self,
        goal: &Board,
        options: &ScrambleOptions,
        mut emit: impl FnMut(Vec<Board>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let distances = options.depth.and_then(|_| self.solver.distances(goal));
        let table = distances.as_deref().zip(options.depth);
        let choices = table.map(|(table, depth)| (table, table.boards_at(depth)));
        if let Some(depth) = options.depth {
            let most = table.map_or_else(
                || greatest_depth(goal),
                |(table, _)| table.counts().len() - 1,
            );
            let error = if options.unsolvable {
                ScrambleError::UnsolvableDepth
            } else {
                ScrambleError::Impossible { depth, most }
            };
            if options.unsolvable || depth > most {
                return Err(error.into());
            }
        }
        let make = |mut random: Random, queued| {
            self.deadline(None).check()?;
            Ok(match (&choices, options.depth) {
                (Some((table, numbers)), _) => {
                    table.board(numbers[random.below(numbers.len())], goal)
                }
                (_, Some(depth)) if goal.tiles().len() > Solver::ALWAYS_OPTIMAL => {
                    self.climb_manhattan(goal, depth, &mut random, options)?
                }
                (_, Some(depth)) => self.climb(goal, depth, &mut random, options, queued)?,
                _ if options.unsolvable => random.board(goal).twin(),
                _ => random.board(goal),
            })
        };
        // Each board has a generator of its own, so the threads cannot change the result.
        let mut seeds = Random::new(options.seed);
        let generators = (0..options.count).map(|_| Random::new(seeds.bits()));
        self.solver.pool().in_order(
            generators,
            make,
            |run: Vec<Result<Board, ScrambleError>>| {
                let error = run.iter().find_map(|board| board.as_ref().err().cloned());
                emit(run.into_iter().map_while(Result::ok).collect())?;
                error.map_or(Ok(()), |error| Err(error.into()))
            },
        )
    }

    /// Walks no farther than the depth still missing, so it never overshoots, and solves to learn where it is. Only
    /// lengths are used, which no table or thread can change.
    fn climb(
        &self,
        goal: &Board,
        depth: usize,
        random: &mut Random,
        options: &ScrambleOptions,
        queued: usize,
    ) -> Result<Board, ScrambleError> {
        let (deadline, mut board, mut distance, mut deepest) =
            (self.deadline(options.time_limit), goal.clone(), 0, 0);
        for _ in 0..ATTEMPTS {
            if distance == depth {
                return Ok(board);
            }
            let next = board
                .after(&random.walk(&board, depth - distance))
                .expect("a walk is legal");
            let puzzle = Puzzle::new(next, goal.clone()).expect("the shapes are the same");
            let solving = SolveOptions {
                time_limit: deadline.remaining(),
                ..SolveOptions::default()
            };
            let solution = self.solve_queued(puzzle, &solving, queued.saturating_mul(8));
            let length = solution
                .length()
                .ok_or_else(|| solution.stop.unwrap_or(Stop::Interrupted))?;
            // Some steps back are taken too, since many boards have no deeper neighbour.
            if length >= distance || length + 2 == distance && random.below(8) == 0 {
                (board, distance, deepest) =
                    (solution.puzzle.start().clone(), length, deepest.max(length));
            }
        }
        Err(ScrambleError::NotFound { depth, deepest })
    }

    /// If every move takes a tile farther from home, the Manhattan distance proves the depth without any search.
    fn climb_manhattan(
        &self,
        goal: &Board,
        depth: usize,
        random: &mut Random,
        options: &ScrambleOptions,
    ) -> Result<Board, ScrambleError> {
        let (shape, homes, deadline) = (
            goal.shape(),
            goal.cells_by_tile(),
            self.deadline(options.time_limit),
        );
        let (mut board, mut path, mut deepest) = (goal.clone(), Vec::<Move>::new(), 0);
        for _ in 0..250 * ATTEMPTS {
            deadline.check()?;
            while path.len() < depth {
                let leads_away = |&(_, cell): &(Move, usize)| {
                    let home = homes[usize::from(board.tiles()[cell])].into();
                    shape.distance(board.blank(), home) > shape.distance(cell, home)
                };
                let steps: Vec<_> = shape.neighbours(board.blank()).filter(leads_away).collect();
                let Some(&(step, _)) = steps.get(random.below(steps.len())) else {
                    break;
                };
                board.slide(step);
                path.push(step);
            }
            if path.len() == depth {
                return Ok(board);
            }
            // A dead end is usually left by a few steps back, and now and then takes many.
            deepest = deepest.max(path.len());
            let back = (4 << (random.bits().trailing_zeros() / 2)).min(path.len());
            path.drain(path.len() - back..)
                .rev()
                .for_each(|step| _ = board.slide(step.opposite()));
        }
        Err(ScrambleError::NotFound { depth, deepest })
    }
}

/// A depth that no board exceeds.
fn greatest_depth(goal: &Board) -> usize {
    let (shape, (row, col)) = (goal.shape(), goal.shape().position(goal.blank()));
    let to_corner = row.min(shape.rows() - 1 - row) + col.min(shape.cols() - 1 - col);
    let sides = (
        shape.rows().min(shape.cols()),
        shape.rows().max(shape.cols()),
    );
    // Solving row by row takes fewer than six moves for each step of each tile, and a few more at each row's end.
    let plain = 6 * shape.cells() * (shape.rows() + shape.cols() + 4);
    DIAMETERS
        .iter()
        .find(|(own, _)| *own == sides)
        .map_or(plain, |(_, diameter)| diameter + to_corner)
}
