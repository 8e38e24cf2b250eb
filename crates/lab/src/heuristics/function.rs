//! A heuristic that is a Rust function.

use std::sync::Arc;

use tilestar_puzzle::{Board, Limit, Tile};

use super::{Estimate, External, HeuristicError};
use crate::Halt;

type Shared = Arc<dyn Fn(&[Tile], &[Tile]) -> f64 + Send + Sync>;

pub struct Function {
    pub name: String,
    pub function: Shared,
}

struct ForGoal(Shared, Board);

impl External for Function {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn start<'a>(&self, goal: &Board, _: &'a dyn Limit) -> Result<Box<dyn Estimate + 'a>, Halt> {
        Ok(Box::new(ForGoal(Arc::clone(&self.function), goal.clone())))
    }
}

impl Estimate for ForGoal {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        let Self(function, goal) = self;
        let value = function(tiles, goal.tiles());
        let board = || Board::from_tiles(goal.shape(), tiles).expect("the tiles are a board");
        HeuristicError::check(Some(value), board, || value.to_string())
    }
}
