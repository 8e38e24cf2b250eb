//! Turns the names of files and programs in options into what they name.

use std::path::PathBuf;
use std::sync::Arc;

use super::input::Source;
use super::output_file;
use super::program::Program;
use crate::error::Error;
use crate::options::{Given, Reach};
use crate::{Goal, Heuristic, Interrupt};

/// The value that an option of this reach takes. What cannot be such a name is left as it is, for
/// the option to refuse.
pub fn resolve(reach: Reach, given: Given, interrupt: &Interrupt) -> Result<Given, Error> {
    match reach {
        Reach::BoardOrFile => return board(given, interrupt),
        Reach::GoalOrFile if given.typed().and_then(Goal::named).is_some() => return Ok(given),
        Reach::GoalOrFile => return board(given, interrupt).map_err(Error::in_goal),
        _ => {}
    }
    if let Given::List(items) = given {
        let items = items
            .into_iter()
            .map(|item| resolve(reach, item, interrupt));
        return items.collect::<Result<_, _>>().map(Given::List);
    }
    Ok(match reach {
        Reach::FileText if let Some(path) = as_path(&given) => {
            Given::Text(Source::File(path).read(interrupt)?)
        }
        Reach::Path if let Some(path) = as_path(&given) => Given::Path(path),
        Reach::OutputFile if let Some(path) = as_path(&given) => {
            // A bad place is reported before the work, and not after it.
            output_file::check(&path)?;
            Given::Path(path)
        }
        Reach::Program if let Some(command) = given.typed() => {
            Given::Heuristic(Heuristic::External(Arc::new(Program(command.to_owned()))))
        }
        _ => given,
    })
}

fn as_path(given: &Given) -> Option<PathBuf> {
    match given {
        Given::Path(path) => Some(path.clone()),
        _ => given.typed().map(PathBuf::from),
    }
}

fn board(given: Given, interrupt: &Interrupt) -> Result<Given, Error> {
    let source = match (&given, given.typed()) {
        (Given::Path(path), _) => Source::File(path.clone()),
        (_, Some(text)) => Source::text_or_file(text),
        _ => return Ok(given),
    };
    source.read(interrupt).map(Given::Text)
}
