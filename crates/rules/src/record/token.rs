//! The pieces that a line of a record is made of.

use std::ops::Range;

use super::{RecordError, RecordErrorKind, TagError};
use crate::text::normalize;
use crate::{Move, Outcome, ParseMoveError};

#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    Tag(Result<(String, String), TagError>),
    /// One of our links to a game.
    Link,
    /// A move number, or with `continues` one such as `2...`, which stands before o's move.
    Number {
        value: usize,
        continues: bool,
    },
    Move(Move),
    /// A number that could be a square, or two that could be a slide.
    Numeral(Move),
    /// A result. `*` is `None`.
    Result(Option<Outcome>),
    Colon,
    Semicolon,
    /// Anything else, and why it is not a move.
    Word(ParseMoveError),
}

#[derive(Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub source: Source,
    /// Its bytes in its line.
    pub span: Range<usize>,
}

/// A piece of a record as it was written, for errors that are found later.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub line: usize,
    pub text: String,
}

impl Source {
    pub(super) fn new(line: usize, text: &str) -> Source {
        Source { line, text: text.to_owned() }
    }

    pub(super) fn error(&self, kind: impl Into<RecordErrorKind>) -> RecordError {
        RecordError::on(self.line, &self.text, kind)
    }

    /// The error for text that should have been a move.
    pub(super) fn not_a_move(&self) -> RecordError {
        let text = normalize(&self.text);
        let is_row_zero = |square: &[u8]| matches!(square, [b'a'..=b'e', b'0']);
        match text.parse::<Move>() {
            Err(ParseMoveError::OffBoard) if text.as_bytes().windows(2).any(is_row_zero) => {
                self.error(RecordErrorKind::RowZero)
            }
            read => self.error(read.err().unwrap_or(ParseMoveError::Syntax)),
        }
    }
}

impl Token {
    /// Whether the token is one of these lowercase words.
    pub(super) fn is(&self, words: &[&str]) -> bool {
        words.contains(&normalize(&self.source.text).as_str())
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    pub(super) fn is_numeral(&self) -> bool {
        matches!(self.kind, Kind::Numeral(_))
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_) | Kind::Colon)
    }

    /// The move, whether it is written in letters or in numerals.
    pub(super) fn played(&self) -> Option<Move> {
        match self.kind {
            Kind::Move(m) | Kind::Numeral(m) => Some(m),
            _ => None,
        }
    }

    /// Whether no move of the same game can come before this.
    pub(super) fn begins_game(&self) -> bool {
        matches!(self.kind, Kind::Tag(_) | Kind::Link | Kind::Number { value: 1, continues: false })
    }

    /// Whether this is a word that cannot be a mistyped move, as `cc3`, `3c` and `ce` can.
    pub(super) fn is_prose(&self) -> bool {
        if self.kind != Kind::Word(ParseMoveError::Syntax) {
            return false;
        }
        let word: Vec<char> = normalize(&self.source.text).chars().collect();
        let has = |test: fn(&char) -> bool, run| word.windows(run).any(|it| it.iter().all(test));
        // One Chinese character is as much as a word.
        let is_wordy = has(|c| c.is_alphabetic(), 3) || has(|c| c.is_alphabetic() && *c > '⺀', 1);
        match word[..] {
            ['a'..='e'] | ['a'..='e', _] | ['0'..='9'] | [_, '0'..='9'] => false,
            _ if is_wordy || has(char::is_ascii_digit, 3) => true,
            _ => !has(char::is_ascii_digit, 1) || !has(|c| c.is_alphabetic(), 1),
        }
    }
}
