//! A room whose guests all share the device that it lives on.

use serde::de::Error;

use super::changes::json;
use super::{Room, State};
use crate::format::AnyFormat;
use crate::one_device::{MOST_GUESTS, SavedGame, SavedParty};
use crate::{Boards, Estimate, GuestKind, Millis, Plan, Refusal, RestoreError, Welcome};

impl Room {
    /// Makes a new room into one with these guests and boards, no time limits, and no party yet.
    /// It carries on the settings and the earlier standings of the `last` one.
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
        if let Some(mut last) = last {
            last.keep_standings();
            let State { seating: before, earlier_results, .. } = last.state;
            (seating.settings, seating.earlier_parties) = (before.settings, before.party());
            self.state.earlier_results = earlier_results;
        }
        if boards != seating.settings.boards {
            seating.set_boards(boards)?;
        }
        self.add_guests(names)
    }

    /// Starts the party of a room that has been gathered.
    pub(crate) fn begin(&mut self, plan: Plan, now: Millis) -> Result<(), Refusal> {
        if self.state.seating.guests.count_in() < 2 {
            return Err(Refusal::TooFewGuests { least: 2 });
        }
        if matches!(plan, Plan::Series | Plan::Crowd { .. }) {
            return Err(Refusal::WrongFormat);
        }
        self.start(self.state.seating.party(), plan, false, now)?;
        // The gathering was no party.
        self.state.seating.earlier_parties -= 1;
        Ok(())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state.over
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.state.seating.guests.list.iter().map(|guest| guest.name.clone()).collect()
    }

    pub(crate) fn estimates(&self) -> Vec<Estimate> {
        Plan::estimates(&self.state.seating)
    }

    pub(crate) fn save(&self, now: Millis) -> SavedParty {
        let tables = || self.state.seating.tables.iter();
        let clocks = tables().filter(|table| table.is_live()).filter_map(|it| it.clock.as_ref());
        SavedParty {
            state: json(&self.state),
            games: tables().map(SavedGame::of).collect(),
            thought: clocks.map(|clock| clock.thinking(now)).max().unwrap_or(0),
        }
    }

    /// The whole room, as its first connection sees it.
    pub(crate) fn whole(&self, now: Millis) -> Option<Welcome> {
        Some(self.welcome(self.you(self.connections.first()?), self.view(), now))
    }

    /// Refuses a state that no party on one device comes to. Anybody can send a server one, and
    /// must not keep it busy that way.
    pub(crate) fn check_one_device(&self) -> Result<(), RestoreError> {
        let seating = &self.state.seating;
        let is_plausible = seating.one_device
            && seating.settings.boards.is_valid()
            // Undo can bring back a guest whose place has been filled.
            && seating.guests.count_in() <= 2 * MOST_GUESTS
            && seating.guests.list.len() <= 16 * MOST_GUESTS
            && seating.guests.list.iter().all(|guest| guest.kind == GuestKind::NoPhone)
            && seating.tables.len() <= MOST_GUESTS
            && match &self.state.format {
                AnyFormat::WinnerStays(format) => format.is_plausible(seating),
                AnyFormat::Tournament(format) => format.is_plausible(seating),
                _ => false,
            };
        let damaged = || serde_json::Error::custom("no party on one device").into();
        is_plausible.then_some(()).ok_or_else(damaged)
    }
}
