//! Runs a call without the GIL, and brings back Ctrl-C and the exceptions of the Python code that it called.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use tilestar::Interrupt;
use tilestar::cli::call::{Extras, Refusal};

use crate::Heuristics;
use crate::heuristic::Function;

pyo3::import_exception!(tilestar._errors, InputError);
pyo3::import_exception!(tilestar._errors, LimitError);

/// The time between looks at Python's signals.
const GLANCE: Duration = Duration::from_millis(20);

pub fn raised(refusal: Refusal) -> PyErr {
    match refusal {
        Refusal::BadInput(message) => InputError::new_err(message),
        Refusal::Stopped(message) => LimitError::new_err(message),
    }
}

/// Keeps the first exception of a job, and stops the job.
#[derive(Clone, Default)]
pub struct Mishap {
    error: Arc<Mutex<Option<PyErr>>>,
    interrupt: Interrupt,
}

impl Mishap {
    /// Runs Python code, and returns its value unless it raised an exception.
    pub fn attempt<T>(&self, code: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        let keep = |error| {
            self.error.lock().expect("nothing panics under this lock").get_or_insert(error);
            self.interrupt.raise();
        };
        Python::attach(code).map_err(keep).ok()
    }

    /// Python runs its signal handlers only here, and only on its main thread.
    fn check_signals(&self) {
        self.attempt(|py| py.check_signals());
    }
}

#[derive(Default)]
pub struct Job {
    pub extras: Extras,
    pub mishap: Mishap,
}

impl Job {
    pub fn with(heuristics: Heuristics) -> Self {
        let mut job = Self::default();
        let function = |(name, prepare)| Arc::new(Function { name, prepare, mishap: job.mishap.clone() }) as _;
        job.extras.heuristics = heuristics.into_iter().map(function).collect();
        job
    }

    pub fn run<T: Send>(self, py: Python<'_>, work: impl FnOnce(&Extras) -> Result<T, Refusal> + Send) -> PyResult<T> {
        let Self { mut extras, mishap } = self;
        extras.interrupt = mishap.interrupt.clone();
        let result = py.detach(|| {
            if extras.heuristics.is_empty() {
                return beside(&mishap, || work(&extras));
            }
            // A heuristic must run on the caller's thread, with its debugger and its thread-local settings.
            let (own, last) = (mishap.clone(), Mutex::new(Instant::now()));
            extras.interrupt = mishap.interrupt.watching(move || {
                let mut last = last.lock().expect("nothing panics under this lock");
                if last.elapsed() > GLANCE {
                    *last = Instant::now();
                    own.check_signals();
                }
            });
            work(&extras)
        });
        let error = mishap.error.lock().expect("nothing panics under this lock").take();
        error.map_or_else(|| result.map_err(raised), Err)
    }
}

/// Does the work on another thread, while this one watches for signals.
fn beside<T: Send>(mishap: &Mishap, work: impl FnOnce() -> T + Send) -> T {
    let (working, done) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _working = working;
            work()
        });
        while done.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
            mishap.check_signals();
        }
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
