//! Which algorithm and heuristic does best?

mod column;
mod result;

use std::time::Duration;

pub use column::Mean;
pub use result::{
    ColumnTotals, Comparison, ComparisonRow, ComparisonTotals, Contender, RowStatus, RunLimits,
};
use tilestar_lab::{Algorithm, Builtin, Heuristic, Rules};
use tilestar_puzzle::{Board, Puzzle};

use super::oracle::time_for_optimum;
use super::{ScrambleError, ScrambleOptions, Tilestar};

const USUAL_TIME: Duration = Duration::from_secs(5);
/// Where the table of Russell and Norvig ends.
const DEEPEST_USUAL: usize = 24;
/// Breadth-first search goes no deeper on a large board in the usual time.
const DEEPEST_USUAL_IF_LARGE: usize = 16;
/// A stream is compared in parts of about this many cells, which is 4,000 boards of 3x3. That takes
/// a few megabytes, and spreads the cost of setting each heuristic up again.
const CELLS_A_PART: usize = 36_000;

/// What to compare.
#[derive(Clone, Debug, Default)]
pub struct CompareOptions {
    /// The algorithms. The default is A*, beside breadth-first search if no heuristic is named.
    pub algorithms: Vec<Algorithm>,
    /// The heuristics for those that use one. The default is misplaced, Manhattan and linear
    /// conflict.
    pub heuristics: Vec<Heuristic>,
    /// The rules, of which each algorithm takes those that apply to it.
    pub rules: Rules,
    /// The wall time for each run. The default is 5 s.
    pub time_limit: Option<Duration>,
    /// The bytes that the runs may fill between them.
    pub memory_limit: Option<u64>,
}

/// The boards to compare on.
#[derive(Clone, Debug)]
pub enum Workload {
    /// These puzzles, each with rows of its own.
    Boards(Vec<Puzzle>),
    /// Seeded boards at exact depths, with a row of means for each depth.
    #[allow(missing_docs)]
    Depths {
        goal: Board,
        depths: Vec<usize>,
        count: usize,
        seed: u64,
    },
}

impl CompareOptions {
    fn contenders(&self) -> Vec<Contender> {
        let mut algorithms = self.algorithms.clone();
        let mut heuristics = self.heuristics.clone();
        if algorithms.is_empty() {
            if heuristics.is_empty() {
                algorithms.push(Algorithm::Bfs);
            }
            algorithms.push(Algorithm::Astar);
        }
        if heuristics.is_empty() {
            let usual = [
                Builtin::Misplaced,
                Builtin::Manhattan,
                Builtin::LinearConflict,
            ];
            heuristics.extend(usual.map(Heuristic::from));
        }

        let mut contenders = Vec::new();
        for algorithm in algorithms {
            let contender = |heuristic| Contender {
                rules: Rules {
                    algorithm,
                    ..self.rules.clone()
                },
                heuristic,
            };
            if algorithm.is_informed() {
                contenders.extend(heuristics.iter().cloned().map(Some).map(contender));
            } else {
                contenders.push(contender(None));
            }
        }
        contenders
    }
}

/// The puzzles that give each contender one row.
enum Group {
    Board {
        puzzle: Puzzle,
        optimum: Option<usize>,
    },
    Depth {
        depth: usize,
        puzzles: Vec<Puzzle>,
    },
}

impl Group {
    fn puzzles(&self) -> &[Puzzle] {
        match self {
            Self::Board { puzzle, .. } => std::slice::from_ref(puzzle),
            Self::Depth { puzzles, .. } => puzzles,
        }
    }

    fn is_depth(&self) -> bool {
        matches!(self, Self::Depth { .. })
    }
}

impl Tilestar {
    /// The depths of the textbook's table that a goal allows: the even ones up to 24, or up to 16
    /// on a large board.
    pub fn usual_depths(&self, goal: &Board) -> Vec<usize> {
        let deepest = match self.solver.distances(goal) {
            Some(table) => DEEPEST_USUAL.min(table.counts().len() - 1),
            None => DEEPEST_USUAL_IF_LARGE,
        };
        (2..=deepest).step_by(2).collect()
    }

