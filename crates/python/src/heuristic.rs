//! A Python function as a heuristic.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tilestar::{Board, Estimate, External, Halt, HeuristicError, Limit, Shape, Stop, Tile};

use crate::pending::PendingError;

/// `h(board)` or `h(board, goal)`.
pub struct Function {
    name: String,
    function: Py<PyAny>,
    pending: PendingError,
}

/// The function for one goal, which takes only a board.
struct Prepared {
    function: Py<PyAny>,
    shape: Shape,
    pending: PendingError,
}

impl Function {
    pub fn new(function: &Bound<'_, PyAny>, pending: &PendingError) -> PyResult<Self> {
        let name = match function.getattr_opt("__name__")? {
            Some(name) => name.str()?,
            None => function.get_type().name()?,
        };
        Ok(Self {
            name: name.to_string(),
            function: function.clone().unbind(),
            pending: pending.clone(),
        })
    }
}

impl External for Function {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn start<'a>(&self, goal: &Board, _: &'a dyn Limit) -> Result<Box<dyn Estimate + 'a>, Halt> {
        let function = self.pending.attempt(|py| {
            let arguments = (&self.function, PyTuple::new(py, goal.tiles())?);
            let helpers = py.import("tilestar._arguments")?;
            Ok(helpers.call_method1("for_goal", arguments)?.unbind())
        });
        Ok(Box::new(Prepared {
            function: function.ok_or(Stop::Interrupted)?,
            shape: goal.shape(),
            pending: self.pending.clone(),
        }))
    }
}

impl Estimate for Prepared {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let checked = self.pending.attempt(|py| {
            let value = self.function.bind(py).call1((PyTuple::new(py, tiles)?,))?;
            let board =
                || Board::from_tiles(self.shape, tiles).expect("the search has only real boards");
            Ok(HeuristicError::check(value.extract().ok(), board, || {
                format!("{value:?}")
            }))
        });
        checked.ok_or(Stop::Interrupted)?
    }
}
