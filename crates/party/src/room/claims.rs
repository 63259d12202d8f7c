//! Getting back a seat whose token is lost.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::guest::Guest;
use crate::token::Fingerprint;
use crate::{Claim, Departure, GuestId, GuestKind, Millis, Refusal};

/// How many requests wait for phones that are not connected.
const UNATTENDED: usize = 16;

/// Requests belong to tokens, so that they outlast connections.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Claims {
    /// The oldest first, and at most one for a token.
    list: Vec<SeatRequest>,
    last_id: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SeatRequest {
    pub claim: Claim,
    pub token: Fingerprint,
    pub denied: bool,
}

impl Claims {
    pub fn open(&self) -> impl Iterator<Item = &SeatRequest> {
        self.list.iter().filter(|request| !request.denied)
    }

    pub fn of(&self, token: &Fingerprint) -> Option<&SeatRequest> {
        self.list.iter().find(|request| request.token == *token)
    }

    pub fn withdraw(&mut self, token: &Fingerprint) {
        self.list.retain(|request| request.token != *token);
    }
}

impl Room {
    /// Works in a locked or full room too, as the seat is already there.
    pub(super) fn claim(&mut self, sender: usize, seat: GuestId) -> Result<(), Refusal> {
        let token = self.token_of(sender)?;
        self.check_trade(seat, &token)?;
        let claims = &mut self.state.claims;
        if claims.of(&token).is_some_and(|it| it.claim.seat == seat && !it.denied) {
            return Err(Refusal::AlreadyAsked);
        }
        claims.withdraw(&token);
        claims.last_id += 1;
        let claim = Claim { id: claims.last_id, seat };
        claims.list.push(SeatRequest { claim, token, denied: false });
        Ok(())
    }

    pub(super) fn withdraw_claim(&mut self, sender: usize) -> Result<(), Refusal> {
        let token = self.token_of(sender)?;
        self.state.claims.of(&token).ok_or(Refusal::NoSuchClaim)?;
        self.state.claims.withdraw(&token);
        Ok(())
    }

    pub(super) fn answer_claim(
        &mut self,
        id: u32,
        grant: bool,
        now: Millis,
    ) -> Result<(), Refusal> {
        let request = self.state.claims.list.iter_mut().find(|it| it.claim.id == id && !it.denied);
        let request = request.ok_or(Refusal::NoSuchClaim)?;
        request.denied = !grant;
        let (seat, token) = (request.claim.seat, request.token.clone());
        if grant { self.reseat(seat, token, now) } else { Ok(()) }
    }

    /// Nobody has asked for this, so the seat must not be in use.
    pub(super) fn give_seat(
        &mut self,
        seat: GuestId,
        to: GuestId,
        now: Millis,
    ) -> Result<(), Refusal> {
        let guests = &mut self.state.seating.guests;
        let token = guests.get_in(to)?.token.clone().ok_or(Refusal::NoToken)?;
        if guests.get_in(seat)?.is_connected() {
            return Err(Refusal::SeatInUse);
        }
        self.reseat(seat, token, now)
    }

    /// Makes a token the owner of a seat, in place of the lost one. The guest that it owned goes.
    fn reseat(&mut self, seat: GuestId, token: Fingerprint, now: Millis) -> Result<(), Refusal> {
        self.check_trade(seat, &token)?;
        if let Some(double) = self.owner_of(&token) {
            self.state.seating.check_not_playing(double)?;
            self.state.seating.dismiss(double, Departure::Left, now)?;
        }
        self.state.claims.list.retain(|it| it.token != token && it.claim.seat != seat);
        let guests = &mut self.state.seating.guests;
        for guest in &mut guests.list {
            guest.token.take_if(|owned| *owned == token);
        }
        let seat = guests.get_in(seat)?;
        (seat.token, seat.kind) = (Some(token), GuestKind::Phone);
        Ok(())
    }

    /// Refuses a seat that no phone can have, and a token that has something to lose.
    fn check_trade(&mut self, seat: GuestId, token: &Fingerprint) -> Result<(), Refusal> {
        let is_claimable = self.state.seating.guests.get_in(seat)?.is_claimable();
        match self.owner_of(token) {
            _ if !is_claimable => Err(Refusal::SeatInUse),
            Some(own) if own == seat => Err(Refusal::Unchanged),
            Some(own) if self.has_results(own) => Err(Refusal::HasResults),
            _ => Ok(()),
        }
    }

    /// Drops the requests for seats that are gone, those of the removed, and those long unattended.
    pub(super) fn prune_claims(&mut self) {
        let (guests, requests) = (&self.state.seating.guests, &mut self.state.claims.list);
        let sender = |request: &SeatRequest| {
            self.connections.iter().find(|it| it.token.as_ref() == Some(&request.token))
        };
        let is_allowed =
            |it: &SeatRequest| !guests.is_barred(&it.token) || sender(it).is_some_and(|it| it.host);
        requests.retain(|it| is_allowed(it) && guests.get(it.claim.seat).is_some_and(Guest::is_in));
        let unattended = requests.iter().filter(|request| sender(request).is_none()).count();
        let surplus = unattended.saturating_sub(UNATTENDED);
        requests.extract_if(.., |request| sender(request).is_none()).take(surplus).for_each(drop);
    }
}
