//! A small SVG writer. Each shape takes its further attributes as markup.

use std::fmt::Write;

use super::geometry::{Point, Rect, Size};
use crate::report::text::{IN_MEMORY, escape_xml, width};

pub const INK: &str = "#1f2937";
pub const FAINT: &str = "#6b7280";
pub const RULE: &str = "#d1d5db";
pub const ACCENT: &str = "#1d4ed8";

/// Attributes of text.
pub const PLAIN: &str = "";
pub const BOLD: &str = r#"font-weight="bold""#;
pub const RIGHT_ALIGNED: &str = r#"text-anchor="end""#;

/// The space between a figure's edge and what it shows.
pub const MARGIN: f64 = 20.0;

/// How far the middle of a line of text is above its baseline, as a share of the font's size.
const MIDDLE_OF_TEXT: f64 = 0.35;

/// The elements of a figure.
#[derive(Default)]
pub struct Svg {
    markup: String,
}

impl Svg {
    /// Adds markup, which must hold no text from users.
    pub fn add(&mut self, markup: std::fmt::Arguments<'_>) {
        writeln!(self.markup, "{markup}").expect(IN_MEMORY);
    }

    pub fn rect(&mut self, rect: Rect, attributes: &str) {
        let Point { x, y } = rect.corner;
        let Size { width, height } = rect.size;
        self.add(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {attributes}/>"#
        ));
    }

    pub fn line(&mut self, from: Point, to: Point, attributes: &str) {
        self.add(format_args!(
            r#"<line x1="{:.1}" y1="{:.1}" x2="{:.1}" y2="{:.1}" {attributes}/>"#,
            from.x, from.y, to.x, to.y
        ));
    }

    pub fn circle(&mut self, centre: Point, radius: f64, attributes: &str) {
        self.add(format_args!(
            r#"<circle cx="{:.1}" cy="{:.1}" r="{radius:.1}" {attributes}/>"#,
            centre.x, centre.y
        ));
    }

    /// Text whose middle is at the point's height. It starts at the point, unless the attributes
    /// anchor it otherwise.
    pub fn text(&mut self, at: Point, font_size: f64, text: &str, attributes: &str) {
        let Point { x, y } = at.moved(0.0, MIDDLE_OF_TEXT * font_size);
        let text = escape_xml(text);
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{font_size:.1}" {attributes}>{text}</text>"#
        ));
    }

    pub fn centred_text(&mut self, centre: Point, font_size: f64, text: &str, attributes: &str) {
        let attributes = format!(r#"text-anchor="middle" {attributes}"#);
        self.text(centre, font_size, text, &attributes);
    }

    /// The whole figure, on white.
    pub fn finish(self, size: Size, title: &str) -> String {
        let width = size.width.ceil();
        let height = size.height.ceil();
        let title = escape_xml(title);
        let markup = self.markup;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"'DejaVu Sans', Verdana, sans-serif\" \
             fill=\"{INK}\" role=\"img\">\n\
             <title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             {markup}</svg>\n"
        )
    }
}

pub fn fill(colour: &str) -> String {
    format!(r#"fill="{colour}""#)
}

pub fn stroke(colour: &str) -> String {
    format!(r#"stroke="{colour}""#)
}

/// About how wide text is. The viewer chooses the font, so it cannot be measured.
pub fn text_width(text: &str, font_size: f64) -> f64 {
    // The width of a terminal's column, as a share of the font's size. A Chinese letter takes two.
    let column = if text.is_ascii() { 0.58 } else { 0.55 };
    width(text) as f64 * font_size * column
}

/// About how wide the widest of some texts is.
pub fn widest_text(texts: impl IntoIterator<Item = impl AsRef<str>>, font_size: f64) -> f64 {
    let widths = texts
        .into_iter()
        .map(|text| text_width(text.as_ref(), font_size));
    widths.fold(0.0, f64::max)
}

/// Text on one line, cut to at most this many letters.
pub fn clipped(text: &str, max_letters: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(max_letters) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
