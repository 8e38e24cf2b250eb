//! The reader of solutions, as people write them.

use tilestar_puzzle::notation::{BadMove, SolutionError, read_solution};
use tilestar_puzzle::{Board, Letters, Move};

/// The legal moves of a solution for one board, and its first bad step.
fn follow(text: &str) -> Result<(Vec<Move>, Option<BadMove>), SolutionError> {
    let start: Board = "412753086".parse().unwrap();
    Ok(read_solution(text, start.shape())?.follow(&start, Letters::Blank))
}

#[test]
fn solutions_come_in_many_forms() {
    let moves = Move::from_letters("UURRDD").unwrap();
    for text in [
        "UURRDD",
        "uurrdd\r\n",
        "U U R R D D",
        "U2R2D2",
        "Moves of the blank: UURRDD",
        "path = ['Up', 'Up', 'Right', 'Right', 'Down', 'Down']  # mine",
        "up -> up -> right -> right -> down -> down",
        "上上右右下下",
        "向上，向上，右移，右移，下，下",
        "↑↑→→↓↓",
        "7 4 1 2 3 6",
        "[7,4,1,2,3,6]",
        "741236",
        "412753086 -> 412053786 -> 012453786 -> 102453786 -> 120453786 -> 123450786 -> 123456780",
        "Step 1:\n4 1 2\n0 5 3\n7 8 6\n\n012453786\n102453786\n120453786\n123450786\nGoal:\n123456780",
        r#"{"status":"solved","moves":"UURRDD"}"#,
    ] {
        assert_eq!(follow(text), Ok((moves.clone(), None)), "{text}");
    }
    assert_eq!(follow(""), Ok((Vec::new(), None)));
}

#[test]
fn a_bad_step_is_named() {
    assert_eq!(
        follow("UUU").map(|(path, bad)| (path.len(), bad)),
        Ok((2, Some(BadMove::OffBoard(Move::Up))))
    );
    assert_eq!(follow("7 2").unwrap().1, Some(BadMove::Tile(2)));
    assert_eq!(
        follow("412753086 123456780").unwrap().1,
        Some(BadMove::Board("123456780".parse().unwrap()))
    );
    assert_eq!(
        follow("UU sideways"),
        Err(SolutionError::Stray("sideways".into()))
    );
    assert_eq!(follow("U99999999999999999999"), Err(SolutionError::TooLong));
}
