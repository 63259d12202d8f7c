//! Who may do what to whom. Whether it can be done just now is for the rest of the room to say.

use super::Room;
use super::claims::SeatRequest;
use super::connections::Connection;
use crate::format::AnyFormat;
use crate::guest::Guest;
use crate::table::Table;
use crate::{Claim, Command, GuestId, GuestKind, Refusal, Role, Withheld};

impl Room {
    pub(super) fn check_power(
        &self,
        sender: &Connection,
        command: &Command,
    ) -> Result<(), Refusal> {
        let me = self.guest_of(sender);
        if let Some(verdict) = self.pair().and_then(|pair| pair.judge(me, command)) {
            return verdict;
        }
        let as_guest = me.map(drop).ok_or(Refusal::NotAGuest);
        match *command {
            Command::Join { .. } | Command::Claim { .. } | Command::WithdrawClaim => Ok(()),
            Command::Rename { .. }
            | Command::Leave
            | Command::React { .. }
            | Command::Propose { .. } => as_guest,
            _ if command.is_about_a_game() => as_guest,
            Command::SetWatching { guest, .. } | Command::Back { guest } if me == Some(guest) => {
                Ok(())
            }
            Command::Back { guest }
                if me.is_some() && self.state.seating.guests.has_no_phone(guest) =>
            {
                Ok(())
            }
            Command::SetCharacter { guest, .. } if me == Some(guest) => Ok(()),
            Command::SetCharacter { guest, .. }
                if self.role_of(sender).is_some() && self.has_phone(guest) =>
            {
                Err(Refusal::SeatInUse)
            }
            Command::For { guest, .. } => self.check_proxy(sender, guest),
            _ => match self.role_of(sender).ok_or(Refusal::NotHost)? {
                Role::ActingHost if self.withholds(sender, command) => Err(Refusal::StandingIn),
                _ => Ok(()),
            },
        }
    }

    fn has_phone(&self, guest: GuestId) -> bool {
        self.state.seating.guests.get(guest).is_some_and(|it| it.kind == GuestKind::Phone)
    }

    fn withholds(&self, stand_in: &Connection, command: &Command) -> bool {
        let Withheld { party, tournament, guests, claims } = self.withheld_from(stand_in);
        let (me, seating) = (self.acting_host(), &self.state.seating);
        let sits = |game, guest| seating.table_of(game).ok().and_then(|it| it.side_of(guest));
        match command {
            Command::Start { .. } | Command::End { .. } => party || tournament,
            // A guest who is added can turn a series into a party, where an absent player forfeits.
            Command::SetPaused { paused: true }
            | Command::SetHelp { .. }
            | Command::AddGuest { .. }
            | Command::AddGuests { .. } => party,
            Command::SetHand { .. } | Command::SetEvenOut { .. } | Command::SetTeam { .. } => true,
            Command::UsePaper { game } => {
                guests.into_iter().chain(me).any(|guest| sits(*game, guest).is_some())
            }
            // Of their own game they can only say that they lost it.
            Command::Report { game, winner } => {
                me.and_then(|me| sits(*game, me)).is_some_and(|side| *winner != Some(!side))
            }
            Command::Remove { guest }
            | Command::SetWatching { guest, .. }
            | Command::RenameGuest { guest, .. }
            | Command::Back { guest } => guests.contains(guest),
            Command::GiveSeat { seat, to } => {
                guests.contains(seat) || guests.contains(to) || self.acting_host() == Some(*to)
            }
            Command::AnswerClaim { claim, .. } => claims.contains(claim),
            _ => false,
        }
    }

    pub(super) fn withheld_from(&self, connection: &Connection) -> Withheld {
        match (self.role_of(connection), self.acting_host()) {
            (Some(Role::ActingHost), Some(stand_in)) => self.withheld_from_stand_in(stand_in),
            _ => Withheld::default(),
        }
    }

    /// Whether no stand-in could answer this request.
    pub(super) fn needs_host(&self, claim: Claim) -> bool {
        let is_withheld = |it| self.withheld_from_stand_in(it).claims.contains(&claim.id);
        self.state.seating.guests.get(claim.seat).is_some_and(|seat| seat.has_hosted)
            || self.acting_host().is_some_and(is_withheld)
    }

    /// A stand-in keeps the party going, and gains nothing by it.
    fn withheld_from_stand_in(&self, me: GuestId) -> Withheld {
        let seating = &self.state.seating;
        let table = seating.live_table_of(me);
        let mut rivals = self.state.format.get().opponents_to_come(me, seating);
        rivals.extend(table.and_then(|table| table.opponent_of(me)?.guest()));
        // Until the end, a place that a guest has merely by being there shields nobody.
        let standings = self.state.standings();
        let has_earned = |&it: &GuestId| self.state.over || standings.tallies.of(it).is_a_players();
        rivals.extend(standings.rivals_of(me).filter(has_earned));
        let others = seating.guests.list.iter().filter(|guest| guest.is_in() && guest.id != me);
        let protected = others.filter(|guest| guest.has_hosted || rivals.contains(&guest.id));
        let guests: Vec<GuestId> = protected.map(|guest| guest.id).collect();
        // The one who asks for a seat in use might be the stand-in, in another browser.
        let is_withheld = |request: &&SeatRequest| {
            let (seat, asker) = (request.claim.seat, self.owner_of(&request.token));
            let is_in_use = seat != me && seating.guests.get(seat).is_some_and(Guest::is_connected);
            is_in_use
                || guests.contains(&seat)
                || asker.is_some_and(|it| it == me || guests.contains(&it))
        };
        let claims = self.state.claims.open().filter(is_withheld).map(|it| it.claim.id).collect();
        let tournament =
            matches!(self.state.format, AnyFormat::Tournament(_) | AnyFormat::Teams(_))
                && !self.state.over;
        Withheld { party: table.is_some_and(Table::has_begun), tournament, guests, claims }
    }

    /// A guest with no phone plays on their opponent's device or the host's, and on a stand-in's
    /// only where the opponent has none.
    fn check_proxy(&self, sender: &Connection, guest: GuestId) -> Result<(), Refusal> {
        let seating = &self.state.seating;
        seating.guests.get(guest).filter(|it| it.is_in()).ok_or(Refusal::NoSuchGuest)?;
        let mut tables = seating.live_table_of(guest).into_iter().chain(&seating.tables);
        let opponent =
            tables.find_map(|it| it.opponent_of(guest)).and_then(|it| seating.guests.at(it));
        let may = |opponent: &Guest| {
            let stands_in = self.role_of(sender).is_some() && opponent.kind != GuestKind::Phone;
            stands_in || self.guest_of(sender) == Some(opponent.id)
        };
        let is_allowed =
            seating.guests.has_no_phone(guest) && (sender.host || opponent.is_some_and(may));
        is_allowed.then_some(()).ok_or(Refusal::NotYourGame)
    }
}
