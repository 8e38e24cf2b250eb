//! `tilestar._native`: the command's calls, with Python's values, exceptions and signals.

mod heuristic;
mod job;
mod workers;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use tilestar::cli::call::{self, Input, Reply};
use tilestar::{Board, Shape, Tile};

use crate::job::{Job, raised};

/// The boards of a call.
#[derive(FromPyObject)]
enum Boards {
    Argument(PathBuf),
    /// The first board's text, the cells of each, and all tiles as 64-bit numbers.
    Array(String, usize, PyBackedBytes),
    Each(Vec<String>),
}

impl From<Boards> for Input {
    fn from(boards: Boards) -> Self {
        match boards {
            Boards::Argument(argument) => Self::Argument(argument.into()),
            Boards::Each(texts) => Self::Each(texts),
            Boards::Array(first, cells, bytes) => Self::Array {
                first,
                cells,
                tiles: bytes
                    .as_chunks()
                    .0
                    .iter()
                    .copied()
                    .map(i64::from_ne_bytes)
                    .collect(),
            },
        }
    }
}

/// A heuristic's name, and a function that makes its estimate for a goal.
type Heuristics = Vec<(String, Py<PyAny>)>;
/// The JSON, the text, the HTML and the figure.
type Forms = (String, String, String, Option<String>);

fn forms(
    Reply {
        json,
        text,
        html,
        figure,
    }: Reply,
) -> Forms {
    (json, text, html, figure)
}

/// A command with its options.
#[pyclass(frozen, module = "tilestar._native")]
struct Call(call::Call);

#[pymethods]
impl Call {
    #[new]
    fn new(py: Python<'_>, words: Vec<String>) -> PyResult<Self> {
        py.detach(|| call::Call::new(&words))
            .map(Self)
            .map_err(raised)
    }

    fn read(&self, py: Python<'_>, boards: Boards) -> PyResult<Vec<String>> {
        Job::default().run(py, |extras| self.0.read(&boards.into(), extras))
    }

    #[pyo3(signature = (board, cluster=None))]
    fn solve(&self, py: Python<'_>, board: Boards, cluster: Option<Py<PyAny>>) -> PyResult<String> {
        let mut job = Job::default();
        job.extras.workers =
            cluster.map(|cluster| Arc::new(workers::Cluster::new(cluster, &job)) as _);
        job.run(py, |extras| self.0.solve(&board.into(), extras))
    }

    #[pyo3(signature = (boards, watch=None))]
    fn solve_many(
        &self,
        py: Python<'_>,
        boards: Boards,
        watch: Option<Py<PyAny>>,
    ) -> PyResult<Vec<String>> {
        Job::watched(watch).run_batch(py, |extras| self.0.solve_many(&boards.into(), extras))
    }

    /// As 32-bit numbers.
    fn distances<'py>(&self, py: Python<'py>, boards: Boards) -> PyResult<Bound<'py, PyBytes>> {
        let distances =
            Job::default().run_batch(py, |extras| self.0.distances(&boards.into(), extras))?;
        Ok(PyBytes::new(
            py,
            &distances
                .into_iter()
                .flat_map(i32::to_ne_bytes)
                .collect::<Vec<u8>>(),
        ))
    }

    fn report_no_workers(&self) {
        self.0.report_no_workers();
    }

    fn work(&self, py: Python<'_>, units: Vec<String>, watch: Py<PyAny>) -> PyResult<Vec<String>> {
        Job::watched(Some(watch)).run(py, |extras| {
            units.iter().map(|unit| self.0.work(unit, extras)).collect()
        })
    }

    fn shorten(&self, py: Python<'_>, board: Boards, solution: &str) -> PyResult<String> {
        Job::default().run(py, |extras| self.0.shorten(&board.into(), solution, extras))
    }

    fn check(&self, py: Python<'_>, board: Boards, solution: Option<&str>) -> PyResult<Forms> {
        Job::default()
            .run(py, |extras| self.0.check(&board.into(), solution, extras))
            .map(forms)
    }

    /// Each board's columns and tiles.
    fn scramble(&self, py: Python<'_>) -> PyResult<Vec<(usize, Vec<Tile>)>> {
        let boards = Job::default().run_batch(py, |extras| self.0.scramble(extras))?;
        Ok(boards
            .iter()
            .map(|board| (board.shape().cols(), board.tiles().to_vec()))
            .collect())
    }

    fn search(
        &self,
        py: Python<'_>,
        board: Boards,
        is_drawn: bool,
        heuristics: Heuristics,
    ) -> PyResult<Forms> {
        Job::with(heuristics)
            .run(py, |extras| self.0.search(&board.into(), is_drawn, extras))
            .map(forms)
    }

    fn audit(&self, py: Python<'_>, heuristics: Heuristics) -> PyResult<Forms> {
        Job::with(heuristics)
            .run_batch(py, |extras| self.0.audit(extras))
            .map(forms)
    }

    fn compare(
        &self,
        py: Python<'_>,
        boards: Option<Boards>,
        heuristics: Heuristics,
    ) -> PyResult<Forms> {
        Job::with(heuristics)
            .run_batch(py, |extras| {
                self.0.compare(boards.map(Input::from).as_ref(), extras)
            })
            .map(forms)
    }

    fn show_solution(&self, record: &str) -> Option<Forms> {
        call::show_solution(record, &self.0).map(forms)
    }
}

/// A board as HTML, if it is one.
#[pyfunction]
fn show_board(cols: usize, tiles: Vec<Tile>) -> Option<String> {
    let board = Board::from_tiles(
        Shape::new(tiles.len().checked_div(cols)?, cols).ok()?,
        &tiles,
    )
    .ok()?;
    Some(call::show_board(&board))
}

/// Runs the command, and returns its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| tilestar::cli::run(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Call, run_command, show_board};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
