//! Each round pairs guests with like scores who have not met.

mod lookahead;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::cards::{Card, Cards, WIN};
use super::pairing::{Fixture, Round};
use crate::GuestId;
use lookahead::Unmet;

/// The pairs that one search may try before it makes do with less.
const PATIENCE: u32 = 5_000;
/// What it costs of that to find that a round would spoil the later ones.
const SPOILED: u32 = 500;

/// Seats: indexes into the field.
type Pairs = Vec<[usize; 2]>;

/// What a round must do, besides avoiding repeats.
#[derive(Clone, Copy)]
struct Standard {
    /// How badly both of a pair may be due the same side.
    clash: i32,
    /// Whether those who have won every game meet each other, so that one is left.
    leaders_meet: bool,
}

const STANDARDS: [Standard; 4] = [
    Standard { clash: 0, leaders_meet: true },
    Standard { clash: 1, leaders_meet: true },
    Standard { clash: i32::MAX, leaders_meet: true },
    Standard { clash: i32::MAX, leaders_meet: false },
];

/// Pairs the guests after so many `played` of the `planned` rounds, equals as given. No pairing is
/// repeated, in this round or later, while that can be avoided.
pub(super) fn pair(guests: &[GuestId], cards: &Cards, played: usize, planned: usize) -> Round {
    let field = Field::new(guests, cards, played);
    let pairs = field.looking_ahead(planned).or_else(|| {
        let search = |repeats| field.best(repeats, &|_| true);
        (0..).find_map(search)
    });
    let fixture = |pair: [usize; 2]| match pair.map(|seat| guests.get(seat).copied()) {
        [None, Some(guest)] => Fixture::bye(guest),
        pair => Fixture::of(pair),
    };
    let mut round: Round = pairs.into_iter().flatten().map(fixture).collect();
    round.sort_by_key(|fixture| fixture.pair().is_none());
    round
}

/// An odd field has one more seat, and whoever meets that has the bye.
struct Field<'a> {
    cards: Vec<&'a Card>,
    /// What it costs for two seats to meet: nothing unless they have met more often than others.
    costs: Vec<Vec<u32>>,
    /// The rounds so far.
    played: usize,
}

impl<'a> Field<'a> {
    fn new(guests: &[GuestId], cards: &'a Cards, played: usize) -> Field<'a> {
        let cards: Vec<&Card> = guests.iter().map(|guest| &cards[guest]).collect();
        let (size, seats) = (cards.len(), cards.len().next_multiple_of(2));
        let met = |a: usize, b: usize| cards[a].meetings_with(guests[b]);
        let fewest = (0..size).flat_map(|a| (0..a).map(move |b| met(a, b))).min().unwrap_or(0);
        let fewest_byes = cards.iter().map(|card| card.byes).min().unwrap_or(0);
        // A second bye is the lesser evil.
        let cost = |a: usize, b: usize| match (a.min(b), a.max(b)) {
            _ if a == b => 0,
            (a, b) if b == size => cards[a].byes - fewest_byes,
            (a, b) => 2 * (met(a, b) - fewest),
        };
        let costs = (0..seats).map(|a| (0..seats).map(|b| cost(a, b)).collect()).collect();
        Field { cards, costs, played }
    }

    /// In a field so small that a round can spoil later ones, the best that spares the most of them.
    fn looking_ahead(&self, planned: usize) -> Option<Pairs> {
        let (seats, played) = (self.costs.len(), self.played);
        let unmet =
            (seats < 2 * planned).then(|| Unmet::new(seats, |a, b| self.costs[a][b] == 0))?;
        let mut lengths = (1..=planned - played).rev();
        let (rounds, safe) = lengths.find_map(|rounds| Some((rounds, unmet.first_of(rounds)?)))?;
        let spares = |pairs: &Pairs| unmet.without(pairs).first_of(rounds - 1).is_some();
        self.best(0, &spares).or(Some(safe))
    }

    /// The round of the highest standard whose repeats cost no more than this.
    fn best(&self, repeats: u32, accept: &dyn Fn(&Pairs) -> bool) -> Option<Pairs> {
        let mut order: Vec<usize> = (0..self.costs.len()).collect();
        order.sort_by_key(|&seat| self.cards.get(seat).map(|card| Reverse(card.points)));
        STANDARDS.into_iter().find_map(|standard| {
            let mut search =
                Search { field: self, standard, accept, patience: PATIENCE, pairs: vec![] };
            search.pair_off(&order, repeats).then_some(search.pairs)
        })
    }

    fn clash(&self, a: usize, b: usize) -> i32 {
        let starts = |seat| self.cards.get(seat).map_or(0, |card: &&Card| card.starts);
        (starts(a) * starts(b)).max(0)
    }

    fn is_perfect(&self, seat: usize) -> bool {
        self.cards.get(seat).is_some_and(|card| card.points == WIN * self.played as u32)
    }
}

struct Search<'a> {
    field: &'a Field<'a>,
    standard: Standard,
    accept: &'a dyn Fn(&Pairs) -> bool,
    patience: u32,
    pairs: Pairs,
}

impl Search<'_> {
    /// Gives the first seat the best opponent that lets the rest be paired.
    fn pair_off(&mut self, seats: &[usize], repeats: u32) -> bool {
        let field = self.field;
        let Some((&first, others)) = seats.split_first() else {
            self.patience = self.patience.saturating_sub(SPOILED);
            return (self.accept)(&self.pairs);
        };
        let is_stranded = |&a: &usize| seats.iter().all(|&b| a == b || field.costs[a][b] > repeats);
        if seats.iter().any(is_stranded) {
            return false;
        }
        for opponent in self.choices(first, others) {
            let Some(repeats) = repeats.checked_sub(field.costs[first][opponent]) else { continue };
            let Some(patience) = self.patience.checked_sub(1) else { break };
            self.patience = patience;
            self.pairs.push([first, opponent]);
            let rest: Vec<usize> = others.iter().copied().filter(|&it| it != opponent).collect();
            if self.pair_off(&rest, repeats) {
                return true;
            }
            self.pairs.pop();
        }
        false
    }

    /// The best first. The bye goes to the lowest score.
    fn choices(&self, first: usize, others: &[usize]) -> Vec<usize> {
        let (field, Standard { clash, leaders_meet }) = (self.field, self.standard);
        if first == field.cards.len() {
            return others.iter().rev().copied().collect();
        }
        let has_rival = leaders_meet && field.is_perfect(first) && field.is_perfect(others[0]);
        let suits = |&other: &usize| {
            if has_rival { field.is_perfect(other) } else { field.clash(first, other) <= clash }
        };
        let mut choices: Vec<usize> = others.iter().copied().filter(suits).collect();
        choices.sort_by_key(|&it| (Reverse(field.cards[it].points), field.clash(first, it)));
        choices
    }
}
