//! The chart of an audit.

use super::axis::Axis;
use super::frame::Width;
use super::plot::{Datum, Plot, VERMILION};
use crate::report::figures::svg::{ACCENT, FAINT, clipped, fill};
use crate::report::language::{Language, say};
use crate::{Audit, Depth};

const MAX_HEURISTIC_LETTERS: usize = 40;

/// h against the true distance: its range and its mean, under the line that an admissible h never
/// crosses.
pub fn audit_chart(audit: &Audit, language: Language) -> String {
    draw_audit(audit, language, Width::Natural)
}

pub fn draw_audit(audit: &Audit, language: Language, width: Width) -> String {
    let depths = &audit.by_depth;
    let exact = by_distance(depths, |depth| depth.distance.into());
    let means = by_distance(depths, |depth| depth.mean);
    // The outline of the range goes out along the lowest values and back along the highest.
    let mut range = by_distance(depths, |depth| depth.min);
    range.extend(by_distance(depths.iter().rev(), |depth| depth.max));

    let heuristic = clipped(&audit.heuristic, MAX_HEURISTIC_LETTERS);
    let x = Axis::linear(
        say!(language, "chart-distance"),
        exact.iter().map(|datum| datum.x),
    );
    let y = Axis::linear(
        "h".to_owned(),
        range.iter().chain(&exact).map(|datum| datum.y),
    );
    let mut plot = Plot::new(
        say!(language, "chart-audit", heuristic = heuristic),
        x,
        y,
        width,
    );

    let pale = format!(r#"fill="{ACCENT}" fill-opacity="0.15""#);
    let dashed = format!(r#"stroke="{FAINT}" stroke-width="1.5" stroke-dasharray="6 4""#);
    let solid = format!(r#"stroke="{ACCENT}" stroke-width="2.5""#);
    plot.draw_area(&range, &pale);
    plot.add_line(&say!(language, "chart-exact"), &exact, &dashed);
    plot.add_line(&say!(language, "chart-mean"), &means, &solid);
    plot.name_area(&say!(language, "chart-range"), &pale);
    if audit.counterexample.is_some() {
        let too_high = depths.iter().filter(|depth| depth.overestimates > 0);
        let highest = by_distance(too_high, |depth| depth.max);
        plot.add_dots(
            &say!(language, "chart-too-high"),
            &highest,
            &fill(VERMILION),
        );
    }
    plot.finish()
}

fn by_distance<'a>(
    depths: impl IntoIterator<Item = &'a Depth>,
    value: fn(&Depth) -> f64,
) -> Vec<Datum> {
    let datum = |depth: &Depth| Datum {
        x: depth.distance.into(),
        y: value(depth),
    };
    depths.into_iter().map(datum).collect()
}
