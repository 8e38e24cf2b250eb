//! Which tiles are grouped, for each shape and each strength of table.

use tilestar_puzzle::Shape;

/// The most cells for which there are tables.
pub const MAX_CELLS: usize = 16;

/// One strength of tables for a shape.
#[derive(Debug, PartialEq, Eq)]
pub struct Tier {
    /// The group of each cell of the goal, row by row.
    ///
    /// A search takes the greater of two sums, from two ways to turn or mirror the layout.
    pub layout: &'static str,
    /// Whether it covers every home of the blank, which lets a search also run from the goal to the start.
    pub every_home: bool,
    /// The longest redundant stretch of moves that is pruned.
    pub pruning_depth: usize,
    /// The mean time for a uniformly drawn board, in microseconds. Only the ratios matter.
    pub effort: u32,
}

const fn one_way(layout: &'static str, pruning_depth: usize, effort: u32) -> Tier {
    Tier { layout, every_home: false, pruning_depth, effort }
}

const fn two_way(layout: &'static str, pruning_depth: usize, effort: u32) -> Tier {
    Tier { every_home: true, ..one_way(layout, pruning_depth, effort) }
}

/// The tiers for each shape that is no wider than tall, by rows and columns. The weakest comes first.
const TIERS: &[((usize, usize), &[Tier])] = &[
    // Exact tables solve these. Their patterns serve only as a heuristic to study.
    ((2, 2), &[one_way("aa bb", 2, 1)]),
    ((3, 2), &[one_way("aa ab bb", 2, 1)]),
    ((4, 2), &[one_way("aa aa bb bb", 2, 1)]),
    ((3, 3), &[one_way("aaa aab bbb", 2, 1)]),
    ((5, 2), &[one_way("aa aa ab bb bb", 2, 1)]),
    ((4, 3), &[one_way("aaa aaa bbb bbb", 8, 25)]),
    ((6, 2), &[one_way("aa aa aa bb bb bb", 10, 25)]),
    ((7, 2), &[one_way("aa aa ab bb bb cc cc", 10, 1500), one_way("aa aa aa ab bb bb bb", 12, 45)]),
    (
        (5, 3),
        &[
            one_way("aaa aab cbb cbb ccc", 8, 5500),
            one_way("aaa aaa bbb bbb ccc", 10, 1000),
            one_way("aaa aaa aab bbb bbb", 12, 100),
        ],
    ),
    (
        (8, 2),
        &[
            one_way("aa aa aa bb bb bc cc cc", 10, 2700),
            one_way("aa aa aa aa bb bb bb bc", 12, 160),
            one_way("aa aa aa aa bb bb bb bb", 14, 110),
        ],
    ),
    (
        (4, 4),
        &[
            one_way("aaab aabb ccdb ccdd", 8, 12_000),
            one_way("aaaa aaac bbbc bbbc", 10, 1400),
            one_way("aaaa aaaa bbbc bbbb", 12, 420),
            two_way("aaaa aaaa bbbb bbbb", 14, 150),
        ],
    ),
];

/// The tiers for a shape that is no wider than tall. Shapes without tables have none.
pub fn of(shape: Shape) -> &'static [Tier] {
    TIERS.iter().find(|(sides, _)| *sides == (shape.rows(), shape.cols())).map_or(&[], |(_, tiers)| tiers)
}
