//! Makes a solution of all the directions in a text, with the numbers beside them.

use super::answer::{Candidate, Company};
use super::bare::MAX_MOVES;
use super::conventions::{Outcome, Steps};
use super::error::SolutionError;
use super::mentions::{Item, Line, Mentions, Number};
use super::reading::{Form, Reading};
use super::roles::Role;
use super::vocabulary::Spelling;
use super::written::WrittenSolution;
use crate::{Move, Puzzle, Shape};

/// The most times that a text is taken to give one solution.
const MAX_LISTS: usize = 16;

/// A direction with its numbers.
struct Step {
    line: usize,
    list: List,
    direction: Move,
    numbers: Vec<Number>,
}

/// Tells apart the lists of a text that gives its solution more than once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct List {
    spelling: Spelling,
    /// The line that a list of several moves to a line starts on.
    first_line: Option<usize>,
}

/// Drops the arrows that only lead from one step to the next, and a key to the directions.
pub fn drop_decoration(mentions: &mut Mentions, company: Company) {
    if arrows_connect(&mentions.lines, company) {
        for line in &mut mentions.lines {
            line.items.retain(|item| arrow(item).is_none());
        }
    }
    if company != Company::Alone || !mentions.lines.iter().all(is_key) {
        mentions.lines.retain(|line| !is_key(line));
    }
    mentions.lines.retain(|line| !line.items.is_empty());
}

fn arrow(item: &Item) -> Option<Move> {
    match item {
        Item::Direction(direction) if direction.spelling == Spelling::Arrow => Some(direction.step),
        _ => None,
    }
}

/// Arrows connect if they all point one way, and there are boards or other steps to connect.
fn arrows_connect(lines: &[Line], company: Company) -> bool {
    let mut arrows = lines.iter().flat_map(|line| &line.items).filter_map(arrow);
    let Some(first) = arrows.next() else {
        return false;
    };
    let leads_to_step = |pair: &[Item]| arrow(&pair[0]).is_some() && arrow(&pair[1]).is_none();
    let has_steps = lines
        .iter()
        .any(|line| line.items.windows(2).any(leads_to_step));
    arrows.all(|step| step == first) && (has_steps || company != Company::Alone)
}

/// Whether a line is like `Operators: up, down, left, right`.
fn is_key(line: &Line) -> bool {
    let mut steps: Vec<Move> = line.directions().map(|direction| direction.step).collect();
    steps.dedup();
    let lists_all =
        matches!(steps[..], [a, b, c, d] if b == a.opposite() && d == c.opposite() && c != a);
    lists_all && line.items.len().is_multiple_of(steps.len()) && !line.phrase.is_empty()
}

/// The solution that the directions give, if there are any.
pub fn read(
    mentions: &Mentions,
    puzzle: &Puzzle,
    company: Company,
) -> Result<Option<Candidate>, SolutionError> {
    let mut steps = steps(&mentions.lines);
    let Some(first) = steps.first() else {
        return Ok(None);
    };
    let line = first.line;
    if company == Company::Alone {
        refuse_strays(mentions, &steps)?;
    }

    let joined = read_in_either_order(&mut steps, puzzle, company);
    let is_solution = joined
        .as_ref()
        .is_ok_and(|joined| joined.solution.solves(puzzle));
    if company != Company::Alone && !is_solution && is_one_move_twice(&mentions.lines) {
        steps[1].list.first_line = Some(steps[1].line);
    }
    steps.sort_by_key(|step| step.list);
    let lists: Vec<_> = steps
        .chunk_by_mut(|a, b| a.list == b.list)
        .take(MAX_LISTS + 1)
        .collect();
    let has_one_spelling = lists
        .iter()
        .all(|list| list[0].list.spelling == lists[0][0].list.spelling);
    if lists.len() == 1 || !mentions.has_words && has_one_spelling {
        return joined.map(Some);
    }
    if let Some(list) = repeated_list(lists, puzzle, company) {
        return Ok(Some(list));
    }
    // Several lists that are wrong together may each have been meant alone.
    let is_clear = |joined: &Candidate| !mentions.has_words || joined.solution.solves(puzzle);
    joined
        .ok()
        .filter(is_clear)
        .map(Some)
        .ok_or(SolutionError::Unclear { line })
}

/// The solution that each of the lists gives, if it is the same.
fn repeated_list(lists: Vec<&mut [Step]>, puzzle: &Puzzle, company: Company) -> Option<Candidate> {
    if lists.len() > MAX_LISTS {
        return None;
    }
    let mut lists = lists
        .into_iter()
        .map(|list| read_in_either_order(list, puzzle, company).ok());
    let first = lists.next()??;
    let are_same = lists.all(|list| list.is_some_and(|list| list.is_same_as(&first, puzzle)));
    are_same.then_some(first)
}

