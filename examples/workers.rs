//! Runs a proof's units through JSON, as a cluster would: `cargo run --release --example workers`

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use tilestar::{Goal, Limit, Puzzle, SolveOptions, Tilestar, UnitResult, WorkUnit, Workers};

/// Stands for a solver on another machine.
struct Remote(Tilestar);

impl Remote {
    /// What the other machine does with a request.
    fn answer(&self, request: &str) -> Result<String, Box<dyn Error>> {
        let unit: WorkUnit = serde_json::from_str(request)?;
        let result = self.0.work(unit)?;
        Ok(serde_json::to_string(&result)?)
    }

    /// Sends a unit there, and reads the reply.
    fn send(&self, unit: &WorkUnit) -> Result<UnitResult, Box<dyn Error>> {
        let request = serde_json::to_string(unit)?;
        let reply = self.answer(&request)?;
        Ok(serde_json::from_str(&reply)?)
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
        for unit in units {
            if limit.check().is_err() {
                return;
            }
            println!("bound {}, prefix {}", unit.bound, unit.prefix);
            // A unit that gets no result is offered again.
            if let Ok(result) = self.send(&unit) {
                submit(result);
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1".parse()?;
    let puzzle = Puzzle::toward(start, &Goal::Last)?;
    let remote = Remote(Tilestar::default());
    let tilestar = Tilestar::default().helped_by(Arc::new(remote));
    let solution = tilestar.solve(puzzle, &SolveOptions::default());
    let length = solution.length().ok_or("the search was stopped")?;
    println!("{length} moves");
    Ok(())
}
