//! How each front end writes an option, so that one message can serve them all.

use super::{Language, say};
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

impl FrontEnd {
    /// An option by itself.
    pub(crate) fn option(self, name: &str, language: Language) -> String {
        match self {
            Self::Command => format!("--{}", dashed(name)),
            Self::Python => format!("{}=", keyword(name)),
            Self::Page => {
                let key = format!("ui-{}", dashed(name));
                let label = if language.has(&key) {
                    say!(language, &key)
                } else {
                    dashed(name)
                };
                format!("“{label}”")
            }
        }
    }

    /// An option with a value.
    pub(crate) fn setting(self, name: &str, value: &str, language: Language) -> String {
        let option = self.option(name, language);
        match self {
            Self::Python if value.parse::<f64>().is_ok() => format!("{option}{value}"),
            Self::Python => format!("{option}\"{value}\""),
            Self::Command | Self::Page => format!("{option} {value}"),
        }
    }

    /// A switch that is on.
    pub(crate) fn switch(self, name: &str, language: Language) -> String {
        match self {
            Self::Python => format!("{}=True", keyword(name)),
            Self::Command | Self::Page => self.option(name, language),
        }
    }
}

fn keyword(name: &str) -> String {
    name.replace('-', "_")
}
