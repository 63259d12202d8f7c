//! Splits one line of a record into tokens. It judges nothing.

use super::cursor::Cursor;
use super::token::{Kind, Source, Token};
use super::{RecordError, RecordErrorKind, link};
use crate::moves::MARKS;
use crate::text::normalize;
use crate::{Line, Move, Outcome, Side};

/// The comment and the variations that are open, by the lines on which they began.
#[derive(Debug, Default)]
pub(super) struct Brackets {
    comment: Option<usize>,
    variation: usize,
    depth: usize,
}

impl Brackets {
    pub(super) fn unclosed(&self) -> Option<RecordError> {
        match self.comment {
            Some(line) => Some(RecordError::on(line, "{", RecordErrorKind::OpenComment)),
            None if self.depth == 0 => None,
            None => Some(RecordError::on(self.variation, "(", RecordErrorKind::OpenVariation)),
        }
    }
}

/// The spellings of results, a longer one before any that it starts with.
const RESULTS: [(&str, Option<Outcome>); 10] = [
    ("1-0", Some(Outcome::Win { winner: Side::X })),
    ("1:0", Some(Outcome::Win { winner: Side::X })),
    ("0-1", Some(Outcome::Win { winner: Side::O })),
    ("0:1", Some(Outcome::Win { winner: Side::O })),
    ("1/2-1/2", Some(Outcome::Draw)),
    ("1/2", Some(Outcome::Draw)),
    ("½-½", Some(Outcome::Draw)),
    ("½", Some(Outcome::Draw)),
    ("0.5-0.5", Some(Outcome::Draw)),
    ("*", None),
];

/// Reads the value of a `Result` tag.
pub(super) fn read_result(text: &str) -> Option<Option<Outcome>> {
    let text = normalize(text).replace(' ', "");
    let spelled = RESULTS.iter().find(|(spelling, _)| *spelling == text);
    spelled.map(|&(_, outcome)| outcome).or(text.is_empty().then_some(None))
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | '|' | '.' | '…' | '"' | '\'' | '`') || MARKS.contains(&c)
}

fn ends_word(c: char) -> bool {
    is_separator(c) || matches!(c, '{' | '[' | '(' | ')' | '$' | ':' | ';')
}

/// The tokens of a line that stand outside comments and variations.
pub(super) fn tokens(line: &Line, open: &mut Brackets) -> Vec<Token> {
    let mut cursor = Cursor::new(&line.text);
    let (mut tokens, mut spent_quotes, mut linkless) = (Vec::new(), Vec::new(), 0);
    loop {
        if open.comment.is_some() {
            cursor.eat_while(|c| c != '}');
            open.comment = open.comment.filter(|_| !cursor.eat('}'));
        }
        while !cursor.sees(Cursor::leading_hash) && cursor.eat_if(is_separator) {}
        let from = cursor.at;
        let kind = match cursor.peek() {
            None => return tokens,
            Some('{') => {
                open.comment = Some(line.number);
                continue;
            }
            _ if cursor.attempt(|it| it.eat('$').then(|| it.digits())?).is_some() => continue,
            Some('[') if open.depth == 0 && !cursor.sees(Cursor::markdown_link) => {
                cursor.at += 1;
                Kind::Tag(cursor.tag(&mut spent_quotes))
            }
            _ if from >= linkless && cursor.attempt(|it| it.link(&mut linkless)).is_some() => {
                let closed = cursor.text(from, cursor.at).matches(')').count();
                open.depth = open.depth.saturating_sub(closed);
                Kind::Link
            }
            Some('(') => {
                open.variation = if open.depth == 0 { line.number } else { open.variation };
                (open.depth, cursor.at) = (open.depth + 1, from + 1);
                continue;
            }
            Some(c) if open.depth > 0 => {
                (open.depth, cursor.at) = (open.depth - usize::from(c == ')'), from + 1);
                continue;
            }
            _ if cursor.eat(':') => Kind::Colon,
            _ if cursor.eat(';') => Kind::Semicolon,
            _ => cursor
                .attempt(Cursor::result)
                .or_else(|| cursor.attempt(Cursor::number))
                .unwrap_or_else(|| cursor.word()),
        };
        let source = Source::new(line.number, cursor.text(from, cursor.at));
        tokens.push(Token { kind, source, span: cursor.span(from, cursor.at) });
    }
}

