//! The legend of the graph: a row of samples, each with its meaning.

use strum::VariantArray;

use super::look::{Kind, draw_badge, draw_cross, draw_ring, is_reopened};
use crate::report::figures::geometry::{Point, Rect, Size};
use crate::report::figures::svg::{MARGIN, PLAIN, Svg, fill, text_width};
use crate::report::language::{Language, say};
use crate::report::trace::list_title;
use crate::trace::{List, Tree};

const FONT: f64 = 11.0;
/// The side of a sample node, and how much smaller its tile is on each side.
const SAMPLE_SIDE: f64 = 16.0;
const SAMPLE_PADDING: f64 = 3.0;
/// From the left of a sample to its meaning.
const TEXT_INDENT: f64 = 23.0;
/// The width of an entry without its text.
const ENTRY_WIDTH: f64 = 40.0;

struct Legend<'a> {
    svg: &'a mut Svg,
    language: Language,
    /// The lists that the algorithm keeps.
    lists: &'a [List],
    /// The middle of the left side of the next sample.
    next: Point,
}

/// Draws the kinds of node that occur in a tree, in a row at height `y`. Returns the row's width.
pub fn draw_legend(svg: &mut Svg, tree: &Tree, y: f64, language: Language) -> f64 {
    let mut legend = Legend {
        svg,
        language,
        lists: &tree.lists,
        next: Point::new(MARGIN, y),
    };
    for &kind in Kind::VARIANTS {
        if tree.nodes.iter().any(|node| Kind::of(node) == kind) {
            legend.add_kind(kind);
        }
    }
    if tree.nodes.iter().any(is_reopened) {
        legend.add_reopened();
    }
    legend.add_badge();
    legend.next.x - MARGIN
}

impl Legend<'_> {
    fn sample(&self) -> Rect {
        Rect::new(
            self.next.moved(0.0, -SAMPLE_SIDE / 2.0),
            Size::square(SAMPLE_SIDE),
        )
    }

    fn add_kind(&mut self, kind: Kind) {
        let look = kind.look();
        let sample = self.sample();
        look.draw_frame(self.svg, sample);
        self.svg
            .rect(sample.grown(-SAMPLE_PADDING), &fill(look.tile));
        if kind == Kind::Duplicate {
            draw_cross(self.svg, sample);
        }
        self.end_entry(&self.meaning(kind));
    }

    /// A kind of node goes by the name of its list, if the algorithm keeps just one for it.
    fn meaning(&self, kind: Kind) -> String {
        let title = |lists: &[List]| {
            let kept = lists.iter().find(|list| self.lists.contains(list))?;
            Some(list_title(*kept, self.language))
        };
        let title = match kind {
            Kind::Open => title(&[List::Open, List::Stack, List::Current]),
            Kind::Closed => title(&[List::Closed]),
            _ => None,
        };
        title.unwrap_or_else(|| say!(self.language, kind.into()))
    }

    fn add_reopened(&mut self) {
        let frame = self.sample().grown(-SAMPLE_PADDING);
        Kind::Closed.look().draw_frame(self.svg, frame);
        draw_ring(self.svg, frame);
        self.end_entry(&say!(self.language, "graph-reopened"));
    }

    fn add_badge(&mut self) {
        let centre = self.sample().centre();
        draw_badge(self.svg, centre, 1);
        self.end_entry(&say!(self.language, "graph-expansion"));
    }

    /// Writes the meaning of the sample that was just drawn, and moves on.
    fn end_entry(&mut self, meaning: &str) {
        self.svg
            .text(self.next.moved(TEXT_INDENT, 0.0), FONT, meaning, PLAIN);
        self.next.x += ENTRY_WIDTH + text_width(meaning, FONT);
    }
}
