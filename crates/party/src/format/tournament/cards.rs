//! Whom each entrant has met, and how it went: what pairings and tie-breaks go by.

use std::collections::BTreeMap;

use tostadas_rules::Side;

use crate::results::Event;
use crate::{GuestId, Seat};

/// The points for a win, a walkover or a bye. A draw is half of it.
pub(super) const WIN: u32 = 2;

/// One guest's tournament so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Card {
    pub points: u32,
    pub byes: u32,
    /// The games that they started, less those that they did not.
    pub starts: i32,
    pub started_last: bool,
    /// The walkovers that they have given away since they last turned up.
    pub missed: u32,
    /// Each opponent, and the points taken from them.
    pub met: Vec<(GuestId, u32)>,
}

impl Card {
    pub fn meetings_with(&self, guest: GuestId) -> u32 {
        self.met.iter().filter(|&&(opponent, _)| opponent == guest).count() as u32
    }

    fn meet(&mut self, opponent: GuestId, points: u32, came: bool) {
        self.points += points;
        self.met.push((opponent, points));
        self.missed = if came { 0 } else { self.missed + 1 };
    }
}

/// Has a card for each entrant.
pub(super) type Cards = BTreeMap<GuestId, Card>;

pub(super) fn cards<'a>(entrants: &[GuestId], events: impl Iterator<Item = &'a Event>) -> Cards {
    let mut cards: Cards = entrants.iter().map(|&guest| (guest, Card::default())).collect();
    for event in events {
        match *event {
            Event::Game { seats, winner, .. } => {
                let Some(players) = Seat::guests(seats) else { continue };
                for side in Side::ALL {
                    let card = cards.entry(players[side]).or_default();
                    let points = winner.map_or(WIN / 2, |winner| WIN * u32::from(winner == side));
                    card.meet(players[!side], points, true);
                    card.started_last = side == Side::X;
                    card.starts += if card.started_last { 1 } else { -1 };
                }
            }
            Event::Walkover { guests: [a, b], winner } => {
                for (guest, opponent) in [(a, b), (b, a)] {
                    let won = winner == Some(guest);
                    cards.entry(guest).or_default().meet(opponent, WIN * u32::from(won), won);
                }
            }
            Event::Bye(guest) => {
                let card = cards.entry(guest).or_default();
                (card.points, card.byes) = (card.points + WIN, card.byes + 1);
            }
            Event::Lot(_) | Event::Vote(_) | Event::Shared { .. } => {}
        }
    }
    cards
}

/// Whoever has started less, or else did not start last time, or else is named first.
pub(super) fn due_to_start([a, b]: [GuestId; 2], cards: &Cards) -> GuestId {
    let share = |guest| cards.get(&guest).map(|card| (card.starts, card.started_last));
    if share(b) < share(a) { b } else { a }
}
