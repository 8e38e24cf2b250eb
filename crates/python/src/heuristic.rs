//! A Python function as a heuristic.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tilestar::{Board, Estimate, External, Halt, HeuristicError, Limit, Shape, Stop, Tile};

use crate::job::Mishap;

pub struct Function {
    pub name: String,
    /// Takes a goal's tiles, and returns a function of a board's.
    pub prepare: Py<PyAny>,
    pub mishap: Mishap,
}

struct Prepared {
    estimate: Py<PyAny>,
    shape: Shape,
    mishap: Mishap,
}

impl External for Function {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn start<'a>(&self, goal: &Board, _: &'a dyn Limit) -> Result<Box<dyn Estimate + 'a>, Halt> {
        let estimate = self
            .mishap
            .attempt(|py| self.prepare.call1(py, (PyTuple::new(py, goal.tiles())?,)));
        Ok(Box::new(Prepared {
            estimate: estimate.ok_or(Stop::Interrupted)?,
            shape: goal.shape(),
            mishap: self.mishap.clone(),
        }))
    }
}

impl Estimate for Prepared {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let checked = self.mishap.attempt(|py| {
            let value = self.estimate.bind(py).call1((PyTuple::new(py, tiles)?,))?;
            let board =
                || Board::from_tiles(self.shape, tiles).expect("the search has only real boards");
            Ok(HeuristicError::check(value.extract().ok(), board, || {
                format!("{value:?}")
            }))
        });
        checked.ok_or(Stop::Interrupted)?
    }
}
