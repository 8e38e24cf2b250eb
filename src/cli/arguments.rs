//! The commands and their options. Their help is in the catalogues, which is why they have no doc comments.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::report::{Language, TableFormat};
use crate::{Algorithm, Builtin, Duplicates, GoalTest, Letters, Move, Rules, Shape, Ties};

#[derive(Parser)]
#[command(
    name = "tilestar",
    bin_name = "tilestar",
    version,
    arg_required_else_help = true
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(Solve),
    Search(Search),
    Audit(Audit),
    Compare(Compare),
    Check(Check),
    Shorten(Shorten),
    Scramble(Scramble),
    Tables(Tables),
    Lab(Lab),
    Completions(Completions),
    Man(Man),
}

#[derive(Args, Clone)]
pub struct Shared {
    #[arg(long, global = true, value_name = "en|zh", value_parser = language)]
    pub lang: Option<Language>,
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[arg(long, global = true, value_name = "TIME", value_parser = time)]
    pub time_limit: Option<Duration>,
    #[arg(long, global = true, value_name = "SIZE", value_parser = memory)]
    pub memory_limit: Option<u64>,
}

#[derive(Args, Clone)]
pub struct Target {
    #[arg(long, value_name = "GOAL")]
    pub goal: Option<OsString>,
    #[arg(long, value_name = "RxC")]
    pub size: Option<Shape>,
}

#[derive(Args, Clone)]
pub struct Boards {
    #[arg(value_name = "INPUT", allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub target: Target,
    #[arg(long, conflicts_with = "goal")]
    pub pairs: bool,
}

#[derive(Args)]
pub struct Output {
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    #[arg(long, value_name = "blank|tile", value_parser = named::<Letters>(), default_value = "blank")]
    pub letters: Letters,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub boards: Boards,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub effort: Effort,
    #[arg(long)]
    pub steps: bool,
    #[arg(long)]
    pub all: bool,
    #[arg(long)]
    pub count: bool,
    #[arg(long, value_name = "FILE")]
    pub animate: Option<PathBuf>,
}

#[derive(Args)]
pub struct Effort {
    #[arg(long)]
    pub optimal: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub effort: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl Effort {
    pub fn options(&self, time_limit: Option<Duration>) -> crate::SolveOptions {
        let effort = self
            .effort
            .map(|milliseconds| f64::from(milliseconds) / 1000.0);
        crate::SolveOptions {
            time_limit,
            optimal: self.optimal,
            effort,
            seed: self.seed,
            all: None,
        }
    }
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub boards: Boards,
    #[arg(long, value_name = "NAME", value_parser = named::<Algorithm>(), default_value = "astar")]
    pub algorithm: Algorithm,
    #[command(flatten)]
    pub heuristic: OneHeuristic,
    #[command(flatten)]
    pub rules: RuleOptions,
    #[arg(long)]
    pub trace: bool,
    #[arg(long, value_name = "N|all", value_parser = limit)]
    pub trace_steps: Option<usize>,
    #[arg(long, value_name = "N|all", value_parser = limit)]
    pub trace_items: Option<usize>,
    #[arg(long, value_name = "FILE")]
    pub graph: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=20_000), default_value_t = 80)]
    pub graph_nodes: u16,
    #[arg(long)]
    pub steps: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct OneHeuristic {
    #[arg(long, value_name = "NAME", value_parser = named::<Builtin>())]
    pub heuristic: Option<Builtin>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    pub formula: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    #[arg(long, value_name = "CMD")]
    pub command: Option<String>,
}

#[derive(Args)]
pub struct RuleOptions {
    #[arg(long, value_name = "LURD", value_parser = order)]
    pub order: Option<[Move; 4]>,
    #[arg(long, value_name = "RULE", value_parser = named::<Ties>())]
    pub ties: Option<Ties>,
    #[arg(long, value_name = "WHEN", value_parser = named::<GoalTest>())]
    pub goal_test: Option<GoalTest>,
    #[arg(long, value_name = "RULE", value_parser = named::<Duplicates>())]
    pub duplicates: Option<Duplicates>,
    #[arg(long, value_name = "W", value_parser = weight, allow_negative_numbers = true)]
    pub weight: Option<f64>,
    #[arg(long, value_name = "D")]
    pub depth_limit: Option<u32>,
    #[arg(long, value_name = "N")]
    pub width: Option<NonZeroUsize>,
    #[arg(long, value_name = "N")]
    pub max_nodes: Option<NonZeroUsize>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long)]
    pub keep_going: bool,
    #[arg(long, value_name = "N")]
    pub patience: Option<u64>,
}

#[derive(Args)]
pub struct Audit {
    #[command(flatten)]
    pub target: Target,
    #[command(flatten)]
    pub heuristic: OneHeuristic,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub samples: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
    #[arg(long, value_parser = table_formats(), default_value = "text")]
    pub format: Format,
}

