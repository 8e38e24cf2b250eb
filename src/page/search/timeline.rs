//! When each node of a search exists, and when it is in OPEN or CLOSED.
//!
//! A time is a number of steps done. To show a step, the page picks the spans that hold its time.

use serde::Serialize;

use crate::report::decimal;
use crate::trace::{Change, Role, Trace};

/// A time that no search reaches.
const NEVER: u32 = u32::MAX;

/// The times from `from` up to `until`, which is not included.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    from: u32,
    until: u32,
}

/// The time that a node spends in OPEN or CLOSED with one value of f.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stay {
    node: u32,
    f: String,
    span: Span,
}

pub struct Timeline {
    /// For each node, from when it is made until its iteration ends.
    pub lifetimes: Vec<Span>,
    /// In the order in which they would be taken.
    pub open: Vec<Stay>,
    /// The oldest first.
    pub closed: Vec<Stay>,
    /// The first node of the latest iteration.
    pub iteration_start: usize,
    /// For each node, its stay that has not ended.
    places: Vec<Place>,
    nodes_made: usize,
    now: u32,
}

/// A list, and an index into its stays.
#[derive(Clone, Copy)]
enum Place {
    Unlisted,
    Open(usize),
    Closed(usize),
}

impl Timeline {
    pub fn new(trace: &Trace) -> Self {
        let unmade = Span {
            from: NEVER,
            until: NEVER,
        };
        let mut timeline = Self {
            lifetimes: vec![unmade; trace.nodes.len()],
            open: Vec::new(),
            closed: Vec::new(),
            iteration_start: 0,
            places: vec![Place::Unlisted; trace.nodes.len()],
            nodes_made: 0,
            now: 0,
        };
        let mut open_orders = Vec::new();
        for change in &trace.changes {
            if let Change::Take { .. } = change {
                timeline.now += 1;
            }
            if let Some(node) = trace.leaver(*change) {
                timeline.move_to(node, Place::Unlisted);
            }
            match *change {
                Change::Make(node) => timeline.make(node),
                Change::Enter(entry) if entry.list.role() == Role::Taken => {
                    timeline.close(entry.node, entry.f);
                }
                Change::Enter(entry) => {
                    timeline.open(entry.node, entry.f);
                    open_orders.push(entry.order);
                }
                Change::Restart => timeline.end_iteration(),
                _ => {}
            }
        }

        let mut ordered: Vec<_> = open_orders.into_iter().zip(timeline.open).collect();
        ordered.sort_by_key(|(order, _)| *order);
        timeline.open = ordered.into_iter().map(|(_, stay)| stay).collect();
        timeline
    }

    fn make(&mut self, node: u32) {
        self.lifetimes[node as usize].from = self.now;
        self.nodes_made = node as usize + 1;
    }

    fn open(&mut self, node: u32, f: f64) {
        self.move_to(node, Place::Open(self.open.len()));
        self.open.push(self.new_stay(node, f));
    }

    fn close(&mut self, node: u32, f: f64) {
        self.move_to(node, Place::Closed(self.closed.len()));
        self.closed.push(self.new_stay(node, f));
    }

    fn new_stay(&self, node: u32, f: f64) -> Stay {
        Stay {
            node,
            f: decimal(f),
            span: Span {
                from: self.now,
                until: NEVER,
            },
        }
    }

    /// Ends a node's present stay, and notes where it is from now on.
    fn move_to(&mut self, node: u32, place: Place) {
        match self.places[node as usize] {
            Place::Open(stay) => self.open[stay].span.until = self.now,
            Place::Closed(stay) => self.closed[stay].span.until = self.now,
            Place::Unlisted => {}
        }
        self.places[node as usize] = place;
    }

    fn end_iteration(&mut self) {
        for node in self.iteration_start..self.nodes_made {
            self.lifetimes[node].until = self.now;
            self.move_to(node as u32, Place::Unlisted);
        }
        self.iteration_start = self.nodes_made;
    }
}
