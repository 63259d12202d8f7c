//! A room of Tostadas players as a state machine, and the protocol that its clients speak.
//!
//! A [`Room`] does no I/O and reads no clock. Its owner tells it what happened and when, then
//! collects the [`Changes`]: first what to store, and only then what to send.
//!
//! ```
//! use std::sync::Arc;
//! use tostadas_party::{Command, ConnectionId, Credentials, Room, Token, Venue};
//!
//! let host_key = Token::from_random([7; 16]);
//! let mut room = Room::new("KZRMT".parse()?, &host_key, 1, Arc::new(Venue::default()), 0);
//! let phone = ConnectionId(1);
//! let token = Some(Token::from_random([8; 16]));
//! room.connect(phone, Credentials { token, ..Credentials::default() }, 0)?;
//! room.command(phone, Command::Join { name: "Ana".into(), watching: false }, 5)?;
//! let changes = room.take_changes(5);
//! assert_eq!((changes.writes.len(), changes.deliveries.len()), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod clock;
mod code;
mod download;
mod format;
mod guest;
mod name;
mod protocol;
mod reaction;
mod room;
mod seat;
mod seating;
mod settings;
mod standings;
mod stored;
mod table;
mod timer;
mod token;
mod venue;

pub use bot::{BotLevel, BotTurn};
pub use clock::{ClockView, TimeControl};
pub use code::{Code, ParseCodeError};
pub use download::{game_records, games_csv};
pub use format::{
    CrowdView, Estimate, FormatView, Holder, Now, Pairing, PairingState, Plan, Score, SeriesPlayer,
    SeriesView, System, TournamentView, WinnerStaysView,
};
pub use guest::{Departure, GuestId, GuestKind, GuestView};
pub use protocol::*;
pub use reaction::Reaction;
pub use room::{Changes, ConnectionId, Credentials, Delivery, Room};
pub use seat::Seat;
pub use settings::Settings;
pub use standings::{Picker, Scoring, Standing, TieBreak};
pub use stored::{FinishedGame, Player, Progress, RestoreError, Step, Write};
pub use table::{
    At, Ending, GameId, Offer, OfferKind, PaceView, PollView, TableId, TableView, Votes,
};
pub use timer::Countdown;
pub use token::{ParseTokenError, Token};
pub use venue::{Address, AddressKind, Limits, Venue};

/// A moment, in milliseconds since 1970. The moments given to a room must never go back.
pub type Millis = u64;
