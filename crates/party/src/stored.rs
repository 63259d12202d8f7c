//! What a room asks its owner to store.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, IllegalMove, Move, Rules, Side};

use crate::{Ending, GameId, GuestId, Hand, Millis, TableId};

/// One thing to store. The writes of one [`Changes`](crate::Changes) must be stored all or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    /// Replaces the room's state: versioned JSON with all but the moves and the clocks.
    State(String),
    /// Changes a game's [`Progress`]. An ordinary move writes nothing else.
    Step(Step),
    /// Adds to the room's history.
    Finished(Box<FinishedGame>),
}

/// A move, a take-back, or a last reading of the clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The game.
    pub game: GameId,
    /// How many of its moves stand.
    pub kept: usize,
    /// The move that follows them, if one does.
    pub played: Option<Move>,
    /// The milliseconds then left on its clocks.
    pub left: Option<BySide<Millis>>,
}

/// How far a game has come: the sum of its [`Step`]s.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The moves on the board.
    pub moves: Vec<Move>,
    /// The milliseconds left on the clocks.
    pub left: Option<BySide<Millis>>,
}

impl Progress {
    /// Takes a step.
    pub fn apply(&mut self, step: Step) {
        self.moves.truncate(step.kept);
        self.moves.extend(step.played);
        self.left = step.left;
    }
}

/// A game in a room's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct FinishedGame {
    /// Which game.
    pub game: GameId,
    /// The number of the party that it belongs to.
    #[serde(default = "first_party")]
    pub party: u32,
    /// Where it was played.
    pub table: TableId,
    /// Who played, as they were called then.
    pub players: BySide<Player>,
    /// The side that had the gold pieces. It is x for games that were stored without it.
    #[serde(default = "x")]
    pub gold: Side,
    /// Its rules.
    pub rules: Rules,
    /// Its moves.
    pub moves: Vec<Move>,
    /// How it ended.
    pub ending: Ending,
    /// When it ended, in milliseconds since 1970.
    pub ended: u64,
    /// Whether it was played on paper, so that only its result is known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
    pub on_paper: bool,
    /// The players' hands, if either had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub hands: Option<BySide<Hand>>,
    /// The hints that each used, if either had any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub hints_used: Option<BySide<u32>>,
}

fn x() -> Side {
    Side::X
}

fn first_party() -> u32 {
    1
}

/// A player of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Player {
    /// Who.
    pub guest: GuestId,
    /// Their name.
    pub name: String,
    /// What tells them from others of that name.
    pub number: u32,
}

/// Why a stored room cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later release stored it.
    #[error("it was stored by a newer release of Tostadas (state version {0})")]
    Newer(u32),
    /// Its state is not what a release stores.
    #[error("its state is damaged at line {}, column {}", .0.line(), .0.column())]
    Damaged(#[from] serde_json::Error),
    /// Its moves are not a game.
    #[error("the moves of game {} are damaged: {}", (.0).0, .1)]
    Moves(GameId, IllegalMove),
}
