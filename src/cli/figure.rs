//! Figures that go to files.

use std::path::Path;

use super::{Context, Failure};
use crate::Solution;
use crate::host::output_file;
use crate::report::figures::{self, MAX_ANIMATED_CELLS, MAX_ANIMATED_MOVES};
use crate::report::{Language, count, say};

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

    /// Writes the SVG that `draw` makes in a language, or the PNG of it.
    pub fn draw(
        &self,
        draw: impl FnOnce(Language) -> String,
        context: &Context,
    ) -> Result<(), Failure> {
        if self.kind != "png" {
            return self.write(draw(context.language()).as_bytes(), context);
        }
        let language = Some(context.language())
            .filter(|&language| figures::can_rasterise(language))
            .unwrap_or_else(|| {
                context
                    .console
                    .notice(&say!(context.language(), "figure-no-font"));
                Language::English
            });
        self.write(
            &figures::png(&draw(language), context.tilestar.memory_limit()),
            context,
        )
    }

    pub fn animate(&self, solution: &Solution, context: &Context) -> Result<(), Failure> {
        let (start, Some(path)) = (solution.puzzle.start(), &solution.path) else {
            return Ok(());
        };
        if path.len() > MAX_ANIMATED_MOVES || start.tiles().len() > MAX_ANIMATED_CELLS {
            let (moves, cells) = (
                count(MAX_ANIMATED_MOVES as u64),
                count(MAX_ANIMATED_CELLS as u64),
            );
            return Err(Failure::bad_input(say!(
                context.language(),
                "figure-too-long",
                moves = moves,
                cells = cells
            )));
        }
        self.write(
            &if self.kind == "gif" {
                figures::animated_gif(start, path)
            } else {
                figures::animated_svg(start, path).into_bytes()
            },
            context,
        )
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
