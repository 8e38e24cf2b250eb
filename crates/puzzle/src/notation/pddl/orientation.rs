//! Decides which way up a problem's board is.
//!
//! No turn of a board changes the length of its solution, but each changes the board that is shown
//! and the directions of the moves.

use super::Fact;
use super::grid::{Grid, Names};
use crate::notation::record::Remark;
use crate::notation::text::{has_any, quotable};
use crate::{Board, Goal, Move, Symmetry};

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

impl Direction {
    fn allows(self, step: Move) -> bool {
        let is_vertical = matches!(step, Move::Up | Move::Down);
        match self {
            Self::Side(side) => side == step,
            Self::Vertical => is_vertical,
            Self::Horizontal => !is_vertical,
        }
    }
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

/// The turn that a problem's facts, names and goal speak for, and a remark if it is only assumed.
/// `names` are those of any one cell.
pub fn upright(
    grid: &Grid<'_>,
    names: Names<'_>,
    links: &[&Fact<'_>],
    start: &Board,
    goal: &Board,
) -> (Symmetry, Option<Remark>) {
    let clue = |link: &&Fact<'_>| direction(link.predicate).zip(grid.step(link));
    let clues: Vec<(Direction, Move)> = links.iter().filter_map(clue).collect();
    let is_usual = |turn: Symmetry, board| Goal::name_of(&turn.board(board)).is_some();
    let evidence = |turn: Symmetry| {
        let agrees = |(direction, step): &&(Direction, Move)| direction.allows(turn.step(*step));
        let counts_up = |step| matches!(turn.inverse().step(step), Move::Down | Move::Right);
        let row = usize::from(Direction::Horizontal.allows(turn.step(Move::Down)));
        Evidence {
            agreeing_facts: clues.iter().filter(agrees).count(),
            fits_rows_and_columns: row_axis(names, ROW_AND_COLUMN) == Some(row),
            has_columns_in_order: counts_up(Move::Right),
            has_usual_goal: is_usual(turn, goal),
            fits_x_and_y: row_axis(names, Y_AND_X) == Some(row),
            has_rows_in_order: counts_up(Move::Down),
            is_customary: row == names.len() - 1,
        }
    };
    let turn = Symmetry::all()
        .max_by_key(|&turn| evidence(turn))
        .expect("there are eight");

    let tells_top = |(direction, _): &(Direction, Move)| {
        matches!(direction, Direction::Side(Move::Up | Move::Down))
    };
    let is_told = evidence(turn).fits_rows_and_columns
        || clues.iter().any(tells_top)
        || is_usual(turn, goal)
        || is_usual(turn, start);
    let name = |shown: usize| {
        let mut cells = grid.cells.iter();
        let named = cells.find(|&(_, &cell)| turn.cell(start.shape(), cell) == shown);
        named.map_or("?".to_owned(), |(names, _)| quotable(&names.join(" ")))
    };
    let remark = Remark::Orientation {
        top_left: name(0),
        top_right: name(turn.shape(start.shape()).cols() - 1),
    };
    (turn, (!is_told).then_some(remark))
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
