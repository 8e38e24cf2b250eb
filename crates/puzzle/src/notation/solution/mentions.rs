//! The directions and numbers of a text that may be moves, apart from its prose and its totals.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::roles::{Place, Role};
use super::tokens::{Kind, Token};
use super::vocabulary::{Meaning, Spelling};
use crate::Move;
use crate::notation::text::quotable;

/// This many directions in a row are moves, whatever words stand around them.
const LIST_LENGTH: usize = 3;
/// Letters in lower case need more, since `url` and `dull` are words.
const LOWER_CASE_LIST_LENGTH: usize = 5;
/// From this length, a word with one letter other than `U D L R` is taken for spoiled moves.
const GARBLED_LENGTH: usize = 6;

/// The most directions and numbers that are kept. Each takes about 100 bytes in all.
const MAX_ITEMS: usize = 1 << 22;

/// What the lines of a text mention.
#[derive(Default)]
pub struct Mentions {
    /// The lines that mention anything.
    pub lines: Vec<Line>,
    /// The words that stand alone where a move could.
    pub lone_words: Vec<LoneWord>,
    /// The first word that is certainly in the place of a move.
    pub stray: Option<String>,
    /// Whether the text has any word that is not a direction.
    pub has_words: bool,
    item_count: usize,
    /// For each phrase, the direction that it was first seen with, until it is seen with another.
    phrases: HashMap<Phrase, Option<Move>>,
}

pub struct Line {
    pub number: usize,
    pub items: Vec<Item>,
    /// The words of the whole line.
    pub phrase: Phrase,
    pub has_verb: bool,
    /// Whether a word breaks into a list of numbers.
    pub is_interrupted: bool,
}

pub struct LoneWord {
    pub line: usize,
    pub word: String,
}

/// The hash of some words, by which lines that one statement printed are recognised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Phrase(u64);

#[derive(Clone, Copy, Debug)]
pub enum Item {
    Direction(Direction),
    Number(Number),
}

#[derive(Clone, Copy, Debug)]
pub struct Direction {
    pub step: Move,
    pub spelling: Spelling,
    /// The prose around it, if that leaves a doubt that it is a move.
    prose: Option<Phrase>,
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: u32,
    pub role: Role,
    /// Whether it starts a word such as `2U`.
    pub is_prefix: bool,
}

impl Phrase {
    fn of(tokens: &[Token<'_>]) -> Self {
        let words = tokens.iter().filter(|token| token.kind.is_word());
        words.fold(Self::default(), |phrase, word| {
            let mut hasher = DefaultHasher::new();
            (phrase, word.text).hash(&mut hasher);
            Self(hasher.finish())
        })
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl Line {
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.items.iter().filter_map(|item| match item {
            Item::Direction(direction) => Some(*direction),
            Item::Number(_) => None,
        })
    }

    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        self.items.iter().filter_map(|item| match item {
            Item::Number(number) => Some(*number),
            Item::Direction(_) => None,
        })
    }
}

impl Mentions {
    /// Reads the next line.
    pub fn read(&mut self, number: usize, mut tokens: Vec<Token<'_>>) {
        if self.is_full() {
            return;
        }

        let is_action = is_action(&tokens);
        let is_interrupted = !find(&tokens, |_, place| place.interrupts_list()).is_empty();
        for index in find(&tokens, |kind, place| {
            kind.is_direction() && place.is_label()
        }) {
            tokens[index].kind = Kind::Word(Meaning::Unknown);
        }
        for index in find(&tokens, |kind, place| {
            kind.is_number() && !is_action && place.is_value()
        }) {
            tokens[index].kind = Kind::Value;
        }
        self.has_words |= tokens.iter().any(|token| token.kind.is_word());

        let mut items = Vec::new();
        let mut start = 0;
        for clause in tokens.split_inclusive(|token| token.kind.ends_clause()) {
            let prose = self.read_clause(clause, number);
            for (token, index) in clause.iter().zip(start..) {
                items.extend(match token.kind {
                    Kind::Direction(step, spelling) => Some(Item::Direction(Direction {
                        step,
                        spelling,
                        prose,
                    })),
                    Kind::Number(_) if is_action && !token.is_joined => None,
                    Kind::Number(value) => {
                        let place = Place {
                            tokens: &tokens,
                            index,
                        };
                        Some(Item::Number(Number {
                            value,
                            role: if is_action {
                                Role::Argument
                            } else {
                                place.role()
                            },
                            is_prefix: place.is_prefix(),
                        }))
                    }
                    _ => None,
                });
            }
            start += clause.len();
        }
        self.item_count += items.len();
        if !items.is_empty() {
            self.lines.push(Line {
                number,
                items,
                phrase: Phrase::of(&tokens),
                has_verb: tokens.iter().any(is_verb),
                is_interrupted,
            });
        }
    }

    /// Whether the text mentions too much to keep.
    pub fn is_full(&self) -> bool {
        self.item_count > MAX_ITEMS
    }

    /// Drops the directions that are prose, once all lines have been read. A phrase that is seen
    /// with two different directions is how this program prints a move. `3 nodes left` is not.
    pub fn drop_prose(&mut self) {
        let is_prose = |item: &Item| match item {
            Item::Direction(Direction {
                prose: Some(phrase),
                ..
            }) => self.phrases[phrase].is_some(),
            _ => false,
        };
        self.lines.retain_mut(|line| {
            let had_prose = line.items.iter().any(is_prose);
            line.items.retain(|item| !is_prose(item));
            !had_prose || line.directions().next().is_some()
        });
    }

