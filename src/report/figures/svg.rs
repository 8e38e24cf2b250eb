//! A small SVG writer.

use std::fmt::Write;

use crate::Board;
use crate::report::table::width;

pub const INK: &str = "#1f2937";
pub const FAINT: &str = "#6b7280";
pub const RULE: &str = "#d1d5db";
pub const ACCENT: &str = "#1d4ed8";

/// The elements of a figure.
#[derive(Default)]
pub struct Svg(String);

impl Svg {
    /// Adds markup, which must hold no text from users.
    pub fn add(&mut self, markup: std::fmt::Arguments<'_>) {
        writeln!(self.0, "{markup}").expect("writing to memory cannot fail");
    }

    pub fn rect(&mut self, (x, y): (f64, f64), (width, height): (f64, f64), attributes: &str) {
        self.add(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {attributes}/>"#
        ));
    }

    pub fn line(&mut self, (x1, y1): (f64, f64), (x2, y2): (f64, f64), attributes: &str) {
        self.add(format_args!(
            r#"<line x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}" {attributes}/>"#
        ));
    }

    pub fn circle(&mut self, (x, y): (f64, f64), radius: f64, attributes: &str) {
        self.add(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {attributes}/>"#
        ));
    }

    /// Text whose middle is at height `y`. It starts at `x` unless the attributes anchor it otherwise.
    pub fn text(&mut self, (x, y): (f64, f64), size: f64, text: &str, attributes: &str) {
        let (y, text) = (y + 0.35 * size, escape(text));
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" {attributes}>{text}</text>"#
        ));
    }

    pub fn centred(&mut self, at: (f64, f64), size: f64, text: &str, attributes: &str) {
        self.text(
            at,
            size,
            text,
            &format!(r#"text-anchor="middle" {attributes}"#),
        );
    }

    /// A board's tiles with its top left corner at `(x, y)`. The blank is left out.
    pub fn tiles(&mut self, (x, y): (f64, f64), cell: f64, board: &Board, fill: &str, ink: &str) {
        let size = cell
            * if board.tiles().len() > 100 {
                0.4
            } else if board.tiles().len() > 10 {
                0.56
            } else {
                0.7
            };
        self.add(format_args!(r#"<g fill="{fill}">"#));
        let places = || {
            board
                .tiles()
                .iter()
                .enumerate()
                .filter(|&(_, &tile)| tile != 0)
                .map(|(place, tile)| (board.shape().position(place), tile))
        };
        for ((row, col), _) in places() {
            self.rect(
                (x + col as f64 * cell + 0.6, y + row as f64 * cell + 0.6),
                (cell - 1.2, cell - 1.2),
                r#"rx="1.5""#,
            );
        }
        self.add(format_args!(r#"</g><g fill="{ink}" text-anchor="middle">"#));
        for ((row, col), tile) in places() {
            self.text(
                (x + (col as f64 + 0.5) * cell, y + (row as f64 + 0.5) * cell),
                size,
                &tile.to_string(),
                "",
            );
        }
        self.add(format_args!("</g>"));
    }

    /// The whole figure, on white.
    pub fn finish(self, (width, height): (f64, f64), title: &str) -> String {
        let (width, height) = (width.ceil(), height.ceil());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"'DejaVu Sans', Verdana, sans-serif\" fill=\"{INK}\" role=\"img\">\n<title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}</svg>\n",
            escape(title),
            self.0,
        )
    }
}

/// About how wide text is at a size.
pub fn text_width(text: &str, size: f64) -> f64 {
    width(text) as f64 * size * if text.is_ascii() { 0.58 } else { 0.55 }
}

/// Text cut to at most this many characters, on one line.
pub fn clipped(text: &str, most: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    line.char_indices()
        .nth(most)
        .map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]))
}

/// Text that stays text in XML, which cannot hold control characters at all.
pub fn escape(text: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace(is_forbidden, " ")
}
