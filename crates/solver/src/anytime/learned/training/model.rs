//! The weights in floating point, and their gradient descent.

use bytemuck::Zeroable;
use tilestar_puzzle::Random;

use super::adam::Adam;
use crate::InstructionSet;
use crate::anytime::learned::network::{
    HEAD, HIDDEN, Head, LINEAR_UNIT, OUTPUT_UNIT, ROWS, Row, STORED_UNIT, StoredWeight, WIDTH,
    rounded,
};
use crate::lanes::{Kernel, Lanes};

/// The width of the range around 0 from which the first weights are drawn.
const FIRST_LAYER_SPREAD: f32 = 0.03;
const HEAD_SPREAD: f32 = 0.3;
/// The loss is Huber's: an error beyond this many moves has no steeper gradient.
const HUBER_THRESHOLD: f32 = 5.0;
/// A motif's rate of learning, relative to the network's.
const MOTIF_RATE: f32 = 2.0;
/// The pull of a motif's cost towards 0.
const MOTIF_DECAY: f32 = 0.1;

/// A board, and the excess that should be predicted for it.
pub struct Example {
    /// The rows of the network that it adds up.
    pub features: Vec<u16>,
    /// The groups of its motifs.
    pub motifs: Vec<u32>,
    pub excess: f32,
}

pub struct Model<'a> {
    network: Vec<Row>,
    optimiser: Adam,
    /// The group of each entry of the motifs.
    groups: &'a [u32],
    /// By group.
    motif_costs: Vec<f32>,
}

/// The outputs of the network's two layers.
struct Activations {
    first: Row,
    hidden: [f32; HIDDEN],
}

impl<'a> Model<'a> {
    /// A model with a random network, in which motifs cost nothing.
    pub fn new(groups: &'a [u32], random: &mut Random) -> Self {
        let random_row = |row: usize| {
            let spread = if row < HEAD {
                FIRST_LAYER_SPREAD
            } else {
                HEAD_SPREAD
            };
            std::array::from_fn(|_| (random.fraction() as f32 - 0.5) * spread)
        };
        let last_group = *groups.iter().max().expect("there are motifs");
        Self {
            network: (0..ROWS).map(random_row).collect(),
            optimiser: Adam::new(),
            groups,
            motif_costs: vec![0.0; last_group as usize + 1],
        }
    }

    /// The contents of `weights.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |weight: &f32| rounded(weight / STORED_UNIT).to_le_bytes();
        let costs: Vec<StoredWeight> = self.motif_costs.iter().map(stored).collect();
        let network = self.network.as_flattened().iter().map(stored);
        let motifs = self.groups.iter().map(|&group| costs[group as usize]);
        let weights: Vec<StoredWeight> = network.chain(motifs).collect();
        weights.into_flattened()
    }

    /// Makes one step of gradient descent, and returns the batch's mean error before it.
    pub fn learn(&mut self, batch: &[&Example], rate: f32) -> f32 {
        InstructionSet::default().run(Descent {
            model: self,
            batch,
            rate,
        })
    }

    #[inline(always)]
    fn forward(&self, head: &Head, example: &Example) -> Activations {
        let mut sums: Row = [0.0; WIDTH];
        for &row in &example.features {
            add(&mut sums, &self.network[usize::from(row)], 1.0);
        }
        let first = sums.map(|sum| sum.max(0.0));
        let mut hidden = head.biases;
        for (weights, &input) in head.weights.iter().zip(&first) {
            if input > 0.0 {
                add(&mut hidden, weights, input);
            }
        }
        for (unit, value) in hidden.iter_mut().enumerate() {
            if unit != LINEAR_UNIT {
                *value = value.max(0.0);
            }
        }
        Activations { first, hidden }
    }

    #[inline(always)]
    fn motif_cost(&self, example: &Example) -> f32 {
        let cost = |&group: &u32| self.motif_costs[group as usize];
        example.motifs.iter().map(cost).sum()
    }

    /// The motifs learn from each example at once, without the optimiser.
    #[inline(always)]
    fn correct_motifs(&mut self, example: &Example, error: f32, rate: f32) {
        for &group in &example.motifs {
            let cost = &mut self.motif_costs[group as usize];
            *cost -= MOTIF_RATE * rate * (error + MOTIF_DECAY * *cost);
        }
    }
}

/// Adds an example's part to the head's gradient, and returns the gradient of the first layer.
#[inline(always)]
fn backpropagate(head: &Head, activations: &Activations, error: f32, gradient: &mut Head) -> Row {
    let Activations { first, hidden } = activations;
    let hidden_gradient: [f32; HIDDEN] = std::array::from_fn(|unit| {
        let is_active = unit == LINEAR_UNIT || hidden[unit] > 0.0;
        if is_active {
            error * head.outputs[unit]
        } else {
            0.0
        }
    });
    add(&mut gradient.outputs, hidden, error);
    add(&mut gradient.biases, &hidden_gradient, 1.0);
    let mut first_gradient: Row = [0.0; WIDTH];
    for unit in 0..WIDTH {
        if first[unit] > 0.0 {
            add(&mut gradient.weights[unit], &hidden_gradient, first[unit]);
            first_gradient[unit] = dot(&head.weights[unit], &hidden_gradient);
        }
    }
    first_gradient
}

/// One step of gradient descent. It is a kernel only so that it is compiled for the processor's
/// widest vectors.
struct Descent<'a, 'b> {
    model: &'a mut Model<'b>,
    batch: &'a [&'a Example],
    rate: f32,
}

impl Kernel for Descent<'_, '_> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        let Self { model, batch, rate } = self;
        let head = *Head::of(&model.network);
        let mut head_gradient = Head::zeroed();
        let mut total_error = 0.0;
        for example in batch {
            let activations = model.forward(&head, example);
            let output = OUTPUT_UNIT * dot(&activations.hidden, &head.outputs);
            let error = output + model.motif_cost(example) - example.excess;
            total_error += error.abs();

            let error = error.clamp(-HUBER_THRESHOLD, HUBER_THRESHOLD);
            model.correct_motifs(example, error, rate);
            let gradient = backpropagate(&head, &activations, error, &mut head_gradient);
            for &row in &example.features {
                add(
                    &mut model.optimiser.gradient[usize::from(row)],
                    &gradient,
                    1.0,
                );
                model.optimiser.is_used[usize::from(row)] = true;
            }
        }
        let head_rows: &[Row] = bytemuck::cast_slice(bytemuck::bytes_of(&head_gradient));
        model.optimiser.gradient[HEAD..].copy_from_slice(head_rows);
        model.optimiser.step(&mut model.network, rate);
        total_error / batch.len() as f32
    }
}

/// Adds a multiple of a vector to a sum.
#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], values: &[f32; N], factor: f32) {
    // A local copy cannot overlap `values`, so the compiler is free to use vector instructions.
    let mut result = *sum;
    for unit in 0..N {
        result[unit] += factor * values[unit];
    }
    *sum = result;
}

fn dot(a: &[f32; HIDDEN], b: &[f32; HIDDEN]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
