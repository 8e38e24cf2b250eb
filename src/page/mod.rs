//! What the browser lab asks, and its answers: all of the page's puzzle logic, layout and wording.
//!
//! A question is a name and some text fields, and an answer is JSON. Nothing here knows about HTTP.

mod fields;
mod play;
mod watch;

use std::time::Duration;

pub use fields::Fields;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use crate::report::{self, Block, Document, Language, TableFormat, figures, say};
use crate::{
    Algorithm, AuditOptions, Builtin, CompareOptions, Duplicates, GoalTest, Letters, Misled, Rule,
    Rules, Ties, Tilestar, Workload,
};

/// The time for one search or audit.
const TIME_LIMIT: Duration = Duration::from_secs(30);

/// A question that the page can ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Question {
    /// The words and the choices of the page.
    Words,
    /// A board and its goal, after a move or an edit.
    Board,
    /// The moves left and the next one, if they are quick to find.
    Distance,
    /// A solution to play back.
    Solve,
    /// A search to watch.
    Search,
    /// A search's graph or trace, as a file.
    Export,
    /// An audit.
    Audit,
    /// A comparison.
    Compare,
}

impl Question {
    /// Whether it always takes only a moment.
    pub fn is_light(self) -> bool {
        matches!(self, Self::Words | Self::Board | Self::Distance)
    }
}

/// The answer to a question, or a message for the user.
pub fn answer(question: Question, fields: &Fields, tilestar: &Tilestar) -> Result<Value, String> {
    match question {
        Question::Words => Ok(words(fields.language())),
        Question::Board => play::board(fields, tilestar),
        Question::Distance => play::distance(fields, tilestar),
        Question::Solve => play::solve(fields, tilestar),
        Question::Search => watch::search(fields, tilestar),
        Question::Export => watch::export(fields, tilestar),
        Question::Audit => audit(fields, tilestar),
        Question::Compare => compare(fields, tilestar),
    }
}

/// The message for a question that got no answer.
pub fn unanswered(language: Language) -> String {
    say!(language, "lab-unanswered")
}

/// The classic boards: a key in the catalogue, the board, its goal, and a heuristic that suits it.
const EXAMPLES: [[&str; 4]; 6] = [
    ["nilsson", "2 8 3/1 6 4/7 0 5", "spiral", "misplaced"],
    ["lab", "5 4 1/6 7 0/2 8 3", "last", "manhattan"],
    ["aima", "7 2 4/5 0 6/8 3 1", "first", "manhattan"],
    ["hardest", "8 6 7/2 5 4/3 0 1", "last", "linear-conflict"],
    [
        "korf",
        "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3",
        "first",
        "pdb",
    ],
    [
        "loyd",
        "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
        "last",
        "manhattan",
    ],
];

const SCRIPTS: [[&str; 2]; 5] = [
    ["doubled", "2 * manhattan"],
    ["greatest", "max(manhattan, gaschnig)"],
    ["sum", "manhattan + misplaced"],
    ["constant", "9"],
    [
        "blank",
        include_str!("../../examples/heuristics/with_blank.rhai"),
    ],
];

