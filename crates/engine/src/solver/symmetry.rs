//! The eight ways to turn and flip the board.

use tostadas_rules::{Square, SquareSet};

/// A symmetry, as three steps that are each taken or not, in this order:
///
/// ```text
/// bit 0: mirror the files    bit 1: mirror the ranks    bit 2: swap files and ranks
///        a ↔ e, b ↔ d               1 ↔ 5, 2 ↔ 4               b1 ↔ a2, c1 ↔ a3, …
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

const FILES: u8 = 1;
const RANKS: u8 = 2;
const SWAP: u8 = 4;

impl Symmetry {
    pub const COUNT: usize = 8;
    /// All eight, in the order of their indexes. The first changes nothing.
    pub const ALL: [Symmetry; Self::COUNT] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn apply(self, set: SquareSet) -> SquareSet {
        set.iter().map(|square| self.moved(square)).collect()
    }

    pub fn moved(self, square: Square) -> Square {
        let mirror = |step, line| if self.0 & step == 0 { line } else { 4 - line };
        let (file, rank) = (mirror(FILES, square.file()), mirror(RANKS, square.rank()));
        let (file, rank) = if self.0 & SWAP == 0 { (file, rank) } else { (rank, file) };
        Square::new(file, rank).unwrap_or(square)
    }

    /// This symmetry followed by another.
    #[inline]
    pub fn then(self, next: Symmetry) -> Symmetry {
        Symmetry(self.0 ^ self.before_swap(next))
    }

    /// The symmetry that undoes this one.
    #[inline]
    pub fn inverse(self) -> Symmetry {
        Symmetry(self.before_swap(self))
    }

    /// The steps of `next`, moved ahead of this one's swap: what is a file after it was a rank.
    #[inline]
    fn before_swap(self, next: Symmetry) -> u8 {
        let traded = next.0 & SWAP | (next.0 & FILES) << 1 | (next.0 & RANKS) >> 1;
        if self.0 & SWAP == 0 { next.0 } else { traded }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symmetries_compose_and_undo_as_they_act() {
        let b1 = SquareSet::from_bits(0b10);
        for first in Symmetry::ALL {
            assert_eq!(first.inverse().apply(first.apply(b1)), b1);
            for next in Symmetry::ALL {
                assert_eq!(first.then(next).apply(b1), next.apply(first.apply(b1)));
                assert_eq!(first.apply(b1) == next.apply(b1), first == next);
            }
        }
    }
}
