//! The room as its clients see it.

use super::Room;
use super::hosting::StandIn;
use crate::format::rounds_without_repeats;
use crate::guest::Guest;
use crate::standings::Standings;
use crate::{Activity, PartyView, Phase, Plan, RoomView};

impl Room {
    pub(super) fn view(&self) -> RoomView {
        let (seating, format) = (&self.state.seating, self.state.format.get());
        let (format_view, standings) = (format.view(seating), self.state.standings());
        let guest_view = |guest: &Guest| {
            let takes_part = guest.is_in() && !self.state.over;
            let activity = takes_part.then(|| match self.state.gathering {
                Some(_) if !guest.watching => Activity::Gather,
                _ => format_view.activity_of(guest, seating),
            });
            let hand = seating.hand_of(guest, &standings.tallies);
            let has_results = !standings.tallies.of(guest.id).is_empty();
            let mut view =
                guest.view(activity, format.table_wins(guest.id, seating), has_results, hand);
            view.claimable &= seating.pair.is_none_or(|pair| pair.may_be_claimed(guest.id));
            view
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
            claims: self.state.claims.open().map(|request| request.claim).collect(),
            format: format_view,
            party: self.party_view(standings),
            pair: seating.pair,
        }
    }

    fn party_view(&self, standings: Standings) -> PartyView {
        let (seating, format) = (&self.state.seating, self.state.format.get());
        let (scoring, tie_breaks) = format.scoring();
        let (estimates, gathering) = (Plan::estimates(seating), self.gathering_view());
        let players = seating.guests.players().count();
        PartyView {
            number: seating.party(),
            phase: match (self.state.over, seating.paused) {
                (true, _) => Phase::Over,
                (_, true) => Phase::Paused,
                _ => Phase::Playing,
            },
            scoring,
            tie_breaks: tie_breaks.to_vec(),
            podium: if self.state.over { standings.podium() } else { Vec::new() },
            pickers: standings.pickers(&seating.guests),
            formats: Plan::formats(&estimates, &standings.placed, seating),
            standings: standings.placed,
            estimates,
            paced: format.is_paced(),
            one_table: format.has_one_table(),
            players_needed: match gathering.map(|it| it.plan) {
                Some(Plan::Crowd { .. }) => 0,
                Some(_) => 2usize.saturating_sub(players),
                None => format.players_needed(),
            },
            gathering,
            score: format.score(&seating.results),
            earlier: self.state.earlier_results.iter().map(|&(number, _)| number).collect(),
            rounds_without_repeats: rounds_without_repeats(players),
            waiting: if self.state.over { Vec::new() } else { format.waiting(seating) },
        }
    }
}
