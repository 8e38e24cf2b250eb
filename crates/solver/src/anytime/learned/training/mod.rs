//! Trains the network and the motifs on their own play.
//!
//! Random boards are solved a few moves at a time, each stretch by a narrow beam. For the board
//! before a stretch, the model learns to predict its length plus the prediction for the board after
//! it. This is temporal-difference learning.

mod adam;
mod model;
mod play;
mod symmetry;

use std::collections::VecDeque;

use model::{Example, Model};
use play::Player;
use tilestar_puzzle::Random;

use super::network::Weights;

/// The beam's width in the first round and the last: many quick examples early, and better ones
/// when the weights settle.
const FIRST_BEAM_WIDTH: usize = 10;
const LAST_BEAM_WIDTH: usize = 26;
/// The latest examples, from which batches are drawn.
const REPLAY_BUFFER: usize = 40_000;
const BATCH_SIZE: usize = 512;
const BATCHES_A_ROUND: usize = 4;
/// The learning rate rises to about this over the first rounds, and then falls evenly.
const PEAK_RATE: f32 = 1e-3;
const WARM_UP_ROUNDS: f32 = 100.0;
/// The share of the peak rate that is left at the end.
const FINAL_RATE_SHARE: f32 = 0.01;

/// Returns the contents of `weights.bin` after some rounds. `report` hears of each round and its
/// mean error. The result depends only on the seed and the number of rounds.
pub fn train(seed: u64, rounds: usize, mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let groups = symmetry::motif_groups();
    let mut player = Player::new(&groups, Random::new(seed));
    let mut random = Random::new(!seed);
    let mut model = Model::new(&groups, &mut random);
    let mut examples = VecDeque::new();
    let mut file = model.to_bytes();
    for round in 0..rounds {
        let widths = LAST_BEAM_WIDTH - FIRST_BEAM_WIDTH + 1;
        let width = FIRST_BEAM_WIDTH + widths * round / rounds;
        let rate = learning_rate(round, rounds);
        let old_file = std::mem::take(&mut file);
        // One thread plays with the last round's weights, while this one learns.
        std::thread::scope(|scope| {
            let playing = scope.spawn(|| player.play(&Weights::read(&old_file), width));
            let error = learn(&mut model, &examples, rate, &mut random);
            file = model.to_bytes();
            examples.extend(playing.join().expect("playing does not panic"));
            report(round, error);
        });
        examples.drain(..examples.len().saturating_sub(REPLAY_BUFFER));
    }
    file
}

fn learning_rate(round: usize, rounds: usize) -> f32 {
    let warm_up = (round as f32 / WARM_UP_ROUNDS).min(1.0);
    let decay = 1.0 + FINAL_RATE_SHARE - round as f32 / rounds as f32;
    PEAK_RATE * warm_up * decay
}

/// Learns from a round's batches, and returns the mean error of the last.
fn learn(
    model: &mut Model<'_>,
    examples: &VecDeque<Example>,
    rate: f32,
    random: &mut Random,
) -> f32 {
    if examples.is_empty() {
        return 0.0;
    }
    let mut error = 0.0;
    for _ in 0..BATCHES_A_ROUND {
        let batch: Vec<&Example> = (0..BATCH_SIZE)
            .map(|_| &examples[random.below(examples.len())])
            .collect();
        error = model.learn(&batch, rate);
    }
    error
}
