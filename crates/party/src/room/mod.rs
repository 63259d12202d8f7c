//! The state machine.

mod changes;
mod commands;
mod connections;
mod hosting;
mod joining;
mod party;
mod proxies;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tostadas_rules::BySide;

use crate::format::AnyFormat;
use crate::protocol::seat_ids;
use crate::seating::Seating;
use crate::token::Fingerprint;
use crate::{Code, GameId, Millis, Progress, RestoreError, RoomInfo, Token, Venue};
use changes::Published;
pub use changes::{Changes, Delivery};
use connections::Connection;
pub use connections::{ConnectionId, Credentials};
use hosting::StandIn;

/// Raised only when an older release would misread the state. A new field with a default, which
/// an older release can do without, does not raise it.
const STATE_VERSION: u32 = 3;

/// A room: its guests, tables, format and connections.
///
/// After each call that takes `now`, collect [`Room::take_changes`] and look at
/// [`Room::next_deadline`].
#[derive(Clone, Debug)]
pub struct Room {
    state: State,
    venue: Arc<Venue>,
    /// The oldest first.
    connections: Vec<Connection>,
    stand_in: StandIn,
    last_claim: u32,
    published: Published,
}

/// What is stored. Every field added to it, at any depth, needs a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    version: u32,
    code: Code,
    host_key: Fingerprint,
    locked: bool,
    /// Whether a host has sat at the server's own machine, and so may publish its address.
    local: bool,
    /// The host's pick among the venue's addresses.
    address: Option<String>,
    #[serde(rename = "floor")]
    seating: Seating,
    format: AnyFormat,
    /// Whether the party has ended, and no other has begun.
    #[serde(default)]
    over: bool,
}

impl State {
    fn upgrade(&mut self) {
        // Until version 3, tables held protocol 1's ids for the team and its bot.
        if self.version < 3 {
            let bot = self.format.get().bot();
            for table in &mut self.seating.tables {
                let id = |side| seat_ids::id_of(table.seats[side]);
                table.seats = BySide::from_fn(|side| seat_ids::seat_of(id(side), bot));
            }
        }
        self.version = STATE_VERSION;
    }
}

impl Room {
    /// An empty room.
    pub fn new(code: Code, host_key: &Token, seed: u64, venue: Arc<Venue>, now: Millis) -> Room {
        let state = State {
            version: STATE_VERSION,
            code,
            host_key: host_key.fingerprint(),
            locked: false,
            local: false,
            address: None,
            seating: Seating::new(seed),
            format: AnyFormat::default(),
            over: false,
        };
        Room::around(state, Published::nothing(), venue, now)
    }

    /// A room from its last [`Write::State`](crate::Write::State) and the progress of its games.
    /// Nobody is connected, and each clock stands until both of its players are.
    ///
    /// # Errors
    ///
    /// If what was stored is damaged or from a newer release, or if `progress` fails.
    pub fn restore<E: From<RestoreError>>(
        stored: &str,
        mut progress: impl FnMut(GameId) -> Result<Progress, E>,
        venue: Arc<Venue>,
        now: Millis,
    ) -> Result<Room, E> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = serde_json::from_str(stored).map_err(RestoreError::from)?;
        if version > STATE_VERSION {
            return Err(RestoreError::Newer(version).into());
        }
        let mut state: State = serde_json::from_str(stored).map_err(RestoreError::from)?;
        state.upgrade();
        for table in &mut state.seating.tables {
            let game = table.game;
            table.restore(progress(game)?).map_err(|reason| RestoreError::Moves(game, reason))?;
        }
        Ok(Room::around(state, Published::stored(stored), venue, now))
    }

    fn around(state: State, published: Published, venue: Arc<Venue>, now: Millis) -> Room {
        let stand_in = StandIn::Awaited { since: now };
        Room { state, venue, connections: Vec::new(), stand_in, last_claim: 0, published }
    }

    /// The room's code.
    pub fn code(&self) -> Code {
        self.state.code
    }

    /// What somebody who is about to join would want to know.
    pub fn info(&self) -> RoomInfo {
        let guests = self.state.seating.guests.count_in();
        let full = guests >= self.venue.limits.guests;
        RoomInfo { code: self.code(), guests, full, locked: self.state.locked }
    }

    /// The party's standings as CSV that is safe to open in a spreadsheet.
    pub fn results_csv(&self) -> String {
        crate::download::results_csv(&self.party_view(), &self.state.seating.guests)
    }

    /// Tells the room that the server's addresses or limits have changed.
    pub fn set_venue(&mut self, venue: Arc<Venue>) {
        self.venue = venue;
        self.published.outdated = true;
    }

    /// When [`Room::tick`] must next be called.
    pub fn next_deadline(&self) -> Option<Millis> {
        let clocks = self.state.seating.tables.iter().filter_map(|table| table.deadline());
        clocks.chain(self.stand_in_deadline()).min()
    }

    /// Does whatever is due. It is harmless at any time.
    pub fn tick(&mut self, now: Millis) {
        if self.next_deadline().is_some_and(|deadline| deadline <= now) {
            self.settle(now);
        }
    }

    /// Draws the consequences of anything but an ordinary move.
    fn settle(&mut self, now: Millis) {
        self.take_attendance();
        self.choose_stand_in(now);
        self.run_format(now);
        self.forget_departed();
        self.published.outdated = true;
    }
}
