//! The tables with a row for each board of a batch, which are written a row at a time.

use super::language::{Language, say};
use super::table::{Cell, Column, Columns, TableFormat};
use super::text::joined;
use crate::{Attempt, Check, SearchRecord, SolutionRecord};

/// The columns of a table of solutions. CSV has every field of the JSON output.
pub fn solution_columns(format: TableFormat, language: Language) -> Vec<Column> {
    solutions(format, language).headings(language)
}

/// A row under [`solution_columns`].
pub fn solution_row(
    record: &SolutionRecord<'_>,
    format: TableFormat,
    language: Language,
) -> Vec<Cell> {
    solutions(format, language).cells(record)
}

fn solutions<'a>(format: TableFormat, language: Language) -> Columns<'a, SolutionRecord<'a>> {
    match format {
        TableFormat::Csv => solutions_for_programs(),
        _ => solutions_for_people(language),
    }
}

fn solutions_for_programs<'a>() -> Columns<'a, SolutionRecord<'a>> {
    let mut columns = Columns::<SolutionRecord<'a>>::new();
    columns.number("rows", |record| record.rows.map(Cell::count));
    columns.number("cols", |record| record.cols.map(Cell::count));
    columns.text("board", |record| record.board.map(Cell::text));
    columns.text("goal", |record| record.goal.map(Cell::text));
    columns.text("status", |record| Cell::text(record.status.name()));
    columns.text("moves", |record| record.moves.as_ref().map(Cell::text));
    columns.number("length", |record| record.length.map(Cell::count));
    columns.text("optimal", |record| Cell::text(record.optimal));
    columns.number("lower_bound", |record| record.lower_bound.map(Cell::count));
    columns.number("generated", |record| Cell::count(record.generated));
    columns.number("seconds", |record| Cell::seconds(record.seconds));
    columns.text("error", |record| record.error.as_ref().map(Cell::text));
    columns
}

fn solutions_for_people<'a>(language: Language) -> Columns<'a, SolutionRecord<'a>> {
    let mut columns = Columns::<SolutionRecord<'a>>::new();
    columns.text("board", |record| record.board.map(Cell::text));
    columns.text("goal", |record| record.goal.map(Cell::text));
    columns.text("status", move |record| {
        Cell::Text(say!(language, "status", status = record.status.name()))
    });
    columns.number("length", |record| record.length.map(Cell::count));
    columns.text("optimal", move |record| {
        record.optimal.then(|| yes_or_no(true, language))
    });
    columns.text("moves", |record| {
        let error_or_moves = record.error.as_ref().or(record.moves.as_ref());
        error_or_moves.map(Cell::text)
    });
    columns.number("seconds", |record| Cell::seconds(record.seconds));
    columns
}

/// A board that could not be read has only the record of a solution, which holds the error.
struct SearchRow<'a> {
    solution: &'a SolutionRecord<'a>,
    search: Option<&'a SearchRecord<'a>>,
}

/// The columns of a search in CSV: a solution's, then its own.
pub fn search_columns(language: Language) -> Vec<Column> {
    searches().headings(language)
}

/// A row under [`search_columns`].
pub fn search_row(record: &SearchRecord<'_>) -> Vec<Cell> {
    searches().cells(&SearchRow {
        solution: &record.solution,
        search: Some(record),
    })
}

/// The row under [`search_columns`] for a board that could not be read.
pub fn invalid_search_row(record: &SolutionRecord<'_>) -> Vec<Cell> {
    searches().cells(&SearchRow {
        solution: record,
        search: None,
    })
}

fn searches<'a>() -> Columns<'a, SearchRow<'a>> {
    let mut own = Columns::<SearchRecord<'a>>::new();
    own.text("algorithm", |record| Cell::text(record.algorithm));
    own.text("heuristic", |record| {
        record.heuristic.as_ref().map(Cell::text)
    });
    own.number("expanded", |record| Cell::count(record.expanded));
    own.number("duplicates", |record| Cell::count(record.duplicates));
    own.number("reopened", |record| Cell::count(record.reopened));
    own.number("max_open", |record| Cell::count(record.max_open));
    own.number("branching_factor", |record| {
        record.branching_factor.map(Cell::decimal)
    });
    own.text("rules", |record| Cell::Text(joined(&record.rules, " ")));

    let mut columns = Columns::<SearchRow<'a>>::new();
    columns.include(solutions_for_programs(), |row| Some(row.solution));
    columns.include(own, |row| row.search);
    columns
}

/// A check, or the error in its place.
type CheckRow<'a> = Result<&'a Check, &'a str>;

/// The columns of a table of checks.
pub fn check_columns(language: Language) -> Vec<Column> {
    checks(language).headings(language)
}

/// A row under [`check_columns`].
pub fn check_row(row: CheckRow<'_>, language: Language) -> Vec<Cell> {
    checks(language).cells(&row)
}

fn checks<'a>(language: Language) -> Columns<'a, CheckRow<'a>> {
    let answer = move |is_yes| yes_or_no(is_yes, language);

    let mut of_puzzle = Columns::<Check>::new();
    of_puzzle.text("board", |check| Cell::text(check.puzzle.start()));
    of_puzzle.text("goal", |check| Cell::text(check.puzzle.goal()));
    of_puzzle.text("solvable", move |check| answer(check.parity.is_solvable()));
    of_puzzle.number("inversions", |check| Cell::count(check.parity.inversions()));

    let mut of_attempt = Columns::<Attempt>::new();
    of_attempt.text("valid", move |attempt| answer(attempt.is_valid));
    of_attempt.number("length", |attempt| Cell::count(attempt.length));
    of_attempt.text("optimal", move |attempt| attempt.is_optimal().map(answer));

    let mut columns = Columns::<CheckRow<'a>>::new();
    columns.include(of_puzzle, |row| row.ok());
    columns.include(of_attempt, |row| row.ok()?.attempt.as_ref());
    columns.text("error", |row| row.err().map(Cell::text));
    columns
}

fn yes_or_no(is_yes: bool, language: Language) -> Cell {
    if is_yes {
        let shown = say!(language, "yes");
        Cell::Word {
            shown,
            code: "true",
        }
    } else {
        let shown = say!(language, "no");
        Cell::Word {
            shown,
            code: "false",
        }
    }
}
