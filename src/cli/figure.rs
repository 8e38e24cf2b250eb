//! Figures that go to files.

use std::path::Path;

use super::{Context, Exit, Failure};
use crate::host::output_file;
use crate::report::figures::{
    self, Fonts, MAX_ANIMATED_CELLS, MAX_ANIMATED_MOVES, MAX_PNG_LABELS, MAX_PNG_NODES,
    MAX_PNG_PIXELS, MAX_PNG_SIDE, NoPicture,
};
use crate::report::{Language, count, say};
use crate::{Puzzle, Solution};

/// A file to draw in. Its name is judged before any work is done.
pub struct Figure<'a> {
    path: &'a Path,
    /// Its extension, in lower case.
    pub kind: &'static str,
}

impl<'a> Figure<'a> {
    pub const CHARTS: &'static [&'static str] = &["svg", "png"];

    pub fn new(
        path: Option<&'a Path>,
        kinds: &[&'static str],
        context: &Context,
    ) -> Result<Option<Self>, Failure> {
        let Some(path) = path else { return Ok(None) };
        let language = context.language();
        let extension = path.extension().unwrap_or_default();
        let Some(kind) = kinds
            .iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind))
        else {
            let kinds = language.list(kinds.iter().map(|kind| format!(".{kind}")));
            let name = path.display().to_string();
            return Err(Failure::bad_input(say!(
                language,
                "figure-kind",
                path = name,
                kinds = kinds
            )));
        };
        output_file::check(path).map_err(|error| Failure::unwritable(path, &error, language))?;
        Ok(Some(Self { path, kind }))
    }

    /// Refuses a graph of this many nodes if the file's kind cannot show them readably.
    pub fn check_nodes(&self, nodes: u16, context: &Context) -> Result<(), Failure> {
        if self.kind == "png" && nodes > MAX_PNG_NODES {
            let most = count(MAX_PNG_NODES.into());
            let message = say!(context.language(), "figure-too-many-nodes", most = most);
            return Err(Failure::bad_input(message));
        }
        Ok(())
    }

    /// Writes the SVG that `draw` makes in a language, or the PNG of it.
    pub fn draw(
        &self,
        draw: impl Fn(Language) -> String,
        context: &Context,
    ) -> Result<(), Failure> {
        let language = context.language();
        let mut svg = draw(language);
        if self.kind != "png" {
            return self.write(svg.as_bytes(), context);
        }
        let go_on = until_interrupted(context);
        let mut fonts = Fonts::for_text(&svg);
        if !fonts.missing.is_empty() && language != Language::English {
            let english = draw(Language::English);
            let english_fonts = Fonts::for_text(&english);
            if english_fonts.missing.len() < fonts.missing.len() {
                context.console.notice(&say!(language, "figure-no-font"));
                svg = english;
                fonts = english_fonts;
            }
        }
        if !fonts.missing.is_empty() {
            let letters: String = fonts.missing.iter().collect();
            let notice = say!(language, "figure-no-glyphs", letters = letters);
            context.console.notice(&notice);
        }
        self.write_picture(figures::png(&svg, fonts, &go_on), context)
    }

    /// Refuses a puzzle that is too large to animate, before it is solved.
    pub fn check_cells(puzzle: &Puzzle, context: &Context) -> Result<(), Failure> {
        if puzzle.shape().cells() > MAX_ANIMATED_CELLS {
            return Err(too_long(context));
        }
        Ok(())
    }

    pub fn animate(&self, solution: &Solution, context: &Context) -> Result<(), Failure> {
        let (start, Some(path)) = (solution.puzzle.start(), &solution.path) else {
            return Ok(());
        };
        if path.len() > MAX_ANIMATED_MOVES {
            return Err(too_long(context));
        }
        if self.kind == "gif" {
            let gif = figures::animated_gif(start, path, &until_interrupted(context));
            self.write_picture(gif, context)
        } else {
            self.write(figures::animated_svg(start, path).as_bytes(), context)
        }
    }

    fn write_picture(
        &self,
        picture: Result<Vec<u8>, NoPicture>,
        context: &Context,
    ) -> Result<(), Failure> {
        let language = context.language();
        let path = self.path.display().to_string();
        match picture {
            Ok(bytes) => self.write(&bytes, context),
            Err(NoPicture::TooLarge) => Err(Failure::bad_input(say!(
                language,
                "figure-too-large",
                path = path,
                side = count(MAX_PNG_SIDE.into()),
                pixels = count(MAX_PNG_PIXELS),
                labels = count(MAX_PNG_LABELS as u64)
            ))),
            Err(NoPicture::Interrupted) => {
                let message = say!(language, "figure-interrupted", path = path);
                Err(Failure::Said(message, Exit::Interrupted))
            }
        }
    }

    fn write(&self, bytes: &[u8], context: &Context) -> Result<(), Failure> {
        let language = context.language();
        output_file::write(self.path, bytes)
            .map_err(|error| Failure::unwritable(self.path, &error, language))?;
        let path = self.path.display().to_string();
        context
            .console
            .notice(&say!(language, "figure-written", path = path));
        Ok(())
    }
}

fn too_long(context: &Context) -> Failure {
    Failure::bad_input(say!(
        context.language(),
        "figure-too-long",
        moves = count(MAX_ANIMATED_MOVES as u64),
        cells = count(MAX_ANIMATED_CELLS as u64)
    ))
}

/// Whether to go on drawing. Work that was interrupted earlier still gets its picture.
fn until_interrupted(context: &Context) -> impl Fn() -> bool {
    let was_interrupted = context.interrupt.is_raised();
    move || was_interrupted || !context.interrupt.is_raised()
}
