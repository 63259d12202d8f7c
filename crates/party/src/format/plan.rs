//! What a host can start.

use serde::{Deserialize, Serialize};

use super::tournament::{MOST_ROUNDS, round_robin_limit};
use super::voting::is_voter;
use super::{AnyFormat, Crowd, Series, System, Teams, Tournament, WinnerStays};
use crate::seating::Seating;
use crate::{BotLevel, GuestId, GuestKind, Refusal, Standing};

const VOTED_GAMES: u32 = 3;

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
    /// Two teams vote on their moves against each other.
    Teams {
        /// 1 to 12. By default 3.
        #[cfg_attr(feature = "ts", ts(optional = nullable))]
        games: Option<u32>,
    },
    /// The room votes on its moves against one guest.
    Champion {
        /// A player with a phone, or a bot. By default the best such of the party so far.
        #[cfg_attr(feature = "ts", ts(optional = nullable))]
        guest: Option<GuestId>,
        /// 1 to 12. By default 3.
        #[cfg_attr(feature = "ts", ts(optional = nullable))]
        games: Option<u32>,
    },
}

impl Plan {
    /// The format at its start, after a party with these standings.
    pub(crate) fn begin(
        self,
        last: &[Standing],
        seating: &mut Seating,
    ) -> Result<AnyFormat, Refusal> {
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
            Plan::Teams { .. } => AnyFormat::Teams(Teams::two(rounds, last, seating)),
            Plan::Champion { guest, .. } => {
                let champion = guest.or_else(|| best_champion(last, seating));
                let champion = champion.filter(|&it| can_be_champion(it, seating));
                AnyFormat::Teams(Teams::against(
                    Some(champion.ok_or(Refusal::NoSuchGuest)?),
                    rounds,
                ))
            }
        })
    }

    /// Whether a team plays in it, which takes phones.
    pub(crate) fn has_votes(self) -> bool {
        matches!(self, Plan::Crowd { .. } | Plan::Teams { .. } | Plan::Champion { .. })
    }

    /// Refuses a number of rounds or games that is out of range.
    pub(crate) fn check_length(self) -> Result<(), Refusal> {
        let length = match self {
            Plan::Swiss { rounds } => rounds,
            Plan::Crowd { games, .. } | Plan::Teams { games } | Plan::Champion { games, .. } => {
                games
            }
            _ => None,
        };
        let is_valid = length.is_none_or(|length| (1..=MOST_ROUNDS).contains(&length));
        is_valid.then_some(()).ok_or(Refusal::BadRounds { limit: MOST_ROUNDS })
    }

    pub(super) fn rounds(self, seating: &Seating) -> Result<Option<u32>, Refusal> {
        let (guests, limit) = (seating.guests.players().count(), round_robin_limit(seating));
        let all_play_all = rounds_without_repeats(guests);
        let voters = || seating.guests.list.iter().filter(|it| is_voter(it)).count();
        let halvings = guests.next_power_of_two().ilog2();
        let rounds = match self {
            Plan::WinnerStays | Plan::Series => return Ok(None),
            Plan::Crowd { games, .. } => games.unwrap_or(VOTED_GAMES),
            _ if guests < 2 => return Err(Refusal::TooFewGuests { least: 2 }),
            Plan::Teams { .. } if voters() < 2 => return Err(Refusal::TooFewGuests { least: 2 }),
            Plan::Teams { games } | Plan::Champion { games, .. } => games.unwrap_or(VOTED_GAMES),
            Plan::RoundRobin if guests > limit => return Err(Refusal::TooManyGuests { limit }),
            Plan::RoundRobin => return Ok(Some(all_play_all)),
            Plan::Swiss { rounds } => rounds.unwrap_or(halvings.max(3).min(all_play_all)),
            Plan::Knockout => halvings,
        };
        self.check_length().map(|()| Some(rounds))
    }
}

/// The best in these standings who can be the champion, or else the first to have come.
pub(super) fn best_champion(standings: &[Standing], seating: &Seating) -> Option<GuestId> {
    let mut all =
        standings.iter().map(|it| it.guest).chain(seating.guests.players().map(|it| it.id));
    all.find(|&guest| can_be_champion(guest, seating))
}

/// A guest with no phone would have nothing to play on.
pub(super) fn can_be_champion(guest: GuestId, seating: &Seating) -> bool {
    seating.guests.get(guest).is_some_and(|it| it.wants_to_play() && it.kind != GuestKind::NoPhone)
}

/// The rounds in which so many guests all meet once.
pub(crate) fn rounds_without_repeats(guests: usize) -> u32 {
    (guests + guests % 2).saturating_sub(1) as u32
}
