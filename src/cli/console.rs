//! Standard output, and the errors and notes on standard error.

use std::io::{self, Write};

use anstyle::AnsiColor;

use crate::Letters;
use crate::error::Error;
use crate::host::progress::ProgressLine;
use crate::report::{self, Language, Note, Style, say};

const BUFFER_BYTES: usize = 64 << 10;
/// Text is never wrapped to fewer columns than this.
const MIN_WIDTH: usize = 20;

#[derive(Clone)]
pub struct Console {
    pub language: Language,
    pub progress: ProgressLine,
}

impl Console {
    pub fn new(language: Language) -> Self {
        let progress = ProgressLine::new(language);
        Self { language, progress }
    }

    /// The style that suits standard output.
    pub fn style(&self, letters: Letters) -> Style {
        let terminal = terminal_size::terminal_size_of(io::stdout());
        let width = match terminal {
            Some((width, _height)) => Some(usize::from(width.0)),
            None => std::env::var("COLUMNS")
                .ok()
                .and_then(|columns| columns.parse().ok()),
        };
        let plain = self.plain_style();
        Style {
            letters,
            width: width.unwrap_or(plain.width).max(MIN_WIDTH),
            colour: anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            ..plain
        }
    }

    /// The style of errors, notes and help.
    pub fn plain_style(&self) -> Style {
        Style {
            language: self.language,
            ..Style::default()
        }
    }

    /// Writes to standard output at once.
    pub fn print(&self, text: &str) -> io::Result<()> {
        self.stream(|out| out.write_all(text.as_bytes()))
    }

    /// Writes a long text to standard output as it is made.
    pub fn stream(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        self.progress.clear_search();
        self.progress.suspend(|| {
            let stdout = anstream::AutoStream::always(io::stdout().lock());
            let mut out = io::BufWriter::with_capacity(BUFFER_BYTES, stdout);
            write(&mut out)?;
            out.flush()
        })
    }

    pub fn error(&self, error: &Error) {
        self.say_error(&error.message(&self.plain_style()));
    }

    pub fn output_failed(&self, error: &io::Error) {
        let reason = report::io_error(error, self.language);
        self.say_error(&say!(self.language, "output-failed", reason = reason));
    }

    pub fn say_error(&self, message: &str) {
        self.say("label-error", AnsiColor::Red, message);
    }

    pub fn note(&self, note: Note<'_>) {
        self.say_note(&note.message(&self.plain_style()));
    }

    pub fn say_note(&self, message: &str) {
        self.say("label-notice", AnsiColor::Yellow, message);
    }

    fn say(&self, label_key: &str, colour: AnsiColor, message: &str) {
        let paint = colour.on_default().bold();
        let label = say!(self.language, label_key);
        let line = format!("{paint}{label}{paint:#}{message}\n");
        // There is nowhere to report a failure of standard error.
        let _ = self
            .progress
            .suspend(|| anstream::stderr().write_all(line.as_bytes()));
    }
}
