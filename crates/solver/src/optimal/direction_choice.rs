//! When a proof compares the two ends that it could search from.
//!
//! The tree from one end is often several times smaller than that from the other, and running an
//! earlier iteration in both shows which.

use super::direction::Direction;
use super::forecast::GROWTH;

/// A sample's share of the nodes in sight, and its least and greatest size.
const SAMPLE_SHARE: f64 = 1.0 / 1000.0;
const MIN_SAMPLE_NODES: f64 = 200.0;
const MAX_SAMPLE_NODES: f64 = 1e7;
/// The directions are compared again only by a sample that is this many times larger.
const RESAMPLING_FACTOR: f64 = 20.0;

/// The direction of a proof, and the evidence that it rests on.
#[derive(Default)]
pub struct DirectionChoice {
    pub current: Direction,
    /// The nodes of the last sample with the present tables.
    sampled_nodes: f64,
}

/// An earlier iteration, to be run in both directions.
pub struct Sample {
    /// A guess at its nodes.
    pub nodes: f64,
    /// How many iterations it comes before the last one that was run.
    pub iterations_back: usize,
}

impl DirectionChoice {
    /// The sample to compare the directions by, if one is worth taking now.
    pub fn next_sample(&mut self, last_nodes: f64, nodes_in_sight: f64) -> Option<Sample> {
        let affordable = (SAMPLE_SHARE * nodes_in_sight).clamp(MIN_SAMPLE_NODES, MAX_SAMPLE_NODES);
        let nodes = affordable.min(last_nodes);
        if nodes < MIN_SAMPLE_NODES || nodes < RESAMPLING_FACTOR * self.sampled_nodes {
            return None;
        }
        self.sampled_nodes = nodes;
        Some(Sample {
            nodes,
            iterations_back: (last_nodes / nodes).log(GROWTH) as usize,
        })
    }

    /// Other tables give other trees, of which the samples so far say nothing.
    pub fn forget_samples(&mut self) {
        self.sampled_nodes = 0.0;
    }
}
