//! Records with named fields: JSON objects, and CSV under a header with a `board` column.
//!
//! The fields are `board` (or `start`), and optionally `goal`, `rows` and `cols`. Others are ignored.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::{RawValue, Value};

use super::pairing::Output;
use super::{
    Fault, MAX_LINE_BYTES, MAX_NESTING, ReadError, ReadOptions, Record, read_goal, read_one,
};
use crate::{Goal, Shape};

const BOARD_NAMES: [&str; 4] = ["board", "start", "initial", "tiles"];

/// The text of a record's fields.
struct Fields<'a> {
    board: Option<Cow<'a, str>>,
    goal: Option<Cow<'a, str>>,
    sides: [Option<Cow<'a, str>>; 2],
}

/// The last goal that was read, after its text and size. The records of a file mostly share one.
#[derive(Default)]
struct LastGoal(Option<(String, Option<Shape>, Goal)>);

impl LastGoal {
    fn read(&mut self, text: &str, size: Option<Shape>) -> Result<&Goal, ReadError> {
        let known = self.0.take().filter(|(known_text, known_size, _)| {
            (known_text.as_str(), *known_size) == (text, size)
        });
        Ok(&self
            .0
            .insert(known.map_or_else(|| Ok((text.to_owned(), size, read_goal(text, size)?)), Ok)?)
            .2)
    }
}

impl Fields<'_> {
    fn record(
        self,
        last_goal: &mut LastGoal,
        options: ReadOptions,
        line: usize,
    ) -> Result<Record, ReadError> {
        let [rows, cols] = self
            .sides
            .map(|side| side?.trim().trim_end_matches(".0").parse().ok());
        let (size, here) = (
            options.size.or_else(|| Shape::new(rows?, cols?).ok()),
            |error: ReadError| error.fault.at(line),
        );
        let text = self.board.ok_or(Fault::Json.at(line))?;
        let board = read_one(
            &text,
            ReadOptions {
                size,
                pairs: false,
                ..options
            },
        )
        .map_err(here)?
        .board;
        let goal = self
            .goal
            .filter(|goal| !goal.trim().is_empty())
            .map(|goal| last_goal.read(&goal, size));
        let goal = goal
            .transpose()
            .map_err(here)?
            .map(|goal| goal.board(board.shape()));
        Record::new(board, goal, line)
    }
}

/// A CSV file under its header.
pub struct Columns {
    /// Where the board, the goal, the rows and the columns are.
    places: [Option<usize>; 4],
    /// It is slow to make.
    parser: Box<csv_core::Reader>,
    last_goal: LastGoal,
}

impl Columns {
    /// The columns, if this line is a header that names a board among others.
    pub fn from_header(line: &str) -> Option<Self> {
        let is_label = || line.contains('=') || line.trim_end().ends_with(':');
        let line =
            (line.contains(char::is_alphabetic) && !is_label()).then(|| line.to_lowercase())?;
        let is_likely = |&delimiter: &u8| {
            line.contains(delimiter as char) && BOARD_NAMES.iter().any(|name| line.contains(name))
        };
        b",;\t"
            .iter()
            .copied()
            .filter(is_likely)
            .find_map(|delimiter| {
                let mut parser =
                    Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter).build());
                let (text, ends) = split(&mut parser, &line);
                let names = || ends.windows(2).map(|field| text[field[0]..field[1]].trim());
                let place = |name: &str| names().position(|own| own == name);
                let is_header = ends.len() > 2
                    && !names().all(|name| {
                        BOARD_NAMES.contains(&name)
                            || name.starts_with(|first: char| first.is_ascii_digit())
                    });
                let board = BOARD_NAMES
                    .into_iter()
                    .find_map(place)
                    .filter(|_| is_header)?;
                let places = [Some(board), place("goal"), place("rows"), place("cols")];
                Some(Self {
                    places,
                    parser,
                    last_goal: LastGoal::default(),
                })
            })
    }

    pub fn read(
        &mut self,
        text: &str,
        options: ReadOptions,
        line: usize,
    ) -> Result<Record, ReadError> {
        let (text, ends) = split(&mut self.parser, text);
        let field = |place: usize| {
            ends.get(place + 1)
                .map_or("", |&end| &text[ends[place]..end])
                .into()
        };
        let [board, goal, rows, cols] = self.places.map(|place| place.map(field));
        Fields {
            board,
            goal,
            sides: [rows, cols],
        }
        .record(&mut self.last_goal, options, line)
    }
}

/// A line's fields run together, and 0 followed by where each ends.
fn split(parser: &mut csv_core::Reader, line: &str) -> (String, Vec<usize>) {
    let delimiters = memchr::memchr3_iter(b',', b';', b'\t', line.as_bytes()).count();
    let (mut text, mut ends) = (vec![0; line.len() + 1], vec![0; delimiters + 2]);
    parser.reset();
    let (_, _, length, fields) = parser.read_record(line.as_bytes(), &mut text, &mut ends[1..]);
    let (.., last) = parser.read_record(&[], &mut text[length..], &mut ends[1 + fields..]);
    text.truncate(length);
    ends.truncate(1 + fields + last);
    (
        String::from_utf8(text).expect("only whole characters were removed"),
        ends,
    )
}

#[derive(Deserialize)]
struct Object<'a> {
    #[serde(borrow)]
    board: Option<&'a RawValue>,
    start: Option<&'a RawValue>,
    initial: Option<&'a RawValue>,
    tiles: Option<&'a RawValue>,
    goal: Option<&'a RawValue>,
    rows: Option<&'a RawValue>,
    cols: Option<&'a RawValue>,
}

impl<'a> Object<'a> {
    fn fields(self) -> serde_json::Result<Fields<'a>> {
        // How JSON is laid out or escaped means nothing, as it would to the reader of boards.
        let text = |value: &'a RawValue| match value.get() {
            plain
                if plain
                    .bytes()
                    .all(|byte| matches!(byte, b'0'..=b'9' | b',' | b'[' | b']')) =>
            {
                Ok(plain.into())
            }
            other => serde_json::from_str(other).map(|value: Value| match value {
                Value::String(text) => text.into(),
                value => value.to_string().into(),
            }),
        };
        let board = self.board.or(self.start).or(self.initial).or(self.tiles);
        let [board, goal, rows, cols] =
            [board, self.goal, self.rows, self.cols].map(|value| value.map(text).transpose());
        Ok(Fields {
            board: board?,
            goal: goal?,
            sides: [rows?, cols?],
        })
    }
}

/// Cuts a stream of JSON objects, bare or in an array, into single objects.
#[derive(Default)]
pub struct Objects {
    text: String,
    first_line: usize,
    depth: usize,
    in_string: bool,
    escaped: bool,
    last_goal: LastGoal,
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
            let is_cut = letter == '\n'
                && line == self.first_line
                && !self.text.trim_end().ends_with(['{', '[', ',']);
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
        let line = self.first_line;
        let object =
            (!self.text.is_empty()).then(|| serde_json::from_str::<Object<'_>>(&self.text))?;
        let fields = object
            .and_then(Object::fields)
            .map_err(|_| Fault::Json.at(line));
        let record = fields.and_then(|fields| fields.record(&mut self.last_goal, options, line));
        self.text.clear();
        (self.depth, self.in_string, self.escaped) = (0, false, false);
        Some(record)
    }
}
