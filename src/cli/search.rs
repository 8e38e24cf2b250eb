//! `tilestar search`, and the options that it shares with `audit` and `compare`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use super::arguments::{self, Format, OneHeuristic, RuleOptions};
use super::figure::Figure;
use super::input::{Puzzles, Source};
use super::{Context, Exit, Failure, solve};
use crate::report::{self, Style, TableFormat, TraceLimits, TraceTable, figures, say};
use crate::trace::Tree;
use crate::{Algorithm, Heuristic, Letters, Program, Rules, Search, SearchOptions, SolutionRecord};

/// The nodes that are traced unless every step is asked for. A longer run shows only its first steps.
const TRACED_NODES: usize = 400_000;
pub const GRAPHS: &[&str] = &["svg", "png", "dot"];

pub fn run(arguments: &arguments::Search, context: &Context) -> Result<Exit, Failure> {
    let (console, format, language) = (
        &context.console,
        arguments.output.format,
        context.language(),
    );
    let (style, limits) = (
        console.style(arguments.output.letters),
        trace_limits(arguments, matches!(format, Format::Json | Format::Csv)),
    );
    let graph = Figure::new(arguments.graph.as_deref(), GRAPHS, context)?;
    if let Some(graph) = &graph {
        graph.check_nodes(arguments.graph_nodes, context)?;
    }
    let options = options(arguments, None, graph.is_some(), context)?;
    let mut puzzles = Puzzles::new(&arguments.boards, context)?;
    if graph.is_some() && puzzles.are_several() {
        return Err(Failure::bad_input(say!(
            language,
            "figure-one-board",
            option = "--graph"
        )));
    }
    if format == Format::Csv && limits.is_none() {
        console.print(&TableFormat::Csv.header(&report::search_columns(language)))?;
    }

    let mut exit = Exit::Answered;
    for (place, puzzle) in puzzles.enumerate() {
        let search = puzzle.map(|puzzle| context.tilestar.search(puzzle, &options));
        if place > 0
            && format
                .table()
                .is_some_and(|table| table != TableFormat::Csv)
        {
            console.print("\n")?;
        }
        match search {
            Ok(Ok(search)) => {
                print(&search, limits, arguments, &style, context)?;
                exit = exit.max(solve::exit(&search.solution));
                if let Some((graph, tree)) = graph
                    .as_ref()
                    .and_then(|graph| Some((graph, search.tree(arguments.graph_nodes.into())?)))
                {
                    draw(graph, &search, &tree, &style, context)?;
                }
            }
            Ok(Err(error)) => {
                return Err(Failure::bad_input(report::heuristic_error(
                    &error, language,
                )));
            }
            Err(error) => {
                console.error(&error);
                exit = exit.max(Exit::BadInput);
                let record = SolutionRecord::invalid(error);
                console.print(&match format.table() {
                    Some(TableFormat::Csv) if limits.is_none() => {
                        solve::record_line(&record, format, &style).replace('\n', ",,,,,,,,\n")
                    }
                    Some(_) => String::new(),
                    None => solve::record_line(&record, format, &style),
                })?;
            }
        }
    }
    Ok(exit)
}

/// The options, with the caller's own heuristic if there is one. Those that can have no effect get a notice.
pub fn options(
    arguments: &arguments::Search,
    own: Option<Heuristic>,
    is_drawn: bool,
    context: &Context,
) -> Result<SearchOptions, Failure> {
    let limits = trace_limits(arguments, true);
    let traced_nodes = limits
        .map_or(0, |limits| (limits.steps as usize).saturating_mul(4))
        .max(TRACED_NODES);
    let options = SearchOptions {
        rules: rules(&arguments.rules, arguments.algorithm),
        heuristic: own.or(heuristic(&arguments.heuristic, context)?),
        time_limit: context.shared.time_limit,
        memory_limit: context.shared.memory_limit,
        traced_nodes: (limits.is_some() || is_drawn).then_some(traced_nodes),
    };
    for rule in options.unheeded() {
        context.console.notice(&report::unheeded(
            rule,
            arguments.algorithm,
            context.language(),
        ));
    }
    Ok(options)
}

pub fn draw(
    graph: &Figure<'_>,
    search: &Search,
    tree: &Tree,
    style: &Style,
    context: &Context,
) -> Result<(), Failure> {
    let draw = if graph.kind == "dot" {
        figures::graph_dot
    } else {
        figures::graph_svg
    };
    graph.draw(
        |language| draw(search, tree, &Style { language, ..*style }),
        context,
    )
}

