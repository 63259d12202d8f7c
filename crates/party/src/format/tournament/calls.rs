//! How a round's pairings get to their tables, as many at a time as there are boards for.

use tostadas_rules::BySide;

use super::cards::due_to_start;
use super::{Fixture, Pairing, PairingState, System, Tournament, begun};
use crate::guest::Guest;
use crate::results::Event;
use crate::seating::Seating;
use crate::{GuestId, Millis, Seat, TableId};

/// A pairing of the round in play that is not at a table.
pub(super) struct Due {
    /// Its place in the round.
    index: usize,
    pub guests: [GuestId; 2],
    draws: u32,
    pub table: Option<TableId>,
}

impl Due {
    pub fn can_play(&self, seating: &Seating) -> bool {
        self.guests.iter().all(|&guest| seating.guests.wants_to_play(guest))
    }
}

impl Tournament {
    /// In the order in which they get boards. Of those who need a shared one, a replay comes first
    /// and then whoever has waited longest.
    pub(super) fn due(&self, seating: &Seating) -> Vec<Due> {
        let due = |(index, pairing): (usize, Pairing)| {
            let Pairing { guests, state, draws, table, .. } = pairing;
            let guests = [guests[0]?, guests[1]?];
            (state == PairingState::Waiting).then_some(Due { index, guests, draws, table })
        };
        let mut due: Vec<Due> =
            self.in_play(seating).into_iter().enumerate().filter_map(due).collect();
        let is_game = |event: &&Event| matches!(event, Event::Game { .. });
        let games: Vec<&Event> = seating.results.in_rounds(|_| true).filter(is_game).collect();
        due.sort_by_cached_key(|&Due { guests: [x, o], draws, .. }| {
            seating.is_phoneless(Seat::of_guests(BySide { x, o })).then(|| {
                let [a, b] = [x, o].map(|guest| games.iter().rposition(|game| game.is_of(guest)));
                (draws == 0, a.min(b), a.max(b))
            })
        });
        due
    }

    /// Calls the round's waiting pairs to tables. Being away costs no round without a call of its
    /// own, but a guest who has gone or sits out loses by walkover, once nobody else waits.
    pub(super) fn seat(&mut self, seating: &mut Seating, now: Millis) {
        let cards = self.cards(seating);
        let (mut missing, mut is_queueing) = (Vec::new(), false);
        for due in self.due(seating) {
            let Due { index, guests: [a, b], draws, table } = due;
            if table.and_then(|id| seating.table(id)).is_some_and(|table| !table.is_vacant(now)) {
                continue;
            }
            if !due.can_play(seating) {
                missing.push(due);
                continue;
            }
            let round = &mut self.rounds[begun(seating) - 1];
            let starter = round[index].starter.unwrap_or_else(|| due_to_start([a, b], &cards));
            let (x, o) = if (starter == a) == (draws % 2 == 0) { (a, b) } else { (b, a) };
            let seats = seating.by_hands(Seat::of_guests(BySide { x, o }));
            let starter = seats.x.guest().filter(|_| draws == 0).unwrap_or(starter);
            let table = table.unwrap_or_else(|| unused_table(round, seating));
            match seating.free_boards(now).pick(table, seats, seating) {
                Some(surface) => {
                    (round[index].starter, round[index].table) = (Some(starter), Some(table));
                    seating.call(table, seats, draws, surface);
                }
                None => is_queueing = true,
            }
        }
        for Due { index, guests, .. } in missing.into_iter().filter(|_| !is_queueing) {
            self.rounds[begun(seating) - 1][index].table = None;
            self.walk_over(guests, guests.map(|it| seating.guests.wants_to_play(it)), seating);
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

/// A drawn pairing keeps its table's number for the replay, even once the table has been cleared.
fn unused_table(round: &[Fixture], seating: &Seating) -> TableId {
    let is_unused = |&id: &TableId| {
        seating.table(id).is_none() && round.iter().all(|fixture| fixture.table != Some(id))
    };
    (1..).map(TableId).find(is_unused).unwrap_or(TableId(1))
}
