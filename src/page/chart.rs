//! A chart, as the page shows it.

use serde::Serialize;

use crate::report::figures::Width;

/// The widths of the drawings for the screen. `reports.css` never shows either any smaller than
/// leaves its text 11 pixels high.
const WIDE: f64 = 520.0;
const NARROW: f64 = 290.0;

/// One chart, drawn as SVG for each place where it may go.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    file: String,
    wide: String,
    narrow: String,
}

impl Chart {
    pub fn new(draw: impl Fn(Width) -> String) -> Self {
        Self {
            file: draw(Width::Natural),
            wide: draw(Width::Fitted(WIDE)),
            narrow: draw(Width::Fitted(NARROW)),
        }
    }
}
