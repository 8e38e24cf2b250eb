//! A solution in words.

use std::time::Duration;

use super::document::{Document, Tone};
use super::language::{Language, say};
use super::numbers::{count, duration};
use super::path::Extent;
use super::reading::reading_sentence;
use super::style::Style;
use crate::notation::Reading;
use crate::{Listing, Optimum, Progress, Solution, Stop};

/// The full account of one board.
pub fn solution_report(solution: &Solution, extent: Extent, style: &Style) -> Document {
    let mut document = outcome(solution, extent, style);
    if solution.path.is_some() {
        document.text(time_taken(solution, style));
    }
    document
}

/// A solution, and what it saves on one of `given` moves.
pub fn shortening_report(
    solution: &Solution,
    given: usize,
    reading: Option<Reading>,
    style: &Style,
) -> Document {
    let saved = given - solution.length().unwrap_or(given);
    let mut document = outcome(solution, Extent::Short, style);
    if let Some(reading) = &reading {
        document.text(reading_sentence(reading, style));
    }
    document.text(say!(
        style,
        "shorten-saved",
        n = saved,
        saved = count(saved as u64),
        given = count(given as u64)
    ));
    document.text(time_taken(solution, style));
    document
}

fn time_taken(solution: &Solution, style: &Style) -> String {
    say!(style, "solve-time", time = duration(solution.elapsed))
}

/// The path and the verdict on it, or why there is no path.
fn outcome(solution: &Solution, extent: Extent, style: &Style) -> Document {
    let puzzle = &solution.puzzle;
    let mut document = Document::default();
    match &solution.path {
        Some(path) => document.path(puzzle, path, extent),
        None if solution.stop.is_some() => document.boards(style.start_and_goal(puzzle)),
        None => return style.refusal(puzzle),
    }
    let tone = if solution.is_optimal() {
        Tone::Good
    } else {
        Tone::Neutral
    };
    document.verdict(style.verdict(solution), tone);
    if solution.path.is_some()
        && let Some(listing) = &solution.all
    {
        add_listing(&mut document, listing, style);
    }
    document
}

/// The number of optimal solutions, and those that were kept.
fn add_listing(document: &mut Document, listing: &Listing, style: &Style) {
    let kind = if listing.paths.is_empty() {
        "counted"
    } else if listing.count > listing.paths.len() as u128 {
        "some"
    } else {
        "listed"
    };
    // `n` only chooses the plural, and Fluent's numbers cannot hold every count.
    let n = listing.count.min(2) as u8;
    document.text(say!(
        style,
        "solve-all",
        n = n,
        count = listing.count.to_string(),
        kind = kind
    ));
    for path in &listing.paths {
        document.command(style.letters.spell(path));
    }
}

impl Style {
    /// The length and what is proven about it, after what stopped the search if anything did.
    pub(crate) fn verdict(&self, solution: &Solution) -> String {
        let bound = count(solution.lower_bound.unwrap_or(0) as u64);
        let found = match solution.length() {
            Some(0) => say!(self, "solve-already"),
            Some(n) if solution.is_optimal() => {
                say!(self, "solve-optimal", n = n, length = count(n as u64))
            }
            Some(n) => say!(
                self,
                "solve-bounded",
                length = count(n as u64),
                bound = bound
            ),
            None => say!(self, "solve-none", bound = bound),
        };
        match solution.stop {
            Some(stop) => say!(
                self,
                "sentences",
                first = self.stop_reason(stop),
                second = found
            ),
            None => found,
        }
    }

    /// How a solution of `n` moves compares with the optimum.
    pub(super) fn quality(&self, n: usize, optimum: Optimum) -> String {
        let length = count(n as u64);
        let bound = count(optimum.at_least as u64);
        if n == optimum.at_least {
            say!(self, "solve-optimal", n = n, length = length)
        } else if let Some(best) = optimum.exact() {
            let extra = count((n - best) as u64);
            say!(
                self,
                "longer-than-optimal",
                length = length,
                extra = extra,
                optimum = bound
            )
        } else if let Some(best) = optimum.at_most
            && best < n
        {
            let best = count(best as u64);
            say!(
                self,
                "longer-than-known",
                length = length,
                best = best,
                bound = bound
            )
        } else {
            say!(self, "solve-bounded", length = length, bound = bound)
        }
    }

    /// A sentence on what ended the work.
    pub(super) fn stop_reason(&self, stop: Stop) -> String {
        say!(self, "stopped", by = <&str>::from(stop))
    }
}

/// A solve's progress in words.
pub fn progress(progress: Progress, language: Language) -> String {
    let bound = count(progress.lower_bound as u64);
    let state = match progress.best {
        Some(best) => say!(
            language,
            "progress-best",
            bound = bound,
            best = count(best as u64)
        ),
        None => say!(language, "progress-bound", bound = bound),
    };
    let Some((speed, time_left)) = progress.nodes_a_second.zip(progress.time_left) else {
        return state;
    };
    let millions = format!("{:.0}", speed / 1e6);
    say!(
        language,
        "progress-iteration",
        state = state,
        speed = millions,
        left = rough(time_left)
    )
}

/// An estimate of time, rounded up to whole seconds.
fn rough(time: Duration) -> String {
    /// From here on, [`duration`] writes no decimals.
    const WITHOUT_DECIMALS: u64 = 120;
    let seconds = time.as_secs() + 1;
    if seconds < WITHOUT_DECIMALS {
        format!("{seconds} s")
    } else {
        duration(Duration::from_secs(seconds))
    }
}
