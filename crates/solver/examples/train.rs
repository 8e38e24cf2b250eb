//! Trains the network of the large boards' beam search, and writes its weights:
//!
//! ```sh
//! cargo run --release -p tilestar-solver --features train --example train -- FILE [ROUNDS] [SEED]
//! ```

use std::error::Error;

/// The rounds and the seed that made the shipped weights.
const ROUNDS: usize = 62_000;
const SEED: u64 = 1;
const ROUNDS_BETWEEN_REPORTS: usize = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let file = arguments
        .next()
        .ok_or("usage: train FILE [ROUNDS] [SEED]")?;
    let rounds = match arguments.next() {
        Some(text) => text.parse()?,
        None => ROUNDS,
    };
    let seed = match arguments.next() {
        Some(text) => text.parse()?,
        None => SEED,
    };
    let weights = tilestar_solver::train(seed, rounds, |round, error| {
        if round % ROUNDS_BETWEEN_REPORTS == 0 {
            eprintln!("round {round} of {rounds}: the mean error is {error:.2} moves");
        }
    });
    std::fs::write(file, weights)?;
    Ok(())
}
