//! Reads a tag as it is written.

use super::cursor::Cursor;
use super::{TagError, is_tag_name_part, plain_tag_name};
use crate::Move;

impl Cursor<'_> {
    /// What follows a `[`: a name, then a value in any quotes or none, then `]`. `spent`
    /// has the plain quotes that close no tag in the rest of the line, which is not searched again.
    pub(super) fn tag(&mut self, spent: &mut Vec<char>) -> Result<(String, String), TagError> {
        self.eat_while(|c| c == ' ');
        let name_start = self.at;
        self.eat_while(is_tag_name_part);
        let name = plain_tag_name(self.text(name_start, self.at));
        self.eat_while(|c| matches!(c, ' ' | ':' | '='));
        let value = match self.peek() {
            Some(quote @ ('"' | '\'')) => self.quoted(quote, spent),
            _ => {
                let from = self.at;
                self.eat_while(|c| c != ']');
                let value = self.text(from, self.at).trim().to_owned();
                // `[c3, c2]` is a list of moves.
                (self.eat(']') && name.parse::<Move>().is_err()).then_some(value)
            }
        };
        value.filter(|_| !name.is_empty()).map(|value| (name, value)).ok_or(TagError::Syntax)
    }

    /// A value runs to the first quote before a `]`, so quotes inside it need no escape. One that
    /// opens with a plain quote ends at a plain one if it can, so that it may hold curly ones.
    fn quoted(&mut self, quote: char, spent: &mut Vec<char>) -> Option<String> {
        let opens_plain = self.text(self.at, self.at + 1).starts_with(quote);
        self.at += 1;
        let from = self.at;
        let mut end = None;
        if opens_plain && !spent.contains(&quote) {
            end = self.attempt(|cursor| cursor.closing_quote(quote, true));
            spent.extend(end.is_none().then_some(quote));
        }
        let end = end.or_else(|| self.closing_quote(quote, false))?;
        // Counted from the opening quote, since the value may begin with an invisible character.
        let mut rest = self.text(from - 1, end).chars().skip(1).peekable();
        let mut value = String::new();
        while let Some(c) = rest.next() {
            value.push(rest.next_if(|&next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
        }
        Some(value)
    }

    /// Goes past the closing quote and its `]`, and returns where the quote is.
    fn closing_quote(&mut self, quote: char, plain: bool) -> Option<usize> {
        loop {
            let (end, c) = (self.at, self.peek()?);
            let written = self.text(end, end + 1);
            let escapes = written == "\\";
            let closes = c == quote && (!plain || written.starts_with(quote));
            self.at += 1;
            if escapes {
                self.eat_if(|c| c == '\\' || c == '"');
            } else if closes {
                self.eat_while(|c| c == ' ');
                if self.eat(']') {
                    return Some(end);
                }
            }
        }
    }
}
