//! What a program's whole output says about a puzzle.

use std::ops::RangeInclusive;

use super::bare::{json_moves, letters, read_list, read_solution};
use super::claims::Claims;
use super::error::SolutionError;
use super::grids::Grids;
use super::mentions::{Line, Mentions};
use super::reading::{Form, Reading};
use super::tokens::tokens;
use super::written::WrittenSolution;
use super::{directions, log, numbers, trace};
use crate::{Letters, Puzzle};

/// The tokens of a line take many times its bytes, so a longer line must be a bare list.
const MAX_TOKENISED_LINE_BYTES: usize = 4 << 20;

/// What a text says about a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// It gives moves, which may be wrong.
    Solution(WrittenSolution),
    /// It gives only a length or a cost.
    Number {
        /// That number.
        value: f64,
        /// If the text is nothing but digits, they may be meant as these tiles.
        as_tiles: Option<WrittenSolution>,
    },
    /// It says that there is no solution.
    Unsolvable,
}

/// One form of the solution, of which a text may have several.
#[derive(Clone)]
pub(super) struct Candidate {
    pub solution: WrittenSolution,
    pub reading: Reading,
}

/// Whether the moves of a text stand beside the boards of the path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    Alone,
    Boards,
    BackwardBoards,
}

impl Answer {
    /// The solution to check. There is none if the text rightly calls the puzzle unsolvable.
    pub fn into_solution(self, puzzle: &Puzzle) -> Result<Option<WrittenSolution>, SolutionError> {
        match self {
            Self::Solution(solution) => Ok(Some(solution)),
            Self::Number { value: 0.0, .. } => Ok(Some(WrittenSolution::Directions(Vec::new()))),
            Self::Number { as_tiles, .. } => as_tiles.map(Some).ok_or(SolutionError::OnlyNumber),
            Self::Unsolvable if puzzle.is_solvable() => Ok(Some(WrittenSolution::Denial)),
            Self::Unsolvable => Ok(None),
        }
    }

    /// The solution, where nothing else will do.
    pub fn into_moves(self, puzzle: &Puzzle) -> Result<WrittenSolution, SolutionError> {
        self.into_solution(puzzle)?.ok_or(SolutionError::NotFound)
    }
}

impl Candidate {
    /// Whether the two are the same steps, or the same solution in different forms.
    pub fn is_same_as(&self, other: &Self, puzzle: &Puzzle) -> bool {
        let path = self.solution.solving_path(puzzle);
        self.solution == other.solution
            || path.is_some() && path == other.solution.solving_path(puzzle)
    }
}

/// Reads a solution, or all that a program printed when it was given this puzzle.
///
/// An error means that the text could not be read, and not that it is wrong. Bare directions are
/// returned as they are written, whoever's they are.
///
/// ```
/// use tilestar_puzzle::notation::{Answer, read_answer};
/// use tilestar_puzzle::{Goal, Letters, Puzzle};
///
/// let puzzle = Puzzle::toward("123405786".parse()?, &Goal::Last)?;
/// let output = "Solved with 3 nodes left.\nMove 5 left\nMove 6 up\n";
/// let Answer::Solution(solution) = read_answer(output, &puzzle)? else { panic!() };
/// let (path, bad_move) = solution.follow(puzzle.start(), Letters::Blank);
/// assert_eq!((Letters::Blank.spell(&path).as_str(), bad_move), ("RD", None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn read_answer(text: &str, puzzle: &Puzzle) -> Result<Answer, SolutionError> {
    match letters(text) {
        Some(solution) => Ok(Answer::Solution(solution)),
        None => read_text(text, puzzle),
    }
}

