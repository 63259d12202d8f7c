use std::collections::VecDeque;
use std::io::BufRead;

use super::closing::Closing;
use super::draft::Draft;
use super::heading::Heading;
use super::lexer::Brackets;
use super::token::{Kind, Source, Token};
use super::{Record, RecordError, RecordErrorKind, link, tidy};
use crate::{Line, Lines, Move, Outcome, Rules};

/// Reads the games of a record file, one at a time and in constant memory.
///
/// A new game begins after a result or closing words, at a tag or a link, where the numbers start
/// again at `1.`, and on the line after a won game. A bad game is one error, and the games after
/// it are still read. Input with no game gives one error too.
///
/// ```
/// use tostadas_rules::Reader;
///
/// let file = "1. c3 c3 1-0\n1. b2 c3 0-1";
/// let games: Vec<_> = Reader::new(file.as_bytes()).collect();
/// let error = games[0].as_ref().map_err(ToString::to_string).err();
/// assert_eq!(error.as_deref(), Some("line 1, at \"c3\": that square is occupied"));
/// assert!(games[1].is_ok());
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    rules: Rules,
    /// The last line read, and its tokens that are still to be taken.
    text: String,
    tokens: VecDeque<Token>,
    open: Brackets,
    /// The line of the token last taken.
    last_line: usize,
    draft: Draft,
    stage: Stage,
    /// The error for words below an unfinished game, unless they prove to be the next one's title.
    stray: Option<RecordError>,
    /// How many games have been returned, and the line on which the last began.
    games: usize,
    game_line: usize,
}

/// How far the game being read has come.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// Titles and tags.
    Heading,
    /// A label or a move number, and no move yet.
    Numbered,
    Moves,
}

type Read = Result<Record, RecordError>;

impl<R: BufRead> Reader<R> {
    /// Reads games from `input`, in any encoding that [`Lines`] knows.
    pub fn new(input: R) -> Reader<R> {
        Reader::under(Rules::default(), input)
    }

    /// Reads games, and judges those that name no rules under these.
    pub fn under(rules: Rules, input: R) -> Reader<R> {
        Reader {
            lines: Lines::new(input),
            rules,
            text: String::new(),
            tokens: VecDeque::new(),
            open: Brackets::default(),
            last_line: 0,
            draft: Draft::under(rules),
            stage: Stage::Heading,
            stray: None,
            games: 0,
            game_line: 0,
        }
    }

    /// The line on which the game last returned began.
    pub fn game_line(&self) -> usize {
        self.game_line
    }

    fn finish(&mut self, result: Option<(Outcome, Source)>) -> Option<Read> {
        (self.stage, self.stray) = (Stage::Heading, None);
        (self.game_line, self.games) = (self.draft.line?, self.games + 1);
        Some(std::mem::replace(&mut self.draft, Draft::under(self.rules)).finish(result))
    }

    /// Takes some of the line's tokens, or else ends the game that they are no part of.
    fn step(&mut self) -> Option<Read> {
        if self.stage == Stage::Moves && self.begins_next_game() {
            return self.finish(None);
        }
        let taken = match self.stage {
            Stage::Heading => self.heading(),
            Stage::Numbered => 0,
            Stage::Moves => self.last_words(),
        };
        self.last_line = self.tokens.front()?.source.line;
        if taken > 0 {
            self.tokens.drain(..taken);
            return None;
        }
        let token = self.tokens.pop_front()?;
        self.take(token)
    }

    fn begins_next_game(&mut self) -> bool {
        let line = self.tokens.make_contiguous();
        let Some(first) = line.first() else { return false };
        let is_result = matches!(first.kind, Kind::Result(_));
        if first.begins_game() || self.draft.closing.is_some() && !is_result {
            return true;
        }
        if first.source.line == self.last_line || Closing::read(&self.text, line).is_some() {
            return false;
        }
        // At most one piece is in hand after a win, so two more drops are another game's.
        let is_drop = |token: &&Token| matches!(token.played(), Some(Move::Drop { .. }));
        let drops = line.iter().filter(|it| !it.is_number()).take(2).take_while(is_drop).count();
        let follows_gap = first.source.line > self.last_line + 1;
        match Heading::of(line) {
            Some(heading) if first.is_word() => self.draft.is_over() || heading.names_game(),
            _ => self.draft.is_over() && drops > usize::from(!follows_gap),
        }
    }

