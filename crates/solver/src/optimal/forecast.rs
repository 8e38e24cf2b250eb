//! Guesses at the work that a proof has left. They steer choices, and never decide an answer.

use tilestar_puzzle::Shape;

use super::state::State;

/// About how many times larger each iteration is than the one before.
pub const GROWTH: f64 = 6.0;
/// The same on thin boards, where the blank has fewer ways to go.
const GROWTH_TWO_WIDE: f64 = 2.5;
const GROWTH_THREE_WIDE: f64 = 4.5;
/// Counting more iterations than this would only overflow.
const MAX_ITERATIONS: usize = 100;

/// What a node takes on one fast core.
pub const SECONDS_A_NODE_WITHOUT_TABLES: f64 = 25e-9;
pub const SECONDS_A_NODE_WITH_TABLES: f64 = 5e-9;

#[derive(Clone, Copy)]
pub struct Forecast {
    /// The nodes of the next iteration.
    pub nodes_next: f64,
    /// How many times larger the last iteration below the best solution is than the next one.
    pub growth_to_finish: f64,
    seconds_a_node: f64,
}

impl Forecast {
    pub fn new(shape: Shape, state: &State, seconds_a_node: f64) -> Self {
        // Each iteration raises the bound by 2. The one at the best solution's length is not run.
        let upper = state.bounds.upper().unwrap_or(0);
        let gap = upper.saturating_sub(state.bounds.lower);
        let later_iterations = (gap.saturating_sub(2) / 2).min(MAX_ITERATIONS);
        let growth = match shape.rows().min(shape.cols()) {
            2 => GROWTH_TWO_WIDE,
            3 => GROWTH_THREE_WIDE,
            _ => GROWTH,
        };
        Self {
            nodes_next: (state.search.last_nodes as f64 + 1.0) * GROWTH,
            growth_to_finish: growth.powi(later_iterations as i32),
            seconds_a_node,
        }
    }

    /// The nodes of all iterations below the best solution, most of which are the last one's.
    pub fn nodes_to_finish(&self) -> f64 {
        self.nodes_next * self.growth_to_finish
    }

    /// The time of the next iteration.
    pub fn seconds_next(&self) -> f64 {
        self.nodes_next * self.seconds_a_node
    }

    /// The time of all iterations below the best solution.
    pub fn seconds_to_finish(&self) -> f64 {
        self.seconds_next() * self.growth_to_finish
    }
}
