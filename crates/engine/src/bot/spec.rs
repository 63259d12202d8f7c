//! The requests that bots answer.

use serde::Deserialize;
use tostadas_rules::{IllegalMove, Side};

use super::{Choice, DrawReply, Level};
use crate::progress::Rating;
use crate::{Error, ErrorCode, GameSpec};

/// A game in which a bot is to choose.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[cfg_attr(feature = "ts", ts(rename = "BotMoveSpec"))]
pub struct MoveSpec {
    /// The game.
    pub game: GameSpec,
    /// The bot.
    pub level: Level,
    /// Any number. Another seed gives another game.
    pub seed: u64,
}

impl MoveSpec {
    pub(crate) fn answer(&self) -> Result<Choice, Error> {
        super::choose(&self.game.play()?, self.level, self.seed).ok_or_else(game_over)
    }
}

/// A game in which Padrón is to choose.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct PeerSpec {
    /// The game.
    pub game: GameSpec,
    /// The rating to play at, the same all game. Without it, a newcomer's.
    pub strength: Option<u16>,
    /// Any number. Another seed gives another game.
    pub seed: u64,
}

impl PeerSpec {
    pub(crate) fn answer(&self) -> Result<Choice, Error> {
        let strength = self.strength.unwrap_or(Rating::NEWCOMER.peer);
        super::choose_at(&self.game.play()?, strength, self.seed).ok_or_else(game_over)
    }
}

fn game_over() -> Error {
    let over = IllegalMove::GameOver;
    Error { reason: Some(over), ..Error::new(ErrorCode::IllegalMove, over) }
}

/// A game in which a bot is offered a draw.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[cfg_attr(feature = "ts", ts(rename = "BotDrawSpec"))]
pub struct DrawSpec {
    /// The game.
    pub game: GameSpec,
    /// The bot.
    pub level: Level,
    /// The bot's side.
    pub side: Side,
}

impl DrawSpec {
    pub(crate) fn answer(&self) -> Result<DrawReply, Error> {
        Ok(super::consider_draw(&self.game.play()?, self.level, self.side))
    }
}
