//! A report as a list of blocks, which can be written as text, Markdown, LaTeX or HTML, or sent to a page.

use std::io::{self, Write};

use serde::Serialize;
use tilestar_puzzle::Unlimited;

use super::{PathDrawing, Style, Table, TableFormat};
use crate::{Board, Limit, Tile};

/// One piece of a report.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "lowercase")]
pub enum Block {
    /// The title of what follows.
    Heading(String),
    /// An answer, and whether it is good news, bad news or neither.
    Verdict(String, Option<bool>),
    /// A paragraph.
    Text(String),
    /// A command for the user to try.
    Command(String),
    /// Boards side by side.
    Boards(Vec<Picture>),
    /// A table.
    Table(Table),
    /// A solution's path.
    #[serde(skip)]
    Path(PathDrawing),
}

/// A board under a caption, perhaps with one tile marked.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct Picture {
    pub caption: String,
    pub cols: usize,
    pub board: Board,
    pub marked: Option<Tile>,
}

/// A report.
#[derive(Clone, Debug, Default)]
pub struct Document(pub Vec<Block>);

impl Picture {
    /// A board with no tile marked.
    pub fn new(caption: String, board: &Board) -> Self {
        Self {
            caption,
            cols: board.shape().cols(),
            board: board.clone(),
            marked: None,
        }
    }

    /// A ruled grid under the caption, or the board in brief if that would not fit a page.
    fn latex(&self) -> String {
        let cell = |&tile: &Tile| match tile {
            0 => String::new(),
            _ if self.marked == Some(tile) => format!("\\textbf{{{tile}}}"),
            _ => tile.to_string(),
        };
        let row = |tiles: &[Tile]| {
            format!(
                "{} \\\\ \\hline\n",
                tiles.iter().map(cell).collect::<Vec<_>>().join(" & ")
            )
        };
        let drawing = if self.cols.max(self.board.shape().rows()) <= 10 {
            let rows: String = self.board.rows().map(row).collect();
            format!(
                "\\begin{{tabular}}{{|{}}} \\hline\n{rows}\\end{{tabular}}",
                "c|".repeat(self.cols)
            )
        } else {
            TableFormat::Latex.escape(&super::solve::brief(&self.board))
        };
        format!(
            "\\begin{{tabular}}[t]{{c}}\n{} \\\\\n{drawing}\n\\end{{tabular}}",
            TableFormat::Latex.escape(&self.caption)
        )
    }
}

impl Document {
    pub(super) fn push(&mut self, block: Block) {
        self.0.push(block);
    }

    pub(super) fn text(&mut self, text: String) {
        self.push(Block::Text(text));
    }

    pub(super) fn verdict(&mut self, text: String, is_good: Option<bool>) {
        self.push(Block::Verdict(text, is_good));
    }

    /// The report in a format. CSV has only its tables.
    pub fn render(&self, format: TableFormat, style: &Style) -> String {
        super::written(|out| self.write(out, format, style, &Unlimited))
    }

    /// Writes the report as it is made. The limit cuts the boards of a long path short.
    pub fn write(
        &self,
        out: &mut dyn Write,
        format: TableFormat,
        style: &Style,
        limit: &dyn Limit,
    ) -> io::Result<()> {
        let mut previous: Option<&Block> = None;
        for block in &self.0 {
            let is_set_apart = match format {
                TableFormat::Csv => false,
                TableFormat::Text => previous.is_some_and(|previous| !block.continues(previous)),
                _ => previous.is_some(),
            };
            if is_set_apart {
                writeln!(out)?;
            }
            match format {
                TableFormat::Text => block.write_text(out, style, limit)?,
                _ => out.write_all(block.marked_up(format, style).as_bytes())?,
            }
            previous = Some(block);
        }
        Ok(())
    }
}

impl Block {
    /// Whether on a terminal this block goes on with the paragraph of the one before.
    fn continues(&self, previous: &Self) -> bool {
        let is_prose = |block: &Self| matches!(block, Self::Text(_) | Self::Command(_));
        let opens_paragraph = matches!(previous, Self::Verdict(..) | Self::Heading(_));
        is_prose(self) && (is_prose(previous) || opens_paragraph)
    }

    fn write_text(&self, out: &mut dyn Write, style: &Style, limit: &dyn Limit) -> io::Result<()> {
        match self {
            Self::Heading(text) | Self::Verdict(text, _) => {
                writeln!(out, "{}", style.strong(style.wrap(text).trim_end()))
            }
            Self::Text(text) => write!(out, "{}", style.wrap(text)),
            Self::Command(command) => writeln!(out, "  {command}"),
            Self::Boards(pictures) => write!(out, "{}", style.pictures(pictures)),
            Self::Table(table) => write!(out, "{}", table.render(TableFormat::Text)),
            Self::Path(drawing) => drawing.write_text(out, style, limit),
        }
    }

    fn marked_up(&self, format: TableFormat, style: &Style) -> String {
        let (escaped, is_latex) = (|text| format.escape(text), format == TableFormat::Latex);
        match self {
            Self::Path(drawing) => drawing.ends_and_letters(style).render(format, style),
            _ if format == TableFormat::Html => self.html(),
            Self::Table(table) => table.render(format),
            _ if format == TableFormat::Csv => String::new(),
            Self::Heading(text) if is_latex => format!("\\subsection*{{{}}}\n", escaped(text)),
            Self::Heading(text) => format!("## {}\n", escaped(text)),
            Self::Verdict(text, _) if is_latex => format!("\\textbf{{{}}}\n", escaped(text)),
            Self::Verdict(text, _) => format!("**{}**\n", escaped(text)),
            Self::Text(text) | Self::Command(text) => format!("{}\n", escaped(text)),
            Self::Boards(pictures) if is_latex => {
                pictures
                    .iter()
                    .map(Picture::latex)
                    .collect::<Vec<_>>()
                    .join("\\qquad\n")
                    + "\n"
            }
            Self::Boards(pictures) => {
                format!(
                    "```text\n{}```\n",
                    Style {
                        colour: false,
                        width: 80,
                        ..*style
                    }
                    .pictures(pictures)
                )
            }
        }
    }
}