fn read_text(text: &str, puzzle: &Puzzle) -> Result<Answer, SolutionError> {
    if let Some(moves) = json_moves(text) {
        return read_answer(&moves, puzzle);
    }
    // Some editors end each line with a return alone.
    if text.contains('\r') && !text.contains('\n') {
        return read_text(&text.replace('\r', "\n"), puzzle);
    }
    if text
        .lines()
        .any(|line| line.len() > MAX_TOKENISED_LINE_BYTES)
    {
        return read_bulk(text, puzzle).map(Answer::Solution);
    }
    let is_digits = text.trim().bytes().all(|byte| byte.is_ascii_digit());
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    // A first line that is a mere number may count the steps, or be the whole answer.
    let starts_with_count = is_short_number(first_line);
    let is_bare = is_bare(text);
    let list = match read_list(text, puzzle.shape()) {
        Err(SolutionError::TooLong) if is_bare => return Err(SolutionError::TooLong),
        Ok(list) if is_bare && !starts_with_count && list.solves(puzzle) => {
            return Ok(Answer::Solution(list));
        }
        list => list,
    };

    let output = Output::read(text, puzzle);
    if output.mentions.is_full() {
        return read_bulk(text, puzzle).map(Answer::Solution);
    }
    let solution = output.solution(puzzle);
    // Boards that are one move apart could be a mere echo, so they do not outweigh a claim.
    let is_right =
        |solution: &WrittenSolution| solution.solves(puzzle) && solution.steps(puzzle.start()) > 1;
    let is_right = matches!(&solution, Ok(Some(solution)) if is_right(solution));
    if output.claims.says_unsolvable() && !is_right {
        return Ok(Answer::Unsolvable);
    }
    if let Some(solution) = solution? {
        return Ok(Answer::Solution(solution));
    }
    if let Some(value) = output.claims.number() {
        let as_tiles = list.ok().filter(|_| is_digits);
        return Ok(Answer::Number { value, as_tiles });
    }
    // With nothing else to go by, the start and the goal may be meant as the path.
    let is_one_line = !text.trim().contains('\n');
    if !output.grids.boards.is_empty() {
        let path = trace::read(&output.grids.boards, puzzle)?.solution;
        if is_one_line || !output.mentions.has_words || path.solves(puzzle) {
            return Ok(Answer::Solution(path));
        }
    }
    match list {
        Ok(list) if is_bare => Ok(Answer::Solution(list)),
        Err(stray) if is_one_line => Err(stray),
        _ => Err(SolutionError::NotFound),
    }
}

/// Reads a text that is too much to tokenise. It must be a bare list, or have one on a long line.
fn read_bulk(text: &str, puzzle: &Puzzle) -> Result<WrittenSolution, SolutionError> {
    let is_long = |line: &&str| line.len() > MAX_TOKENISED_LINE_BYTES;
    let margins: String = text
        .split_inclusive('\n')
        .filter(|line| !is_long(line))
        .collect();
    let long_lines: Vec<_> = text
        .split_inclusive('\n')
        .zip(1..)
        .filter(|(line, _)| is_long(line))
        .collect();
    let (list, line) = match long_lines[..] {
        [(list, line)] if !margins.trim().is_empty() && has_no_moves(&margins, puzzle) => {
            (list, Some(line))
        }
        _ => (text, None),
    };
    let solution = read_solution(list, puzzle.shape())?;
    let form = match solution {
        WrittenSolution::Directions(_) => Form::Directions,
        WrittenSolution::Boards(_) => Form::Boards { backward: false },
        // Cells and totals would be taken for tiles.
        _ if list.contains('(') || !is_bare(list) => {
            return Err(SolutionError::Unclear {
                line: line.unwrap_or(1),
            });
        }
        _ => Form::Tiles,
    };
    Ok(match line {
        Some(line) => WrittenSolution::Interpreted(
            Box::new(solution),
            Reading {
                form,
                first_line: line,
                last_line: line,
            },
        ),
        None => solution,
    })
}

/// Whether the text before or after a long list has no step of its own.
pub(super) fn has_no_moves(text: &str, puzzle: &Puzzle) -> bool {
    match read_answer(text, puzzle) {
        Ok(Answer::Solution(solution)) => solution.steps(puzzle.start()) == 0,
        // A number that is a tile may be a move.
        Ok(Answer::Number { value, as_tiles }) => {
            as_tiles.is_none() || value >= puzzle.shape().cells() as f64
        }
        Err(SolutionError::NotFound | SolutionError::Stray(_)) => true,
        _ => false,
    }
}

/// Whether the labels and comments that a list is read without can hide no step and name no total.
/// One label may stand before the list, as in `Moves: 7 4 1`, but not before a mere number.
fn is_bare(text: &str) -> bool {
    if text
        .split('#')
        .skip(1)
        .any(|comment| !comment.starts_with(' '))
    {
        return false;
    }
    let Some((label, rest)) = text.trim().split_once([':', '=']) else {
        return true;
    };
    let hides_steps = label.contains(|letter: char| letter == '\n' || letter.is_numeric());
    !is_short_number(rest) && !hides_steps && !rest.trim().contains([':', '=', '\n'])
}

/// Whether a text is one number, of a size that is likelier a length than tiles run together.
fn is_short_number(text: &str) -> bool {
    const SHORTEST_TILES: u32 = 100;
    text.trim()
        .parse()
        .is_ok_and(|number: u32| number < SHORTEST_TILES)
}

/// All that a text was found to hold.
struct Output {
    grids: Grids,
    /// The path through the boards, unless they are only printed back.
    path: Option<Result<Candidate, SolutionError>>,
    company: Company,
    has_log: bool,
    mentions: Mentions,
    claims: Claims,
}