    /// Notes a clause's strays. Returns its phrase, if it has a direction that may be mere prose.
    fn read_clause(&mut self, clause: &[Token<'_>], line: usize) -> Option<Phrase> {
        let is_unknown = |token: &&Token<'_>| token.kind == Kind::Word(Meaning::Unknown);
        let has_value = clause.iter().any(|token| token.kind == Kind::Value);
        let unknown: Vec<_> = clause.iter().filter(is_unknown).collect();
        if let Some(garbled) = unknown.iter().find(|token| is_garbled(token.text)) {
            self.note_stray(garbled);
        }
        let first_direction = clause.iter().find_map(|token| match token.kind {
            Kind::Direction(step, _) => Some(step),
            _ => None,
        });
        let Some(step) = first_direction else {
            let end = clause[clause.len() - 1].kind;
            let is_label = end.ends_label() || end == Kind::Open;
            if let [word] = unknown[..]
                && !is_label
                && !has_value
            {
                let word = quotable(word.text);
                self.lone_words.push(LoneWord { line, word });
            }
            return None;
        };
        if has_list(clause) {
            if let Some(word) = word_in_list(clause) {
                self.note_stray(word);
            }
            return None;
        }
        if unknown.is_empty() && !follows_value(clause) || has_verb_at_direction(clause) {
            return None;
        }
        let phrase = Phrase::of(clause);
        let only_direction = self.phrases.entry(phrase).or_insert(Some(step));
        only_direction.take_if(|seen| *seen != step);
        Some(phrase)
    }

    fn note_stray(&mut self, word: &Token<'_>) {
        let word = || quotable(&word.text.to_lowercase());
        self.stray.get_or_insert_with(word);
    }
}

fn is_verb(token: &Token<'_>) -> bool {
    token.kind == Kind::Word(Meaning::Verb)
}

/// The indices of the tokens that pass a test.
fn find(tokens: &[Token<'_>], test: impl Fn(Kind, Place<'_>) -> bool) -> Vec<usize> {
    let passes = |&index: &usize| test(tokens[index].kind, Place { tokens, index });
    (0..tokens.len()).filter(passes).collect()
}

/// Whether a line is like `(move t8 p3 p4)`: a word, and then two or more that end in numbers.
fn is_action(tokens: &[Token<'_>]) -> bool {
    let is_argument = |pair: &&[Token<'_>]| {
        pair[0].kind.is_word() && pair[1].kind.is_number() && pair[1].is_joined
    };
    let has_name = |clause: &[Token<'_>]| clause.len() > 1 && !clause[1].kind.is_number();
    let mut clauses = tokens.split(|token| token.kind.ends_clause());
    let has_values = tokens.iter().any(|token| token.kind == Kind::Equals);
    let names_action = clauses.any(|clause| clause.iter().any(is_verb) || has_name(clause));
    names_action && !has_values && tokens.windows(2).filter(is_argument).count() >= 2
}

/// Whether a clause has directions that no prose would: several in a row, or capital letters.
fn has_list(clause: &[Token<'_>]) -> bool {
    let is_step = |token: &Token<'_>| token.kind.is_direction() || token.kind.is_number();
    clause.split(|token| !is_step(token)).any(|run| {
        let mut directions = run.iter().filter(|token| token.kind.is_direction());
        let Some(first) = directions.next() else {
            return false;
        };
        let length = 1 + directions.count();
        match first.text.as_bytes() {
            [b'A'..=b'Z'] => length > 1 || std::ptr::eq(first, &clause[clause.len() - 1]),
            [_] => length >= LOWER_CASE_LIST_LENGTH,
            _ => length >= LIST_LENGTH,
        }
    })
}

/// A word that directly follows a direction, unless only values come after it.
fn word_in_list<'a>(clause: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let last_direction = clause.iter().rposition(|token| token.kind.is_direction())?;
    let is_stray = |&place: &usize| {
        let mut later = clause[place + 1..].iter().map(|token| token.kind);
        match (clause[place].kind, later.find(|kind| !kind.is_word())) {
            (Kind::Word(Meaning::Unknown), Some(next)) => {
                place < last_direction || next != Kind::Value && !next.ends_label()
            }
            (Kind::Word(Meaning::Unknown), None) => true,
            (Kind::Word(Meaning::Noun), next) => !next.is_some_and(Kind::is_number),
            _ => false,
        }
    };
    let is_word_after_direction =
        |&place: &usize| clause[place - 1].kind.is_direction() && clause[place].kind.is_word();
    let place = (1..clause.len())
        .filter(is_word_after_direction)
        .find(is_stray)?;
    Some(&clause[place])
}

/// Whether a clause starts like the end of `Open: 3 left`.
fn follows_value(clause: &[Token<'_>]) -> bool {
    matches!(clause, [value, next, ..] if value.kind == Kind::Value && next.text == "left")
}

/// Whether a clause has words like `move left` or `左移`.
fn has_verb_at_direction(clause: &[Token<'_>]) -> bool {
    clause.windows(2).any(|pair| {
        let is_chinese = matches!(pair[0].kind, Kind::Direction(_, Spelling::Chinese));
        is_verb(&pair[0]) && pair[1].kind.is_direction() || is_chinese && is_verb(&pair[1])
    })
}

fn is_garbled(word: &str) -> bool {
    let others = word
        .chars()
        .filter(|&letter| Move::from_letter(letter).is_none());
    word.len() >= GARBLED_LENGTH && word.is_ascii() && others.count() == 1
}
