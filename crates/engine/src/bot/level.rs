use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How well a bot plays. Levels are ordered from the weakest.
///
/// ```
/// use tostadas_engine::bot::Level;
///
/// assert_eq!(" Habañero".parse(), Ok(Level::Habanero));
/// assert_eq!(Level::Habanero.to_string(), "habanero");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Level {
    /// Busy with its own shape, and slow to notice yours.
    Mild,
    /// Blocks what it sees, but overlooks big squares.
    Medium,
    /// Sets double threats, but overlooks deeper ones.
    Hot,
    /// Sees every shape, and all but the longest combinations.
    Habanero,
    /// Perfect.
    Wasabi,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: [Level; 5] =
        [Level::Mild, Level::Medium, Level::Hot, Level::Habanero, Level::Wasabi];

    /// The word for this level in commands, links and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Mild => "mild",
            Level::Medium => "medium",
            Level::Hot => "hot",
            Level::Habanero => "habanero",
            Level::Wasabi => "wasabi",
        }
    }

    /// Its rating, by its measured games against the others. Mild's is a convention.
    pub const fn rating(self) -> u16 {
        match self {
            Level::Mild => 700,
            Level::Medium => 1110,
            Level::Hot => 1530,
            Level::Habanero => 1920,
            Level::Wasabi => 2250,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why text is not a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level: the bots are mild, medium, hot, habanero and wasabi")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let name = text.trim().replace(['ñ', 'Ñ'], "n").to_ascii_lowercase();
        Level::ALL.into_iter().find(|level| level.name() == name).ok_or(ParseLevelError)
    }
}
