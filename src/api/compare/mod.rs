//! Which algorithm and heuristic does best?

mod column;

use std::time::Duration;

use serde::Serialize;
use tilestar_lab::{Algorithm, Builtin, Heuristic, HeuristicError, Rules};
use tilestar_puzzle::{Board, Puzzle, Stop};

use super::oracle::judging_time;
use super::{ScrambleError, ScrambleOptions, Tilestar, batch};

/// What to compare.
#[derive(Clone, Debug, Default)]
pub struct CompareOptions {
    /// The algorithms. The default is A*, beside breadth-first search if no heuristic is named either.
    pub algorithms: Vec<Algorithm>,
    /// The heuristics for those that use one. The default is misplaced, Manhattan and linear conflict.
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

/// An algorithm with a heuristic.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Contender {
    pub algorithm: Algorithm,
    pub heuristic: Option<Heuristic>,
}

/// One contender on one board, or its means over the boards that it solved at one depth.
#[derive(Clone, Debug, Default, Serialize)]
#[allow(missing_docs)]
pub struct ComparisonRow {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    /// The length of an optimal solution, where it is known.
    pub depth: Option<usize>,
    pub algorithm: &'static str,
    pub heuristic: Option<String>,
    /// `solved` if every board was, and otherwise `unsolvable`, `failed`, `stopped`, `skipped` or `invalid`.
    pub status: &'static str,
    pub boards: usize,
    pub solved: usize,
    /// The solutions that are known to be optimal.
    pub optimal: usize,
    /// A run without a solution has these too, if the row has no other.
    pub length: Option<f64>,
    pub expanded: Option<f64>,
    pub generated: Option<f64>,
    pub max_open: Option<f64>,
    pub branching_factor: Option<f64>,
    pub seconds: Option<f64>,
    #[serde(skip)]
    pub error: Option<Box<HeuristicError>>,
}

/// The result of a comparison.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// Who took part.
    pub contenders: Vec<Contender>,
    /// For each board or depth, a row for each contender.
    pub groups: Vec<Vec<ComparisonRow>>,
    /// Whether the groups are depths.
    pub is_by_depth: bool,
}

impl Contender {
    /// The algorithm's name, and the heuristic's after it.
    pub fn name(&self) -> String {
        let name = self.algorithm.name();
        self.heuristic
            .as_ref()
            .map_or(name.to_owned(), |heuristic| {
                format!("{name} {}", heuristic.name())
            })
    }
}

impl CompareOptions {
    fn contenders(&self) -> Vec<Contender> {
        let usual = [
            Builtin::Misplaced,
            Builtin::Manhattan,
            Builtin::LinearConflict,
        ]
        .map(Heuristic::from);
        let heuristics = if self.heuristics.is_empty() {
            &usual[..]
        } else {
            &self.heuristics
        };
        let usual = [Algorithm::Bfs, Algorithm::Astar];
        let algorithms = if self.algorithms.is_empty() {
            &usual[usize::from(!self.heuristics.is_empty())..]
        } else {
            &self.algorithms
        };
        let with = |&algorithm: &Algorithm| {
            let heuristics = if algorithm.is_informed() {
                heuristics.iter().cloned().map(Some).collect()
            } else {
                vec![None]
            };
            heuristics.into_iter().map(move |heuristic| Contender {
                algorithm,
                heuristic,
            })
        };
        algorithms.iter().flat_map(with).collect()
    }
}

/// Puzzles whose optimal length is the same, if it is known.
type Group = (Option<usize>, Vec<Puzzle>);

impl Tilestar {
    /// The depths of the textbook's table that a goal allows: the even ones up to 24, or to 16 on a large board.
    pub fn usual_depths(&self, goal: &Board) -> Vec<usize> {
        (2..=self
            .solver
            .distances(goal)
            .map_or(16, |table| 24.min(table.counts().len() - 1)))
            .step_by(2)
            .collect()
    }

    /// Runs every contender on every board. A run that fails or hits a limit marks only its own row.
    pub fn compare(
        &self,
        workload: Workload,
        options: &CompareOptions,
    ) -> Result<Comparison, ScrambleError> {
        let is_by_depth = matches!(workload, Workload::Depths { .. });
        let groups: Vec<Group> = match workload {
            Workload::Boards(puzzles) => {
                let optimum = |puzzle: &Puzzle| {
                    let time = judging_time(puzzle, options.time_limit);
                    puzzle
                        .is_solvable()
                        .then(|| self.judge(puzzle, None, time))
                        .filter(|(bound, best)| bound == best)
                };
                puzzles
                    .into_iter()
                    .map(|puzzle| (optimum(&puzzle).map(|judged| judged.0), vec![puzzle]))
                    .collect()
            }
            Workload::Depths {
                goal,
                mut depths,
                count,
                seed,
            } => {
                depths.sort_unstable();
                depths.dedup();
                let group = |depth| {
                    let boards = self.scramble(
                        &goal,
                        &ScrambleOptions {
                            count,
                            seed,
                            depth: Some(depth),
                            ..ScrambleOptions::default()
                        },
                    )?;
                    Ok((
                        Some(depth),
                        boards
                            .into_iter()
                            .filter_map(|board| Puzzle::new(board, goal.clone()).ok())
                            .collect(),
                    ))
                };
                depths
                    .into_iter()
                    .map(group)
                    .collect::<Result<_, ScrambleError>>()?
            }
        };
        let (contenders, crew) = (options.contenders(), self.solver.crew());
        let memory_limit = self
            .lab(&tilestar_puzzle::Unlimited, options.memory_limit)
            .memory_limit
            / crew.threads().min(contenders.len()) as u64;
        let column = |contender, _| {
            Ok::<_, Stop>(self.column(contender, &groups, is_by_depth, options, memory_limit))
        };
        let columns = batch::try_map(crew, contenders.iter(), column)?;
        let groups = (0..groups.len())
            .map(|group| columns.iter().map(|column| column[group].clone()).collect())
            .collect();
        Ok(Comparison {
            contenders,
            groups,
            is_by_depth,
        })
    }
}
