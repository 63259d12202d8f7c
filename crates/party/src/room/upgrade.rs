//! Brings the state that an earlier release stored up to date.

use serde::Deserialize;
use tostadas_rules::{BySide, Side};

use super::{STATE_VERSION, State};
use crate::protocol::seat_ids;
use crate::results::{Event, Results, Tallies, Tally};
use crate::{Character, GuestId, Pairing, PairingState, RestoreError, Score, Seat, SeriesPlayer};

/// Until version 4 there was no list of results, and each guest and format counted for itself.
#[derive(Deserialize)]
struct Counts {
    floor: Floor,
    format: Format,
}

#[derive(Deserialize)]
struct Floor {
    guests: Guests,
}

#[derive(Deserialize)]
struct Guests {
    list: Vec<Guest>,
}

#[derive(Deserialize)]
struct Guest {
    id: GuestId,
    /// Version 1 had none.
    tally: Option<Tally>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Format {
    Series { players: Vec<SeriesPlayer>, draws: u32 },
    WinnerStays {},
    Tournament { rounds: Vec<Vec<Pairing>>, begun: usize },
    Crowd { wins: u32, draws: u32, losses: u32 },
}

impl State {
    pub(super) fn upgrade(&mut self, stored: &str) -> Result<(), RestoreError> {
        // Until version 3, tables held protocol 1's ids for the team and its bot.
        if self.version < 3 {
            let bot = self.format.get().bot();
            for table in &mut self.seating.tables {
                let id = |side| seat_ids::id_of(table.seats[side]);
                table.seats = BySide::from_fn(|side| seat_ids::seat_of(id(side), bot));
            }
        }
        if self.version < 4 {
            self.list_results(serde_json::from_str(stored)?);
            if self.over {
                self.finishers = self.taking_part();
            }
        }
        // Until version 6 a guest's face went by their number.
        if self.version < 6 {
            let guests = &mut self.seating.guests;
            guests.list.iter_mut().for_each(|it| it.character = Character::usual_for(it.id));
            guests.part_lookalikes();
        }
        self.version = STATE_VERSION;
        Ok(())
    }

    fn list_results(&mut self, Counts { floor, format }: Counts) {
        let counted = floor.guests.list.into_iter().filter_map(|it| Some((it.id, it.tally?)));
        let mut tallies = Tallies(counted.collect());
        let between = self.format.get().score(&self.seating.results);
        let score = |wins, draws| between.map(|score| Score { wins, draws, ..score });
        self.seating.results = match format {
            Format::Series { players, draws } => {
                let [gold, blue] = players[..] else {
                    return self.seating.results = Results::after(tallies, None);
                };
                for (own, other) in [(gold, blue), (blue, gold)] {
                    let (wins, losses, best_streak) = (own.wins, other.wins, own.wins.min(1));
                    let tally = Tally { wins, draws, losses, best_streak, ..Tally::default() };
                    tallies.0.entry(own.guest).or_insert(tally);
                }
                Results::after(tallies, score([gold.wins, blue.wins], draws))
            }
            Format::WinnerStays {} => Results::after(tallies, None),
            Format::Crowd { wins, draws, losses } => {
                Results::after(tallies, score([wins, losses], draws))
            }
            Format::Tournament { rounds, begun } => {
                // The pairings tell all the rest.
                for tally in tallies.0.values_mut() {
                    *tally = Tally { right_picks: tally.right_picks, ..Tally::default() };
                }
                let mut results = Results::after(tallies, None);
                for (round, pairings) in (1..=begun).zip(rounds) {
                    pairings.iter().flat_map(events).for_each(|it| results.add(Some(round), it));
                }
                self.seating.round = (begun > 0).then_some(begun);
                results
            }
        };
    }
}

fn events(pairing: &Pairing) -> Vec<Event> {
    let Pairing { guests, state, starter, winner, draws, .. } = *pairing;
    let [Some(a), Some(b)] = guests else { return Vec::from_iter(winner.map(Event::Bye)) };
    let (x, o) = if starter == Some(b) { (b, a) } else { (a, b) };
    let game = |winner: Option<GuestId>| Event::Game {
        game: None,
        seats: Seat::of_guests(BySide { x, o }),
        winner: winner.map(|guest| if guest == x { Side::X } else { Side::O }),
        right_picks: Vec::new(),
    };
    let last = match state {
        PairingState::Won | PairingState::Drawn => Some(game(winner)),
        PairingState::Walkover => Some(Event::Walkover { guests: [a, b], winner }),
        PairingState::Lot => winner.map(Event::Lot),
        PairingState::Waiting | PairingState::Playing | PairingState::Bye => None,
    };
    (0..draws).map(|_| game(None)).chain(last).collect()
}
