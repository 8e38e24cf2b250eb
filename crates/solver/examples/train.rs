//! Trains the network of the large boards' beam search, and writes its weights:
//! `cargo run --release -p tilestar-solver --features train --example train -- FILE [ROUNDS] [SEED]`

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let file = arguments
        .next()
        .ok_or("usage: train FILE [ROUNDS] [SEED]")?;
    let rounds: usize = arguments.next().map_or(Ok(62_000), |text| text.parse())?;
    let seed: u64 = arguments.next().map_or(Ok(1), |text| text.parse())?;
    let weights = tilestar_solver::train(seed, rounds, |round, error| {
        if round % 500 == 0 {
            eprintln!("round {round} of {rounds}: the mean error is {error:.2} moves");
        }
    });
    Ok(std::fs::write(file, weights)?)
}
