//! What does this textbook algorithm do, step by step?

use std::time::Duration;

use serde::Serialize;
use tilestar_lab::trace::{Fate, Recorder, Trace, TraceNode, Tree};
use tilestar_lab::{
    Algorithm, Counts, Doubt, Ending, Estimator, Halt, Heuristic, HeuristicError, Improvement,
    Rule, Rules, Run,
};
use tilestar_puzzle::{Board, Letters, Puzzle, Stop};

use super::oracle::judging_time;
use super::{Optimum, Solution, SolutionRecord, Tilestar};

/// How to search.
#[derive(Clone, Debug, Default)]
pub struct SearchOptions {
    /// The algorithm and its rules.
    pub rules: Rules,
    /// The heuristic. The default is the Manhattan distance.
    pub heuristic: Option<Heuristic>,
    /// The wall time.
    pub time_limit: Option<Duration>,
    /// The bytes that the search may fill. The default is 1 GiB, or the solver's limit if that is less.
    pub memory_limit: Option<u64>,
    /// To keep a trace, the most nodes that it may have.
    pub traced_nodes: Option<usize>,
}

/// A board on the path, as the algorithm judged it.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct PathStep {
    pub board: Board,
    pub g: u32,
    #[serde(serialize_with = "tilestar_lab::serialize_value")]
    pub h: f64,
    #[serde(serialize_with = "tilestar_lab::serialize_value")]
    pub f: f64,
}

/// The result of a textbook search.
#[derive(Clone, Debug)]
pub struct Search {
    /// The puzzle, the path and the time. The lower bound is the fast solver's, unless the algorithm proved its own.
    pub solution: Solution,
    /// What is known of the optimum. An unsolvable puzzle has none.
    pub optimum: Option<Optimum>,
    /// The algorithm and its rules.
    pub rules: Rules,
    /// The heuristic, if the algorithm uses one.
    pub heuristic: Option<Heuristic>,
    /// What the search did. An unsolvable puzzle is refused without one.
    pub run: Option<Run>,
    /// Each board of the path.
    pub steps: Vec<PathStep>,
    /// The trace, if one was asked for.
    pub trace: Option<Trace>,
}

/// A [`Search`] with the fields of the JSON output.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct SearchRecord<'a> {
    #[serde(flatten)]
    pub solution: SolutionRecord<'a>,
    pub algorithm: &'static str,
    pub heuristic: Option<String>,
    /// The rules that are not the algorithm's defaults.
    #[serde(serialize_with = "tilestar_lab::serialize_settings")]
    pub rules: Vec<tilestar_lab::Setting>,
    pub guaranteed: bool,
    pub expanded: u64,
    pub duplicates: u64,
    pub reopened: u64,
    pub max_open: u64,
    pub branching_factor: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub improvements: Vec<serde_json::Value>,
    pub path: &'a [PathStep],
}

impl SearchOptions {
    /// The options that were set but cannot affect the algorithm.
    pub fn unheeded(&self) -> Vec<Rule> {
        let heuristic = (self.heuristic.is_some() && !self.rules.heeds(Rule::Heuristic))
            .then_some(Rule::Heuristic);
        heuristic.into_iter().chain(self.rules.unheeded()).collect()
    }
}

impl Search {
    /// The counts, which are 0 if there was no search.
    pub fn counts(&self) -> Counts {
        self.run
            .as_ref()
            .map_or_else(Counts::default, |run| run.counts)
    }

    /// The effective branching factor.
    pub fn branching_factor(&self) -> Option<f64> {
        tilestar_lab::branching_factor(self.counts().generated, self.solution.length()?)
    }

    /// Why the algorithm does not guarantee that its solution is optimal, if it does not.
    pub fn doubt(&self) -> Option<Doubt> {
        self.run.as_ref()?.doubt
    }

    /// The sum of f along the path.
    pub fn sum_of_f(&self) -> f64 {
        self.steps.iter().map(|step| step.f).sum()
    }

    /// The traced search as a tree of at most about this many nodes, laid out for drawing.
    pub fn tree(&self, max_nodes: usize) -> Option<Tree> {
        let moves = [None].into_iter().chain(
            self.solution
                .path
                .iter()
                .flatten()
                .map(|&step| Some((0, step))),
        );
        let node = |(step, parent): (&PathStep, _)| {
            let PathStep { board, g, h, f } = step.clone();
            TraceNode {
                board,
                name: u32::MAX,
                is_backward: false,
                parent,
                g,
                h,
                f,
                fate: Fate::New,
                ends_search: false,
            }
        };
        let shown = if self.rules.algorithm == Algorithm::Bidirectional {
            usize::MAX
        } else {
            max_nodes.saturating_add(1)
        };
        Some(Tree::new(
            self.trace.as_ref()?,
            &self
                .steps
                .iter()
                .zip(moves)
                .take(shown)
                .map(node)
                .collect::<Vec<_>>(),
            max_nodes,
        ))
    }

