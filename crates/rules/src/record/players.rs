//! Who played a recorded game, and with which piece.

use crate::{Piece, Record, Side, TagError};

impl Record {
    /// A player's name, from the tag `X` or `O`, or else from chess's `White` or `Black`.
    pub fn name(&self, side: Side) -> Option<&str> {
        let (ours, chess) = if side == Side::X { ("X", "White") } else { ("O", "Black") };
        let given = |tag| self.tag(tag).filter(|name| !name.trim().is_empty());
        // PGN's question mark stands for a name that is not known.
        given(ours).or_else(|| given(chess).filter(|&name| name != "?"))
    }

    /// The piece of x, from the tag `Starter`. Without one it is gold, unless x is named Blue or
    /// o is named Gold.
    pub fn starter(&self) -> Piece {
        let has_own_name =
            |side| self.name(side).and_then(Piece::named) == Some(Piece::Blue.on(side));
        let implied =
            if Side::ALL.into_iter().any(has_own_name) { Piece::Blue } else { Piece::Gold };
        self.tag("Starter").and_then(Piece::named).unwrap_or(implied)
    }

    /// Says which piece x had. Name the players first: gold gets a tag only if their names
    /// suggest otherwise.
    ///
    /// # Errors
    ///
    /// If there is no room for another tag.
    pub fn set_starter(&mut self, starter: Piece) -> Result<(), TagError> {
        match (starter, self.starter()) {
            (Piece::Gold, Piece::Gold) => Ok(()),
            _ => self.set_tag("Starter", &starter.name().to_ascii_lowercase()),
        }
    }
}
