//! What a page asks about its party, and what it is told. Only `SavedParty`, `FinishedGame` and the
//! checkpoints are stored, so the rest may change with each release.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Move};

use crate::room::Undoable;
use crate::table::Table;
use crate::{
    Boards, Character, Command, Estimate, FinishedGame, GameId, Limits, Millis, Plan, Progress,
    Refusal, RestoreError, Summary, Welcome,
};

/// All of a party but its finished games and its checkpoints.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(crate) struct SavedParty {
    /// The room's state, which has a version of its own.
    pub state: String,
    /// The games on its tables.
    pub games: Vec<SavedGame>,
    /// The milliseconds that the player to move has had, if there are clocks.
    pub thought: u64,
}

/// How far a game has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(crate) struct SavedGame {
    pub game: GameId,
    pub moves: Vec<Move>,
    /// The milliseconds on its clocks after the last of them.
    pub left: Option<BySide<u64>>,
}

impl SavedGame {
    pub fn of(table: &Table) -> SavedGame {
        let Progress { moves, left } = table.progress();
        SavedGame { game: table.game, moves, left }
    }
}

impl From<SavedGame> for Progress {
    fn from(SavedGame { moves, left, .. }: SavedGame) -> Progress {
        Progress { moves, left }
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(super) struct PartyRequest {
    /// The party that the device has, if any.
    pub saved: Option<SavedParty>,
    /// Milliseconds since 1970.
    pub now: u64,
    /// The milliseconds for which the board has been on screen since `saved`. No other time counts.
    pub elapsed: u64,
    pub wish: Wish,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(super) enum Wish {
    /// Judges a set-up.
    Preview { names: Vec<String>, boards: Boards },
    /// Starts a party in place of the saved one.
    Begin { names: Vec<String>, boards: Boards, plan: Plan, seed: u32 },
    /// Shows the party.
    Look,
    /// Obeys a command, as from the host.
    Command(Command),
    /// Goes back to the latest checkpoint. Unless `force`d, it is refused as `playing` if a game
    /// with moves would be called off.
    Undo { checkpoint: String, force: bool },
    /// Gives `results.csv`, of this party or an earlier one.
    Results { party: Option<u32> },
    /// Gives `games.csv`.
    GamesCsv(Vec<FinishedGame>),
    /// Gives `games.txt`.
    GamesTxt(Vec<FinishedGame>),
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(super) enum PartyReply {
    Preview(Preview),
    Party(Box<Turn>),
    File(String),
    /// A set-up will not do.
    Refusal(Refusal),
    Fault(PartyFault),
}

/// A set-up that will do.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(super) struct Preview {
    /// As they will be shown.
    pub names: Vec<String>,
    pub characters: Vec<Character>,
    /// The formats that suit them.
    pub estimates: Vec<Estimate>,
    pub limits: Limits,
}

/// The party after a request: what to store, and then what to show.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(super) struct Turn {
    pub saved: SavedParty,
    /// The games to add to its history.
    pub finished: Vec<FinishedGame>,
    /// Set if there is something new to undo.
    pub checkpoint: Option<(Undoable, String)>,
    pub welcome: Welcome,
    /// Set once the party is over.
    pub summary: Option<Summary>,
    /// Why the wish changed nothing. A clock may have run out all the same.
    pub refusal: Option<Refusal>,
    /// The milliseconds on screen after which a clock runs out, if one is running.
    pub due: Option<Millis>,
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(super) enum PartyFault {
    /// The request or the party is of another release.
    OtherRelease,
    /// The saved party is not what a release saves.
    Damaged,
}

impl From<RestoreError> for PartyReply {
    fn from(error: RestoreError) -> PartyReply {
        PartyReply::Fault(match error {
            RestoreError::Newer(_) => PartyFault::OtherRelease,
            _ => PartyFault::Damaged,
        })
    }
}

impl From<Refusal> for PartyReply {
    fn from(refusal: Refusal) -> PartyReply {
        PartyReply::Refusal(refusal)
    }
}
