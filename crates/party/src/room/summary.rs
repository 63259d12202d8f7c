//! What a finished party's awards are worked out from, beside its games.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::GuestId;
use crate::guest::Guest;
use crate::protocol::seat_ids;

/// Who took part in a party that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Summary {
    /// The party's number, as its games have it.
    pub party: u32,
    /// Whoever has a place, a result or a right pick, and was not removed.
    pub guests: Vec<Attendee>,
}

/// What a party's games do not tell of a guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Attendee {
    /// Who.
    pub guest: GuestId,
    /// What stands for them among their games' `players`: their team's id if they were on it for
    /// every game, and else their own.
    pub plays_as: GuestId,
    /// Their place, if they have one.
    pub rank: Option<usize>,
    /// The winners that they picked.
    pub right_picks: u32,
    /// Their votes for moves that were played.
    pub votes_played: u32,
}

impl Room {
    /// Who took part, once the party is over.
    pub fn summary(&self) -> Option<Summary> {
        let standings = self.state.over.then(|| self.state.standings())?;
        let attendee = |&Guest { id: guest, .. }: &Guest| {
            let tally = standings.tallies.of(guest);
            let rank = standings.placed.iter().find(|it| it.guest == guest).map(|it| it.rank);
            let format = self.state.format.get();
            let team = rank.and(format.team_of(guest)).filter(|_| !format.joined_late(guest));
            (rank.is_some() || tally.right_picks > 0).then_some(Attendee {
                guest,
                plays_as: team.map_or(guest, seat_ids::id_of),
                rank,
                right_picks: tally.right_picks,
                votes_played: tally.votes_played,
            })
        };
        let seating = &self.state.seating;
        let guests = seating.guests.list.iter().filter(|it| !it.is_removed());
        Some(Summary { party: seating.party(), guests: guests.filter_map(attendee).collect() })
    }
}
