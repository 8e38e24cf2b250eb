//! A signature of the search: its node counts, moves and tables on fixed boards.
//!
//! Other tests show that the answers are right. This one shows any change in how they are reached,
//! such as weaker pruning or another choice of tables. After a change that is meant,
//! `BLESS=1 cargo test -p tilestar-solver signature` rewrites `signature.txt`.
//!
//! Each instruction set has its own line, since the width of a vector decides the order in which
//! the last iteration meets its nodes. Only the sets that this processor has are checked.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tilestar_puzzle::{Goal, Letters, Limit, Puzzle, Random, Shape, Unlimited};
use twox_hash::XxHash3_64;

use super::{Proof, UnitResult, WorkUnit, Workers};
use crate::context::Context;
use crate::store::TableStore;
use crate::{Cache, Deadline, InstructionSet, Interrupt, Spec};

struct Case {
    shape: &'static str,
    goal: Goal,
    boards: usize,
    /// The length of the random walk that makes a board, unless it is drawn uniformly.
    walk: Option<usize>,
    /// The tier that is at hand from the start, if any. The proofs may still move up from it.
    tier: Option<usize>,
    memory_limit: u64,
}

impl Case {
    fn new(shape: &'static str, goal: Goal, boards: usize) -> Self {
        Self {
            shape,
            goal,
            boards,
            walk: None,
            tier: None,
            memory_limit: 1 << 30,
        }
    }

    fn walked(mut self, moves: usize) -> Self {
        self.walk = Some(moves);
        self
    }

    fn with_tier(mut self, tier: usize) -> Self {
        self.tier = Some(tier);
        self
    }

    fn without_memory(mut self) -> Self {
        self.memory_limit = 0;
        self
    }

    fn puzzles(&self) -> Vec<Puzzle> {
        let shape: Shape = self.shape.parse().unwrap();
        let goal = self.goal.board(shape);
        let mut random = Random::new(1);
        let mut puzzles = Vec::new();
        for _ in 0..self.boards {
            let start = match self.walk {
                Some(moves) => goal.after(&random.walk(&goal, moves)).unwrap(),
                None => random.board(&goal),
            };
            puzzles.push(Puzzle::new(start, goal.clone()).unwrap());
        }
        puzzles
    }

    /// Proves every board on one thread, and describes what that took.
    fn run(&self, instructions: InstructionSet, cache: &Cache) -> String {
        let context = Context {
            instructions,
            ..Context::default()
        };
        // The cache spares the other instruction sets the build of a tier that is at hand.
        let cache = self.tier.map(|_| cache.clone());
        let store = TableStore::new(cache, self.memory_limit);
        let puzzles = self.puzzles();
        let goal = puzzles[0].goal();

        let mut tables_hash = 0;
        if let Some(tier) = self.tier {
            let spec = Spec::ladder(goal.shape(), goal.blank()).nth(tier).unwrap();
            let tables = store.get(spec, &context, &Unlimited).unwrap();
            tables_hash = XxHash3_64::oneshot(tables.bytes());
        }

        let interrupt = Interrupt::default();
        let deadline = Deadline::new(None, &interrupt);
        let mut nodes = 0;
        let mut moves = String::new();
        for (number, puzzle) in puzzles.iter().enumerate() {
            let queued = puzzles.len() - 1 - number;
            let mut proof = Proof::new(puzzle, &store, &context, &deadline, queued);
            proof.workers = Some(Arc::new(IdleWorkers));
            proof.raise(&deadline, &Unlimited, |_| true).unwrap();
            let outcome = proof.outcome(None);
            nodes += outcome.generated;
            moves += &Letters::Blank.spell(&outcome.path.unwrap());
        }
        format!(
            "{nodes} nodes, {} moves with hash {:08x}, tables with hash {:08x}",
            moves.len(),
            XxHash3_64::oneshot(moves.as_bytes()) as u32,
            tables_hash as u32,
        )
    }
}

/// Workers that take every iteration and run no unit, so that the solver's own thread does.
///
/// They keep the clock out of the counts: an iteration that is meant for workers is never planned
/// again for being slow.
struct IdleWorkers;

impl Workers for IdleWorkers {
    fn count(&self) -> usize {
        2
    }

    fn delay(&self) -> Duration {
        Duration::ZERO
    }

    fn run(
        &self,
        _units: &mut (dyn Iterator<Item = WorkUnit> + Send),
        _limit: &dyn Limit,
        _submit: &(dyn Fn(UnitResult) + Sync),
    ) {
    }
}

/// Compares a case with its lines of `signature.txt`.
fn check(name: &str, case: Case) {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path());
    for instructions in InstructionSet::available() {
        let label = format!("{name}, {}: ", instructions.name());
        let found = case.run(instructions, &cache);
        if std::env::var_os("BLESS").is_some() {
            bless(&label, &found);
        } else {
            let mut lines = include_str!("signature.txt").lines();
            let expected = lines.find_map(|line| line.strip_prefix(&label));
            assert_eq!(Some(found.as_str()), expected, "{label}");
        }
    }
}

fn bless(label: &str, found: &str) {
    static WRITING: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _writing = WRITING.lock().unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/optimal/signature.txt");
    let old = fs::read_to_string(&path).unwrap();
    let new_line = format!("{label}{found}");
    let mut lines: Vec<&str> = old.lines().collect();
    lines.retain(|line| !line.starts_with(label));
    lines.push(&new_line);
    lines.sort_unstable();
    fs::write(path, lines.join("\n") + "\n").unwrap();
}

#[test]
fn small_shapes() {
    check("3x3", Case::new("3x3", Goal::Last, 50).with_tier(0));
    check("3x4", Case::new("3x4", Goal::Spiral, 50).with_tier(0));
    check("2x7", Case::new("2x7", Goal::First, 20).with_tier(1));
}

#[test]
fn the_weakest_tables_of_4x4() {
    let case = Case::new("4x4", Goal::Spiral, 10).with_tier(0);
    check("4x4 tier 0", case.without_memory());
}

#[test]
fn tables_that_grow_with_a_batch() {
    check("5x3 batch", Case::new("5x3", Goal::Last, 40));
}

#[test]
fn tables_that_serve_both_directions() {
    check("4x4 tier 3", Case::new("4x4", Goal::Last, 100).with_tier(3));
}

#[test]
fn tables_of_5x5() {
    let case = Case::new("5x5", Goal::First, 4).walked(90);
    check("5x5 tier 1", case.with_tier(1));
}

#[test]
fn linear_conflicts() {
    check("6x7", Case::new("6x7", Goal::Last, 4).walked(60));
}
