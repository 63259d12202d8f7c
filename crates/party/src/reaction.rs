use serde::{Deserialize, Serialize};

use crate::{Millis, Refusal};

/// A guest may react this often, after a burst.
const INTERVAL: Millis = 2_000;
const BURST: Millis = 3;

/// An emoji that floats over the screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Reaction {
    /// 👏
    Clap,
    /// 😂
    Laugh,
    /// 😮
    Wow,
    /// 😱
    Scream,
    /// 🔥
    Fire,
    /// ❤️
    Heart,
}

/// Holds one guest to that rate.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReactionLimit {
    full_at: Millis,
}

impl ReactionLimit {
    pub fn spend(&mut self, now: Millis) -> Result<(), Refusal> {
        let full_at = self.full_at.max(now) + INTERVAL;
        if full_at > now + BURST * INTERVAL {
            return Err(Refusal::TooFast);
        }
        self.full_at = full_at;
        Ok(())
    }
}
