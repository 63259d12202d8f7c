//! What each guest's results add up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tostadas_rules::Side;

use super::Event;
use crate::GuestId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub walkovers: u32,
    pub byes: u32,
    pub lots: u32,
    pub votes_played: u32,
    pub right_picks: u32,
}

impl Tally {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn is_empty(&self) -> bool {
        *self == Tally::default()
    }

    /// Whether it holds more than picks.
    pub fn is_a_players(&self) -> bool {
        !Tally { right_picks: 0, ..*self }.is_empty()
    }

    fn add_game(&mut self, side: Side, winner: Option<Side>) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
        }
        self.streak = if winner == Some(side) { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tallies(pub BTreeMap<GuestId, Tally>);

impl Tallies {
    pub fn of(&self, guest: GuestId) -> Tally {
        self.0.get(&guest).copied().unwrap_or_default()
    }

    /// Whether nothing has been played or won. A bye is only the luck of the draw.
    pub fn are_undecided(&self) -> bool {
        self.0.values().all(|tally| tally.games() + tally.walkovers + tally.votes_played == 0)
    }

    pub(super) fn add(&mut self, event: &Event) {
        match event {
            Event::Game { seats, winner, right_picks, .. } => {
                for side in Side::ALL {
                    if let Some(guest) = seats[side].guest() {
                        self.entry(guest).add_game(side, *winner);
                    }
                }
                right_picks.iter().for_each(|&guest| self.entry(guest).right_picks += 1);
            }
            Event::Shared { guests, side, winner } => {
                guests.iter().for_each(|&guest| self.entry(guest).add_game(*side, *winner));
            }
            Event::Walkover { winner: Some(guest), .. } => self.entry(*guest).walkovers += 1,
            Event::Walkover { winner: None, .. } => {}
            Event::Bye(guest) => self.entry(*guest).byes += 1,
            Event::Lot(guest) => self.entry(*guest).lots += 1,
            Event::Vote(guests) => guests.iter().for_each(|&it| self.entry(it).votes_played += 1),
        }
    }

    pub(super) fn forget(&mut self, guest: GuestId) {
        self.0.remove(&guest);
    }

    fn entry(&mut self, guest: GuestId) -> &mut Tally {
        self.0.entry(guest).or_default()
    }
}
