//! The streaming reader.

use super::assembler::{Assembler, Supply};
use super::fields::{Columns, Objects};
use super::lexer::Lexer;
use super::pairing::{Output, Pairing};
use super::words::normalised;
use super::{Fault, MAX_LINE_BYTES, ReadError, ReadOptions, Record, pddl};

/// Reads boards from text that arrives in pieces, in time linear in the text and without keeping it.
///
/// As an iterator it yields what is ready, so it may yield more after another [`Reader::feed`].
pub struct Reader {
    options: ReadOptions,
    /// The start of a line whose end has not arrived.
    partial: String,
    after_return: bool,
    line: usize,
    syntax: Syntax,
    lexer: Lexer,
    assembler: Assembler,
    pairing: Pairing,
    output: Output,
    has_yielded: bool,
    is_done: bool,
}

/// The kind of input, which its first characters decide.
enum Syntax {
    /// Only comments and opening brackets so far. These are the lines, and their signs.
    Undecided(Vec<String>, String),
    Boards,
    Json(Objects),
    Table(Columns),
    Pddl(String),
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            partial: String::new(),
            after_return: false,
            line: 0,
            syntax: Syntax::Undecided(Vec::new(), String::new()),
            lexer: Lexer::default(),
            assembler: Assembler::new(options),
            pairing: Pairing::new(options.pairs),
            output: Output::new(),
            has_yielded: false,
            is_done: false,
        }
    }

    /// Reads the next piece of text.
    pub fn feed(&mut self, mut text: &str) {
        while !text.is_empty() && !self.is_done {
            if std::mem::take(&mut self.after_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
            let piece = &text[..end.unwrap_or(text.len())];
            if self.partial.len() + piece.len() > MAX_LINE_BYTES {
                return self.refuse(Fault::TooLong.at(self.line + 1));
            }
            let Some(end) = end else {
                self.partial.push_str(piece);
                break;
            };
            if self.partial.is_empty() {
                self.read_line(piece);
            } else {
                let line = std::mem::take(&mut self.partial) + piece;
                self.read_line(&line);
            }
            (self.after_return, text) = (text.as_bytes()[end] == b'\r', &text[end + 1..]);
        }
        self.assemble(Supply::Flowing);
    }

    /// Says that the input has gone quiet. A whole board that waited only for a look at the next line is released.
    pub fn pause(&mut self) {
        self.assemble(Supply::Paused);
        self.pairing.pause(&mut self.output);
    }

    /// Says that the input has ended. An input without any board is an error.
    pub fn finish(&mut self) {
        self.feed("\n");
        if self.is_done {
            return;
        }
        match &mut self.syntax {
            Syntax::Json(objects) => self.output.extend(objects.finish(self.options)),
            Syntax::Pddl(text) => self.output.push_back(pddl::read(text, 1)),
            _ => self.lexer.finish(),
        }
        self.release_boards();
        self.output.extend(self.assembler.final_error().map(Err));
        if !self.has_yielded && self.output.is_empty() {
            self.output.push_back(Err(Fault::Empty.at(1)));
        }
        self.is_done = true;
    }

    /// Whether further text would be ignored: the input ended, or broke a limit.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    fn refuse(&mut self, error: ReadError) {
        if error.fault == Fault::Garbled {
            // The garbled line may be the last row of a grid, or the title of a start's goal.
            self.assemble(Supply::Paused);
        } else {
            self.release_boards();
        }
        self.output.push_back(Err(error));
        self.is_done = true;
    }

    fn read_line(&mut self, text: &str) {
        self.line += 1;
        let (line, options) = (self.line, self.options);
        match &mut self.syntax {
            Syntax::Undecided(..) => self.decide(text),
            Syntax::Boards
                if self.lexer.is_idle()
                    && let Some(piece) = self.assembler.whole_line(text, line) =>
            {
                self.pairing.push(piece, &mut self.output);
            }
            // Titles may stand above a table.
            Syntax::Boards
                if self.lexer.is_outside()
                    && !is_aside(text)
                    && let Some(columns) = Columns::from_header(&normalised(text)) =>
            {
                self.release_boards();
                self.syntax = Syntax::Table(columns);
            }
            Syntax::Boards => {
                let Self {
                    lexer,
                    assembler,
                    pairing,
                    output,
                    ..
                } = self;
                let read = lexer.line(line, text, |rows| {
                    let last = rows.pop_back();
                    while let Some(piece) = assembler.next(rows, Supply::Flowing) {
                        pairing.push(piece, output);
                    }
                    rows.extend(last);
                });
                read.unwrap_or_else(|fault| self.refuse(fault.at(line)));
            }
            Syntax::Json(_) | Syntax::Table(_) if is_aside(text) => {}
            Syntax::Json(objects) => {
                if let Err(error) = objects.read(&normalised(text), options, line, &mut self.output)
                {
                    self.refuse(error);
                }
            }
            Syntax::Table(_) if text.trim_matches([' ', ',', ';', '\t']).is_empty() => {}
            Syntax::Table(columns) => self.output.push_back(columns.read(text, options, line)),
            Syntax::Pddl(all) if all.len() > MAX_LINE_BYTES => self.refuse(Fault::TooLong.at(line)),
            Syntax::Pddl(all) => all.extend([text, "\n"]),
        }
    }

    fn decide(&mut self, text: &str) {
        let Syntax::Undecided(lines, signs) = &mut self.syntax else {
            return;
        };
        let clean = normalised(text);
        // A PDDL comment starts with a semicolon, and so does a spreadsheet's row whose first cell is empty.
        let is_comment = clean.trim_start().starts_with(';')
            && !clean.trim_start_matches(';').starts_with(char::is_numeric);
        if !is_comment && !is_aside(&clean) {
            signs.extend(
                clean
                    .chars()
                    .filter(|letter| !letter.is_whitespace())
                    .take(8)
                    .flat_map(char::to_lowercase),
            );
        }
        lines.push(text.to_owned());
        let syntax = match signs.as_str() {
            "" | "[" | "{" | "[{" | "(" if lines.len() < 1000 => return,
            signs if signs.starts_with("(define") => Syntax::Pddl(String::new()),
            signs
                if signs
                    .trim_start_matches('[')
                    .strip_prefix("{\"")
                    .is_some_and(is_key) =>
            {
                Syntax::Json(Objects::default())
            }
            _ => Syntax::Boards,
        };
        let lines = std::mem::take(lines);
        (self.syntax, self.line) = (syntax, self.line - lines.len());
        lines.iter().for_each(|line| self.read_line(line));
    }

    /// Yields every board that waits for a later line.
    fn release_boards(&mut self) {
        self.assemble(Supply::Ended);
        self.pairing.finish(&mut self.output);
    }

    fn assemble(&mut self, supply: Supply) {
        while let Some(piece) = self.assembler.next(&mut self.lexer.rows, supply) {
            self.pairing.push(piece, &mut self.output);
        }
    }
}

/// Whether a line is a comment or the fence of a block of code.
fn is_aside(line: &str) -> bool {
    ["```", "# ", "//"]
        .iter()
        .any(|start| line.starts_with(start))
}

/// Whether the text after `{"` starts a JSON key, and not a quoted tile.
fn is_key(text: &str) -> bool {
    text.chars().take(2).all(char::is_alphabetic)
}

impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.has_yielded |= !self.output.is_empty();
        self.output.pop_front()
    }

    /// The lower bound is the number that are ready.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.output.len(), self.is_done.then_some(self.output.len()))
    }
}
