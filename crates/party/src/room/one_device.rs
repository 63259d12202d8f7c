//! A room whose guests all share the device that it lives on.

use super::{Room, State};
use crate::guest::Guests;
use crate::one_device::{SavedGame, SavedParty};
use crate::protocol::{Detail, json};
use crate::table::Table;
use crate::{Boards, Character, Estimate, Millis, PROTOCOL_2, Plan, Refusal, Step, Welcome};

impl Room {
    /// Makes a new room into one with these guests and boards, no time limits, and no party yet.
    /// It carries on the settings, the earlier standings, and namesakes' characters and hands
    /// from the `last` one.
    pub(crate) fn gather(
        &mut self,
        names: &[String],
        boards: Boards,
        last: Option<Room>,
    ) -> Result<(), Refusal> {
        let seating = &mut self.state.seating;
        (seating.one_device, self.state.over) = (true, true);
        seating.settings.choose_clock(None, &mut seating.chosen)?;
        seating.settings.choose_limit(None, &mut seating.chosen)?;
        let mut known = Guests::default();
        if let Some(mut last) = last {
            last.keep_standings();
            let State { seating: before, earlier_results, .. } = last.state;
            (seating.settings, seating.earlier_parties) = (before.settings, before.party());
            (seating.last_game, self.state.earlier_results) = (before.last_game, earlier_results);
            known = before.guests;
        }
        if boards != seating.settings.boards {
            seating.set_boards(boards)?;
        }
        self.add_guests(names)?;
        self.state.seating.guests.take_after(&known);
        Ok(())
    }

    /// Starts the party of a room that has been gathered.
    pub(crate) fn begin(&mut self, plan: Plan, now: Millis) -> Result<(), Refusal> {
        if self.state.seating.guests.count_in() < 2 {
            return Err(Refusal::TooFewGuests { least: 2 });
        }
        if matches!(plan, Plan::Series) || plan.has_votes() {
            return Err(Refusal::WrongFormat);
        }
        self.start_first(plan, false, now)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state.over
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.state.seating.guests.list.iter().map(|guest| guest.name.clone()).collect()
    }

    pub(crate) fn characters(&self) -> Vec<Character> {
        self.state.seating.guests.list.iter().map(|guest| guest.character).collect()
    }

    pub(crate) fn formats(&self) -> Vec<Estimate> {
        Plan::formats(&Plan::estimates(&self.state.seating), &[], &self.state.seating)
    }

    pub(crate) fn save(&self, now: Millis) -> SavedParty {
        let tables = || self.state.seating.tables.iter();
        let clocks = tables().filter(|table| table.is_live()).filter_map(|it| it.clock.as_ref());
        let thought = clocks.map(|clock| clock.thinking(now)).max().unwrap_or(0);
        // A paused clock will not run again for `thought`, so it is saved as it reads.
        let paused = self.state.seating.paused;
        let game = |table: &Table| match table.reading(now).filter(|_| paused) {
            Some(Step { left, .. }) => SavedGame { left, ..SavedGame::of(table) },
            None => SavedGame::of(table),
        };
        let (state, games) = (json(&self.state), tables().map(game).collect());
        SavedParty { state, games, thought: if paused { 0 } else { thought } }
    }

    /// The whole room, as its first connection would see it if it followed every table.
    pub(crate) fn whole(&self, now: Millis) -> Option<Welcome> {
        let you = self.you(self.connections.first()?);
        let welcome = self.welcome(PROTOCOL_2, you, self.view(), self.table_views(now));
        Some(Welcome { outlines: Some(self.outlines(Detail::Host).to_vec()), ..welcome })
    }
}
