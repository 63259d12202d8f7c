//! A room of Tostadas players as a state machine, and the protocol that its clients speak.
//!
//! Start from [`Session`], which runs a [`Room`]. Neither does I/O or reads a clock, so a server
//! can drive them with sockets and a database, and a page or a test with neither. The driver says
//! what happened and when, then takes the [`Output`]: first what to store, and only then what to
//! send. Strangers wait for a room in a [`Line`], which is driven likewise.
//!
//! ```
//! use std::sync::Arc;
//! use tostadas_party::{ConnectionId, Request, Room, ServerMessage, Session, Token, Venue};
//!
//! let host_key = Token::from_random([7; 16]);
//! let room = Room::new("KZRMT".parse()?, &host_key, 1, Arc::new(Venue::default()), 0);
//! let (mut session, phone) = (Session::new(room), ConnectionId(1));
//!
//! let hello = r#"{"type":"hello","protocol":1,"token":"a-secret-that-the-phone-made"}"#;
//! let join = r#"{"type":"command","id":1,"command":{"type":"join","name":"Ana"}}"#;
//! session.receive(phone, Request::read(hello), 0);
//! session.receive(phone, Request::read(join), 5);
//!
//! let output = session.take_output(5);
//! let sent: Vec<_> = output.deliveries.into_iter().map(|delivery| delivery.message).collect();
//! assert!(matches!(sent[0], ServerMessage::Welcome(_)));
//! assert_eq!(sent.last(), Some(&ServerMessage::Answer { id: 1, refusal: None }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod clock;
mod code;
mod download;
mod format;
mod guest;
mod hand;
mod line;
mod name;
mod one_device;
mod pair;
mod protocol;
mod reaction;
mod results;
mod room;
mod seat;
mod seating;
mod session;
mod settings;
mod standings;
mod stored;
mod table;
mod timer;
mod token;
mod unicode;
mod venue;

pub use bot::{BotLevel, BotTurn};
pub use clock::{ClockView, TimeControl};
pub use code::{Code, ParseCodeError};
pub use download::{game_records, games_csv};
pub use format::{
    Activity, CrowdView, Estimate, FormatView, Holder, Pairing, PairingState, Plan, Score,
    SeriesPlayer, SeriesView, System, TeamsView, TournamentView, WinnerStaysView,
};
pub use guest::{Character, Departure, GuestId, GuestKind, GuestView};
pub use hand::Hand;
pub use line::{Exit, Line, Match, Seek};
pub use name::NameFault;
pub use one_device::respond_on_one_device;
pub use pair::{Pair, Proposal, Terms};
pub use protocol::*;
pub use reaction::Reaction;
pub use room::{Attendee, Changes, ConnectionId, Credentials, Delivery, Room, Summary};
pub use seat::Seat;
pub use seating::Boards;
pub use session::{Output, Receipt, Request, Session};
pub use settings::Settings;
pub use standings::{Picker, Scoring, Standing, TieBreak};
pub use stored::{FinishedGame, Player, Progress, RestoreError, Step, Write};
pub use table::{
    At, Ending, Forfeit, ForfeitReason, Form, GameId, HintsView, Offer, OfferKind, PaceView,
    PollView, TableId, TableView, Votes,
};
pub use timer::Countdown;
pub use token::{ParseTokenError, Token};
pub use venue::{Address, AddressKind, Limits, Venue};

/// A moment, in milliseconds since 1970. The moments given to a room must never go back.
pub type Millis = u64;