fn words(language: Language) -> Value {
    fn names<T: VariantArray + Copy + Into<&'static str>>()
    -> impl Iterator<Item = (T, &'static str)> {
        T::VARIANTS.iter().map(|&variant| (variant, variant.into()))
    }
    let choice = |name: &str, label: String| json!({ "value": name, "label": label });
    let rule = |name: &str| choice(name, say!(language, "rule-value", value = name));
    let algorithm = |(algorithm, name)| {
        let rules = Rules {
            keep_going: true,
            ..Rules::of(algorithm)
        };
        let heeded: Vec<&str> = names::<Rule>()
            .filter(|&(rule, _)| rules.heeds(rule))
            .map(|(_, name)| name)
            .collect();
        json!({ "value": name, "label": say!(language, "algorithm", algorithm = name), "rules": heeded })
    };
    let heuristic = |(builtin, name): (Builtin, &str)| {
        choice(
            name,
            say!(
                language,
                "heuristic-name",
                name = name,
                admissible = builtin.is_admissible().to_string()
            ),
        )
    };
    let example = |[key, board, goal, heuristic]: [&str; 4]| json!({ "label": say!(language, "example", key = key), "board": board, "goal": goal, "heuristic": heuristic });
    json!({
        "lang": language.code(),
        "text": language.keys("ui-").map(|key| (key["ui-".len()..].to_owned(), say!(language, key).into())).collect::<Map<_, _>>(),
        "algorithms": names::<Algorithm>().map(algorithm).collect::<Value>(),
        "heuristics": names::<Builtin>().map(heuristic).collect::<Value>(),
        "ties": names::<Ties>().map(|(_, name)| rule(name)).collect::<Value>(),
        "goalTests": names::<GoalTest>().map(|(_, name)| rule(name)).collect::<Value>(),
        "duplicates": names::<Duplicates>().map(|(_, name)| rule(name)).collect::<Value>(),
        "examples": EXAMPLES.map(example),
        "scripts": SCRIPTS.map(|[key, source]| choice(source, say!(language, "example-script", key = key))),
    })
}

/// A document's blocks, each table with the text of its downloads.
fn blocks(document: Document) -> Value {
    let block = |block: Block| match &block {
        Block::Path(_) => None,
        Block::Table(table) => Some(
            json!({ "kind": "table", "value": table, "csv": table.render(TableFormat::Csv), "md": table.render(TableFormat::Markdown) }),
        ),
        _ => Some(json!(block)),
    };
    document.0.into_iter().filter_map(block).collect()
}

fn audit(fields: &Fields, tilestar: &Tilestar) -> Result<Value, String> {
    let (style, puzzle) = (fields.style(), fields.puzzle()?);
    let audit = tilestar.audit(
        &fields.script()?,
        puzzle.goal(),
        AuditOptions::default(),
        Some(TIME_LIMIT),
    );
    let audit = audit.map_err(|halt| crate::error::Error::from(halt).message(&style))?;
    Ok(json!({
        "blocks": blocks(report::audit_report(&audit, None, &style)),
        "chart": figures::audit_chart(&audit, style.language),
        "misled": audit.misled().map(search_fields),
    }))
}

/// The fields with which the page repeats a search that goes wrong.
fn search_fields(misled: &Misled) -> Value {
    json!({
        "board": misled.board.to_string(),
        "order": Letters::Blank.spell(&misled.order),
        "ties": misled.ties,
        "duplicates": misled.duplicates,
    })
}

fn compare(fields: &Fields, tilestar: &Tilestar) -> Result<Value, String> {
    let (style, puzzle) = (fields.style(), fields.puzzle()?);
    let heuristics = fields.list("heuristics", |name| fields.heuristic(name))?;
    let algorithms = fields.list("algorithms", |name| {
        name.parse().map_err(|_| fields.invalid("algorithms"))
    })?;
    let options = CompareOptions {
        algorithms,
        heuristics,
        time_limit: Some(Duration::from_secs(2)),
        ..CompareOptions::default()
    };
    let workload = if fields.text("on") == "board" {
        Workload::Boards(vec![puzzle])
    } else {
        let (goal, count) = (
            puzzle.goal().clone(),
            fields.within("count", 1..=200)?.unwrap_or(20),
        );
        Workload::Depths {
            depths: tilestar.usual_depths(&goal),
            goal,
            count,
            seed: 0,
        }
    };
    let comparison = tilestar
        .compare(workload, &options)
        .map_err(|error| report::scramble_error(&error, style.language))?;
    Ok(
        json!({ "blocks": blocks(report::comparison_report(&comparison, &style)), "chart": figures::comparison_chart(&comparison, style.language) }),
    )
}