/// Whether the only directions are on two lines with different words, such as a list of one move
/// and then the caption of its board.
fn is_one_move_twice(lines: &[Line]) -> bool {
    let mut phrases = lines
        .iter()
        .flat_map(|line| line.directions().map(|_| line.phrase));
    matches!([(); 3].map(|()| phrases.next()), [Some(first), Some(second), None] if first != second)
}

/// A word alone among the moves must have been meant as one.
fn refuse_strays(mentions: &Mentions, steps: &[Step]) -> Result<(), SolutionError> {
    let first = &steps[0];
    let last = &steps[steps.len() - 1];
    let is_among_moves = |line: usize| {
        let is_in_list = |step: &Step| step.line == line && step.list.first_line.is_some();
        first.line < line && line < last.line || is_in_list(first) || is_in_list(last)
    };
    match mentions
        .lone_words
        .iter()
        .find(|lone| is_among_moves(lone.line))
    {
        Some(lone) => Err(SolutionError::Stray(lone.word.clone())),
        None => Ok(()),
    }
}

/// Each direction of each line, with the numbers on its side.
fn steps(lines: &[Line]) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for line in lines {
        let mut directions = line.directions();
        let Some(first) = directions.next() else {
            continue;
        };
        let is_list = directions.any(|other| other.spelling == first.spelling);
        let wrapped = steps.last().filter(|last| {
            let may_continue = is_list || last.list.first_line.is_some();
            last.line + 1 == line.number && line.phrase.is_empty() && may_continue
        });
        let first_line = match wrapped {
            Some(last) => last.list.first_line,
            None => is_list.then_some(line.number),
        };
        let numbers_lead = is_list && matches!(line.items[0], Item::Number(_));
        let start = steps.len();
        let mut waiting = Vec::new();
        for item in &line.items {
            match *item {
                Item::Direction(direction) => steps.push(Step {
                    line: line.number,
                    list: List {
                        spelling: direction.spelling,
                        first_line,
                    },
                    direction: direction.step,
                    numbers: std::mem::take(&mut waiting),
                }),
                Item::Number(number) => match steps[start..].last_mut() {
                    Some(last) if !numbers_lead && !number.is_prefix => last.numbers.push(number),
                    _ => waiting.push(number),
                },
            }
        }
        let last = steps.last_mut().expect("the line has a direction");
        last.numbers.append(&mut waiting);
    }
    steps
}

/// Beside boards that run backward, the moves may run either way.
fn read_in_either_order(
    steps: &mut [Step],
    puzzle: &Puzzle,
    company: Company,
) -> Result<Candidate, SolutionError> {
    if company == Company::BackwardBoards {
        steps.reverse();
        let backward = read_list(steps, puzzle);
        steps.reverse();
        if backward
            .as_ref()
            .is_ok_and(|list| list.solution.solves(puzzle))
        {
            return backward;
        }
    }
    read_list(steps, puzzle)
}

fn read_list(steps: &[Step], puzzle: &Puzzle) -> Result<Candidate, SolutionError> {
    let ends = [steps[0].line, steps[steps.len() - 1].line];
    let first_line = ends[0].min(ends[1]);
    let last_line = ends[0].max(ends[1]);
    let (solution, form) =
        interpret(steps, puzzle)?.ok_or(SolutionError::Unclear { line: first_line })?;
    let reading = Reading {
        form,
        first_line,
        last_line,
    };
    Ok(Candidate { solution, reading })
}

