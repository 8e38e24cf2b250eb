//! The time that an engine may take.

use tilestar_puzzle::Limit;
use web_time::Instant;

/// Engines count their work in nominal seconds: about what it takes on a fast core. A timed budget learns how those
/// relate to the clock. An untimed one never reads the clock, so its results can be repeated.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    limit: &'a dyn Limit,
    started: Option<Instant>,
    seconds: f64,
    spent: f64,
    pub generated: u64,
}

impl<'a> Budget<'a> {
    pub fn new(seconds: f64, is_timed: bool, limit: &'a dyn Limit) -> Self {
        Self {
            limit,
            started: is_timed.then(Instant::now),
            seconds,
            spent: 0.0,
            generated: 0,
        }
    }

    pub fn spend(&mut self, nodes: u64, nanoseconds_each: f64) {
        self.generated += nodes;
        self.charge(nodes as f64 * nanoseconds_each * 1e-9);
    }

    /// Pays for work whose nodes are counted elsewhere.
    pub fn charge(&mut self, seconds: f64) {
        self.spent += seconds;
    }

    fn used(&self) -> f64 {
        self.started
            .map_or(self.spent, |started| started.elapsed().as_secs_f64())
    }

    pub fn seconds_left(&self) -> f64 {
        if self.limit.check().is_ok() {
            (self.seconds - self.used()).max(0.0)
        } else {
            0.0
        }
    }

    /// The nodes that the time left is likely to pay for.
    pub fn nodes_left(&self, nanoseconds_each: f64) -> f64 {
        // Until some of the time has gone, too little is known of the speed.
        let prior = 0.01 * self.seconds + 1e-6;
        self.seconds_left() * (self.spent + prior) / (self.used() + prior) / nanoseconds_each * 1e9
    }

    /// A budget for a share of the time left.
    pub fn part(&self, share: f64) -> Self {
        Self::new(
            self.seconds_left() * share,
            self.started.is_some(),
            self.limit,
        )
    }

    /// Pays for parts that ran side by side.
    pub fn settle(&mut self, parts: impl IntoIterator<Item = Self>) {
        let before = self.spent;
        for part in parts {
            self.generated += part.generated;
            self.spent = self.spent.max(before + part.spent);
        }
    }

    /// Does some work within a share of the time left.
    pub fn within<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = self.part(share);
        let result = work(&mut part);
        self.settle([part]);
        result
    }
}
