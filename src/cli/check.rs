//! `tilestar check`.

use std::ffi::OsString;
use std::io::IsTerminal;

use super::arguments::{self, Boards, Format};
use super::batch::{Layout, Printer};
use super::input::{Puzzles, Source};
use super::{Context, Exit, Failure, json};
use crate::notation::{self, Fault, ReadOptions, WrittenSolution};
use crate::report::{self, Report, TableFormat, say};
use crate::{Check, Puzzle, Shape};

pub fn run(arguments: &arguments::Check, context: &Context) -> Result<Exit, Failure> {
    let (console, language, style) = (
        &context.console,
        context.language(),
        context.console.style(arguments.letters),
    );
    let (mut puzzles, text) = inputs(&arguments.boards, context)?;
    let format = arguments.format;
    let is_for_people = !matches!(format, Format::Json | Format::Csv);
    let is_batch = (text.is_some() || is_for_people) && puzzles.are_several();
    // A batch has a solution on each line.
    let mut solutions = text.iter().flat_map(|text| {
        if is_batch {
            text.lines().collect()
        } else {
            vec![text.as_str()]
        }
    });
    let table = format
        .table()
        .filter(|_| format == Format::Csv || is_batch && format != Format::Text);
    console.print(
        &table
            .map(|table| table.header(&report::check_columns(language)))
            .unwrap_or_default(),
    )?;

    let check = |place: usize, puzzle: Result<Puzzle, String>, solution: Option<&str>| {
        let puzzle = puzzle?;
        if text.is_some() && solution.is_none() {
            return Err(say!(language, "solution-missing", number = place + 1));
        }
        let line = solution.filter(|line| line.trim() != "unsolvable" || puzzle.is_solvable());
        let written = line
            .map(|line| read_solution(line, &puzzle, context))
            .transpose()?;
        Ok(context.tilestar.check(
            puzzle,
            written.as_ref(),
            arguments.letters,
            context.shared.time_limit,
        ))
    };
    let layout = if is_batch && format == Format::Text {
        Layout::Compact
    } else {
        Layout::Plain
    };
    let present = |result: Result<Check, String>| {
        let text = match (&result, table, format) {
            (_, Some(table), _) => table.row(&report::check_row(
                result.as_ref().map_err(String::as_str),
                table,
                language,
            )),
            (Ok(check), _, Format::Json) => json(&check.record()) + "\n",
            (Err(error), _, Format::Json) => {
                json(&serde_json::json!({ "status": "invalid", "error": error })) + "\n"
            }
            (Ok(check), ..) if is_batch => report::check_line(check, &style),
            (Ok(check), ..) => check.report(format.table().unwrap_or(TableFormat::Text), &style),
            (Err(_), ..) => String::new(),
        };
        match result {
            Ok(check) => layout.entry(
                text,
                if check.passes() {
                    Exit::Answered
                } else {
                    Exit::No
                },
                &check.puzzle,
            ),
            Err(error) => layout.invalid(text, error, &style),
        }
    };
    let mut printer = Printer::new(layout, style, context);
    context.tilestar.in_order(
        puzzles
            .enumerate()
            .map(|(place, puzzle)| (place, puzzle, solutions.next())),
        |(place, puzzle, solution)| present(check(place, puzzle, solution)),
        |entries| printer.print(entries),
    )?;
    console.print(table.map_or("", TableFormat::footer))?;
    if solutions.any(|line| !line.trim().is_empty()) && !context.interrupt.is_raised() {
        return Err(Failure::bad_input(say!(language, "solution-extra")));
    }
    Ok(printer.exit)
}

/// A solution as it is written, or else why it cannot be read.
pub fn read_solution(
    text: &str,
    puzzle: &Puzzle,
    context: &Context,
) -> Result<WrittenSolution, String> {
    notation::read_solution(text, puzzle.shape())
        .map_err(|error| report::solution_error(&error, context.language()))
}

/// The puzzles and the text of the solutions, from arguments that hold both.
pub fn inputs(boards: &Boards, context: &Context) -> Result<(Puzzles, Option<String>), Failure> {
    let (inputs, solution) = boards.inputs.split_at(input_length(boards));
    let text = solution_text(solution, context).map_err(Failure::bad_input)?;
    Ok((
        Puzzles::new(
            &Boards {
                inputs: inputs.to_vec(),
                ..boards.clone()
            },
            context,
        )?,
        text,
    ))
}

/// How many of the arguments are the input. The rest are the solution.
fn input_length(boards: &Boards) -> usize {
    let (words, options) = (
        &boards.inputs[..],
        ReadOptions {
            size: boards.target.size,
            likely_size: None,
            pairs: boards.pairs,
        },
    );
    let is_directions = |word: &OsString| {
        let read = word
            .to_str()
            .map(|text| notation::read_solution(text, Shape::EIGHT));
        matches!(read, Some(Ok(WrittenSolution::Directions(_))))
            && word != "-"
            && word != "."
            && !std::path::Path::new(word).exists()
    };
    let is_board = |length: &usize| match &Source::all(&words[..*length])[..] {
        [Source::Typed(text)] => notation::read_one(text, options)
            .map_or_else(|error| matches!(error.fault, Fault::Ambiguous(_)), |_| true),
        _ => false,
    };
    match Source::all(words).first() {
        Some(Source::Typed(_) | Source::File(_))
            if is_directions(&words[0]) && !std::io::stdin().is_terminal() =>
        {
            0
        }
        Some(Source::Typed(_)) => {
            let longest = (1..=words.len().min(1024)).rev().find(is_board);
            longest.unwrap_or_else(|| {
                words
                    .iter()
                    .skip(1)
                    .position(|word| is_directions(word) && word.len() > 1)
                    .map_or(words.len(), |place| place + 1)
            })
        }
        _ => words.len().min(1),
    }
}

/// The solution's text: the words themselves, or the file that one word names.
fn solution_text(words: &[OsString], context: &Context) -> Result<Option<String>, String> {
    let typed = words
        .iter()
        .map(|word| word.to_string_lossy())
        .collect::<Vec<_>>()
        .join(" ");
    let has_extension = |path: &std::path::Path| {
        path.extension()
            .and_then(|end| end.to_str())
            .is_some_and(|end| end.starts_with(char::is_alphabetic))
    };
    match &Source::all(words)[..] {
        _ if words.is_empty() => Ok(None),
        [source @ Source::Stdin] => source.whole_text(context).map(Some),
        [source @ Source::File(path)] if path.exists() || has_extension(path) => {
            source.whole_text(context).map(Some)
        }
        _ => Ok(Some(typed)),
    }
}
