//! The textbook algorithms.
//!
//! In all of them the move that undoes the previous one is never made, `generated` counts every successor made, and
//! `expanded` counts the nodes whose successors were made.

mod best_first;
mod bidirectional;
mod local;
mod open;
mod rbfs;
mod rules;
mod settings;
mod smastar;

pub(crate) use open::Priority;
use open::{priority, rank};
pub use rules::{Algorithm, Doubt, Duplicates, GoalTest, Rule, Rules, Ties};
pub use settings::{Setting, SettingValue, serialize_settings};
use tilestar_puzzle::{Move, Puzzle, Shape, Stop};

use crate::state::{Packed, State, Wide};
use crate::store::Node;
use crate::trace::{Observer, Recorder};
use crate::{Estimate, Estimator, Halt, HeuristicError, Lab};

/// What a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Counts {
    /// The nodes whose successors were made.
    pub expanded: u64,
    /// The successors made, duplicates included.
    pub generated: u64,
    /// The successors whose board was already in OPEN or CLOSED.
    pub duplicates: u64,
    /// The boards that went from CLOSED back to OPEN.
    pub reopened: u64,
    /// The most nodes that OPEN held.
    pub max_open: u64,
}

/// A solution that was better than those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Improvement {
    /// The solution. Only the latest 100 keep theirs.
    pub path: Option<Vec<Move>>,
    /// Its length.
    pub length: usize,
    /// The nodes expanded by then.
    pub expanded: u64,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It reached the goal.
    Goal,
    /// Nothing was left to try.
    Exhausted,
    /// It ran out of patience, or of steps.
    GaveUp,
    /// No successor had a lower h.
    LocalMinimum,
    /// A limit came.
    Stopped(Stop),
}

/// The result of a search.
#[derive(Clone, Debug)]
pub struct Run {
    /// Each solution that was the best so far.
    pub improvements: Vec<Improvement>,
    /// Why it ended.
    pub ending: Ending,
    /// What it did.
    pub counts: Counts,
    /// The bounds of an iterative algorithm's iterations.
    pub bounds: Vec<f64>,
    /// Why the algorithm does not guarantee that its solution is optimal, if it does not.
    pub doubt: Option<Doubt>,
}

impl Run {
    /// The best solution. It has been replayed.
    pub fn path(&self) -> Option<&[Move]> {
        self.improvements.last()?.path.as_deref()
    }
}

impl Lab<'_> {
    /// Runs an algorithm on a solvable puzzle, and records it if asked. A limit is not an error here, but an ending.
    pub fn search(
        &self,
        puzzle: &Puzzle,
        rules: &Rules,
        heuristic: &mut Estimator<'_>,
        recorder: Option<&mut Recorder>,
    ) -> Result<Run, Box<HeuristicError>> {
        match (puzzle.shape().cells() <= Packed::MAX_CELLS, recorder) {
            (true, None) => Search::<Packed, _>::run(self, puzzle, rules, heuristic, &mut ()),
            (true, Some(recorder)) => {
                Search::<Packed, _>::run(self, puzzle, rules, heuristic, recorder)
            }
            (false, None) => Search::<Wide, _>::run(self, puzzle, rules, heuristic, &mut ()),
            (false, Some(recorder)) => {
                Search::<Wide, _>::run(self, puzzle, rules, heuristic, recorder)
            }
        }
    }
}

/// A count, and that many moves with their cells.
type Moves = (u8, [(Move, u16); 4]);

/// What every algorithm works with.
struct Search<'a, S, O> {
    lab: &'a Lab<'a>,
    rules: &'a Rules,
    shape: Shape,
    start: S,
    goal: S,
    /// For each cell of the blank and each last move (or none), the moves to try, and the cells that they reach.
    moves: Vec<[Moves; 5]>,
    heuristic: Option<&'a mut dyn Estimate>,
    is_heuristic_sound: bool,
    tests_at_generation: bool,
    depth_limit: u32,
    /// What g and h count for in f.
    weights: (f64, f64),
    /// One less than a power of two: the limit is asked whenever a count has none of these bits.
    check_mask: u64,
    observer: &'a mut O,
    counts: Counts,
    improvements: Vec<Improvement>,
    bounds: Vec<f64>,
}

