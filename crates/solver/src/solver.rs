//! The solver's front door, which picks an engine for each puzzle.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tilestar_puzzle::{Board, DistanceTable, Limit, Move, Puzzle, Stop, Unlimited};

use crate::optimal::{Proof, UnitError, UnitResult, WorkUnit, Workers};
use crate::store::TableStore;
use crate::{
    Cache, CacheEntry, Context, Deadline, InstructionSet, Listener, Spec, ThreadPool, anytime,
    optimal,
};

/// What a [`Solver`] may use.
#[derive(Clone)]
pub struct Settings {
    /// The number of threads.
    pub threads: usize,
    /// The bytes that tables may take, while they are built too.
    pub memory_limit: u64,
    /// Where tables are kept between runs.
    pub cache: Option<Cache>,
    /// The vector instructions to use.
    pub instructions: InstructionSet,
    /// Who hears of progress and setbacks.
    pub listener: Option<Listener>,
}

/// One thread, 1 GiB, no cache and the fastest instructions.
impl Default for Settings {
    fn default() -> Self {
        Self {
            threads: 1,
            memory_limit: 1 << 30,
            cache: None,
            instructions: InstructionSet::default(),
            listener: None,
        }
    }
}

/// How to go about one puzzle. All but `queued` and `workers` matter only above [`Solver::ALWAYS_OPTIMAL`] cells.
#[derive(Clone, Default)]
pub struct Plan {
    /// The number of boards known to follow, which may justify larger tables.
    pub queued: usize,
    /// Whether to go on until the solution is proven optimal.
    pub needs_proof: bool,
    /// A fixed amount of work in place of the time, in units of about a second. It makes the moves repeatable.
    pub effort: Option<f64>,
    /// The seed of the search's choices.
    pub seed: u64,
    /// A solution to improve on.
    pub known: Option<Vec<Move>>,
    /// Who runs the units of long iterations, in place of the solver's own threads.
    pub workers: Option<Arc<dyn Workers>>,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The shortest solution found. It has been replayed.
    pub path: Option<Vec<Move>>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    /// The nodes generated.
    pub generated: u64,
    /// What ended the search before its answer.
    pub stop: Option<Stop>,
    /// The file that a long proof was saved in, finished or not. Remove it once the answer is safe.
    pub checkpoint: Option<PathBuf>,
}

impl Outcome {
    /// Whether there is a solution, and proof that none is shorter.
    pub fn is_optimal(&self) -> bool {
        self.path
            .as_ref()
            .is_some_and(|path| path.len() == self.lower_bound)
    }
}

/// Solves puzzles, and keeps the tables that it gets for later ones. Threads may share it.
pub struct Solver {
    context: Context,
    store: Arc<TableStore>,
}

impl Solver {
    /// Up to this many cells, every solution is optimal.
    pub const ALWAYS_OPTIMAL: usize = 16;

    /// A solver with no tables yet.
    pub fn new(settings: Settings) -> Self {
        let Settings {
            threads,
            memory_limit,
            cache,
            instructions,
            listener,
        } = settings;
        let context = Context {
            pool: ThreadPool::new(threads),
            instructions,
            listener,
        };
        Self {
            context,
            store: Arc::new(TableStore::new(cache, memory_limit)),
        }
    }

    /// A solver that shares this one's tables, with threads of its own.
    pub fn on_threads(&self, threads: usize) -> Self {
        let Context {
            instructions,
            ref listener,
            ..
        } = self.context;
        Self {
            context: Context {
                pool: ThreadPool::new(threads),
                instructions,
                listener: listener.clone(),
            },
            store: Arc::clone(&self.store),
        }
    }

    /// The solver's threads. Callers that run a batch on them share them fairly with the searches.
    pub fn pool(&self) -> &ThreadPool {
        &self.context.pool
    }

    /// Where tables are kept between runs.
    pub fn cache(&self) -> Option<&Cache> {
        self.store.cache.as_ref()
    }

