//! How each front end writes an option, so that one message can serve them all.

use super::{Style, say};
use crate::options::dashed;

/// Who shows the words. It decides how they name an option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::EnumCount)]
#[strum(serialize_all = "lowercase")]
pub enum FrontEnd {
    /// `--size 2x4`
    #[default]
    Command,
    /// `size="2x4"`
    Python,
    /// `“Size” 2x4`
    Page,
}

impl Style {
    /// An option by itself.
    pub(super) fn option(&self, name: &str) -> String {
        match self.front_end {
            FrontEnd::Command => format!("--{}", dashed(name)),
            FrontEnd::Python => format!("{}=", name.replace('-', "_")),
            FrontEnd::Page => format!("“{}”", self.page_label(name)),
        }
    }

    /// An option with a value. On a command line, the value is not quoted.
    pub(super) fn setting(&self, name: &str, value: &str) -> String {
        let option = self.option(name);
        let is_number = value.parse().is_ok_and(f64::is_finite);
        match self.front_end {
            FrontEnd::Python if is_number => format!("{option}{value}"),
            FrontEnd::Python => format!("{option}{}", python_string(value)),
            FrontEnd::Command | FrontEnd::Page => format!("{option} {value}"),
        }
    }

    /// A switch that is on.
    pub(super) fn switch(&self, name: &str) -> String {
        let option = self.option(name);
        match self.front_end {
            FrontEnd::Python => format!("{option}True"),
            FrontEnd::Command | FrontEnd::Page => option,
        }
    }

    /// Several settings or switches, as they are given together.
    pub(super) fn join_settings(&self, settings: &[String]) -> String {
        match self.front_end {
            FrontEnd::Command => settings.join(" "),
            FrontEnd::Python => settings.join(", "),
            FrontEnd::Page => self.language.list(settings),
        }
    }

    /// The command, the function or the button that asks a question.
    pub(super) fn command(&self, name: &str) -> String {
        match self.front_end {
            FrontEnd::Command => format!("tilestar {name}"),
            FrontEnd::Python => format!("tilestar.{name}()"),
            FrontEnd::Page => self.page_label(name),
        }
    }

    /// The label of the page's control with this name, or the name if there is no such control.
    fn page_label(&self, name: &str) -> String {
        let key = format!("ui-{}", dashed(name));
        if self.language.has(&key) {
            say!(self.language, &key)
        } else {
            dashed(name)
        }
    }
}

/// Text as a literal of Python, which reads every string of JSON.
pub(super) fn python_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
