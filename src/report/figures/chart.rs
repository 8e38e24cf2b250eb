//! Charts of a comparison and of an audit.

use super::svg::{ACCENT, FAINT, RULE, Svg, clipped, text_width};
use crate::report::{Language, count, decimal, say};
use crate::{Audit, ColumnTotals, Comparison, ComparisonRow, Contender, RowStatus};

/// Okabe and Ito's colours, which stay distinct under colour blindness. Markers differ too.
const COLOURS: [&str; 7] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000",
];
const MARKERS: [&str; 5] = [
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5 4.5 8h-9z",
    "m0-5 5 5-5 5-5-5z",
    "m0 5 4.5-8h-9z",
];
/// Small enough that its text can be read on a phone or in a printed column.
const PLOT: (f64, f64) = (420.0, 270.0);
const TOP: f64 = 50.0;

/// A range of values with round ticks.
struct Axis {
    ticks: Vec<f64>,
    is_logarithmic: bool,
}

impl Axis {
    fn linear(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values.fold((0f64, 1f64), |(low, high), value| {
            (low.min(value), high.max(value))
        });
        let unit = 10f64.powf(((high - low) / 8.0).log10().floor());
        let step = [1.0, 2.0, 5.0, 10.0]
            .map(|times| (times * unit).max(1.0))
            .into_iter()
            .find(|step| (high - low) / step <= 8.0)
            .unwrap_or(10.0 * unit);
        Self {
            ticks: ((low / step).floor() as i64..=(high / step).ceil() as i64)
                .map(|tick| tick as f64 * step)
                .collect(),
            is_logarithmic: false,
        }
    }

    fn logarithmic(values: impl Iterator<Item = f64>) -> Self {
        Self {
            ticks: (0..=values.fold(10.0, f64::max).log10().ceil() as i32)
                .map(|power| 10f64.powi(power))
                .collect(),
            is_logarithmic: true,
        }
    }

    /// How far along a value is, from 0 to 1.
    fn share(&self, value: f64) -> f64 {
        let scale = |value: f64| {
            if self.is_logarithmic {
                value.max(1.0).log10()
            } else {
                value
            }
        };
        (scale(value) - scale(self.ticks[0]))
            / (scale(self.ticks[self.ticks.len() - 1]) - scale(self.ticks[0]))
    }

    fn label(tick: f64) -> String {
        if tick >= 1000.0 {
            count(tick as u64)
        } else {
            decimal(tick)
        }
    }
}

/// A plot with two axes, and a legend under them.
struct Plot {
    svg: Svg,
    x: Axis,
    y: Axis,
    left: f64,
    title: String,
    /// Where the last name of the legend ends.
    legend: (f64, f64),
    width: f64,
}

