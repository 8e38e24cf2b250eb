//! The Adam optimiser of Kingma and Ba, with weight decay.

use crate::anytime::learned::network::{HEAD, ROWS, Row, WIDTH};

/// The weights of the past and of the latest gradient, in its running mean and mean square.
const MEAN_PAST: f32 = 0.9;
const MEAN_LATEST: f32 = 0.1;
const SQUARE_PAST: f32 = 0.995;
const SQUARE_LATEST: f32 = 0.005;
/// Added to those means, this keeps idle weights clear of slow denormal numbers.
const TINY: f32 = 1e-20;
/// Added to the root of the mean square, this keeps small gradients from making full steps.
const EPSILON: f32 = 1.0;
const WEIGHT_DECAY: f32 = 0.03;

/// The optimiser's state, with a row for each row of the network.
pub struct Adam {
    /// The sum over the current batch.
    pub gradient: Vec<Row>,
    /// Whether the current batch used each row of the first layer.
    pub is_used: Vec<bool>,
    mean: Vec<Row>,
    square: Vec<Row>,
}

impl Adam {
    pub fn new() -> Self {
        let zeros = vec![[0.0; WIDTH]; ROWS];
        Self {
            gradient: zeros.clone(),
            is_used: vec![false; ROWS],
            mean: zeros.clone(),
            square: zeros,
        }
    }

    /// Follows the batch's gradient, and clears it. Rows that the batch did not use are left alone.
    #[inline(always)]
    pub fn step(&mut self, network: &mut [Row], rate: f32) {
        for (row, stored) in network.iter_mut().enumerate() {
            if row < HEAD && !self.is_used[row] {
                continue;
            }
            self.is_used[row] = false;
            // Local copies cannot overlap, so the compiler is free to use vector instructions.
            let gradient = std::mem::replace(&mut self.gradient[row], [0.0; WIDTH]);
            let mut mean = self.mean[row];
            let mut square = self.square[row];
            let mut weights = *stored;
            for unit in 0..WIDTH {
                let slope = gradient[unit];
                mean[unit] = MEAN_PAST * mean[unit] + MEAN_LATEST * slope + TINY;
                square[unit] = SQUARE_PAST * square[unit] + SQUARE_LATEST * slope * slope + TINY;
                let direction = mean[unit] / (square[unit].sqrt() + EPSILON);
                weights[unit] -= rate * (direction + WEIGHT_DECAY * weights[unit]);
            }
            self.mean[row] = mean;
            self.square[row] = square;
            *stored = weights;
        }
    }
}
