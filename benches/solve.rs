//! Times `tilestar solve` as a whole process, side by side with another solver if one is named.
//!
//! `cargo bench --bench solve -- --help` lists the options.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;
use tilestar::notation::{ReadOptions, read_all};
use tilestar::{Board, Goal, Random, Shape};

#[derive(Parser)]
struct Options {
    /// A file of boards, in place of seeded uniform ones
    file: Option<PathBuf>,
    #[arg(long, default_value = "4x4")]
    size: Shape,
    #[arg(long, default_value = "first")]
    goal: String,
    #[arg(long, default_value_t = 5000)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The numbers of threads to try
    #[arg(long, value_delimiter = ',', default_value = "1,2")]
    threads: Vec<usize>,
    /// Start every run with an empty cache, instead of the strongest tables
    #[arg(long)]
    cold: bool,
    /// Start a process for each board, and report the median
    #[arg(long)]
    each: bool,
    /// The rounds, in each of which every contender runs once
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// A shell command that solves the boards on its input. Its cache folder is emptied like tilestar's. If its
    /// standard error ends with `search seconds N`, that time counts instead of the whole process's
    #[arg(long)]
    peer: Option<String>,
    /// Give the peer `1 2/3 0` instead of `1 2 3 0`
    #[arg(long)]
    peer_rows: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options::parse();
    let goal = options.goal.parse::<Goal>()?.board(options.size);
    let mut random = Random::new(options.seed);
    let boards: Vec<Board> = match &options.file {
        Some(file) => {
            let records = read_all(&fs::read_to_string(file)?, ReadOptions::default());
            records
                .into_iter()
                .map(|record| Ok(record?.board))
                .collect::<Result<_, tilestar::notation::ReadError>>()?
        }
        None => (0..options.count).map(|_| random.board(&goal)).collect(),
    };

    let folder = tempfile::tempdir()?;
    let (cache, input) = (folder.path().join("cache"), folder.path().join("boards"));
    let tilestar = format!("'{}' ", env!("CARGO_BIN_EXE_tilestar"));
    fs::write(&input, "")?;
    if !options.cold {
        let build = format!(
            "{tilestar} tables build --threads 1 --size {} --goal '{}'",
            boards[0].shape(),
            options.goal
        );
        println!(
            "building the tables on one thread: {:.3} s",
            time(&build, &input, &cache)?
        );
    }
    let solve = |threads| {
        (
            format!(
                "{tilestar} solve --optimal --format moves --goal '{}' --threads {threads}",
                options.goal
            ),
            true,
        )
    };
    let mut contenders: Vec<(String, bool)> = options.threads.iter().map(solve).collect();
    contenders.extend(options.peer.clone().map(|peer| (peer, options.peer_rows)));

    let mut times = vec![Vec::new(); contenders.len()];
    for boards in
        (0..options.rounds).flat_map(|_| boards.chunks(if options.each { 1 } else { boards.len() }))
    {
        for ((command, with_rows), times) in contenders.iter().zip(&mut times) {
            let text: String = boards.iter().map(|board| format!("{board}\n")).collect();
            fs::write(
                &input,
                if *with_rows {
                    text
                } else {
                    text.replace('/', " ")
                },
            )?;
            if options.cold && cache.exists() {
                fs::remove_dir_all(&cache)?;
            }
            times.push(time(command, &input, &cache)?);
        }
    }
    let medians: Vec<f64> = times.iter_mut().map(|times| *median(times)).collect();
    for ((command, _), seconds) in contenders.iter().zip(&medians) {
        let ratio = medians[medians.len() - 1] / seconds;
        println!(
            "{seconds:9.4} s  {ratio:7.2}x  {}",
            command.replace(&tilestar, "tilestar")
        );
    }
    Ok(())
}

fn median(times: &mut [f64]) -> &mut f64 {
    times
        .select_nth_unstable_by(times.len() / 2, f64::total_cmp)
        .1
}

fn time(command: &str, input: &Path, cache: &Path) -> Result<f64, Box<dyn std::error::Error>> {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("exec {command}")])
        .stdin(File::open(input)?)
        .stdout(Stdio::null());
    shell.envs(["TILESTAR_CACHE", "XDG_CACHE_HOME"].map(|name| (name, cache)));
    let started = Instant::now();
    let output = shell.output()?;
    let (seconds, log) = (
        started.elapsed().as_secs_f64(),
        String::from_utf8_lossy(&output.stderr),
    );
    if !output.status.success() {
        return Err(format!("{command} failed: {log}").into());
    }
    Ok(log
        .lines()
        .last()
        .and_then(|line| line.strip_prefix("search seconds ")?.parse().ok())
        .unwrap_or(seconds))
}
