//! Times `tilestar solve` as a whole process, side by side with another solver if one is named.
//!
//! `cargo bench --bench solve -- --help` lists the options.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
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

/// A solver to time.
struct Contender {
    /// A shell command that solves the boards on its input.
    command: String,
    /// What it takes between the rows of a board.
    row_separator: &'static str,
    seconds: Vec<f64>,
}

/// The files that every run shares.
struct Files {
    boards: PathBuf,
    cache: PathBuf,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let boards = boards(&options)?;
    let folder = tempfile::tempdir()?;
    let files = Files {
        boards: folder.path().join("boards"),
        cache: folder.path().join("cache"),
    };
    let tilestar = format!("'{}'", env!("CARGO_BIN_EXE_tilestar"));
    let goal = &options.goal;

    if !options.cold {
        fs::write(&files.boards, "")?;
        let size = boards[0].shape();
        let build = format!("{tilestar} tables build --threads 1 --size {size} --goal '{goal}'");
        println!(
            "building the tables on one thread: {:.3} s",
            time(&build, &files)?
        );
    }
    let mut contenders = Vec::new();
    for threads in &options.threads {
        contenders.push(Contender {
            command: format!(
                "{tilestar} solve --optimal --format moves --goal '{goal}' --threads {threads}"
            ),
            row_separator: "/",
            seconds: Vec::new(),
        });
    }
    contenders.extend(options.peer.clone().map(|command| Contender {
        command,
        row_separator: if options.peer_rows { "/" } else { " " },
        seconds: Vec::new(),
    }));

    // The contenders take turns, so that a change in the machine's load touches all alike.
    let boards_a_run = if options.each { 1 } else { boards.len() };
    for _ in 0..options.rounds {
        for run in boards.chunks(boards_a_run) {
            let text: String = run.iter().map(|board| format!("{board}\n")).collect();
            for contender in &mut contenders {
                fs::write(&files.boards, text.replace('/', contender.row_separator))?;
                if options.cold && files.cache.exists() {
                    fs::remove_dir_all(&files.cache)?;
                }
                contender.seconds.push(time(&contender.command, &files)?);
            }
        }
    }

    let baseline = median(&contenders[contenders.len() - 1].seconds);
    for contender in &contenders {
        let seconds = median(&contender.seconds);
        let command = contender.command.replace(&tilestar, "tilestar");
        println!("{seconds:9.4} s  {:7.2}x  {command}", baseline / seconds);
    }
    Ok(())
}

fn boards(options: &Options) -> Result<Vec<Board>, Box<dyn Error>> {
    let Some(file) = &options.file else {
        let goal = options.goal.parse::<Goal>()?.board(options.size);
        let mut random = Random::new(options.seed);
        return Ok((0..options.count).map(|_| random.board(&goal)).collect());
    };
    let records = read_all(&fs::read_to_string(file)?, ReadOptions::default());
    records
        .into_iter()
        .map(|record| Ok(record?.board))
        .collect()
}

fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

/// The seconds that a command takes, or that it says its search took.
fn time(command: &str, files: &Files) -> Result<f64, Box<dyn Error>> {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("exec {command}")])
        .env("TILESTAR_CACHE", &files.cache)
        .env("XDG_CACHE_HOME", &files.cache)
        .stdin(File::open(&files.boards)?)
        .stdout(Stdio::null());
    let started = Instant::now();
    let output = shell.output()?;
    let seconds = started.elapsed().as_secs_f64();

    let log = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() {
        return Err(format!("{command} failed: {log}").into());
    }
    let last_line = log.lines().last().unwrap_or_default();
    match last_line.strip_prefix("search seconds ") {
        Some(own_seconds) => Ok(own_seconds.parse()?),
        None => Ok(seconds),
    }
}
