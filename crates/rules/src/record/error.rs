use std::fmt;

use crate::text::excerpt;
use crate::{IllegalMove, LineError, Outcome, ParseMoveError, ParseRulesError, PositionError};
use crate::{Record, Termination};

/// Why a game in a record was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// The line, from 1.
    pub line: usize,
    /// The text at fault, shortened and safe to print, if one piece of text is.
    pub token: Option<String>,
    /// The reason.
    pub kind: RecordErrorKind,
}

impl RecordError {
    pub(super) fn at(line: usize, kind: RecordErrorKind) -> RecordError {
        RecordError { line, token: None, kind }
    }

    pub(super) fn on(line: usize, token: &str, kind: impl Into<RecordErrorKind>) -> RecordError {
        RecordError { line, token: Some(excerpt(token)), kind: kind.into() }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.token, &self.kind) {
            (_, RecordErrorKind::NoGame) => self.kind.fmt(f),
            (Some(token), kind) => write!(f, "line {}, at \"{token}\": {kind}", self.line),
            (None, kind) => write!(f, "line {}: {kind}", self.line),
        }
    }
}

impl std::error::Error for RecordError {}

/// The reason in a [`RecordError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The text holds neither a move nor a tag.
    #[error("no game found: a record has moves, like \"1. c3 c2 2. b2\"")]
    NoGame,
    /// One game was expected, and a second begins.
    #[error("a second game begins, and only one was expected")]
    SeveralGames,
    /// A token among the moves is not a move.
    #[error(transparent)]
    Move(#[from] ParseMoveError),
    /// A move breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The `Rules` tag cannot be read.
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
    /// The `Position` tag cannot be read, or is impossible.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A tag is malformed or past a limit.
    #[error(transparent)]
    Tag(#[from] TagError),
    /// The `Result` tag cannot be read.
    #[error("not a result: results are 1-0, 0-1, 1/2-1/2 and *")]
    UnknownResult,
    /// The `Termination` tag cannot be read.
    #[error("not a termination: use goal, resignation, time, agreement, limit or abandoned")]
    UnknownTermination,
    /// The result is not the one on the board.
    #[error("the result contradicts the board, which shows {board}")]
    WrongResult {
        /// The result on the board.
        board: Outcome,
    },
    /// The result after the moves is not the one given before, as in the `Result` tag.
    #[error("the result contradicts the {tag} that the record also gives")]
    TwoResults {
        /// The result in the tag.
        tag: Outcome,
    },
    /// The termination is not the one on the board.
    #[error("the termination \"{0}\" contradicts the board")]
    WrongTermination(Termination),
    /// A `{` has no `}`.
    #[error("this comment is never closed with }}")]
    OpenComment,
    /// The input could not be read.
    #[error(transparent)]
    Line(#[from] LineError),
    /// A `(` has no `)`.
    #[error("this variation is never closed with )")]
    OpenVariation,
    /// A move names row 0.
    #[error("rows are counted from 1, not from 0: squares go from a1 to e5")]
    RowZero,
    /// Squares stand among words, so that they may be a title's or the game's first moves.
    #[error(
        "this may be a title or the first moves: put a colon after a label, or start the moves with \"1.\""
    )]
    TitleOrMoves,
    /// A move number is higher than the moves before it allow.
    #[error("by this number, moves are missing before it")]
    MissingMoves,
    /// Bare numbers may be squares or move numbers.
    #[error("these numbers may be squares or move numbers: put a dot after each move number")]
    NumbersOrSquares,
    /// A position with no tag stands above moves that may start from it.
    #[error("the moves may start from this position: write it as [Position \"…\"], or take it out")]
    StrayPosition,
    /// Closing words name somebody who is neither player.
    #[error("that is neither player: write the result as 1-0 or 0-1")]
    UnknownPlayer,
    /// The `Starter` tag cannot be read.
    #[error("not a piece: the starter is gold or blue")]
    UnknownStarter,
    /// A link has lost its end.
    #[error("this link is cut short or broken across lines")]
    CutLink,
    /// A tag's name begins like this one, and its value would suit it.
    #[error("no such tag: write {0}, if that was meant")]
    MisspelledTag(&'static str),
}

/// Why a tag was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TagError {
    /// The tag does not have a tag's form.
    #[error("not a tag: a tag is written [Name \"value\"]")]
    Syntax,
    /// The name is not one word.
    #[error("a tag's name is one word")]
    Name,
    /// The name is one of those that a record writes from its game.
    #[error("Rules, Position, Result and Termination are written from the game")]
    Derived,
    /// Two tags say different things of the rules, the start, the starter or the ending.
    #[error("this was already given another value")]
    Repeated,
    /// The name or the value is past [`Record::TAG_LENGTH_LIMIT`].
    #[error("a tag is longer than the limit of {} characters", Record::TAG_LENGTH_LIMIT)]
    TooLong,
    /// The game is past [`Record::TAG_LIMIT`].
    #[error("a game has more than the limit of {} tags", Record::TAG_LIMIT)]
    TooMany,
}
