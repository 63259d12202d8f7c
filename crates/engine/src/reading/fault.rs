//! The readers' errors as codes, for a client to word.

use serde::Serialize;
use tostadas_rules::{IllegalMove, ParseMoveError, ParseSetupError, PositionError};
use tostadas_rules::{RecordError, RecordErrorKind, TagError};

/// Why a position or a game cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Fault {
    /// The kind of fault.
    pub code: FaultCode,
    /// The line, from 1.
    pub line: usize,
    /// The text at fault, shortened, if one piece of text is.
    pub token: Option<String>,
    /// Why a move is illegal.
    pub reason: Option<IllegalMove>,
}

/// The kind of a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum FaultCode {
    /// The text holds neither a position nor a game.
    NoGame,
    /// A token among the moves is not a move.
    NotAMove,
    /// A move names a square that does not exist.
    OffBoard,
    /// A move breaks the rules.
    IllegalMove,
    /// The `Rules` tag cannot be read.
    BadRules,
    /// A tag is malformed, unreadable or past a limit.
    BadTag,
    /// The result or the termination contradicts the board or a tag.
    WrongResult,
    /// A `{` has no `}`.
    OpenComment,
    /// The input does not look like text.
    NotText,
    /// A character in a position is neither a piece nor an empty square.
    BoardCharacter,
    /// A position does not have five ranks of five squares.
    BoardSize,
    /// A position does not end with the side to move.
    NoTurn,
    /// No game reaches a position's numbers of pieces.
    PieceCounts,
    /// A position's numbers of pieces say that the other side moves.
    WrongTurn,
    /// A position's side to move already has a goal.
    AlreadyWon,
    /// A move names row 0.
    RowZero,
    /// Squares stand among words, so that they may be a title's or moves.
    TitleOrMoves,
    /// The moves' numbers say that moves are missing.
    MissingMoves,
    /// Bare numbers may be squares or the moves' numbers.
    NumbersOrSquares,
    /// A position with no tag stands above moves that may start from it.
    StrayPosition,
    /// Closing words name somebody who is neither player.
    UnknownPlayer,
    /// Two tags, or two fields of a link, say different things.
    TagConflict,
    /// A link to a game has lost its end.
    CutLink,
}

impl Fault {
    pub(super) fn in_position(line: usize, error: &PositionError) -> Fault {
        let token = match error {
            PositionError::Notation(ParseSetupError::Character(stray)) => Some(stray.clone()),
            _ => None,
        };
        Fault { code: position_code(error), line, token, reason: None }
    }

    pub(super) fn in_record(error: RecordError) -> Fault {
        use RecordErrorKind as Kind;
        let (code, reason) = match &error.kind {
            Kind::Illegal(reason) => (FaultCode::IllegalMove, Some(*reason)),
            Kind::NoGame => (FaultCode::NoGame, None),
            Kind::Move(ParseMoveError::OffBoard) => (FaultCode::OffBoard, None),
            Kind::Move(_) => (FaultCode::NotAMove, None),
            Kind::Rules(_) => (FaultCode::BadRules, None),
            Kind::Position(error) => (position_code(error), None),
            Kind::WrongResult { .. } | Kind::TwoResults { .. } | Kind::WrongTermination(_) => {
                (FaultCode::WrongResult, None)
            }
            Kind::OpenComment | Kind::OpenVariation => (FaultCode::OpenComment, None),
            Kind::RowZero => (FaultCode::RowZero, None),
            Kind::TitleOrMoves => (FaultCode::TitleOrMoves, None),
            Kind::MissingMoves => (FaultCode::MissingMoves, None),
            Kind::NumbersOrSquares => (FaultCode::NumbersOrSquares, None),
            Kind::StrayPosition => (FaultCode::StrayPosition, None),
            Kind::UnknownPlayer => (FaultCode::UnknownPlayer, None),
            Kind::Tag(TagError::Repeated) => (FaultCode::TagConflict, None),
            Kind::CutLink => (FaultCode::CutLink, None),
            Kind::Line(_) => (FaultCode::NotText, None),
            _ => (FaultCode::BadTag, None),
        };
        Fault { code, line: error.line, token: error.token, reason }
    }
}

fn position_code(error: &PositionError) -> FaultCode {
    match error {
        PositionError::Notation(ParseSetupError::Character(_)) => FaultCode::BoardCharacter,
        PositionError::Notation(ParseSetupError::NoTurn) => FaultCode::NoTurn,
        PositionError::Notation(_) => FaultCode::BoardSize,
        PositionError::Turn { .. } => FaultCode::WrongTurn,
        PositionError::AlreadyWon(_) | PositionError::BothWon => FaultCode::AlreadyWon,
        _ => FaultCode::PieceCounts,
    }
}
