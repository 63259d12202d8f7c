//! One game of a record while it is being read.

use super::lexer::read_result;
use super::{DERIVED_TAGS, Record, RecordError, RecordErrorKind, TagError, checked_tag};
use crate::text::normalize;
use crate::{Game, Move, Outcome, ParseMoveError, Position, Rules, Termination};

/// A piece of a record as it was written, for errors that are found later.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub line: usize,
    pub text: String,
}

impl Source {
    fn error(&self, kind: impl Into<RecordErrorKind>) -> RecordError {
        RecordError::on(self.line, &self.text, kind)
    }
}

#[derive(Debug, Default)]
pub(super) struct Draft {
    /// The rules, unless a tag gives others.
    rules: Rules,
    /// The values of `DERIVED_TAGS`, in that order.
    derived: [Option<Source>; 4],
    tags: Vec<(String, String)>,
    /// Set up at the first move, when all tags are known.
    game: Option<Game>,
    /// The first fault. The rest of the game is still read, to find where the next begins.
    error: Option<RecordError>,
}

impl Draft {
    pub(super) fn under(rules: Rules) -> Draft {
        Draft { rules, ..Draft::default() }
    }

    pub(super) fn fail(&mut self, error: RecordError) {
        self.error.get_or_insert(error);
    }

    pub(super) fn add_tag(&mut self, line: usize, name: &str, value: &str) -> Result<(), TagError> {
        match DERIVED_TAGS.iter().position(|derived| derived.eq_ignore_ascii_case(name)) {
            None => self.tags.push(checked_tag(name, value, self.tags.len())?),
            Some(at) => {
                let new = || Source { line, text: value.to_owned() };
                if normalize(&self.derived[at].get_or_insert_with(new).text) != normalize(value) {
                    return Err(TagError::Repeated);
                }
            }
        }
        Ok(())
    }

    pub(super) fn add_move(&mut self, line: usize, text: &str, m: Result<Move, ParseMoveError>) {
        if self.error.is_some() {
            return;
        }
        let played = self.take_game().and_then(|game| {
            let m = m.map_err(|error| RecordError::on(line, text, error))?;
            self.game.insert(game).play(m).map_err(|error| RecordError::on(line, text, error))
        });
        self.error = played.err();
    }

    /// Ends the game, at the result written after its moves if there is one.
    pub(super) fn finish(
        mut self,
        closing: Option<(Outcome, Source)>,
    ) -> Result<Record, RecordError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let mut record = Record::new(self.take_game()?);
        record.tags = self.tags;
        let [_, _, result, termination] = self.derived;

        let mut outcome = None;
        if let Some(source) = result {
            outcome = read_result(&source.text)
                .ok_or_else(|| source.error(RecordErrorKind::UnknownResult))?;
            record.end(outcome, None).map_err(|kind| source.error(kind))?;
        }
        if let Some((closing, source)) = closing {
            record.end(Some(closing), None).map_err(|kind| source.error(kind))?;
            if let Some(tag) = outcome.replace(closing).filter(|&tag| tag != closing) {
                return Err(source.error(RecordErrorKind::TwoResults { tag }));
            }
        }
        if let Some(source) = termination {
            read_termination(&source.text)
                .and_then(|termination| record.end(outcome, termination))
                .map_err(|kind| source.error(kind))?;
        }
        Ok(record)
    }

    fn take_game(&mut self) -> Result<Game, RecordError> {
        if let Some(game) = self.game.take() {
            return Ok(game);
        }
        let [rules, position, ..] = &self.derived;
        let rules = match rules {
            Some(source) => source.text.parse().map_err(|error| source.error(error))?,
            None => self.rules,
        };
        let start = match position.as_ref().filter(|source| !source.text.trim().is_empty()) {
            Some(source) => {
                Position::parse(&source.text, rules).map_err(|error| source.error(error))?
            }
            None => Position::start(rules),
        };
        Ok(Game::from_position(start))
    }
}

fn read_termination(text: &str) -> Result<Option<Termination>, RecordErrorKind> {
    match normalize(text).as_str() {
        // PGN's words, for those who come from chess.
        "" | "normal" | "unterminated" => Ok(None),
        "time forfeit" => Ok(Some(Termination::Time)),
        word => match Termination::ALL.into_iter().find(|known| known.name() == word) {
            None => Err(RecordErrorKind::UnknownTermination),
            known => Ok(known),
        },
    }
}
