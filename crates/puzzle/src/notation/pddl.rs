//! PDDL problems of the sliding-tile domains: `(at t5 x1 y2)` or `(at t_5 p_2_1)`.

use super::record::{Fault, ReadError, Record};
use crate::{Board, Shape};

/// Where a tile is, as the problem numbers rows and columns.
struct Fact {
    tile: usize,
    row: usize,
    col: usize,
}

/// Reads a whole problem.
pub fn read(text: &str) -> Result<Record, ReadError> {
    problem(text).ok_or(Fault::Pddl.at(1))
}

fn problem(text: &str) -> Option<Record> {
    let lines: Vec<&str> = text.lines().map(|line| before(line, ';')).collect();
    let code = lines.join(" ").to_lowercase();
    let mut start = Vec::new();
    let mut goal = Vec::new();
    let mut section = "";
    for form in code.split('(') {
        let words: Vec<&str> = before(form, ')').split_whitespace().collect();
        let fact = match words[..] {
            ["at", ref arguments @ ..] => tile_fact(arguments)?,
            ["blank" | "empty", ref arguments @ ..] => blank_fact(arguments)?,
            [keyword, ..] if keyword.starts_with(':') => {
                section = keyword;
                continue;
            }
            _ => continue,
        };
        match section {
            ":init" => start.push(fact),
            ":goal" => goal.push(fact),
            _ => {}
        }
    }

    let facts = || start.iter().chain(&goal);
    let top = facts().map(|fact| fact.row).min()?;
    let left = facts().map(|fact| fact.col).min()?;
    let last_row = facts().map(|fact| fact.row - top).max()?;
    let last_col = facts().map(|fact| fact.col - left).max()?;
    let shape = Shape::new(last_row.checked_add(1)?, last_col.checked_add(1)?).ok()?;
    let board = |facts: &[Fact]| {
        // A goal often does not say where the blank is.
        let mut tiles = vec![0; shape.cells()];
        for fact in facts {
            let cell = shape.cell(fact.row - top, fact.col - left);
            tiles[cell] = fact.tile.try_into().unwrap_or(u32::MAX);
        }
        Board::new(shape, &tiles).ok()
    };
    Some(Record {
        board: board(&start)?,
        goal: Some(board(&goal)?),
        line: 1,
    })
}

/// The fact of `t5 x1 y2` or `t_5 p_2_1`. Separate coordinates are x and then y, but a single name
/// has the row first.
fn tile_fact(arguments: &[&str]) -> Option<Fact> {
    match numbers(arguments)[..] {
        [tile, col, row] if arguments.len() == 3 => Some(Fact { tile, row, col }),
        [tile, row, col] => Some(Fact { tile, row, col }),
        _ => None,
    }
}

/// The same for the blank, which has no name.
fn blank_fact(arguments: &[&str]) -> Option<Fact> {
    tile_fact(&[&["0"], arguments].concat())
}

/// All the numbers within some words.
fn numbers(words: &[&str]) -> Vec<usize> {
    words
        .iter()
        .flat_map(|word| word.split(|letter: char| !letter.is_ascii_digit()))
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

/// The text up to a sign, or all of it.
fn before(text: &str, sign: char) -> &str {
    text.split_once(sign).map_or(text, |(start, _)| start)
}
