//! Which tiles are grouped, for each shape and each strength of table.

use tilestar_puzzle::Shape;

/// The most cells for which there are tables.
pub const MAX_CELLS: usize = 16;

/// One strength of tables for a shape.
#[derive(Debug, PartialEq, Eq)]
pub struct Tier {
    /// The group of each cell of the goal, row by row. Group `a` has a cell of every class, for the blank's home.
    ///
    /// A search takes the greater of two sums. They come from turning or mirroring a layout where that gives another
    /// with the blank in group `a`, and otherwise from a second layout.
    pub layouts: &'static [&'static str],
    /// Whether it covers every home of the blank, which lets a search also run from the goal to the start.
    pub every_home: bool,
    /// The longest redundant stretch of moves that is pruned.
    pub pruning_depth: usize,
    /// The nodes that a uniformly drawn board takes on average, in thousands. Only the ratios matter.
    pub effort: u32,
}

const fn tier(layouts: &'static [&'static str], pruning_depth: usize, effort: u32) -> Tier {
    Tier { layouts, every_home: false, pruning_depth, effort }
}

const fn two_way(layouts: &'static [&'static str], pruning_depth: usize, effort: u32) -> Tier {
    Tier { every_home: true, ..tier(layouts, pruning_depth, effort) }
}

/// The tiers for a shape that is no wider than it is tall, the weakest first. Shapes without tables have none.
pub fn of(shape: Shape) -> &'static [Tier] {
    if let Ok(spec) = std::env::var("TIER") {
        static T: std::sync::OnceLock<Vec<Tier>> = std::sync::OnceLock::new();
        return T.get_or_init(|| { let p: Vec<&'static str> = spec.leak().split(',').collect();
          vec![Tier { layouts: p[2..].to_vec().leak(), every_home: p[0] == "2", pruning_depth: p[1].parse().unwrap(), effort: 1 }] });
    }
    match (shape.rows(), shape.cols()) {
        (4, 4) => const {
            &[
                tier(&["aaab aabb ccdb ccdd"], 8, 3000),
                tier(&["aaab aaab ccbb cccb"], 8, 400),
                two_way(&["aabb aabb ccbb cccc"], 12, 100),
                two_way(&["aaaa aaaa bbbb bbbb"], 14, 10),
            ]
        },
        _ => &[],
    }
}
