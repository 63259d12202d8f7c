//! Guests with no connection of their own: bots, and guests with no phone.

use tostadas_rules::Move;

use super::Room;
use crate::protocol::seat_ids;
use crate::table::Table;
use crate::{At, BotLevel, BotTurn, Command, GuestId, GuestKind, Millis, Refusal, Seat, name};

impl Room {
    /// The moves that bots owe. Ask after every change.
    pub fn bot_turns(&self) -> Vec<BotTurn> {
        let is_on = |table: &&Table| table.is_live() && !table.is_calling() && !table.halted;
        let seating = &self.state.seating;
        let turn = |table: &Table| {
            let seat = table.seats[table.chooser()];
            let (guest, level) = (seat_ids::id_of(seat), seating.guests.bot_at(seat)?);
            Some(BotTurn { guest, level, at: table.at(), game: table.board.clone() })
        };
        seating.tables.iter().filter(is_on).filter_map(turn).collect()
    }

    /// Obeys a bot's command at its table.
    ///
    /// # Errors
    ///
    /// With the reason why the command changed nothing, as when the game has moved on.
    pub fn bot_command(
        &mut self,
        bot: GuestId,
        command: Command,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.obey_bot(seat_ids::seat_of(bot, self.state.format.get().bot()), command, now)
    }

    /// Plays a move for the bot whose turn it is at that moment of a game.
    pub(crate) fn bot_move(&mut self, at: At, played: Move, now: Millis) -> Result<(), Refusal> {
        let table = self.state.seating.tables.iter().find(|table| table.at() == at);
        let bot = table.map(|table| table.seats[table.chooser()]).ok_or(Refusal::Stale)?;
        self.obey_bot(bot, Command::Move { at, played }, now)
    }

    fn obey_bot(&mut self, bot: Seat, command: Command, now: Millis) -> Result<(), Refusal> {
        self.tick(now);
        self.state.seating.guests.bot_at(bot).ok_or(Refusal::NoSuchGuest)?;
        self.obey_player(bot, command.clone(), now)?;
        if !self.is_ordinary(&command) {
            self.settle(now);
        }
        Ok(())
    }

    pub(super) fn add_guest(&mut self, name: &str, bot: Option<BotLevel>) -> Result<(), Refusal> {
        let limits = self.venue.limits;
        if self.info().full {
            return Err(Refusal::RoomFull { limit: limits.guests });
        }
        let guests = &mut self.state.seating.guests;
        let id = guests.admit(None, name::tidy(name, limits.name_length)?, false);
        let guest = guests.get_in(id)?;
        guest.kind = if bot.is_some() { GuestKind::Bot } else { GuestKind::NoPhone };
        guest.bot = bot;
        Ok(())
    }

    pub(super) fn add_guests(&mut self, names: &[String]) -> Result<(), Refusal> {
        let (limits, guests) = (self.venue.limits, &mut self.state.seating.guests);
        if guests.count_in() + names.len() > limits.guests {
            return Err(Refusal::RoomFull { limit: limits.guests });
        }
        let taken = guests.list.iter().filter(|it| it.is_in()).map(|it| it.name.as_str());
        for name in name::tidy_distinct(names, taken, limits.name_length)? {
            let likeness = name::likeness(&name);
            let mut phoneless = guests.list.iter_mut().filter(|it| it.kind == GuestKind::NoPhone);
            match phoneless.rfind(|guest| name::likeness(&guest.name) == likeness) {
                Some(former) => {
                    (former.name, former.departure, former.watching) = (name, None, false)
                }
                None => {
                    let id = guests.admit(None, name, false);
                    guests.get_in(id)?.kind = GuestKind::NoPhone;
                }
            }
        }
        Ok(())
    }

    pub(super) fn rename_guest(&mut self, id: GuestId, name: String) -> Result<(), Refusal> {
        let guests = &mut self.state.seating.guests;
        if guests.get_in(id)?.kind != GuestKind::NoPhone {
            return Err(Refusal::SeatInUse);
        }
        let others = guests.list.iter().filter(|it| it.is_in() && it.id != id);
        let taken = others.map(|guest| guest.name.as_str());
        let names = name::tidy_distinct(&[name], taken, self.venue.limits.name_length)?;
        names.into_iter().try_for_each(|name| guests.rename(id, name))
    }

    /// With no screen, guests with no phone share a host's or a stand-in's. It stays the one that
    /// they wait for while nobody of the kind is connected.
    pub(super) fn choose_lender(&mut self) {
        let stand_in = self.acting_host();
        let seating = &mut self.state.seating;
        let hosts = seating.guests.list.iter().filter(|guest| guest.host).map(|guest| guest.id);
        let host = hosts.max_by_key(|&id| Some(id) == seating.lender);
        seating.lender = host.or(stand_in).or(seating.lender).filter(|_| !seating.has_screen);
    }
}