#[derive(Args)]
pub struct Compare {
    #[command(flatten)]
    pub boards: Boards,
    #[arg(long, alias = "algorithms", value_name = "NAMES", value_parser = named::<Algorithm>(), value_delimiter = ',')]
    pub algorithm: Vec<Algorithm>,
    #[arg(long, alias = "heuristics", value_name = "NAMES", value_parser = named::<Builtin>(), value_delimiter = ',')]
    pub heuristic: Vec<Builtin>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    pub formula: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub script: Vec<PathBuf>,
    #[arg(long, value_name = "CMD")]
    pub command: Vec<String>,
    #[arg(long, alias = "depths", value_name = "DEPTHS", value_parser = depths, value_delimiter = ',', conflicts_with = "inputs")]
    pub depth: Vec<RangeInclusive<usize>>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000), conflicts_with = "inputs")]
    pub count: Option<u32>,
    #[command(flatten)]
    pub rules: RuleOptions,
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
    #[arg(long, value_parser = table_formats(), default_value = "text")]
    pub format: Format,
}

#[derive(Args)]
#[command(override_usage = "tilestar check [OPTIONS] <INPUT> [SOLUTION]")]
pub struct Check {
    #[command(flatten)]
    pub boards: Boards,
    #[arg(long, value_name = "TEXT|FILE")]
    pub solution: Option<OsString>,
    #[arg(long, value_parser = table_formats(), default_value = "text")]
    pub format: Format,
    #[arg(long, value_name = "blank|tile", value_parser = named::<Letters>(), default_value = "blank")]
    pub letters: Letters,
}

#[derive(Args)]
#[command(override_usage = "tilestar shorten [OPTIONS] <INPUT> <SOLUTION>")]
pub struct Shorten {
    #[command(flatten)]
    pub boards: Boards,
    #[arg(long, value_name = "TEXT|FILE")]
    pub solution: Option<OsString>,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Args)]
pub struct Scramble {
    #[command(flatten)]
    pub target: Target,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "D")]
    pub depth: Option<usize>,
    #[arg(long, conflicts_with = "depth")]
    pub unsolvable: bool,
    #[arg(long, value_parser = formats(&["text", "json", "csv"]), default_value = "text")]
    pub format: Format,
}

#[derive(Args)]
pub struct Lab {
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub struct Completions {
    pub shell: clap_complete::Shell,
}

#[derive(Args)]
pub struct Man {
    #[arg(value_name = "COMMAND")]
    pub topic: Vec<String>,
    #[arg(long, value_name = "FOLDER", conflicts_with = "topic")]
    pub into: Option<PathBuf>,
}

#[derive(Args)]
#[command(arg_required_else_help = true, disable_help_subcommand = true)]
pub struct Tables {
    #[command(subcommand)]
    pub action: TablesAction,
    #[arg(long, global = true, value_parser = table_formats(), default_value = "text")]
    pub format: Format,
}

#[derive(Subcommand)]
pub enum TablesAction {
    List,
    Build(Target),
    Verify,
    Clear,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
    Markdown,
    Latex,
    Moves,
    Length,
    Runs,
    Tiles,
}

impl Format {
    pub fn table(self) -> Option<TableFormat> {
        match self {
            Self::Text => Some(TableFormat::Text),
            Self::Csv => Some(TableFormat::Csv),
            Self::Markdown => Some(TableFormat::Markdown),
            Self::Latex => Some(TableFormat::Latex),
            _ => None,
        }
    }
}

/// A parser for the names of an enum, which shell completions can offer.
fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: strum::VariantArray + FromStr<Err = strum::ParseError> + Copy + Send + Sync,
    &'static str: From<T>,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| <&str>::from(variant)))
        .try_map(|name| name.parse())
}

/// A parser that takes only these formats.
fn formats(names: &[&'static str]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(names).try_map(|name| Format::from_str(&name, false))
}

fn table_formats() -> impl TypedValueParser<Value = Format> {
    formats(&["text", "json", "csv", "markdown", "latex"])
}

// What these parsers' errors say is never shown: the option's help, in the user's language, takes its place.
type Parsed<T> = Result<T, &'static str>;

fn language(text: &str) -> Parsed<Language> {
    Language::from_locale(text).ok_or("language")
}

fn limit(text: &str) -> Parsed<usize> {
    if text == "all" {
        Ok(usize::MAX)
    } else {
        text.parse().map(NonZeroUsize::get).map_err(|_| "limit")
    }
}

fn order(text: &str) -> Parsed<[Move; 4]> {
    Move::order(text).ok_or("order")
}

fn weight(text: &str) -> Parsed<f64> {
    text.parse()
        .ok()
        .filter(|weight| Rules::WEIGHTS.contains(weight))
        .ok_or("weight")
}

fn depths(text: &str) -> Parsed<RangeInclusive<usize>> {
    let (first, last) = text
        .split_once("..")
        .or(text.split_once('-'))
        .unwrap_or((text, text));
    let range = first
        .trim()
        .parse()
        .ok()
        .zip(last.trim().parse().ok())
        .map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty() && *range.end() <= 10_000)
        .ok_or("depths")
}

fn time(text: &str) -> Parsed<Duration> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .or_else(|| humantime::parse_duration(text).ok())
        .ok_or("time")
}

fn memory(text: &str) -> Parsed<u64> {
    text.parse::<bytesize::ByteSize>()
        .map(|size| size.0)
        .map_err(|_| "memory")
}
