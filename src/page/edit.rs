//! Moving tiles, and editing a board or its goal.

use serde::Serialize;

use super::blocks::{Block, blocks};
use super::fields::{Fields, PAGE};
use super::repair::{Repair, repairs};
use super::review::Played;
use crate::error::Error;
use crate::notation::{Fault, Remark};
use crate::options::{Allowed, Given, Kind, Numbers, OptionError, Origin, kinds, options};
use crate::report::{Note, Style};
use crate::request::{Input, Request, ScrambleRequest};
use crate::{Board, Goal, Letters, Move, Puzzle, Shape, Tile, Tilestar};

options! {
    /// What the user did to the puzzle. With no action, the puzzle is only read.
    #[derive(Default)]
    pub struct Edit {
        pub action: Option<Action> => kinds::named::<Action>("ACTION"),
        pub cell: usize => kinds::whole::<usize>(..),
        pub other: usize => kinds::whole::<usize>(..),
        pub direction: Option<Move> => direction(),
        /// The shape of the board that the page shows, which one row of numbers then keeps.
        pub shape: Option<Shape> => kinds::size(),
    }
}

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// Slides the tile in `cell` toward the blank, with all the tiles between.
    Slide,
    /// Slides a tile in a `direction`.
    Push,
    /// Exchanges `cell` and `other` in the board.
    Swap,
    /// Exchanges `cell` and `other` in the goal.
    SwapGoal,
    /// Makes the piece in `cell` of the goal the one that a picture lacks.
    LeaveOut,
    /// Makes a new board from a `size` and a `seed`.
    Scramble,
    /// Takes a board that may have another size than the goal.
    Paste,
}

fn direction() -> Kind<Move> {
    Kind::new("U|D|L|R", |given| {
        Move::from_letter(given.typed()?.parse().ok()?)
    })
}

/// A board and its goal, with all that the page shows of them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    /// The board, as the address holds it.
    board: String,
    /// The goal's name, or else its board.
    goal: String,
    /// The goal as a board.
    goal_board: String,
    /// The blank's moves by which the user came to the board.
    played: String,
    rows: usize,
    cols: usize,
    tiles: Vec<Tile>,
    goal_tiles: Vec<Tile>,
    is_solvable: bool,
    is_solved: bool,
    /// Why it is solvable, or why not.
    parity: Vec<Block>,
    repairs: Vec<Repair>,
    /// How a pasted text was read, where that took a choice.
    notes: Vec<String>,
}

/// The puzzle after an action.
pub fn edit(fields: &Fields, tilestar: &Tilestar) -> Result<PuzzleView, Error> {
    let edit: Edit = fields.own()?;
    let (record, remarks) = fields.board(edit.shape)?;
    let board = record.board.clone();
    let puzzle = match fields.puzzle_of(record) {
        // A drawn goal gives way to a pasted board of another size.
        Err(Error::Board(Fault::Mismatch(_))) if edit.action == Some(Action::Paste) => {
            Puzzle::toward(board, &Goal::Last).map_err(Fault::Mismatch)?
        }
        puzzle => puzzle?,
    };
    check_cell("cell", edit.cell, puzzle.shape())?;
    check_cell("other", edit.other, puzzle.shape())?;
    let mut played = Played::default();
    if matches!(edit.action, None | Some(Action::Slide | Action::Push)) {
        played = Played::leading_to(puzzle.start(), fields);
        played.extend(&edit.moves(puzzle.start()));
    }
    let puzzle = edit.apply(puzzle, fields, tilestar)?;
    Ok(PuzzleView::new(&puzzle, &played, &remarks, &fields.style()))
}

impl Edit {
    /// The blank's moves that the action makes. There are none if no tile can move so.
    fn moves(&self, board: &Board) -> Vec<Move> {
        // The blank moves against the tile.
        let step = self.direction.map(Move::opposite);
        match (self.action, step) {
            (Some(Action::Slide), _) => straight_path(board, self.cell),
            (Some(Action::Push), Some(step)) if board.after(&[step]).is_ok() => vec![step],
            _ => Vec::new(),
        }
    }

