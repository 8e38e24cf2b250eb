//! A report as a list of blocks, which can be written as text, Markdown, LaTeX or HTML, or sent to a page.

use serde::Serialize;

use super::{Style, Table, TableFormat};
use crate::{Board, Tile};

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
    /// Lines for a terminal, and what other forms have in their place.
    #[serde(skip)]
    Drawing(String, Document),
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
        let (mut text, mut is_in_paragraph) = (String::new(), false);
        for block in &self.0 {
            let piece = if format == TableFormat::Text {
                block.for_terminal(style)
            } else {
                block.marked_up(format, style)
            };
            let is_prose = matches!(block, Block::Text(_) | Block::Command(_));
            let follows_on = format == TableFormat::Csv
                || format == TableFormat::Text && is_in_paragraph && is_prose;
            if !piece.is_empty() {
                text.extend([
                    if text.is_empty() || follows_on {
                        ""
                    } else {
                        "\n"
                    },
                    &piece,
                ]);
                is_in_paragraph =
                    is_prose || matches!(block, Block::Verdict(..) | Block::Heading(_));
            }
        }
        text
    }
}

impl Block {
    fn for_terminal(&self, style: &Style) -> String {
        match self {
            Self::Heading(text) | Self::Verdict(text, _) => {
                format!("{}\n", style.strong(style.wrap(text).trim_end()))
            }
            Self::Text(text) => style.wrap(text),
            Self::Command(command) => format!("  {command}\n"),
            Self::Boards(pictures) => style.pictures(pictures),
            Self::Table(table) => table.render(TableFormat::Text),
            Self::Drawing(lines, _) => lines.clone(),
        }
    }

    fn marked_up(&self, format: TableFormat, style: &Style) -> String {
        let (escaped, is_latex) = (|text| format.escape(text), format == TableFormat::Latex);
        match self {
            Self::Drawing(_, elsewhere) => elsewhere.render(format, style),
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
