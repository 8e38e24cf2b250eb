//! Decides which way up a problem's board is.
//!
//! No turn of a board changes the length of its solution, but each changes the board that is shown
//! and the directions of the moves.

use super::grid::{Grid, Place};
use super::{Fact, Placement};
use crate::notation::record::{Record, Remark};
use crate::notation::text::{has_any, quotable};
use crate::{Board, Goal, Move, Shape};

/// The predicates that say on which side of its second argument the first one lies.
#[rustfmt::skip]
const SIDES: [(Move, &[&str]); 4] = [
    (Move::Up, &["above", "northof", "topof", "adjns"]),
    (Move::Down, &["below", "under", "southof", "adjsn"]),
    (Move::Left, &["leftof", "westof", "adjwe"]),
    (Move::Right, &["rightof", "eastof", "adjew"]),
];
/// `(north a b)` is written for both orders, so such a predicate tells only its axis.
const VERTICAL_WORDS: [&str; 5] = ["up", "down", "north", "south", "vert"];
const HORIZONTAL_WORDS: [&str; 5] = ["left", "right", "east", "west", "hori"];

/// Names of the rows' coordinate and of the columns'.
const ROW_AND_COLUMN: [&[&str]; 2] = [&["row", "r"], &["col", "column", "c"]];
/// These say less, since many people count the rows with x.
const Y_AND_X: [&[&str]; 2] = [&["y", "v", "py"], &["x", "h", "px"]];

/// What a predicate says of the way from its second argument to its first.
#[derive(Clone, Copy)]
pub enum Direction {
    Side(Move),
    Vertical,
    Horizontal,
}

pub fn direction(predicate: &str) -> Option<Direction> {
    let name = predicate.replace(['-', '_'], "");

    // The `up` of `occupies` is none.
    let has_at_an_end = |words: &[&str]| {
        let is_at_an_end = |word: &&str| name.starts_with(word) || name.ends_with(word);
        words.iter().any(is_at_an_end)
    };
    if let Some(&(side, _)) = SIDES.iter().find(|(_, words)| has_any(&name, words)) {
        Some(Direction::Side(side))
    } else if has_at_an_end(&VERTICAL_WORDS) {
        Some(Direction::Vertical)
    } else {
        has_at_an_end(&HORIZONTAL_WORDS).then_some(Direction::Horizontal)
    }
}

/// One of the eight ways to draw a grid.
#[derive(Clone, Copy)]
struct Orientation {
    /// Which of a place's coordinates is the row.
    row_axis: usize,
    rows_count_up: bool,
    columns_count_leftward: bool,
}

impl Orientation {
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            row_axis: bits & 1,
            rows_count_up: bits & 2 != 0,
            columns_count_leftward: bits & 4 != 0,
        })
    }

    fn shape(self, grid: &Grid<'_>) -> Shape {
        match self.row_axis {
            0 => grid.shape,
            _ => grid.shape.transposed(),
        }
    }

    fn cell(self, place: Place, shape: Shape) -> usize {
        let mut row = place[self.row_axis];
        let mut col = place[1 - self.row_axis];
        if self.rows_count_up {
            row = shape.rows() - 1 - row;
        }
        if self.columns_count_leftward {
            col = shape.cols() - 1 - col;
        }
        shape.cell(row, col)
    }

    /// The board, if each tile is placed once. The cell that is left over is the blank's.
    fn board(self, grid: &Grid<'_>, placements: &[Placement<'_>]) -> Option<Board> {
        let shape = self.shape(grid);
        let mut tiles = vec![None; shape.cells()];
        for placed in placements {
            let cell = self.cell(grid.places[&placed.cell[..]], shape);
            if *tiles[cell].get_or_insert(placed.tile) != placed.tile {
                return None;
            }
        }
        let tiles: Vec<u32> = tiles.into_iter().map(Option::unwrap_or_default).collect();
        Board::new(shape, &tiles).ok()
    }

    fn agrees_with(self, clue: &Clue, shape: Shape) -> bool {
        let [first, second] = clue.ends.map(|place| self.cell(place, shape));
        let is_vertical = shape.position(first).1 == shape.position(second).1;
        match clue.direction {
            Direction::Side(side) => shape.neighbour(second, side) == Some(first),
            Direction::Vertical => is_vertical,
            Direction::Horizontal => !is_vertical,
        }
    }
}

/// A fact that has a direction.
struct Clue {
    direction: Direction,
    ends: [Place; 2],
}

/// What speaks for an orientation, from the strongest reason to the weakest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    agreeing_facts: usize,
    fits_rows_and_columns: bool,
    /// Nobody counts columns from the right, so a mirrored goal is meant as it is.
    has_columns_in_order: bool,
    has_usual_goal: bool,
    fits_x_and_y: bool,
    has_rows_in_order: bool,
    /// Two names are mostly x and then y, but a single name has the row first.
    is_customary: bool,
}

/// The start and the goal, the way up that the problem's facts, names and goal speak for.
pub fn upright_record(
    grid: &Grid<'_>,
    start: &[Placement<'_>],
    goal: &[Placement<'_>],
    links: &[&Fact<'_>],
    remarks: &mut Vec<Remark>,
) -> Option<Record> {
    let clue = |link: &&Fact<'_>| {
        let direction = direction(link.predicate)?;
        let ends = grid.ends(link)?;
        Some(Clue { direction, ends })
    };
    let links = if grid.shares_names() { &[] } else { links };
    let clues: Vec<Clue> = links.iter().filter_map(clue).collect();
    let names = &start.first()?.cell;
    let is_usual = |board: &Board| Goal::name_of(board).is_some();
    let evidence = |way: Orientation| {
        let agrees = |clue: &&Clue| way.agrees_with(clue, way.shape(grid));
        Evidence {
            agreeing_facts: clues.iter().filter(agrees).count(),
            fits_rows_and_columns: row_axis(names, ROW_AND_COLUMN) == Some(way.row_axis),
            has_columns_in_order: !way.columns_count_leftward,
            has_usual_goal: way.board(grid, goal).is_some_and(|goal| is_usual(&goal)),
            fits_x_and_y: row_axis(names, Y_AND_X) == Some(way.row_axis),
            has_rows_in_order: !way.rows_count_up,
            is_customary: way.row_axis == names.len() - 1,
        }
    };
    let way = Orientation::all().max_by_key(|&way| evidence(way))?;
    let board = way.board(grid, start)?;

    let found = evidence(way);
    let tells_top = |clue: &Clue| matches!(clue.direction, Direction::Side(Move::Up | Move::Down));
    let is_told = found.has_usual_goal
        || found.fits_rows_and_columns
        || clues.iter().any(tells_top)
        || is_usual(&board);
    let goal = way.board(grid, goal)?;
    if !is_told {
        let shape = board.shape();
        let name = |cell: usize| {
            let mut places = grid.places.iter();
            let named = places.find(|&(_, &place)| way.cell(place, shape) == cell);
            named.map_or("?".to_owned(), |(names, _)| quotable(&names.join(" ")))
        };
        remarks.push(Remark::Orientation {
            top_left: name(0),
            top_right: name(shape.cols() - 1),
        });
    }
    Record::new(board, Some(goal), 1).ok()
}

/// Which coordinate is the row, if a cell's names have a word for the row and one for the column.
fn row_axis(names: &[&str], words: [&[&str]; 2]) -> Option<usize> {
    let names = names.join(" ");
    let place = |words: &[&str]| {
        let mut runs = names.split(|letter: char| !letter.is_alphabetic());
        runs.position(|run| words.contains(&run))
    };
    Some(usize::from(place(words[0])? > place(words[1])?))
}
