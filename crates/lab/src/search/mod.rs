//! The textbook algorithms. A* and its relatives are in `best_first`.
//!
//! Each algorithm is a function of a [`Search`], which has three parts:
//!
//! - the `Problem` gives the start, the goal test and the successors;
//! - the `Evaluator` gives h and f;
//! - the `Monitor` is told what happens, and keeps the counts, the trace and the limits.
//!
//! In all of them the move that undoes the previous one is never made, `generated` counts every
//! successor made, and `expanded` counts the nodes whose successors were made.

mod best_first;
mod bidirectional;
mod context;
mod evaluator;
mod local;
mod monitor;
mod problem;
mod rbfs;
mod run;
mod smastar;

pub use run::{Counts, Ending, Improvement, Run, branching_factor};
use tilestar_puzzle::Puzzle;

use self::context::Search;
use crate::error::{Halt, HeuristicError};
use crate::estimate::Estimator;
use crate::lab::Lab;
use crate::rules::{Algorithm, Doubt, Duplicates, Rules};
use crate::state::{Packed, State, Wide};
use crate::trace::{Observer, Recorder};

impl Lab<'_> {
    /// Runs an algorithm on a solvable puzzle, and records it if asked. A limit is not an error
    /// here, but an ending.
    pub fn search(
        &self,
        puzzle: &Puzzle,
        rules: &Rules,
        heuristic: &mut Estimator<'_>,
        recorder: Option<&mut Recorder>,
    ) -> Result<Run, Box<HeuristicError>> {
        match recorder {
            Some(recorder) => self.observed_search(puzzle, rules, heuristic, recorder),
            None => self.observed_search(puzzle, rules, heuristic, &mut ()),
        }
    }

    fn observed_search<O: Observer>(
        &self,
        puzzle: &Puzzle,
        rules: &Rules,
        heuristic: &mut Estimator<'_>,
        observer: &mut O,
    ) -> Result<Run, Box<HeuristicError>> {
        let run = if puzzle.shape().cells() <= Packed::MAX_CELLS {
            run::<Packed, O>(Search::new(self, puzzle, rules, heuristic, observer))?
        } else {
            run::<Wide, O>(Search::new(self, puzzle, rules, heuristic, observer))?
        };
        if let Some(path) = run.path() {
            assert!(puzzle.is_solved_by(path), "a solution failed its replay");
        }
        Ok(run)
    }
}

fn run<S: State, O: Observer>(mut search: Search<'_, S, O>) -> Result<Run, Box<HeuristicError>> {
    let ending = match run_algorithm(&mut search) {
        Ok(ending) => ending,
        Err(Halt::Stopped(stop)) => Ending::Stopped(stop),
        Err(Halt::Heuristic(error)) => return Err(error),
    };
    let mut doubt = search.rules.doubt(search.evaluator.soundness());
    if doubt.is_some() && search.rules.keeps_going() {
        doubt = doubt_after_going_on(search.rules, ending);
    }
    Ok(search.monitor.finish(ending, doubt))
}

fn run_algorithm<S: State, O: Observer>(search: &mut Search<'_, S, O>) -> Result<Ending, Halt> {
    use Algorithm::*;
    match search.rules.algorithm {
        _ if search.rules.keeps_going() => best_first::anytime_search(search),
        Bfs | Dfs | Ucs | Greedy | Astar => best_first::search(search),
        Beam => best_first::beam_search(search),
        Iddfs => best_first::iterative_deepening(search),
        Idastar => best_first::ida_star(search),
        Rbfs => rbfs::search(search),
        Smastar => smastar::search(search),
        Bidirectional => bidirectional::search(search),
        HillClimbing => local::hill_climbing(search),
        Annealing => local::simulated_annealing(search),
    }
}

/// A search that goes on until OPEN is empty proves its last solution optimal, whatever its first
/// was, unless it can lose a cheaper path.
fn doubt_after_going_on(rules: &Rules, ending: Ending) -> Option<Doubt> {
    if matches!(rules.duplicates(), Duplicates::Drop | Duplicates::Update) {
        Some(Doubt::Duplicates)
    } else if ending == Ending::Exhausted {
        None
    } else {
        Some(Doubt::Unfinished)
    }
}
