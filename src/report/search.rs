//! A textbook search in words and tables.

use std::io::{self, Write};

use super::{
    Block, Cell, Column, Document, Language, Style, Table, TableFormat, TraceLimits, TraceTable,
    count, decimal, duration, say, stop_reason,
};
use crate::{
    Algorithm, Doubt, Ending, GoalTest, Heuristic, Optimum, Search, SearchRecord, Setting,
    SettingValue, Stop,
};

/// The rows at each end of a long table.
const END_ROWS: usize = 20;

/// Writes what comes before the result: the heading, and the trace if there are limits for one.
pub fn write_search_opening(
    search: &Search,
    limits: Option<TraceLimits>,
    format: TableFormat,
    style: &Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}", heading(search, style).render(format, style))?;
    let trace = limits.and_then(|limits| TraceTable::new(search, limits, style));
    trace.map_or(Ok(()), |trace| {
        trace.write(format, out).and_then(|()| writeln!(out))
    })
}

/// The algorithm, the heuristic and the rules in force.
fn heading(search: &Search, style: &Style) -> Document {
    let option = |setting: Setting| match setting.value {
        SettingValue::On => style.switch(setting.name),
        value => style.setting(setting.name, &value.to_string()),
    };
    let options: Vec<String> = search.rules.settings().into_iter().map(option).collect();
    Document(vec![
        Block::Heading(algorithm_and_heuristic(search, style.language)),
        Block::Text(say!(
            style.language,
            "search-rules",
            options = style.join_settings(&options)
        )),
    ])
}

/// The algorithm, its heuristic, and every rule that is not the default.
pub fn search_title(search: &Search, language: Language) -> String {
    let title = algorithm_and_heuristic(search, language);
    let rules = search.rules.unusual_settings();
    if rules.is_empty() {
        return title;
    }
    say!(
        language,
        "search-title-rules",
        title = title,
        rules = language.list(rules)
    )
}

fn algorithm_and_heuristic(search: &Search, language: Language) -> String {
    let algorithm = say!(
        language,
        "algorithm",
        algorithm = search.rules.algorithm.name()
    );
    match &search.heuristic {
        Some(Heuristic::Builtin(builtin)) if !builtin.is_admissible() => {
            say!(
                language,
                "search-title-inadmissible",
                algorithm = algorithm,
                heuristic = builtin.name()
            )
        }
        Some(heuristic) => say!(
            language,
            "search-title",
            algorithm = algorithm,
            heuristic = heuristic.name()
        ),
        None => algorithm,
    }
}

/// The path with g, h and f, the counts, and how good the result is. A long path is cut unless `every_step` is set.
pub fn search_result(search: &Search, every_step: bool, style: &Style) -> Document {
    let (language, solution, mut document) =
        (style.language, &search.solution, Document::default());
    if solution.lower_bound.is_none() {
        return style.refusal(&solution.puzzle);
    }
    if let Some(path) = &solution.path {
        document.push(style.path(&solution.puzzle, path, every_step));
        document.push(Block::Table(path_table(search, every_step, style)));
        document.text(say!(
            language,
            "search-sum",
            sum = decimal(search.sum_of_f())
        ));
    } else {
        document.push(style.start_and_goal(&solution.puzzle));
    }
    if let Some(run) = search
        .run
        .as_ref()
        .filter(|run| search.rules.keeps_going() && !run.improvements.is_empty())
    {
        let row = |found: &crate::Improvement| {
            vec![
                Cell::count(found.expanded),
                Cell::count(found.length),
                Cell::or_empty(
                    found
                        .path
                        .as_ref()
                        .map(|path| Cell::text(style.moves(path, 60))),
                ),
            ]
        };
        let table = Table {
            columns: Column::all(language, "#expanded #length moves"),
            rows: run.improvements.iter().map(row).collect(),
        };
        document.push(Block::Heading(say!(language, "search-improvements")));
        document.push(Block::Table(if every_step {
            table
        } else {
            table.shortened(END_ROWS)
        }));
    }
    document.push(Block::Table(counts_table(search, language)));
    if let Some(run) = search.run.as_ref().filter(|run| !run.bounds.is_empty()) {
        let bounds = run
            .bounds
            .iter()
            .take(END_ROWS)
            .map(|&bound| decimal(bound))
            .chain((run.bounds.len() > END_ROWS).then(|| "…".into()));
        document.text(say!(
            language,
            "search-bounds",
            n = run.bounds.len(),
            bounds = language.list(bounds)
        ));
    }
    document.0.extend(search_verdict(search, style).0);
    document
}

