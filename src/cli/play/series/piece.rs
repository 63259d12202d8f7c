//! The two kinds of piece.

use tostadas_rules::Side;

/// A player's piece. They keep it through a series, while x and o alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A triangular chip.
    Gold,
    /// A round blue-corn tostada.
    Blue,
}

impl Piece {
    pub const ALL: [Piece; 2] = [Piece::Gold, Piece::Blue];

    pub fn name(self) -> &'static str {
        match self {
            Piece::Gold => "Gold",
            Piece::Blue => "Blue",
        }
    }

    /// The piece on a side, when this one starts.
    pub fn on(self, side: Side) -> Piece {
        match (self, side) {
            (_, Side::X) => self,
            (Piece::Gold, Side::O) => Piece::Blue,
            (Piece::Blue, Side::O) => Piece::Gold,
        }
    }
}
