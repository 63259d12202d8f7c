//! What a client of protocol 2 knows of the tables that it does not follow, and how it asks for them.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use crate::{Ending, GameId, Seat, TableId};

/// What a client wants whole, besides the tables at which it plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Following {
    /// Their numbers. They need not exist yet.
    pub tables: Vec<TableId>,
    /// Whether it is a big screen, which also gets each finished game, and every table's `tension`.
    pub screen: bool,
}

/// A table without its game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Outline {
    /// Which table.
    pub id: TableId,
    /// The game on it.
    pub game: GameId,
    /// Who plays which side.
    pub seats: BySide<Seat>,
    /// The side that is drawn with the gold pieces.
    pub gold: Side,
    /// The number of the paper board that it is played on, if it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub paper: Option<u32>,
    /// Set once the game is over, for any cause.
    pub ending: Option<Ending>,
    /// For a screen, a host or a stand-in, while the table calls its players: who has answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub ready: Option<BySide<bool>>,
    /// For a screen: how worth watching the game is, from 0 to 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub tension: Option<u8>,
}

/// How much a client's outlines say. What changes often goes only to those who need it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Guest,
    Host,
    Screen,
}
