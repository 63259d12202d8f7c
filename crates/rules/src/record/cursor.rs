//! A place in a line.

use std::ops::Range;

use crate::text::{fold, latin};

/// A line is matched on folded characters, and quoted from the original ones.
pub(super) struct Cursor<'a> {
    original: &'a str,
    /// Each visible character folded, with where it starts in `original`.
    folded: Vec<(char, usize)>,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(line: &'a str) -> Cursor<'a> {
        let folded = line.char_indices().filter_map(|(at, c)| Some((latin(fold(c)?), at)));
        Cursor { original: line, folded: folded.collect(), at: 0 }
    }

    pub(super) fn span(&self, from: usize, to: usize) -> Range<usize> {
        let offset = |at: usize| self.folded.get(at).map_or(self.original.len(), |&(_, at)| at);
        offset(from)..offset(to)
    }

    pub(super) fn text(&self, from: usize, to: usize) -> &'a str {
        &self.original[self.span(from, to)]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.folded.get(self.at).map(|&(c, _)| c)
    }

    pub(super) fn eat_if(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let found = self.peek().is_some_and(wanted);
        self.at += usize::from(found);
        found
    }

    pub(super) fn eat(&mut self, wanted: char) -> bool {
        self.eat_if(|c| c == wanted)
    }

    /// Returns how many characters were eaten.
    pub(super) fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> usize {
        let from = self.at;
        while self.eat_if(&wanted) {}
        self.at - from
    }

    /// Runs `read`, and goes back to where it began unless it finds something.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let from = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = from;
        }
        found
    }

    /// Whether `read` finds something here. The place stays as it is.
    pub(super) fn sees<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        let from = self.at;
        let found = read(self);
        self.at = from;
        found.is_some()
    }

    pub(super) fn digits(&mut self) -> Option<()> {
        (self.eat_while(|c| c.is_ascii_digit()) > 0).then_some(())
    }
}
