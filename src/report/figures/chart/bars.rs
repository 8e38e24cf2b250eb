//! Horizontal bars on a logarithmic scale.

use super::axis::{Axis, tick_label};
use super::frame::{AREA, Frame, Width};
use super::plot::BLUE;
use crate::report::figures::geometry::{Point, Rect, Size};
use crate::report::figures::svg::{PLAIN, RIGHT_ALIGNED, RULE, Svg, stroke, widest_text};
use crate::report::numbers::count;

const ROW_HEIGHT: f64 = 28.0;
const BAR_HEIGHT: f64 = 18.0;
const FONT: f64 = 12.0;
const LINE_HEIGHT: f64 = 16.0;
/// The room to the left of the bars besides the widest name, to their right, and under them.
const LEFT_ROOM: f64 = 32.0;
const RIGHT_ROOM: f64 = 150.0;
const BOTTOM_ROOM: f64 = 36.0;
/// In a fitted chart, the last tick's label needs this much to the right of the bars.
const FITTED_RIGHT_ROOM: f64 = 32.0;
/// This keeps a text nearer to its own bar than to the one above.
const FITTED_ROW_GAP: f64 = 6.0;
const NAME_GAP: f64 = 8.0;
const NUMBER_GAP: f64 = 6.0;
const TICK_LABEL_GAP: f64 = 12.0;

pub struct Bar {
    pub name: String,
    /// A contender that never ran has none.
    pub value: Option<f64>,
    /// Why the value is not that of a finished run. Such a bar is grey.
    pub note: Option<String>,
}

/// A chart whose bars are being added from the top down.
struct BarChart {
    svg: Svg,
    axis: Axis,
    /// Where the bars start, and how long the longest can be.
    left: f64,
    length: f64,
    /// The bottom of the last row.
    bottom: f64,
}

/// The texts stand beside the bars, or in a fitted chart above them.
pub fn bar_chart(title: &str, bars: &[Bar], width: Width) -> String {
    let frame = Frame::new(title, width);
    let (left, length) = match width {
        Width::Natural => {
            let names = bars.iter().map(|bar| &bar.name);
            (LEFT_ROOM + widest_text(names, FONT), AREA.width)
        }
        Width::Fitted(all) => (width.margin(), all - width.margin() - FITTED_RIGHT_ROOM),
    };
    let mut chart = BarChart {
        svg: frame.svg,
        axis: Axis::logarithmic(String::new(), bars.iter().filter_map(|bar| bar.value)),
        left,
        length,
        bottom: frame.top,
    };
    let mut right = frame.width;
    for bar in bars {
        match width {
            Width::Natural => {
                chart.add_between_texts(bar);
                right = right.max(left + length + RIGHT_ROOM);
            }
            Width::Fitted(_) => chart.add_under_text(bar, width),
        }
    }
    chart.label_ticks();
    let size = Size::new(right, chart.bottom + BOTTOM_ROOM);
    chart.svg.finish(size, title)
}

impl BarChart {
    fn across(&self, value: f64) -> f64 {
        self.left + self.length * self.axis.share(value)
    }

    fn add_between_texts(&mut self, bar: &Bar) {
        let drawn = self.add_row(bar);
        let middle = drawn.centre().y;
        let name_at = Point::new(self.left - NAME_GAP, middle);
        self.svg.text(name_at, FONT, &bar.name, RIGHT_ALIGNED);
        let number_at = Point::new(drawn.right() + NUMBER_GAP, middle);
        self.svg.text(number_at, FONT, &bar.result(), PLAIN);
    }

    fn add_under_text(&mut self, bar: &Bar, width: Width) {
        let text = format!("{}: {}", bar.name, bar.result());
        for line in width.wrap(&text, FONT, 0.0) {
            let at = Point::new(self.left, self.bottom + LINE_HEIGHT / 2.0);
            self.svg.text(at, FONT, &line, PLAIN);
            self.bottom += LINE_HEIGHT;
        }
        self.add_row(bar);
        self.bottom += FITTED_ROW_GAP;
    }

    /// Draws a bar over its part of the grid, and returns its outline.
    fn add_row(&mut self, bar: &Bar) -> Rect {
        let top = self.bottom;
        self.bottom += ROW_HEIGHT;
        for &tick in &self.axis.ticks {
            let start = Point::new(self.across(tick), top);
            self.svg
                .line(start, start.moved(0.0, ROW_HEIGHT), &stroke(RULE));
        }
        let corner = Point::new(self.left, top + (ROW_HEIGHT - BAR_HEIGHT) / 2.0);
        let length = self.across(bar.value.unwrap_or(0.0)) - self.left;
        let outline = Rect::new(corner, Size::new(length, BAR_HEIGHT));
        let colour = if bar.note.is_some() { RULE } else { BLUE };
        self.svg
            .rect(outline, &format!(r#"rx="2" fill="{colour}""#));
        outline
    }

    /// Where the labels would touch, they are written as `1e6`.
    fn label_ticks(&mut self) {
        let ticks = &self.axis.ticks;
        let spacing = self.length / (ticks.len() - 1) as f64;
        let is_crowded = widest_text(ticks.iter().copied().map(tick_label), FONT) > spacing;
        for &tick in ticks {
            let label = if is_crowded && tick >= 1000.0 {
                format!("{tick:e}")
            } else {
                tick_label(tick)
            };
            let at = Point::new(self.across(tick), self.bottom + TICK_LABEL_GAP);
            self.svg.centred_text(at, FONT, &label, PLAIN);
        }
    }
}

impl Bar {
    /// Its number and its note.
    fn result(&self) -> String {
        let number = self.value.map(|value| count(value.round() as u64));
        match (number, &self.note) {
            (Some(number), Some(note)) => format!("{number} ({note})"),
            (Some(number), None) => number,
            (None, note) => note.clone().unwrap_or_else(|| "–".to_owned()),
        }
    }
}
