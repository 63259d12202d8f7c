use serde::{Deserialize, Serialize};
use tostadas_rules::Rules;

use crate::{Boards, Refusal, TimeControl};

const PARTY_CLOCK: TimeControl = TimeControl { seconds: 60, free_seconds: 3 };
const PARTY_LIMIT: u32 = 300;

/// The host's choices for the games in a room, or else the format's defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Settings {
    /// The rules of games to come.
    pub rules: Rules,
    /// The clocks of games to come, if they have any.
    pub clock: Option<TimeControl>,
    /// Whether players may use warnings and hints.
    pub help: bool,
    /// The seconds after which a party's game is drawn, if it ever is. A series has no limit.
    pub limit: Option<u32>,
    /// Whether `no-center` is in the rules because a tournament switched it on.
    pub no_center_added: bool,
    /// Where guests with no phone play each other.
    pub boards: Boards,
    /// Whether results move the guests' hands.
    pub even_out: bool,
}

/// Which settings the host has chosen, so that a change of format leaves them alone.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Chosen {
    pub clock: bool,
    limit: bool,
}

impl Settings {
    pub(crate) fn choose_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        choose(&mut self.rules, rules, &mut true)?;
        self.no_center_added &= rules.no_center;
        Ok(())
    }

    pub(crate) fn choose_clock(
        &mut self,
        clock: Option<TimeControl>,
        chosen: &mut Chosen,
    ) -> Result<(), Refusal> {
        if clock.is_some_and(|clock| !clock.is_valid()) {
            return Err(Refusal::BadClock);
        }
        choose(&mut self.clock, clock, &mut chosen.clock)
    }

    pub(crate) fn choose_limit(
        &mut self,
        seconds: Option<u32>,
        chosen: &mut Chosen,
    ) -> Result<(), Refusal> {
        if seconds.is_some_and(|seconds| !(10..=7200).contains(&seconds)) {
            return Err(Refusal::BadClock);
        }
        choose(&mut self.limit, seconds, &mut chosen.limit)
    }

    /// With the defaults of a party, or of a series, wherever the host has not chosen.
    pub(crate) fn with_defaults(mut self, party: bool, chosen: Chosen) -> Settings {
        if !chosen.clock {
            self.clock = party.then_some(PARTY_CLOCK);
        }
        if !chosen.limit {
            self.limit = party.then_some(PARTY_LIMIT);
        }
        self
    }

    pub(crate) fn chosen_rules(mut self) -> Rules {
        self.add_no_center(false);
        self.rules
    }

    /// Adds `no-center`, or takes away one that was added.
    pub(crate) fn add_no_center(&mut self, wanted: bool) {
        let hosts = self.rules.no_center && !self.no_center_added;
        (self.rules.no_center, self.no_center_added) = (hosts || wanted, !hosts && wanted);
    }

    /// Each replay of a drawn game halves its times, down to what can still be played.
    pub(crate) fn hastened(mut self, replays: u32) -> Settings {
        let halve = |time: u32, least: u32| (time >> replays.min(31)).max(least.min(time));
        self.clock = self.clock.map(|clock| TimeControl {
            seconds: halve(clock.seconds, 15),
            free_seconds: halve(clock.free_seconds, 2),
        });
        self.limit = self.limit.map(|limit| halve(limit, 60));
        self
    }
}

/// Choosing what was only a default is a change: it now holds for every format.
fn choose<T: PartialEq>(setting: &mut T, value: T, chosen: &mut bool) -> Result<(), Refusal> {
    if *chosen && *setting == value {
        return Err(Refusal::Unchanged);
    }
    (*setting, *chosen) = (value, true);
    Ok(())
}
