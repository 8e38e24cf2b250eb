//! Where a command's results go: standard output, or the file that `--output` names.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap::{ArgMatches, Id};

use crate::error::Error;
use crate::host::output::{Format, ResultFile};
use crate::report::{Frame, Language, Placement};

/// The argument that every command with a [`FORMAT`] gets.
pub const OUTPUT: &str = "output";
pub const FORMAT: &str = "format";

const BUFFER_BYTES: usize = 64 << 10;
/// On Unix this leads to the file that standard input was redirected from.
const STDIN_PATH: &str = "/dev/stdin";
const STDOUT_PATH: &str = "/dev/stdout";

pub enum Destination {
    /// The opening waits for the first result, so that a refusal prints nothing.
    Stdout {
        frame: Frame,
        is_opened: bool,
    },
    File(ResultFile),
}

/// The file that `--output` names. Standard output is printed to, and never replaced.
fn output_path(matches: &ArgMatches) -> Option<&Path> {
    let name: &OsString = matches.try_get_one(OUTPUT).ok()??;
    (name != "-" && name != STDOUT_PATH).then(|| Path::new(name))
}

/// The format that the output file's extension stands for, unless `--format` is given.
pub fn implied_format(matches: &ArgMatches) -> Result<Option<Format>, Error> {
    match output_path(matches) {
        Some(path) if !matches.contains_id(FORMAT) => Format::of_file(path).map(Some),
        _ => Ok(None),
    }
}

/// The format that `--format` names. The command itself refuses a wrong one.
fn named_format(matches: &ArgMatches) -> Option<Format> {
    let name: &OsString = matches.try_get_one(FORMAT).ok()??;
    Format::named(name.to_str()?)
}

impl Destination {
    pub fn stdout(format: Format, language: Language, title: &str) -> Self {
        Self::Stdout {
            frame: Frame::new(format.table(), Placement::Stream, language, title),
            is_opened: false,
        }
    }

    /// The destination that a command's arguments ask for.
    pub fn open(matches: &ArgMatches, language: Language, title: &str) -> Result<Self, Error> {
        let format = implied_format(matches)?.or_else(|| named_format(matches));
        let format = format.unwrap_or_default();
        let Some(path) = output_path(matches) else {
            return Ok(Self::stdout(format, language, title));
        };
        let file = ResultFile::create(path, format, language, title)?;
        let others = matches.ids().map(Id::as_str).filter(|&id| id != OUTPUT);
        let words = others.filter_map(|id| matches.get_raw(id)).flatten();
        file.protect(words.map(Path::new).chain([Path::new(STDIN_PATH)]))?;
        Ok(Self::File(file))
    }

    pub fn file(&self) -> Option<&ResultFile> {
        match self {
            Self::File(file) => Some(file),
            Self::Stdout { .. } => None,
        }
    }

    pub fn frame(&self) -> &Frame {
        match self {
            Self::File(file) => file.frame(),
            Self::Stdout { frame, .. } => frame,
        }
    }

    pub fn stream(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        match self {
            Self::File(file) => buffered(file, write),
            Self::Stdout { frame, is_opened } => {
                let stdout = anstream::AutoStream::always(io::stdout().lock());
                buffered(stdout, |out| {
                    if !std::mem::replace(is_opened, true) {
                        out.write_all(frame.opening().as_bytes())?;
                    }
                    write(out)
                })
            }
        }
    }

    /// Ends the document on standard output, if one was begun.
    pub fn close_stdout(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout { frame, is_opened } if *is_opened => {
                let closing = frame.closing();
                self.stream(|out| out.write_all(closing.as_bytes()))
            }
            _ => Ok(()),
        }
    }
}

fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(BUFFER_BYTES, out);
    write(&mut out)?;
    out.flush()
}
