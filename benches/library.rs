//! Times one job through the library, for `interfaces.py`: `cargo bench --bench library -- JOB FILE GOAL [FORMULA]`

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use tilestar::notation::{ReadOptions, read_all};
use tilestar::report::{Report, Style, TableFormat, figures};
use tilestar::{
    AuditOptions, CompareOptions, Goal, Heuristic, Puzzle, SearchOptions, SolveOptions, Tilestar,
    Workload,
};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    let [job, file, goal, formula @ ..] = &arguments[..] else {
        eprintln!("usage: JOB FILE GOAL [FORMULA]");
        return Ok(());
    };
    let (goal, mut puzzles): (Goal, _) = (goal.parse()?, Vec::new());
    for record in read_all(&std::fs::read_to_string(file)?, ReadOptions::default()) {
        puzzles.push(Puzzle::toward(record?.board, &goal)?);
    }
    let (tilestar, style, goal) = (Tilestar::default(), Style::default(), puzzles[0].goal());
    let heuristic = formula.first().map(|source| Heuristic::formula(source));
    let run = |puzzles: Vec<Puzzle>| -> Result<usize, Box<dyn Error>> {
        Ok(match job.as_str() {
            "solve" => tilestar.solve_many(puzzles, &SolveOptions::default()).len(),
            "search" => {
                let options = SearchOptions {
                    traced_nodes: Some(400_000),
                    ..Default::default()
                };
                let search = tilestar.search(puzzles[0].clone(), &options)?;
                let graph = search
                    .tree(150)
                    .map(|tree| figures::graph_svg(&search, &tree, &style));
                search.report(TableFormat::Text, &style).len()
                    + graph.map_or(0, |graph| graph.len())
            }
            "audit" => {
                let audit = tilestar.audit(
                    &heuristic.clone().unwrap_or_default(),
                    goal,
                    AuditOptions::default(),
                    None,
                )?;
                audit.report(TableFormat::Text, &style).len()
            }
            "compare" => {
                let depths = Workload::Depths {
                    goal: goal.clone(),
                    depths: tilestar.usual_depths(goal),
                    count: 200,
                    seed: 0,
                };
                tilestar
                    .compare(depths, &CompareOptions::default())?
                    .report(TableFormat::Text, &style)
                    .len()
            }
            _ => return Err(format!("{job} is no job").into()),
        })
    };
    // The first run loads the tables.
    for _ in 0..2 {
        let (puzzles, started) = (puzzles.clone(), Instant::now());
        black_box(run(puzzles)?);
        println!("{}", started.elapsed().as_secs_f64());
    }
    Ok(())
}
