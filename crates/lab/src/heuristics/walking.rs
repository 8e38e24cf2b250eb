//! Takahashi's walking distance.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use tilestar_puzzle::{Board, Stop, Tile};

use super::home_positions;
use crate::Lab;

/// The most entries in a table. 4x4 has 24,964, and 5x5 would have 65 million.
const MAX_ENTRIES: usize = 1_500_000;
/// While the table grows.
const BYTES_AN_ENTRY: u64 = 100;

/// The heuristic, unless its tables would be too large.
pub fn distance(
    goal: &Board,
    lab: &Lab<'_>,
) -> Result<Option<impl FnMut(&[Tile]) -> u32 + use<>>, Stop> {
    let (shape, homes) = (goal.shape(), home_positions(goal));
    let Some(rows) = Walks::new(shape.rows(), shape.cols(), homes[0].0, lab)? else {
        return Ok(None);
    };
    let Some(cols) = Walks::new(shape.cols(), shape.rows(), homes[0].1, lab)? else {
        return Ok(None);
    };
    Ok(Some(move |tiles: &[Tile]| {
        let (mut by_rows, mut by_cols) = (0, 0);
        for (cell, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let (here, home) = (shape.position(cell), homes[usize::from(tile)]);
            (by_rows, by_cols) = (
                by_rows + rows.unit(here.0, home.0),
                by_cols + cols.unit(here.1, home.1),
            );
        }
        rows.distances[&by_rows] + cols.distances[&by_cols]
    }))
}

/// The moves across lines that sort the tiles into their own lines, by how many tiles of each line are in each.
struct Walks {
    lines: usize,
    /// The bits of one count.
    bits: usize,
    distances: FxHashMap<u128, u32>,
}

impl Walks {
    fn new(
        lines: usize,
        length: usize,
        blank_home: usize,
        lab: &Lab<'_>,
    ) -> Result<Option<Self>, Stop> {
        let mut walks = Self {
            lines,
            bits: length.ilog2() as usize + 1,
            distances: FxHashMap::default(),
        };
        if lines * lines * walks.bits > 128 || lines > 4 && lines * length > 16 {
            return Ok(None);
        }
        let solved = (0..lines)
            .map(|line| walks.unit(line, line) * (length - usize::from(line == blank_home)) as u128)
            .sum();
        walks.distances.insert(solved, 0);
        let mut level: Vec<(u128, usize)> = vec![(solved, blank_home)];
        for distance in 1.. {
            lab.limit.check()?;
            if walks.distances.len() as u64 * BYTES_AN_ENTRY > lab.memory_limit {
                return Err(Stop::Memory);
            }
            for (counts, blank) in std::mem::take(&mut level) {
                for line in [blank.wrapping_sub(1), blank + 1]
                    .into_iter()
                    .filter(|&line| line < lines)
                {
                    for home in 0..lines {
                        let (from, to) = (walks.unit(line, home), walks.unit(blank, home));
                        if counts & (from * ((1 << walks.bits) - 1)) != 0
                            && let Entry::Vacant(entry) = walks.distances.entry(counts - from + to)
                        {
                            level.push((*entry.insert_entry(distance).key(), line));
                        }
                    }
                }
            }
            if level.is_empty() || walks.distances.len() > MAX_ENTRIES {
                break;
            }
        }
        Ok(level.is_empty().then_some(walks))
    }

    /// What a tile adds to the key when it is in `line` and belongs in `home`.
    fn unit(&self, line: usize, home: usize) -> u128 {
        1 << ((line * self.lines + home) * self.bits)
    }
}
