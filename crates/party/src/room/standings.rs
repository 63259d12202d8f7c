//! Who has a place in the party, and the standings of earlier ones.

use super::{Room, State};
use crate::guest::Guest;
use crate::standings::{Standings, rank};
use crate::{GuestId, download};

/// How many earlier parties' standings a room keeps.
const EARLIER_PARTIES: usize = 12;

impl State {
    pub(super) fn taking_part(&self) -> Vec<GuestId> {
        let guests = self.seating.guests.list.iter();
        guests.filter(|guest| self.format.get().takes_part(guest)).map(|guest| guest.id).collect()
    }

    pub(super) fn standings(&self) -> Standings {
        let (seating, format) = (&self.seating, self.format.get());
        let (tallies, (_, tie_breaks)) = (seating.results.tallies(), format.scoring());
        let field = if self.over { self.finishers.clone() } else { self.taking_part() };
        let has_places = !(self.over && tallies.are_undecided());
        let has_played = |guest: &Guest| tallies.of(guest.id).is_a_players();
        let is_placed = |guest: &Guest| {
            has_places && !guest.is_removed() && (has_played(guest) || field.contains(&guest.id))
        };
        let ranked = |is_listed: &dyn Fn(&Guest) -> bool| {
            let listed = seating.guests.list.iter().filter(|guest| is_listed(guest));
            let guests: Vec<GuestId> = listed.map(|guest| guest.id).collect();
            rank(format.merits(&guests, &tallies, seating), tie_breaks, &tallies)
        };
        let unplaced = ranked(&|guest| has_played(guest) && !is_placed(guest));
        Standings { placed: ranked(&is_placed), unplaced, tie_breaks, tallies }
    }
}

impl Room {
    /// The party's standings as CSV that is safe to open in a spreadsheet.
    pub fn results_csv(&self) -> String {
        download::results_csv(&self.state.standings(), &self.state.seating.guests)
    }

    /// The same for the party of this number, if it is the present one or among those kept.
    pub fn results_csv_of(&self, party: u32) -> Option<String> {
        if party == self.state.seating.party() {
            return Some(self.results_csv());
        }
        let kept = self.state.earlier_results.iter().find(|(number, _)| *number == party);
        kept.map(|(_, results)| results.clone())
    }

    /// Keeps the standings of the party that has just ended, if anything was decided in it.
    pub(super) fn keep_standings(&mut self) {
        if !self.state.seating.results.tallies().are_undecided() {
            let results = (self.state.seating.party(), self.results_csv());
            let earlier = &mut self.state.earlier_results;
            earlier.push(results);
            earlier.drain(..earlier.len().saturating_sub(EARLIER_PARTIES));
        }
    }

    pub(super) fn has_results(&self, guest: GuestId) -> bool {
        !self.state.seating.results.tallies().of(guest).is_empty()
    }
}
