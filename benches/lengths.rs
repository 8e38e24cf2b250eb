//! Measures how short the solutions of large boards get with time. Each board has all the threads to itself.
//!
//! `cargo bench --bench lengths -- --help` lists the options.

use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use tilestar::notation::{ReadOptions, read_all};
use tilestar::report::figures::line_chart;
use tilestar::{Board, Goal, Puzzle, Random, Shape, SolveOptions, Tilestar};

#[derive(Parser)]
struct Options {
    /// Files of boards, or sizes of seeded uniform ones
    #[arg(default_value = "7x7")]
    sets: Vec<String>,
    #[arg(long, default_value = "last")]
    goal: String,
    /// The boards to take from each set
    #[arg(long, default_value_t = 10)]
    count: usize,
    /// The time limits, in milliseconds
    #[arg(long, value_delimiter = ',', default_value = "5000")]
    times: Vec<u64>,
    /// Draw the lengths against the time, as SVG
    #[arg(long, requires = "against")]
    plot: Option<PathBuf>,
    /// For each set, the mean length that the plot is relative to
    #[arg(long, value_delimiter = ',')]
    against: Vec<f64>,
    /// Other solvers' marks in the plot, as NAME:MILLISECONDS:PERCENT
    #[arg(long)]
    mark: Vec<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (options, tilestar, mut lines) = (Options::parse(), Tilestar::default(), Vec::new());
    let goal = Goal::named(&options.goal).ok_or("the goal is last, first or spiral")?;
    println!("| Boards | Limit | Mean length | Over Manhattan | Slowest |\n|---|---|---|---|---|");
    for (place, set) in options.sets.iter().enumerate() {
        let mut random = Random::new(77);
        let boards: Vec<Board> = match set.parse::<Shape>() {
            Ok(shape) => (0..options.count)
                .map(|_| random.board(&goal.board(shape)))
                .collect(),
            Err(_) => {
                let records =
                    read_all(&std::fs::read_to_string(set)?, ReadOptions::default()).into_iter();
                records
                    .take(options.count)
                    .map(|record| record.map(|record| record.board))
                    .collect::<Result<_, _>>()?
            }
        };
        let puzzles = boards
            .into_iter()
            .map(|board| Puzzle::toward(board, &goal))
            .collect::<Result<Vec<_>, _>>()?;
        let (shape, manhattan) = (
            puzzles[0].shape(),
            puzzles.iter().map(Puzzle::manhattan).sum::<usize>(),
        );
        let mut points = Vec::new();
        for &time in &options.times {
            let solving = SolveOptions {
                time_limit: Some(Duration::from_millis(time)),
                ..SolveOptions::default()
            };
            let (mut total, mut slowest) = (0, Duration::ZERO);
            for solution in puzzles
                .iter()
                .map(|puzzle| tilestar.solve(puzzle.clone(), &solving))
            {
                total += solution.length().ok_or("a board is unsolvable")?;
                slowest = slowest.max(solution.elapsed);
            }
            let (mean, ratio) = (
                total as f64 / puzzles.len() as f64,
                total as f64 / manhattan as f64,
            );
            println!(
                "| {} of {shape} | {time} ms | {mean:.2} | {ratio:.3} | {slowest:.2?} |",
                puzzles.len()
            );
            points.extend(
                options
                    .against
                    .get(place)
                    .map(|best| (time as f64, 100.0 * (mean / best - 1.0))),
            );
        }
        lines.push((format!("tilestar, {shape}"), points));
    }
    for mark in &options.mark {
        let [name, time, percent] = mark.split(':').collect::<Vec<_>>()[..] else {
            return Err("a mark has three parts".into());
        };
        lines.push((name.to_owned(), vec![(time.parse()?, percent.parse()?)]));
    }
    let titles = [
        "Length against time",
        "Milliseconds a board",
        "Per cent above the reference",
    ];
    Ok(options.plot.map_or(Ok(()), |file| {
        std::fs::write(file, line_chart(titles, &lines))
    })?)
}
