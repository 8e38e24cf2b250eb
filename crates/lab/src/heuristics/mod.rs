//! Estimates of the moves left: the built-in ones, and the user's own.

mod classic;
mod function;
mod script;
mod tile_sum;
mod walking;

use std::fmt;
use std::sync::Arc;

use tilestar_puzzle::{Board, Limit, Shape, Tile};

use self::tile_sum::TileSum;
use crate::state::{Packed, State};
use crate::{Halt, Lab};

/// The built-in heuristics. All but the last four are admissible and consistent.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Builtin {
    /// Always 0.
    Zero,
    /// The tiles that are not at home.
    Misplaced,
    /// The sum of the tiles' distances from home along rows and columns.
    #[default]
    Manhattan,
    /// The sum of their straight-line distances.
    Euclidean,
    /// The tiles out of their row, plus those out of their column.
    RowColumn,
    /// The moves needed if any tile could jump into the blank.
    Gaschnig,
    /// Manhattan, plus 2 for each tile that must leave its own row or column to let others pass.
    LinearConflict,
    /// The vertical moves needed if only rows mattered, plus the horizontal ones if only columns did.
    WalkingDistance,
    /// Additive pattern databases.
    Pdb,
    /// Nilsson's sequence score, P + 3S.
    Nilsson,
    /// Misplaced, with the blank counted.
    MisplacedWithBlank,
    /// Manhattan, with the blank counted.
    ManhattanWithBlank,
    /// Manhattan, plus 2 for each reversed pair in a row or column.
    PairwiseConflict,
}

impl Builtin {
    /// All of them.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The name, such as `linear-conflict`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is proven never to overestimate.
    pub fn is_admissible(self) -> bool {
        (self as usize) < Self::Nilsson as usize
    }
}

/// A heuristic, before it is set up for a goal.
#[derive(Clone)]
pub enum Heuristic {
    /// One of the built-ins.
    Builtin(Builtin),
    /// A formula or a script.
    Script {
        /// What reports call it.
        name: String,
        /// Its text.
        source: String,
    },
    /// Code outside this crate, such as another program.
    External(Arc<dyn External>),
}

/// A heuristic that the caller supplies.
pub trait External: Send + Sync {
    /// What reports call it.
    fn name(&self) -> String;

    /// Sets it up for a goal. While it waits for anything it should ask the limit.
    fn start<'a>(&self, goal: &Board, limit: &'a dyn Limit)
    -> Result<Box<dyn Estimate + 'a>, Halt>;
}

/// A heuristic that is set up for a goal.
pub trait Estimate {
    /// The estimate for the board with these tiles.
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt>;

    /// The estimate for a board of at most 16 cells, with four bits for each.
    fn packed_value(&mut self, tiles: u64, cells: usize) -> Result<f64, Halt> {
        Packed(tiles).with_tiles(cells, |tiles| self.value(tiles))
    }

    /// Says that the values of these boards, whose tiles follow one another, will be asked for.
    fn expect(&mut self, _tiles: &mut dyn Iterator<Item = Tile>) -> Result<(), Halt> {
        Ok(())
    }
}

impl<F: FnMut(&[Tile]) -> u32> Estimate for F {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        Ok(self(tiles).into())
    }
}

/// A heuristic that is set up for a goal, and what is proven about it.
pub struct Estimator<'a> {
    pub(crate) estimate: Box<dyn Estimate + 'a>,
    /// Whether it is proven to be admissible and consistent.
    pub is_sound: bool,
}

impl Estimator<'_> {
    /// The estimate for a board.
    pub fn value(&mut self, board: &Board) -> Result<f64, Halt> {
        self.estimate.value(board.tiles())
    }
}

/// Why a heuristic gave no value.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum HeuristicError {
    #[error("{} cannot serve this goal of {shape}", builtin.name())]
    Unsupported { builtin: Builtin, shape: Shape },
    #[error("the script cannot be read: {0}")]
    Syntax(String),
    #[error("a minus sign before a power can be read in two ways")]
    NegatedPower,
    #[error("// starts a comment, and does not divide")]
    WholeDivision,
    #[error("the script names {0}, which is not defined")]
    UnknownName(String),
    #[error("the script failed on {board}: {message}")]
    Failed { board: Board, message: String },
    #[error("the script did not finish on {board}")]
    Endless { board: Board },
    #[error("the script's arrays, maps or strings grew too large on {board}")]
    TooLarge { board: Board },
    #[error("a closure cannot be stored or returned")]
    StoredClosure,
    #[error("the value for {board} is {value:?}, which is not a usable number")]
    NotANumber { board: Board, value: String },
    #[error("the program could not be started: {0}")]
    NotStarted(String),
    #[error("the program ended before it answered {board}")]
    Ended {
        board: Board,
        status: Option<i32>,
        log: String,
    },
    #[error("the program gave no answer for {board} in {seconds} s")]
    Silent {
        board: Board,
        seconds: u64,
        may_be_buffering: bool,
    },
    #[error("the program printed more lines than it was given boards")]
    Talkative,
}

