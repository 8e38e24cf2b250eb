//! From a caller's values to puzzles.

use std::ffi::OsString;

use super::super::arguments::{Boards, Command};
use super::super::input::{Puzzles, Reading};
use super::super::{Context, Failure};
use super::{Call, Extras, OTHER_COMMAND, Refusal, json};
use crate::notation::Fault;
use crate::report::{self, say};
use crate::{Board, Puzzle, PuzzleRecord};

/// The boards of a call.
#[derive(Debug)]
pub enum Input {
    /// What the command takes as `INPUT`: the text of any number of boards, or a file.
    Argument(OsString),
    /// The text of each board.
    Each(Vec<String>),
    /// The tiles of boards with this many each. `first` is the text of the first, which decides their shape.
    #[allow(missing_docs)]
    Array {
        first: String,
        cells: usize,
        tiles: Vec<i64>,
    },
}

impl Call {
    /// Each puzzle as a line of JSON, which can be given to another call.
    pub fn read(&self, input: &Input, extras: &Extras) -> Result<Vec<String>, Refusal> {
        self.with(extras, |context| {
            Ok(self
                .puzzles(input, context)?
                .iter()
                .map(|puzzle| json(&PuzzleRecord::of(puzzle)))
                .collect())
        })
    }

    pub(super) fn puzzle(&self, input: &Input, context: &Context) -> Result<Puzzle, Failure> {
        let [puzzle] = self
            .puzzles(input, context)?
            .try_into()
            .map_err(|found: Vec<_>| {
                let fault = if found.is_empty() {
                    Fault::Empty
                } else {
                    Fault::Several
                };
                Failure::bad_input(report::read_error(&fault, context.language()))
            })?;
        Ok(puzzle)
    }

    pub(super) fn puzzles(&self, input: &Input, context: &Context) -> Result<Vec<Puzzle>, Failure> {
        let boards = match &self.command {
            Command::Solve(arguments) => &arguments.boards,
            Command::Shorten(arguments) => &arguments.boards,
            Command::Search(arguments) => &arguments.boards,
            Command::Compare(arguments) => &arguments.boards,
            Command::Check(arguments) => &arguments.boards,
            _ => panic!("{OTHER_COMMAND}"),
        };
        let read = |reading: &Reading, text: &str, place: usize, count: usize| {
            let numbered = |message| {
                say!(
                    context.language(),
                    "input-board",
                    place = place.to_string(),
                    message = message
                )
            };
            reading.one(text).map_err(|message| {
                if count > 1 {
                    numbered(message)
                } else {
                    message
                }
            })
        };
        let puzzles: Result<_, String> = match input {
            Input::Argument(argument) => Puzzles::new(
                &Boards {
                    inputs: vec![argument.clone()],
                    ..boards.clone()
                },
                context,
            )?
            .collect(),
            Input::Each(texts) => {
                let reading = Reading::new(boards, context)?;
                texts
                    .iter()
                    .enumerate()
                    .map(|(place, text)| read(&reading, text, place, texts.len()))
                    .collect()
            }
            Input::Array {
                first,
                cells,
                tiles,
            } => {
                let (reading, rows) = (Reading::new(boards, context)?, tiles.chunks_exact(*cells));
                let model = read(&reading, first, 0, rows.len()).map_err(Failure::bad_input)?;
                let puzzle = |(place, row): (usize, &[i64])| {
                    let numbers: Vec<u32> = row
                        .iter()
                        .map(|&tile| tile.try_into().unwrap_or(u32::MAX))
                        .collect();
                    // Only the reader knows the other ways to write a blank, and what to say of a mistake.
                    let plain = Board::new(model.shape(), &numbers)
                        .ok()
                        .and_then(|board| Puzzle::new(board, model.goal().clone()).ok());
                    plain.map_or_else(
                        || {
                            read(
                                &reading,
                                &json(&row.chunks(model.shape().cols()).collect::<Vec<_>>()),
                                place,
                                rows.len(),
                            )
                        },
                        Ok,
                    )
                };
                rows.clone().enumerate().map(puzzle).collect()
            }
        };
        puzzles.map_err(Failure::bad_input)
    }
}
