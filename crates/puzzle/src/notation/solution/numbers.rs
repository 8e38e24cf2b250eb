//! Makes a solution of the numbers on the lines that have no direction: tiles, cells or actions.

use super::answer::Candidate;
use super::conventions::{Outcome, Steps};
use super::error::SolutionError;
use super::mentions::{Line, Mentions};
use super::reading::{Form, Reading};
use super::roles::Role;
use crate::{Puzzle, Shape};

/// Beside another form of the solution, a list of this many tiles is taken for a second one.
const MIN_SECOND_LIST: usize = 4;

/// The solution that the numbers give, if they look like one. `other_length` is the length of the
/// solution in another form, beside which most numbers are counts and values.
pub fn read(
    mentions: &Mentions,
    puzzle: &Puzzle,
    other_length: Option<usize>,
) -> Result<Option<Candidate>, SolutionError> {
    let shape = puzzle.shape();
    let mut lines: Vec<&Line> = mentions.lines.iter().collect();
    lines.retain(|line| line.directions().next().is_none());
    let role = keep_clearest(&mut lines, shape);
    if role == Role::Loose {
        drop_totals(&mut lines, shape);
    }
    if let Some(length) = other_length
        && !restates(&mut lines, role, length, shape)
    {
        return Ok(None);
    }
    let is_lone_number = matches!(lines[..], [only] if only.items.len() == 1 && !only.has_verb);
    if lines.is_empty() || role == Role::Loose && is_lone_number {
        return Ok(None);
    }

    if let Some(line) = lines.iter().find(|line| line.is_interrupted) {
        return Err(SolutionError::Unclear { line: line.number });
    }

    let mut outcome = replay(&lines, role, puzzle);
    let is_solution = outcome.as_ref().is_some_and(|outcome| outcome.is_solution);
    if (!is_solution || starts_with_count(&lines))
        && let Some(rest) = without_count(&lines)
    {
        lines = rest.to_vec();
        outcome = replay(&lines, role, puzzle);
    }
    let first_line = lines[0].number;
    let is_clear = |outcome: &Outcome| {
        outcome.is_solution
            || is_uniform(&lines)
                && !may_be_cells(&lines, outcome, puzzle)
                && (outcome.is_convincing() || is_plain(&lines, role, mentions, shape))
    };
    let outcome = outcome
        .filter(is_clear)
        .ok_or(SolutionError::Unclear { line: first_line })?;
    let reading = Reading {
        form: outcome.form,
        first_line,
        last_line: lines[lines.len() - 1].number,
    };
    let solution = outcome.solution();
    Ok(Some(Candidate { solution, reading }))
}

fn values(line: &Line) -> impl Iterator<Item = u32> {
    line.numbers().map(|number| number.value)
}

fn is_tile(number: u32, shape: Shape) -> bool {
    (1..shape.cells()).contains(&(number as usize))
}

fn is_coordinate(number: u32, shape: Shape) -> bool {
    number as usize <= shape.rows().max(shape.cols())
}

/// Keeps the lines of the kind that says most clearly that it is moves, and returns that kind.
fn keep_clearest(lines: &mut Vec<&Line>, shape: Shape) -> Role {
    let has = |line: &Line, role| line.numbers().any(|number| number.role == role);
    for role in [Role::Argument, Role::Coordinate, Role::Named] {
        let numbers = || {
            lines
                .iter()
                .flat_map(|line| line.numbers())
                .filter(|number| number.role == role)
        };
        let count = numbers().count();
        let fitting = numbers().filter(|number| is_coordinate(number.value, shape));
        // One pair may be a list of two tiles, and pairs of larger numbers are values.
        let are_cells = || count > 2 && 4 * fitting.count() >= 3 * count;
        if count > 0 && (role != Role::Coordinate || are_cells()) {
            lines.retain(|line| has(line, role) || line.has_verb);
            return role;
        }
    }
    Role::Loose
}

/// Drops the lines at either end that hold a single number which is no tile.
fn drop_totals(lines: &mut Vec<&Line>, shape: Shape) {
    let is_total = |line: &&&Line| {
        line.items.len() == 1
            && !line.has_verb
            && values(line).all(|number| !is_tile(number, shape))
    };
    let trailing = lines.iter().rev().take_while(is_total).count();
    lines.truncate(lines.len() - trailing);
    let leading = lines.iter().take_while(is_total).count();
    lines.drain(..leading);
}

/// Keeps the lines that give a solution of about this length again. Returns whether there are any.
fn restates(lines: &mut Vec<&Line>, role: Role, length: usize, shape: Shape) -> bool {
    if role != Role::Loose {
        // One line with a cell or two tells where the blank is, or the size of the board.
        return lines.len() > 1 || lines[0].items.len() > 2 || lines[0].has_verb;
    }
    let is_list = |line: &Line| {
        line.items.len() >= MIN_SECOND_LIST
            && line.items.len().abs_diff(length) <= 1
            && values(line).all(|number| is_tile(number, shape))
            && !values(line).is_sorted()
            && !values(line).is_sorted_by(|a, b| a >= b)
    };
    lines.retain(|line| line.has_verb || is_list(line));
    !lines.is_empty() && !steps(lines, 1, role).is_counter(0)
}

