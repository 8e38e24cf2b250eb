//! Why a question has no answer.

use crate::Solution;
use crate::error::Error;
use crate::report::{Style, say};

/// An error of a shared request, or a reason that only the page has.
#[derive(Debug)]
pub enum Failure {
    Request(Error),
    /// The user's own script is chosen, and it is empty.
    NoScript,
    /// An unsolvable puzzle has no search to show.
    Unsolvable,
    /// The solver ended without a path.
    NothingToPlay(Box<Solution>),
    TooLongToPlay(Box<Solution>),
}

impl Failure {
    pub fn message(&self, style: &Style) -> String {
        match self {
            Self::Request(error) => error.message(style),
            Self::NoScript => say!(style, "lab-no-script"),
            Self::Unsolvable => say!(style, "unsolvable"),
            Self::NothingToPlay(solution) => style.verdict(solution),
            Self::TooLongToPlay(solution) => {
                let verdict = style.verdict(solution);
                let advice = say!(style, "lab-too-long");
                say!(style, "sentences", first = verdict, second = advice)
            }
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Request(error)
    }
}
