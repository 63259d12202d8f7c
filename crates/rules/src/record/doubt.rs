//! A reason to think that a game is being misread, which later moves may remove.

use super::RecordError;
use crate::{Game, Move};

/// An error that stands unless the board disproves it. Slides do, since they are legal only
/// after exactly eight drops.
#[derive(Debug)]
pub(super) struct Doubt {
    pub error: RecordError,
    /// What a title holds that may be the game's first moves.
    skipped: Vec<Move>,
    /// Whether it concerns only a game that is written in numerals.
    is_numeric: bool,
}

impl Doubt {
    pub(super) fn new(error: RecordError) -> Doubt {
        Doubt::title(error, Vec::new(), false)
    }

    pub(super) fn title(error: RecordError, skipped: Vec<Move>, is_numeric: bool) -> Doubt {
        Doubt { error, skipped, is_numeric }
    }

    /// Adds a later title's doubt.
    pub(super) fn and(mut self, later: Doubt) -> Doubt {
        self.skipped.extend(later.skipped);
        self.skipped.truncate(Game::PLY_LIMIT);
        Doubt { is_numeric: self.is_numeric && later.is_numeric, ..self }
    }

    /// Whether a legal move of the game shows that no move is lost.
    pub(super) fn is_removed_by(&self, game: &Game, m: Move, is_numeral: bool) -> bool {
        let is_slide = |m: &Move| m.from().is_some();
        if self.is_numeric && !is_numeral {
            true
        } else if is_slide(&m) {
            game.start().is_dropping() || !self.skipped.iter().any(is_slide)
        } else {
            self.skipped.contains(&m)
        }
    }
}
