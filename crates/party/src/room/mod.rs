//! The state machine.

mod changes;
mod claims;
mod commands;
mod connections;
mod feed;
mod gathering;
mod hosting;
mod joining;
mod one_device;
mod pair;
mod party;
mod plausible;
mod powers;
mod proxies;
mod resent;
mod standings;
mod status;
mod summary;
mod undo;
mod upgrade;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::format::AnyFormat;
use crate::seating::Seating;
use crate::token::Fingerprint;
use crate::{
    Code, GameId, Gathering, GuestId, Millis, Progress, RestoreError, RoomInfo, Token, Venue,
};
use changes::Published;
pub use changes::{Changes, Delivery};
use claims::Claims;
use connections::Connection;
pub use connections::{ConnectionId, Credentials};
use hosting::StandIn;
pub(crate) use plausible::check_stored;
pub(crate) use resent::Marks;
pub use summary::{Attendee, Summary};
pub(crate) use undo::{Checkpoint, Undoable};

/// Raised only when an older release would misread the state. A new field with a default, which
/// an older release can do without, does not raise it.
const STATE_VERSION: u32 = 7;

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
    /// Once it has, who was taking part at its end.
    #[serde(default)]
    finishers: Vec<GuestId>,
    /// The number and the `results.csv` of earlier parties, the oldest first.
    #[serde(default)]
    earlier_results: Vec<(u32, String)>,
    #[serde(default)]
    claims: Claims,
    /// Set until the first party begins, in a room that waits for that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gathering: Option<Gathering>,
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
            finishers: Vec::new(),
            earlier_results: Vec::new(),
            claims: Claims::default(),
            gathering: None,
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
        state.upgrade(stored)?;
        for table in &mut state.seating.tables {
            let game = table.game;
            table.restore(progress(game)?).map_err(|reason| RestoreError::Moves(game, reason))?;
            table.halted |= state.seating.paused;
        }
        Ok(Room::around(state, Published::stored(stored), venue, now))
    }

    fn around(state: State, published: Published, venue: Arc<Venue>, now: Millis) -> Room {
        let stand_in = StandIn::Awaited { since: now };
        Room { state, venue, connections: Vec::new(), stand_in, published }
    }

    /// The room's code.
    pub fn code(&self) -> Code {
        self.state.code
    }

    /// What somebody who is about to join would want to know.
    pub fn info(&self) -> RoomInfo {
        let seating = &self.state.seating;
        let guests = seating.guests.count_in() - usize::from(seating.awaits_friend());
        let full = match seating.pair {
            Some(pair) => !self.has_free_seat(pair),
            None => guests >= self.venue.limits.guests,
        };
        RoomInfo { code: self.code(), guests, full, locked: self.state.locked }
    }

    /// Tells the room that the server's addresses or limits have changed.
    pub fn set_venue(&mut self, venue: Arc<Venue>) {
        self.venue = venue;
        self.published.outdated = true;
    }

    /// When [`Room::tick`] must next be called. Until then, dropping the room would give a
    /// running clock its time back.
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
        self.state.seating.guests.part_lookalikes();
        self.prune_claims();
        self.choose_stand_in(now);
        self.choose_lender();
        self.prepare();
        self.run_format(now);
        self.forget_departed();
        self.published.outdated = true;
    }
}
