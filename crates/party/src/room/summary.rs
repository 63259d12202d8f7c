//! What a finished party's awards are worked out from, beside its games.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::GuestId;
use crate::guest::Guest;
use crate::protocol::seat_ids;
use crate::results::Tally;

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

/// What a guest's results in a party add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Attendee {
    /// Who.
    pub guest: GuestId,
    /// What stands for them among their games' `players`: their own id, or their team's.
    pub plays_as: GuestId,
    /// Their place, if they have one.
    pub rank: Option<usize>,
    /// The games that they won on their own.
    pub wins: u32,
    /// Those that they drew.
    pub draws: u32,
    /// Those that they lost.
    pub losses: u32,
    /// The most that they won in a row.
    pub best_streak: u32,
    /// Pairings won because the opponent was missing.
    pub walkovers: u32,
    /// Rounds got through with nobody to beat.
    pub byes: u32,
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
            let team = rank.and(self.state.format.get().team_of(guest));
            let Tally { wins, draws, losses, best_streak, walkovers, byes, .. } = tally;
            (rank.is_some() || tally.right_picks > 0).then_some(Attendee {
                guest,
                plays_as: team.map_or(guest, seat_ids::id_of),
                rank,
                wins,
                draws,
                losses,
                best_streak,
                walkovers,
                byes,
                right_picks: tally.right_picks,
                votes_played: tally.votes_played,
            })
        };
        let seating = &self.state.seating;
        let guests = seating.guests.list.iter().filter(|it| !it.is_removed());
        Some(Summary { party: seating.party(), guests: guests.filter_map(attendee).collect() })
    }
}
