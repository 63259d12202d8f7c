//! Tournaments: rounds of pairings, which one of three systems draws up.

mod knockout;
mod pairing;
mod ranking;
mod round_robin;
mod rounds;
mod swiss;

use serde::{Deserialize, Serialize};
use tostadas_rules::Side;

use super::{Format, FormatView};
use crate::seating::{GameResult, NoShow, Seating};
use crate::standings::Merit;
use crate::{Activity, GuestId, Millis, Scoring, TableId, TieBreak};
use pairing::{Cards, Round};
pub use pairing::{Pairing, PairingState};

pub(super) const ROUND_ROBIN_LIMIT: usize = 8;
pub(super) const MOST_ROUNDS: u32 = 12;

/// How a tournament pairs its guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum System {
    /// Everybody plays everybody once.
    RoundRobin,
    /// Each round pairs guests with like scores.
    Swiss,
    /// The winners of pairings 2n and 2n + 1 meet in pairing n of the next round.
    Knockout,
}

/// A tournament's rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct TournamentView {
    /// How it pairs.
    pub system: System,
    /// The round in play, from 1.
    pub round: usize,
    /// How many rounds it has.
    pub total_rounds: usize,
    /// The pairings of each round. A Swiss lacks the rounds to come.
    pub rounds: Vec<Vec<Pairing>>,
    /// Who has been knocked out.
    pub out: Vec<GuestId>,
    /// Latecomers who play from the next round.
    pub joining: Vec<GuestId>,
    /// Latecomers who must wait for the next party.
    pub too_late: Vec<GuestId>,
}

impl TournamentView {
    pub(super) fn activity_of(&self, guest: GuestId) -> Activity {
        let from_this_round = self.rounds.iter().skip(self.round.saturating_sub(1));
        let mut own = from_this_round.map(|round| round.iter().find(|it| it.has(guest))).peekable();
        let has_bye = own.peek().copied().flatten().is_some_and(|it| it.state == PairingState::Bye);
        let next = own.flatten().find(|pairing| pairing.state == PairingState::Waiting);
        match next.and_then(|next| next.guests.into_iter().flatten().find(|&it| it != guest)) {
            _ if self.out.contains(&guest) => Activity::Out,
            _ if self.joining.contains(&guest) => Activity::JoinNextRound,
            _ if self.too_late.contains(&guest) => Activity::TooLate,
            _ if has_bye => Activity::Bye,
            Some(opponent) => Activity::WaitFor { opponent },
            None if self.round == self.total_rounds => Activity::Done,
            None => Activity::WaitForRound,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tournament {
    system: System,
    /// In an order drawn by lot, and then the latecomers.
    entrants: Vec<GuestId>,
    rounds: Vec<Round>,
    /// How many rounds have begun.
    begun: usize,
    /// How many rounds it had at its start.
    planned: usize,
    seed: u64,
    over: bool,
}

impl Tournament {
    pub fn new(system: System, rounds: u32, seating: &mut Seating) -> Tournament {
        let mut rng = fastrand::Rng::with_seed(seating.seed);
        let mut entrants: Vec<GuestId> = seating.guests.players().map(|guest| guest.id).collect();
        rng.shuffle(&mut entrants);
        let (planned, seed) = (rounds as usize, rng.u64(..));
        seating.seed = rng.get_seed();
        let rounds = match system {
            System::RoundRobin => round_robin::schedule(&entrants, &[]),
            System::Swiss => Vec::new(),
            System::Knockout => knockout::bracket(&entrants),
        };
        Tournament { system, entrants, rounds, begun: 0, planned, seed, over: false }
    }

    fn cards(&self) -> Cards {
        pairing::cards(&self.entrants, self.rounds.get(..self.begun).unwrap_or_default())
    }

    /// The round in play.
    fn round(&mut self) -> &mut [Pairing] {
        self.rounds.get_mut(self.begun.wrapping_sub(1)).map_or(&mut [], |round| round)
    }

    fn pairing_at(&mut self, table: TableId) -> Option<&mut Pairing> {
        self.round().iter_mut().find(|pairing| pairing.table == Some(table))
    }
}

impl Format for Tournament {
    fn arrange(&mut self, seating: &mut Seating, now: Millis) {
        while !self.over {
            self.fill_byes(seating);
            self.seat(seating, now);
            if self.system == System::Knockout {
                knockout::advance(&mut self.rounds);
            }
            if self.round().iter().any(Pairing::is_open) || !seating.is_quiet(now) {
                return;
            }
            seating.close_tables(|_| true);
            self.over = !self.begin_round(seating);
        }
    }

    fn count(&mut self, result: &GameResult) {
        let is_knockout = self.system == System::Knockout;
        let lot = fastrand::Rng::with_seed(self.seed ^ u64::from(result.game.0)).bool();
        let Some(pairing) = self.pairing_at(result.table) else { return };
        match result.ending.outcome.winner() {
            Some(side) => {
                let state = if result.counts { PairingState::Won } else { PairingState::Walkover };
                pairing.decide(state, result.seats[side].guest());
            }
            None if !is_knockout => pairing.decide(PairingState::Drawn, None),
            None => {
                (pairing.state, pairing.draws) = (PairingState::Waiting, pairing.draws + 1);
                if pairing.draws >= knockout::MOST_DRAWS {
                    pairing.decide(PairingState::Lot, pairing.guests[usize::from(lot)]);
                }
            }
        }
    }

    fn skip(&mut self, no_show: &NoShow) {
        let came = Side::ALL.into_iter().find(|&side| no_show.came[side]);
        let anybody = (self.system == System::Knockout).then_some(Side::X);
        if let Some(pairing) = self.pairing_at(no_show.table) {
            pairing.decide(PairingState::Walkover, came.or(anybody).map(|it| no_show.players[it]));
        }
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn wind_up(&mut self) {
        self.over = true;
        for pairing in self.round().iter_mut().filter(|pairing| pairing.is_open()) {
            pairing.decide(PairingState::Waiting, None);
        }
    }

    fn scoring(&self) -> (Scoring, &'static [TieBreak]) {
        self.system.scoring()
    }

    fn merits(&self, _: &Seating) -> Vec<Merit> {
        self.rank()
    }

    fn mentions(&self, guest: GuestId) -> bool {
        self.entrants.contains(&guest)
    }

    fn view(&self, seating: &Seating) -> FormatView {
        let decided = self.rounds.iter().flatten().filter(|it| it.winner.is_some());
        let losers =
            decided.flat_map(|it| it.guests.into_iter().filter(|&guest| guest != it.winner));
        let is_knockout = self.system == System::Knockout;
        let mut joining = self.latecomers(seating);
        let places = (0..joining.len()).take_while(|&ahead| self.has_room(ahead)).count();
        let too_late = joining.split_off(places);
        FormatView::Tournament(TournamentView {
            system: self.system,
            round: self.begun,
            total_rounds: self.rounds.len().max(self.planned),
            rounds: self.rounds.clone(),
            out: if is_knockout { losers.flatten().collect() } else { Vec::new() },
            joining,
            too_late,
        })
    }
}
