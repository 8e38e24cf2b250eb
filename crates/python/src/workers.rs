//! A Python object as the workers of a proof.

use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tilestar::{Limit, UnitResult, WorkUnit, Workers};

use crate::job::{Job, Mishap};

/// Its `count()` is the number of threads, and `delay` is in seconds. Its `run(units)` is a generator that yields a list of
/// results several times a second, and cancels what is left when it is closed. Units and results are JSON.
pub struct Cluster {
    object: Py<PyAny>,
    mishap: Mishap,
}

impl Cluster {
    pub fn new(object: Py<PyAny>, job: &Job) -> Self {
        Self {
            object,
            mishap: job.mishap.clone(),
        }
    }
}

impl Workers for Cluster {
    fn count(&self) -> usize {
        self.mishap
            .attempt(|py| self.object.call_method0(py, "count")?.extract(py))
            .unwrap_or(1)
    }

    fn delay(&self) -> Duration {
        let seconds = self
            .mishap
            .attempt(|py| self.object.getattr(py, "delay")?.extract(py));
        seconds.map_or(Duration::MAX, Duration::from_secs_f64)
    }

    fn run(
        &self,
        units: &mut (dyn Iterator<Item = WorkUnit> + Send),
        limit: &dyn Limit,
        hand_in: &(dyn Fn(UnitResult) + Sync),
    ) {
        let units: Vec<String> = units
            .map(|unit| serde_json::to_string(&unit).expect("a unit is plain data"))
            .collect();
        self.mishap.attempt(|py| {
            let results = self.object.bind(py).call_method1("run", (units,))?;
            for batch in results.try_iter()? {
                for result in batch?.extract::<Vec<String>>()? {
                    let result = serde_json::from_str(&result)
                        .map_err(|error| PyValueError::new_err(error.to_string()))?;
                    py.detach(|| hand_in(result));
                }
                if limit.check().is_err() {
                    break;
                }
            }
            results.call_method0("close").map(drop)
        });
    }
}