impl Output {
    fn read(text: &str, puzzle: &Puzzle) -> Self {
        let mut mentions = Mentions::default();
        let mut claims = Claims::default();
        let mut grids = Grids::find(text, puzzle.shape(), |number, line| {
            let tokens = tokens(line);
            claims.read(line, &tokens);
            mentions.read(number, tokens);
        });
        let logged = log::length(&grids.boards, puzzle);
        if let Some(last) = grids.boards[..logged].last() {
            let lines = grids.boards[0].first_line..=last.last_line;
            let is_logged = |line: &Line| lines.contains(&line.number);
            mentions.lines.retain(|line| !is_logged(line));
            grids.boards.drain(..logged);
        }
        mentions.drop_prose();
        let path = trace::path(&grids.boards, puzzle);
        let company = match &path {
            None => Company::Alone,
            Some(Ok(path)) if path.reading.form == (Form::Boards { backward: true }) => {
                Company::BackwardBoards
            }
            Some(_) => Company::Boards,
        };
        directions::drop_decoration(&mut mentions, company);
        Self {
            grids,
            path,
            company,
            has_log: logged > 0,
            mentions,
            claims,
        }
    }

    /// The solution on which all the forms in the text agree.
    fn solution(&self, puzzle: &Puzzle) -> Result<Option<WrittenSolution>, SolutionError> {
        let forms = self.forms(puzzle);
        if let Some(line) = self.damaged_line(forms.as_deref().unwrap_or_default(), puzzle) {
            return Err(SolutionError::DamagedBoard { line });
        }
        let mut forms = forms?.into_iter();
        let Some(first) = forms.next() else {
            return Ok(None);
        };
        for other in forms {
            let are_both_wrong = !first.solution.solves(puzzle) && !other.solution.solves(puzzle);
            if !are_both_wrong && !first.is_same_as(&other, puzzle) {
                return Err(SolutionError::Contradiction(first.reading, other.reading));
            }
        }
        Ok(Some(if self.took_a_choice(first.reading) {
            WrittenSolution::Interpreted(Box::new(first.solution), first.reading)
        } else {
            first.solution
        }))
    }

    /// Each form that the text gives the solution in. Those that show whose moves they are come first.
    fn forms(&self, puzzle: &Puzzle) -> Result<Vec<Candidate>, SolutionError> {
        if let Some(word) = &self.mentions.stray {
            return Err(SolutionError::Stray(word.clone()));
        }
        let boards = self.path.clone().transpose()?;
        let directions = directions::read(&self.mentions, puzzle, self.company)?;
        let other = boards.as_ref().or(directions.as_ref());
        let other_length = other.map(|other| other.solution.steps(puzzle.start()));
        let numbers = numbers::read(&self.mentions, puzzle, other_length)?;
        Ok([boards, numbers, directions]
            .into_iter()
            .flatten()
            .collect())
    }

    /// The first line that starts a damaged board, and is not just the moves of some form.
    fn damaged_line(&self, forms: &[Candidate], puzzle: &Puzzle) -> Option<usize> {
        // After directions, counts on lines of their own may look like the rows of the only board.
        let is_directions = |form: &Candidate| form.reading.form == Form::Directions;
        if self.grids.boards.is_empty()
            && forms.iter().any(is_directions)
            && self.grids.damaged.len() == 1
        {
            return None;
        }
        let is_list = |Candidate { solution, reading }: &&Candidate| match reading.form {
            Form::Boards { .. } => false,
            _ if reading.first_line == reading.last_line => true,
            // Boards may stand between these moves.
            _ if self.path.is_some() => false,
            // The rows of a board would not slide for long.
            Form::Tiles => {
                let (path, bad_move) = solution.follow(puzzle.start(), Letters::Blank);
                bad_move.is_none() || path.len() > puzzle.shape().cols()
            }
            _ => true,
        };
        let lists: Vec<_> = forms
            .iter()
            .filter(is_list)
            .map(|form| form.reading.lines())
            .collect();
        let has_boards = self.path.is_some();
        let is_moves = |damaged: &RangeInclusive<usize>| {
            lists.iter().any(|list| {
                let overlaps = list.start() <= damaged.end() && damaged.start() <= list.end();
                // Beside a list, a count or two may look like further rows.
                list == damaged || overlaps && !has_boards
            })
        };
        let damaged = self.grids.damaged.iter().find(|lines| !is_moves(lines))?;
        Some(*damaged.start())
    }

    /// Whether the text was more than a bare list of directions, tiles or boards from the start.
    fn took_a_choice(&self, reading: Reading) -> bool {
        let is_plain_form = matches!(
            reading.form,
            Form::Directions | Form::Tiles | Form::Boards { backward: false }
        );
        let lines = reading.lines();
        let boards = self.grids.boards.iter().map(|shown| shown.first_line);
        let mut used = self
            .mentions
            .lines
            .iter()
            .map(|line| line.number)
            .chain(boards);
        let has_more = self.has_log || self.mentions.has_words;
        !is_plain_form || has_more || used.any(|line| !lines.contains(&line))
    }
}
