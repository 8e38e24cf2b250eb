//! Runs a proof's units through JSON, as a cluster would: `cargo run --release --example workers`

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use tilestar::{Goal, Limit, Puzzle, SolveOptions, Tilestar, UnitResult, WorkUnit, Workers};

/// Stands for a solver on another machine.
struct Remote(Tilestar);

impl Remote {
    fn ask(&self, request: &str) -> Result<String, Box<dyn Error>> {
        Ok(serde_json::to_string(
            &self.0.work(serde_json::from_str(request)?)?,
        )?)
    }
}

impl Workers for Remote {
    fn count(&self) -> usize {
        1
    }

    fn delay(&self) -> Duration {
        Duration::from_millis(10)
    }

    fn run(
        &self,
        units: &mut (dyn Iterator<Item = WorkUnit> + Send),
        limit: &dyn Limit,
        submit: &(dyn Fn(UnitResult) + Sync),
    ) {
        for unit in units.take_while(|_| limit.check().is_ok()) {
            println!("bound {}, prefix {}", unit.bound, unit.prefix);
            let exchange = || {
                Ok::<_, Box<dyn Error>>(serde_json::from_str(
                    &self.ask(&serde_json::to_string(&unit)?)?,
                )?)
            };
            // A unit that fails is offered again.
            exchange().into_iter().for_each(submit);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = Puzzle::toward(
        "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1".parse()?,
        &Goal::Last,
    )?;
    let tilestar = Tilestar::default().helped_by(Arc::new(Remote(Tilestar::default())));
    println!(
        "{:?} moves",
        tilestar.solve(puzzle, &SolveOptions::default()).length()
    );
    Ok(())
}
