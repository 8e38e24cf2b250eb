//! Which board do these moves make?

use tilestar_puzzle::notation::{BadMove, WrittenSolution};
use tilestar_puzzle::{Board, Letters, Move};

/// Why moves make no board. Moves count from 1, in the order in which they were written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ApplyError {
    #[error("move {number} is illegal")]
    Illegal { number: usize, bad_move: BadMove },
    #[error("move {number} cannot be undone")]
    CannotUndo { number: usize },
}

/// The board that the moves make from `start`.
pub fn apply(
    moves: &WrittenSolution,
    start: &Board,
    letters: Letters,
) -> Result<Board, ApplyError> {
    let (path, bad_move) = moves.follow(start, letters);
    if let Some(bad_move) = bad_move {
        let number = path.len() + 1;
        return Err(ApplyError::Illegal { number, bad_move });
    }
    Ok(start.after(&path).expect("these moves were made"))
}

/// The board from which the moves lead to `end`.
pub fn undo(moves: &WrittenSolution, end: &Board, letters: Letters) -> Result<Board, ApplyError> {
    let backwards = match moves {
        WrittenSolution::Interpreted(moves, _) => return undo(moves, end, letters),
        WrittenSolution::Directions(steps) => WrittenSolution::Directions(Move::undo(steps)),
        // Sliding a tile again puts it back.
        WrittenSolution::Tiles(tiles) => WrittenSolution::Tiles(reversed(tiles)),
        WrittenSolution::Denial => WrittenSolution::Denial,
        WrittenSolution::Boards(boards) => WrittenSolution::Boards(reversed(boards)),
        WrittenSolution::Followed { path, .. } => {
            let steps = path.iter().map(|&step| letters.convert(step));
            WrittenSolution::Directions(Move::undo(&steps.collect::<Vec<_>>()))
        }
    };
    apply(&backwards, end, letters).map_err(|error| match error {
        ApplyError::Illegal { number, .. } => ApplyError::CannotUndo {
            number: backwards.steps(end) + 1 - number,
        },
        other => other,
    })
}

fn reversed<T: Clone>(items: &[T]) -> Vec<T> {
    items.iter().rev().cloned().collect()
}
