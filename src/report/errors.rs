//! Errors in words: their cause, and what to do about them.

use super::solve::brief;
use super::{Language, count, say};
use crate::notation::{Fault, MAX_LINE_BYTES, MAX_MOVES, MAX_NESTING, SolutionError};
use crate::{BoardError, Builtin, Halt, HeuristicError, ScrambleError, Shape};

/// The cause of a reading error, and what to do about it.
pub fn read_error(fault: &Fault, language: Language) -> String {
    match *fault {
        Fault::Empty => say!(language, "read-empty"),
        Fault::Several => say!(language, "read-several"),
        Fault::Stray(ref word) => say!(language, "read-stray", word = word),
        Fault::RowLength {
            row,
            found,
            expected,
        } => {
            say!(
                language,
                "read-row-length",
                row = row,
                found = found,
                expected = expected
            )
        }
        Fault::RowCount { shape, found } => {
            say!(
                language,
                "read-row-count",
                shape = shape.to_string(),
                expected = shape.rows(),
                found = found
            )
        }
        Fault::Incomplete {
            shape,
            found,
            missing,
        } => {
            let text = say!(
                language,
                "read-incomplete",
                shape = shape.to_string(),
                found = found,
                missing = tile(missing, language)
            );
            let is_whole_without_it = missing == 0 && Shape::with_cells(found).next().is_some();
            if is_whole_without_it {
                say!(
                    language,
                    "read-incomplete-or",
                    fault = text,
                    options = sizes(found, language)
                )
            } else {
                text
            }
        }
        Fault::Count(found) => say!(language, "read-count", found = found),
        Fault::Ambiguous(found) => say!(
            language,
            "read-ambiguous",
            found = found,
            options = sizes(found, language)
        ),
        Fault::Tiles { shape, ref error } => tiles_error(shape, error, language),
        Fault::Header { number, boards } if boards == 2 * number as usize => {
            say!(language, "read-header-pairs", number = number)
        }
        Fault::Header { number, boards } => {
            say!(language, "read-header", number = number, boards = boards)
        }
        Fault::Unpaired => say!(language, "read-unpaired"),
        Fault::StrayGoal => say!(language, "read-stray-goal"),
        Fault::Mismatch(shapes) => {
            say!(
                language,
                "read-mismatch",
                start = shapes.start.to_string(),
                goal = shapes.goal.to_string()
            )
        }
        Fault::Json => say!(language, "read-json"),
        Fault::Pddl => say!(language, "read-pddl"),
        Fault::Garbled => say!(language, "read-garbled"),
        Fault::TooLarge => say!(language, "read-too-large", side = Shape::MAX_SIDE),
        Fault::TooLong => say!(language, "read-too-long", limit = MAX_LINE_BYTES >> 20),
        Fault::TooDeep => say!(language, "read-too-deep", limit = MAX_NESTING),
    }
}

fn tiles_error(shape: Shape, error: &BoardError, language: Language) -> String {
    let (key, cell, found, missing) = match *error {
        BoardError::Count { found, .. } => {
            return say!(
                language,
                "read-cells",
                shape = shape.to_string(),
                expected = shape.cells(),
                found = found
            );
        }
        BoardError::Repeated {
            cell,
            tile,
            missing,
        } => ("read-repeated", cell, tile.into(), missing),
        BoardError::TooHigh {
            cell,
            tile,
            missing,
            ..
        } => ("read-too-high", cell, tile, missing),
    };
    let (row, column) = shape.position(cell);
    let (found, missing) = (tile(found, language), tile(missing.into(), language));
    say!(
        language,
        key,
        tile = found,
        row = row + 1,
        column = column + 1,
        shape = shape.to_string(),
        missing = missing
    )
}

fn tile(number: u32, language: Language) -> String {
    if number == 0 {
        say!(language, "the-blank")
    } else {
        say!(language, "the-tile", number = number)
    }
}

/// The options that pick each shape with this many cells.
fn sizes(cells: usize, language: Language) -> String {
    language.list(Shape::with_cells(cells).map(|shape| format!("--size {shape}")))
}

