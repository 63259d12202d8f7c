use serde::{Deserialize, Serialize};
use tostadas_rules::Game;

use crate::{At, GuestId};

/// How well a bot plays, from the gentlest up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum BotLevel {
    /// The first level.
    Mild,
    /// The second.
    #[default]
    Medium,
    /// The third.
    Hot,
    /// The fourth.
    Habanero,
    /// The fifth.
    Wasabi,
}

impl BotLevel {
    /// The name by which the engine knows it.
    pub const fn name(self) -> &'static str {
        match self {
            BotLevel::Mild => "mild",
            BotLevel::Medium => "medium",
            BotLevel::Hot => "hot",
            BotLevel::Habanero => "habanero",
            BotLevel::Wasabi => "wasabi",
        }
    }

    /// What the screens call it.
    pub(crate) fn title(self) -> String {
        let (initial, rest) = self.name().split_at(1);
        initial.to_ascii_uppercase() + rest
    }
}

/// A move that a room waits for. Give it to [`Session::bot_chose`](crate::Session::bot_chose), or
/// without a session to [`Room::bot_command`](crate::Room::bot_command).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BotTurn {
    /// The bot.
    pub guest: GuestId,
    /// How well it plays.
    pub level: BotLevel,
    /// What its move must carry.
    pub at: At,
    /// The game so far.
    pub game: Game,
}