impl Cursor<'_> {
    fn result(&mut self) -> Option<Kind> {
        RESULTS.iter().find_map(|&(spelling, outcome)| {
            self.attempt(|cursor| {
                for (at, wanted) in spelling.char_indices() {
                    if at > 0 && (wanted == '-' || spelling[..at].ends_with('-')) {
                        cursor.eat_while(|c| c == ' ');
                    }
                    cursor.eat(wanted).then_some(())?;
                }
                cursor.peek().is_none_or(ends_word).then_some(Kind::Result(outcome))
            })
        })
    }

    /// `12.`, `12...`, `12)`, `12:`, or a bare `12` before a move. A date is none of these.
    fn number(&mut self) -> Option<Kind> {
        let from = self.at;
        self.digits()?;
        let value = normalize(self.text(from, self.at)).parse().unwrap_or(usize::MAX);
        let mark = self.peek();
        if !self.eat_if(|c| matches!(c, '.' | '…' | ')' | ':')) {
            let is_bare = self.sees(|it| {
                (it.eat_while(|c| is_separator(c) || c == ';') > 0).then(|| it.square())?
            });
            return is_bare.then_some(Kind::Number { value, continues: false });
        }
        let is_numeral = |it: &mut Self| matches!(it.word(), Kind::Numeral(_)).then_some(());
        if self.sees(Cursor::digits)
            && !self.sees(Cursor::result)
            && (mark == Some(':') || !self.sees(is_numeral))
        {
            return None;
        }
        let dots = |it: &mut Self| {
            it.eat_while(|c| c == ' ');
            (it.eat_while(|c| c == '.' || c == '…') > 0).then_some(())
        };
        Some(Kind::Number { value, continues: mark == Some('…') || self.attempt(dots).is_some() })
    }

    /// A letter and digits, on the board or not.
    fn square(&mut self) -> Option<()> {
        self.eat_if(|c| c.is_ascii_lowercase()).then(|| self.digits())?
    }

    /// A slide with spaces in it, such as `c3 -> d2` or `c3 to d2`.
    fn spaced_slide(&mut self, square: fn(&mut Self) -> Option<()>) -> Option<()> {
        square(self)?;
        self.eat_while(|c| c == ' ');
        let joined = self.eat_while(|c| matches!(c, '-' | '>' | '=')) > 0
            || "to ".chars().all(|c| self.eat(c));
        self.eat_while(|c| c == ' ');
        joined.then(|| square(self))?
    }

    fn word(&mut self) -> Kind {
        let from = self.at;
        let is_figure = self.sees(Cursor::digits);
        let square = if is_figure { Cursor::digits } else { Cursor::square };
        if self.attempt(|it| it.spaced_slide(square)).is_none() {
            self.at += 1;
        }
        self.eat_while(|c| !ends_word(c));
        // A date or a time is one word.
        let part = |it: &mut Self| it.eat_if(|c| c == '.' || c == ':').then(|| it.digits())?;
        while is_figure && self.attempt(part).is_some() {
            self.eat_while(|c| !ends_word(c));
        }
        let text = self.text(from, self.at);
        match text.parse() {
            Ok(m) => Kind::Move(m),
            Err(error) => Move::from_numerals(text).map_or(Kind::Word(error), Kind::Numeral),
        }
    }

    /// After a move `#` is a mark, but it also begins a heading's line, and a link.
    fn leading_hash(&mut self) -> Option<()> {
        (self.eat('#') && (self.at == 1 || self.eat('/'))).then_some(())
    }

    /// `[words](`, which is not a tag.
    fn markdown_link(&mut self) -> Option<()> {
        self.at += 1;
        self.eat_while(|c| !matches!(c, '[' | ']' | '"' | '\''));
        (self.eat(']') && self.eat('(')).then_some(())
    }

    /// A link, up to a space. Without one, `linkless` is set to how far there is none.
    fn link(&mut self, linkless: &mut usize) -> Option<()> {
        let from = self.at;
        self.eat_while(|c| !matches!(c, ' ' | '{'));
        *linkless = self.at;
        link::query(self.text(from, self.at))?;
        // An address bar shows the space in a name or a position as a space.
        let rest = |it: &mut Self| {
            let from = it.at;
            (it.eat(' ') && it.eat_while(|c| c != ' ') > 0).then_some(())?;
            let text = it.text(from, it.at);
            (text.contains('&') && text.contains('=') && !text.contains('?')).then_some(())
        };
        while self.attempt(rest).is_some() {}
        Some(())
    }
}