impl<S: State, O: Observer> Search<'_, S, O> {
    fn run(
        lab: &Lab<'_>,
        puzzle: &Puzzle,
        rules: &Rules,
        heuristic: &mut Estimator<'_>,
        observer: &mut O,
    ) -> Result<Run, Box<HeuristicError>> {
        let (shape, is_sound) = (puzzle.shape(), heuristic.is_sound);
        let moves = |cell| {
            std::array::from_fn(|last| {
                let (mut count, mut moves) = (0, [(Move::Down, cell as u16); 4]);
                let steps = rules
                    .order()
                    .into_iter()
                    .filter(|step| step.opposite() as usize != last);
                for (step, next) in
                    steps.filter_map(|step| Some((step, shape.neighbour(cell, step)?)))
                {
                    (moves[usize::from(count)], count) = ((step, next as u16), count + 1);
                }
                (count, moves)
            })
        };
        let mut search = Search {
            lab,
            rules,
            shape,
            start: S::new(puzzle.start().tiles()),
            goal: S::new(puzzle.goal().tiles()),
            moves: (0..shape.cells()).map(moves).collect(),
            heuristic: if rules.algorithm.is_informed() {
                Some(&mut *heuristic.estimate)
            } else {
                None
            },
            is_heuristic_sound: is_sound,
            tests_at_generation: rules.goal_test() == GoalTest::Generation,
            depth_limit: rules
                .depth_limit
                .unwrap_or(u32::MAX)
                .min(Node::<S>::MAX_DEPTH),
            weights: (rules.f(1, 0.0), rules.f(0, 1.0)),
            // The user's own heuristic may be slow.
            check_mask: if is_sound && shape.cells() <= 100 {
                1023
            } else {
                3
            },
            observer,
            counts: Counts::default(),
            improvements: Vec::new(),
            bounds: Vec::new(),
        };
        let ending = match rules.algorithm {
            Algorithm::Iddfs | Algorithm::Idastar => search.deepen(),
            Algorithm::Rbfs => search.rbfs(),
            Algorithm::Smastar => search.smastar(),
            Algorithm::Bidirectional => search.bidirectional(),
            Algorithm::HillClimbing => search.climb(),
            Algorithm::Annealing => search.anneal(),
            _ => search.best_first(),
        };
        let ending = match ending {
            Ok(ending) => ending,
            Err(Halt::Stopped(stop)) => Ending::Stopped(stop),
            Err(Halt::Heuristic(error)) => return Err(error),
        };
        let doubt = match (rules.doubt(is_sound), ending, rules.duplicates()) {
            (doubt, ..) if doubt.is_none() || !rules.keeps_going() => doubt,
            (_, _, Duplicates::Drop | Duplicates::Update) => Some(Doubt::Duplicates),
            (_, ending, _) => (ending != Ending::Exhausted).then_some(Doubt::Unfinished),
        };
        let run = Run {
            improvements: search.improvements,
            ending,
            counts: search.counts,
            bounds: search.bounds,
            doubt,
        };
        assert!(
            run.path().is_none_or(|path| puzzle.is_solved_by(path)),
            "a solution failed its replay"
        );
        Ok(run)
    }

    #[inline]
    fn estimate(&mut self, state: &S) -> Result<f64, Halt> {
        self.heuristic.as_deref_mut().map_or(Ok(0.0), |heuristic| {
            state.estimate(self.shape.cells(), heuristic)
        })
    }

    #[inline]
    fn f(&self, g: u32, h: f64) -> f64 {
        self.weights.0 * f64::from(g) + self.weights.1 * h
    }

    /// A state's successors in order, without the one that undoes `last`. The caller counts those that it takes.
    #[inline]
    fn successors(
        &self,
        state: S,
        last: Option<Move>,
    ) -> impl Iterator<Item = (Move, S)> + use<S, O> {
        let blank = state.blank();
        let (count, moves) = self.moves[blank][last.map_or(4, |step| step as usize)];
        (0..usize::from(count)).map(move |turn| {
            (
                moves[turn % 4].0,
                state.slid(blank, moves[turn % 4].1.into()),
            )
        })
    }

    /// Counts an expansion that is about to happen, unless a limit has come.
    #[inline]
    fn count_expansion(&mut self) -> Result<(), Stop> {
        if self.counts.expanded & self.check_mask == 0 {
            self.lab.limit.check()?;
        }
        self.counts.expanded += 1;
        Ok(())
    }

    #[inline]
    fn note_open(&mut self, nodes: usize) {
        self.counts.max_open = self.counts.max_open.max(nodes as u64);
    }

    /// An error if this many nodes of this size, each with a state, do not fit in memory.
    fn check_memory(&self, nodes: usize, bytes: usize) -> Result<(), Stop> {
        let bytes = nodes * (bytes + S::heap_bytes(self.shape.cells()));
        if bytes as u64 > self.lab.memory_limit {
            Err(Stop::Memory)
        } else {
            Ok(())
        }
    }

    fn found(&mut self, path: Vec<Move>) -> Ending {
        if let Some(old) = self.improvements.iter_mut().rev().nth(99) {
            old.path = None;
        }
        self.improvements.push(Improvement {
            length: path.len(),
            path: Some(path),
            expanded: self.counts.expanded,
        });
        Ending::Goal
    }
}

/// The b for which a uniform tree as deep as the solution has as many nodes: `generated` = b + b² + … + b^`length`.
pub fn branching_factor(generated: u64, length: usize) -> Option<f64> {
    let nodes = |b: f64| b * ((b.ln() * length as f64).exp_m1() / (b - 1.0));
    let (mut low, mut high) = (1.0, generated as f64);
    while length > 0 && high - low > 1e-9 * high {
        let middle = f64::midpoint(low, high);
        *(if nodes(middle) < generated as f64 {
            &mut low
        } else {
            &mut high
        }) = middle;
    }
    (length > 0).then(|| (high * 1e6).round() / 1e6)
}
