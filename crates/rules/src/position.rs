use std::fmt;

use crate::{BySide, Goal, IllegalMove, Move, ParseSetupError, Rules, Setup, Side};
use crate::{Square, SquareSet, TurnKind};

/// A checked [`Setup`] under a rule set: it knows its legal moves and whether it is won.
///
/// The side whose piece goes next ([`turn`](Self::turn)) and the player who picks the move
/// ([`chooser`](Self::chooser)) differ under some [`Drops`](crate::Drops).
///
/// ```
/// use tostadas_rules::{Position, Rules, Side};
///
/// let position = Position::parse("o..../.xox./..xo./.xo../..... x", Rules::default())?;
/// assert_eq!(position.legal_moves().count(), 18);
/// assert_eq!(position.play("c3-d2".parse()?)?.winner(), Some(Side::X));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    setup: Setup,
}

/// Why a setup is not a position that play could continue from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text given to [`Position::parse`] could not be read.
    #[error(transparent)]
    Notation(#[from] ParseSetupError),
    /// Both sides have a piece on one square.
    #[error("both sides have a piece on {0}")]
    Overlap(Square),
    /// No game reaches these numbers of pieces.
    #[error(
        "impossible piece counts, {x} for x and {o} for o: pieces go down x, o, x, o, up to 4 each"
    )]
    Counts {
        /// The pieces of x.
        x: usize,
        /// The pieces of o.
        o: usize,
    },
    /// The numbers of pieces say that the other side moves.
    #[error("wrong side to move: with {x} down for x and {o} for o, {expected} goes next")]
    Turn {
        /// The pieces of x.
        x: usize,
        /// The pieces of o.
        o: usize,
        /// The side whose piece goes next.
        expected: Side,
    },
    /// The side to move has a goal, so the game ended before its opponent's last move.
    #[error("{0} is to move but has already won")]
    AlreadyWon(Side),
    /// Both sides have a goal.
    #[error("both sides have won, but a game ends at its first goal")]
    BothWon,
}

impl Position {
    /// The pieces that each side has.
    pub const PIECES: usize = 4;

    /// The empty board.
    pub fn start(rules: Rules) -> Position {
        Position { rules, setup: Setup::default() }
    }

    /// Checks a setup.
    ///
    /// # Errors
    ///
    /// If the piece counts do not fit the side to move, or that side already has a goal.
    pub fn new(setup: Setup, rules: Rules) -> Result<Position, PositionError> {
        let Setup { pieces, turn } = setup;
        if let Some(square) = (pieces.x & pieces.o).iter().next() {
            return Err(PositionError::Overlap(square));
        }
        let (x, o) = (pieces.x.len(), pieces.o.len());
        if x > Self::PIECES || !(o..=o + 1).contains(&x) {
            return Err(PositionError::Counts { x, o });
        }
        let expected = if x == o { Side::X } else { Side::O };
        if o < Self::PIECES && turn != expected {
            return Err(PositionError::Turn { x, o, expected });
        }
        let has_goal = |side: Side| rules.goals.formed_by(pieces[side]).is_some();
        match has_goal(turn) {
            true if has_goal(!turn) => Err(PositionError::BothWon),
            true => Err(PositionError::AlreadyWon(turn)),
            false => Ok(Position { rules, setup }),
        }
    }

    /// Reads a [`Setup`] and checks it.
    ///
    /// # Errors
    ///
    /// If either step fails.
    pub fn parse(text: &str, rules: Rules) -> Result<Position, PositionError> {
        Position::new(text.parse()?, rules)
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The pieces and the side to move, without the rules.
    #[inline]
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The side whose piece goes next.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.setup.turn
    }

    /// The player who picks the next move.
    #[inline]
    pub fn chooser(&self) -> Side {
        let turn = self.turn();
        if self.rules.drops.opponent_chooses(self.pieces(turn).len()) { !turn } else { turn }
    }

    /// Where a side's pieces stand.
    #[inline]
    pub fn pieces(&self, side: Side) -> SquareSet {
        self.setup.pieces[side]
    }

    /// Where any piece stands.
    #[inline]
    pub fn occupied(&self) -> SquareSet {
        self.setup.pieces.x | self.setup.pieces.o
    }

