//! The commands and their options. Their help is in the catalogues, which is why they have no doc comments.

use std::ffi::OsString;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::report::{Language, TableFormat};
use crate::{Letters, Shape};

#[derive(Parser)]
#[command(name = "tilestar", bin_name = "tilestar", version, arg_required_else_help = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(Solve),
    Tables(Tables),
}

#[derive(Args)]
pub struct Shared {
    #[arg(long, global = true, value_name = "en|zh", value_parser = language)]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[arg(long, global = true, value_name = "TIME", value_parser = time)]
    pub time_limit: Option<Duration>,
    #[arg(long, global = true, value_name = "SIZE", value_parser = memory)]
    pub memory_limit: Option<u64>,
}

#[derive(Args)]
pub struct Target {
    #[arg(long, value_name = "GOAL")]
    pub goal: Option<OsString>,
    #[arg(long, value_name = "RxC")]
    pub size: Option<Shape>,
}

#[derive(Args)]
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
    #[arg(long, value_name = "blank|tile", value_parser = letters, default_value = "blank")]
    pub letters: Letters,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub boards: Boards,
    #[command(flatten)]
    pub output: Output,
    #[arg(long)]
    pub optimal: bool,
    #[arg(long)]
    pub steps: bool,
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

/// A parser that takes only these formats.
fn formats(names: &[&'static str]) -> impl clap::builder::TypedValueParser<Value = Format> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(names).try_map(|name| Format::from_str(&name, false))
}

fn table_formats() -> impl clap::builder::TypedValueParser<Value = Format> {
    formats(&["text", "json", "csv", "markdown", "latex"])
}

// What these parsers' errors say is never shown: the option's help, in the user's language, takes its place.
type Parsed<T> = Result<T, &'static str>;

fn language(text: &str) -> Parsed<Language> {
    Language::from_locale(text).ok_or("language")
}

fn letters(text: &str) -> Parsed<Letters> {
    match text {
        "blank" => Ok(Letters::Blank),
        "tile" => Ok(Letters::Tile),
        _ => Err("letters"),
    }
}

fn time(text: &str) -> Parsed<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.or_else(|| humantime::parse_duration(text).ok()).ok_or("time")
}

fn memory(text: &str) -> Parsed<u64> {
    text.parse::<bytesize::ByteSize>().map(|size| size.0).map_err(|_| "memory")
}
