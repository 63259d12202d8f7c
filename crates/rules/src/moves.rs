use std::fmt;
use std::str::FromStr;

use crate::text::normalize;
use crate::{ParseSquareError, Square};

/// A drop, written `c3`, or a slide, written `c3-d2`. A [`Position`](crate::Position) judges it.
///
/// ```
/// use tostadas_rules::Move;
///
/// for text in ["c3-d2", "C3D2", "c3 → d2", "c3–d2!?"] {
///     assert_eq!(text.parse::<Move>()?.to_string(), "c3-d2");
/// }
/// # Ok::<(), tostadas_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts", as = "String"))]
pub enum Move {
    /// A piece from the hand goes down.
    Drop {
        /// Where it lands.
        to: Square,
    },
    /// A piece on the board goes one step.
    Slide {
        /// Where it stood.
        from: Square,
        /// Where it lands.
        to: Square,
    },
}

impl Move {
    /// Reads a move whose squares are numbered in reading order, from 1 (`a5`) to 25 (`e1`).
    ///
    /// ```
    /// use tostadas_rules::Move;
    ///
    /// assert_eq!(Move::from_numerals("13-19"), "c3-d2".parse().ok());
    /// assert_eq!(Move::from_numerals("26"), None);
    /// ```
    pub fn from_numerals(text: &str) -> Option<Move> {
        let square = |numeral: &str| {
            let at = numeral.trim_matches([' ', '-', '>']).parse::<u8>().ok()?.checked_sub(1)?;
            Square::new(at % 5, 4_u8.checked_sub(at / 5)?)
        };
        let text = normalize(text);
        match text.split_once('-').or_else(|| text.split_once(" to ")) {
            Some((from, to)) => Some(Move::Slide { from: square(from)?, to: square(to)? }),
            None => Some(Move::Drop { to: square(&text)? }),
        }
    }

    /// Where the piece stood, unless it came from the hand.
    #[inline]
    pub const fn from(self) -> Option<Square> {
        match self {
            Move::Drop { .. } => None,
            Move::Slide { from, .. } => Some(from),
        }
    }

    /// Where the piece lands.
    #[inline]
    pub const fn to(self) -> Square {
        match self {
            Move::Drop { to } | Move::Slide { to, .. } => to,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Drop { to } => to.fmt(f),
            Move::Slide { from, to } if f.width().is_some() => f.pad(&format!("{from}-{to}")),
            Move::Slide { from, to } => write!(f, "{from}-{to}"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why text is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text has neither a drop's form nor a slide's.
    #[error("not a move: a drop is written c3 and a slide c3-d2")]
    Syntax,
    /// The text has a move's form, with a square that does not exist.
    #[error("off the board: squares go from a1 to e5")]
    OffBoard,
}

impl From<ParseSquareError> for ParseMoveError {
    fn from(error: ParseSquareError) -> ParseMoveError {
        match error {
            ParseSquareError::Syntax => ParseMoveError::Syntax,
            ParseSquareError::OffBoard => ParseMoveError::OffBoard,
        }
    }
}

/// What may follow a move as a remark on it.
pub(crate) const MARKS: [char; 4] = ['!', '?', '#', '+'];

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let text = normalize(text);
        let text = text.trim_end_matches(MARKS).trim_end();
        let first_end = text
            .char_indices()
            .skip(1)
            .find(|(_, c)| !c.is_ascii_digit())
            .map_or(text.len(), |(at, _)| at);
        let (first, rest) = text.split_at(first_end);
        if rest.is_empty() {
            return Ok(Move::Drop { to: Square::read(first)? });
        }
        let second = rest.trim_start_matches([' ', '-', '>', '=']);
        let second = second.strip_prefix("to ").unwrap_or(second);
        match (Square::read(first), Square::read(second)) {
            (_, Err(ParseSquareError::Syntax)) => Err(ParseMoveError::Syntax),
            (from, to) => Ok(Move::Slide { from: from?, to: to? }),
        }
    }
}

/// Why a move may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts"))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// A piece stands where the move lands.
    #[error("that square is occupied")]
    Occupied,
    /// The first piece went on `c3` under `no-center`.
    #[error("under no-center the first piece may not go on c3")]
    Center,
    /// A slide came while pieces are in hand.
    #[error("pieces slide only once all eight are down")]
    MustDrop,
    /// A drop came with no piece in hand.
    #[error("all eight pieces are down, so a move is a slide, like c3-d2")]
    MustSlide,
    /// A slide starts on a square that the side to move does not hold.
    #[error("the side to move has no piece on the starting square")]
    NotYourPiece,
    /// A slide goes farther than one step.
    #[error("that is a jump: a piece slides one step, to an adjacent square")]
    Jump,
}
