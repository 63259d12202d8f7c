//! A position to remember a game by.

use std::rc::Rc;

use serde::Serialize;
use tostadas_rules::{BySide, Goal, Move, Position, Side, Square};

use super::PartyGame;

/// What makes a moment one side's own. Each is better than those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Highlight {
    /// It has just moved.
    Move,
    /// It has just made a threat.
    Threat,
    /// It has just blocked the only square that the other side threatened.
    Block,
    /// It has just found the one move that did not lose.
    OnlyMove,
    /// It is to move, and can force a win.
    Chance,
    /// It has won.
    Win,
}

/// A position of a game, with all that it takes to draw it. It is never one of `side`'s defeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Moment {
    /// The whole game.
    pub game: PartyGame,
    /// How many of its moves have been played.
    pub ply: usize,
    /// Whose moment it is.
    pub side: Side,
    /// Why.
    pub highlight: Highlight,
    /// Where each side's pieces stand.
    pub pieces: BySide<Vec<Square>>,
    /// The shape that was made, threatened or blocked.
    pub goal: Option<Goal>,
    /// The move that led here, if it is `side`'s.
    pub last: Option<Move>,
}

/// A moment that shares its game with the others of that game.
#[derive(Clone, Debug)]
pub(super) struct Spot {
    pub game: Rc<PartyGame>,
    pub position: Position,
    pub ply: usize,
    pub side: Side,
    pub highlight: Highlight,
    pub goal: Option<Goal>,
}

impl Spot {
    pub fn moment(&self) -> Moment {
        let last = self.ply.checked_sub(1).map(|before| self.game.moves[before]);
        Moment {
            game: PartyGame::clone(&self.game),
            ply: self.ply,
            side: self.side,
            highlight: self.highlight,
            pieces: BySide::from_fn(|side| self.position.pieces(side).iter().collect()),
            goal: self.goal,
            last: last.filter(|_| self.position.turn() != self.side),
        }
    }

    /// A full board makes a better picture than an empty one, and so does a shape.
    pub fn worth(&self) -> (Highlight, bool, usize) {
        (self.highlight, self.goal.is_some(), self.position.occupied().len())
    }

    /// Keeps the better of two, and the earlier of equals.
    pub fn offer(self, best: &mut Option<Spot>) {
        if best.as_ref().is_none_or(|best| self.worth() > best.worth()) {
            *best = Some(self);
        }
    }
}
