//! The words that end a game, such as "Gold wins" and "resigns".

use super::RecordErrorKind;
use super::token::{Source, Token};
use crate::text::normalize;
use crate::{BySide, Outcome, Piece, Record, Side, Termination};

#[derive(Debug)]
pub(super) struct Closing {
    pub source: Source,
    pub termination: Option<Termination>,
    /// Whom the words are about, which may be nobody.
    who: String,
    fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Won,
    Lost,
    Resigned,
    Drew,
}

const VERBS: [(&[&str], Fate); 4] = [
    (&[" has won", " wins", " won", " win"], Fate::Won),
    (&[" has lost", " loses", " lost"], Fate::Lost),
    (
        &[" has resigned", " resigns", " resigned", " resign", " gives up", " gave up"],
        Fate::Resigned,
    ),
    (&[" a draw", " draw", " drawn"], Fate::Drew),
];
const CAUSES: [(&str, Termination); 4] = [
    (" by resignation", Termination::Resignation),
    (" on time", Termination::Time),
    (" by agreement", Termination::Agreement),
    (" agreed", Termination::Agreement),
];

impl Closing {
    /// Reads these words of a line, if they are all of such a phrase.
    pub(super) fn read(line: &str, words: &[Token]) -> Option<Closing> {
        let (first, last) = (words.first()?, words.last()?);
        let source = Source::new(first.source.line, &line[first.span.start..last.span.end]);
        let text = normalize(&source.text);
        let text = text.strip_prefix("result:").unwrap_or(&text);
        let text: String = text.split_whitespace().flat_map(|word| [" ", word]).collect();
        let cause = CAUSES.iter().find_map(|&(it, cause)| Some((text.strip_suffix(it)?, cause)));
        let (text, cause) = cause.map_or((&*text, None), |(text, cause)| (text, Some(cause)));
        let (who, fate) = VERBS.iter().find_map(|&(verbs, fate)| {
            verbs.iter().find_map(|verb| Some((letters(text.strip_suffix(verb)?), fate)))
        })?;
        let termination =
            if fate == Fate::Resigned { Some(Termination::Resignation) } else { cause };
        let is_whole = fate == Fate::Resigned || who.is_empty() == (fate == Fate::Drew);
        is_whole.then_some(Closing { source, termination, who, fate })
    }

    /// The result that the words give to a record, which has any other result already. `titled`
    /// are the players as a title names them.
    pub(super) fn outcome(
        &self,
        record: &Record,
        titled: Option<&BySide<String>>,
    ) -> Result<Outcome, RecordErrorKind> {
        let name = |side| record.name(side).or(titled.map(|names| names[side].as_str()));
        let named = BySide::from_fn(|side| name(side).is_some_and(|it| letters(it) == self.who));
        let winner = record.outcome().and_then(Outcome::winner);
        let is_winner = self.fate == Fate::Won;
        let implied = winner.map(|winner| if is_winner { winner } else { !winner });
        let side = match self.who.as_str() {
            _ if self.fate == Fate::Drew => return Ok(Outcome::Draw),
            "" => implied.or(Some(record.game().position().chooser())),
            _ if named.x && named.o => implied,
            _ if named.x || named.o => Some(if named.x { Side::X } else { Side::O }),
            "x" | "white" => Some(Side::X),
            "o" | "black" => Some(Side::O),
            who => match Piece::named(who) {
                Some(piece) => Some(if piece == record.starter() { Side::X } else { Side::O }),
                None => implied.filter(|&side| name(side).is_none()),
            },
        };
        let side = side.ok_or(RecordErrorKind::UnknownPlayer)?;
        Ok(Outcome::Win { winner: if is_winner { side } else { !side } })
    }
}

/// A name without its spaces and punctuation.
fn letters(name: &str) -> String {
    let is_kept = |c: &char| *c != ' ' && !c.is_ascii_punctuation();
    normalize(name).chars().filter(is_kept).collect()
}
