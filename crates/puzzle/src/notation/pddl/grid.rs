//! Lays the cells of a problem out by their names, without yet saying which way is up.

use std::collections::{BTreeSet, HashMap};

use super::orientation::direction;
use super::{Fact, Placement, number};
use crate::notation::text::has_any;
use crate::{Board, Move, Shape};

/// Parts of the predicates that say, without a direction, that two places are next to each other.
const NEIGHBOUR_WORDS: [&str; 8] = ["adj", "neigh", "next", "inc", "dec", "succ", "conn", "link"];
/// Names of rows and columns that have no number, in their order.
const ORDINALS: [&[&str]; 3] = [
    &["top", "left"],
    &["mid", "center", "centre"],
    &["bot", "right"],
];

/// The one or two names of a cell.
pub type Names<'a> = &'a [&'a str];

/// Whether a fact puts two cells, two rows or two columns next to each other.
pub fn is_link(fact: &Fact<'_>) -> bool {
    let has_direction = direction(fact.predicate).is_some();
    fact.arguments.len() == 2 && (has_direction || has_any(fact.predicate, &NEIGHBOUR_WORDS))
}

/// A layout in which the first part of a cell's names is its row.
pub struct Grid<'a> {
    shape: Shape,
    pub cells: HashMap<Names<'a>, usize>,
    /// The cell that a link's argument stands for. For a row or a column, it is the first.
    linked_cells: HashMap<&'a str, usize>,
}

impl<'a> Grid<'a> {
    /// The rectangles that these cells can form, the likeliest first.
    pub fn all(mut cells: BTreeSet<Names<'a>>, links: &[&'a Fact<'a>]) -> Vec<Self> {
        if cells.first().is_some_and(|cell| cell.len() == 2) {
            return Vec::from_iter(Self::by_halves(&cells, |cell| [cell[0], cell[1]]));
        }
        // The blank's cell may be named nowhere else.
        cells.extend(links.iter().flat_map(|link| link.arguments.chunks(1)));
        // Names such as `p_2_10` and `b3`, then such as `p21`, then such as `cell7`.
        let grids = [
            Self::by_halves(&cells, |cell| split_before_last_number(cell[0])),
            Self::by_halves(&cells, |cell| split_before_last_character(cell[0])),
            Self::by_order(&cells, links),
        ];
        grids.into_iter().flatten().collect()
    }

    /// The layout in which each half of a cell's names is a coordinate.
    fn by_halves(
        cells: &BTreeSet<Names<'a>>,
        halves: impl Fn(Names<'a>) -> [&'a str; 2],
    ) -> Option<Self> {
        let ranks_of = |half: usize| ranks(cells.iter().map(|cell| halves(cell)[half]));
        let rows = ranks_of(0);
        let cols = ranks_of(1);
        let shape = Shape::new(rows.len(), cols.len()).ok()?;
        let mut grid = Self::new(shape, cells, |cell| {
            let [row, col] = halves(cell);
            shape.cell(rows[row], cols[col])
        });
        // Where rows and columns share their names, a link says nothing of either alone.
        if !rows.keys().any(|name| cols.contains_key(name)) {
            let first_cells = rows.iter().map(|(&name, &row)| (name, shape.cell(row, 0)));
            grid.linked_cells.extend(first_cells.chain(cols));
        }
        (shape.cells() <= cells.len() + 1).then_some(grid)
    }

    /// The layout of cells that are counted through. The links show the length of a line, or else
    /// the board is square.
    fn by_order(cells: &BTreeSet<Names<'a>>, links: &[&Fact<'a>]) -> Option<Self> {
        let ranks = ranks(cells.iter().map(|cell| cell[0]));
        let span = |link: &&Fact<'_>| ranks[link.arguments[0]].abs_diff(ranks[link.arguments[1]]);
        let shape = match links.iter().map(span).max() {
            Some(cols @ 2..) => Shape::new(cells.len() / cols, cols).ok()?,
            _ => Shape::square(cells.len())?,
        };
        (shape.cells() == cells.len()).then(|| Self::new(shape, cells, |cell| ranks[cell[0]]))
    }

    fn new(shape: Shape, cells: &BTreeSet<Names<'a>>, place: impl Fn(Names<'a>) -> usize) -> Self {
        let with_one_name = cells.iter().filter(|cell| cell.len() == 1);
        Self {
            shape,
            cells: cells.iter().map(|&cell| (cell, place(cell))).collect(),
            linked_cells: with_one_name.map(|&cell| (cell[0], place(cell))).collect(),
        }
    }

    /// Whether a link joins neighbours, or else things that are no part of the board.
    pub fn agrees_with(&self, link: &Fact<'_>) -> bool {
        let is_known = |name| self.linked_cells.contains_key(name);
        self.step(link).is_some() || !link.arguments.iter().all(is_known)
    }

    /// The way from a link's second argument to its first.
    pub fn step(&self, link: &Fact<'_>) -> Option<Move> {
        let to = *self.linked_cells.get(link.arguments[0])?;
        let from = *self.linked_cells.get(link.arguments[1])?;
        let (step, _) = self.shape.neighbours(from).find(|&(_, cell)| cell == to)?;
        Some(step)
    }

    /// The board, if each tile is placed once. The cell that is left over is the blank's.
    pub fn board(&self, placements: &[Placement<'_>]) -> Option<Board> {
        let mut tiles = vec![None; self.shape.cells()];
        for placed in placements {
            let cell = self.cells[&placed.cell[..]];
            if *tiles[cell].get_or_insert(placed.tile) != placed.tile {
                return None;
            }
        }
        let tiles: Vec<u32> = tiles.into_iter().map(Option::unwrap_or_default).collect();
        Board::new(self.shape, &tiles).ok()
    }
}

/// The place of each name in the order that a person would give them: `p9` comes before `p10`.
fn ranks<'a>(names: impl Iterator<Item = &'a str>) -> HashMap<&'a str, usize> {
    let ordinal = |name: &str| ORDINALS.iter().position(|words| has_any(name, words));
    let key = |name: &'a str| (number(name), ordinal(name), name);
    let sorted: BTreeSet<_> = names.map(key).collect();
    sorted.into_iter().map(|(.., name)| name).zip(0..).collect()
}

fn split_before_last_number(name: &str) -> [&str; 2] {
    let head = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    name.split_at(head.len()).into()
}

fn split_before_last_character(name: &str) -> [&str; 2] {
    let last = name.chars().next_back().map_or(0, char::len_utf8);
    name.split_at(name.len() - last).into()
}
