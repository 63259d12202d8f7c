//! Takes the layout out of a line's tokens: bullets, semicolons and the comments after them.

use super::closing::Closing;
use super::lexer::{self, Brackets};
use super::token::{Kind, Source, Token};
use super::{TagError, plain_tag_name};
use crate::text::normalize;
use crate::{Line, Piece, Rules, Setup};

const BULLETS: [&str; 9] = ["*", "-", ">", "•", "·", "‣", "◦", "▪", "●"];

/// The tokens of a line that mean something.
pub(super) fn tokens(line: &Line, open: &mut Brackets) -> Vec<Token> {
    let mut tokens = lexer::tokens(line, open);
    let bullets = tokens.iter().take_while(|token| token.is(&BULLETS)).count();
    // By itself, `*` is a result.
    tokens.drain(..bullets.min(tokens.len().saturating_sub(1)));
    if let Some(tag) = bare_tag(line, &tokens) {
        *open = Brackets::default();
        return vec![tag];
    }
    if let Some(at) = comment_start(&line.text, &tokens) {
        *open = Brackets::default();
        tokens.truncate(at);
    }
    tokens.retain(|token| token.kind != Kind::Semicolon);
    tokens
}

/// The position with which a line begins, or one rank of it, unless that is empty.
pub(super) fn board(line: &str) -> Option<&str> {
    let first = line.split_whitespace().next()?;
    let cells = normalize(line).replace(' ', "");
    let is_rank = cells.len() == 5 && cells.chars().all(|c| "xo.-_".contains(c));
    let is_board = is_rank || first.matches('/').count() == 4;
    let has_piece = if is_rank { cells } else { normalize(first) }.contains(['x', 'o']);
    let is_wordy = normalize(first).contains(|c: char| c.is_alphabetic() && !"xo".contains(c));
    (is_board && has_piece && !is_wordy).then_some(if is_rank { line } else { first })
}

/// A line such as `Rules: classic`, which would change the game if it were skipped as a title.
fn bare_tag(line: &Line, tokens: &[Token]) -> Option<Token> {
    let name = tokens.first().filter(|token| token.is_word())?;
    let rest = line.text[name.span.end..].trim();
    let value = rest.trim_start_matches([':', '：', '=', ',', ';']).trim();
    let has_colon = tokens.get(1).is_some_and(|token| token.kind == Kind::Colon);
    let is_tag = name.is(&["rules", "variant"]) && (has_colon || value.parse::<Rules>().is_ok())
        || name.is(&["position", "fen"]) && (has_colon || value.parse::<Setup>().is_ok())
        || name.is(&["starter"]) && Piece::named(value).is_some()
        || name.is(&["x", "o", "white", "black"])
            && has_colon
            && tokens[2..].iter().all(Token::is_prose);
    let tag = if is_tag && !normalize(value).is_empty() {
        Ok((plain_tag_name(&name.source.text), value.to_owned()))
    } else if normalize(rest).ends_with("\"]") && !line.text.contains('[') {
        Err(TagError::Syntax)
    } else {
        return None;
    };
    let span = name.span.start..line.text.len();
    let source = Source::new(line.number, &line.text[span.clone()]);
    Some(Token { kind: Kind::Tag(tag), source, span })
}

/// The semicolon that begins a comment. One that may stand between moves does not, so that what
/// follows it is read or refused.
fn comment_start(text: &str, tokens: &[Token]) -> Option<usize> {
    let is_play = |token: &Token| token.played().is_some() || token.is_number();
    let part = |at: usize| tokens[at + 1..].iter().take_while(|it| it.kind != Kind::Semicolon);
    let prose = |at: usize| part(at).filter(|token| token.is_prose()).count();
    let is_parting = |&at: &usize| part(at).next().is_some_and(|it| is_play(it) || prose(at) == 0);
    let semicolons =
        Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Semicolon));
    let is_only = semicolons.len() == 1;
    let parting = semicolons.iter().rposition(is_parting).filter(|_| !is_only);
    let at = *semicolons.get(parting.map_or(0, |last| last + 1))?;

    let (before, after, prose) = (&tokens[..at], &tokens[at + 1..], prose(at));
    let is_spaced =
        text[..tokens[at].span.start].chars().next_back().is_none_or(char::is_whitespace);
    let is_pgn = is_only && before.iter().any(Token::is_number);
    let last_words = after.iter().rposition(|token| !token.is_word()).map_or(0, |at| at + 1);
    let closes = Closing::read(text, &after[last_words..]).is_some();
    let is_comment = match after.first()? {
        _ if prose == 0 => false,
        first if is_play(first) => is_spaced && is_pgn && prose > 1 && !closes,
        first if !first.is_word() => false,
        _ if after.iter().any(|token| token.played().is_some()) => {
            (is_spaced || is_pgn) && !before.last().is_some_and(Token::is_word)
        }
        _ => is_spaced || !closes && (prose > 1 || is_pgn),
    };
    is_comment.then_some(at)
}
