//! A [`Document`] written as text, CSV, Markdown, LaTeX or HTML.

use std::io::{self, Write};

use tilestar_puzzle::Unlimited;

use super::boards::{Picture, brief};
use super::document::{Block, Document, Tone};
use super::figures::{MAX_ANIMATED_CELLS, board_svg};
use super::path::PathDrawing;
use super::style::Style;
use super::table::TableFormat;
use super::text::{escape_latex, escape_markdown, escape_xml, joined, written};
use crate::{Limit, Tile};

impl Document {
    /// The report in a format. CSV has only its tables.
    pub fn render(&self, format: TableFormat, style: &Style) -> String {
        written(|out| self.write(out, format, style, &Unlimited))
    }

    /// Writes the report as it is made. The limit cuts the boards of a long path short.
    pub fn write(
        &self,
        out: &mut dyn Write,
        format: TableFormat,
        style: &Style,
        limit: &dyn Limit,
    ) -> io::Result<()> {
        for (place, block) in self.blocks.iter().enumerate() {
            if place > 0 && needs_empty_line(&self.blocks[place - 1], block, format) {
                writeln!(out)?;
            }
            match format {
                TableFormat::Text => write_text(block, out, style, limit)?,
                TableFormat::Csv => write!(out, "{}", csv(block))?,
                TableFormat::Markdown => write!(out, "{}", markdown(block, style))?,
                TableFormat::Latex => write!(out, "{}", latex(block, style))?,
                TableFormat::Html => write!(out, "{}", html(block, style))?,
            }
        }
        Ok(())
    }
}

/// On a terminal, prose follows other prose, a verdict or a heading without an empty line.
fn needs_empty_line(before: &Block, after: &Block, format: TableFormat) -> bool {
    let is_prose = |block: &Block| matches!(block, Block::Text(_) | Block::Command(_));
    let opens_paragraph = matches!(before, Block::Verdict { .. } | Block::Heading(_));
    let continues = is_prose(after) && (is_prose(before) || opens_paragraph);
    match format {
        TableFormat::Csv => false,
        TableFormat::Text => !continues,
        _ => true,
    }
}

fn write_text(
    block: &Block,
    out: &mut dyn Write,
    style: &Style,
    limit: &dyn Limit,
) -> io::Result<()> {
    match block {
        Block::Heading(text) | Block::Verdict { text, .. } => {
            writeln!(out, "{}", style.strong(style.wrap(text).trim_end()))
        }
        Block::Text(text) => writeln!(out, "{}", style.wrap(text)),
        Block::Command(line) => writeln!(out, "  {line}"),
        Block::Boards(pictures) => write!(out, "{}", style.pictures(pictures)),
        Block::Table(table) => write!(out, "{}", table.render(TableFormat::Text)),
        Block::Path(drawing) => drawing.write_text(out, style, limit),
    }
}

fn csv(block: &Block) -> String {
    match block {
        Block::Table(table) => table.render(TableFormat::Csv),
        _ => String::new(),
    }
}

/// What the formats other than text show of a path: the start, the goal and the letters.
fn path_summary(drawing: &PathDrawing, format: TableFormat, style: &Style) -> String {
    let mut document = Document::default();
    document.boards(style.start_and_goal(&drawing.puzzle));
    if let Some(letters) = drawing.letters(style) {
        document.text(letters);
    }
    document.render(format, style)
}

fn markdown(block: &Block, style: &Style) -> String {
    match block {
        Block::Heading(text) => format!("## {}\n", escape_markdown(text)),
        Block::Verdict { text, .. } => format!("**{}**\n", escape_markdown(text)),
        Block::Text(text) | Block::Command(text) => format!("{}\n", escape_markdown(text)),
        Block::Boards(pictures) => {
            // The terminal's width and colours do not belong in a file.
            let plain = Style {
                language: style.language,
                ..Style::default()
            };
            format!("```text\n{}```\n", plain.pictures(pictures))
        }
        Block::Table(table) => table.render(TableFormat::Markdown),
        Block::Path(drawing) => path_summary(drawing, TableFormat::Markdown, style),
    }
}

fn latex(block: &Block, style: &Style) -> String {
    match block {
        Block::Heading(text) => format!("\\subsection*{{{}}}\n", escape_latex(text)),
        Block::Verdict { text, .. } => format!("\\textbf{{{}}}\n", escape_latex(text)),
        Block::Text(text) | Block::Command(text) => format!("{}\n", escape_latex(text)),
        Block::Boards(pictures) => joined(pictures.iter().map(latex_picture), "\\qquad\n") + "\n",
        Block::Table(table) => table.render(TableFormat::Latex),
        Block::Path(drawing) => path_summary(drawing, TableFormat::Latex, style),
    }
}

/// A ruled grid under the caption, or the board in brief if that would not fit a page.
fn latex_picture(picture: &Picture) -> String {
    const MAX_DRAWN_SIDE: usize = 10;
    let shape = picture.board.shape();
    let drawing = if shape.rows().max(shape.cols()) <= MAX_DRAWN_SIDE {
        latex_grid(picture)
    } else {
        escape_latex(&brief(&picture.board))
    };
    let caption = escape_latex(&picture.caption);
    format!("\\begin{{tabular}}[t]{{c}}\n{caption} \\\\\n{drawing}\n\\end{{tabular}}")
}

fn latex_grid(picture: &Picture) -> String {
    let cell = |&tile: &Tile| match tile {
        0 => String::new(),
        _ if picture.marked == Some(tile) => format!("\\textbf{{{tile}}}"),
        _ => tile.to_string(),
    };
    let columns = "c|".repeat(picture.board.shape().cols());
    let mut grid = format!("\\begin{{tabular}}{{|{columns}}} \\hline\n");
    for row in picture.board.rows() {
        grid += &joined(row.iter().map(cell), " & ");
        grid += " \\\\ \\hline\n";
    }
    grid + "\\end{tabular}"
}

/// The HTML has no scripts or style sheets, so that it shows in any notebook.
fn html(block: &Block, style: &Style) -> String {
    match block {
        Block::Heading(text) => format!("<h4>{}</h4>\n", escape_xml(text)),
        Block::Verdict { text, tone } => {
            let colour = match tone {
                Tone::Good => "#16a34a",
                Tone::Bad => "#dc2626",
                Tone::Neutral => "inherit",
            };
            let text = escape_xml(text);
            format!("<p style=\"color:{colour}\"><strong>{text}</strong></p>\n")
        }
        Block::Text(text) => {
            format!(
                "<p style=\"overflow-wrap:anywhere\">{}</p>\n",
                escape_xml(text)
            )
        }
        Block::Command(line) => format!("<pre>{}</pre>\n", escape_xml(line)),
        Block::Boards(pictures) => {
            const IN_A_ROW: &str = "display:flex;flex-wrap:wrap;gap:1em;margin:0.5em 0";
            let pictures: String = pictures.iter().map(html_picture).collect();
            format!("<div style=\"{IN_A_ROW}\">{pictures}</div>\n")
        }
        Block::Table(table) => table.render(TableFormat::Html),
        Block::Path(drawing) => path_summary(drawing, TableFormat::Html, style),
    }
}

/// A board that is too large to draw is written in brief.
pub fn html_picture(picture: &Picture) -> String {
    let drawing = if picture.board.tiles().len() <= MAX_ANIMATED_CELLS {
        board_svg(&picture.board, picture.marked)
    } else {
        brief(&picture.board)
    };
    format!(
        "<div><div>{}</div>{drawing}</div>",
        escape_xml(&picture.caption)
    )
}
