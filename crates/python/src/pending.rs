//! An exception that waits while Rust winds its work up.

use std::sync::{Arc, Mutex, MutexGuard};

use pyo3::prelude::*;
use tilestar::Interrupt;

/// Keeps the first exception that Python code raises during a job, and stops the job. Clones share
/// it.
#[derive(Clone, Default)]
pub struct PendingError {
    error: Arc<Mutex<Option<PyErr>>>,
    pub interrupt: Interrupt,
}

impl PendingError {
    /// Runs Python code, and returns its value unless it raised an exception.
    pub fn attempt<T>(&self, code: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        // A daemon thread may get here while the interpreter shuts down, and then nothing runs.
        match Python::try_attach(code) {
            Some(Ok(value)) => return Some(value),
            Some(Err(error)) => {
                self.error().get_or_insert(error);
            }
            None => {}
        }
        self.interrupt.raise();
        None
    }

    /// Raises the exception, if there was one.
    pub fn raise(&self) -> PyResult<()> {
        match self.error().take() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    fn error(&self) -> MutexGuard<'_, Option<PyErr>> {
        self.error.lock().expect("nothing panics under this lock")
    }
}
