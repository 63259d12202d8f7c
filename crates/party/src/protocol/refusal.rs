use serde::{Deserialize, Serialize};
use tostadas_rules::IllegalMove;

use crate::NameFault;

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Refusal {
    /// The command is unknown or malformed.
    #[error("the command is unknown or malformed")]
    BadCommand,
    /// The connection sends too fast.
    #[error("the connection sends too fast")]
    TooFast,
    /// Things already stand that way.
    #[error("things already stand that way")]
    Unchanged,
    /// This very command has been obeyed already.
    #[error("this very command has been obeyed already")]
    Repeat,
    /// The game has moved on.
    #[error("the game has moved on")]
    Stale,
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// The sender does not play in this game.
    #[error("the sender does not play in this game")]
    NotYourGame,
    /// The opponent picks the next move.
    #[error("the opponent picks the next move")]
    NotYourTurn,
    /// The move is against the rules.
    #[error("the move is against the rules")]
    IllegalMove {
        /// Which rule.
        reason: IllegalMove,
    },
    /// The sender has asked that already.
    #[error("the sender has asked that already")]
    AlreadyAsked,
    /// Another offer waits for its answer.
    #[error("another offer waits for its answer")]
    OfferOpen,
    /// The opponent has no such offer open.
    #[error("the opponent has no such offer open")]
    NoOffer,
    /// The sender has not moved yet.
    #[error("the sender has not moved yet")]
    NothingToTakeBack,
    /// The guest is in the middle of a game.
    #[error("the guest is in the middle of a game")]
    Playing,
    /// The room's format has no such command.
    #[error("the room's format has no such command")]
    WrongFormat,
    /// The connection gave no token.
    #[error("the connection gave no token")]
    NoToken,
    /// The sender has not joined.
    #[error("the sender has not joined")]
    NotAGuest,
    /// The sender has joined already.
    #[error("the sender has joined already")]
    AlreadyJoined,
    /// The room is locked.
    #[error("the room is locked")]
    Locked,
    /// The room is full.
    #[error("the room is full")]
    RoomFull {
        /// The most guests that it holds.
        limit: usize,
    },
    /// The host has removed the sender.
    #[error("the host has removed the sender")]
    Removed,
    /// The name shows nothing.
    #[error("the name shows nothing")]
    NameEmpty,
    /// The name is too long.
    #[error("the name is too long")]
    NameTooLong {
        /// The most characters that it may have.
        limit: usize,
    },
    /// Only the host may do that.
    #[error("only the host may do that")]
    NotHost,
    /// No such guest is in the room.
    #[error("no such guest is in the room")]
    NoSuchGuest,
    /// The seat's owner is connected.
    #[error("the seat's owner is connected")]
    SeatInUse,
    /// No such claim is open.
    #[error("no such claim is open")]
    NoSuchClaim,
    /// The sender was offered no such address.
    #[error("the sender was offered no such address")]
    NoSuchAddress,
    /// The clock's times are out of range.
    #[error("the clock's times are out of range")]
    BadClock,
    /// A player has yet to answer the call to the table.
    #[error("a player has yet to answer the call to the table")]
    NotReady,
    /// The party is paused.
    #[error("the party is paused")]
    Paused,
    /// The party is over.
    #[error("the party is over")]
    PartyOver,
    /// The game is too far on to pick its winner.
    #[error("the game is too far on to pick its winner")]
    PicksClosed,
    /// The format needs more guests who want to play.
    #[error("the format needs more guests who want to play")]
    TooFewGuests {
        /// The fewest that it takes.
        least: usize,
    },
    /// The format cannot take so many guests.
    #[error("the format cannot take so many guests")]
    TooManyGuests {
        /// The most that it takes.
        limit: usize,
    },
    /// The number of rounds or games is out of range.
    #[error("the number of rounds or games is out of range")]
    BadRounds {
        /// The most that there may be.
        limit: u32,
    },
    /// The host may do that, but one who stands in may not.
    #[error("the host may do that, but one who stands in may not")]
    StandingIn,
    /// The guest has results, which would be lost with their seat.
    #[error("the guest has results, which would be lost with their seat")]
    HasResults,
    /// The sender has chosen to watch.
    #[error("the sender has chosen to watch")]
    Watching,
    /// One of the names that the host gave will not do.
    #[error("one of the names will not do")]
    BadName {
        /// Which, from 0.
        index: usize,
        /// Why.
        fault: NameFault,
    },
    /// There would be no board, or too many.
    #[error("there would be no board, or too many")]
    BadBoards {
        /// The most that there may be on paper.
        limit: u32,
    },
    /// The game is played on paper.
    #[error("the game is played on paper")]
    OnPaper,
    /// The game is not played on paper.
    #[error("the game is not played on paper")]
    NotOnPaper,
    /// Another guest has that character.
    #[error("another guest has that character")]
    CharacterTaken,
    /// The player has no hint left in this game.
    #[error("the player has no hint left in this game")]
    NoHints,
}

/// Why the server closes a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Farewell {
    /// No room has this code, or it has expired.
    #[error("no room has this code, or it has expired")]
    NoSuchRoom,
    /// This address has tried too many wrong codes.
    #[error("this address has tried too many wrong codes")]
    TooManyGuesses,
    /// The server does not speak the client's version.
    #[error("the server does not speak the client's version")]
    UnsupportedProtocol,
    /// A message was not of this protocol, or no hello came.
    #[error("a message was not of this protocol, or no hello came")]
    BadMessage,
    /// A message was over the size limit.
    #[error("a message was over the size limit")]
    TooLarge,
    /// The connection kept sending too fast.
    #[error("the connection kept sending too fast")]
    TooFast,
    /// The connection did not read what it was sent.
    #[error("the connection did not read what it was sent")]
    TooSlow,
    /// The room, the address or the server has all the connections that it may.
    #[error("the room, the address or the server has all the connections that it may")]
    Crowded,
    /// The same guest or host has opened too many newer connections.
    #[error("the same guest or host has opened too many newer connections")]
    Replaced,
    /// The server cannot use its storage, and commands without an answer were not obeyed.
    #[error("the server cannot use its storage, and commands without an answer were not obeyed")]
    Storage,
    /// The server is stopping.
    #[error("the server is stopping")]
    Restarting,
}
