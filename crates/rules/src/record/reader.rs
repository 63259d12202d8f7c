use std::collections::VecDeque;
use std::io::BufRead;

use super::closing::Closing;
use super::doubt::Doubt;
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
    /// A line of a few numbers, until the next shows whether they are moves or a date.
    held: Vec<Token>,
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
            held: Vec::new(),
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
        let next = self.draft.following();
        Some(std::mem::replace(&mut self.draft, next).finish(result))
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
        if first.source.line == self.last_line || closing(&self.text, line).is_some() {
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
        let starts_line = line[0].source.line > self.last_line;
        let end = next.map_or(self.text.len(), |next| next.span.start);
        let text = self.text.get(..end).filter(|_| starts_line);
        self.draft.add_heading(&heading, text.unwrap_or_default());
        if next.is_none() {
            // A title's brackets need not match.
            self.open = Brackets::default();
        }
        length
    }

    /// Reads the words after a game's moves, and says how many tokens they are.
    fn last_words(&mut self) -> usize {
        let line = self.tokens.make_contiguous();
        if let Some((closing, length)) = closing(&self.text, line).filter(|_| self.stray.is_none())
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
            self.draft.doubt = None;
        }
        let (is_numeral, source) = (token.is_numeral(), token.source);
        match token.kind {
            Kind::Link => {
                // Moves below a link may be its own, which a mail program has wrapped.
                self.draft.doubt = Some(Doubt::new(source.error(RecordErrorKind::CutLink)));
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
        let tokens = tidy::tokens(&line, &mut self.open);
        let is_heading = self.stage == Stage::Heading;
        if is_heading {
            self.draft.diagram.add_line(&line);
        }
        self.text = line.text;
        let first = tokens.iter().find(|token| !token.is_number());
        let is_few_numbers = tokens.len() < 4
            && first.is_some()
            && tokens.iter().all(|token| token.is_numeral() || token.is_number());
        if is_heading && is_few_numbers && self.held.is_empty() {
            self.held = tokens;
        } else if !tokens.is_empty() {
            self.release_held(first);
            self.tokens.extend(tokens);
        }
    }

    /// Takes the held numbers as moves, unless what comes next shows them to be a title.
    fn release_held(&mut self, next: Option<&Token>) {
        let words = std::mem::take(&mut self.held);
        let is_title = match next.map(|token| &token.kind) {
            Some(Kind::Move(_) | Kind::Tag(_)) => !words.is_empty(),
            Some(Kind::Numeral(_)) => false,
            _ => words.len() == 1,
        };
        let counts_games = next.is_some_and(Token::is_move)
            && matches!(&words[..], [only] if only.is(&[&(self.games + 1).to_string()]));
        if !is_title {
            self.tokens.extend(words);
        } else if !counts_games {
            self.draft.add_heading(&Heading { words: &words, is_label: false }, "");
        }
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

/// The closing words with which the rest of a line begins, and how many tokens they are. Only a
/// result may follow them.
fn closing(text: &str, line: &[Token]) -> Option<(Closing, usize)> {
    const LONGEST: usize = 20;
    line.first().filter(|first| first.is_word())?;
    let words = line.iter().take(LONGEST).take_while(|it| it.is_word() || it.is_numeral()).count();
    line.get(words).is_none_or(|next| matches!(next.kind, Kind::Result(_))).then_some(())?;
    Some((Closing::read(text, &line[..words])?, words))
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
                None if !self.held.is_empty() => self.release_held(None),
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
