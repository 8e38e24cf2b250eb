//! Playing, editing and solving a board.

use std::time::Duration;

use serde_json::{Value, json};
use tilestar_solver::Solver;

use super::{Fields, blocks};
use crate::notation::WrittenSolution;
use crate::report::figures::{self, MAX_ANIMATED_CELLS};
use crate::report::{self, Block, Document, Language, say};
use crate::{
    Board, Goal, Letters, Move, Puzzle, ScrambleOptions, Shape, Solution, SolveOptions, Tilestar,
};

/// Room for the solutions of 100x100 boards.
const MAX_PLAYED_MOVES: usize = 2_000_000;
/// The longest solution whose animation is sent along.
const ANIMATED_MOVES: usize = 2000;
/// The longest solution that the page keeps from one hint to the next.
const MAX_PLANNED_MOVES: usize = 50_000;

/// The puzzle after `action`, with all that the page shows of it.
pub fn board(fields: &Fields, tilestar: &Tilestar) -> Result<Value, String> {
    let (puzzle, style) = (fields.puzzle()?, fields.style());
    let (mut start, mut goal, shape) = (
        puzzle.start().clone(),
        puzzle.goal().clone(),
        puzzle.shape(),
    );
    let cell = |name| {
        fields
            .within(name, 0..=shape.cells() - 1)?
            .ok_or_else(|| fields.invalid(name))
    };
    let mut goal_name = Goal::name_of(&goal);
    match fields.text("action") {
        "slide" => {
            start = start
                .after(&path_to(&start, cell("cell")?))
                .unwrap_or(start)
        }
        // An arrow key names the direction in which a tile slides.
        "push" => drop(
            fields
                .text("direction")
                .chars()
                .next()
                .and_then(Move::from_letter)
                .map(|step| start.slide(step.opposite())),
        ),
        "swap" => start = swapped(&start, cell("cell")?, cell("other")?),
        "swap-goal" => {
            goal = swapped(&goal, cell("cell")?, cell("other")?);
            goal_name = Goal::name_of(&goal);
        }
        "scramble" => {
            let size: Shape = fields.value("size")?.unwrap_or(shape);
            if size != shape {
                goal_name = goal_name.or(Some("last"));
                goal = goal_name
                    .and_then(Goal::named)
                    .unwrap_or_default()
                    .board(size);
            }
            let options = ScrambleOptions {
                seed: fields.value("random")?.unwrap_or(0),
                ..ScrambleOptions::default()
            };
            start = tilestar
                .scramble(&goal, &options)
                .map_err(|error| report::scramble_error(&error, style.language))?
                .remove(0);
        }
        _ => {}
    }
    let puzzle = Puzzle::new(start, goal).expect("the shapes are the same");
    let (start, goal, shape) = (puzzle.start(), puzzle.goal(), puzzle.shape());
    let parity = style.parity_reasons(&puzzle);
    let reachable = Goal::USUAL.iter().filter(|usual| {
        !puzzle.is_solvable()
            && Puzzle::toward(start.clone(), usual).is_ok_and(|other| other.is_solvable())
    });
    Ok(json!({
        "board": start.to_string(),
        "goal": goal_name.map_or_else(|| goal.to_string(), str::to_owned),
        "rows": shape.rows(),
        "cols": shape.cols(),
        "tiles": start,
        "goalTiles": goal,
        "solvable": puzzle.is_solvable(),
        "solved": start == goal,
        "parity": blocks(parity),
        "reachable": reachable.filter_map(Goal::name).collect::<Value>(),
    }))
}

/// The moves that bring the blank to a cell in its row or column, which slides all the tiles between.
fn path_to(board: &Board, cell: usize) -> Vec<Move> {
    let (shape, blank) = (board.shape(), board.blank());
    let straight = |step| vec![step; shape.distance(blank, cell)];
    Move::ALL
        .map(straight)
        .into_iter()
        .find(|path| board.after(path).is_ok_and(|end| end.blank() == cell))
        .unwrap_or_default()
}

fn swapped(board: &Board, a: usize, b: usize) -> Board {
    let mut tiles = board.tiles().to_vec();
    tiles.swap(a, b);
    Board::from_tiles(board.shape(), &tiles).expect("the tiles are the same")
}

