//! Guests who come, and those who have gone.

use super::Room;
use crate::token::Fingerprint;
use crate::{GuestId, Refusal, name};

/// How many departed guests are remembered, besides those whom a table or the format names.
const DEPARTED: usize = 64;
/// How many more, if they have results in this party.
const DEPARTED_WITH_RESULTS: usize = 256;

impl Room {
    pub(super) fn join(
        &mut self,
        sender: usize,
        name: &str,
        watching: bool,
    ) -> Result<(), Refusal> {
        let token = self.token_of(sender)?;
        let (connection, limits) = (&self.connections[sender], self.venue.limits);
        if self.guest_of(connection).is_some() {
            return Err(Refusal::AlreadyJoined);
        }
        if let Some(pair) = self.pair() {
            return self.join_pair(pair, token, name, watching);
        }
        if self.state.locked && !connection.host {
            return Err(Refusal::Locked);
        }
        if self.info().full {
            return Err(Refusal::RoomFull { limit: limits.guests });
        }
        let name = name::tidy(name, limits.name_length)?;
        self.state.claims.withdraw(&token);
        self.state.seating.guests.admit(Some(token), name, watching);
        Ok(())
    }

    /// The token of a connection that may have a seat.
    pub(super) fn token_of(&self, sender: usize) -> Result<Fingerprint, Refusal> {
        let connection = &self.connections[sender];
        if self.is_removed(connection) {
            return Err(Refusal::Removed);
        }
        connection.token.clone().ok_or(Refusal::NoToken)
    }

    /// Keeps a room from growing as people come and go.
    pub(super) fn forget_departed(&mut self) {
        let (seating, format) = (&mut self.state.seating, self.state.format.get());
        if seating.guests.list.len() - seating.guests.count_in() <= DEPARTED {
            return;
        }
        let tallies = seating.results.tallies();
        let is_shown =
            |id| format.mentions(id) || seating.tables.iter().any(|it| it.side_of(id).is_some());
        let departed =
            seating.guests.list.iter().rev().filter(|it| !it.is_in() && !is_shown(it.id));
        let (plain, ranked): (Vec<GuestId>, Vec<GuestId>) =
            departed.map(|guest| guest.id).partition(|&id| tallies.of(id).is_empty());
        for id in
            plain.into_iter().skip(DEPARTED).chain(ranked.into_iter().skip(DEPARTED_WITH_RESULTS))
        {
            seating.guests.forget(id);
            seating.results.forget(id);
        }
    }
}