/// Whether the search found a solution, how good it is, and who says so.
pub fn search_verdict(search: &Search, style: &Style) -> Document {
    let language = style.language;
    let (solution, mut document) = (&search.solution, Document::default());
    let (ending, bound) = (
        search.run.as_ref().map(|run| run.ending),
        solution.lower_bound.unwrap_or(0),
    );
    match solution.length().zip(search.optimum) {
        Some((length, optimum)) => {
            let quality = super::solve::quality(length, optimum, language);
            document.verdict(quality, optimum.is_met_by(length));
        }
        None => document.verdict(say!(language, "search-no-solution"), Some(false)),
    }
    match (solution.stop, ending) {
        (Some(stop), _) => document.text(stop_reason(stop, language)),
        (_, Some(Ending::Goal) | None) => {}
        (_, Some(Ending::GaveUp)) if solution.path.is_some() => {
            let patience = count(search.rules.patience());
            document.text(say!(style, "search-improving-gave-up", patience = patience));
        }
        _ if solution.path.is_some() => document.text(say!(style, "search-improving-exhausted")),
        (_, Some(Ending::LocalMinimum)) => document.text(say!(style, "search-local-minimum")),
        (_, Some(Ending::GaveUp)) => document.text(say!(style, "search-gave-up")),
        _ => document.text(say!(style, "search-exhausted")),
    }
    if solution.path.is_none() {
        document.text(say!(
            language,
            if search.optimum.and_then(Optimum::exact).is_some() {
                "search-optimum"
            } else {
                "solve-none"
            },
            bound = bound
        ));
    } else {
        let doubt = search.doubt().map_or("none", <&str>::from);
        document.text(say!(style, "search-guarantee", doubt = doubt));
        if search.doubt().is_some() && solution.is_optimal() {
            document.text(say!(language, "search-lucky"));
        } else if search.doubt().is_none()
            && search.rules.goal_test() == GoalTest::Generation
            && search.heuristic.is_some()
        {
            document.text(say!(language, "search-generation"));
        }
    }
    if solution.stop == Some(Stop::Memory) {
        document.text(say!(style, "search-memory-advice"));
    } else if search.doubt() == Some(Doubt::Algorithm)
        && search.rules.algorithm == Algorithm::Greedy
        && !solution.is_optimal()
    {
        document.text(say!(style, "search-greedy-advice"));
    }
    document
}

/// The path, a row for each board.
pub fn path_table(search: &Search, every_step: bool, style: &Style) -> Table {
    let moves = [None]
        .into_iter()
        .chain(search.solution.path.iter().flatten().map(Some));
    let rows = search.steps.iter().zip(moves).map(|(step, made)| {
        let letter =
            Cell::or_empty(made.map(|&made| Cell::text(style.letters.convert(made).letter())));
        vec![
            letter,
            Cell::text(super::solve::brief(&step.board)),
            Cell::count(step.g),
            Cell::decimal(step.h),
            Cell::decimal(step.f),
        ]
    });
    let table = Table {
        columns: Column::all(style.language, "move board #g #h #f"),
        rows: rows.collect(),
    };
    if every_step {
        table
    } else {
        table.shortened(END_ROWS)
    }
}

/// The counts and the time, in one row.
pub fn counts_table(search: &Search, language: Language) -> Table {
    let counts = search.counts();
    let mut row = Vec::from(
        [
            counts.expanded,
            counts.generated,
            counts.duplicates,
            counts.reopened,
            counts.max_open,
        ]
        .map(Cell::count),
    );
    row.push(Cell::or_empty(
        search
            .branching_factor()
            .map(|factor| Cell::fixed(factor, 3)),
    ));
    row.push(Cell::Number(
        duration(search.solution.elapsed),
        String::new(),
    ));
    Table {
        columns: Column::all(
            language,
            "#expanded #generated #duplicates #reopened #max_open #branching_factor #seconds",
        ),
        rows: vec![row],
    }
}

/// The columns of a search in CSV: a solution's, then its own.
pub fn search_columns(language: Language) -> Vec<Column> {
    let own = Column::all(
        language,
        "algorithm heuristic #expanded #duplicates #reopened #max_open #branching_factor rules",
    );
    [super::solution_columns(TableFormat::Csv, language), own].concat()
}

/// A row under [`search_columns`].
pub fn search_row(record: &SearchRecord<'_>, language: Language) -> Vec<Cell> {
    let mut row = super::solution_row(&record.solution, TableFormat::Csv, language);
    row.extend([
        Cell::text(record.algorithm),
        Cell::or_empty(record.heuristic.as_ref().map(Cell::text)),
    ]);
    row.extend(
        [
            record.expanded,
            record.duplicates,
            record.reopened,
            record.max_open,
        ]
        .map(Cell::count),
    );
    row.push(Cell::or_empty(record.branching_factor.map(Cell::decimal)));
    let rules: Vec<String> = record.rules.iter().map(Setting::to_string).collect();
    row.push(Cell::text(rules.join(" ")));
    row
}

/// The row under [`search_columns`] for a board that could not be read.
pub fn invalid_search_row(record: &crate::SolutionRecord<'_>, language: Language) -> Vec<Cell> {
    let mut row = super::solution_row(record, TableFormat::Csv, language);
    row.resize(search_columns(language).len(), Cell::text(""));
    row
}

/// How f is made up, as the algorithm sees it.
pub fn node_sum(search: &Search, node: &crate::trace::TraceNode) -> String {
    let (rules, h, f) = (&search.rules, decimal(node.h), decimal(node.f));
    match (search.heuristic.is_some(), rules.f(1, 0.0) > 0.0) {
        (false, _) => format!("g = {}", node.g),
        (_, false) => format!("h = {h}"),
        // RBFS and SMA* let a node inherit a higher f.
        _ if node.f > rules.f(node.g, node.h) + 1e-6 => format!("{f} ≥ {} + {h}", node.g),
        _ if rules.weight() != 1.0 => format!("{f} = {} + {}×{h}", node.g, decimal(rules.weight())),
        _ => format!("{f} = {} + {h}", node.g),
    }
}

/// Writes the JSON output as a line, with the trace if there are limits for one.
pub fn write_search_json(
    search: &Search,
    limits: Option<TraceLimits>,
    style: &Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    let object = serde_json::to_string(&search.record(style.letters))?;
    let Some(trace) = limits.and_then(|limits| TraceTable::new(search, limits, style)) else {
        return writeln!(out, "{object}");
    };
    write!(out, "{},", &object[..object.len() - 1])?;
    trace.write_json(out)?;
    writeln!(out, "}}")
}
