//! What a host can start, and how long it would take.

use serde::{Deserialize, Serialize};

use super::tournament::{MOST_ROUNDS, round_robin_limit};
use super::{AnyFormat, Crowd, Series, System, Tournament, WinnerStays};
use crate::guest::Guest;
use crate::seating::Seating;
use crate::table::{CALL, POLL, REST};
use crate::{BotLevel, GuestKind, Refusal};

const CROWD_GAMES: u32 = 3;
/// Estimates take a game for two minutes and 24 moves.
const GAME_SECONDS: u32 = 120;
const GAME_MOVES: u32 = 24;

/// A format for a host to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Plan {
    /// The default: a series while there are two guests, and winner stays on with more.
    WinnerStays,
    /// A series that stays one, however many guests come.
    Series,
    /// Everybody plays everybody once. For up to 8 guests.
    RoundRobin,
    /// Each round pairs guests with like scores.
    Swiss {
        /// 1 to 12. By default, enough to find a winner.
        #[cfg_attr(feature = "ts", ts(optional = nullable))]
        rounds: Option<u32>,
    },
    /// Whoever loses is out.
    Knockout,
    /// The room votes on its moves against a bot.
    Crowd {
        /// The bot's level.
        level: BotLevel,
        /// 1 to 12. By default 3.
        #[cfg_attr(feature = "ts", ts(optional = nullable))]
        games: Option<u32>,
    },
}

/// A format that suits the guests who are here now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Estimate {
    /// What to send with `start`.
    pub plan: Plan,
    /// Its rounds, or the room's games against the bot. Null if it runs until the host ends it.
    pub rounds: Option<u32>,
    /// About how long it takes. Null if it runs until the host ends it.
    pub minutes: Option<u32>,
}

impl Plan {
    /// The format at its start.
    pub(crate) fn begin(self, seating: &mut Seating) -> Result<AnyFormat, Refusal> {
        let (rounds, one_device) = (self.rounds(seating)?.unwrap_or_default(), seating.one_device);
        let mut tournament =
            |system| AnyFormat::Tournament(Tournament::new(system, rounds, seating));
        Ok(match self {
            Plan::WinnerStays if one_device => AnyFormat::WinnerStays(WinnerStays::default()),
            Plan::WinnerStays => AnyFormat::default(),
            Plan::Series => AnyFormat::Series(Series::kept()),
            Plan::RoundRobin => tournament(System::RoundRobin),
            Plan::Swiss { .. } => tournament(System::Swiss),
            Plan::Knockout => tournament(System::Knockout),
            Plan::Crowd { level, .. } => AnyFormat::Crowd(Crowd::new(level, rounds)),
        })
    }

    fn rounds(self, seating: &Seating) -> Result<Option<u32>, Refusal> {
        let (guests, limit) = (seating.guests.players().count(), round_robin_limit(seating));
        let all_play_all = rounds_without_repeats(guests);
        let halvings = guests.next_power_of_two().ilog2();
        let rounds = match self {
            Plan::WinnerStays | Plan::Series => return Ok(None),
            Plan::Crowd { games, .. } => games.unwrap_or(CROWD_GAMES),
            _ if guests < 2 => return Err(Refusal::TooFewGuests { least: 2 }),
            Plan::RoundRobin if guests > limit => return Err(Refusal::TooManyGuests { limit }),
            Plan::RoundRobin => return Ok(Some(all_play_all)),
            Plan::Swiss { rounds } => rounds.unwrap_or(halvings.max(3).min(all_play_all)),
            Plan::Knockout => halvings,
        };
        let is_valid = (1..=MOST_ROUNDS).contains(&rounds);
        is_valid.then_some(Some(rounds)).ok_or(Refusal::BadRounds { limit: MOST_ROUNDS })
    }

    /// The formats to offer, the default first.
    pub(crate) fn estimates(seating: &Seating) -> Vec<Estimate> {
        let guests = seating.guests.players().count();
        let estimate = |&plan: &Plan| {
            let rounds = plan.rounds(seating).ok()?;
            let seconds = |from_last: u32| match plan {
                Plan::Crowd { .. } => GAME_MOVES / 2 * (POLL / 1000) as u32 + GAME_MOVES,
                // Byes leave the first round only the games that bring the field down to the second's.
                Plan::Knockout => {
                    round_seconds((guests - (1 << from_last)).min(1 << from_last), seating)
                }
                _ => round_seconds(guests / 2, seating),
            };
            let minutes = rounds.map(|rounds| (0..rounds).map(seconds).sum::<u32>().div_ceil(60));
            Some(Estimate { plan, rounds, minutes })
        };
        let swiss = Plan::Swiss { rounds: None };
        let league = if guests > round_robin_limit(seating) { swiss } else { Plan::RoundRobin };
        let crowd = Plan::Crowd { level: BotLevel::default(), games: None };
        let plans: &[Plan] = if seating.one_device {
            &[Plan::WinnerStays, Plan::Knockout, Plan::RoundRobin, swiss]
        } else {
            &[Plan::WinnerStays, league, Plan::Knockout, crowd, Plan::Series]
        };
        plans.iter().filter_map(estimate).collect()
    }
}

/// The rounds in which so many guests all meet once.
pub(crate) fn rounds_without_repeats(guests: usize) -> u32 {
    (guests + guests % 2).saturating_sub(1) as u32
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
