//! A command to grade, and the folder to run it in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::quoting::Shell;
use super::template::{self, Values};
use crate::error::Error;
use crate::grade::{Execution, GradeError, Limits, Runner, Termination};
use crate::host::program::{Invocation, run_to_end};
use crate::options::Origin;
use crate::request::GradeRequest;
use crate::{Limit, Puzzle, Stop};

/// The folders that tools leave among a class's own, besides the hidden ones.
const LITTER: [&str; 2] = ["__MACOSX", "__pycache__"];

pub struct Submission<'a> {
    name: String,
    command: &'a str,
    folder: Option<PathBuf>,
    input: &'a str,
    blank: &'a str,
}

impl<'a> Submission<'a> {
    /// Each of a request's commands, in each of its folders.
    pub fn all(request: &'a GradeRequest) -> Result<Vec<Self>, Error> {
        let folders = match &request.submissions {
            Some(parent) => {
                let folders = folders_in(parent, request.feedback.as_deref())?;
                folders.into_iter().map(Some).collect()
            }
            None => vec![None],
        };
        let mut submissions = Vec::new();
        for folder in folders {
            for command in &request.command {
                let name = match folder.as_deref().and_then(Path::file_name) {
                    Some(name) if request.command.len() == 1 => name.display().to_string(),
                    Some(name) => format!("{}: {command}", name.display()),
                    None => command.clone(),
                };
                submissions.push(Self {
                    name,
                    command,
                    folder: folder.clone(),
                    input: request.stdin.as_deref().unwrap_or("{grid}"),
                    blank: request.blank.as_deref().unwrap_or("0"),
                });
            }
        }
        Ok(submissions)
    }

    fn try_run(
        &self,
        puzzle: &Puzzle,
        limits: Limits,
        interrupt: &dyn Limit,
    ) -> io::Result<Result<Execution, Stop>> {
        let needs_file = [self.command, self.input]
            .iter()
            .any(|text| text.contains(template::FILE));
        let scratch = needs_file.then(tempfile::tempdir).transpose()?;
        let file = scratch.as_ref().map(|own| own.path().join("board.txt"));
        let values = Values {
            puzzle,
            blank: self.blank,
            file: &file.clone().unwrap_or_default().display().to_string(),
        };
        let input = values.input(self.input);
        if let Some(file) = &file {
            fs::write(file, &input)?;
        }
        let invocation = Invocation {
            command: &values.command(self.command, Shell::NATIVE),
            folder: self.folder.as_deref(),
            input,
        };
        run_to_end(invocation, limits, interrupt)
    }
}

impl Runner for Submission<'_> {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn run(
        &self,
        puzzle: &Puzzle,
        limits: Limits,
        interrupt: &dyn Limit,
    ) -> Result<Execution, Stop> {
        let not_started = |error: io::Error| {
            Ok(Execution {
                log: error.to_string(),
                termination: Termination::NotStarted,
                ..Execution::default()
            })
        };
        let result = self.try_run(puzzle, limits, interrupt);
        result.unwrap_or_else(not_started)
    }
}

/// The students' folders, in the order of their names. That of the feedback may stand among them.
fn folders_in(parent: &Path, feedback: Option<&Path>) -> Result<Vec<PathBuf>, Error> {
    let unreadable = |cause| Error::Unreadable {
        origin: Origin::File(parent.to_owned()),
        cause,
    };
    let feedback = feedback.and_then(|folder| folder.canonicalize().ok());
    let mut folders = Vec::new();
    for entry in fs::read_dir(parent).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().display().to_string();
        let is_litter = name.starts_with('.') || LITTER.contains(&name.as_str());
        let path = entry.path();
        let is_feedback = feedback.is_some() && path.canonicalize().ok() == feedback;
        if path.is_dir() && !is_litter && !is_feedback {
            folders.push(path);
        }
    }
    if folders.is_empty() {
        return Err(GradeError::NoSubmissions.into());
    }
    folders.sort();
    Ok(folders)
}
