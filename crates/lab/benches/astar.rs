//! A* with the Manhattan distance, side by side with the `pathfinding` crate's `astar` over a packed board.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use tilestar_lab::{Heuristic, Lab, NoOracle, Rules};
use tilestar_puzzle::{Board, Goal, Move, Puzzle, Random, Shape, Unlimited};

/// The system's allocator, with a count of the bytes in use and their peak.
struct Counting;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

fn count(old: usize, new: usize) {
    let in_use = IN_USE.load(Relaxed) + new - old;
    IN_USE.store(in_use, Relaxed);
    PEAK.store(PEAK.load(Relaxed).max(in_use), Relaxed);
}

#[allow(unsafe_code, clippy::undocumented_unsafe_blocks)]
// SAFETY: every call goes to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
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
static ALLOCATOR: Counting = Counting;

/// The length and the expansions of the peer, given tables for its moves and its heuristic.
fn peer(puzzle: &Puzzle) -> (usize, u64) {
    let (shape, homes) = (puzzle.shape(), puzzle.goal().cells_by_tile());
    let pack = |board: &Board| {
        board
            .tiles()
            .iter()
            .rev()
            .fold(0, |packed, &tile| packed << 4 | u64::from(tile))
    };
    let cost = |cell: usize, tile: usize| {
        if tile == 0 || cell.max(tile) >= shape.cells() {
            0
        } else {
            shape.distance(cell, homes[tile].into()) as u32
        }
    };
    let costs: Vec<[u32; 256]> = (0..shape.cells())
        .step_by(2)
        .map(|cell| std::array::from_fn(|byte| cost(cell, byte % 16) + cost(cell + 1, byte / 16)))
        .collect();
    let neighbours: Vec<Vec<usize>> = (0..shape.cells())
        .map(|cell| shape.neighbours(cell).map(|(_, next)| next).collect())
        .collect();
    let (goal, mut expanded) = (pack(puzzle.goal()), 0);
    let successors = |&board: &u64| {
        expanded += 1;
        let blank = (board.wrapping_sub(u64::MAX / 15) & !board & (u64::MAX / 15) << 3)
            .trailing_zeros() as usize
            / 4;
        neighbours[blank].iter().map(move |cell| {
            let tile = board >> (4 * cell) & 15;
            (board ^ tile << (4 * cell) ^ tile << (4 * blank), 1)
        })
    };
    let manhattan = |board: &u64| {
        costs
            .iter()
            .zip(board.to_le_bytes())
            .map(|(costs, byte)| costs[usize::from(byte)])
            .sum::<u32>()
    };
    let (_, length) =
        pathfinding::prelude::astar(&pack(puzzle.start()), successors, manhattan, |&board| {
            board == goal
        })
        .expect("solvable");
    (length as usize, expanded)
}

fn main() {
    let lab = Lab {
        oracle: &NoOracle,
        limit: &Unlimited,
        memory_limit: 8 << 30,
    };
    for (shape, boards, walk) in [(Shape::EIGHT, 3000, 1000), (Shape::FIFTEEN, 60, 50)] {
        let (goal, mut random) = (Goal::Last.board(shape), Random::new(1));
        let mut manhattan = lab
            .estimator(&Heuristic::default(), &goal)
            .expect("it serves every goal");
        let ([mut seconds, mut expanded], mut most_bytes) = ([[0.0; 2]; 2], 0f64);
        for _ in 0..boards {
            let path: Vec<Move> = random.walk(&goal, walk);
            let puzzle = Puzzle::new(goal.after(&path).expect("a walk is legal"), goal.clone())
                .expect("one shape");
            let (before, started) = (IN_USE.load(Relaxed), Instant::now());
            PEAK.store(before, Relaxed);
            let run = lab
                .search(&puzzle, &Rules::default(), &mut manhattan, None)
                .expect("Manhattan cannot fail");
            (seconds[0], expanded[0]) = (
                seconds[0] + started.elapsed().as_secs_f64(),
                expanded[0] + run.counts.expanded as f64,
            );
            let stored = run.counts.generated - run.counts.duplicates;
            if stored > 1000 {
                most_bytes = most_bytes.max((PEAK.load(Relaxed) - before) as f64 / stored as f64);
            }
            let started = Instant::now();
            let (length, nodes) = peer(&puzzle);
            (seconds[1], expanded[1]) = (
                seconds[1] + started.elapsed().as_secs_f64(),
                expanded[1] + nodes as f64,
            );
            assert_eq!(run.path().map(<[Move]>::len), Some(length));
        }
        let [ours, theirs] = [0, 1].map(|side| expanded[side] / seconds[side] / 1e6);
        println!(
            "{shape}: {ours:.1} M expansions a second, against {theirs:.1} M: {:.2}x; at most {most_bytes:.1} bytes a node",
            ours / theirs
        );
    }
}
