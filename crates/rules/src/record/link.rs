//! Our own links to a game, which docs/links.md describes.

use super::draft::Draft;
use super::lexer::{self, Brackets};
use super::token::{Kind, Source};
use super::{Record, RecordError, RecordErrorKind, TagError};
use crate::text::{fold, normalize};
use crate::{Game, Line, Piece, Position, Rules, Setup};

/// What a sentence or a chat app puts after a link.
const TRAILING: &str = ".,;:!?'*_~)]}…";
/// What ends a link even with no space after it.
const ENDING: &str = "\"<>“”»。，、；：！？）」』】》";

/// A link's query, if the text holds a link that should have a game in it.
pub(super) fn query(text: &str) -> Option<String> {
    let narrow = |c: char| match fold(c) {
        Some(plain) if plain.is_ascii_alphanumeric() && !c.is_ascii() => plain,
        _ => c,
    };
    let text: String = text.contains('?').then(|| text.chars().map(narrow).collect())?;
    let lower = text.to_ascii_lowercase();
    let route = ["#/", "%23/"].iter().find_map(|mark| Some(lower.rfind(mark)? + mark.len()))?;
    let (screen, query) = lower[route..].split_once('?')?;
    let has_game = match screen.trim_end_matches('/') {
        "replay" | "review" => true,
        "analysis" | "bot" => query.contains("moves=") || query.contains("start="),
        _ => false,
    };
    has_game.then(|| text[text.len() - query.len()..].to_owned())
}

/// The fields of a link, without the punctuation that follows it, and whether that has an
/// ellipsis, with which apps shorten what they show.
fn fields(link: &str) -> (Vec<(String, String)>, bool) {
    let decode = |query: &str| {
        let fields = form_urlencoded::parse(query.as_bytes());
        Vec::from_iter(fields.map(|(name, value)| (name.to_ascii_lowercase(), value.into_owned())))
    };
    let query = query(link).unwrap_or_default().replace("&amp;", "&");
    let (first, last) = query.split_at(query.rfind('&').unwrap_or(0));
    let last = last.split(|c| ENDING.contains(c)).next().unwrap_or_default();
    // A position's last dots are its own.
    let is_position = decode(last).iter().any(|(_, value)| value.parse::<Setup>().is_ok());
    let kept = last.trim_end_matches(|c| !is_position && TRAILING.contains(c));
    let has_ellipsis = ["…", "..."].iter().any(|dots| last[kept.len()..].contains(dots));
    (decode(&[first, kept].concat()), has_ellipsis)
}

/// Reads the game in a link, under `rules` unless it names others.
pub(super) fn read(link: &Source, rules: Rules) -> Result<Record, RecordError> {
    let (fields, has_ellipsis) = fields(&link.text);
    let field = |name: &str| {
        let mut values = fields.iter().filter(|(known, _)| known == name).map(|(_, value)| value);
        let first = values.next();
        match values.find(|&value| Some(value) != first) {
            Some(other) => Err(Source::new(link.line, other).error(TagError::Repeated)),
            None => Ok(first.map(String::as_str)),
        }
    };
    let end = field("end")?.map(|end| end.split_once('.').unwrap_or((end, "")));
    let (result, termination) = end.unzip();
    // A game that was called off has no result.
    let draw = if termination.is_some_and(|it| normalize(it) == "abandoned") { "*" } else { "1/2" };
    let result = result.map(|it| if normalize(it) == "draw" { draw } else { it });
    let tags = [
        ("Rules", field("rules")?),
        ("Position", field("start")?),
        ("X", field("x")?),
        ("O", field("o")?),
        ("Result", result),
        ("Termination", termination),
    ];
    let mut draft = Draft::under(rules);
    for (name, value) in tags {
        if let Some(value) = value.filter(|value| !value.is_empty()) {
            draft.add_tag(&Source::new(link.line, value), Ok((name, value)));
        }
    }
    let moves = field("moves")?;
    for text in moves.unwrap_or_default().split(['.', ',', ' ']).filter(|text| !text.is_empty()) {
        let source = Source::new(link.line, text);
        match text.parse() {
            Ok(m) => draft.add_move(&source, m, false),
            Err(_) => draft.fail(source.not_a_move()),
        }
    }
    let mut record = draft.finish(None)?;
    if moves.or(field("start")?).is_none() || has_ellipsis && record.outcome().is_none() {
        return Err(link.error(RecordErrorKind::CutLink));
    }
    // Against a bot, the person's piece is gold.
    let usual =
        if field("side")?.is_some_and(|side| normalize(side) == "o") { "blue" } else { "gold" };
    let starter = field("starter")?.filter(|it| !it.is_empty()).unwrap_or(usual);
    let bad_starter = || Source::new(link.line, starter).error(RecordErrorKind::UnknownStarter);
    let starter = Piece::named(starter).ok_or_else(bad_starter)?;
    record.set_starter(starter).map_err(|error| link.error(error))?;
    Ok(record)
}

impl Position {
    /// The position that a link to a game shows, if the text has such a link: the one after `at`
    /// moves, or else the last. `rules` hold unless the link names others.
    ///
    /// ```
    /// use tostadas_rules::{Position, Rules};
    ///
    /// let text = "Look: http://localhost:5544/#/analysis?moves=c3.b2&at=1.";
    /// let position = Position::in_link(text, Rules::default()).ok_or("no link")??;
    /// assert_eq!(position.to_string(), "...../...../..x../...../..... o");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_link(text: &str, rules: Rules) -> Option<Result<Position, RecordError>> {
        let line = text.contains('?').then(|| Line { number: 1, text: text.to_owned() })?;
        let mut links = lexer::tokens(&line, &mut Brackets::default());
        links.retain(|token| token.kind == Kind::Link);
        if let Some(second) = links.get(1) {
            return Some(Err(second.source.error(RecordErrorKind::SeveralGames)));
        }
        let link = &links.first()?.source;
        let at = fields(&link.text).0.into_iter().find(|(name, _)| name == "at");
        let at = at.and_then(|(_, at)| at.parse().ok()).unwrap_or(usize::MAX);
        let shown = |game: &Game| game.positions().nth(at).unwrap_or(game.position());
        Some(read(link, rules).map(|record| shown(record.game())))
    }
}