pub fn write_json(
    search: &Search,
    trace: Option<TraceTable<'_>>,
    letters: Letters,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    let object = serde_json::to_string(&search.record(letters))?;
    let Some(trace) = trace else {
        return writeln!(out, "{object}");
    };
    write!(out, "{},", &object[..object.len() - 1])?;
    trace.write_json(out).and_then(|()| writeln!(out, "}}"))
}

fn print(
    search: &Search,
    limits: Option<TraceLimits>,
    arguments: &arguments::Search,
    style: &Style,
    context: &Context,
) -> Result<(), Failure> {
    let trace = || TraceTable::new(search, limits?, style);
    let format = arguments.output.format;
    // A full trace can be very long, so Ctrl-C must be able to end the printing too.
    let was_interrupted = context.interrupt.is_raised();
    let go_on = || was_interrupted || !context.interrupt.is_raised();
    let printed = context.console.stream(|out| {
        let out = &mut Interruptible(out, &go_on);
        match format.table() {
            Some(TableFormat::Csv) if let Some(trace) = trace() => {
                trace.write(TableFormat::Csv, out)
            }
            Some(TableFormat::Csv) => {
                let row = report::search_row(&search.record(style.letters), style.language);
                write!(out, "{}", TableFormat::Csv.row(&row))
            }
            Some(table) => {
                report::write_search_opening(search, limits, table, style, out)?;
                report::search_result(search, arguments.steps, style).write(
                    out,
                    table,
                    style,
                    &context.interrupt,
                )
            }
            None if format == Format::Json => write_json(search, trace(), style.letters, out),
            None => solve::write_line(&search.solution, format, style, out),
        }
    });
    if go_on() { Ok(printed?) } else { Ok(()) }
}

/// A writer that fails once it is told not to go on.
struct Interruptible<'a>(&'a mut dyn Write, &'a dyn Fn() -> bool);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.1() {
            self.0.write(bytes)
        } else {
            Err(std::io::ErrorKind::Other.into())
        }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.0.flush()
    }
}

/// How much of the trace to show, if any. Programs get more than people.
pub fn trace_limits(arguments: &arguments::Search, is_for_programs: bool) -> Option<TraceLimits> {
    let usual = if is_for_programs {
        TraceLimits::FOR_PROGRAMS
    } else {
        TraceLimits::FOR_PEOPLE
    };
    let is_wanted =
        arguments.trace || arguments.trace_steps.is_some() || arguments.trace_items.is_some();
    let steps = arguments
        .trace_steps
        .map_or(usual.steps, |steps| steps.min(u32::MAX as usize) as u64);
    is_wanted.then_some(TraceLimits {
        steps,
        items: arguments.trace_items.unwrap_or(usual.items),
    })
}

pub fn rules(options: &RuleOptions, algorithm: Algorithm) -> Rules {
    let &RuleOptions {
        order,
        ties,
        goal_test,
        duplicates,
        weight,
        depth_limit,
        width,
        max_nodes,
        seed,
        keep_going,
        patience,
    } = options;
    let (width, max_nodes) = (
        width.map(NonZeroUsize::get),
        max_nodes.map(NonZeroUsize::get),
    );
    Rules {
        algorithm,
        order,
        ties,
        goal_test,
        duplicates,
        weight,
        depth_limit,
        width,
        max_nodes,
        seed,
        keep_going,
        patience,
    }
}

pub fn heuristic(options: &OneHeuristic, context: &Context) -> Result<Option<Heuristic>, Failure> {
    let script = options
        .script
        .as_deref()
        .map(|path| script(path, context))
        .transpose()?;
    let formula = options.formula.as_deref().map(Heuristic::formula);
    Ok(script
        .or(formula)
        .or(options.heuristic.map(Heuristic::from))
        .or(options.command.as_deref().map(program)))
}

pub fn script(path: &Path, context: &Context) -> Result<Heuristic, Failure> {
    let source = Source::File(path.into())
        .whole_text(context)
        .map_err(Failure::bad_input)?;
    Ok(Heuristic::Script {
        name: path.display().to_string(),
        source,
    })
}

pub fn program(command: &str) -> Heuristic {
    Heuristic::External(Arc::new(Program(command.to_owned())))
}
