//! A room for two: who gets its seats, what they may do, and how its terms change.

use tostadas_rules::Rules;

use super::Room;
use crate::format::AnyFormat;
use crate::token::Fingerprint;
use crate::{
    Character, Command, GuestId, Millis, OfferKind, Pair, Proposal, Refusal, Terms, TimeControl,
    Token, name,
};

/// What programs see of a guest who has yet to come. The page has words of its own.
const INVITED: &str = "Friend";
const STRANGERS_CLOCK: TimeControl = TimeControl { seconds: 120, free_seconds: 3 };
/// Free seconds would let two careful strangers play for ever.
const STRANGERS_LIMIT: u32 = 600;

impl Room {
    /// Makes a new room one for two friends, on terms that have passed [`Terms::check`]. The first
    /// to join can move at once, and the next to join is their opponent.
    #[must_use]
    pub fn for_friends(mut self, terms: Terms) -> Room {
        (self.state.seating.pair, self.state.format) = (Some(Pair::default()), AnyFormat::pair());
        self.state.seating.set_terms(terms);
        self
    }

    /// Makes a new room one for two strangers, and calls them to their first game.
    #[must_use]
    pub fn for_strangers(self, tokens: [&Token; 2], now: Millis) -> Room {
        let rules = Rules { no_center: true, ..Rules::default() };
        let mut room = self.for_friends(Terms { rules, clock: Some(STRANGERS_CLOCK) });
        let seating = &mut room.state.seating;
        seating.pair = Some(Pair { strangers: true, ..Pair::default() });
        seating.settings.limit = Some(STRANGERS_LIMIT);
        for (token, (name, character)) in tokens.into_iter().zip(Character::disguises(seating.seed))
        {
            seating.guests.admit(Some(token.fingerprint()), name, false);
            seating.guests.list.last_mut().into_iter().for_each(|it| it.character = character);
        }
        room.settle(now);
        room
    }

    /// Set in a room for two.
    pub fn pair(&self) -> Option<Pair> {
        self.state.seating.pair
    }

    /// Whether somebody new could still become one of the pair.
    pub(super) fn has_free_seat(&self, pair: Pair) -> bool {
        let inviter = self.state.seating.guests.list.first();
        inviter.is_none_or(|inviter| inviter.is_in() && pair.vacant.is_some())
    }

    pub(super) fn join_pair(
        &mut self,
        mut pair: Pair,
        token: Fingerprint,
        name: &str,
        watching: bool,
    ) -> Result<(), Refusal> {
        // An onlooker needs no seat, and must not be given the friend's.
        if watching {
            return Err(Refusal::WrongFormat);
        }
        let is_back = !pair.strangers && self.state.seating.guests.with_token(&token).is_some();
        if !is_back && !self.has_free_seat(pair) {
            return Err(Refusal::RoomFull { limit: 2 });
        }
        let name = name::tidy(name, self.venue.limits.name_length)?;
        self.state.claims.withdraw(&token);
        let guests = &mut self.state.seating.guests;
        if let Some(friend) = pair.vacant.take_if(|_| !is_back) {
            guests.get_in(friend)?.token = Some(token);
            // They may really be called that.
            _ = guests.rename(friend, name);
        } else {
            guests.admit(Some(token), name, false);
            if !is_back {
                pair.vacant = Some(guests.admit(None, INVITED.into(), false));
            }
        }
        self.state.seating.pair = Some(pair);
        Ok(())
    }

    /// Asks for terms. Those that were proposed agree to them, and the present ones call that off.
    pub(super) fn propose(&mut self, by: GuestId, terms: Terms) -> Result<(), Refusal> {
        let seating = &mut self.state.seating;
        let present = Terms { rules: seating.settings.rules, clock: seating.settings.clock };
        let pair = seating.pair.as_mut().ok_or(Refusal::WrongFormat)?;
        terms.check()?;
        if terms == present {
            return pair.proposal.take().map(drop).ok_or(Refusal::Unchanged);
        }
        match pair.proposal.replace(Proposal { by, terms }).filter(|it| it.terms == terms) {
            Some(earlier) if earlier.by == by => return Err(Refusal::Unchanged),
            None if pair.vacant.is_none() => return Ok(()),
            _ => pair.proposal = None,
        }
        seating.set_terms(terms);
        Ok(())
    }
}

impl Pair {
    /// Whether a command may be sent, wherever that differs from a party. `me` is its sender.
    pub(super) fn judge(
        self,
        me: Option<GuestId>,
        command: &Command,
    ) -> Option<Result<(), Refusal>> {
        Some(match *command {
            Command::Claim { .. } if me.is_some() => Err(Refusal::AlreadyJoined),
            Command::Claim { seat } if !self.may_be_claimed(seat) => Err(Refusal::SeatInUse),
            _ if me.is_none() => return None,
            Command::AnswerClaim { .. } => Ok(()),
            Command::SetWatching { .. } => Err(Refusal::WrongFormat),
            Command::Rename { .. } | Command::SetCharacter { .. } | Command::Propose { .. }
                if self.strangers =>
            {
                Err(Refusal::WrongFormat)
            }
            Command::Resign { .. } | Command::Offer { kind: OfferKind::Draw, .. }
                if self.vacant.is_some() =>
            {
                Err(Refusal::TooFewGuests { least: 2 })
            }
            _ => return None,
        })
    }

    pub(super) fn may_be_claimed(self, seat: GuestId) -> bool {
        !self.strangers && self.vacant != Some(seat)
    }
}
