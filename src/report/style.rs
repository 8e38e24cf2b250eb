//! How to present results.

use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};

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

/// The default style, in a language.
impl From<Language> for Style {
    fn from(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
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

    /// A paragraph broken into lines.
    pub(super) fn wrap(&self, text: &str) -> String {
        let options = textwrap::Options::new(self.width)
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation)
            .word_separator(WordSeparator::Custom(unbreakable_parts));
        textwrap::fill(text, options)
    }
}

/// A line cut wherever Unicode allows a break, which in Chinese is between most letters, but never
/// at a hyphen or between an option and its value.
fn unbreakable_parts(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(line) {
        let part = &line[start..end];
        let last_word = part.trim_end().rsplit(' ').next().unwrap_or_default();
        let is_option = part.ends_with(' ') && last_word.contains("--");
        if end == line.len() || !(part.ends_with('-') || is_option) {
            parts.push(Word::from(part));
            start = end;
        }
    }
    Box::new(parts.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_chinese_letters_but_not_inside_options() {
        let style = Style {
            width: 12,
            ..Style::default()
        };
        assert_eq!(
            style.wrap("Try --goal spiral or low-h now"),
            "Try\n--goal spiral\nor low-h now"
        );
        assert_eq!(style.wrap("棋盘无法到达，目标"), "棋盘无法到\n达，目标");
    }
}
