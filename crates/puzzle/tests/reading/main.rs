//! The reader, on boards as people write them.

mod batches;
mod beside;
mod faults;
mod forms;
mod lists;
mod pddl;
mod properties;
mod titles;

use tilestar_puzzle::notation::{ReadError, ReadOptions, Reader, Record, Remark, read_all};
use tilestar_puzzle::{Board, Goal, Random, Shape};

/// A board, with `>` and its goal if it has one, or the error in its place.
fn show(entry: Result<Record, ReadError>) -> String {
    match entry {
        Ok(Record {
            board,
            goal: Some(goal),
            ..
        }) => format!("{board} > {goal}"),
        Ok(record) => record.board.to_string(),
        Err(error) => error.to_string(),
    }
}

/// Shows each entry of a text, and checks that it reads the same a character at a time.
fn read_with(text: &str, options: ReadOptions) -> Vec<String> {
    let whole: Vec<String> = read_all(text, options).into_iter().map(show).collect();
    let mut reader = Reader::new(options);
    for letter in text.chars() {
        reader.feed(&letter.to_string());
    }
    reader.finish();
    assert_eq!(
        reader.map(show).collect::<Vec<_>>(),
        whole,
        "in pieces: {text:?}"
    );
    whole
}

fn read(text: &str) -> Vec<String> {
    read_with(text, ReadOptions::default())
}

fn remarks(text: &str) -> Vec<Remark> {
    let mut reader = Reader::of(text, ReadOptions::default());
    reader.by_ref().for_each(drop);
    reader.take_remarks()
}

/// Seeded pairs of boards, in each of these shapes.
fn random_pairs(shapes: &[(usize, usize)], count: usize) -> Vec<(Board, Board)> {
    let mut random = Random::new(7);
    let mut pairs = Vec::new();
    for (rows, cols) in shapes.repeat(count) {
        let goal = Goal::Last.board(Shape::new(rows, cols).unwrap());
        pairs.push((random.board(&goal), random.board(&goal)));
    }
    pairs
}

#[track_caller]
fn all_read_as(expected: &[&str], texts: &[&str]) {
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, read(text)))
        .filter(|(_, found)| found != expected)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const A: &str = "2 8 3/1 0 4/7 6 5";
const B: &str = "1 2 3/4 5 6/7 8 0";
const FIRST: &str = "0 1 2/3 4 5/6 7 8";
const BIG: &str = "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12";
