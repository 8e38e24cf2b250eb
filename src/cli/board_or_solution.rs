//! Tells the boards from the solution among the arguments of `check` and `shorten`.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::io::IsTerminal;
use std::path::Path;

use super::arguments::{argument, inputs};
use super::{Context, Failure};
use crate::Shape;
use crate::error::Error;
use crate::host::input::{Puzzles, Solutions, Source};
use crate::notation::{self, Fault, ReadOptions, WrittenSolution};
use crate::options::options;
use crate::request::BoardOptions;

/// The most arguments that are each tried as the last one of a board. Trying all would take time
/// quadratic in their number.
const MAX_TRIED_ENDS: usize = 1024;

options! {
    #[derive(Default)]
    pub struct BoardsAndSolutions {
        pub inputs: Vec<OsString> => inputs(),
        pub solution: Option<OsString> => argument("TEXT|FILE"),
    }
}

impl BoardsAndSolutions {
    /// The puzzles, and their solutions if any are given.
    pub fn open(
        &self,
        options: &BoardOptions,
        context: &Context,
    ) -> Result<(Puzzles, Option<Solutions>), Failure> {
        let (boards, solution) = match &self.solution {
            Some(solution) => (&self.inputs[..], std::slice::from_ref(solution)),
            None => self.inputs.split_at(board_arguments(&self.inputs, options)),
        };
        let solutions = match solution_source(solution) {
            Some(Source::Stdin) if Source::all(boards).contains(&Source::Stdin) => {
                return Err(Error::StdinTwice.into());
            }
            Some(source) => Some(Solutions::open(source, &context.interrupt)?),
            None => None,
        };
        Ok((context.puzzles(boards, options)?, solutions))
    }
}

/// How many of the arguments are the input. The rest are the solution.
fn board_arguments(words: &[OsString], options: &BoardOptions) -> usize {
    match Source::all(words).first() {
        Some(Source::Stdin) | None => words.len().min(1),
        // The boards are piped.
        _ if is_directions(&words[0]) && !std::io::stdin().is_terminal() => 0,
        Some(Source::File(_)) => 1,
        Some(Source::Typed(_)) => {
            let options = ReadOptions {
                size: options.target.size,
                likely_size: None,
                pairs: options.pairs,
            };
            typed_board_arguments(words, options)
        }
    }
}

/// The fewest words that hold the largest board. The first words of an unquoted board can be a
/// smaller one, such as `1 2 3 4`; and more words that add no cell can only be a solution.
fn typed_board_arguments(words: &[OsString], options: ReadOptions) -> usize {
    let is_solution = |word: &OsString| is_directions(word) && word.len() > 1 || is_object(word);
    let later_solution = words.iter().skip(1).position(is_solution);
    let most = later_solution.map_or(words.len(), |place| place + 1);
    let mut seen = HashSet::new();
    let distinct = words.iter().take_while(|&word| seen.insert(word)).count();

    let mut best: Option<(usize, BoardExtent)> = None;
    for count in (1..=most.min(MAX_TRIED_ENDS)).chain([distinct.min(most), most]) {
        let Some(mut extent) = BoardExtent::of(&words[..count], options) else {
            continue;
        };
        // A goal belongs to an unquoted board, but nothing does to one that is whole by itself.
        extent.has_goal |= count == 1;
        if best.is_none_or(|(_, best)| extent > best) {
            best = Some((count, extent));
        }
    }
    best.map_or(most, |(count, _)| count)
}

/// How much of a puzzle some words hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BoardExtent {
    cells: usize,
    has_goal: bool,
}

impl BoardExtent {
    fn of(words: &[OsString], options: ReadOptions) -> Option<Self> {
        let [Source::Typed(text)] = &Source::all(words)[..] else {
            return None;
        };
        let (cells, has_goal) = match &notation::read_all(text, options)[..] {
            [Ok(record)] => (record.board.tiles().len(), record.goal.is_some()),
            // The board lacks only its shape, which its goal may give.
            [Err(error)] if let Fault::Ambiguous(cells) = error.fault => (cells, false),
            [Err(start), Err(goal)]
                if options.pairs
                    && start.fault == goal.fault
                    && let Fault::Ambiguous(cells) = start.fault =>
            {
                (cells, true)
            }
            _ => return None,
        };
        Some(Self { cells, has_goal })
    }
}

fn is_directions(word: &OsStr) -> bool {
    let solution = word
        .to_str()
        .map(|text| notation::read_solution(text, Shape::EIGHT));
    matches!(solution, Some(Ok(WrittenSolution::Directions(moves))) if !moves.is_empty())
        && !Path::new(word).exists()
}

/// Whether it is a JSON object, such as `solve` prints.
fn is_object(word: &OsStr) -> bool {
    let value = word.to_str().map(serde_json::from_str::<serde_json::Value>);
    matches!(value, Some(Ok(serde_json::Value::Object(_))))
}

/// The words themselves, or the file that one word names.
pub fn solution_source(words: &[OsString]) -> Option<Source> {
    let has_extension = |path: &Path| {
        let extension = path.extension().and_then(OsStr::to_str);
        extension.is_some_and(|extension| extension.starts_with(char::is_alphabetic))
    };
    match &Source::all(words)[..] {
        _ if words.is_empty() => None,
        [Source::Stdin] => Some(Source::Stdin),
        [Source::File(path)] if path.exists() || has_extension(path) => {
            Some(Source::File(path.clone()))
        }
        _ => {
            let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
            Some(Source::Typed(words.join(" ")))
        }
    }
}
