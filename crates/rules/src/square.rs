use std::fmt;
use std::str::FromStr;

use crate::text::normalize;

/// One of the 25 squares, from `a1` (bottom left) to `e5`.
///
/// ```
/// use tostadas_rules::Square;
///
/// let square: Square = "d2".parse()?;
/// assert_eq!((square.file(), square.rank(), square.index()), (3, 1, 8));
/// assert!(square.neighbors().contains(Square::CENTER));
/// # Ok::<(), tostadas_rules::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts", as = "String"))]
pub struct Square(pub(crate) u8);

impl Square {
    /// The number of squares.
    pub const COUNT: usize = 25;
    /// `c3`.
    pub const CENTER: Square = Square(12);

    /// The square on a file and a rank, both counted from 0, if it is on the board.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 5 && rank < 5 { Some(Square(rank * 5 + file)) } else { None }
    }

    /// The square with this [`index`](Self::index), if there is one.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Square> {
        if index < Self::COUNT { Some(Square(index as u8)) } else { None }
    }

    /// 0 for `a1`, 1 for `b1`, and so on to 24 for `e5`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column: 0 for `a` to 4 for `e`.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % 5
    }

    /// The row: 0 for `1` to 4 for `5`.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / 5
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: &str = "a1b1c1d1e1a2b2c2d2e2a3b3c3d3e3a4b4c4d4e4a5b5c5d5e5";
        f.pad(&NAMES[2 * self.index()..][..2])
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why text is not a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSquareError {
    /// The text is not a letter and a number.
    #[error("not a square: a square is a letter and a digit, like c3")]
    Syntax,
    /// The letter or the number is out of range.
    #[error("off the board: squares go from a1 to e5")]
    OffBoard,
}

impl Square {
    /// Reads text that has already been normalized.
    pub(crate) fn read(text: &str) -> Result<Square, ParseSquareError> {
        match text.as_bytes() {
            [file @ b'a'..=b'e', rank @ b'1'..=b'5'] => Ok(Square((rank - b'1') * 5 + file - b'a')),
            [b'a'..=b'z', digits @ ..]
                if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) =>
            {
                Err(ParseSquareError::OffBoard)
            }
            _ => Err(ParseSquareError::Syntax),
        }
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        Square::read(&normalize(text))
    }
}
