//! Who is in a tournament, and how its rounds begin and get to their tables.

use tostadas_rules::BySide;

use super::pairing::{PairingState, due_to_start};
use super::{System, Tournament, knockout, round_robin, swiss};
use crate::guest::Guest;
use crate::seating::Seating;
use crate::{GuestId, Millis, Seat, TableId};

/// The most guests that latecomers may bring a round robin to.
const ROUND_ROBIN_WITH_LATECOMERS: usize = 12;

impl Tournament {
    /// Whether a latecomer would get a game. A round robin takes them only in its first third, as
    /// each makes it longer.
    pub(super) fn has_room(&self, latecomers_ahead: usize) -> bool {
        match self.system {
            _ if self.over => false,
            System::RoundRobin => {
                self.begun <= self.planned.div_ceil(3)
                    && self.entrants.len() + latecomers_ahead < ROUND_ROBIN_WITH_LATECOMERS
            }
            System::Swiss => self.begun < self.planned,
            System::Knockout => false,
        }
    }

    pub(super) fn latecomers(&self, seating: &Seating) -> Vec<GuestId> {
        seating.guests.available().filter(|guest| !self.entrants.contains(guest)).collect()
    }

    /// In a knockout's first round, latecomers play those who had byes.
    pub(super) fn fill_byes(&mut self, seating: &Seating) {
        if self.system == System::Knockout && self.begun == 1 {
            for guest in self.latecomers(seating) {
                if self.rounds.first_mut().is_some_and(|first| knockout::admit(first, guest)) {
                    self.entrants.push(guest);
                }
            }
        }
    }

    /// Begins the next round, if there is one.
    pub(super) fn begin_round(&mut self, seating: &Seating) -> bool {
        let before = self.entrants.len();
        for guest in self.latecomers(seating) {
            if self.has_room(0) {
                self.entrants.push(guest);
            }
        }
        if self.system == System::RoundRobin && self.entrants.len() > before {
            self.rounds.truncate(self.begun);
            self.rounds.extend(round_robin::schedule(&self.entrants, &self.rounds));
            // The schedule's own share of first moves holds only for a field that is unchanged.
            self.rounds[self.begun..].iter_mut().flatten().for_each(|it| it.starter = None);
        }
        if self.system == System::Swiss && self.begun < self.planned {
            let mut field = self.entrants.clone();
            field.retain(|&guest| is_available(seating, guest));
            if field.len() >= 2 {
                self.rounds.push(swiss::pair(&field, &self.cards(), self.begun as u32));
            }
        }
        let begins = self.begun < self.rounds.len();
        self.begun += usize::from(begins);
        begins
    }

    /// Calls the round's waiting pairs to tables. A guest who is missing loses by walkover.
    pub(super) fn seat(&mut self, seating: &mut Seating, now: Millis) {
        let is_waiting = |state| state == PairingState::Waiting;
        if !self.round().iter().any(|pairing| is_waiting(pairing.state)) {
            return;
        }
        let (cards, is_knockout) = (self.cards(), self.system == System::Knockout);
        for pairing in self.round().iter_mut().filter(|pairing| is_waiting(pairing.state)) {
            if pairing.table.and_then(|id| seating.table(id)).is_some_and(|it| !it.is_vacant(now)) {
                continue;
            }
            let here = pairing.guests.map(|it| it.filter(|&guest| is_available(seating, guest)));
            let [Some(a), Some(b)] = here else {
                // A bracket needs somebody to go on, who may be back by the next round.
                let anybody = pairing.guests[0].or(pairing.guests[1]).filter(|_| is_knockout);
                pairing.decide(PairingState::Walkover, here[0].or(here[1]).or(anybody));
                continue;
            };
            let starter = *pairing.starter.get_or_insert_with(|| due_to_start([a, b], &cards));
            let (x, o) = if (starter == a) == (pairing.draws % 2 == 0) { (a, b) } else { (b, a) };
            let unused = (1..).map(TableId).find(|&id| seating.table(id).is_none());
            if let Some(table) = pairing.table.or(unused) {
                seating.call(table, Seat::of_guests(BySide { x, o }), pairing.draws);
                (pairing.state, pairing.table) = (PairingState::Playing, Some(table));
            }
        }
    }
}

fn is_available(seating: &Seating, guest: GuestId) -> bool {
    seating.guests.get(guest).is_some_and(Guest::is_available)
}