    /// Finds an optimal solution or, above [`Solver::ALWAYS_OPTIMAL`] cells, the shortest that it can by the deadline.
    /// Without a time limit that takes 5 s.
    ///
    /// # Panics
    /// If the puzzle is unsolvable, or the known solution is none.
    pub fn solve(&self, puzzle: &Puzzle, deadline: &Deadline<'_>, plan: Plan) -> Outcome {
        let outcome = if let Some(table) = self.store.distances(puzzle.goal()) {
            let path = table.solve(puzzle);
            Outcome {
                lower_bound: path.len(),
                generated: path.len() as u64,
                path: Some(path),
                stop: None,
                checkpoint: None,
            }
        } else {
            assert!(puzzle.is_solvable());
            let mut proof = Proof::new(puzzle, &self.store, &self.context, deadline, plan.queued);
            proof.workers.clone_from(&plan.workers);
            let stop = if puzzle.shape().cells() <= Self::ALWAYS_OPTIMAL {
                plan.known.into_iter().for_each(|path| proof.offer(path));
                proof.raise(deadline, deadline, |_| true).err()
            } else {
                anytime::solve(puzzle, &mut proof, plan, &self.context, deadline)
            };
            let mut outcome = proof.outcome(stop);
            if puzzle.shape().cells() <= DistanceTable::MAX_CELLS && outcome.is_optimal() {
                // The moves must not depend on whether there was memory for the exact table.
                let first = |path| self.first_solution(puzzle, path, &Unlimited);
                match outcome.path.take().map(first).transpose() {
                    Ok(path) => outcome.path = path,
                    Err(stop) => outcome.stop = Some(stop),
                }
            }
            outcome
        };
        assert!(
            outcome
                .path
                .as_ref()
                .is_none_or(|path| puzzle.is_solved_by(path)),
            "a solution failed its replay"
        );
        outcome
    }

    /// Removes the file that an [`Outcome`] names, once its answer is safe elsewhere.
    pub fn remove_checkpoint(&self, file: &Path) {
        // A file that stays does no harm: the next proof of its puzzle ends at once.
        let _ = std::fs::remove_file(file);
    }

    /// Runs one unit of a proof that [`Plan::workers`] were given, on the calling thread. It gets the tables first.
    pub fn work(&self, unit: WorkUnit, limit: &dyn Limit) -> Result<UnitResult, UnitError> {
        unit.run(&self.store, &self.context, limit)
    }

    /// A solution of a solvable puzzle in at most `moves` moves, if there is one.
    pub(crate) fn solve_within(
        &self,
        puzzle: &Puzzle,
        moves: usize,
        limit: &dyn Limit,
    ) -> Result<Option<Vec<Move>>, Stop> {
        match self.store.distances(puzzle.goal()) {
            _ if puzzle.manhattan() > moves => Ok(None),
            Some(table) => Ok(Some(table.solve(puzzle)).filter(|path| path.len() <= moves)),
            None => optimal::solve_within(puzzle, moves, &self.store, &self.context, limit),
        }
    }

    /// Gets the strongest tables for a goal that fit in memory, and stores them. Small shapes need none.
    pub fn prepare(&self, goal: &Board, limit: &dyn Limit) -> Result<Option<Spec>, Stop> {
        let ladder: Vec<Spec> = Spec::ladder(goal.shape(), goal.blank()).collect();
        (ladder.len() > 1)
            .then(|| self.store.prepare(&ladder, &self.context, limit))
            .transpose()
    }

    /// Reads a file of the cache through, and updates its condition.
    pub fn verify(&self, entry: &mut CacheEntry, limit: &dyn Limit) -> Result<(), Stop> {
        Cache::verify(entry, &self.context, limit)
    }

    /// The exact distances to a goal, if its shape is small enough. If the solver has no memory to
    /// keep them, they are built for the caller alone.
    pub fn distances(&self, goal: &Board) -> Option<Arc<DistanceTable>> {
        let kept = self.store.distances(goal).cloned();
        kept.or_else(|| DistanceTable::new(goal).map(Arc::new))
    }
}
