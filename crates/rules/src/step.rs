//! One step: which squares are neighbors, and so where a piece may slide.

use crate::{Move, Square, SquareSet};

const FILE_A: u32 = 0b00001_00001_00001_00001_00001;
const FILE_E: u32 = FILE_A << 4;

impl SquareSet {
    /// The set together with every square one step from it.
    #[inline]
    #[must_use]
    pub const fn spread(self) -> SquareSet {
        let bits = self.bits();
        let wide = bits | (bits & !FILE_E) << 1 | (bits & !FILE_A) >> 1;
        SquareSet::from_bits(wide | wide << 5 | wide >> 5)
    }

    /// The slides of pieces on these squares, ordered by starting square and then by landing
    /// square. `occupied` holds every piece that is in the way, these included.
    ///
    /// ```
    /// use tostadas_rules::{Square, SquareSet};
    ///
    /// let (a1, b2): (Square, Square) = ("a1".parse()?, "b2".parse()?);
    /// let piece = SquareSet::from(a1);
    /// let slides: Vec<_> = piece.slides(piece.with(b2)).map(|m| m.to_string()).collect();
    /// assert_eq!(slides, ["a1-b1", "a1-a2"]);
    /// # Ok::<(), tostadas_rules::ParseSquareError>(())
    /// ```
    #[inline]
    pub fn slides(self, occupied: SquareSet) -> impl Iterator<Item = Move> + use<> {
        self.iter().flat_map(move |from| {
            (from.neighbors() & !occupied).iter().map(move |to| Move::Slide { from, to })
        })
    }

    /// Where these pieces stand after a move of one of them, or the drop of one more.
    #[inline]
    #[must_use]
    pub const fn after(self, m: Move) -> SquareSet {
        match m {
            Move::Drop { to } => self.with(to),
            Move::Slide { from, to } => self.without(from).with(to),
        }
    }
}

impl Square {
    /// The squares one step away, in any of the eight directions.
    #[inline]
    pub fn neighbors(self) -> SquareSet {
        SquareSet::from(self).spread().without(self)
    }

    /// The fewest steps to another square on an empty board.
    ///
    /// ```
    /// use tostadas_rules::Square;
    ///
    /// assert_eq!("a1".parse::<Square>()?.steps_to("b4".parse()?), 3);
    /// assert_eq!(Square::CENTER.steps_to(Square::CENTER), 0);
    /// # Ok::<(), tostadas_rules::ParseSquareError>(())
    /// ```
    pub fn steps_to(self, other: Square) -> usize {
        std::iter::successors(Some(SquareSet::from(self)), |near| Some(near.spread()))
            .take_while(|near| !near.contains(other))
            .count()
    }
}
