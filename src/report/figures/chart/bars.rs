//! Horizontal bars on a logarithmic scale.

use super::axis::{Axis, tick_label};
use super::plot::{AREA, AREA_TOP, BLUE, titled, width_for_title};
use crate::report::figures::geometry::{Point, Rect, Size};
use crate::report::figures::svg::{PLAIN, RIGHT_ALIGNED, RULE, Svg, stroke, widest_text};
use crate::report::numbers::count;

const ROW_HEIGHT: f64 = 28.0;
const BAR_HEIGHT: f64 = 18.0;
const NAME_FONT: f64 = 12.0;
const NUMBER_FONT: f64 = 11.0;
/// The room to the left of the bars besides the widest name, to their right, and under them.
const LEFT_ROOM: f64 = 32.0;
const RIGHT_ROOM: f64 = 140.0;
const BOTTOM_ROOM: f64 = 36.0;
const NAME_GAP: f64 = 8.0;
const NUMBER_GAP: f64 = 6.0;
const TICK_LABEL_GAP: f64 = 12.0;
/// With more ticks than this, large numbers are written as `1e6`, so that they fit side by side.
const MAX_TICKS_IN_FULL: usize = 7;

pub struct Bar {
    pub name: String,
    pub value: f64,
    /// Why the value is not that of a finished run. Such a bar is grey.
    pub note: Option<String>,
}

pub fn bar_chart(title: &str, bars: &[Bar]) -> String {
    let axis = Axis::logarithmic(String::new(), bars.iter().map(|bar| bar.value));
    let left = LEFT_ROOM + widest_text(bars.iter().map(|bar| &bar.name), NAME_FONT);
    let bottom = AREA_TOP + ROW_HEIGHT * bars.len() as f64;

    let mut svg = titled(title);
    for &tick in &axis.ticks {
        let x = left + AREA.width * axis.share(tick);
        svg.line(
            Point::new(x, AREA_TOP),
            Point::new(x, bottom),
            &stroke(RULE),
        );
        let label = if axis.ticks.len() > MAX_TICKS_IN_FULL && tick > 1000.0 {
            format!("{tick:e}")
        } else {
            tick_label(tick)
        };
        svg.centred_text(
            Point::new(x, bottom + TICK_LABEL_GAP),
            NUMBER_FONT,
            &label,
            PLAIN,
        );
    }
    let mut base = Point::new(left, AREA_TOP + ROW_HEIGHT / 2.0);
    for bar in bars {
        bar.draw(&mut svg, base, AREA.width * axis.share(bar.value));
        base.y += ROW_HEIGHT;
    }
    let width = (left + AREA.width + RIGHT_ROOM).max(width_for_title(title));
    svg.finish(Size::new(width, bottom + BOTTOM_ROOM), title)
}

impl Bar {
    /// `base` is the middle of its left end.
    fn draw(&self, svg: &mut Svg, base: Point, length: f64) {
        svg.text(
            base.moved(-NAME_GAP, 0.0),
            NAME_FONT,
            &self.name,
            RIGHT_ALIGNED,
        );

        let colour = if self.note.is_some() { RULE } else { BLUE };
        let bar = Rect::new(
            base.moved(0.0, -BAR_HEIGHT / 2.0),
            Size::new(length, BAR_HEIGHT),
        );
        svg.rect(bar, &format!(r#"rx="2" fill="{colour}""#));

        let mut label = count(self.value.round() as u64);
        if let Some(note) = &self.note {
            label += &format!(" ({note})");
        }
        svg.text(
            Point::new(bar.right() + NUMBER_GAP, base.y),
            NUMBER_FONT,
            &label,
            PLAIN,
        );
    }
}
