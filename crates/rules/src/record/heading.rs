//! Tells a title, or a label before moves, from a game whose first word is damaged.
//!
//! A doubtful title, such as `Ana c3` or `cc3`, is skipped only if the moves begin with `1.` or
//! reach the slides, which proves that no drop is missing. `Table B2` is always a title.

use super::token::{Kind, Token};
use super::{RecordError, RecordErrorKind, tags};
use crate::BySide;

/// So many squares in a line are a game's, whatever stands between them.
const GAME_LENGTH: usize = 4;
/// Words after which a few squares or numbers are not the game's beginning.
const REMARKS: [&str; 4] = ["opening", "note", "score", "date"];
/// The tokens that are looked at, so that a long line is not searched again for each game on it.
const LONGEST: usize = 200;

/// The words before a game's moves.
pub(super) struct Heading<'a> {
    pub words: &'a [Token],
    /// Whether moves follow on the same line.
    pub is_label: bool,
}

impl<'a> Heading<'a> {
    /// The heading with which the rest of a line begins, if it does.
    pub(super) fn of(line: &'a [Token]) -> Option<Heading<'a>> {
        let is_end = |token: &Token| match &token.kind {
            Kind::Tag(Ok((name, _))) => tags::is_known(name),
            kind => *kind == Kind::Link,
        };
        let line = &line[..line.iter().take(LONGEST).take_while(|token| !is_end(token)).count()];
        let begins_with_words = match line {
            [first, ..] if first.is_word() => true,
            [first, second, ..] if first.is_move() => second.kind == Kind::Colon,
            [only] => only.is_numeral(),
            // "12 May" and "2.5 hours"
            [first, second, ..]
                if first.is_numeral() || first.is_number() && second.is_numeral() =>
            {
                let words = line.iter().position(Token::is_word).unwrap_or(line.len());
                words < line.len().min(GAME_LENGTH) || first.is_number() && !first.begins_game()
            }
            _ => false,
        };
        begins_with_words.then_some(())?;
        let label = (1..line.len()).find(|&at| ends_label(line, at));
        let is_remark =
            is_comment(line) || line[0].is(&REMARKS) && squares(line).len() < GAME_LENGTH;
        let label = label.filter(|&at| are_moves(&line[at..]) && !is_remark);
        Some(Heading { words: &line[..label.unwrap_or(line.len())], is_label: label.is_some() })
    }

    /// Refuses words that cannot be skipped, since they hold a game or its damaged beginning.
    pub(super) fn check(&self) -> Result<(), RecordError> {
        let is_game = match self.words {
            words if is_comment(words) => false,
            [first, second, ..] if first.is_word() && second.is_move() && are_typos(self.words) => {
                true
            }
            words => squares(words).len() >= GAME_LENGTH,
        };
        if is_game { Err(self.refusal()) } else { Ok(()) }
    }

    /// The error if the words may be moves, and whether only numerals among them may.
    pub(super) fn doubt(&self) -> Option<(RecordError, bool)> {
        let last = self.words.split(is_colon).rfind(|part| !part.is_empty()).unwrap_or_default();
        let typos = if !self.is_label && are_typos(last) { last } else { &[] };
        let suspects = Vec::from_iter(squares(self.words).into_iter().chain(typos));
        let is_figure = |Token { source, .. }: &&Token| {
            source.text.starts_with(char::is_numeric) && !source.text.contains(char::is_alphabetic)
        };
        // A lone `3` may be what is left of `c3`.
        let is_numeric = self.words.len() > 1 && suspects.iter().all(is_figure);
        (!suspects.is_empty()).then(|| (self.refusal(), is_numeric))
    }

    /// The players of "Ana v Ben".
    pub(super) fn players(&self) -> Option<BySide<String>> {
        self.words.split(is_colon).find_map(|words| match words {
            [x, versus, o] if versus.is(&["v", "vs", "versus", "against"]) => {
                Some(BySide { x: x.source.text.clone(), o: o.source.text.clone() })
            }
            _ => None,
        })
    }

    /// Whether the words leave no doubt that another game begins.
    pub(super) fn names_game(&self) -> bool {
        let is_count = |token: &Token| token.is_number() || token.is_numeral();
        self.players().is_some()
            || self.words.windows(2).take(2).any(|it| it[0].is(&["game"]) && is_count(&it[1]))
    }

    fn refusal(&self) -> RecordError {
        let first = &self.words[0];
        if first.is_word() && !first.is_prose() {
            first.source.not_a_move()
        } else {
            first.source.error(RecordErrorKind::TitleOrMoves)
        }
    }
}

fn are_typos(words: &[Token]) -> bool {
    !words.iter().any(Token::is_prose)
}

/// A colon, or a number that ends in one.
fn is_colon(token: &Token) -> bool {
    token.source.text.ends_with([':', '：'])
}

fn is_comment(line: &[Token]) -> bool {
    line[0].is(&["#"])
}

/// Whether a label can end before this token: at `1.`, or after a colon, a dash or "Game 2".
fn ends_label(line: &[Token], at: usize) -> bool {
    let (before, next) = (&line[at - 1], &line[at]);
    let is_play = |token: &Token| token.played().is_some();
    let follows_label = is_colon(before)
        || before.is(&["-"])
        || at > 1 && line[at - 2].is(&["game"]) && (before.is_number() || before.is_numeral());
    if next.is_number() {
        let is_first = next.begins_game() && next.source.text.ends_with(['.', '．', ')']);
        (follows_label || is_first) && line.get(at + 1).is_some_and(is_play)
    } else {
        follows_label && is_play(next)
    }
}

/// Whether what follows a label is a game, rather than a title's remark on a square.
fn are_moves(rest: &[Token]) -> bool {
    let moves = rest.iter().filter(|token| token.played().is_some()).count();
    let closes = |token: &Token| token.is(&["wins", "resigns", "draw"]);
    let is_plain = !rest.iter().any(Token::is_word) || moves > 1 && rest.last().is_some_and(closes);
    squares(rest).len() >= GAME_LENGTH || is_plain && rest.len() > 1
}

/// The tokens that may be moves. The name of a table is none, nor a number among words.
fn squares(line: &[Token]) -> Vec<&Token> {
    let has_digit = |token: &Token| token.source.text.contains(char::is_numeric);
    let is_square = |&(at, token): &(usize, &Token)| {
        let before = at.checked_sub(1).map(|at| &line[at]);
        match token.kind {
            Kind::Move(_) => !before.is_some_and(|it| it.is(&["table", "board", "room", "group"])),
            Kind::Numeral(_) => before.into_iter().chain(line.get(at + 1)).any(has_digit),
            _ => false,
        }
    };
    line.iter().enumerate().filter(is_square).map(|(_, token)| token).collect()
}