    fn apply(&self, puzzle: Puzzle, fields: &Fields, tilestar: &Tilestar) -> Result<Puzzle, Error> {
        let mut start = puzzle.start().clone();
        let mut goal = puzzle.goal().clone();
        match self.action {
            Some(Action::Slide | Action::Push) => {
                start = start
                    .after(&self.moves(&start))
                    .expect("the moves are legal");
            }
            Some(Action::Swap) => start = swapped(&start, self.cell, self.other),
            Some(Action::SwapGoal) => goal = swapped(&goal, self.cell, self.other),
            Some(Action::LeaveOut) => return Ok(without_piece(&puzzle, self.cell)),
            Some(Action::Scramble) => {
                let request = scramble_request(fields, &goal)?;
                goal = request.goal()?;
                start = tilestar.scramble(&goal, &request.boards)?.remove(0);
            }
            Some(Action::Paste) | None => {}
        }
        Ok(Puzzle::new(start, goal).map_err(Fault::Mismatch)?)
    }
}

/// Refuses a cell that the board lacks. An option's kind cannot, as it does not know the board.
fn check_cell(option: &'static str, cell: usize, shape: Shape) -> Result<(), OptionError> {
    if cell < shape.cells() {
        return Ok(());
    }
    Err(OptionError::BadValue {
        command: PAGE,
        option,
        value: cell.to_string(),
        allowed: Allowed::Numbers(Numbers::Whole {
            least: 0,
            most: shape.cells() as u64 - 1,
        }),
        suggestion: None,
    })
}

/// The moves that bring the blank straight to a cell. There are none unless the cell is in the
/// blank's row or column.
fn straight_path(board: &Board, cell: usize) -> Vec<Move> {
    let distance = board.shape().distance(board.blank(), cell);
    for step in Move::ALL {
        let path = vec![step; distance];
        if board.after(&path).is_ok_and(|end| end.blank() == cell) {
            return path;
        }
    }
    Vec::new()
}

fn swapped(board: &Board, cell: usize, other: usize) -> Board {
    let mut tiles = board.tiles().to_vec();
    tiles.swap(cell, other);
    Board::from_tiles(board.shape(), &tiles).expect("the tiles are the same")
}

/// The same picture puzzle, with another piece missing. Each piece stays where it is, and they are
/// numbered row by row. Two of them change places if the puzzle would no longer be solvable.
fn without_piece(puzzle: &Puzzle, missing: usize) -> Puzzle {
    let shape = puzzle.shape();
    let mut numbers: Vec<Tile> = (1..shape.cells()).map(|number| number as Tile).collect();
    numbers.insert(missing, 0);
    let homes = puzzle.goal().cells_by_tile();
    let renumbered = |&tile: &Tile| numbers[usize::from(homes[usize::from(tile)])];
    let tiles: Vec<Tile> = puzzle.start().tiles().iter().map(renumbered).collect();

    let board = |tiles| Board::from_tiles(shape, tiles).expect("each number is there once");
    let toward_goal = |start| Puzzle::new(start, board(&numbers)).expect("the shape is the same");
    let changed = toward_goal(board(&tiles));
    if puzzle.is_solvable() && !changed.is_solvable() {
        return toward_goal(changed.start().twin());
    }
    changed
}

/// The request for one board. A named goal suits any size, and a drawn one is kept only in its own.
fn scramble_request(fields: &Fields, goal: &Board) -> Result<ScrambleRequest, Error> {
    let mut request = ScrambleRequest::fill(|option| match option.name {
        "size" | "seed" => Ok(fields.value(option)),
        "goal" => Ok(Goal::name_of(goal).map(Given::from)),
        _ => Ok(None),
    })?;
    let size = *request.target.size.get_or_insert(goal.shape());
    if size == goal.shape() {
        request.target.goal = Some(Input::from(goal));
    }
    Ok(request)
}

impl PuzzleView {
    fn new(puzzle: &Puzzle, played: &Played, remarks: &[Remark], style: &Style) -> Self {
        let origin = &Origin::Typed;
        let note = |remark| Note::Reading { remark, origin }.message(style);
        let start = puzzle.start();
        let goal = puzzle.goal();
        Self {
            board: start.to_string(),
            goal: match Goal::name_of(goal) {
                Some(name) => name.to_owned(),
                None => goal.to_string(),
            },
            goal_board: goal.to_string(),
            played: Letters::Blank.spell(&played.played),
            rows: puzzle.shape().rows(),
            cols: puzzle.shape().cols(),
            tiles: start.tiles().to_vec(),
            goal_tiles: goal.tiles().to_vec(),
            is_solvable: puzzle.is_solvable(),
            is_solved: start == goal,
            parity: blocks(style.parity_reasons(puzzle)),
            repairs: repairs(puzzle, style),
            notes: remarks.iter().map(note).collect(),
        }
    }
}
