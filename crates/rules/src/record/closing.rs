//! The words that end a game, such as "Gold wins" and "resigns".

use super::token::{Kind, Source, Token};
use super::{RecordError, RecordErrorKind};
use crate::text::normalize;
use crate::{BySide, Outcome, Piece, Record, Side, Termination};

#[derive(Debug)]
pub(super) struct Closing {
    source: Source,
    /// Whom the words are about, which may be nobody.
    who: String,
    /// Whether they won, unless the game was drawn.
    has_won: Option<bool>,
    termination: Option<Termination>,
}

const PHRASES: [(&str, Option<bool>, Option<Termination>); 8] = [
    (" wins", Some(true), None),
    (" won", Some(true), None),
    (" wins by resignation", Some(true), Some(Termination::Resignation)),
    (" wins on time", Some(true), Some(Termination::Time)),
    (" resigns", Some(false), Some(Termination::Resignation)),
    (" resigned", Some(false), Some(Termination::Resignation)),
    (" draw", None, None),
    (" draw agreed", None, Some(Termination::Agreement)),
];
/// The most tokens in a name and a phrase.
const LONGEST: usize = 20;

impl Closing {
    /// The closing words with which these tokens of a line begin, and how many they are. Only a
    /// result may follow them.
    pub(super) fn read(line: &str, tokens: &[Token]) -> Option<(Closing, usize)> {
        let first = tokens.first().filter(|first| first.is_word())?;
        let words =
            tokens.iter().take(LONGEST).take_while(|it| it.is_word() || it.is_numeral()).count();
        tokens.get(words).is_none_or(|next| matches!(next.kind, Kind::Result(_))).then_some(())?;
        let source =
            Source::new(first.source.line, &line[first.span.start..tokens[words - 1].span.end]);
        let text = format!(" {}", normalize(&source.text));
        let (who, has_won, termination) = PHRASES.iter().find_map(|&(phrase, won, cause)| {
            Some((letters(text.strip_suffix(phrase)?), won, cause))
        })?;
        let is_whole = has_won == Some(false) || who.is_empty() == has_won.is_none();
        is_whole.then_some((Closing { source, who, has_won, termination }, words))
    }

    /// Gives the words' ending to a record, which has any other result already.
    pub(super) fn end(&self, record: &mut Record) -> Result<(), RecordError> {
        let outcome = self.has_won.map_or(Some(Outcome::Draw), |has_won| {
            let side = self.side(record, has_won)?;
            Some(Outcome::Win { winner: if has_won { side } else { !side } })
        });
        let outcome = outcome.ok_or_else(|| self.source.error(RecordErrorKind::UnknownPlayer))?;
        record.add_ending(Some(outcome), self.termination).map_err(|kind| self.source.error(kind))
    }

    fn side(&self, record: &Record, has_won: bool) -> Option<Side> {
        let named =
            BySide::from_fn(|side| record.name(side).is_some_and(|it| letters(it) == self.who));
        let winner = record.outcome().and_then(Outcome::winner);
        let implied = winner.map(|winner| if has_won { winner } else { !winner });
        match self.who.as_str() {
            "" => implied.or(Some(record.game().position().chooser())),
            _ if named.x && named.o => implied,
            _ if named.x || named.o => Some(if named.x { Side::X } else { Side::O }),
            "x" | "white" => Some(Side::X),
            "o" | "black" => Some(Side::O),
            who => match Piece::named(who) {
                Some(piece) => Some(if piece == record.starter() { Side::X } else { Side::O }),
                None => implied.filter(|&side| record.name(side).is_none()),
            },
        }
    }
}

/// A name without its spaces and punctuation.
fn letters(name: &str) -> String {
    normalize(name).replace(|c: char| c == ' ' || c.is_ascii_punctuation(), "")
}
