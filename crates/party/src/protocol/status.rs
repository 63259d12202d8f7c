//! How a room for two stands, for a list of somebody's games.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Move, Side, Square};

use crate::{Character, Code, Token};

/// The body of `POST /api/pairs/status`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct OwnRooms {
    /// At most [`OwnRooms::MOST`], which is 32.
    pub rooms: Vec<OwnRoom>,
}

impl OwnRooms {
    /// How many one request may name.
    pub const MOST: usize = 32;
}

/// A room, and the secret of a seat in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct OwnRoom {
    /// The room.
    pub code: Code,
    /// The secret.
    pub token: Token,
}

/// The answer to `POST /api/pairs/status`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct PairStatuses {
    /// Those of the rooms that are for two, and in which the token has a seat.
    pub pairs: Vec<PairStatus>,
    /// The rooms that the server could not read just now.
    pub unread: Vec<Code>,
}

/// A room for two, as one of its players sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct PairStatus {
    /// The room.
    pub code: Code,
    /// Whether the line made it.
    pub strangers: bool,
    /// The other player, once they have come.
    pub opponent: Option<Rival>,
    /// What waits for this player.
    pub waiting: Option<Awaited>,
    /// Whether the opponent has asked for the next game.
    pub rematch_wanted: bool,
    /// The games that this player has won.
    pub wins: u32,
    /// The games that they have lost.
    pub losses: u32,
    /// The games drawn.
    pub draws: u32,
    /// The game on the table, if there is one.
    pub board: Option<Glimpse>,
}

/// The other of a pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Rival {
    /// Their name: text, never markup.
    pub name: String,
    /// What they look like.
    pub character: Character,
    /// Whether they are connected.
    pub present: bool,
    /// Whether they have left the room.
    pub left: bool,
}

/// What one of a pair is waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Awaited {
    /// Their move.
    Move,
    /// Their answer to an offer, a proposal or a claim.
    Answer,
    /// The game is over, and they have not asked for the next.
    Rematch,
}

/// Enough of a game to draw a small board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Glimpse {
    /// Where each side's pieces stand.
    pub pieces: BySide<Vec<Square>>,
    /// The side that is drawn with the gold pieces.
    pub gold: Side,
    /// The last move.
    pub last: Option<Move>,
}