    /// Reads a title or a label, and says how many tokens it has.
    fn heading(&mut self) -> usize {
        let line = self.tokens.make_contiguous();
        let Some(heading) = Heading::of(line) else { return 0 };
        let (length, next) = (heading.words.len(), line.get(heading.words.len()));
        if let Err(error) = heading.check() {
            self.draft.fail(error);
            self.stage = Stage::Moves;
            return 1;
        }
        if let Some(names) = heading.players() {
            self.draft.players = Some((names, heading.is_label));
        }
        match heading.doubt() {
            Some((error, true)) => _ = self.draft.numeric_doubt.get_or_insert(error),
            Some((error, false)) => _ = self.draft.doubt.get_or_insert(error),
            None => {}
        }
        if next.is_none() {
            // A title's brackets need not match.
            self.open = Brackets::default();
        }
        length
    }

    /// Reads the words after a game's moves, and says how many tokens they are.
    fn last_words(&mut self) -> usize {
        let line = self.tokens.make_contiguous();
        if let Some((closing, length)) =
            Closing::read(&self.text, line).filter(|_| self.stray.is_none())
        {
            self.draft.closing = Some(closing);
            return length;
        }
        let heading = Heading::of(line).filter(|_| line[0].source.line > self.last_line);
        match heading.filter(|it| line[0].is_prose() && it.doubt().is_none()) {
            Some(heading) => {
                self.stray.get_or_insert(line[0].source.not_a_move());
                heading.words.len()
            }
            None => 0,
        }
    }

    /// Takes one token, and returns the game that it completes, if any.
    fn take(&mut self, token: Token) -> Option<Read> {
        if let Some(error) = self.stray.take() {
            self.draft.fail(error);
        }
        if token.begins_game() {
            // What stood above was a title, but a position there may still be the game's start.
            self.draft.doubt.take_if(|doubt| doubt.kind != RecordErrorKind::StrayPosition);
            self.draft.numeric_doubt = None;
        }
        let (is_numeral, source) = (token.is_numeral(), token.source);
        match token.kind {
            Kind::Link => {
                // Moves below a link may be its own, which a mail program has wrapped.
                self.draft.doubt = Some(source.error(RecordErrorKind::CutLink));
                (self.game_line, self.games) = (source.line, self.games + 1);
                self.stage = Stage::Heading;
                return Some(link::read(&source, self.rules));
            }
            Kind::Tag(tag) => {
                let tag = tag.as_ref().map(|(name, value)| (name.as_str(), value.as_str()));
                self.draft.add_tag(&source, tag.map_err(|&error| error));
            }
            Kind::Number { value, continues } => {
                // In a list of games, the first number is the game's.
                let counts_games = self.stage == Stage::Heading && value == self.games + 1;
                self.draft.add_number(&source, if counts_games { 1 } else { value }, continues);
                self.stage =
                    if self.stage == Stage::Moves { Stage::Moves } else { Stage::Numbered };
            }
            Kind::Result(outcome) => return self.finish(outcome.map(|it| (it, source))),
            Kind::Move(m) | Kind::Numeral(m) => {
                self.stage = Stage::Moves;
                self.draft.add_move(&source, m, is_numeral);
            }
            Kind::Word(_) | Kind::Colon | Kind::Semicolon => {
                self.stage = Stage::Moves;
                self.draft.fail(source.not_a_move());
            }
        }
        None
    }

    fn take_line(&mut self, line: Line) {
        if let Some(board) = tidy::board(&line.text).filter(|_| self.stage == Stage::Heading) {
            let error = RecordError::on(line.number, board, RecordErrorKind::StrayPosition);
            self.draft.doubt.get_or_insert(error);
        }
        self.tokens = tidy::tokens(&line, &mut self.open).into();
        self.text = line.text;
    }

    fn end_of_input(&mut self) -> Option<Read> {
        if let Some(error) = self.stray.take().or(std::mem::take(&mut self.open).unclosed()) {
            self.draft.fail(error);
        } else if self.draft.line.is_none() && self.games == 0 {
            self.draft.fail(RecordError::at(1, RecordErrorKind::NoGame));
        }
        self.finish(None)
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Read> {
        loop {
            while !self.tokens.is_empty() {
                if let Some(game) = self.step() {
                    return Some(game);
                }
            }
            match self.lines.next() {
                None => return self.end_of_input(),
                Some(Ok(line)) => self.take_line(line),
                Some(Err(error)) => {
                    self.draft.fail(RecordError::at(self.lines.number(), error.into()));
                    return self.finish(None);
                }
            }
        }
    }
}
