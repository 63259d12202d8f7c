//! Who is in a tournament, and how its rounds begin and get to their tables.

use tostadas_rules::BySide;

use super::cards::due_to_start;
use super::{Fixture, PairingState, System, Tournament, begun, knockout, round_robin, swiss};
use crate::guest::Guest;
use crate::results::Event;
use crate::seating::Seating;
use crate::{GuestId, Millis, Seat, TableId};

/// The most guests that latecomers may bring a round robin to.
const ROUND_ROBIN_WITH_LATECOMERS: usize = 12;
/// The calls missed in a row after which a Swiss pairs a guest no more until they are back.
const MOST_MISSED: u32 = 2;

impl Tournament {
    /// Whether a latecomer would get a game. A round robin takes them only in its first third, as
    /// each makes it longer.
    pub(super) fn has_room(&self, latecomers_ahead: usize, seating: &Seating) -> bool {
        match self.system {
            _ if self.over => false,
            System::RoundRobin => {
                begun(seating) <= self.planned.div_ceil(3)
                    && self.entrants.len() + latecomers_ahead < ROUND_ROBIN_WITH_LATECOMERS
            }
            System::Swiss => begun(seating) < self.planned,
            System::Knockout => false,
        }
    }

    pub(super) fn latecomers(&self, seating: &Seating) -> Vec<GuestId> {
        seating.guests.available().filter(|guest| !self.entrants.contains(guest)).collect()
    }

    /// In a knockout's first round, latecomers play those who had byes.
    pub(super) fn fill_byes(&mut self, seating: &mut Seating) {
        if self.system == System::Knockout && begun(seating) == 1 {
            for guest in self.latecomers(seating) {
                if let Some(idle) =
                    self.rounds.first_mut().and_then(|it| knockout::admit(it, guest))
                {
                    seating.results.withdraw(&Event::Bye(idle));
                    self.entrants.push(guest);
                }
            }
        }
    }

    /// Begins the next round, if there is one.
    pub(super) fn begin_round(&mut self, seating: &mut Seating) -> bool {
        let (before, begun) = (self.entrants.len(), begun(seating));
        for guest in self.latecomers(seating) {
            if self.has_room(0, seating) {
                self.entrants.push(guest);
            }
        }
        match self.system {
            System::RoundRobin => self.reschedule(self.entrants.len() > before, seating),
            System::Swiss if begun < self.planned => self.pair_swiss(seating),
            _ => {}
        }
        let Some(round) = self.rounds.get(begun) else { return false };
        seating.round = Some(begun + 1);
        // In a round robin everybody has as many games, so that a round off is no result.
        if self.system != System::RoundRobin {
            let byes = round.iter().filter(|it| it.pair().is_none()).filter_map(|it| it.guests[0]);
            byes.for_each(|guest| seating.record(Event::Bye(guest)));
        }
        true
    }

    fn reschedule(&mut self, has_latecomers: bool, seating: &Seating) {
        let begun = begun(seating);
        if has_latecomers {
            self.rounds.truncate(begun);
            self.rounds.extend(round_robin::schedule(&self.entrants, &self.rounds));
            // The schedule's own share of first moves holds only for a field that is unchanged.
            self.rounds[begun..].iter_mut().flatten().for_each(|it| it.starter = None);
        }
        // A round of walkovers takes no time, so it waits its turn in case somebody comes back.
        let can_play = |pair: [GuestId; 2]| pair.iter().all(|&it| seating.guests.wants_to_play(it));
        let later = &mut self.rounds[begun..];
        if let Some(next) =
            later.iter().position(|it| it.iter().filter_map(Fixture::pair).any(can_play))
        {
            later[..=next].rotate_right(1);
        }
    }

    fn pair_swiss(&mut self, seating: &Seating) {
        let (cards, begun) = (self.cards(seating), begun(seating));
        let is_expected =
            |it: &Guest| it.wants_to_play() && !(it.away && cards[&it.id].missed >= MOST_MISSED);
        let mut field = self.entrants.clone();
        field.retain(|&guest| seating.guests.get(guest).is_some_and(is_expected));
        if field.len() >= 2 {
            self.rounds.push(swiss::pair(&field, &cards, begun, self.planned));
        }
    }

    /// Calls the round's waiting pairs to tables. Being away costs no round without a call of its
    /// own, but a guest who has gone or sits out loses by walkover.
    pub(super) fn seat(&mut self, seating: &mut Seating, now: Millis) {
        let (round, cards) = (begun(seating), self.cards(seating));
        let pairings = self.in_play(seating).into_iter().enumerate();
        for (index, pairing) in pairings.filter(|(_, it)| it.state == PairingState::Waiting) {
            let fixture = &mut self.rounds[round - 1][index];
            let table = fixture.table.and_then(|id| seating.table(id));
            let is_free = table.is_none_or(|table| table.is_vacant(now));
            let Some([a, b]) = fixture.pair().filter(|_| is_free) else { continue };
            let here = [a, b].map(|guest| seating.guests.wants_to_play(guest));
            if here != [true; 2] {
                fixture.table = None;
                self.walk_over([a, b], here, seating);
                continue;
            }
            let starter = *fixture.starter.get_or_insert_with(|| due_to_start([a, b], &cards));
            let (x, o) = if (starter == a) == (pairing.draws % 2 == 0) { (a, b) } else { (b, a) };
            let unused = (1..).map(TableId).find(|&id| seating.table(id).is_none());
            fixture.table = fixture.table.or(unused);
            if let Some(table) = fixture.table {
                seating.call(table, Seat::of_guests(BySide { x, o }), pairing.draws);
            }
        }
    }

    /// Decides a pairing for whoever came.
    pub(super) fn walk_over(&self, guests: [GuestId; 2], came: [bool; 2], seating: &mut Seating) {
        let winner = came.iter().position(|&came| came).map(|index| guests[index]);
        seating.record(Event::Walkover { guests, winner });
        // A bracket needs somebody to go on, who may be back by the next round.
        let is_final = begun(seating) == self.rounds.len();
        if winner.is_none() && self.system == System::Knockout && !is_final {
            let has_gone = !seating.guests.get(guests[0]).is_some_and(Guest::is_in);
            seating.record(Event::Bye(guests[usize::from(has_gone)]));
        }
    }
}
