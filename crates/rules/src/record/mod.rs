//! Game records, which follow chess's PGN.

mod closing;
mod cursor;
mod draft;
mod error;
mod heading;
mod lexer;
mod link;
mod players;
mod reader;
mod tag;
mod tags;
mod tidy;
mod token;
mod writer;

use std::str::FromStr;

pub use error::{RecordError, RecordErrorKind, TagError};
pub use reader::Reader;

use crate::text::fold;
use crate::{Game, Outcome, Termination};

/// A game with what people say of it: its tags, and an ending that the board does not show.
///
/// It displays as a record, and parses from text that holds exactly one game. [`Reader`] reads
/// files of any number.
///
/// ```
/// use tostadas_rules::{Outcome, Record, Side, Termination};
///
/// let mut record: Record = "Friday's final\nC3, c2 {too slow} b2!".parse()?;
/// record.set_tag("X", "Ana")?;
/// record.end(Some(Outcome::Win { winner: Side::X }), Some(Termination::Resignation))?;
/// assert_eq!(
///     record.to_string(),
///     r#"[Rules "tostadas"]
/// [X "Ana"]
/// [Result "1-0"]
/// [Termination "resignation"]
///
/// 1. c3 c2 2. b2 1-0
/// "#
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    tags: Vec<(String, String)>,
    outcome: Option<Outcome>,
    termination: Option<Termination>,
}

/// The tags that are written from the game and its ending rather than kept as text.
const DERIVED_TAGS: [&str; 4] = ["Rules", "Position", "Result", "Termination"];

impl Record {
    /// The most tags that one game may have besides `Rules`, `Position`, `Result` and
    /// `Termination`.
    pub const TAG_LIMIT: usize = 100;
    /// The longest name or value of a tag, in characters.
    pub const TAG_LENGTH_LIMIT: usize = 1000;

    /// The record of a game, with no tags, and ended only if the board has decided it.
    pub fn new(game: Game) -> Record {
        let (outcome, termination) = game.ending().unzip();
        Record { game, tags: Vec::new(), outcome, termination }
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The board's result, or else the recorded one. `None` is written `*`.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What ended the game, if that is known.
    pub const fn termination(&self) -> Option<Termination> {
        self.termination
    }

    /// Says how the game ended. `None` leaves it to the board.
    ///
    /// # Errors
    ///
    /// If that contradicts the board. The record is then unchanged.
    pub fn end(
        &mut self,
        outcome: Option<Outcome>,
        termination: Option<Termination>,
    ) -> Result<(), RecordErrorKind> {
        let (board, cause) = self.game.ending().unzip();
        if let (Some(board), Some(said)) = (board, outcome)
            && board != said
        {
            return Err(RecordErrorKind::WrongResult { board });
        }
        if let Some(said) = termination
            && cause.map_or(said == Termination::Goal, |cause| cause != said)
        {
            return Err(RecordErrorKind::WrongTermination(said));
        }
        (self.outcome, self.termination) = (board.or(outcome), cause.or(termination));
        Ok(())
    }

    /// The value of a tag such as `X`, `O` or `Date`. Names match in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let name = plain_tag_name(name);
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(&name)).map(|(_, value)| value)
    }

    /// The tags in order, except for `Rules`, `Position`, `Result` and `Termination`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Adds or replaces a tag. Control characters in the value become spaces, so that no value
    /// can break out of its line.
    ///
    /// # Errors
    ///
    /// If the name is not a word, is one that the record writes itself, or a limit is passed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        let name = plain_tag_name(name);
        let known = self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(&name));
        let tag = checked_tag(&name, value, known.unwrap_or(self.tags.len()))?;
        match known {
            Some(at) => self.tags[at] = tag,
            None => self.tags.push(tag),
        }
        Ok(())
    }
}

fn is_tag_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

/// The name in its own letter case, but without full-width or invisible characters.
fn plain_tag_name(name: &str) -> String {
    let plain =
        |c: char| fold(c).map(|it| if c.is_uppercase() { it.to_ascii_uppercase() } else { it });
    name.chars().filter_map(plain).collect()
}

/// A tag as it is kept, if it may follow `before` others.
fn checked_tag(name: &str, value: &str, before: usize) -> Result<(String, String), TagError> {
    if name.is_empty() || !name.chars().all(is_tag_name_part) {
        Err(TagError::Name)
    } else if DERIVED_TAGS.iter().any(|derived| derived.eq_ignore_ascii_case(name)) {
        Err(TagError::Derived)
    } else if [name, value].iter().any(|text| text.chars().count() > Record::TAG_LENGTH_LIMIT) {
        Err(TagError::TooLong)
    } else if before >= Record::TAG_LIMIT {
        Err(TagError::TooMany)
    } else {
        Ok((name.to_owned(), value.replace(char::is_control, " ")))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        let mut reader = Reader::new(text.as_bytes());
        let first = reader.next().unwrap_or(Err(RecordError::at(1, RecordErrorKind::NoGame)))?;
        match reader.next() {
            None => Ok(first),
            Some(_) => Err(RecordError::at(reader.game_line(), RecordErrorKind::SeveralGames)),
        }
    }
}
