//! SVG to TikZ, so that a LaTeX file holds its figures. TeX sets their text in its own fonts.

use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::{self, Node, Paint, TextAnchor};

use super::fonts::Fonts;
use super::raster;
use crate::report::markup::latex::escape;

/// The room on an A4 page with margins of 2 cm, in points.
const PAGE_WIDTH: f32 = 478.0;
const PAGE_HEIGHT: f32 = 690.0;
/// The points in a pixel, at which a figure is drawn if it fits.
const NATURAL_SCALE: f32 = 0.75;
/// The size of the document's font, which labels are scaled from.
const FONT_POINTS: f32 = 10.0;
const BOLD_WEIGHT: u16 = 700;

/// One of this module's still figures as a picture that fits a page.
pub fn tikz(svg: &str) -> String {
    let tree = raster::parse(svg, Fonts::built_in());
    let size = tree.size();
    let scale = NATURAL_SCALE
        .min(PAGE_WIDTH / size.width())
        .min(PAGE_HEIGHT / size.height());
    let width = size.width() * scale;
    let height = size.height() * scale;
    let mut picture = Picture {
        commands: String::new(),
        scale,
    };
    picture.add_group(tree.root());
    let commands = picture.commands;
    format!(
        "\\begin{{tikzpicture}}[x=1pt,y=-1pt,inner sep=0pt,font=\\sffamily]\n\
         \\useasboundingbox (0,0) rectangle ({width:.2},{height:.2});\n\
         {commands}\\end{{tikzpicture}}\n"
    )
}

struct Picture {
    commands: String,
    /// The points in one of the figure's units.
    scale: f32,
}

impl Picture {
    fn add_group(&mut self, group: &usvg::Group) {
        for node in group.children() {
            match node {
                Node::Group(group) => self.add_group(group),
                Node::Path(path) => self.add_path(path),
                Node::Text(text) => self.add_text(text),
                Node::Image(_) => unreachable!("figures have no images"),
            }
        }
    }

    fn add_path(&mut self, path: &usvg::Path) {
        let mut options = Vec::new();
        if let Some(fill) = path.fill() {
            options.push(paint("fill", fill.paint(), fill.opacity()));
        }
        if let Some(stroke) = path.stroke() {
            options.push(paint("draw", stroke.paint(), stroke.opacity()));
            let width = stroke.width().get() * self.scale;
            options.push(format!("line width={width:.2}pt"));
            if let Some([on, off, ..]) = stroke.dasharray() {
                let on = on * self.scale;
                let off = off * self.scale;
                options.push(format!("dash pattern=on {on:.2}pt off {off:.2}pt"));
            }
        }
        let at = |point| self.coordinates(point, path.abs_transform());
        let step = |segment| match segment {
            PathSegment::MoveTo(to) => at(to),
            PathSegment::LineTo(to) => format!("--{}", at(to)),
            PathSegment::QuadTo(via, to) => format!("..controls{}..{}", at(via), at(to)),
            PathSegment::CubicTo(first, second, to) => {
                format!("..controls{}and{}..{}", at(first), at(second), at(to))
            }
            PathSegment::Close => "--cycle".to_owned(),
        };
        let steps: String = path.data().segments().map(step).collect();
        self.commands += &format!("\\path[{}] {steps};\n", options.join(","));
    }

    /// A label has one line, in one style.
    fn add_text(&mut self, text: &usvg::Text) {
        let transform = text.abs_transform();
        for chunk in text.chunks() {
            let Some(span) = chunk.spans().first() else {
                continue;
            };
            let anchor = match chunk.anchor() {
                TextAnchor::Start => "base west",
                TextAnchor::Middle => "base",
                TextAnchor::End => "base east",
            };
            let scale = span.font_size().get() * self.scale / FONT_POINTS;
            let mut options = vec![format!("anchor={anchor},scale={scale:.3}")];
            if let Some(fill) = span.fill() {
                options.push(paint("text", fill.paint(), fill.opacity()));
            }
            if transform.ky != 0.0 {
                let degrees = -transform.ky.atan2(transform.sx).to_degrees();
                options.push(format!("rotate={degrees:.0}"));
            }
            let mut label = escape(chunk.text());
            if span.font().weight() >= BOLD_WEIGHT {
                label = format!("\\textbf{{{label}}}");
            }
            let origin = Point::from_xy(chunk.x().unwrap_or(0.0), chunk.y().unwrap_or(0.0));
            let at = self.coordinates(origin, transform);
            self.commands += &format!("\\node[{}] at {at} {{{label}}};\n", options.join(","));
        }
    }

    fn coordinates(&self, mut point: Point, transform: Transform) -> String {
        transform.map_point(&mut point);
        format!("({:.2},{:.2})", point.x * self.scale, point.y * self.scale)
    }
}

/// The options that give a colour to `fill`, `draw` or `text`.
fn paint(part: &str, paint: &Paint, opacity: usvg::Opacity) -> String {
    let Paint::Color(usvg::Color { red, green, blue }) = paint else {
        unreachable!("figures have only plain colours");
    };
    let colour = format!("{part}={{rgb,255:red,{red};green,{green};blue,{blue}}}");
    if opacity == usvg::Opacity::ONE {
        return colour;
    }
    format!("{colour},{part} opacity={:.2}", opacity.get())
}
