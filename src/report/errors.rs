//! Errors in words: their cause, and what to do about them.

use std::io::ErrorKind;

use super::solve::brief;
use super::{Language, Style, count, say};
use crate::notation::{Fault, MAX_LINE_BYTES, MAX_MOVES, MAX_NESTING, SolutionError};
use crate::{BoardError, Builtin, HeuristicError, ScrambleError, Shape};

/// The cause of a reading error, and what to do about it.
pub fn read_error(fault: &Fault, style: &Style) -> String {
    match *fault {
        Fault::Empty => say!(style, "read-empty"),
        Fault::Several => say!(style, "read-several"),
        Fault::Stray(ref word) => say!(style, "read-stray", word = word),
        Fault::RowLength {
            row,
            found,
            expected,
        } => {
            say!(
                style,
                "read-row-length",
                row = row,
                found = found,
                expected = expected
            )
        }
        Fault::RowCount { shape, found } => {
            say!(
                style,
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
                style,
                "read-incomplete",
                shape = shape.to_string(),
                found = found,
                missing = tile(missing, style)
            );
            let is_whole_without_it = missing == 0 && Shape::with_cells(found).next().is_some();
            if is_whole_without_it {
                say!(
                    style,
                    "read-incomplete-or",
                    fault = text,
                    options = sizes(found, style)
                )
            } else {
                text
            }
        }
        Fault::Count(found) => say!(style, "read-count", found = found),
        Fault::Ambiguous(found) => say!(
            style,
            "read-ambiguous",
            found = found,
            options = sizes(found, style)
        ),
        Fault::Tiles { shape, ref error } => tiles_error(shape, error, style),
        Fault::Header { number, boards } if boards == 2 * number as usize => {
            say!(style, "read-header-pairs", number = number)
        }
        Fault::Header { number, boards } => {
            say!(style, "read-header", number = number, boards = boards)
        }
        Fault::Unpaired => say!(style, "read-unpaired"),
        Fault::StrayGoal => say!(style, "read-stray-goal"),
        Fault::Mismatch(shapes) => {
            say!(
                style,
                "read-mismatch",
                start = shapes.start.to_string(),
                goal = shapes.goal.to_string()
            )
        }
        Fault::Json => say!(style, "read-json"),
        Fault::Pddl => say!(style, "read-pddl"),
        Fault::Garbled => say!(style, "read-garbled"),
        Fault::TooLarge => say!(style, "read-too-large", side = Shape::MAX_SIDE),
        Fault::TooLong => say!(style, "read-too-long", limit = MAX_LINE_BYTES >> 20),
        Fault::TooDeep => say!(style, "read-too-deep", limit = MAX_NESTING),
    }
}

fn tiles_error(shape: Shape, error: &BoardError, style: &Style) -> String {
    let (key, cell, found, missing) = match *error {
        BoardError::Count { found, .. } => {
            return say!(
                style,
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
    let (found, missing) = (tile(found, style), tile(missing.into(), style));
    say!(
        style,
        key,
        tile = found,
        row = row + 1,
        column = column + 1,
        shape = shape.to_string(),
        missing = missing
    )
}

fn tile(number: u32, style: &Style) -> String {
    if number == 0 {
        say!(style, "the-blank")
    } else {
        say!(style, "the-tile", number = number)
    }
}

/// The settings that pick each shape with this many cells.
fn sizes(cells: usize, style: &Style) -> String {
    let setting = |shape: Shape| style.setting("size", &shape.to_string());
    style.language.list(Shape::with_cells(cells).map(setting))
}

/// Why a heuristic gave no value, and what to do about it.
pub fn heuristic_error(error: &HeuristicError, style: &Style) -> String {
    match error {
        HeuristicError::Unsupported {
            builtin: Builtin::Nilsson,
            ..
        } => say!(style, "heuristic-nilsson"),
        HeuristicError::Unsupported { builtin, shape } => {
            say!(
                style,
                "heuristic-too-large",
                builtin = builtin.name(),
                shape = shape.to_string()
            )
        }
        HeuristicError::Syntax(message) => say!(style, "heuristic-syntax", message = message),
        HeuristicError::NegatedPower => say!(style, "heuristic-negated-power"),
        HeuristicError::WholeDivision => say!(style, "heuristic-whole-division"),
        HeuristicError::UnknownName(name) => {
            say!(
                style,
                "heuristic-unknown",
                name = name,
                names = style.language.list(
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
                style,
                "heuristic-failed",
                board = brief(board),
                message = message,
                hint = hint
            )
            .trim_end()
            .to_owned()
        }
        HeuristicError::Endless { board } => {
            say!(style, "heuristic-endless", board = brief(board))
        }
        HeuristicError::TooLarge { board } => {
            say!(style, "heuristic-too-much-data", board = brief(board))
        }
        HeuristicError::StoredClosure => say!(style, "heuristic-stored-closure"),
        HeuristicError::NotANumber { board, value } => {
            say!(
                style,
                "heuristic-not-a-number",
                board = brief(board),
                value = value
            )
        }
        HeuristicError::NotStarted(reason) => {
            say!(style, "heuristic-not-started", reason = reason)
        }
        HeuristicError::Ended { board, status, log } => {
            let text = say!(
                style,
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
                style,
                "heuristic-silent",
                board = brief(board),
                seconds = *seconds,
                buffering = may_be_buffering.to_string()
            )
        }
        HeuristicError::Talkative => say!(style, "heuristic-talkative"),
    }
}

/// The system's reason for a failure, translated if it is a common one.
pub fn io_error(error: &std::io::Error, language: Language) -> String {
    let key = match error.kind() {
        ErrorKind::NotFound => "io-not-found",
        ErrorKind::PermissionDenied => "io-permission-denied",
        ErrorKind::IsADirectory => "io-is-a-directory",
        ErrorKind::NotADirectory => "io-not-a-directory",
        ErrorKind::StorageFull => "io-storage-full",
        ErrorKind::ReadOnlyFilesystem => "io-read-only-filesystem",
        ErrorKind::FileTooLarge => "io-file-too-large",
        _ => return error.to_string(),
    };
    say!(language, key)
}

/// Why text is not a solution.
pub fn solution_error(error: &SolutionError, style: &Style) -> String {
    match error {
        SolutionError::Stray(word) => say!(style, "solution-stray", word = word),
        SolutionError::Board(error) => {
            say!(
                style,
                "solution-board",
                line = error.line,
                message = read_error(&error.fault, style)
            )
        }
        SolutionError::TooLong => say!(style, "solution-too-long", limit = count(MAX_MOVES as u64)),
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
