//! Solvability by parity.

use smallvec::smallvec;

use crate::Puzzle;
use crate::board::{PerCell, zeroed};

/// The quantities whose parity no move can change.
///
/// A sideways move keeps the order in which the tiles are read. A vertical one carries a tile past `cols - 1` others.
/// So on an odd width the parity of the inversions never changes, and on an even width it changes exactly when the
/// blank changes rows. Every board with the goal's parity can reach the goal (Johnson and Story 1879).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parity {
    /// For each cell, how many later tiles precede its tile in the goal. The blank's cell has 0.
    pub inversions_by_cell: PerCell<u32>,
    /// How many rows the blank is from its home, on the even widths where that counts.
    pub blank_rows: Option<usize>,
}

impl Parity {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (shape, blank) = (puzzle.shape(), puzzle.start().blank());
        let homes = puzzle.homes();
        let mut inversions_by_cell: PerCell<u32> = zeroed(homes.len());
        let mut later = HomeSet::new(homes.len());
        for (cell, &home) in homes
            .iter()
            .enumerate()
            .rev()
            .filter(|&(cell, _)| cell != blank)
        {
            inversions_by_cell[cell] = later.insert(home.into());
        }
        let rows_apart = shape
            .position(blank)
            .0
            .abs_diff(shape.position(puzzle.goal().blank()).0);
        Self {
            inversions_by_cell,
            blank_rows: shape.cols().is_multiple_of(2).then_some(rows_apart),
        }
    }

    /// The pairs of tiles, not the blank, that stand in the opposite order to the goal's.
    pub fn inversions(&self) -> u64 {
        self.inversions_by_cell
            .iter()
            .map(|&count| u64::from(count))
            .sum()
    }

    /// The number that must be even: the inversions, plus the blank's rows where they count.
    pub fn total(&self) -> u64 {
        self.inversions() + self.blank_rows.unwrap_or(0) as u64
    }

    /// Whether the goal can be reached.
    pub fn is_solvable(&self) -> bool {
        self.total().is_multiple_of(2)
    }
}

/// A set of cells that counts its smaller members: words of bits, under a Fenwick tree of their sizes.
struct HomeSet(smallvec::SmallVec<[(u64, u32); 1]>);

impl HomeSet {
    fn new(cells: usize) -> Self {
        Self(if cells <= 64 {
            [(0, 0)].into()
        } else {
            smallvec![(0, 0); cells.div_ceil(64)]
        })
    }

    /// Adds a cell and returns how many smaller ones are in the set.
    fn insert(&mut self, cell: usize) -> u32 {
        let (words, word, bit) = (self.0.as_mut_slice(), cell / 64, 1 << (cell % 64));
        let mut smaller = (words[word].0 & (bit - 1)).count_ones();
        words[word].0 |= bit;
        let mut node = word;
        while node > 0 {
            smaller += words[node - 1].1;
            node &= node - 1;
        }
        node = word;
        while node < words.len() {
            words[node].1 += 1;
            node |= node + 1;
        }
        smaller
    }
}

#[cfg(test)]
mod tests {
    use crate::{Goal, Puzzle, Random, Shape};

    #[test]
    fn inversions_match_a_count_of_all_pairs() {
        let mut random = Random::new(1);
        for (rows, cols) in [(2, 2), (3, 3), (4, 4), (8, 8), (9, 15), (23, 20)] {
            let goal = random.board(&Goal::Last.board(Shape::new(rows, cols).unwrap()));
            let start = random.board(&goal);
            let place = |tile| goal.tiles().iter().position(|other| other == tile).unwrap();
            let places: Vec<_> = start
                .tiles()
                .iter()
                .filter(|&&tile| tile != 0)
                .map(place)
                .collect();
            let pairs: usize = (0..places.len())
                .map(|i| places[i..].iter().filter(|&&p| p < places[i]).count())
                .sum();
            assert_eq!(
                Puzzle::new(start, goal).unwrap().parity().inversions(),
                pairs as u64
            );
        }
    }
}
