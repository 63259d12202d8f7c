//! Ways into a seat: joining, and getting back one whose token is lost.

use super::Room;
use crate::token::Fingerprint;
use crate::{Claim, Departure, GuestId, GuestKind, Millis, Refusal, name};

/// How many departed guests are remembered, besides those whom a table or the score names.
const DEPARTED: usize = 64;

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
        if self.state.locked && !connection.host {
            return Err(Refusal::Locked);
        }
        if self.info().full {
            return Err(Refusal::RoomFull { limit: limits.guests });
        }
        self.state.seating.guests.admit(
            Some(token),
            name::tidy(name, limits.name_length)?,
            watching,
        );
        self.connections[sender].claim = None;
        Ok(())
    }

    /// Works in a locked or full room too, as the seat is already there.
    pub(super) fn claim(&mut self, sender: usize, seat: GuestId) -> Result<(), Refusal> {
        self.token_of(sender)?;
        self.check_free(seat)?;
        let claim = &mut self.connections[sender].claim;
        if claim.is_some_and(|claim| claim.seat == seat) {
            return Err(Refusal::AlreadyAsked);
        }
        self.last_claim += 1;
        *claim = Some(Claim { id: self.last_claim, seat });
        Ok(())
    }

    pub(super) fn answer_claim(
        &mut self,
        id: u32,
        grant: bool,
        now: Millis,
    ) -> Result<(), Refusal> {
        let claims = self.connections.iter().map(|connection| connection.claim).enumerate();
        let mut claims = claims.filter_map(|(claimant, claim)| Some((claimant, claim?)));
        let (claimant, claim) = claims.find(|(_, it)| it.id == id).ok_or(Refusal::NoSuchClaim)?;
        if grant {
            self.give_seat(claim.seat, self.token_of(claimant)?, now)?;
        }
        self.connections[claimant].claim = None;
        Ok(())
    }

    /// Makes a token the owner of a seat, in place of the lost one.
    pub(super) fn give_seat(
        &mut self,
        seat: GuestId,
        token: Fingerprint,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.check_free(seat)?;
        let seating = &mut self.state.seating;
        if let Some(double) = seating.guests.with_token(&token).filter(|it| it.is_in()) {
            let double = double.id;
            if double == seat {
                return Err(Refusal::Unchanged);
            }
            seating.check_not_playing(double)?;
            seating.dismiss(double, Departure::Left, now)?;
        }
        for guest in &mut seating.guests.list {
            guest.token.take_if(|owned| *owned == token);
        }
        let seat = seating.guests.get_in(seat)?;
        (seat.token, seat.kind) = (Some(token), GuestKind::Phone);
        Ok(())
    }

    fn check_free(&mut self, seat: GuestId) -> Result<(), Refusal> {
        self.state
            .seating
            .guests
            .get_in(seat)?
            .is_claimable()
            .then_some(())
            .ok_or(Refusal::SeatInUse)
    }

    /// The token of a connection that may have a seat.
    fn token_of(&self, sender: usize) -> Result<Fingerprint, Refusal> {
        let connection = &self.connections[sender];
        if self.is_removed(connection) {
            return Err(Refusal::Removed);
        }
        connection.token.clone().ok_or(Refusal::NoToken)
    }

    /// Keeps a room from growing as people come and go.
    pub(super) fn forget_departed(&mut self) {
        let (seating, format) = (&mut self.state.seating, self.state.format.get());
        let departed = seating.guests.list.len() - seating.guests.count_in();
        let mut surplus = departed.saturating_sub(DEPARTED);
        seating.guests.list.retain(|guest| {
            let is_shown = || seating.tables.iter().any(|table| table.side_of(guest.id).is_some());
            let forget = surplus > 0 && !guest.is_in() && !is_shown() && !format.mentions(guest.id);
            surplus -= usize::from(forget);
            !forget
        });
    }
}
