//! Runs a call without the GIL, and brings back Ctrl-C and the exceptions of the Python code that it called.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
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
    /// A function that is called with each look at the signals, and raises to end the job.
    watch: Option<Arc<Py<PyAny>>>,
}

impl Mishap {
    /// Runs Python code, and returns its value unless it raised an exception.
    pub fn attempt<T>(&self, code: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        let keep = |error| {
            _ = self
                .error
                .lock()
                .expect("nothing panics under this lock")
                .get_or_insert(error)
        };
        // A daemon thread may get here while the interpreter shuts down.
        let value = Python::try_attach(code).and_then(|result| result.map_err(keep).ok());
        if value.is_none() {
            self.interrupt.raise();
        }
        value
    }

    /// The exception if there was one, and otherwise the job's result.
    fn or<T>(&self, result: Result<T, Refusal>) -> PyResult<T> {
        let error = self
            .error
            .lock()
            .expect("nothing panics under this lock")
            .take();
        error.map_or_else(|| result.map_err(raised), Err)
    }

    /// Python runs its signal handlers only here, and only on its main thread.
    fn check_signals(&self) {
        self.attempt(|py| {
            py.check_signals()?;
            if let Some(watch) = &self.watch {
                watch.call0(py)?;
            }
            Ok(())
        });
    }
}

#[derive(Default)]
pub struct Job {
    pub extras: Extras,
    pub mishap: Mishap,
}

impl Job {
    /// A job that `watch` ends by raising an exception. Signals reach only the main thread, so this
    /// is how work on another is stopped.
    pub fn watched(watch: Option<Py<PyAny>>) -> Self {
        let mut job = Self::default();
        job.mishap.watch = watch.map(Arc::new);
        job
    }

    pub fn with(heuristics: Heuristics) -> Self {
        let mut job = Self::default();
        let function = |(name, prepare)| {
            Arc::new(Function {
                name,
                prepare,
                mishap: job.mishap.clone(),
            }) as _
        };
        job.extras.heuristics = heuristics.into_iter().map(function).collect();
        job
    }

    /// Does the work on the calling thread, which looks at the signals as it goes.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Extras) -> Result<T, Refusal> + Send,
    ) -> PyResult<T> {
        let (caller, mishap, last) = (
            thread::current().id(),
            self.mishap.clone(),
            Mutex::new(Instant::now()),
        );
        let interrupt = self.mishap.interrupt.watching(move || {
            let is_due = |last: &MutexGuard<'_, Instant>| last.elapsed() > GLANCE;
            if thread::current().id() == caller
                && let Some(mut last) = last.lock().ok().filter(is_due)
            {
                *last = Instant::now();
                mishap.check_signals();
            }
        });
        let result = py.detach(|| {
            work(&Extras {
                interrupt,
                ..self.extras
            })
        });
        self.mishap.or(result)
    }

    /// Does work in which a thread may wait long for others. The calling thread only looks at the signals, unless
    /// there are heuristics: those need its debugger and its thread-local settings, and then it works alone.
    pub fn run_batch<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Extras) -> Result<T, Refusal> + Send,
    ) -> PyResult<T> {
        if !self.extras.heuristics.is_empty() {
            return self.run(py, work);
        }
        let extras = Extras {
            interrupt: self.mishap.interrupt.clone(),
            ..self.extras
        };
        self.mishap
            .or(py.detach(|| beside(&self.mishap, || work(&extras))))
    }
}

/// Does the work on another thread, while this one watches for signals.
fn beside<T: Send>(mishap: &Mishap, work: impl FnOnce() -> T + Send) -> T {
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _working = working;
            work()
        });
        while done.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
            mishap.check_signals();
        }
        worker
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
