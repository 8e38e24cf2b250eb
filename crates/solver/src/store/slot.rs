//! What the store knows of one set of tables, whether or not it has them.

use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use tilestar_puzzle::Stop;
use web_time::Instant;

use crate::cache::Cache;
use crate::tables::{Spec, Tables};

// Rough costs on one core, in nanoseconds. They steer only how soon tables are fetched.
const LOAD_COST_AN_ENTRY: f64 = 0.02;
const BUILD_COST_AN_ENTRY: f64 = 1.0;
const BUILD_COST_A_COHORT: f64 = 400.0;

/// How long a file counts as missing before the cache is asked again.
pub const MISSING_FOR: Duration = Duration::from_secs(1);

pub type Slots = FxHashMap<Spec, Slot>;

#[derive(Default)]
pub struct Slot {
    pub tables: Option<Arc<Tables>>,
    /// The boards solved with these tables, and their nodes.
    pub boards: u64,
    pub nodes: u64,
    pub file: FileState,
    /// Whether the user has heard that their file is unusable.
    pub is_reported: bool,
    /// What ended the last attempt to get them.
    pub failure: Option<Stop>,
    /// The greatest cost that could be afforded when an attempt was made.
    pub afforded: f64,
    /// Kept, because every iteration of every board asks.
    costs: Option<Costs>,
}

/// How tables are got.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    File,
    Build,
}

/// What is known of the file of some tables.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FileState {
    #[default]
    Unknown,
    /// It was not there at this time. Another process may have stored it since.
    Missing(Instant),
    Present,
    Unusable,
}

#[derive(Clone, Copy)]
struct Costs {
    load: f64,
    build: f64,
}

impl Costs {
    fn of(spec: Spec) -> Self {
        let size = spec.rough_size();
        Self {
            load: size.entries * LOAD_COST_AN_ENTRY,
            build: size.entries * BUILD_COST_AN_ENTRY + size.cohorts * BUILD_COST_A_COHORT,
        }
    }
}

impl Slot {
    /// The nanoseconds that it takes to get the tables on one core.
    pub fn cost(&mut self, spec: Spec, source: Source) -> f64 {
        let costs = self.costs.get_or_insert_with(|| Costs::of(spec));
        match source {
            Source::File => costs.load,
            Source::Build => costs.build,
        }
    }

    /// The cache's file if there is one that is worth a try, and otherwise a build.
    pub fn source(&mut self, spec: Spec, cache: Option<&Cache>) -> Source {
        let must_look = match self.file {
            FileState::Unknown => true,
            FileState::Missing(since) => since.elapsed() > MISSING_FOR,
            FileState::Present | FileState::Unusable => false,
        };
        if must_look && let Some(cache) = cache {
            self.file = if cache.has(spec) {
                FileState::Present
            } else {
                FileState::Missing(Instant::now())
            };
        }
        match self.file {
            FileState::Present => Source::File,
            _ => Source::Build,
        }
    }
}
