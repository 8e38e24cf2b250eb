//! What a student has answered so far, as the address holds it: `S1:5,2:S3,2:S2,S4:?`.
//!
//! Before each colon is the question's key: a step's number for a pick, and a node's name for an h.

use crate::trace::Pick;

/// The answer of a student who asks to be shown.
const SHOW_ME: &str = "?";
/// The answers that are read. Nobody gives more by hand.
const MAX_ANSWERS: usize = 5000;

pub struct Answers<'a>(Vec<Keyed<'a>>);

struct Keyed<'a> {
    key: &'a str,
    text: &'a str,
}

/// One try at a question.
#[derive(Clone, Copy)]
pub enum Attempt<'a> {
    Given(&'a str),
    ShowMe,
}

impl<'a> Answers<'a> {
    pub fn read(field: &'a str) -> Self {
        let pairs = field.split(',').filter_map(|item| item.split_once(':'));
        let keyed = pairs.map(|(key, text)| Keyed { key, text });
        Self(keyed.take(MAX_ANSWERS).collect())
    }

    /// The tries at one question, in order.
    pub fn attempts(&self, key: &str) -> impl Iterator<Item = Attempt<'a>> {
        let answers = self.0.iter().filter(move |answer| answer.key == key);
        answers.map(|answer| match answer.text {
            SHOW_ME => Attempt::ShowMe,
            text => Attempt::Given(text),
        })
    }

    /// Every node that was picked, rightly or not.
    pub fn picks(&self) -> Vec<Pick> {
        let pick = |answer: &Keyed<'_>| {
            Some(Pick {
                step: answer.key.parse().ok()?,
                label: answer.text.to_owned(),
            })
        };
        self.0.iter().filter_map(pick).collect()
    }
}
