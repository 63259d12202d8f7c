//! Hands each command to the part of the room that judges it.

use super::{ConnectionId, Room};
use crate::format::AnyFormat;
use crate::{Command, Departure, Millis, Refusal, Seat, name};

impl Room {
    /// Obeys a command.
    ///
    /// # Errors
    ///
    /// With the reason why the command changed nothing.
    pub fn command(
        &mut self,
        from: ConnectionId,
        command: Command,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.tick(now);
        let sender = self.connections.iter().position(|connection| connection.id == from);
        let sender = sender.ok_or(Refusal::NotAGuest)?;
        self.check_power(&self.connections[sender], &command)?;
        let obeyed = self.obey(sender, command.clone(), now);
        if obeyed.is_err() || !self.is_ordinary(&command) {
            self.note_fate(sender, &command, obeyed)?;
            self.settle(now);
        }
        Ok(())
    }

    /// An ordinary move touches only its table, and must stay cheap in the largest room.
    pub(super) fn is_ordinary(&self, obeyed: &Command) -> bool {
        match *obeyed.acted() {
            // A first move begins a series' game, which costs a stand-in at it some powers.
            Command::Move { at, .. } if at.ply == 0 && self.acting_host().is_some() => false,
            Command::Move { at, .. } => {
                self.state.seating.table_of(at.game).is_ok_and(|it| !it.changed)
            }
            Command::React { .. } => true,
            _ => false,
        }
    }

    /// `sender` is an index into the connections.
    fn obey(&mut self, sender: usize, command: Command, now: Millis) -> Result<(), Refusal> {
        let guest = self.guest_of(&self.connections[sender]).ok_or(Refusal::NotAGuest);
        let seating = &mut self.state.seating;
        match command {
            Command::Join { name, watching } => self.join(sender, &name, watching),
            Command::Rename { name } => {
                seating.guests.rename(guest?, name::tidy(&name, self.venue.limits.name_length)?)
            }
            Command::Leave => seating.dismiss(guest?, Departure::Left, now),
            Command::SetWatching { guest: whom, watching } => {
                // In a party it takes effect after the game.
                if !self.state.format.get().is_paced() {
                    seating.check_not_playing(whom)?;
                }
                let whom = seating.guests.get_in(whom)?;
                set(&mut whom.watching, watching).map(|()| whom.away = false)
            }
            Command::Back { guest: whom } => set(&mut seating.guests.get_in(whom)?.away, false),
            Command::SetCharacter { guest, character } => {
                seating.guests.set_character(guest, character)
            }
            Command::Propose { terms } => self.propose(guest?, terms),
            Command::Claim { seat } => self.claim(sender, seat),
            Command::WithdrawClaim => self.withdraw_claim(sender),
            Command::React { reaction } => seating.react(guest?, reaction, now),
            Command::Pick { game, side } => seating.pick(guest?, game, side),
            Command::For { guest, command } => self.obey_player(guest.into(), *command, now),
            _ if command.is_about_a_game() => self.obey_player(guest?.into(), command, now),
            _ => self.obey_host(sender, command, now),
        }
    }

    pub(super) fn obey_player(
        &mut self,
        by: Seat,
        command: Command,
        now: Millis,
    ) -> Result<(), Refusal> {
        let seating = &mut self.state.seating;
        match command {
            Command::Move { .. } | Command::Vote { .. } | Command::UseHint { .. }
                if seating.paused =>
            {
                Err(Refusal::Paused)
            }
            Command::Move { at, played } => seating.play(by, at, played, now),
            Command::Resign { at } => seating.resign(by, at, now),
            Command::Offer { at, kind } => seating.offer(by, at, kind, now),
            Command::Accept { at, kind } => seating.accept(by, at, kind, now),
            Command::Decline { at, kind } => seating.decline(by, at, kind),
            Command::UseHint { at } => seating.use_hint(by, at),
            Command::Ready { game } => seating.ready(by, game),
            Command::Rematch { .. } | Command::Vote { .. } => {
                let by = by.guest().ok_or(Refusal::WrongFormat)?;
                self.state.format.get_mut().command(by, &command, seating)
            }
            _ => Err(Refusal::BadCommand),
        }
    }

    fn obey_host(&mut self, sender: usize, command: Command, now: Millis) -> Result<(), Refusal> {
        let seating = &mut self.state.seating;
        let (settings, chosen) = (&mut seating.settings, &mut seating.chosen);
        match command {
            Command::SetRules { rules } => {
                settings.choose_rules(rules).map(|()| seating.apply_settings())
            }
            Command::SetClock { clock } => {
                settings.choose_clock(clock, chosen).map(|()| seating.apply_settings())
            }
            Command::SetLimit { seconds } => {
                settings.choose_limit(seconds, chosen).map(|()| seating.apply_settings())
            }
            Command::SetHelp { help } => set(&mut settings.help, help),
            Command::SetEvenOut { even_out } => {
                set(&mut settings.even_out, even_out).map(|()| seating.apply_hands())
            }
            Command::SetHand { guest, hand } => seating.set_hand(guest, hand),
            Command::SetTeam { guest, seat } => match &mut self.state.format {
                _ if self.state.over => Err(Refusal::PartyOver),
                AnyFormat::Teams(teams) => teams.move_guest(guest, seat, seating),
                _ => Err(Refusal::WrongFormat),
            },
            Command::SetPlan { plan, keep_rules } => self.set_plan(plan, keep_rules),
            Command::Begin => self.end_gathering(now),
            Command::SetLocked { locked } => set(&mut self.state.locked, locked),
            Command::SetAddress { url } => {
                let addresses = self.addresses_for(&self.connections[sender]);
                if !addresses.iter().any(|address| address.url == url) {
                    return Err(Refusal::NoSuchAddress);
                }
                set(&mut self.state.address, Some(url))
            }
            Command::Remove { guest } => seating.dismiss(guest, Departure::Removed, now),
            Command::GiveSeat { seat, to } => self.give_seat(seat, to, now),
            Command::AnswerClaim { claim, grant } => self.answer_claim(claim, grant, now),
            Command::AddGuest { name, bot } => self.add_guest(&name, bot),
            Command::AddGuests { names } => self.add_guests(&names),
            Command::RenameGuest { guest, name } => self.rename_guest(guest, name),
            Command::SetBoards { boards } => seating.set_boards(boards),
            Command::UsePaper { game } => seating.use_paper(game),
            Command::Report { game, winner } => seating.report(game, winner, now),
            Command::ClearTable { game } => seating.clear(game),
            Command::Start { party, plan, keep_rules } => self.start(party, plan, keep_rules, now),
            Command::SetPaused { .. } if self.state.over => Err(Refusal::PartyOver),
            Command::SetPaused { paused } => set(&mut seating.paused, paused),
            Command::End { party } => self.end(party, now),
            _ => Err(Refusal::BadCommand),
        }
    }
}

fn set<T: PartialEq>(setting: &mut T, value: T) -> Result<(), Refusal> {
    if *setting == value {
        return Err(Refusal::Unchanged);
    }
    *setting = value;
    Ok(())
}
