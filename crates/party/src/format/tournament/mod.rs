//! Tournaments: rounds of pairings, which one of three systems draws up.

mod calls;
mod cards;
mod knockout;
mod pairing;
mod ranking;
mod round_robin;
mod rounds;
mod swiss;

use serde::{Deserialize, Serialize};

use super::{Format, FormatView};
use crate::guest::Guest;
use crate::results::{Event, Tallies};
use crate::seating::{Ended, NoShow, Seating};
use crate::standings::Merit;
use crate::table::Table;
use crate::{Activity, GuestId, Millis, Scoring, TableId, TieBreak, one_device};
use cards::Cards;
use pairing::{Fixture, Round};
pub use pairing::{Pairing, PairingState};

const ROUND_ROBIN_LIMIT: usize = 8;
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
        match next.and_then(|next| next.opponent_of(guest)) {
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
        Tournament { system, entrants, rounds, planned, seed, over: false }
    }

    /// Whether it is no larger than guests could have made it, so that pairing it takes no time.
    pub fn is_plausible(&self, seating: &Seating) -> bool {
        let (entrants, results) =
            (self.entrants.len(), seating.results.in_rounds(|_| true).count());
        let is_guest = |(at, id): (usize, &GuestId)| {
            seating.guests.get(*id).is_some() && !self.entrants[..at].contains(id)
        };
        let is_short = match self.system {
            System::Swiss => {
                self.planned <= MOST_ROUNDS as usize && results <= self.planned * entrants
            }
            _ => self.planned <= one_device::MOST_GUESTS,
        };
        is_short
            && self.entrants.iter().enumerate().all(is_guest)
            && (begun(seating)..=3 * one_device::MOST_GUESTS).contains(&self.rounds.len())
            && self.rounds.iter().all(|round| round.len() <= entrants.min(one_device::MOST_GUESTS))
    }

    fn cards(&self, seating: &Seating) -> Cards {
        cards::cards(&self.entrants, seating.results.in_rounds(|_| true))
    }

    /// A round's fixtures, with what the results say of each. Rounds count from 1.
    fn pairings(&self, round: usize, seating: &Seating) -> Vec<Pairing> {
        let is_knockout = self.system == System::Knockout;
        let events: Vec<&Event> = seating.results.in_rounds(|it| it == round).collect();
        let pairing = |&Fixture { guests, starter, table }: &Fixture| {
            let state = match table.and_then(|id| seating.table(id)) {
                _ if guests[1].is_none() && (round == 1 || !is_knockout) => PairingState::Bye,
                table if table.is_some_and(Table::is_live) => PairingState::Playing,
                _ => PairingState::Waiting,
            };
            let mut pairing = Pairing { guests, state, starter, winner: None, table, draws: 0 };
            let own =
                events.iter().filter(|event| guests.iter().flatten().any(|&it| event.is_of(it)));
            own.for_each(|event| pairing.apply(event, is_knockout));
            pairing
        };
        self.rounds.get(round.wrapping_sub(1)).into_iter().flatten().map(pairing).collect()
    }

    fn all_pairings(&self, seating: &Seating) -> Vec<Vec<Pairing>> {
        (1..=self.rounds.len()).map(|round| self.pairings(round, seating)).collect()
    }

    /// The pairings of the round in play.
    fn in_play(&self, seating: &Seating) -> Vec<Pairing> {
        self.pairings(begun(seating), seating)
    }

    fn release(&mut self, table: TableId) {
        self.rounds.iter_mut().flatten().for_each(|it| _ = it.table.take_if(|it| *it == table));
    }
}

/// The most guests who may start a round robin. One device offers it to all, with its length.
pub(super) fn round_robin_limit(seating: &Seating) -> usize {
    if seating.one_device { one_device::MOST_GUESTS } else { ROUND_ROBIN_LIMIT }
}

/// How many rounds have begun.
fn begun(seating: &Seating) -> usize {
    seating.round.unwrap_or(0)
}

impl Format for Tournament {
    fn arrange(&mut self, seating: &mut Seating, now: Millis) {
        while !self.over {
            self.fill_byes(seating);
            self.seat(seating, now);
            let pairings = self.in_play(seating);
            if let (System::Knockout, Some(round)) = (self.system, seating.round)
                && let Some(next) = self.rounds.get_mut(round)
            {
                knockout::advance(&pairings, next);
            }
            if pairings.iter().any(Pairing::is_open) || !seating.is_quiet(now) {
                return;
            }
            seating.close_tables(|_| true);
            self.over = !self.begin_round(seating);
        }
    }

    fn move_on(&mut self, ended: &Ended, seating: &mut Seating) {
        let replay = |it: &Pairing| it.table == Some(ended.table) && it.is_open();
        if let Some(drawn) = self.in_play(seating).into_iter().find(replay) {
            let lot = fastrand::Rng::with_seed(self.seed ^ u64::from(ended.game.0)).bool();
            match drawn.guests[usize::from(lot)] {
                Some(winner) if drawn.draws >= knockout::MOST_DRAWS => {
                    seating.record(Event::Lot(winner));
                }
                _ => return,
            }
        }
        self.release(ended.table);
    }

    fn skip(&mut self, &NoShow { table, players, came }: &NoShow, seating: &mut Seating) {
        self.release(table);
        self.walk_over([players.x, players.o], [came.x, came.o], seating);
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn wind_up(&mut self) {
        self.over = true;
        self.rounds.iter_mut().flatten().for_each(|fixture| fixture.table = None);
    }

    fn scoring(&self) -> (Scoring, &'static [TieBreak]) {
        self.system.scoring()
    }

    fn takes_part(&self, guest: &Guest) -> bool {
        self.mentions(guest.id)
    }

    fn merits(&self, guests: &[GuestId], tallies: &Tallies, seating: &Seating) -> Vec<Merit> {
        self.rank(guests, tallies, seating)
    }

    fn opponents_to_come(&self, guest: GuestId, seating: &Seating) -> Vec<GuestId> {
        let open = self.all_pairings(seating).into_iter().flatten().filter(Pairing::is_open);
        open.filter(|_| !self.over).filter_map(|pairing| pairing.opponent_of(guest)).collect()
    }

    fn waiting(&self, seating: &Seating) -> Vec<[GuestId; 2]> {
        let due = self.due(seating).into_iter();
        let due = due.filter(|it| it.table.and_then(|id| seating.table(id)).is_none());
        due.filter(|it| it.can_play(seating)).map(|it| it.guests).collect()
    }

    fn mentions(&self, guest: GuestId) -> bool {
        self.entrants.contains(&guest)
    }

    fn view(&self, seating: &Seating) -> FormatView {
        let rounds = self.all_pairings(seating);
        let decided = rounds.iter().flatten().filter(|it| it.winner.is_some());
        let losers =
            decided.flat_map(|it| it.guests.into_iter().filter(|&guest| guest != it.winner));
        let is_knockout = self.system == System::Knockout;
        let mut joining = self.latecomers(seating);
        let places = (0..joining.len()).take_while(|&ahead| self.has_room(ahead, seating)).count();
        let too_late = joining.split_off(places);
        FormatView::Tournament(TournamentView {
            system: self.system,
            round: begun(seating),
            total_rounds: self.rounds.len().max(self.planned),
            out: if is_knockout { losers.flatten().collect() } else { Vec::new() },
            rounds,
            joining,
            too_late,
        })
    }
}
