//! `tilestar scramble`.

use std::hash::BuildHasher;
use std::io::IsTerminal;

use serde::Serialize;

use super::arguments::{Format, Scramble};
use super::{Context, Exit, Failure, input, json};
use crate::{Board, Letters, ScrambleOptions, Shape};

#[derive(Serialize)]
struct Record<'a> {
    rows: usize,
    cols: usize,
    board: &'a Board,
    goal: &'a Board,
    depth: Option<usize>,
    seed: u64,
}

pub fn run(arguments: &Scramble, context: &Context) -> Result<Exit, Failure> {
    let ((goal, options), style) = (
        options(arguments, context)?,
        context.console.style(Letters::Blank),
    );
    let (
        ScrambleOptions {
            count, seed, depth, ..
        },
        format,
    ) = (options.clone(), arguments.format);
    let (shape, is_drawn) = (
        goal.shape(),
        count == 1 && std::io::stdout().is_terminal() && style.can_draw(&goal),
    );
    let line = |board: &Board| match format {
        Format::Json => {
            let record = Record {
                rows: shape.rows(),
                cols: shape.cols(),
                board,
                goal: &goal,
                depth,
                seed,
            };
            json(&record) + "\n"
        }
        Format::Csv => format!("{},{},{board},{goal}\n", shape.rows(), shape.cols()),
        _ if is_drawn => format!("{}\n{board}\n", style.draw(board, None).join("\n")),
        _ => format!("{board}\n"),
    };
    let mut header = if format == Format::Csv {
        "rows,cols,board,goal\n"
    } else {
        ""
    };
    context
        .tilestar
        .scramble_stream(&goal, &options, |boards| {
            let text: String = [std::mem::take(&mut header).to_owned()]
                .into_iter()
                .chain(boards.iter().map(line))
                .collect();
            context.console.print(&text).map_err(Failure::from)
        })?;
    Ok(Exit::Answered)
}

/// The goal, and the boards to make for it.
pub fn options(
    arguments: &Scramble,
    context: &Context,
) -> Result<(Board, ScrambleOptions), Failure> {
    // 32 bits are enough to differ, and survive a JSON reader that has only floats.
    let seed = arguments
        .seed
        .unwrap_or_else(|| std::hash::RandomState::new().hash_one(()) >> 32);
    let &Scramble {
        count,
        depth,
        unsolvable,
        ..
    } = arguments;
    let options = ScrambleOptions {
        count,
        seed,
        depth,
        unsolvable,
        time_limit: context.shared.time_limit,
    };
    Ok((
        input::goal_board(&arguments.target, Shape::EIGHT, context)?,
        options,
    ))
}
