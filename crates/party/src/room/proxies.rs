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
}
