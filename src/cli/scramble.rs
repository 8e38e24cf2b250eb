//! `tilestar scramble`.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::format::{Format, json_line};
use super::{Command, Context, Exit, Failure};
use crate::options::{Nested, options};
use crate::report::Style;
use crate::request::{Request, ScrambleRequest};
use crate::{Board, Letters};

options! {
    #[derive(Default)]
    pub struct Scramble {
        pub request: ScrambleRequest => Nested,
        pub format: Format => Format::for_boards(),
    }
}

impl Request for Scramble {
    const NAME: &'static str = ScrambleRequest::NAME;
}

/// The fields of the JSON output.
#[derive(Serialize)]
struct Record<'a> {
    rows: usize,
    cols: usize,
    board: &'a Board,
    goal: &'a Board,
    depth: Option<usize>,
    seed: u64,
}

impl Command for Scramble {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        let goal = self.request.goal()?;
        let style = context.console.style(Letters::Blank);
        // The header waits for the first boards, so that a refusal prints nothing.
        let mut needs_header = self.format == Format::Csv;
        context
            .tilestar
            .scramble_stream(&goal, &self.request.options(), |boards| {
                let printed = context.console.stream(|out| {
                    if std::mem::take(&mut needs_header) {
                        writeln!(out, "rows,cols,board,goal")?;
                    }
                    boards
                        .iter()
                        .try_for_each(|board| self.write(board, &goal, &style, out))
                });
                printed.map_err(Failure::from)
            })?;
        Ok(Exit::Answered)
    }
}

impl Scramble {
    fn write(
        &self,
        board: &Board,
        goal: &Board,
        style: &Style,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let options = &self.request.boards;
        let rows = board.shape().rows();
        let cols = board.shape().cols();
        match self.format {
            Format::Json => {
                let record = Record {
                    rows,
                    cols,
                    board,
                    goal,
                    depth: options.depth,
                    seed: options.seed,
                };
                write!(out, "{}", json_line(&record))
            }
            Format::Csv => writeln!(out, "{rows},{cols},{board},{goal}"),
            _ if options.count == 1 && io::stdout().is_terminal() && style.can_draw(board) => {
                writeln!(out, "{}\n{board}", style.draw(board, None).join("\n"))
            }
            _ => writeln!(out, "{board}"),
        }
    }
}
