//! Records with named fields: JSON objects, and CSV under a header with a `board` column.
//!
//! The fields are `board` (or `start`), and optionally `goal`, `rows` and `cols`. Others are ignored.

use serde_json::{Map, Value};

use super::pairing::Output;
use super::{Fault, MAX_LINE_BYTES, MAX_NESTING, ReadError, ReadOptions, Record, read_goal, read_one};
use crate::Shape;

const BOARD_NAMES: [&str; 4] = ["board", "start", "initial", "tiles"];

fn record(field: impl Fn(&str) -> Option<String>, options: ReadOptions, line: usize) -> Result<Record, ReadError> {
    let side = |name| field(name)?.trim().parse().ok();
    let size = options.size.or_else(|| Shape::new(side("rows")?, side("cols")?).ok());
    let text = BOARD_NAMES.into_iter().find_map(&field).ok_or(Fault::Json.at(line))?;
    let here = |error: ReadError| error.fault.at(line);
    let board = read_one(&text, ReadOptions { size, pairs: false, ..options }).map_err(here)?.board;
    let goal = field("goal").filter(|goal| !goal.trim().is_empty()).map(|goal| read_goal(&goal, size).map_err(here));
    let goal = goal.transpose()?.map(|goal| goal.board(board.shape()));
    Record::new(board, goal, line)
}

/// The names of a CSV file's columns.
pub struct Columns(Vec<String>);

impl Columns {
    /// The columns, if this line is a header that names a board among others.
    pub fn from_header(line: &str) -> Option<Self> {
        let names: Vec<String> = split(line).iter().map(|name| name.trim().to_lowercase()).collect();
        (names.len() > 1 && BOARD_NAMES.iter().any(|board| names.iter().any(|name| name == board)))
            .then_some(Self(names))
    }

    pub fn read(&self, text: &str, options: ReadOptions, line: usize) -> Result<Record, ReadError> {
        let fields = split(text);
        let field = |name: &str| Some(fields.get(self.0.iter().position(|own| own == name)?).unwrap_or("").to_owned());
        record(field, options, line)
    }
}

fn split(line: &str) -> csv::StringRecord {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).buffer_capacity(256).from_reader(line.as_bytes());
    reader.records().next().and_then(Result::ok).unwrap_or_default()
}

/// Cuts a stream of JSON objects, bare or in an array, into single objects.
#[derive(Default)]
pub struct Objects {
    text: String,
    first_line: usize,
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Objects {
    /// Reads a line. An error is a broken limit.
    pub fn read(
        &mut self,
        text: &str,
        options: ReadOptions,
        line: usize,
        output: &mut Output,
    ) -> Result<(), ReadError> {
        for letter in text.chars().chain(['\n']) {
            if self.text.is_empty() {
                if letter.is_whitespace() || "[],".contains(letter) {
                    continue;
                }
                self.first_line = line;
            }
            self.text.push(letter);
            match letter {
                _ if std::mem::take(&mut self.escaped) => {}
                '\\' => self.escaped = self.in_string,
                '"' => self.in_string = !self.in_string,
                '{' | '[' if !self.in_string => self.depth += 1,
                '}' | ']' if !self.in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            // An object that is cut short ends with its line, if that line began it and it is not just an opening.
            let is_cut = letter == '\n' && line == self.first_line && !self.text.trim_end().ends_with(['{', '[', ',']);
            if self.depth > MAX_NESTING {
                return Err(Fault::TooDeep.at(line));
            } else if self.text.len() > MAX_LINE_BYTES {
                return Err(Fault::TooLong.at(line));
            } else if self.depth == 0 && letter == '}' || is_cut {
                output.extend(self.finish(options));
            }
        }
        Ok(())
    }

    /// The object read so far, if any.
    pub fn finish(&mut self, options: ReadOptions) -> Option<Result<Record, ReadError>> {
        let Self { text, first_line: line, .. } = std::mem::take(self);
        let object = (!text.is_empty()).then(|| serde_json::from_str::<Map<String, Value>>(&text))?;
        Some(object.map_err(|_| Fault::Json.at(line)).and_then(|object| {
            let as_text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            record(|name| object.get(name).filter(|value| !value.is_null()).map(as_text), options, line)
        }))
    }
}
