//! What sets a room for two apart from a party: it has no host, and its players agree on their terms.

use serde::{Deserialize, Serialize};
use tostadas_rules::Rules;

use crate::{GuestId, Refusal, TimeControl};

/// A room for two, whose format is always a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Pair {
    /// Whether the line made it. Its games are then called and timed as at a party, and no text
    /// passes between its players.
    pub strangers: bool,
    /// The guest who has been invited, until somebody joins as them.
    pub vacant: Option<GuestId>,
    /// Other terms, which wait for the opponent's consent.
    pub proposal: Option<Proposal>,
}

/// How a pair's games are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct Terms {
    /// The rules.
    pub rules: Rules,
    /// The clocks, if there are any. Between friends they run only while both are connected.
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// Checks that games can be played on these terms.
    ///
    /// # Errors
    ///
    /// If the clock's times are out of range.
    pub fn check(self) -> Result<(), Refusal> {
        self.clock.is_none_or(TimeControl::is_valid).then_some(()).ok_or(Refusal::BadClock)
    }
}

/// Terms that one of a pair asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Proposal {
    /// Who.
    pub by: GuestId,
    /// Which.
    pub terms: Terms,
}