    /// The fields of the JSON output.
    pub fn record(&self, letters: Letters) -> SearchRecord<'_> {
        let Counts {
            expanded,
            duplicates,
            reopened,
            max_open,
            ..
        } = self.counts();
        let improvement = |found: &Improvement| {
            let moves = found.path.as_ref().map(|path| letters.spell(path));
            serde_json::json!({ "length": found.length, "expanded": found.expanded, "moves": moves })
        };
        SearchRecord {
            solution: self.solution.record(letters),
            algorithm: self.rules.algorithm.name(),
            heuristic: self.heuristic.as_ref().map(Heuristic::name),
            rules: self.rules.unusual_settings(),
            guaranteed: self.solution.path.is_some() && self.doubt().is_none(),
            expanded,
            duplicates,
            reopened,
            max_open,
            branching_factor: self.branching_factor(),
            improvements: self
                .run
                .iter()
                .filter(|_| self.rules.keeps_going())
                .flat_map(|run| &run.improvements)
                .map(improvement)
                .collect(),
            path: &self.steps,
        }
    }
}

impl Tilestar {
    /// Runs a textbook algorithm. Solvability is decided first, so an unsolvable puzzle takes no search.
    pub fn search(
        &self,
        puzzle: Puzzle,
        options: &SearchOptions,
    ) -> Result<Search, Box<HeuristicError>> {
        let (rules, deadline) = (options.rules.clone(), self.deadline(options.time_limit));
        let heuristic = rules
            .algorithm
            .is_informed()
            .then(|| options.heuristic.clone().unwrap_or_default());
        let solution = Solution {
            puzzle,
            path: None,
            lower_bound: None,
            generated: 0,
            elapsed: Duration::ZERO,
            stop: None,
            all: None,
        };
        let mut search = Search {
            solution,
            optimum: None,
            rules,
            heuristic,
            run: None,
            steps: Vec::new(),
            trace: None,
        };
        let puzzle = &search.solution.puzzle.clone();
        if !puzzle.is_solvable() {
            return Ok(search);
        }

        let mut lab = self.lab(&deadline, options.memory_limit);
        let bytes_a_node = Recorder::bytes_a_node(puzzle.shape().cells());
        let traced_nodes = options
            .traced_nodes
            .map(|nodes| nodes.min((lab.memory_limit / 2) as usize / bytes_a_node));
        lab.memory_limit -= (traced_nodes.unwrap_or(0) * bytes_a_node) as u64;
        let mut recorder = traced_nodes.map(Recorder::new);
        let result = lab
            .estimator(&search.heuristic.clone().unwrap_or_default(), puzzle.goal())
            .and_then(|mut estimator| {
                let started = deadline.elapsed();
                let run = search.run.insert(lab.search(
                    puzzle,
                    &search.rules,
                    &mut estimator,
                    recorder.as_mut(),
                )?);
                (search.solution.path, search.solution.generated) =
                    (run.path().map(<[_]>::to_vec), run.counts.generated);
                search.solution.elapsed = deadline.elapsed() - started;
                search.solution.stop = if let Ending::Stopped(stop) = run.ending {
                    Some(stop)
                } else {
                    None
                };
                search.add_steps(&mut estimator, lab.memory_limit)
            });
        match result {
            Err(Halt::Heuristic(error)) => return Err(error),
            Err(Halt::Stopped(stop)) => search.solution.stop = Some(stop),
            Ok(()) => {}
        }
        let optimum = match (search.solution.length(), search.doubt()) {
            (Some(length), None) => Optimum::exactly(length),
            (length, _) => self.judge(puzzle, length, judging_time(puzzle, deadline.remaining())),
        };
        search.solution.lower_bound = Some(optimum.at_least);
        search.optimum = Some(optimum);
        Ok(Search {
            trace: recorder.map(Recorder::finish),
            ..search
        })
    }
}

impl Search {
    fn add_steps(&mut self, estimator: &mut Estimator<'_>, memory_limit: u64) -> Result<(), Halt> {
        let Solution {
            puzzle,
            path: Some(path),
            ..
        } = &self.solution
        else {
            return Ok(());
        };
        if (path.len() * (size_of::<PathStep>() + 2 * puzzle.shape().cells())) as u64 > memory_limit
        {
            return Err(Stop::Memory.into());
        }
        for (board, g) in puzzle.start().walk(path).zip(0..) {
            let h = if self.heuristic.is_some() {
                estimator.value(&board)?
            } else {
                0.0
            };
            self.steps.push(PathStep {
                board,
                g,
                h,
                f: self.rules.f(g, h),
            });
        }
        Ok(())
    }
}
