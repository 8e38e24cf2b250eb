//! The errors and the notes of requests, in the words of a front end.

use std::path::{Path, PathBuf};

use super::errors::{heuristic_error, io_error, read_error, scramble_error, solution_error};
use super::figures::{
    MAX_ANIMATED_CELLS, MAX_ANIMATED_MOVES, MAX_PNG_LABELS, MAX_PNG_NODES, MAX_PNG_PIXELS,
    MAX_PNG_SIDE,
};
use super::{Style, bytes, check_line, count, notice, say, stop_reason, tables_error};
use crate::error::{Error, Place};
use crate::options::{OptionError, Origin, dashed};
use crate::{Algorithm, Notice, Rule};

/// The most letters of a wrong value that an error repeats.
const QUOTED_LETTERS: usize = 60;

impl Error {
    /// The cause, and what to do about it.
    pub fn message(&self, style: &Style) -> String {
        let language = style.language;
        match self {
            Self::Option(error) => option_error(error, style),
            Self::SeededAndGiven { option } => {
                say!(style, "usage-seeded-and-given", option = *option)
            }
            Self::SeveralBoards { option } => say!(style, "figure-one-board", option = *option),

            Self::Board(fault) => read_error(fault, style),
            Self::At { place, error } => placed(error, place, style),
            Self::Unreadable { origin, cause } => {
                let name = origin_name(origin, style).unwrap_or_default();
                say!(
                    style,
                    "input-unreadable",
                    name = name,
                    reason = io_error(cause, language)
                )
            }

            Self::Solution(error) => solution_error(error, style),
            Self::MissingSolution { board } => say!(style, "solution-missing", number = *board),
            Self::ExtraSolutions => say!(style, "solution-extra"),
            Self::StdinTwice => say!(style, "solution-stdin-twice"),
            Self::WrongSolution(check) => check_line(check, style),

            Self::Heuristic(error) => heuristic_error(error, style),
            Self::Scramble(error) => scramble_error(error, language),
            Self::Tables(error) => tables_error(error, language),
            Self::ForeignUnit => say!(style, "unit-foreign"),
            Self::Stopped(stop) => stop_reason(*stop, language),

            Self::Unwritable { path, cause } => {
                say!(
                    style,
                    "figure-failed",
                    path = shown(path),
                    reason = io_error(cause, language)
                )
            }
            Self::TooManyNodes => say!(
                style,
                "figure-too-many-nodes",
                most = count(MAX_PNG_NODES as u64)
            ),
            Self::PictureTooLarge { path } => say!(
                style,
                "figure-too-large",
                path = shown(path),
                side = count(MAX_PNG_SIDE.into()),
                pixels = count(MAX_PNG_PIXELS),
                labels = count(MAX_PNG_LABELS as u64),
            ),
            Self::PictureInterrupted { path } => {
                say!(style, "figure-interrupted", path = shown(path))
            }
            Self::AnimationTooLong => say!(
                style,
                "figure-too-long",
                moves = count(MAX_ANIMATED_MOVES as u64),
                cells = count(MAX_ANIMATED_CELLS as u64),
            ),
        }
    }
}

fn option_error(error: &OptionError, style: &Style) -> String {
    match *error {
        OptionError::Conflict { option, other } => {
            say!(style, "usage-conflict", option = option, other = other)
        }
        OptionError::BadValue {
            command,
            option,
            ref value,
            suggestion,
        } => {
            let value: String = value.chars().take(QUOTED_LETTERS).collect();
            let mut lines = vec![
                say!(style, "usage-bad-value", option = option, value = value),
                option_help(command, option, style),
            ];
            lines.extend(
                suggestion.map(|choice| say!(style, "usage-suggestion", suggestion = choice)),
            );
            lines.join("\n")
        }
    }
}

/// What an option means: the catalogue's `help-COMMAND-OPTION`, or else its `help-OPTION`.
pub fn option_help(command: &str, option: &str, style: &Style) -> String {
    let option = dashed(option);
    let own = format!("help-{command}-{option}");
    if style.language.has(&own) {
        say!(style, &own)
    } else {
        say!(style, &format!("help-{option}"))
    }
}

fn placed(error: &Error, place: &Place, style: &Style) -> String {
    let message = error.message(style);
    match place {
        Place::Text(origin) => match origin_name(origin, style) {
            Some(name) => say!(style, "labelled", label = name, value = message),
            None => message,
        },
        Place::Line(origin, line) => match origin_name(origin, style) {
            Some(name) => say!(
                style,
                "input-file-line",
                name = name,
                line = *line,
                message = message
            ),
            None => say!(style, "input-line", line = *line, message = message),
        },
        Place::Item(place) => say!(
            style,
            "input-board",
            place = place.to_string(),
            message = message
        ),
        // A word that is no file may be a slip for a goal's name.
        Place::Goal if matches!(error, Error::Unreadable { .. }) => {
            let names = say!(style, "input-goal-names");
            say!(style, "input-goal", message = format!("{message}{names}"))
        }
        Place::Goal => say!(style, "input-goal", message = message),
    }
}

fn origin_name(origin: &Origin, style: &Style) -> Option<String> {
    match origin {
        Origin::Typed => None,
        Origin::Stdin => Some(say!(style, "input-stdin")),
        Origin::File(path) => Some(shown(path)),
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// Something for the user to know, which does not keep a request from its answer.
#[doc(hidden)]
#[derive(Debug)]
pub enum Note<'a> {
    /// An option was given that cannot affect the algorithm.
    Unheeded {
        rule: Rule,
        algorithm: Algorithm,
    },
    /// Large tables are being built, to be stored in this file.
    Building {
        bytes: u64,
        path: PathBuf,
    },
    Solver(&'a Notice),
    /// A cluster has no workers, so its caller does the work.
    NoWorkers,
    /// No font has the language's letters, so a picture is labelled in English.
    NoFont,
    /// No font has these letters of a picture.
    NoGlyphs(String),
    Written(&'a Path),
}

impl Note<'_> {
    pub fn message(&self, style: &Style) -> String {
        match self {
            Self::Unheeded {
                rule: Rule::Patience,
                ..
            } => say!(style, "search-patience-alone"),
            Self::Unheeded {
                rule: Rule::Heuristic,
                algorithm,
            } => {
                say!(style, "search-uninformed", algorithm = algorithm.name())
            }
            Self::Unheeded { rule, algorithm } => {
                let option: &str = rule.into();
                say!(
                    style,
                    "search-unheeded",
                    option = option,
                    algorithm = algorithm.name()
                )
            }
            Self::Building { bytes: size, path } => {
                say!(
                    style,
                    "notice-building",
                    size = bytes(*size),
                    path = shown(path)
                )
            }
            Self::Solver(own) => notice(own, style),
            Self::NoWorkers => say!(style, "notice-no-workers"),
            Self::NoFont => say!(style, "figure-no-font"),
            Self::NoGlyphs(letters) => say!(style, "figure-no-glyphs", letters = letters),
            Self::Written(path) => say!(style, "figure-written", path = shown(path)),
        }
    }
}
