//! A* with the Manhattan distance, side by side with the `pathfinding` crate's `astar` over a
//! packed board.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tilestar_lab::{Heuristic, Lab, NoOracle, Rules};
use tilestar_puzzle::{Board, Goal, Move, Puzzle, Random, Shape, Unlimited};

/// In a smaller search, the fixed costs would hide those of a node.
const LEAST_NODES_TO_WEIGH: u64 = 1000;

/// The system's allocator, with a count of the bytes in use and their peak.
struct CountingAllocator;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

/// Counts a block's change of size. There is one thread, so it needs no costly atomic addition.
fn count(old_size: usize, new_size: usize) {
    let in_use = IN_USE.load(Relaxed) + new_size - old_size;
    IN_USE.store(in_use, Relaxed);
    PEAK.store(PEAK.load(Relaxed).max(in_use), Relaxed);
}

#[allow(unsafe_code, clippy::undocumented_unsafe_blocks)]
// SAFETY: every call goes to the system's allocator as it came.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(layout.size(), size);
        unsafe { System.realloc(pointer, layout, size) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// A board with four bits for each cell, as the lab has it.
fn pack(board: &Board) -> u64 {
    let mut packed = 0;
    for (cell, &tile) in board.tiles().iter().enumerate() {
        packed |= u64::from(tile) << (4 * cell);
    }
    packed
}

/// The first cell whose four bits are 0, found as the lab finds it.
fn blank(board: u64) -> usize {
    let turned_on = board.wrapping_sub(0x1111_1111_1111_1111) & !board & 0x8888_8888_8888_8888;
    turned_on.trailing_zeros() as usize / 4
}

/// For each byte of a packed board, the Manhattan distance of its two cells by its value.
fn manhattan_tables(goal: &Board) -> Vec<[u32; 256]> {
    let shape = goal.shape();
    let homes = goal.cells_by_tile();
    let distance = |cell: usize, tile: usize| {
        if tile == 0 || tile >= shape.cells() || cell >= shape.cells() {
            return 0;
        }
        shape.distance(cell, homes[tile].into()) as u32
    };
    let mut tables = Vec::new();
    for cell in (0..shape.cells()).step_by(2) {
        tables.push(std::array::from_fn(|byte| {
            distance(cell, byte & 0xf) + distance(cell + 1, byte >> 4)
        }));
    }
    tables
}

struct PeerRun {
    length: usize,
    expanded: u64,
}

/// Solves a puzzle with `pathfinding`, which gets tables for its moves and its heuristic.
fn run_peer(puzzle: &Puzzle) -> PeerRun {
    let shape = puzzle.shape();
    let tables = manhattan_tables(puzzle.goal());
    let neighbours: Vec<Vec<usize>> = (0..shape.cells())
        .map(|cell| shape.neighbours(cell).map(|(_, next)| next).collect())
        .collect();

    let mut expanded = 0;
    let successors = |&board: &u64| {
        expanded += 1;
        let blank = blank(board);
        neighbours[blank].iter().map(move |cell| {
            let tile = (board >> (4 * cell)) & 0xf;
            let next = board ^ (tile << (4 * cell)) ^ (tile << (4 * blank));
            (next, 1)
        })
    };
    let manhattan = |board: &u64| {
        let pairs = tables.iter().zip(board.to_le_bytes());
        pairs
            .map(|(table, byte)| table[usize::from(byte)])
            .sum::<u32>()
    };
    let start = pack(puzzle.start());
    let goal = pack(puzzle.goal());
    let found = pathfinding::prelude::astar(&start, successors, manhattan, |&board| board == goal);
    let (_, cost) = found.expect("the puzzle is solvable");
    PeerRun {
        length: cost as usize,
        expanded,
    }
}

/// One side's totals.
#[derive(Default)]
struct Work {
    time: Duration,
    expanded: u64,
}

impl Work {
    fn millions_a_second(&self) -> f64 {
        self.expanded as f64 / self.time.as_secs_f64() / 1e6
    }
}

/// Gives both sides the same boards in turn, each a random walk from the goal.
fn compare(shape: Shape, boards: usize, walk_length: usize) {
    let lab = Lab {
        oracle: &NoOracle,
        limit: &Unlimited,
        memory_limit: 8 << 30,
    };
    let goal = Goal::Last.board(shape);
    let mut manhattan = lab
        .estimator(&Heuristic::default(), &goal)
        .expect("it serves every goal");
    let mut random = Random::new(1);
    let mut ours = Work::default();
    let mut theirs = Work::default();
    let mut most_bytes: f64 = 0.0;
    for _ in 0..boards {
        let start = goal
            .after(&random.walk(&goal, walk_length))
            .expect("a walk is legal");
        let puzzle = Puzzle::new(start, goal.clone()).expect("the shapes are the same");

        let bytes_before = IN_USE.load(Relaxed);
        PEAK.store(bytes_before, Relaxed);
        let started = Instant::now();
        let run = lab
            .search(&puzzle, &Rules::default(), &mut manhattan, None)
            .expect("Manhattan cannot fail");
        ours.time += started.elapsed();
        ours.expanded += run.counts.expanded;
        let stored = run.counts.generated - run.counts.duplicates;
        if stored > LEAST_NODES_TO_WEIGH {
            let bytes = PEAK.load(Relaxed) - bytes_before;
            most_bytes = most_bytes.max(bytes as f64 / stored as f64);
        }

        let started = Instant::now();
        let peer = run_peer(&puzzle);
        theirs.time += started.elapsed();
        theirs.expanded += peer.expanded;
        assert_eq!(run.path().map(<[Move]>::len), Some(peer.length));
    }
    let ours = ours.millions_a_second();
    let theirs = theirs.millions_a_second();
    let ratio = ours / theirs;
    println!(
        "{shape}: {ours:.1} M expansions a second, against {theirs:.1} M: {ratio:.2}x; \
         at most {most_bytes:.1} bytes a node"
    );
}

fn main() {
    compare(Shape::EIGHT, 3000, 1000);
    compare(Shape::FIFTEEN, 60, 50);
}
