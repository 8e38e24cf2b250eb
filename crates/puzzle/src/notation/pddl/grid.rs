//! Lays the cells of a problem out by their names, without yet saying which way is up.

use std::collections::{BTreeSet, HashMap};

use super::orientation::direction;
use super::{Fact, number};
use crate::Shape;
use crate::notation::record::Fault;
use crate::notation::text::has_any;

/// Parts of the predicates that say, without a direction, that two places are next to each other.
const NEIGHBOUR_WORDS: [&str; 8] = ["adj", "neigh", "next", "inc", "dec", "succ", "conn", "link"];
/// Names of rows and columns that have no number, in their order.
const ORDINALS: [&[&str]; 3] = [
    &["top", "left"],
    &["mid", "center", "centre"],
    &["bot", "right"],
];

/// A cell's place along the two axes, in the order in which its names give them.
pub type Place = [usize; 2];

/// The facts that put two cells, two rows or two columns next to each other.
pub fn links<'a, 'b>(facts: &'b [Fact<'a>]) -> Vec<&'b Fact<'a>> {
    let is_link = |fact: &&Fact<'_>| {
        fact.arguments.len() == 2
            && (has_any(fact.predicate, &NEIGHBOUR_WORDS) || direction(fact.predicate).is_some())
    };
    facts.iter().filter(is_link).collect()
}

pub struct Grid<'a> {
    /// Its first axis as the rows.
    pub shape: Shape,
    pub places: HashMap<&'a [&'a str], Place>,
    /// Where the rows and columns have names of their own, the place of each along its axis.
    axes: [HashMap<&'a str, usize>; 2],
}

impl<'a> Grid<'a> {
    /// The first layout of these cells that is a rectangle and agrees with the links.
    pub fn new(mut cells: BTreeSet<&'a [&'a str]>, links: &[&'a Fact<'a>]) -> Result<Self, Fault> {
        let agrees = |grid: &Self| links.iter().all(|link| grid.joins_neighbours(link));
        if cells.first().is_some_and(|cell| cell.len() == 2) {
            let grid = Self::by_halves(&cells, |cell| [cell[0], cell[1]]).ok_or(Fault::Pddl)?;
            return Some(grid).filter(agrees).ok_or(Fault::PddlCells);
        }
        // The blank's cell may be named nowhere else.
        cells.extend(links.iter().flat_map(|link| link.arguments.chunks(1)));
        // Names such as `p_2_10` and `b3`, then such as `p21`, then such as `cell7`.
        let layouts = [
            Self::by_halves(&cells, |cell| split_before_last_number(cell[0])),
            Self::by_halves(&cells, |cell| split_before_last_character(cell[0])),
            Self::by_order(&cells, links),
        ];
        let grid = layouts.into_iter().flatten().find(agrees);
        grid.ok_or(Fault::PddlCells)
    }

    /// The layout in which each half of a cell's name is a coordinate.
    fn by_halves(
        cells: &BTreeSet<&'a [&'a str]>,
        halves: impl Fn(&'a [&'a str]) -> [&'a str; 2],
    ) -> Option<Self> {
        let axes = [0, 1].map(|axis| ranks(cells.iter().map(|cell| halves(cell)[axis])));
        let shape = Shape::new(axes[0].len(), axes[1].len()).ok()?;
        let place = |cell| [0, 1].map(|axis| axes[axis][halves(cell)[axis]]);
        let places = cells.iter().map(|&cell| (cell, place(cell))).collect();
        let is_full = shape.cells() <= cells.len() + 1;
        is_full.then_some(Self {
            shape,
            places,
            axes,
        })
    }

    /// The layout of cells that are counted through. The links show the length of a line, or else
    /// the board is square.
    fn by_order(cells: &BTreeSet<&'a [&'a str]>, links: &[&Fact<'a>]) -> Option<Self> {
        let ranks = ranks(cells.iter().map(|cell| cell[0]));
        let span = |link: &&Fact<'_>| ranks[link.arguments[0]].abs_diff(ranks[link.arguments[1]]);
        let shape = match links.iter().map(span).max() {
            Some(cols @ 2..) => Shape::new(cells.len() / cols, cols).ok()?,
            _ => Shape::square(cells.len())?,
        };
        let place = |cell: &[&str]| shape.position(ranks[cell[0]]).into();
        (shape.cells() == cells.len()).then(|| Self {
            shape,
            places: cells.iter().map(|&cell| (cell, place(cell))).collect(),
            axes: Default::default(),
        })
    }

    /// The places of a link's two ends. Of a row or a column, it is the place of its first cell.
    pub fn ends(&self, link: &Fact<'a>) -> Option<[Place; 2]> {
        let [from, to] = [link.arguments[0], link.arguments[1]];
        let cell = |name: &'a str| self.places.get(&[name][..]).copied();
        if let (Some(from), Some(to)) = (cell(from), cell(to)) {
            return Some([from, to]);
        }
        let along = |axis: usize| {
            let mut ends = [[0; 2]; 2];
            ends[0][axis] = *self.axes[axis].get(from)?;
            ends[1][axis] = *self.axes[axis].get(to)?;
            Some(ends)
        };
        along(0).or_else(|| along(1))
    }

    /// Whether rows and columns share their names, so that a link says nothing of either alone.
    pub fn shares_names(&self) -> bool {
        let has_two_names = self.places.keys().any(|cell| cell.len() == 2);
        has_two_names
            && self.axes[0]
                .keys()
                .any(|name| self.axes[1].contains_key(name))
    }

    fn joins_neighbours(&self, link: &Fact<'a>) -> bool {
        let distance = |[from, to]: [Place; 2]| from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]);
        self.ends(link).is_none_or(|ends| distance(ends) == 1)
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
