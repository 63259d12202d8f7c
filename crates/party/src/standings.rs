//! The order that a format's points put the guests in.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::GuestId;
use crate::guest::Guests;
use crate::results::{Tallies, Tally};

/// A guest's line in the standings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Standing {
    /// Who.
    pub guest: GuestId,
    /// From 1. Guests whom nothing tells apart share a rank.
    pub rank: usize,
    /// What `party.scoring` counts.
    pub points: u32,
    /// Their figure for each of `party.tie_breaks`.
    pub tie_breaks: Vec<u32>,
    /// Games won at a table, or by their team in the format `teams`. Byes and walkovers give points but are not games.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
    /// Games won since the last that they did not win.
    pub streak: u32,
    /// Pairings won because the opponent was missing.
    #[serde(default)]
    pub walkovers: u32,
    /// Rounds of a Swiss or a knockout got through with nobody to beat.
    #[serde(default)]
    pub byes: u32,
}

/// A guest's line among those who have picked a winner rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Picker {
    /// Who.
    pub guest: GuestId,
    /// From 1, shared by equals.
    pub rank: usize,
    /// One for each right pick.
    pub points: u32,
}

/// What a standing's `points` count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Scoring {
    /// Games won, by the guest or by their team.
    Wins,
    /// 2 for a win, a walkover or a Swiss bye, and 1 for a draw.
    Points,
    /// Rounds of a knockout won. A bye is not one. It counts as much for the rank, but whoever has
    /// won a round ranks above whoever has not.
    Rounds,
    /// Votes for the move that the room then played.
    Votes,
}

/// What orders guests with equal points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum TieBreak {
    /// The most games won in a row.
    BestStreak,
    /// The fewest games lost. Whoever has not played comes last.
    FewestLosses,
    /// The most points taken from the guests with the same points.
    HeadToHead,
    /// The highest sum of their opponents' points (Buchholz).
    OpponentsPoints,
    /// The highest sum of each opponent's points times those taken from them (Sonneborn-Berger).
    BeatenPoints,
    /// The most votes for moves that their team then played.
    VotesPlayed,
}

/// What a format ranks a guest by.
pub(crate) struct Merit {
    pub guest: GuestId,
    pub points: u32,
    /// What counts for the rank as points do, but lifts nobody with no points to those with some.
    pub credit: u32,
    pub tie_breaks: Vec<u32>,
}

/// Orders the guests, the best first. Of equals, those with more points come first, and otherwise
/// they keep the order in which they are given.
pub(crate) fn rank(
    merits: Vec<Merit>,
    tie_breaks: &[TieBreak],
    tallies: &Tallies,
) -> Vec<Standing> {
    let worth = |merit: &Merit| {
        let signed = |(&figure, &rule): (&u32, &TieBreak)| match rule {
            TieBreak::FewestLosses if tallies.of(merit.guest).games() == 0 => 0,
            TieBreak::FewestLosses => u32::MAX - figure,
            _ => figure,
        };
        let figures: Vec<u32> = merit.tie_breaks.iter().zip(tie_breaks).map(signed).collect();
        Reverse((merit.points > 0, merit.points + merit.credit, figures))
    };
    let mut merits: Vec<_> = merits.into_iter().map(|merit| (worth(&merit), merit)).collect();
    merits.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.points.cmp(&a.1.points)));
    let standing = |(worth, merit): &(_, Merit)| {
        let rank = 1 + merits.partition_point(|(other, _)| other < worth);
        let (guest, points, tie_breaks) = (merit.guest, merit.points, merit.tie_breaks.clone());
        let Tally { wins, draws, losses, streak, walkovers, byes, .. } = tallies.of(guest);
        Standing { guest, rank, points, tie_breaks, wins, draws, losses, streak, walkovers, byes }
    };
    merits.iter().map(standing).collect()
}

/// All that a party's results come to, for its view and its download alike.
pub(crate) struct Standings {
    pub placed: Vec<Standing>,
    /// Those with results but no place. Their `rank` means nothing.
    pub unplaced: Vec<Standing>,
    pub tie_breaks: &'static [TieBreak],
    pub tallies: Tallies,
}

impl Standings {
    /// Ranks 1 to 3.
    pub fn podium(&self) -> Vec<GuestId> {
        self.placed.iter().filter(|it| it.rank <= 3).map(|it| it.guest).collect()
    }

    /// Those whose going would lift this guest, or change the podium.
    pub fn rivals_of(&self, guest: GuestId) -> impl Iterator<Item = GuestId> {
        let rank = self.placed.iter().find(|it| it.guest == guest).map_or(0, |it| it.rank);
        self.placed.iter().filter(move |it| it.rank <= rank.max(3)).map(|it| it.guest)
    }

    pub fn pickers(&self, guests: &Guests) -> Vec<Picker> {
        let listed = guests.list.iter().filter(|guest| !guest.is_removed());
        let picks = listed.map(|guest| (guest.id, self.tallies.of(guest.id).right_picks));
        let mut scored: Vec<_> = picks.filter(|&(_, points)| points > 0).collect();
        scored.sort_by_key(|&(_, points)| Reverse(points));
        let rank = |points| 1 + scored.partition_point(|&(_, other)| other > points);
        scored.iter().map(|&(guest, points)| Picker { guest, rank: rank(points), points }).collect()
    }
}
