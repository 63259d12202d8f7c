//! A position to remember a game by.

use std::rc::Rc;

use serde::Serialize;
use tostadas_rules::{BySide, Goal, Move, Position, Side, Square};

use super::PartyGame;
use crate::Solution;

/// With fewer pieces, a board is not much of a picture.
const FILLED: usize = 6;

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
    /// The move to point out: the one that wins a [`Highlight::Chance`], or else `side`'s that led
    /// here.
    pub play: Option<Move>,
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
        let play = if self.highlight == Highlight::Chance {
            Solution::of(self.game.rules).moves(&self.position).first().map(|best| best.play)
        } else {
            let is_own = self.position.turn() != self.side;
            self.game.moves[..self.ply].last().copied().filter(|_| is_own)
        };
        Moment {
            game: PartyGame::clone(&self.game),
            ply: self.ply,
            side: self.side,
            highlight: self.highlight,
            pieces: BySide::from_fn(|side| self.position.pieces(side).iter().collect()),
            goal: self.goal,
            play,
        }
    }

    fn worth(&self) -> (bool, bool, Highlight, bool, usize) {
        let (is_special, pieces) =
            (self.highlight > Highlight::Move, self.position.occupied().len());
        (is_special, pieces >= FILLED, self.highlight, self.goal.is_some(), pieces)
    }

    /// Keeps the better of two, and the earlier of equals.
    pub fn offer(self, best: &mut Option<Spot>) {
        if best.as_ref().is_none_or(|best| self.worth() > best.worth()) {
            *best = Some(self);
        }
    }
}
