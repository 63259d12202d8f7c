//! Who is in a tournament, and how its rounds begin.

use super::{Fixture, System, Tournament, begun, knockout, round_robin, round_robin_limit, swiss};
use crate::GuestId;
use crate::guest::Guest;
use crate::results::Event;
use crate::seating::Seating;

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
                let most = round_robin_limit(seating).max(ROUND_ROBIN_WITH_LATECOMERS);
                begun(seating) <= self.planned.div_ceil(3)
                    && self.entrants.len() + latecomers_ahead < most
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
            // Undo can go back to before a latecomer who has gone since.
            let byes = self.rounds.iter().take(1).flatten().filter(|it| it.pair().is_none());
            byes.filter_map(|it| it.guests[0])
                .for_each(|it| seating.results.reinstate(Event::Bye(it)));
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
}