/// Why the lab's work ended without a result.
pub fn halt(halt: &Halt, language: Language) -> String {
    match halt {
        Halt::Stopped(stop) => super::stop_reason(*stop, language),
        Halt::Heuristic(error) => heuristic_error(error, language),
    }
}

/// Why a heuristic gave no value, and what to do about it.
pub fn heuristic_error(error: &HeuristicError, language: Language) -> String {
    match error {
        HeuristicError::Unsupported {
            builtin: Builtin::Nilsson,
            ..
        } => say!(language, "heuristic-nilsson"),
        HeuristicError::Unsupported { builtin, shape } => {
            say!(
                language,
                "heuristic-too-large",
                builtin = builtin.name(),
                shape = shape.to_string()
            )
        }
        HeuristicError::Syntax(message) => say!(language, "heuristic-syntax", message = message),
        HeuristicError::NegatedPower => say!(language, "heuristic-negated-power"),
        HeuristicError::WholeDivision => say!(language, "heuristic-whole-division"),
        HeuristicError::UnknownName(name) => {
            say!(
                language,
                "heuristic-unknown",
                name = name,
                names = language.list(
                    Builtin::ALL
                        .iter()
                        .map(|builtin| builtin.name().replace('-', "_"))
                )
            )
        }
        HeuristicError::Failed { board, message } => {
            let hint = if message.contains("f64") {
                "division"
            } else {
                "none"
            };
            say!(
                language,
                "heuristic-failed",
                board = brief(board),
                message = message,
                hint = hint
            )
            .trim_end()
            .to_owned()
        }
        HeuristicError::Endless { board } => {
            say!(language, "heuristic-endless", board = brief(board))
        }
        HeuristicError::TooLarge { board } => {
            say!(language, "heuristic-too-much-data", board = brief(board))
        }
        HeuristicError::StoredClosure => say!(language, "heuristic-stored-closure"),
        HeuristicError::NotANumber { board, value } => {
            say!(
                language,
                "heuristic-not-a-number",
                board = brief(board),
                value = value
            )
        }
        HeuristicError::NotStarted(reason) => {
            say!(language, "heuristic-not-started", reason = reason)
        }
        HeuristicError::Ended { board, status, log } => {
            let text = say!(
                language,
                "heuristic-ended",
                board = brief(board),
                status = status.unwrap_or(-1)
            );
            if log.is_empty() {
                text
            } else {
                format!("{text}\n{log}")
            }
        }
        HeuristicError::Silent {
            board,
            seconds,
            may_be_buffering,
        } => {
            say!(
                language,
                "heuristic-silent",
                board = brief(board),
                seconds = *seconds,
                buffering = may_be_buffering.to_string()
            )
        }
        HeuristicError::Talkative => say!(language, "heuristic-talkative"),
    }
}

/// The system's reason for a failure, translated if it is a common one.
pub fn io_error(error: &std::io::Error, language: Language) -> String {
    say!(
        language,
        "io-error",
        kind = format!("{:?}", error.kind()),
        other = error.to_string()
    )
}

/// Why text is not a solution.
pub fn solution_error(error: &SolutionError, language: Language) -> String {
    match error {
        SolutionError::Stray(word) => say!(language, "solution-stray", word = word),
        SolutionError::Board(error) => {
            say!(
                language,
                "solution-board",
                line = error.line,
                message = read_error(&error.fault, language)
            )
        }
        SolutionError::TooLong => say!(
            language,
            "solution-too-long",
            limit = count(MAX_MOVES as u64)
        ),
    }
}

/// Why a board could not be made.
pub fn scramble_error(error: &ScrambleError, language: Language) -> String {
    match *error {
        ScrambleError::Impossible { depth, most } => {
            say!(
                language,
                "scramble-impossible",
                depth = count(depth as u64),
                most = count(most as u64)
            )
        }
        ScrambleError::NotFound { depth, deepest } => {
            say!(
                language,
                "scramble-not-found",
                depth = depth,
                deepest = deepest
            )
        }
        ScrambleError::UnsolvableDepth => say!(language, "scramble-unsolvable-depth"),
        ScrambleError::Stopped(stop) => super::stop_reason(stop, language),
    }
}
