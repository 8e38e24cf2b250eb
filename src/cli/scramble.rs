//! `tilestar scramble`.

use std::io::Write;

use super::format::Format;
use super::{Command, Context, Exit, Failure};
use crate::ScrambleParts;
use crate::host::output::{BoardWriter, Drawing};
use crate::options::{Nested, options};
use crate::request::{Request, ScrambleRequest};

options! {
    #[derive(Default)]
    pub struct Scramble {
        pub request: ScrambleRequest => Nested,
        pub format: Format => Format::for_scrambles(),
    }
}

impl Request for Scramble {
    const NAME: &'static str = ScrambleRequest::NAME;
}

impl Command for Scramble {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        let Self { request, format } = self;
        let console = &context.console;
        let goal = request.goal()?;
        let style = console.style(request.letters);
        let drawing = Drawing {
            depth: request.boards.depth,
            seed: request.boards.seed,
        };
        let mut writer = BoardWriter::new(format, &goal, request.boards.count, style)
            .on_terminal(console.is_terminal())
            .drawn_by(drawing);
        let parts = match format {
            Format::Moves => ScrambleParts::BoardAndMoves,
            _ => ScrambleParts::Board,
        };
        let mut write = |scramble: &crate::Scramble, out: &mut dyn Write| match &scramble.moves {
            Some(moves) if format == Format::Moves => {
                writeln!(out, "{}", style.letters.spell(moves))
            }
            _ => writer.write(&scramble.board, out),
        };
        let note = request.answer(&context.tilestar, &goal, parts, |run| {
            let printed = console.stream(|out| run.iter().try_for_each(|one| write(one, out)));
            printed.map_err(Failure::from)
        })?;
        if let Some(note) = note {
            console.note(note);
        }
        Ok(Exit::Answered)
    }
}
