use std::fmt::{self, Write};
use std::str::FromStr;

use crate::text::{excerpt, normalize};
use crate::{BySide, Position, Side, Square, SquareSet};

/// Pieces and a side to move, not yet checked. [`Position::new`](crate::Position::new) checks them.
///
/// It is written as ranks 5 down to 1, then the side whose piece goes next. That may be left
/// out while pieces are in hand, and a digit may stand for so many empty squares.
///
/// ```
/// use tostadas_rules::{Setup, Side};
///
/// let setup: Setup = "O..../.XOX./..XO./.XO../..... X".parse()?;
/// assert_eq!((setup.pieces.x.len(), setup.turn), (4, Side::X));
/// # Ok::<(), tostadas_rules::ParseSetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts", as = "String"))]
pub struct Setup {
    /// Where each side's pieces stand.
    pub pieces: BySide<SquareSet>,
    /// The side whose piece goes next.
    pub turn: Side,
}

impl Default for Setup {
    /// The empty board.
    fn default() -> Setup {
        Setup { pieces: BySide::default(), turn: Side::X }
    }
}

impl Setup {
    /// The side that has a piece on the square, if any.
    #[inline]
    pub fn side_at(&self, square: Square) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.pieces[side].contains(square))
    }
}

/// The squares in the order of the notation.
fn reading_order() -> impl Iterator<Item = Square> {
    (0..5).rev().flat_map(|rank| (0..5).filter_map(move |file| Square::new(file, rank)))
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(31);
        for square in reading_order() {
            text.push(match self.side_at(square) {
                Some(Side::X) => 'x',
                Some(Side::O) => 'o',
                None => '.',
            });
            if square.file() == 4 {
                text.push(if square.rank() == 0 { ' ' } else { '/' });
            }
        }
        write!(text, "{}", self.turn)?;
        f.pad(&text)
    }
}

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSetupError {
    /// A character is neither a piece nor an empty square.
    #[error(
        "\"{0}\" does not belong in a position: a square is x, o or a dot, or else digits count the empty ones"
    )]
    Character(String),
    /// A rank does not have five squares.
    #[error("rank {rank} has {squares} squares, and needs 5")]
    RankLength {
        /// The rank, 1 to 5.
        rank: usize,
        /// The squares found in it.
        squares: usize,
    },
    /// There are not five ranks.
    #[error("a position has 5 ranks, like ...../...../..x../...../..... o, and this has {0}")]
    RankCount(usize),
    /// The board is not followed by `x` or `o`, and does not show who is to move.
    #[error("the side to move is missing, and the pieces do not settle it: end with x or o")]
    NoTurn,
}

impl FromStr for Setup {
    type Err = ParseSetupError;

    fn from_str(text: &str) -> Result<Setup, ParseSetupError> {
        // Word processors and phones turn three dots into an ellipsis.
        let text = normalize(text).replace('…', "...");
        let text = spell_out_digits(text.strip_suffix("to move").unwrap_or(&text));
        let is_separator = |c| matches!(c, '/' | '\\' | '|' | ',' | ';' | ' ' | '+');
        if let Some(stray) = text.chars().find(|&c| !is_separator(c) && !"xo.-_·".contains(c)) {
            return Err(ParseSetupError::Character(excerpt(&stray.to_string())));
        }
        let cells: Vec<char> = text.chars().filter(|&c| !is_separator(c)).collect();
        let groups = text.split(is_separator).map(|group| group.chars().count());
        let groups: Vec<usize> = groups.filter(|&squares| squares > 0).collect();
        check_layout(groups.clone())?;

        let side = |cell: &char| match cell {
            'x' => Some(Side::X),
            'o' => Some(Side::O),
            _ => None,
        };
        let mut pieces = BySide::<SquareSet>::default();
        for (square, cell) in reading_order().zip(&cells) {
            if let Some(side) = side(cell) {
                pieces[side] = pieces[side].with(square);
            }
        }
        let (x, o) = (pieces.x.len(), pieces.o.len());
        let turn = match cells.get(Square::COUNT) {
            Some(last) if groups.len() == 5 && side(last).is_none() => {
                return Err(ParseSetupError::RankLength { rank: 1, squares: 6 });
            }
            Some(last) => side(last),
            // Without ranks, a last piece may be the side to move after a square too few.
            None if groups.len() != 5 && cells.last().and_then(side).is_some() => None,
            None if (x, o) == (Position::PIECES, Position::PIECES) => None,
            None => Some(if x > o { Side::O } else { Side::X }),
        };
        Ok(Setup { pieces, turn: turn.ok_or(ParseSetupError::NoTurn)? })
    }
}

/// Turns `2x2` into `..x..`, as in chess. Digits beside dots or beside each other may be pieces or
/// the numbers of ranks, so they stay, and are refused.
fn spell_out_digits(text: &str) -> String {
    let has_pair = text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
    if has_pair || text.contains(['.', '-', '_', '·']) {
        return text.to_owned();
    }
    let spell = |c: char| match c.to_digit(10) {
        Some(empty @ 1..) => ".".repeat(empty as usize),
        _ => c.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Checks the lengths of the runs between separators: five ranks of five, or all 25 squares
/// together or apart, and then perhaps the side to move.
fn check_layout(mut groups: Vec<usize>) -> Result<(), ParseSetupError> {
    if groups == [5, 5, 5, 5, 6] {
        return Ok(());
    }
    if matches!(groups.len(), 2 | 5 | 6 | 26) && groups.last() == Some(&1) {
        groups.pop();
    }
    match groups[..] {
        [25] | [26] => Ok(()),
        _ if groups == [1; 25] => Ok(()),
        [_, _, _, _, _] => match groups.iter().position(|&squares| squares != 5) {
            Some(at) => Err(ParseSetupError::RankLength { rank: 5 - at, squares: groups[at] }),
            None => Ok(()),
        },
        [.., 1] => Err(ParseSetupError::RankCount(groups.len() - 1)),
        _ => Err(ParseSetupError::RankCount(groups.len())),
    }
}
