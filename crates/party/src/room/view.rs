//! The room as its clients see it.

use super::Room;
use super::hosting::StandIn;
use crate::guest::Guest;
use crate::{GuestId, PartyView, Phase, Plan, RoomView, standings};

impl Room {
    pub(super) fn view(&self) -> RoomView {
        let (seating, format) = (&self.state.seating, self.state.format.get());
        let format_view = format.view(seating);
        let guest_view = |guest: &Guest| {
            let takes_part = guest.is_in() && !self.state.over;
            let activity = takes_part.then(|| format_view.activity_of(guest, seating));
            guest.view(activity, format.table_wins(guest.id))
        };
        RoomView {
            code: self.code(),
            join_url: self.join_url(),
            locked: self.state.locked,
            settings: seating.settings,
            chosen_rules: seating.settings.chosen_rules(),
            guests: seating.guests.list.iter().map(guest_view).collect(),
            host_present: self.stand_in == StandIn::Needless,
            acting_host: self.acting_host(),
            claims: self.connections.iter().filter_map(|connection| connection.claim).collect(),
            format: format_view,
            party: self.party_view(),
        }
    }

    pub(super) fn party_view(&self) -> PartyView {
        let (seating, format) = (&self.state.seating, self.state.format.get());
        let (scoring, tie_breaks) = format.scoring();
        let tally_of = |id: GuestId| seating.guests.get(id).map(|it| it.tally).unwrap_or_default();
        let standings = standings::rank(format.merits(seating), tie_breaks, tally_of);
        let picks = seating.guests.list.iter().map(|guest| (guest.id, guest.tally.right_picks));
        PartyView {
            number: seating.party(),
            phase: match (self.state.over, seating.paused) {
                (true, _) => Phase::Over,
                (_, true) => Phase::Paused,
                _ => Phase::Playing,
            },
            scoring,
            tie_breaks: tie_breaks.to_vec(),
            podium: if self.state.over { standings::podium(&standings) } else { Vec::new() },
            standings,
            pickers: standings::rank_pickers(picks),
            estimates: Plan::estimates(seating),
            paced: format.is_paced(),
            one_table: format.has_one_table(),
            players_needed: format.players_needed(),
            score: format.score(),
        }
    }
}