    /// The pieces that each side has yet to drop.
    pub fn in_hand(&self) -> BySide<usize> {
        BySide::from_fn(|side| Self::PIECES - self.pieces(side).len())
    }

    /// Whether the next move is a drop rather than a slide.
    #[inline]
    pub fn is_dropping(&self) -> bool {
        self.pieces(self.turn()).len() < Self::PIECES
    }

    /// What the [`chooser`](Self::chooser) has to do.
    pub fn turn_kind(&self) -> TurnKind {
        if !self.is_dropping() {
            TurnKind::Slide
        } else if self.chooser() != self.turn() {
            TurnKind::DropTheirs
        } else if self.is_center_barred() {
            TurnKind::DropOffCenter
        } else {
            TurnKind::Drop
        }
    }

    /// The goal on the board. It can only belong to the side that has just moved.
    #[inline]
    pub fn goal(&self) -> Option<Goal> {
        self.rules.goals.formed_by(self.pieces(!self.turn()))
    }

    /// The side that has a goal.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        self.goal().map(|_| !self.turn())
    }

    /// A square just formed that wins under other rules but not under these.
    pub fn near_miss(&self) -> Option<Goal> {
        Goal::drawn_through(self.pieces(!self.turn())).filter(|_| self.goal().is_none())
    }

    /// The legal moves, ordered by starting square and then by landing square. Only a won
    /// position has none.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let (drops, sliders) = match self.goal() {
            Some(_) => (SquareSet::EMPTY, SquareSet::EMPTY),
            None if self.is_dropping() => (self.open(), SquareSet::EMPTY),
            None => (SquareSet::EMPTY, self.pieces(self.turn())),
        };
        drops.iter().map(|to| Move::Drop { to }).chain(sliders.slides(self.occupied()))
    }

    /// The squares that the piece on `from` may slide to now.
    pub fn destinations(&self, from: Square) -> SquareSet {
        self.legal_moves().filter(|m| m.from() == Some(from)).map(Move::to).collect()
    }

    /// The pieces that are due to slide, but have nowhere to go.
    pub fn boxed_in(&self) -> SquareSet {
        if self.is_dropping() || self.goal().is_some() {
            return SquareSet::EMPTY;
        }
        self.pieces(self.turn()) & !(!self.occupied()).spread()
    }

    /// The squares that a piece may land on.
    #[inline]
    fn open(&self) -> SquareSet {
        if self.is_center_barred() {
            SquareSet::ALL.without(Square::CENTER)
        } else {
            !self.occupied()
        }
    }

    #[inline]
    fn is_center_barred(&self) -> bool {
        self.rules.no_center && self.occupied().is_empty()
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// If the move is not one of the [`legal_moves`](Self::legal_moves).
    #[inline]
    pub fn play(&self, m: Move) -> Result<Position, IllegalMove> {
        self.check(m)?;
        Ok(self.after(m))
    }

    /// Every legal move with the position that it leads to.
    #[inline]
    pub fn successors(&self) -> impl Iterator<Item = (Move, Position)> + use<> {
        let position = *self;
        self.legal_moves().map(move |m| (m, position.after(m)))
    }

    #[inline]
    fn check(&self, m: Move) -> Result<(), IllegalMove> {
        if self.goal().is_some() {
            return Err(IllegalMove::GameOver);
        }
        match m {
            Move::Drop { .. } if !self.is_dropping() => Err(IllegalMove::MustSlide),
            Move::Slide { .. } if self.is_dropping() => Err(IllegalMove::MustDrop),
            Move::Slide { from, .. } if !self.pieces(self.turn()).contains(from) => {
                Err(IllegalMove::NotYourPiece)
            }
            _ if self.occupied().contains(m.to()) => Err(IllegalMove::Occupied),
            Move::Slide { from, to } if !from.neighbors().contains(to) => Err(IllegalMove::Jump),
            _ if !self.open().contains(m.to()) => Err(IllegalMove::Center),
            _ => Ok(()),
        }
    }

    #[inline]
    fn after(&self, m: Move) -> Position {
        let Setup { mut pieces, turn } = self.setup;
        pieces[turn] = pieces[turn].after(m);
        Position { rules: self.rules, setup: Setup { pieces, turn: !turn } }
    }
}

impl fmt::Display for Position {
    /// Writes the [`Setup`]. The rules are not part of the notation.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(f)
    }
}
