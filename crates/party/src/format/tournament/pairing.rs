//! Two guests' meeting in a round: as it is drawn up, and as the results say that it went.

use serde::{Deserialize, Serialize};

use crate::results::Event;
use crate::{GuestId, TableId};

/// A meeting in a round, or a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Pairing {
    /// Who meets. Null stands for nobody in a bye, and in a bracket for a winner not yet known.
    pub guests: [Option<GuestId>; 2],
    /// How it stands.
    pub state: PairingState,
    /// Who plays x in its first game, once that is settled.
    pub starter: Option<GuestId>,
    /// Who gets the points, or goes through.
    pub winner: Option<GuestId>,
    /// Where it is being played.
    pub table: Option<TableId>,
    /// In a knockout, its games that were drawn.
    pub draws: u32,
}

/// How a pairing stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum PairingState {
    /// Not played yet.
    Waiting,
    /// Called to a table, or playing.
    Playing,
    /// Won at the table.
    Won,
    /// Drawn.
    Drawn,
    /// Not played, as a guest was missing. If both were, there may be no winner.
    Walkover,
    /// One guest has no opponent in this round.
    Bye,
    /// A knockout's games were all drawn, and the winner was drawn by lot.
    Lot,
}

impl Pairing {
    pub(super) fn is_open(&self) -> bool {
        matches!(self.state, PairingState::Waiting | PairingState::Playing)
    }

    pub(super) fn has(&self, guest: GuestId) -> bool {
        self.guests.contains(&Some(guest))
    }

    pub(super) fn opponent_of(&self, guest: GuestId) -> Option<GuestId> {
        self.guests.into_iter().flatten().find(|&other| other != guest && self.has(guest))
    }

    /// Takes in one of its results.
    pub(super) fn apply(&mut self, event: &Event, replays_draws: bool) {
        (self.state, self.winner) = match *event {
            Event::Game { seats, winner: Some(side), .. } => {
                (PairingState::Won, seats[side].guest())
            }
            Event::Game { .. } if replays_draws => return self.draws += 1,
            Event::Game { .. } => (PairingState::Drawn, None),
            Event::Walkover { winner, .. } => (PairingState::Walkover, winner),
            Event::Bye(guest) => (self.state, Some(guest)),
            Event::Lot(guest) => (PairingState::Lot, Some(guest)),
            Event::Vote(_) | Event::Shared { .. } => return,
        };
    }
}

/// A pairing as it is drawn up. How it went is in the party's results.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Fixture {
    pub guests: [Option<GuestId>; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starter: Option<GuestId>,
    /// From its call until it is decided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
}

pub(super) type Round = Vec<Fixture>;

impl Fixture {
    pub fn of(guests: [Option<GuestId>; 2]) -> Fixture {
        Fixture { guests, starter: None, table: None }
    }

    pub fn bye(guest: GuestId) -> Fixture {
        Fixture::of([Some(guest), None])
    }

    pub fn pair(&self) -> Option<[GuestId; 2]> {
        Some([self.guests[0]?, self.guests[1]?])
    }

    pub fn has(&self, guest: GuestId) -> bool {
        self.guests.contains(&Some(guest))
    }
}