/// The lines without a first or last one that only gives the number of steps.
fn without_count<'a, 'b>(lines: &'a [&'b Line]) -> Option<&'a [&'b Line]> {
    let counts = |line: &Line, rest: &[&Line]| {
        let numbers: usize = rest.iter().map(|line| line.items.len()).sum();
        let is_count = |count| [numbers, rest.len()].contains(&(count as usize));
        !rest.is_empty() && line.items.len() == 1 && !line.has_verb && values(line).all(is_count)
    };
    match lines {
        [first, rest @ ..] if counts(first, rest) => Some(rest),
        // After tiles that stand one to a line, it could as well be a move too many.
        [rest @ .., last] if counts(last, rest) && rest[0].items.len() > 1 => Some(rest),
        _ => None,
    }
}

fn steps(lines: &[&Line], width: usize, role: Role) -> Steps {
    Steps {
        width,
        numbers: lines.iter().flat_map(|line| values(line)).collect(),
        directions: Vec::new(),
        are_actions: role == Role::Argument,
    }
}

/// The number of numbers on each line, if it is the same.
fn common_width(lines: &[&Line]) -> Option<usize> {
    let width = lines[0].items.len();
    lines
        .iter()
        .all(|line| line.items.len() == width)
        .then_some(width)
}

/// Replays the numbers as a step on each line, and as one long list.
fn replay(lines: &[&Line], role: Role, puzzle: &Puzzle) -> Option<Outcome> {
    let mut ways = Vec::new();
    let list_widths: &[usize] = match role {
        Role::Argument => &[],
        // These are cells, the two cells of a move, and a tile with one or both.
        Role::Coordinate => &[2, 4, 3, 5],
        _ => &[1],
    };
    for &width in list_widths {
        if lines
            .iter()
            .all(|line| line.items.len().is_multiple_of(width))
        {
            ways.push(steps(lines, width, role));
        }
    }
    let is_cell = |line: &Line| line.numbers().all(|number| number.role == Role::Coordinate);
    if let Some(width) = common_width(lines)
        && (lines.len() > 1 || role != Role::Loose || is_cell(lines[0]))
    {
        let each_line = steps(lines, width, role);
        let starts_loose = lines[0]
            .numbers()
            .next()
            .is_some_and(|number| number.role == Role::Loose);
        if width > 1 && lines.len() > 1 && starts_loose && each_line.is_counter(0) {
            ways.push(each_line.with_columns(&Vec::from_iter(1..width)));
        }
        if !list_widths.contains(&width) {
            ways.push(each_line);
        }
    }
    Outcome::best(ways.iter().filter_map(|steps| steps.replay(puzzle)))
}

/// Whether wrong tiles, such as `2 2`, make sense as cells that lack their brackets.
fn may_be_cells(lines: &[&Line], outcome: &Outcome, puzzle: &Puzzle) -> bool {
    let cells = steps(lines, 2, Role::Coordinate);
    let is_coordinate = |&number: &u32| is_coordinate(number, puzzle.shape());
    outcome.form == Form::Tiles
        && !outcome.is_convincing()
        && cells.numbers.len().is_multiple_of(2)
        && cells.numbers.iter().all(is_coordinate)
        && cells
            .replay(puzzle)
            .is_some_and(|cells| cells.is_convincing())
}

/// Whether one statement could have printed all the lines. The first may follow a label.
fn is_uniform(lines: &[&Line]) -> bool {
    let later = &lines[1..];
    !starts_with_count(lines) && later.iter().all(|line| line.phrase == later[0].phrase)
}

/// A list is not wrapped after its first number.
fn starts_with_count(lines: &[&Line]) -> bool {
    matches!(lines, [first, second, ..] if first.items.len() == 1 && second.items.len() > 1)
}

/// Whether the lines can only be tiles or actions, even if the first step is wrong.
fn is_plain(lines: &[&Line], role: Role, mentions: &Mentions, shape: Shape) -> bool {
    let numbers = || lines.iter().flat_map(|line| values(line));
    let is_table =
        lines.len() > 1 && common_width(lines).is_some_and(|width| (2..=5).contains(&width));
    match role {
        Role::Argument => lines.iter().all(|line| line.has_verb),
        Role::Coordinate => false,
        _ if is_table => false,
        _ if !mentions.has_words => {
            numbers().filter(|&number| !is_tile(number, shape)).count() <= 1
        }
        _ => {
            numbers().all(|number| is_tile(number, shape))
                && (numbers().count() > 2 || lines[0].has_verb)
        }
    }
}
