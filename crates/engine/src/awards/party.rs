//! A party that is over, in the JSON that `tostadas-party` writes. Other fields are ignored.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Game, Move, Outcome, Rules, Side, Termination};

use crate::commentary::Ending;
use crate::{Error, ErrorCode};

/// Who was at a party, and what their results add up to.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct PartySummary {
    /// The party's number. Games of any other are passed over.
    pub party: u32,
    /// Everybody who is to get an award.
    pub guests: Vec<PartyGuest>,
}

/// One guest's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct PartyGuest {
    /// Who.
    pub guest: u32,
    /// The player of their games: themselves, or their team.
    pub plays_as: u32,
    /// Their place in the standings, if they have one.
    pub rank: Option<u32>,
    /// The winners that they picked rightly.
    pub right_picks: u32,
    /// Their votes for moves that were then played.
    pub votes_played: u32,
}

impl PartyGuest {
    pub(super) fn is_in_a_team(&self) -> bool {
        self.plays_as != self.guest
    }
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct PartyGame {
    /// Its number in the room's history.
    pub game: u32,
    /// The party that it belongs to.
    #[serde(default = "first_party")]
    pub party: u32,
    /// Who played.
    pub players: BySide<PartyPlayer>,
    /// The side that had the gold pieces.
    #[serde(default = "x")]
    pub gold: Side,
    /// Its rules.
    pub rules: Rules,
    /// Its moves.
    pub moves: Vec<Move>,
    /// How it ended.
    pub ending: Ending,
    /// When it ended, in milliseconds since 1970.
    pub ended: u64,
    /// Whether it was played on paper, so that only its result is known.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
    pub on_paper: bool,
}

fn first_party() -> u32 {
    1
}

fn x() -> Side {
    Side::X
}

/// A player of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct PartyPlayer {
    /// A guest, a team or a bot.
    pub guest: u32,
}

impl PartyGame {
    pub(super) fn player(&self, side: Side) -> u32 {
        self.players[side].guest
    }

    pub(super) fn was_called_off(&self) -> bool {
        self.ending == Ending { outcome: Outcome::Draw, termination: Termination::Abandoned }
    }

    /// Whether play decided it, and not a clock or somebody's leaving.
    pub(super) fn was_played_out(&self) -> bool {
        !matches!(self.ending.termination, Termination::Time | Termination::Abandoned)
    }

    pub(super) fn play(&self) -> Result<Game, Error> {
        let mut game = Game::new(self.rules);
        for (ply, &play) in self.moves.iter().enumerate() {
            game.play(play).map_err(|reason| {
                let message = format!("game {}, move {}: {reason}", self.game, ply + 1);
                let error = Error::new(ErrorCode::IllegalMove, message);
                Error { ply: Some(ply), reason: Some(reason), ..error }
            })?;
        }
        if game.outcome().is_some_and(|outcome| outcome != self.ending.outcome) {
            let message = format!("game {}: the result contradicts the board", self.game);
            return Err(Error::new(ErrorCode::BadRecord, message));
        }
        Ok(game)
    }
}
