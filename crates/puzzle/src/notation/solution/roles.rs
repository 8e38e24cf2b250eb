//! What the tokens around a number say that it is.

use super::tokens::{Kind, Token};
use super::vocabulary::Meaning::{Heading, Noun, Ordinal, Unknown, Verb};

/// The role of a number that may be part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing tells.
    Loose,
    /// It follows a direction as in `U2`.
    Suffix,
    /// A word such as `tile` or `row` names it.
    Named,
    /// It is one of two in brackets.
    Coordinate,
    /// It is in an argument of a planner's action, such as `t8`.
    Argument,
}

/// A token among the others of its line.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub tokens: &'a [Token<'a>],
    pub index: usize,
}

impl<'a> Place<'a> {
    /// The token this far to the right, or to the left if that is negative.
    fn token(self, offset: isize) -> Option<&'a Token<'a>> {
        self.tokens.get(self.index.checked_add_signed(offset)?)
    }

    fn kind(self, offset: isize) -> Option<Kind> {
        self.token(offset).map(|token| token.kind)
    }

    fn is(self, offset: isize, kind: Kind) -> bool {
        self.kind(offset) == Some(kind)
    }

    fn has(self, offset: isize, test: fn(Kind) -> bool) -> bool {
        self.kind(offset).is_some_and(test)
    }

    fn is_joined(self, offset: isize) -> bool {
        self.token(offset).is_some_and(|token| token.is_joined)
    }

    /// The role of the number here, unless it [is a value](Self::is_value).
    pub fn role(self) -> Role {
        let has_noun =
            self.is(self.label_offset(), Kind::Word(Noun)) || self.is(1, Kind::Word(Noun));
        if (-3..=-1).any(|offset| self.opens_pair(offset)) {
            Role::Coordinate
        } else if has_noun {
            Role::Named
        } else if self.is_suffix() {
            Role::Suffix
        } else {
            Role::Loose
        }
    }

    /// Whether the number here counts or measures something, and so is no part of a move.
    pub fn is_value(self) -> bool {
        if self.is(-1, Kind::Word(Noun)) || self.is_suffix() && !self.has(1, Kind::ends_label) {
            return false;
        }
        self.numbers_step() || self.has_unit() || self.has_label() && !self.starts_list()
    }

    /// Whether the token here is a word that breaks into a list of numbers, and labels nothing.
    pub fn interrupts_list(self) -> bool {
        const LIST_LENGTH: usize = 3;
        let before = self.tokens[..self.index].iter().rev().take(2 * LIST_LENGTH);
        let before = before.filter(|token| token.kind != Kind::Pause);
        let list = before.take_while(|token| token.kind.is_number());
        matches!(self.kind(0), Some(Kind::Word(Unknown | Noun)))
            && !self.has(1, Kind::ends_label)
            && !self.is_joined(1)
            && list.count() >= LIST_LENGTH
            && (self.has(-1, Kind::is_number) || !self.has(1, Kind::is_word))
    }

    /// Whether the direction here is a label, as in `d=3`, `d(n)` or `left: 3`.
    pub fn is_label(self) -> bool {
        let has_value = self.has(2, Kind::is_number) || self.is(2, Kind::Value);
        let is_function =
            self.is(1, Kind::Open) && self.token(2).is_some_and(|token| token.text == "n");
        !self.has(-1, Kind::is_direction)
            && (self.is(1, Kind::Equals) || self.is(1, Kind::Colon) && has_value || is_function)
    }

    /// Whether the number here starts a word such as `2U`.
    pub fn is_prefix(self) -> bool {
        !self.is_joined(0) && self.is_joined(1) && self.has(1, Kind::is_direction)
    }

    fn is_suffix(self) -> bool {
        self.is_joined(0) && self.has(-1, Kind::is_direction)
    }

    /// Whether `(2, 1)` starts there. A program that steps off the board may print `(2, -1)`.
    fn opens_pair(self, offset: isize) -> bool {
        let second = if self.is(offset + 2, Kind::Pause) {
            offset + 3
        } else {
            offset + 2
        };
        let is_coordinate = |offset| {
            self.token(offset)
                .is_some_and(|token| token.kind.is_number() || token.text == "-1")
        };
        self.is(offset, Kind::Open)
            && is_coordinate(offset + 1)
            && is_coordinate(second)
            && self.is(second + 1, Kind::Close)
    }

    /// As in `3.`, `3)`, `[3]`, `3:` and `Step 3`.
    fn numbers_step(self) -> bool {
        let is_item = match self.index {
            0 => self
                .token(1)
                .is_some_and(|next| [".", ")"].contains(&next.text)),
            1 => self.is(-1, Kind::Open) && self.is(1, Kind::Close),
            _ => false,
        };
        let follows_ordinal = self.is(-1, Kind::Word(Ordinal)) && !self.ends_ordinal(-1);
        is_item && self.token(2).is_some()
            || self.has(1, Kind::ends_label)
            || follows_ordinal && !self.is(1, Kind::Word(Noun))
    }

    /// Whether the word there closes an ordinal, as in `第3步`, and so is no label.
    fn ends_ordinal(self, offset: isize) -> bool {
        self.is(offset, Kind::Word(Ordinal)) && self.has(offset - 1, Kind::is_number)
    }

    /// As in `14 nodes`, but not `8 moves right`, `8 g=3` or `Move 8 cost: 3`.
    fn has_unit(self) -> bool {
        let is_in_move = self.is(-1, Kind::Word(Verb)) || self.has(-1, Kind::is_direction);
        let is_next_label = self.is(2, Kind::Equals) || self.is(2, Kind::Colon) && is_in_move;
        matches!(self.kind(1), Some(Kind::Word(Unknown | Ordinal)))
            && !self.has(2, Kind::is_direction)
            && !is_next_label
    }

    /// Where a word that names this number would end.
    fn label_offset(self) -> isize {
        if self.has(-1, Kind::ends_label) {
            -2
        } else {
            -1
        }
    }

    /// As in `cost 8`, `Nodes: 14`, `h(n) = 3` and `h1=3`.
    fn has_label(self) -> bool {
        let offset = self.label_offset();
        match self.kind(offset) {
            Some(Kind::Word(Unknown | Heading)) => true,
            Some(Kind::Word(Ordinal)) => {
                self.has(-1, Kind::ends_label) && !self.ends_ordinal(offset)
            }
            Some(Kind::Close) => self.has(-1, Kind::ends_label),
            Some(Kind::Number(_)) => self.is(-1, Kind::Equals),
            _ => false,
        }
    }

    /// As in `Tiles: 8, 5` and `Path: 8R 5R`, where the label is the whole list's.
    fn starts_list(self) -> bool {
        let next = if self.is(1, Kind::Pause) { 2 } else { 1 };
        let has_later_number = self.has(2, Kind::is_number) || self.has(3, Kind::is_number);
        let has_direction = self.has(1, Kind::is_direction) && !self.is(-1, Kind::Equals);
        self.has(next, Kind::is_number) || has_direction && (self.is_joined(1) || has_later_number)
    }
}