    /// Runs every contender on every board. A run that fails or hits a limit marks only its own row.
    pub fn compare(
        &self,
        workload: Workload,
        options: &CompareOptions,
    ) -> Result<Comparison, ScrambleError> {
        let mut comparison = self.empty_comparison(options);
        let mut groups = Vec::new();
        match workload {
            Workload::Boards(puzzles) => {
                for puzzle in puzzles {
                    groups.push(self.board_group(puzzle, options));
                }
            }
            Workload::Depths {
                goal,
                mut depths,
                count,
                seed,
            } => {
                comparison.is_by_depth = true;
                depths.sort_unstable();
                depths.dedup();
                for depth in depths {
                    groups.push(self.depth_group(&goal, depth, count, seed)?);
                }
            }
        }
        self.compare_on(&groups, &mut comparison);
        Ok(comparison)
    }

    /// Compares on a stream of puzzles, in memory that does not grow with its length.
    ///
    /// `emit` gets the rows part by part, and ends the work if it fails. What is returned has the
    /// totals of all parts, and no rows.
    pub fn compare_stream<E>(
        &self,
        puzzles: impl Iterator<Item = Puzzle>,
        options: &CompareOptions,
        mut emit: impl FnMut(&Comparison) -> Result<(), E>,
    ) -> Result<Comparison, E> {
        let mut comparison = self.empty_comparison(options);
        let mut puzzles = puzzles.peekable();
        while puzzles.peek().is_some() {
            let mut part = Vec::new();
            let mut cells = 0;
            while cells < CELLS_A_PART
                && let Some(puzzle) = puzzles.next()
            {
                cells += puzzle.shape().cells();
                part.push(self.board_group(puzzle, options));
            }
            self.compare_on(&part, &mut comparison);
            emit(&comparison)?;
            comparison.groups.clear();
        }
        Ok(comparison)
    }

    fn empty_comparison(&self, options: &CompareOptions) -> Comparison {
        let contenders = options.contenders();
        let side_by_side = self.solver.pool().threads().min(contenders.len());
        let limits = RunLimits {
            time: options.time_limit.unwrap_or(USUAL_TIME),
            memory: self.lab_memory(options.memory_limit) / side_by_side as u64,
        };
        Comparison {
            contenders,
            groups: Vec::new(),
            is_by_depth: false,
            limits,
            totals: ComparisonTotals::default(),
        }
    }

    fn board_group(&self, puzzle: Puzzle, options: &CompareOptions) -> Group {
        let mut optimum = None;
        if puzzle.is_solvable() && !self.interrupt.is_raised() {
            let time = time_for_optimum(&puzzle, options.time_limit);
            optimum = self.optimum(&puzzle, None, time).exact();
        }
        Group::Board { puzzle, optimum }
    }

    fn depth_group(
        &self,
        goal: &Board,
        depth: usize,
        count: usize,
        seed: u64,
    ) -> Result<Group, ScrambleError> {
        let options = ScrambleOptions {
            count,
            seed,
            depth: Some(depth),
            ..ScrambleOptions::default()
        };
        let puzzle = |board| Puzzle::new(board, goal.clone()).expect("the shapes are the same");
        let puzzles = self
            .scramble(goal, &options)?
            .into_iter()
            .map(puzzle)
            .collect();
        Ok(Group::Depth { depth, puzzles })
    }

    /// Adds the rows for some groups. Each contender has a thread.
    fn compare_on(&self, groups: &[Group], comparison: &mut Comparison) {
        let limits = comparison.limits;
        let column = |contender| self.column(contender, groups, limits).into_iter();
        let contenders = comparison.contenders.iter();
        let mut columns = self.solver.pool().map(contenders, column);
        for _ in groups {
            let rows: Vec<_> = columns.iter_mut().filter_map(Iterator::next).collect();
            comparison.totals.add(&rows);
            comparison.groups.push(rows);
        }
    }
}