impl HeuristicError {
    /// A value if it is a number that searches can work with, and otherwise the error.
    pub fn check(
        value: Option<f64>,
        board: impl FnOnce() -> Board,
        text: impl FnOnce() -> String,
    ) -> Result<f64, Halt> {
        let unusable = || {
            Self::NotANumber {
                board: board(),
                value: text().chars().take(60).collect(),
            }
            .into()
        };
        value
            .filter(|value| (-1e6..=1e9).contains(value))
            .ok_or_else(unusable)
    }
}

impl Heuristic {
    /// What reports call it.
    pub fn name(&self) -> String {
        match self {
            Self::Builtin(builtin) => builtin.name().to_owned(),
            Self::Script { name, .. } => name.clone(),
            Self::External(external) => external.name(),
        }
    }

    /// A formula such as `2*manhattan`, which is its own name.
    pub fn formula(source: &str) -> Self {
        Self::Script {
            name: source.to_owned(),
            source: source.to_owned(),
        }
    }

    /// A function of a board's tiles and the goal's.
    pub fn function(
        name: &str,
        function: impl Fn(&[Tile], &[Tile]) -> f64 + Send + Sync + 'static,
    ) -> Self {
        Self::External(Arc::new(function::Function {
            name: name.to_owned(),
            function: Arc::new(function),
        }))
    }
}

impl Default for Heuristic {
    fn default() -> Self {
        Builtin::default().into()
    }
}

impl From<Builtin> for Heuristic {
    fn from(builtin: Builtin) -> Self {
        Self::Builtin(builtin)
    }
}

impl fmt::Debug for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl<'a> Lab<'a> {
    /// Sets a heuristic up for a goal.
    pub fn estimator(&self, heuristic: &Heuristic, goal: &Board) -> Result<Estimator<'a>, Halt> {
        let estimate = match heuristic {
            Heuristic::Builtin(builtin) => self.builtin(*builtin, goal)?,
            Heuristic::Script { source, .. } => Box::new(script::Script::new(source, goal, self)?),
            Heuristic::External(external) => external.start(goal, self.limit)?,
        };
        Ok(Estimator {
            estimate,
            is_sound: matches!(heuristic, Heuristic::Builtin(builtin) if builtin.is_admissible()),
        })
    }

    pub(crate) fn builtin(
        &self,
        builtin: Builtin,
        goal: &Board,
    ) -> Result<Box<dyn Estimate>, Halt> {
        let sum = |cost, counts_blank| {
            Some(Box::new(TileSum::new(goal, cost, counts_blank)) as Box<dyn Estimate>)
        };
        let estimate: Option<Box<dyn Estimate>> = match builtin {
            Builtin::Zero => sum(|_, _| 0.0, false),
            Builtin::Misplaced => sum(tile_sum::misplaced, false),
            Builtin::MisplacedWithBlank => sum(tile_sum::misplaced, true),
            Builtin::Manhattan => sum(|rows, cols| rows + cols, false),
            Builtin::ManhattanWithBlank => sum(|rows, cols| rows + cols, true),
            Builtin::Euclidean => sum(|rows, cols| (rows * rows + cols * cols).sqrt(), false),
            Builtin::RowColumn => sum(|rows, cols| rows.min(1.0) + cols.min(1.0), false),
            Builtin::Gaschnig => Some(Box::new(classic::gaschnig(goal))),
            Builtin::LinearConflict => Some(Box::new(classic::conflicts(
                goal,
                classic::tiles_that_must_leave,
            ))),
            Builtin::PairwiseConflict => {
                Some(Box::new(classic::conflicts(goal, classic::reversed_pairs)))
            }
            Builtin::Nilsson => classic::nilsson(goal).map(|estimate| Box::new(estimate) as _),
            Builtin::WalkingDistance => {
                walking::distance(goal, self)?.map(|estimate| Box::new(estimate) as _)
            }
            Builtin::Pdb => self.oracle.pattern_database(goal),
        };
        estimate.ok_or_else(|| {
            HeuristicError::Unsupported {
                builtin,
                shape: goal.shape(),
            }
            .into()
        })
    }
}

/// The row and column of each tile's home.
fn home_positions(goal: &Board) -> Vec<(usize, usize)> {
    goal.cells_by_tile()
        .iter()
        .map(|&cell| goal.shape().position(cell.into()))
        .collect()
}
