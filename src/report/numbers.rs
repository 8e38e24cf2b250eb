//! Quantities at a glance.

use std::time::Duration;

/// A number with its thousands set off: `181,440`.
pub fn count(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", count(number / 1000), number % 1000)
    }
}

/// A value of h or f, with at most two decimals: `4`, `2.41`.
pub fn decimal(value: f64) -> String {
    if value == f64::from(value as i32) {
        return (value as i32).to_string();
    }
    match format!("{value:.2}")
        .trim_end_matches('0')
        .trim_end_matches('.')
    {
        "inf" => "∞".to_owned(),
        "-0" => "0".to_owned(),
        digits => digits.to_owned(),
    }
}

/// A time to two or three figures: `0.42 ms`, `12.5 s`, `3 min 20 s`.
pub fn duration(time: Duration) -> String {
    let (seconds, whole) = (time.as_secs_f64(), time.as_secs());
    match seconds {
        ..1e-4 => format!("{:.0} µs", seconds * 1e6),
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        ..10.0 => format!("{seconds:.2} s"),
        ..120.0 => format!("{seconds:.1} s"),
        ..7200.0 => format!("{} min {} s", whole / 60, whole % 60),
        _ => format!("{} h {} min", count(whole / 3600), whole / 60 % 60),
    }
}

/// A size in decimal units: `251.0 MB`.
pub fn bytes(size: u64) -> String {
    bytesize::ByteSize(size).display().si().to_string()
}
