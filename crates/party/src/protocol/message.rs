use serde::{Deserialize, Serialize};
use serde_json::Number;
use tostadas_rules::{Ply, View};

use crate::{
    At, ClockView, Farewell, GuestId, Limits, Offer, Outline, PaceView, Patch, PlayedMove,
    Reaction, Refusal, RoomView, TableId, TableView, You,
};

/// What the server sends. Clients ignore types and fields that they do not know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum ServerMessage {
    /// The whole room, in answer to `hello` or `refresh`.
    Welcome(Box<Welcome>),
    /// Protocol 1: the parts of the room that have changed.
    Update(Box<Update>),
    /// Protocol 1: a move was played.
    Moved(Box<Moved>),
    /// An offer was turned down.
    Declined {
        /// Where.
        table: TableId,
        /// The offer.
        offer: Offer,
    },
    /// A guest has reacted. It is not stored.
    Reacted {
        /// Who.
        guest: GuestId,
        /// How.
        reaction: Reaction,
    },
    /// Protocol 1: what this connection is has changed.
    You(You),
    /// The fate of a command. It follows the messages that the command caused.
    Answer {
        /// The command's `id`.
        id: u32,
        /// Why nothing changed, or null if the command was obeyed and stored.
        refusal: Option<Refusal>,
    },
    /// The answer to `ping`.
    Pong,
    /// The server closes the socket.
    Bye {
        /// Why.
        reason: Farewell,
    },
    /// An `answer` to a command whose `id` is no `u32`, such as JavaScript's `Date.now()`.
    #[serde(rename = "answer", skip_deserializing)]
    #[cfg_attr(feature = "ts", ts(skip))]
    AnswerToAnyId {
        /// The command's `id`.
        id: Number,
        /// As in [`ServerMessage::Answer`].
        refusal: Option<Refusal>,
    },
    /// Protocol 2: what has changed for this connection.
    Changes(Changed),
    /// Protocol 2: a move at a table that this connection follows.
    Played(PlayedMove),
}

impl ServerMessage {
    pub(crate) fn answer(id: Number, refusal: Option<Refusal>) -> ServerMessage {
        match id.as_u64().and_then(|id| u32::try_from(id).ok()) {
            Some(id) => ServerMessage::Answer { id, refusal },
            None => ServerMessage::AnswerToAnyId { id, refusal },
        }
    }
}

/// All that a client needs to draw a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Welcome {
    /// The version that the server speaks.
    pub protocol: u32,
    /// The file name of the entry script of the client that the server ships.
    pub build: String,
    /// What the room may hold.
    pub limits: Limits,
    /// What this connection is.
    pub you: You,
    /// The room.
    pub room: RoomView,
    /// Its tables, in order. In protocol 2, those that the connection follows.
    pub tables: Vec<TableView>,
    /// In protocol 2, all of its tables in outline, in order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub outlines: Option<Vec<Outline>>,
}

/// A patch for each part of the last `welcome` that has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[cfg_attr(feature = "ts", ts(optional_fields))]
#[non_exhaustive]
pub struct Changed {
    /// Counts the `changes` and `played` since that `welcome`, from 1.
    pub seq: u32,
    /// For `you`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<Patch>,
    /// For `room`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<Patch>,
    /// For `outlines`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outlines: Option<Patch>,
    /// For `tables`. A table with a patch of its own, even an empty one, has fresh times.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tables: Option<Patch>,
}

/// Changes that belong together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Update {
    /// The room, if it has changed.
    pub room: Option<RoomView>,
    /// The tables that are new or changed.
    pub tables: Vec<TableView>,
    /// The tables that are gone.
    pub closed: Vec<TableId>,
}

/// A move. It also withdraws the table's offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Moved {
    /// Where.
    pub table: TableId,
    /// Replaces the table's `at`.
    pub at: At,
    /// Goes at the end of the table's `plies`.
    pub ply: Ply,
    /// Replaces the table's `view`.
    pub view: View,
    /// Replaces the table's `clock`.
    pub clock: Option<ClockView>,
    /// Replaces the table's `pace`.
    pub pace: Option<PaceView>,
    /// Replaces the table's `tension`.
    pub tension: u8,
}
