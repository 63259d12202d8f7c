//! What guests do while others play.

use tostadas_rules::Side;

use super::Seating;
use crate::table::PICK_UNTIL;
use crate::{GameId, GuestId, Millis, Reaction, Refusal, ServerMessage};

impl Seating {
    /// Picks a game's winner, or changes the pick.
    pub fn pick(&mut self, by: GuestId, game: GameId, side: Side) -> Result<(), Refusal> {
        let table = self.tables.iter_mut().find(|it| it.game == game).ok_or(Refusal::Stale)?;
        if table.side_of(by).is_some() {
            return Err(Refusal::Playing);
        }
        if !table.is_live() || table.at().ply >= PICK_UNTIL {
            return Err(Refusal::PicksClosed);
        }
        if table.picks[side].contains(&by) {
            return Err(Refusal::Unchanged);
        }
        table.picks[!side].retain(|&guest| guest != by);
        table.picks[side].push(by);
        table.changed = true;
        Ok(())
    }

    pub fn react(&mut self, by: GuestId, reaction: Reaction, now: Millis) -> Result<(), Refusal> {
        self.guests.get_in(by)?.reactions.spend(now)?;
        self.news.push(ServerMessage::Reacted { guest: by, reaction });
        Ok(())
    }
}