/// Decides what the numbers are: run lengths, tiles, cells, or no part of the moves.
fn interpret(
    steps: &[Step],
    puzzle: &Puzzle,
) -> Result<Option<(WrittenSolution, Form)>, SolutionError> {
    let of_directions = |moves| Some((WrittenSolution::Directions(moves), Form::Directions));
    let of_outcome = |outcome: Outcome| {
        let form = outcome.form;
        Some((outcome.solution(), form))
    };
    let directions = || steps.iter().map(|step| step.direction).collect::<Vec<_>>();
    let numbers = || steps.iter().flat_map(|step| &step.numbers);
    if numbers().next().is_none() {
        return Ok(of_directions(directions()));
    }
    let are_run_lengths = numbers().all(|number| number.role == Role::Suffix);
    let width = steps[0].numbers.len();
    if steps.iter().any(|step| step.numbers.len() != width) {
        return Ok(if are_run_lengths {
            of_directions(expanded(steps)?)
        } else if has_only_totals(steps) {
            of_directions(directions())
        } else {
            counted_solution(steps, puzzle)
        });
    }

    let all = Steps {
        width,
        numbers: numbers().map(|number| number.value).collect(),
        directions: directions(),
        are_actions: numbers().all(|number| number.role == Role::Argument),
    };
    let outcome = all.replay(puzzle);
    if are_run_lengths {
        let moves = WrittenSolution::Directions(expanded(steps)?);
        return Ok(match outcome {
            Some(tiles) if tiles.is_convincing() && !moves.solves(puzzle) => of_outcome(tiles),
            _ => Some((moves, Form::Directions)),
        });
    }
    if outcome.as_ref().is_some_and(|outcome| outcome.is_solution) {
        return Ok(outcome.and_then(of_outcome));
    }
    let columns = move_columns(&all, &steps[0].numbers, puzzle);
    if columns.is_empty() {
        return Ok(of_directions(all.directions));
    }
    let parts = all.with_columns(&columns);
    let tiles = 1..puzzle.shape().cells() as u32;
    let are_tiles = parts.width == 1 && parts.numbers.iter().all(|tile| tiles.contains(tile));
    let Some(outcome) = parts.replay(puzzle) else {
        return Ok(None);
    };
    if outcome.is_convincing() {
        return Ok(of_outcome(outcome));
    }
    // `2U 2R` and `up x2` are likelier counts than wrong tiles, if they can be made as such.
    if counted(steps, puzzle.shape()).is_some_and(|moves| moves.is_legal(puzzle)) {
        return Ok(counted_solution(steps, puzzle));
    }
    let is_clear = are_tiles || parts.are_actions;
    Ok(Some(outcome).filter(|_| is_clear).and_then(of_outcome))
}

/// The moves, if the numbers may be counts: they fit the board, no word names them, and no two
/// steps in a row have one direction.
fn counted(steps: &[Step], shape: Shape) -> Option<WrittenSolution> {
    let is_count = |number: &Number| {
        let fits = (number.value as usize) < shape.rows().max(shape.cols());
        fits && matches!(number.role, Role::Loose | Role::Suffix)
    };
    let has_count = |step: &Step| step.numbers.len() <= 1 && step.numbers.iter().all(is_count);
    let are_runs = steps
        .windows(2)
        .all(|pair| pair[0].direction != pair[1].direction);
    let moves = (are_runs && steps.iter().all(has_count)).then(|| expanded(steps))?;
    moves.ok().map(WrittenSolution::Directions)
}

/// The same, if they solve the puzzle. `Move 2 up` and `1R 1D` could as well be wrong tiles.
fn counted_solution(steps: &[Step], puzzle: &Puzzle) -> Option<(WrittenSolution, Form)> {
    let moves = counted(steps, puzzle.shape()).filter(|moves| moves.solves(puzzle))?;
    let has_a_run = steps.len() > 1 && moves.steps(puzzle.start()) > steps.len();
    has_a_run.then_some((moves, Form::Directions))
}

/// The columns that are part of the moves. Others number the steps, or are a table of g, h and f.
fn move_columns(steps: &Steps, first_step: &[Number], puzzle: &Puzzle) -> Vec<usize> {
    let shape = puzzle.shape();
    let is_loose = |column: usize| first_step[column].role == Role::Loose;
    // An estimate ends at 0, which is no tile, from higher than any coordinate.
    let is_estimate = |column: usize| {
        let is_high = first_step[column].value as usize > shape.rows().max(shape.cols());
        is_high && steps.len() > 1 && steps.column(column).last() == Some(0) && is_loose(column)
    };
    let is_table = steps.width > 1 && (0..steps.width).any(is_estimate);
    let is_other = |column| is_loose(column) && (is_table || column == 0 && steps.is_counter(0));
    (0..steps.width)
        .filter(|&column| !is_other(column))
        .collect()
}

/// Whether the only numbers stand before or after a whole list, like its length.
fn has_only_totals(steps: &[Step]) -> bool {
    let is_total = |number: &Number| number.role == Role::Loose && !number.is_prefix;
    let is_loose = |step: &Step| step.numbers.iter().all(is_total);
    let [first, inner @ .., last] = steps else {
        return false;
    };
    let is_list = first.list.first_line.is_some();
    is_list && is_loose(first) && is_loose(last) && inner.iter().all(|step| step.numbers.is_empty())
}

/// The moves of steps whose numbers are run lengths.
fn expanded(steps: &[Step]) -> Result<Vec<Move>, SolutionError> {
    let length = |step: &Step| {
        step.numbers
            .first()
            .map_or(1, |number| number.value as usize)
    };
    if steps.iter().map(length).fold(0, usize::saturating_add) > MAX_MOVES {
        return Err(SolutionError::TooLong);
    }
    let runs = steps
        .iter()
        .map(|step| std::iter::repeat_n(step.direction, length(step)));
    Ok(runs.flatten().collect())
}