impl Plot {
    fn new(title: String, (x, x_title): (Axis, String), (y, y_title): (Axis, String)) -> Self {
        let left = 44.0
            + y.ticks
                .iter()
                .map(|&tick| text_width(&Axis::label(tick), 12.5))
                .fold(0.0, f64::max);
        let mut svg = Svg::default();
        svg.text((20.0, 24.0), 15.0, &title, r#"font-weight="bold""#);
        for &tick in &x.ticks {
            let across = left + PLOT.0 * x.share(tick);
            svg.line(
                (across, TOP + PLOT.1),
                (across, TOP + PLOT.1 + 4.0),
                &format!(r#"stroke="{FAINT}""#),
            );
            svg.centred((across, TOP + PLOT.1 + 15.0), 12.0, &Axis::label(tick), "");
        }
        for (place, &tick) in y.ticks.iter().enumerate() {
            let down = TOP + PLOT.1 * (1.0 - y.share(tick));
            svg.line(
                (left, down),
                (left + PLOT.0, down),
                &format!(r#"stroke="{}""#, if place == 0 { FAINT } else { RULE }),
            );
            svg.text(
                (left - 7.0, down),
                12.0,
                &Axis::label(tick),
                r#"text-anchor="end""#,
            );
        }
        svg.centred(
            (left + PLOT.0 / 2.0, TOP + PLOT.1 + 37.0),
            13.0,
            &x_title,
            "",
        );
        svg.centred(
            (0.0, 0.0),
            13.0,
            &y_title,
            &format!(
                r#"transform="translate(22 {}) rotate(-90)""#,
                TOP + PLOT.1 / 2.0
            ),
        );
        let overhang = x
            .ticks
            .last()
            .map_or(0.0, |&tick| text_width(&Axis::label(tick), 12.5) / 2.0);
        let width = (left + PLOT.0 + overhang + 20.0).max(40.0 + text_width(&title, 16.5));
        Self {
            svg,
            x,
            y,
            left,
            title,
            legend: (f64::INFINITY, TOP + PLOT.1 + 44.0),
            width,
        }
    }

    fn at(&self, (x, y): (f64, f64)) -> (f64, f64) {
        (
            self.left + PLOT.0 * self.x.share(x),
            TOP + PLOT.1 * (1.0 - self.y.share(y)),
        )
    }

    fn trace(&mut self, element: &str, points: impl Iterator<Item = (f64, f64)>, attributes: &str) {
        let points: Vec<String> = points
            .map(|point| self.at(point))
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect();
        self.svg.add(format_args!(
            r#"<{element} points="{}" {attributes}/>"#,
            points.join(" ")
        ));
    }

    fn marker(&mut self, (x, y): (f64, f64), series: usize, colour: &str) {
        self.svg.add(format_args!(
            r#"<path d="M{x:.1} {y:.1}{}" fill="{colour}"/>"#,
            MARKERS[series % MARKERS.len()]
        ));
    }

    /// Adds a name to the legend, and returns the middle of the space for its sample.
    fn name(&mut self, name: String) -> (f64, f64) {
        let length = 48.0 + text_width(&name, 13.0);
        if self.legend.0 + length > self.width {
            self.legend = (20.0, self.legend.1 + 22.0);
        }
        let (x, y) = (self.legend.0 + 13.0, self.legend.1);
        self.svg.text((x + 20.0, y), 13.0, &name, "");
        self.legend.0 += length;
        self.width = self.width.max(self.legend.0);
        (x, y)
    }

    fn named_line(&mut self, name: String, points: &[(f64, f64)], stroke: &str) -> (f64, f64) {
        self.trace(
            "polyline",
            points.iter().copied(),
            &format!(r#"fill="none" {stroke}"#),
        );
        let (x, y) = self.name(name);
        self.svg.line((x - 13.0, y), (x + 13.0, y), stroke);
        (x, y)
    }

    fn series(&mut self, series: usize, name: String, points: &[(f64, f64)]) {
        let colour = COLOURS[series % COLOURS.len()];
        let sample = self.named_line(
            name,
            points,
            &format!(r#"stroke="{colour}" stroke-width="2""#),
        );
        self.marker(sample, series, colour);
        points
            .iter()
            .for_each(|&point| self.marker(self.at(point), series, colour));
    }

    fn finish(self) -> String {
        self.svg
            .finish((self.width, self.legend.1 + 22.0), &self.title)
    }
}

/// The nodes that each contender generates: a line over the depths, or a bar for the given boards.
pub fn comparison_chart(comparison: &Comparison, language: Language) -> String {
    let column = |column: usize| comparison.groups.iter().map(move |group| &group[column]);
    let names = comparison
        .contenders
        .iter()
        .map(contender_label)
        .enumerate();
    let point = |row: &ComparisonRow| {
        Some((
            row.depth? as f64,
            row.generated.filter(|_| row.solved == row.boards)?,
        ))
    };
    if !comparison.is_by_depth {
        let bar = |((_, name), totals): ((usize, String), &ColumnTotals)| {
            let note = |status: RowStatus| say!(language, "status", status = status.name());
            (
                name,
                totals.generated.value().unwrap_or(0.0),
                totals.unsolved.map(note),
            )
        };
        let title = say!(language, "chart-bars", n = comparison.totals.groups);
        let all: Vec<_> = names.zip(&comparison.totals.columns).map(bar).collect();
        return bars(&title, &all);
    }
    let points = || comparison.groups.iter().flatten().filter_map(point);
    let (x, y) = (
        Axis::linear(points().map(|point| point.0)),
        Axis::logarithmic(points().map(|point| point.1)),
    );
    let mut plot = Plot::new(
        say!(language, "chart-lines"),
        (x, say!(language, "chart-depth")),
        (y, say!(language, "chart-generated")),
    );
    for (series, name) in names {
        plot.series(
            series,
            name,
            &column(series).filter_map(point).collect::<Vec<_>>(),
        );
    }
    plot.finish()
}

/// A contender's name, where only a long formula or command is cut, and never a rule.
fn contender_label(contender: &Contender) -> String {
    const MAX_HEURISTIC_LETTERS: usize = 34;
    contender.label(|heuristic| clipped(heuristic, MAX_HEURISTIC_LETTERS))
}

fn bars(title: &str, bars: &[(String, f64, Option<String>)]) -> String {
    let (axis, mut svg) = (
        Axis::logarithmic(bars.iter().map(|bar| bar.1)),
        Svg::default(),
    );
    let (left, bottom) = (
        32.0 + bars
            .iter()
            .map(|bar| text_width(&bar.0, 12.0))
            .fold(0.0, f64::max),
        TOP + 28.0 * bars.len() as f64,
    );
    svg.text((20.0, 24.0), 15.0, title, r#"font-weight="bold""#);
    for &tick in &axis.ticks {
        svg.line(
            (left + PLOT.0 * axis.share(tick), TOP),
            (left + PLOT.0 * axis.share(tick), bottom),
            &format!(r#"stroke="{RULE}""#),
        );
        let label = if axis.ticks.len() > 7 && tick > 1000.0 {
            format!("{tick:e}")
        } else {
            Axis::label(tick)
        };
        svg.centred(
            (left + PLOT.0 * axis.share(tick), bottom + 12.0),
            11.0,
            &label,
            "",
        );
    }
    for ((name, nodes, note), row) in bars.iter().zip(0..) {
        let (y, length, nodes) = (
            TOP + 14.0 + 28.0 * f64::from(row),
            PLOT.0 * axis.share(*nodes),
            count(nodes.round() as u64),
        );
        svg.text((left - 8.0, y), 12.0, name, r#"text-anchor="end""#);
        svg.rect(
            (left, y - 9.0),
            (length, 18.0),
            &format!(
                r#"rx="2" fill="{}""#,
                if note.is_some() { RULE } else { COLOURS[0] }
            ),
        );
        svg.text(
            (left + length + 6.0, y),
            11.0,
            &note
                .as_ref()
                .map_or(nodes.clone(), |note| format!("{nodes} ({note})")),
            "",
        );
    }
    svg.finish(
        (
            (left + PLOT.0 + 140.0).max(40.0 + text_width(title, 16.5)),
            bottom + 36.0,
        ),
        title,
    )
}

/// h against the true distance: its range and its mean, under the line that an admissible h never crosses.
pub fn audit_chart(audit: &Audit, language: Language) -> String {
    let along = |value: fn(&crate::Depth) -> f64| {
        audit
            .by_depth
            .iter()
            .map(move |depth| (f64::from(depth.distance), value(depth)))
    };
    let (lows, means, highs, exact) = (
        along(|depth| depth.min),
        along(|depth| depth.mean),
        along(|depth| depth.max),
        along(|depth| depth.distance.into()),
    );
    let x = Axis::linear(exact.clone().map(|point| point.0));
    let y = Axis::linear(
        lows.clone()
            .chain(highs.clone())
            .chain(exact.clone())
            .map(|point| point.1),
    );
    let title = say!(
        language,
        "chart-audit",
        heuristic = clipped(&audit.heuristic, 40)
    );
    let mut plot = Plot::new(
        title,
        (x, say!(language, "chart-distance")),
        (y, "h".to_owned()),
    );
    let band = format!(r#"fill="{ACCENT}" fill-opacity="0.15""#);
    plot.trace("polygon", lows.chain(highs.clone().rev()), &band);
    plot.named_line(
        say!(language, "chart-exact"),
        &exact.collect::<Vec<_>>(),
        &format!(r#"stroke="{FAINT}" stroke-width="1.5" stroke-dasharray="6 4""#),
    );
    plot.named_line(
        say!(language, "chart-mean"),
        &means.collect::<Vec<_>>(),
        &format!(r#"stroke="{ACCENT}" stroke-width="2.5""#),
    );
    let (x, y) = plot.name(say!(language, "chart-range"));
    plot.svg.rect((x - 13.0, y - 6.0), (26.0, 12.0), &band);
    if audit.counterexample.is_some() {
        let too_high = highs
            .zip(&audit.by_depth)
            .filter(|(_, depth)| depth.overestimates > 0)
            .map(|(point, _)| plot.at(point));
        for point in too_high
            .collect::<Vec<_>>()
            .into_iter()
            .chain([plot.name(say!(language, "chart-too-high"))])
        {
            plot.svg
                .circle(point, 3.5, &format!(r#"fill="{}""#, COLOURS[1]));
        }
    }
    plot.finish()
}

/// Named lines over a logarithmic x axis. A line of one point is a mark.
pub fn line_chart(
    [title, x_title, y_title]: [&str; 3],
    lines: &[(String, Vec<(f64, f64)>)],
) -> String {
    let points = || lines.iter().flat_map(|(_, points)| points);
    let x = (
        Axis::logarithmic(points().map(|point| point.0)),
        x_title.to_owned(),
    );
    let mut plot = Plot::new(
        title.to_owned(),
        x,
        (
            Axis::linear(points().map(|point| point.1)),
            y_title.to_owned(),
        ),
    );
    lines
        .iter()
        .enumerate()
        .for_each(|(series, (name, points))| plot.series(series, name.clone(), points));
    plot.finish()
}
