//! How to present results.

use super::language::Language;
use crate::Letters;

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

/// How to present results.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The language of the words.
    pub language: Language,
    /// Whose direction the letters of moves name.
    pub letters: Letters,
    /// The columns that text may fill.
    pub width: usize,
    /// Whether text may have the escape codes of a terminal's colours.
    pub colour: bool,
    /// Who shows the words, which decides how they name an option.
    pub front_end: FrontEnd,
}

/// English, the blank's letters, 80 columns and no colour.
impl Default for Style {
    fn default() -> Self {
        Self {
            language: Language::English,
            letters: Letters::Blank,
            width: 80,
            colour: false,
            front_end: FrontEnd::Command,
        }
    }
}

impl Style {
    pub(super) fn paint(&self, paint: anstyle::Style, text: &str) -> String {
        if self.colour {
            format!("{paint}{text}{paint:#}")
        } else {
            text.to_owned()
        }
    }

    pub(super) fn strong(&self, text: &str) -> String {
        self.paint(anstyle::Style::new().bold(), text)
    }

    /// A paragraph broken into lines, but never at a hyphen or between an option and its value.
    pub(super) fn wrap(&self, text: &str) -> String {
        const NO_BREAK_SPACE: &str = "\u{a0}";
        const NO_BREAK_HYPHEN: &str = "\u{2011}";
        let mut unbreakable = String::new();
        for word in text.split_inclusive(' ') {
            if word.contains("--") {
                unbreakable += &word.replace(' ', NO_BREAK_SPACE);
            } else {
                unbreakable += word;
            }
        }
        let unbreakable = unbreakable.replace('-', NO_BREAK_HYPHEN);
        let options = textwrap::Options::new(self.width).break_words(false);
        textwrap::fill(&unbreakable, options)
            .replace(NO_BREAK_SPACE, " ")
            .replace(NO_BREAK_HYPHEN, "-")
    }
}
