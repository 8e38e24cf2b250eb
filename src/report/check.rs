//! A check in words.

use super::solve::brief;
use super::{
    Block, Cell, Column, Document, Language, Picture, Style, Table, TableFormat, count, say,
};
use crate::notation::BadMove;
use crate::{Attempt, Check, CheckRecord, Letters, Puzzle};

/// The most tiles whose inversions are listed.
const LISTED_TILES: usize = 48;

/// The verdict on a solution, or without one the parity argument as a student would write it.
pub fn check_report(check: &Check, style: &Style) -> Document {
    let (language, puzzle) = (style.language, &check.puzzle);
    let mut document = Document(vec![style.start_and_goal(puzzle)]);
    if let Some(attempt) = &check.attempt {
        judge(attempt, puzzle, style, &mut document);
        if check.parity.is_solvable() {
            return document;
        }
    } else if puzzle.shape().cells() <= LISTED_TILES + 1 {
        document.push(Block::Table(inversions(check, language)));
        let counts = puzzle
            .start()
            .tiles()
            .iter()
            .zip(&check.parity.inversions_by_cell)
            .filter(|&(&tile, _)| tile != 0);
        let sum = counts
            .map(|(_, count)| count.to_string())
            .collect::<Vec<_>>()
            .join(" + ");
        document.text(say!(
            language,
            "check-sum",
            sum = sum,
            total = count(check.parity.inversions())
        ));
    }
    document.0.extend(style.parity_verdict(puzzle).0);
    document
}

/// For each tile in reading order, the later ones that the goal has before it.
fn inversions(check: &Check, language: Language) -> Table {
    let homes = check.puzzle.homes();
    let tiles: Vec<_> = check
        .puzzle
        .start()
        .tiles()
        .iter()
        .zip(homes)
        .filter(|&(&tile, _)| tile != 0)
        .collect();
    let row = |(place, &(tile, home)): (usize, &(&u16, u16))| {
        let later: Vec<_> = tiles[place..]
            .iter()
            .filter(|other| other.1 < home)
            .map(|other| other.0.to_string())
            .collect();
        vec![
            Cell::count(*tile),
            Cell::count(later.len()),
            Cell::text(later.join(" ")),
        ]
    };
    Table {
        columns: Column::all(language, "#tile #inversions later"),
        rows: tiles.iter().enumerate().map(row).collect(),
    }
}

fn judge(attempt: &Attempt, puzzle: &Puzzle, style: &Style, document: &mut Document) {
    let language = style.language;
    document.verdict(attempt_verdict(attempt, style), Some(attempt.is_valid));
    if !attempt.is_valid {
        let made = attempt.path.len();
        let mut pictures = vec![Picture::new(
            say!(
                language,
                "check-after",
                n = made,
                count = count(made as u64)
            ),
            &attempt.end,
        )];
        match &attempt.bad_move {
            Some(BadMove::Tile(tile)) => pictures[0].marked = (*tile).try_into().ok(),
            Some(BadMove::OffBoard(_)) => pictures[0].marked = Some(0),
            Some(BadMove::Board(next)) => {
                pictures.push(Picture::new(say!(language, "check-next"), next))
            }
            None => pictures.push(Picture::new(style.goal_title(puzzle.goal()), puzzle.goal())),
        }
        document.push(Block::Boards(pictures));
    }
    if attempt.works_with_other_letters {
        document.text(say!(
            style,
            "check-other-letters",
            other = if style.letters == Letters::Blank {
                "tile"
            } else {
                "blank"
            }
        ));
    }
}

fn attempt_verdict(attempt: &Attempt, style: &Style) -> String {
    let language = style.language;
    let number = attempt.path.len() + 1;
    match (&attempt.bad_move, attempt.optimum) {
        (Some(BadMove::OffBoard(step)), _) => {
            let letter = step.letter().to_string();
            let whose = <&str>::from(style.letters);
            say!(
                language,
                "check-off-board",
                number = number,
                letter = letter,
                whose = whose
            )
        }
        (Some(BadMove::Tile(tile)), _) => {
            say!(language, "check-bad-tile", number = number, tile = *tile)
        }
        (Some(BadMove::Board(_)), _) => say!(language, "check-bad-board", number = number),
        (None, None) => {
            let length = count(attempt.length as u64);
            say!(
                language,
                "check-unfinished",
                n = attempt.length,
                length = length
            )
        }
        (None, Some(optimum)) => {
            let quality = super::solve::quality(attempt.length, optimum, language);
            say!(
                language,
                "sentences",
                first = say!(language, "check-valid"),
                second = quality
            )
        }
    }
}

/// A board's line in a batch.
pub fn check_line(check: &Check, style: &Style) -> String {
    let verdict = check.attempt.as_ref().map_or_else(
        || style.parity_brief(&check.parity),
        |attempt| attempt_verdict(attempt, style),
    );
    format!("{}  {verdict}", brief(check.puzzle.start()))
}

/// The columns of a table of checks.
pub fn check_columns(language: Language) -> Vec<Column> {
    Column::all(
        language,
        "board goal solvable #inversions valid #length optimal error",
    )
}

/// A row under [`check_columns`], or the error in its place.
pub fn check_row(
    check: Result<&Check, &str>,
    format: TableFormat,
    language: Language,
) -> Vec<Cell> {
    let Ok(check) = check else {
        return [
            vec![Cell::text(""); 7],
            Vec::from_iter(check.err().map(Cell::text)),
        ]
        .concat();
    };
    let (
        CheckRecord {
            board,
            goal,
            solvable,
            inversions,
            ..
        },
        attempt,
    ) = (check.record(), check.attempt.as_ref());
    let answer = |is_yes: bool| match format {
        TableFormat::Csv => Cell::text(is_yes),
        _ => Cell::text(say!(language, if is_yes { "yes" } else { "no" })),
    };
    let own = [
        attempt.map(|own| answer(own.is_valid)),
        attempt.map(|own| Cell::count(own.length)),
        attempt.and_then(Attempt::is_optimal).map(answer),
        None,
    ];
    [
        Cell::text(board),
        Cell::text(goal),
        answer(solvable),
        Cell::count(inversions),
    ]
    .into_iter()
    .chain(own.map(Cell::or_empty))
    .collect()
}