/// The moves left if that is quick to prove, and the tile that starts the best solution found.
pub fn distance(fields: &Fields, tilestar: &Tilestar) -> Result<Value, String> {
    let (puzzle, language) = (fields.puzzle()?, fields.language());
    let time_limit = Duration::from_millis(if puzzle.shape().cells() <= Solver::ALWAYS_OPTIMAL {
        2000
    } else {
        300
    });
    let options = SolveOptions {
        time_limit: Some(time_limit),
        ..SolveOptions::default()
    };
    let improved = planned(fields, puzzle.start()).and_then(|plan| {
        tilestar
            .shorten(puzzle.clone(), &plan, Letters::Blank, &options)
            .ok()
    });
    let solution = improved.unwrap_or_else(|| tilestar.solve(puzzle, &options));
    let path = solution.path.as_deref().unwrap_or_default();
    let hint = path
        .get(..1)
        .and_then(|first| solution.puzzle.start().tiles_moved(first).pop());
    let plan = if path.len() <= MAX_PLANNED_MOVES {
        Letters::Blank.spell(path)
    } else {
        String::new()
    };
    let plan = json!({ "plan": plan, "plan-blank": solution.puzzle.start().blank().to_string() });
    Ok(json!({ "text": moves_left(&solution, language), "hint": hint, "plan": plan }))
}

/// The last answer's solution, after the slide that the player has made since. Without it, each hint for a large board
/// would start another solution, and following them might lead nowhere.
fn planned(fields: &Fields, board: &Board) -> Option<WrittenSolution> {
    let plan = Move::from_letters(fields.text("plan"))?;
    let made = Move::undo(&path_to(
        board,
        fields
            .within("plan-blank", 0..=board.tiles().len() - 1)
            .ok()??,
    ));
    let followed = made
        .iter()
        .zip(&plan)
        .take_while(|(made, planned)| made == planned)
        .count();
    Some(WrittenSolution::Directions(
        [&Move::undo(&made[followed..]), &plan[followed..]].concat(),
    ))
}

fn moves_left(solution: &Solution, language: Language) -> String {
    let count = |moves: Option<usize>| report::count(moves.unwrap_or(0) as u64);
    match solution.length() {
        Some(n) if solution.is_optimal() => say!(language, "lab-moves-left", n = n),
        Some(_) => {
            say!(
                language,
                "lab-moves-between",
                bound = count(solution.lower_bound),
                length = count(solution.length())
            )
        }
        None => say!(
            language,
            "lab-moves-at-least",
            bound = count(solution.lower_bound)
        ),
    }
}

/// A solution, as the tile that slides at each move.
pub fn solve(fields: &Fields, tilestar: &Tilestar) -> Result<Value, String> {
    let (puzzle, style) = (fields.puzzle()?, fields.style());
    let time_limit =
        (puzzle.shape().cells() <= Solver::ALWAYS_OPTIMAL).then_some(Duration::from_secs(60));
    let solution = tilestar.solve(
        puzzle,
        &SolveOptions {
            time_limit,
            ..SolveOptions::default()
        },
    );
    let (start, path) = (
        solution.puzzle.start(),
        solution
            .path
            .as_deref()
            .ok_or_else(|| style.verdict(&solution))?,
    );
    if path.len() > MAX_PLAYED_MOVES {
        let advice = say!(style.language, "lab-too-long");
        return Err(say!(
            style.language,
            "sentences",
            first = style.verdict(&solution),
            second = advice
        ));
    }
    let time = say!(
        style.language,
        "solve-time",
        time = report::duration(solution.elapsed)
    );
    let is_animated = path.len() <= ANIMATED_MOVES && start.tiles().len() <= MAX_ANIMATED_CELLS;
    Ok(json!({
        "blocks": blocks(Document(vec![Block::Verdict(style.verdict(&solution), solution.is_optimal().then_some(true)), Block::Text(time)])),
        "left": moves_left(&solution, style.language),
        "letters": style.letters.spell(path),
        "tiles": start.tiles_moved(path),
        "animation": is_animated.then(|| figures::animated_svg(start, path)),
    }))
}
