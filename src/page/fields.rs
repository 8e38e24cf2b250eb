//! The text fields of a question, and what they mean.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::notation::{self, Fault, ReadError, ReadOptions};
use crate::report::{self, Language, Style, say};
use crate::{Goal, Heuristic, Move, Puzzle, Rules};

/// The fields of a question. They are the page's state, as its address holds it. An empty field has its default.
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct Fields(HashMap<String, String>);

impl Fields {
    /// Uses this language unless the user has chosen one.
    pub fn prefer(&mut self, language: Language) {
        self.0
            .insert("locale".to_owned(), language.code().to_owned());
    }

    /// The chosen language, or else the preferred one.
    pub fn language(&self) -> Language {
        ["lang", "locale"]
            .into_iter()
            .find_map(|name| Language::from_locale(self.text(name)))
            .unwrap_or_default()
    }

    pub(super) fn style(&self) -> Style {
        Style {
            language: self.language(),
            front_end: report::FrontEnd::Page,
            ..Style::default()
        }
    }

    pub(super) fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub(super) fn invalid(&self, name: &str) -> String {
        let (language, label) = (self.language(), format!("ui-{name}"));
        let field = if language.has(&label) {
            say!(language, &label)
        } else {
            name.to_owned()
        };
        say!(
            language,
            "lab-bad-field",
            field = field,
            value = self.text(name).chars().take(40).collect::<String>()
        )
    }

    fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        Some(self.text(name).trim())
            .filter(|text| !text.is_empty())
            .map(|text| read(text).ok_or_else(|| self.invalid(name)))
            .transpose()
    }

    pub(super) fn value<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        self.read(name, |text| text.parse().ok())
    }

    pub(super) fn within<T: FromStr + PartialOrd>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, String> {
        self.read(name, |text| {
            text.parse().ok().filter(|value| range.contains(value))
        })
    }

    /// The items of a field with commas, up to more than there are choices.
    pub(super) fn list<T>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        self.text(name)
            .split(',')
            .filter(|item| !item.is_empty())
            .take(16)
            .map(read)
            .collect()
    }

    /// The board with its goal. A goal that is pasted with the board wins, and a drawn goal of another size gives way.
    pub(super) fn puzzle(&self) -> Result<Puzzle, String> {
        let explain = |text: &str, error: ReadError| {
            let message = match error.fault {
                Fault::Ambiguous(found) => say!(self.language(), "lab-ambiguous", found = found),
                ref fault => report::read_error(fault, &self.style()),
            };
            if text.trim().contains('\n') {
                say!(
                    self.language(),
                    "input-line",
                    line = error.line,
                    message = message
                )
            } else {
                message
            }
        };
        let (board, goal) = (
            self.text("board"),
            Some(self.text("goal"))
                .filter(|goal| !goal.is_empty())
                .unwrap_or("last"),
        );
        let options = ReadOptions {
            likely_size: self.value("shape")?,
            ..ReadOptions::default()
        };
        let record = notation::read_one(board, options).map_err(|error| explain(board, error))?;
        let goal = record.goal.map_or_else(
            || notation::read_goal(goal, None).map_err(|error| explain(goal, error)),
            |own| Ok(Goal::Board(own)),
        )?;
        match Puzzle::toward(record.board.clone(), &goal) {
            Err(_) if self.text("action") == "paste" => Puzzle::toward(record.board, &Goal::Last),
            puzzle => puzzle,
        }
        .map_err(|shapes| report::read_error(&Fault::Mismatch(shapes), &self.style()))
    }

    /// The user's formula or script. The page can name no other kind, so it cannot run a program or read a file.
    pub(super) fn script(&self) -> Result<Heuristic, String> {
        let source = self
            .read("script", |source| Some(source.to_owned()))?
            .ok_or_else(|| say!(self.language(), "lab-no-script"))?;
        let name = if source.contains('\n') || source.len() > 60 {
            say!(self.language(), "lab-your-script")
        } else {
            source.clone()
        };
        Ok(Heuristic::Script { name, source })
    }

    /// A built-in by its name, or `script`.
    pub(super) fn heuristic(&self, name: &str) -> Result<Heuristic, String> {
        match name {
            "" => Ok(Heuristic::default()),
            "script" => self.script(),
            _ => name
                .parse()
                .map(Heuristic::Builtin)
                .map_err(|_| self.invalid("heuristic")),
        }
    }

    pub(super) fn rules(&self) -> Result<Rules, String> {
        Ok(Rules {
            algorithm: self.value("algorithm")?.unwrap_or_default(),
            order: self.read("order", Move::order)?,
            ties: self.value("ties")?,
            goal_test: self.value("goal-test")?,
            duplicates: self.value("duplicates")?,
            weight: self.within("weight", Rules::WEIGHTS)?,
            depth_limit: self.value("depth-limit")?,
            width: self.within("width", 1..=usize::MAX)?,
            max_nodes: self.within("max-nodes", 1..=usize::MAX)?,
            seed: self.value("seed")?,
            keep_going: !self.text("keep-going").is_empty(),
            patience: self.value("patience")?,
        })
    }
}
