use std::io::BufRead;

use super::draft::{Draft, Source};
use super::lexer::{Lexer, Token};
use super::{Record, RecordError, RecordErrorKind};
use crate::{Lines, Outcome, ParseMoveError, Rules};

/// Reads the games of a record file, one at a time and in constant memory.
///
/// A new game begins after a result, at a tag that follows moves, or where the numbers start
/// again at `1.`. A bad game is one error, and the games after it are still read. Input with no
/// game gives one error too.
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
    lexer: Lexer,
    /// The line on which a comment that is still open began.
    comment_line: Option<usize>,
    /// The game being read, once it has a tag or a move, and the line on which it began.
    draft: Option<(Draft, usize)>,
    stage: Stage,
    /// The line on which the game last returned began, or 0.
    game_line: usize,
}

/// How far the game being read has come.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// Titles and tags.
    Heading,
    /// A move number, and no move yet.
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
            lexer: Lexer::default(),
            comment_line: None,
            draft: None,
            stage: Stage::Heading,
            game_line: 0,
        }
    }

    /// The line on which the game last returned began.
    pub fn game_line(&self) -> usize {
        self.game_line
    }

    fn draft(&mut self) -> &mut Draft {
        &mut self.draft.get_or_insert_with(|| (Draft::under(self.rules), self.lines.number())).0
    }

    fn finish(&mut self, closing: Option<(Outcome, Source)>) -> Option<Read> {
        let (draft, line) = self.draft.take()?;
        (self.stage, self.game_line) = (Stage::Heading, line);
        Some(draft.finish(closing))
    }

    /// Takes one token, and returns the game that it ends, if any.
    fn take(&mut self, token: Token) -> Option<Read> {
        let line = self.lines.number();
        if self.stage == Stage::Heading && self.starts_title(&token) {
            self.lexer.skip_line();
            return None;
        }
        let begins_game = matches!(token, Token::Tag(_) | Token::Number { restarts: true });
        let ended =
            if begins_game && self.stage == Stage::Moves { self.finish(None) } else { None };
        let text = self.lexer.token_text().to_owned();
        match token {
            Token::OpenComment => self.comment_line = Some(line),
            Token::Tag(tag) => {
                let draft = self.draft();
                if let Err(error) = tag.and_then(|(name, value)| draft.add_tag(line, &name, &value))
                {
                    draft.fail(RecordError::on(line, &text, error));
                }
            }
            Token::Number { .. } if self.stage == Stage::Heading => self.stage = Stage::Numbered,
            Token::Number { .. } => {}
            Token::Move(m) => {
                self.stage = Stage::Moves;
                self.draft().add_move(line, &text, m);
            }
            Token::Result(outcome) => {
                return self.finish(outcome.map(|outcome| (outcome, Source { line, text })));
            }
        }
        ended
    }

    /// Whether a token met before any move makes the rest of its line a title.
    fn starts_title(&mut self, token: &Token) -> bool {
        match token {
            Token::Move(Err(ParseMoveError::Syntax)) => true,
            // "Q4 results" is a title, but "f4 c3" is a game with a bad first move.
            Token::Move(Err(ParseMoveError::OffBoard)) => {
                !matches!(self.lexer.peek_token(), Some(Token::Move(Ok(_))))
            }
            _ => false,
        }
    }

    fn end_of_input(&mut self) -> Option<Read> {
        if let Some(line) = self.comment_line.take() {
            self.draft().fail(RecordError::on(line, "{", RecordErrorKind::OpenComment));
        } else if self.draft.is_none() && self.game_line == 0 {
            self.game_line = 1;
            return Some(Err(RecordError::at(1, RecordErrorKind::NoGame)));
        }
        self.finish(None)
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Read> {
        loop {
            while let Some(token) = self.lexer.next() {
                if let Some(game) = self.take(token) {
                    return Some(game);
                }
            }
            match self.lines.next() {
                None => return self.end_of_input(),
                Some(Ok(line)) => self.lexer = Lexer::new(line.text),
                Some(Err(error)) => {
                    let error = RecordError::at(self.lines.number(), error.into());
                    self.draft().fail(error);
                    return self.finish(None);
                }
            }
            if self.comment_line.is_some() && self.lexer.close_comment() {
                self.comment_line = None;
            }
        }
    }
}
