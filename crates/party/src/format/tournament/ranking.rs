//! Points and tie-breaks.

use super::cards::{Card, Cards, cards};
use super::{Pairing, System, Tournament};
use crate::results::{Tallies, Tally};
use crate::seating::Seating;
use crate::standings::Merit;
use crate::{GuestId, Scoring, TieBreak};

impl System {
    pub(super) fn scoring(self) -> (Scoring, &'static [TieBreak]) {
        match self {
            System::RoundRobin => {
                (Scoring::Points, &[TieBreak::HeadToHead, TieBreak::BeatenPoints])
            }
            System::Swiss => {
                (Scoring::Points, &[TieBreak::OpponentsPoints, TieBreak::BeatenPoints])
            }
            System::Knockout => (Scoring::Rounds, &[]),
        }
    }
}

impl Tournament {
    pub(super) fn rank(
        &self,
        guests: &[GuestId],
        tallies: &Tallies,
        seating: &Seating,
    ) -> Vec<Merit> {
        // A Swiss breaks ties by whole rounds. Otherwise losing would add the winner's points to a
        // guest's tie-break, and lift them above those who are still playing.
        let is_on =
            self.system == System::Swiss && self.in_play(seating).iter().any(Pairing::is_open);
        let counted = seating.results.in_rounds(|round| !is_on || Some(round) != seating.round);
        let (counted, all) = (cards(guests, counted), self.cards(seating));
        let (scoring, rules) = self.system.scoring();
        let merit = |(&guest, card): (&GuestId, &Card)| {
            let Tally { wins, walkovers, lots, byes, .. } = tallies.of(guest);
            let (points, credit) = match scoring {
                Scoring::Rounds => (wins + walkovers + lots, byes),
                _ => (all.get(&guest).map_or(0, |card| card.points), 0),
            };
            let figures = rules.iter().map(|&rule| figure(rule, card, &counted));
            Merit { guest, points, credit, tie_breaks: figures.collect() }
        };
        counted.iter().filter(|(guest, _)| guests.contains(guest)).map(merit).collect()
    }
}

fn figure(rule: TieBreak, card: &Card, cards: &Cards) -> u32 {
    let share = |&(opponent, taken): &(GuestId, u32)| {
        let theirs = cards.get(&opponent).map_or(0, |card| card.points);
        match rule {
            TieBreak::HeadToHead if theirs == card.points => taken,
            TieBreak::OpponentsPoints => theirs,
            TieBreak::BeatenPoints => theirs * taken,
            _ => 0,
        }
    };
    card.met.iter().map(share).sum()
}
