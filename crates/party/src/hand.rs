//! A helping hand for a weaker guest, or pressure on a stronger one.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::results::Tally;

/// The hints that [`Hand::Hints`] has in each game.
const HINTS: u32 = 5;
/// How far ahead in wins evening out lets a guest get before it takes a step away.
const LEAD: i64 = 3;

/// What a guest gets in their games. Each step has all of the one before, and of two players the
/// one with the higher step starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Hand {
    /// Half the time.
    Pressure,
    /// The same as anybody.
    #[default]
    None,
    /// Half as much time again.
    Start,
    /// Warnings of the shapes that either side is about to complete.
    Warnings,
    /// A few hints in each game.
    Hints,
}

impl Hand {
    const STEPS: [Hand; 5] = [Hand::Pressure, Hand::None, Hand::Start, Hand::Warnings, Hand::Hints];

    pub(crate) fn is_none(&self) -> bool {
        *self == Hand::None
    }

    /// What downloads call it.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Hand::Pressure => "pressure",
            Hand::None => "",
            Hand::Start => "start",
            Hand::Warnings => "warnings",
            Hand::Hints => "hints",
        }
    }

    /// Its time, in a game in which others have so many seconds.
    pub(crate) fn time(self, seconds: u32) -> Millis {
        Millis::from(seconds)
            * match self {
                Hand::Pressure => 500,
                Hand::None => 1000,
                _ => 1500,
            }
    }

    pub(crate) fn hints(self) -> u32 {
        if self == Hand::Hints { HINTS } else { 0 }
    }
}

/// The host's choice for a guest, and their record at the time, from which evening out counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GivenHand {
    pub chosen: Hand,
    wins: u32,
    losses: u32,
}

impl GivenHand {
    pub fn new(chosen: Hand, Tally { wins, losses, .. }: Tally) -> GivenHand {
        GivenHand { chosen, wins, losses }
    }

    pub fn is_unset(&self) -> bool {
        *self == GivenHand::default()
    }

    /// For the next party, whose results begin afresh.
    pub fn carried_over(self) -> GivenHand {
        GivenHand { chosen: self.chosen, ..GivenHand::default() }
    }

    /// The host's choice, moved by the results since. As it is worked out from them, taking one
    /// back takes its step back too.
    pub fn evened_out(self, tally: Tally) -> Hand {
        let wins = i64::from(tally.wins.saturating_sub(self.wins));
        let losses = i64::from(tally.losses.saturating_sub(self.losses));
        let steps = match losses - wins {
            // Hints for everybody who is behind would leave the weakest no better off.
            2.. if losses >= 2 * wins => 3,
            2.. => 2,
            1 => 1,
            behind => behind / LEAD,
        };
        Hand::STEPS[(self.chosen as i64 + steps).clamp(0, Hand::Hints as i64) as usize]
    }
}
