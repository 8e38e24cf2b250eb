//! A range of values with round ticks.

use crate::report::numbers::{count, decimal};

/// About the most spaces between the ticks of a linear axis.
const MAX_INTERVALS: f64 = 8.0;

pub struct Axis {
    pub title: String,
    /// At least two, in rising order. The first and the last are the ends of the axis.
    pub ticks: Vec<f64>,
    scale: Scale,
}

enum Scale {
    Linear,
    Logarithmic,
}

impl Axis {
    /// An axis that covers these values, and at least 0 to 1.
    pub fn linear(title: String, values: impl Iterator<Item = f64>) -> Self {
        let mut low: f64 = 0.0;
        let mut high: f64 = 1.0;
        for value in values {
            low = low.min(value);
            high = high.max(value);
        }
        let step = round_step(high - low);
        let first = (low / step).floor() as i64;
        let last = (high / step).ceil() as i64;
        Self {
            title,
            ticks: (first..=last).map(|tick| tick as f64 * step).collect(),
            scale: Scale::Linear,
        }
    }

    /// An axis from 1 to a power of ten that covers these values.
    pub fn logarithmic(title: String, values: impl Iterator<Item = f64>) -> Self {
        let high = values.fold(10.0, f64::max);
        let last_power = high.log10().ceil() as i32;
        Self {
            title,
            ticks: (0..=last_power).map(|power| 10f64.powi(power)).collect(),
            scale: Scale::Logarithmic,
        }
    }

    pub fn last_tick(&self) -> f64 {
        self.ticks[self.ticks.len() - 1]
    }

    /// How far along a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let scaled = |value: f64| match self.scale {
            Scale::Linear => value,
            Scale::Logarithmic => value.max(1.0).log10(),
        };
        let start = scaled(self.ticks[0]);
        (scaled(value) - start) / (scaled(self.last_tick()) - start)
    }
}

/// The least whole step of 1, 2 or 5 times a power of ten that divides a range into few enough
/// intervals.
fn round_step(range: f64) -> f64 {
    let unit = 10f64.powf((range / MAX_INTERVALS).log10().floor());
    for times in [1.0, 2.0, 5.0] {
        let step = (times * unit).max(1.0);
        if range / step <= MAX_INTERVALS {
            return step;
        }
    }
    10.0 * unit
}

pub fn tick_label(tick: f64) -> String {
    if tick >= 1000.0 {
        count(tick as u64)
    } else {
        decimal(tick)
    }
}
