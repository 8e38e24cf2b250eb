//! Standard output, and the notices and progress on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::report::{self, Language, Style, say};
use crate::{Cache, Event, Letters, Progress};

/// Tables of this size take long enough to deserve a bar, and of this size a notice.
const BAR_BYTES: u64 = 8 << 20;
const NOTICE_BYTES: u64 = 80 << 20;
const BAR_STEPS: u64 = 1000;

pub struct Console {
    pub language: Language,
    cache: Option<Cache>,
    bar: Arc<Mutex<Option<ProgressBar>>>,
}

impl Console {
    pub fn new(language: Language, cache: Option<Cache>) -> Self {
        Self {
            language,
            cache,
            bar: Arc::default(),
        }
    }

    /// The same console, in another language.
    pub fn speaking(&self, language: Language) -> Self {
        Self {
            language,
            cache: self.cache.clone(),
            bar: Arc::clone(&self.bar),
        }
    }

    /// Removes the progress of a search, but not that of a build.
    pub fn clear_progress(&self) {
        self.bar().take_if(|bar| bar.length().is_none());
    }

    /// The style that suits standard output.
    pub fn style(&self, letters: Letters) -> Style {
        let terminal =
            terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
        let width = terminal
            .or_else(|| std::env::var("COLUMNS").ok()?.parse().ok())
            .unwrap_or(Style::default().width);
        let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        Style {
            language: self.language,
            letters,
            width: width.max(20),
            colour,
        }
    }

    /// Writes to standard output at once.
    pub fn print(&self, text: &str) -> io::Result<()> {
        self.stream(|out| out.write_all(text.as_bytes()))
    }

    /// Writes a long text to standard output as it is made.
    pub fn stream(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        const BUFFER_BYTES: usize = 64 << 10;
        self.clear_progress();
        self.clear_of_bar(|| {
            let stdout = anstream::AutoStream::always(io::stdout().lock());
            let mut out = io::BufWriter::with_capacity(BUFFER_BYTES, stdout);
            write(&mut out)?;
            out.flush()
        })
    }

    pub fn error(&self, message: &str) {
        self.tell("label-error", AnsiColor::Red, message);
    }

    pub fn notice(&self, message: &str) {
        self.tell("label-notice", AnsiColor::Yellow, message);
    }

    pub fn hear(&self, event: &Event) {
        match *event {
            Event::BuildStarted { spec, bytes } if bytes >= BAR_BYTES => {
                if let Some(cache) = self.cache.as_ref().filter(|_| bytes >= NOTICE_BYTES) {
                    let (size, path) =
                        (report::bytes(bytes), cache.path(spec).display().to_string());
                    self.notice(&say!(
                        self.language,
                        "notice-building",
                        size = size,
                        path = path
                    ));
                }
                if io::stderr().is_terminal() {
                    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")
                        .expect("the template is valid");
                    let message = say!(
                        self.language,
                        "progress-building",
                        shape = spec.shape.to_string()
                    );
                    *self.bar() = Some(
                        ProgressBar::new(BAR_STEPS)
                            .with_style(style)
                            .with_message(message),
                    );
                }
            }
            Event::BuildProgress { done, .. } => self
                .bar()
                .iter()
                .for_each(|bar| bar.set_position((done * BAR_STEPS as f64) as u64)),
            Event::BuildEnded(_) => self
                .bar()
                .take()
                .iter()
                .for_each(ProgressBar::finish_and_clear),
            Event::Notice(ref notice) => self.notice(&report::notice(notice, self.language)),
            Event::BuildStarted { .. } => {}
        }
    }

    /// Shows how the search of a large board is going, until something is printed.
    pub fn watch(&self, progress: Progress) {
        if progress.best.is_some() {
            let message = report::progress(progress, self.language);
            let mut bar = self.bar();
            let bar = bar.get_or_insert_with(|| {
                ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
            });
            bar.enable_steady_tick(Duration::from_millis(100));
            bar.set_message(message);
        }
    }

    fn tell(&self, label: &str, colour: AnsiColor, message: &str) {
        let (style, label) = (colour.on_default().bold(), say!(self.language, label));
        let line = format!("{style}{label}{style:#}{message}\n");
        // There is nowhere to report a failure of standard error.
        let _ = self.clear_of_bar(|| anstream::stderr().write_all(line.as_bytes()));
    }

    fn clear_of_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        let bar = self.bar().clone();
        match bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn bar(&self) -> std::sync::MutexGuard<'_, Option<ProgressBar>> {
        self.bar.lock().expect("nothing panics under this lock")
    }
}
