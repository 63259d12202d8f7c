//! Which formats suit the guests, and how long each would take.

use serde::{Deserialize, Serialize};

use super::plan::{Plan, best_champion, can_be_champion};
use super::tournament::round_robin_limit;
use super::voting::is_voter;
use crate::guest::Guest;
use crate::seating::Seating;
use crate::table::{CALL, POLL, REST};
use crate::{BotLevel, GuestKind, Standing};

/// Estimates take a game for two minutes and 24 moves.
const GAME_SECONDS: u32 = 120;
const GAME_MOVES: u32 = 24;

/// A format that suits the guests who are here now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Estimate {
    /// What to send with `start`.
    pub plan: Plan,
    /// Its rounds, or the games that are voted on. Null if it runs until the host ends it.
    pub rounds: Option<u32>,
    /// About how long it takes. Null if it runs until the host ends it.
    pub minutes: Option<u32>,
}

impl Plan {
    /// The formats that protocol 1 offers, the default first.
    pub(crate) fn estimates(seating: &Seating) -> Vec<Estimate> {
        let guests = seating.guests.players().count();
        let swiss = Plan::Swiss { rounds: None };
        let league = if guests > round_robin_limit(seating) { swiss } else { Plan::RoundRobin };
        let crowd = Plan::Crowd { level: BotLevel::default(), games: None };
        let plans: &[Plan] = if seating.one_device {
            &[Plan::WinnerStays, Plan::Knockout, Plan::RoundRobin, swiss]
        } else {
            &[Plan::WinnerStays, league, Plan::Knockout, crowd, Plan::Series]
        };
        plans.iter().filter_map(|plan| plan.estimate(seating)).collect()
    }

    /// Of those and the formats for teams, the ones that suit the guests.
    pub(crate) fn formats(
        estimates: &[Estimate],
        standings: &[Standing],
        seating: &Seating,
    ) -> Vec<Estimate> {
        let guest = best_champion(standings, seating);
        let teams = [Plan::Teams { games: None }, Plan::Champion { guest, games: None }];
        let teams = teams.into_iter().filter_map(|plan| plan.estimate(seating));
        estimates.iter().copied().chain(teams).filter(|it| it.plan.suits(seating)).collect()
    }

    /// This plan if it suits the guests, and else the most like it that does.
    pub(crate) fn or_nearest(self, seating: &Seating) -> Plan {
        let likes = match self {
            Plan::RoundRobin | Plan::Swiss { .. } => {
                [Plan::RoundRobin, Plan::Swiss { rounds: None }]
            }
            Plan::Champion { games, .. } => [Plan::Champion { guest: None, games }; 2],
            _ => [self; 2],
        };
        let suits = |plan: &Plan| plan.suits(seating);
        [self].into_iter().chain(likes).find(suits).unwrap_or(Plan::WinnerStays)
    }

    /// Whether it would be worth playing. `start` takes any plan that can be played at all.
    fn suits(self, seating: &Seating) -> bool {
        let (guests, limit) = (seating.guests.players().count(), round_robin_limit(seating));
        let voters = seating.guests.list.iter().filter(|it| is_voter(it)).count();
        match self {
            Plan::WinnerStays => true,
            Plan::Series => guests == 2,
            Plan::RoundRobin => (3..=limit).contains(&guests),
            Plan::Swiss { .. } => guests > if seating.one_device { 4 } else { limit },
            Plan::Knockout => guests >= 3,
            Plan::Crowd { .. } => voters >= 1,
            Plan::Teams { .. } => voters >= 4,
            Plan::Champion { guest, .. } => {
                voters >= 3 && guest.is_none_or(|it| can_be_champion(it, seating))
            }
        }
    }

    fn estimate(self, seating: &Seating) -> Option<Estimate> {
        let (guests, rounds) = (seating.guests.players().count(), self.rounds(seating).ok()?);
        let vote = (POLL / 1000) as u32;
        let seconds = |from_last: u32| match self {
            Plan::Crowd { .. } => GAME_MOVES / 2 * vote + GAME_MOVES,
            Plan::Teams { .. } => GAME_MOVES * vote,
            Plan::Champion { .. } => (GAME_MOVES * vote + GAME_SECONDS) / 2,
            // Byes leave the first round only the games that bring the field down to the second's.
            Plan::Knockout => {
                round_seconds((guests - (1 << from_last)).min(1 << from_last), seating)
            }
            _ => round_seconds(guests / 2, seating),
        };
        let minutes = rounds.map(|rounds| (0..rounds).map(seconds).sum::<u32>().div_ceil(60));
        Some(Estimate { plan: self, rounds, minutes })
    }
}

/// A round lasts as long as its slowest game, which is half a minute more for twice the tables.
/// Games that wait for a board take the first that is free. The last few, which do not fill the
/// boards, add at least half a game.
fn round_seconds(games: usize, seating: &Seating) -> u32 {
    let settings = seating.settings.with_defaults(true, seating.chosen);
    let clocks = settings.clock.map(|clock| 2 * (clock.seconds + GAME_MOVES * clock.free_seconds));
    let with_tables = |tables: usize| {
        let slowest = GAME_SECONDS + 30 * tables.max(1).ilog2();
        let game = clocks.into_iter().chain(settings.limit).fold(slowest, u32::min);
        game + ((CALL / 2 + REST) / 1000) as u32
    };
    let pairs_of = |is_counted: fn(&&Guest) -> bool| {
        let guests = seating.guests.players().filter(is_counted).count();
        guests * guests.saturating_sub(1)
    };
    let shared = games * pairs_of(|it| it.kind == GuestKind::NoPhone) / pairs_of(|_| true).max(1);
    let boards = settings.boards.count().max(1);
    let queue = shared.saturating_sub(boards);
    let waits = match queue % boards {
        0 => queue,
        last => queue - last + last.max(boards.div_ceil(2)),
    };
    with_tables(games - queue) + waits as u32 * with_tables(1) / boards as u32
}
