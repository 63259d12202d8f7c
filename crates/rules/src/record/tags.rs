//! A game's tags while it is being read, and what they say of its rules, start and end.

use super::lexer::read_result;
use super::token::Source;
use super::{DERIVED_TAGS, Record, RecordError, RecordErrorKind, TagError, checked_tag};
use crate::text::normalize;
use crate::{Game, Outcome, Piece, Position, Rules, Setup, Termination};

#[derive(Debug, Default)]
pub(super) struct Tags {
    /// The values of `DERIVED_TAGS`, in that order.
    derived: [Option<Source>; 4],
    kept: Vec<(String, Source)>,
}

/// Whether a tag of this name changes how a game is read or shown.
pub(super) fn is_known(name: &str) -> bool {
    let others = ["Variant", "FEN", "Starter", "X", "O", "White", "Black"];
    DERIVED_TAGS.iter().chain(&others).any(|known| known.eq_ignore_ascii_case(name))
}

impl Tags {
    pub(super) fn add(
        &mut self,
        line: usize,
        name: &str,
        value: &str,
    ) -> Result<(), RecordErrorKind> {
        match DERIVED_TAGS.iter().position(|derived| derived.eq_ignore_ascii_case(name)) {
            None => {
                let (name, text) = checked_tag(name, value, self.kept.len())?;
                if let Some(meant) = misspelled(&name, &text) {
                    return Err(RecordErrorKind::MisspelledTag(meant));
                }
                self.kept.push((name, Source { line, text }));
            }
            Some(at) => {
                let first = self.derived[at].get_or_insert_with(|| Source::new(line, value));
                if normalize(&first.text) != normalize(value) {
                    return Err(TagError::Repeated.into());
                }
            }
        }
        Ok(())
    }

    /// The game before its first move, under `rules` unless a tag names others.
    pub(super) fn start(&self, rules: Rules) -> Result<Game, RecordError> {
        let [named, position, ..] = &self.derived;
        let named = named.as_ref().filter(|source| is_given(source));
        // Beside `Rules`, a variant that is no rule set is only a remark.
        let variants = self.all("Variant").filter(|variant| {
            normalize(&variant.text) != "from position"
                && (named.is_none() || variant.text.parse::<Rules>().is_ok())
        });
        let rules = agreed(named.into_iter().chain(variants), str::parse)?.unwrap_or(rules);
        let positions = position.iter().filter(|source| is_given(source)).chain(self.all("FEN"));
        let start = agreed(positions, |text| Position::parse(text, rules))?;
        Ok(Game::from_position(start.unwrap_or(Position::start(rules))))
    }

    /// The record of a game, with these tags and the result that they give.
    pub(super) fn record(&self, game: Game) -> Result<Record, RecordError> {
        let starter = |text: &str| Piece::named(text).ok_or(RecordErrorKind::UnknownStarter);
        agreed(self.all("Starter"), starter)?;
        let mut record = Record::new(game);
        record.tags = self.kept.iter().map(|(name, it)| (name.clone(), it.text.clone())).collect();
        if let [_, _, Some(source), _] = &self.derived {
            let outcome = read_result(&source.text).ok_or(RecordErrorKind::UnknownResult);
            outcome.and_then(|it| record.add_ending(it, None)).map_err(|it| source.error(it))?;
        }
        if let [.., Some(source)] = &self.derived {
            let termination = read_termination(&source.text);
            termination
                .and_then(|it| record.add_ending(None, it))
                .map_err(|it| source.error(it))?;
        }
        Ok(record)
    }

    fn all(&self, name: &str) -> impl Iterator<Item = &Source> {
        let named = self.kept.iter().filter(|(known, _)| known.eq_ignore_ascii_case(name));
        named.map(|(_, source)| source).filter(|source| is_given(source))
    }
}

impl Record {
    /// Adds to what is known of the ending, unless it contradicts the board or what was known.
    pub(super) fn add_ending(
        &mut self,
        outcome: Option<Outcome>,
        termination: Option<Termination>,
    ) -> Result<(), RecordErrorKind> {
        let (result, cause) = (self.outcome, self.termination);
        self.end(outcome.or(result), termination.or(cause))?;
        match result {
            Some(tag) if result != self.outcome => Err(RecordErrorKind::TwoResults { tag }),
            _ if cause.is_some() && cause != self.termination => Err(TagError::Repeated.into()),
            _ => Ok(()),
        }
    }
}

fn is_given(source: &Source) -> bool {
    !source.text.trim().is_empty()
}

/// The one value that all these tags have.
fn agreed<'a, T: PartialEq, E: Into<RecordErrorKind>>(
    sources: impl Iterator<Item = &'a Source>,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, RecordError> {
    let mut first = None;
    for source in sources {
        let value = read(&source.text).map_err(|error| source.error(error))?;
        if first.as_ref().is_some_and(|first| *first != value) {
            return Err(source.error(TagError::Repeated));
        }
        first = Some(value);
    }
    Ok(first)
}

/// The tag that was meant, if the name begins like it and the value would change the game.
fn misspelled(name: &str, value: &str) -> Option<&'static str> {
    match normalize(name).get(..2).filter(|_| !is_known(name) && !value.trim().is_empty())? {
        "ru" | "va" if value.parse::<Rules>().is_ok() => Some("Rules"),
        "po" if value.parse::<Setup>().is_ok() => Some("Position"),
        _ => None,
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
