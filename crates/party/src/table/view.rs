use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Outcome, Ply, Side, Termination, View};

use crate::{ClockView, GuestId, Hand, HintsView, PaceView, PollView, Seat};

/// A table's number, from 1. A table holds one game after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct TableId(pub u32);

/// A game's number, from 1, never used twice in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct GameId(pub u32);

/// A moment in a game, which never comes twice. A command names the one that its sender saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct At {
    /// The game.
    pub game: GameId,
    /// The number of moves on its board.
    pub ply: usize,
    /// The number of take-backs so far, since a ply can come again after one.
    pub take_backs: u32,
}

/// What needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum OfferKind {
    /// To end the game as a draw.
    Draw,
    /// To go back to before the asker's last move.
    TakeBack,
}

/// A question that waits for the opponent's answer. Any move withdraws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Offer {
    /// What is asked.
    pub kind: OfferKind,
    /// Who asks.
    pub by: Side,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Ending {
    /// The result.
    pub outcome: Outcome,
    /// Its cause.
    pub termination: Termination,
}

impl Ending {
    /// The host ended the party in the middle of the game.
    pub(crate) const CALLED_OFF: Ending =
        Ending { outcome: Outcome::Draw, termination: Termination::Abandoned };

    pub(crate) fn loss(loser: Side, termination: Termination) -> Ending {
        Ending { outcome: Outcome::Win { winner: !loser }, termination }
    }
}

/// Who lost a game by going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Forfeit {
    /// Who.
    pub guest: GuestId,
    /// How they went.
    pub reason: ForfeitReason,
}

/// How a player came to forfeit a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum ForfeitReason {
    /// They left the room.
    Left,
    /// The host removed them.
    Removed,
    /// Their phone dropped out, and stayed out for too long.
    Disconnected,
}

/// A guest's record in a party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Form {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games won since the last that they did not win.
    pub streak: u32,
}

/// A table and the game on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct TableView {
    /// Which table.
    pub id: TableId,
    /// What commands about this game must carry.
    pub at: At,
    /// Who plays which side. A player who is no guest has an id that no guest has.
    pub players: BySide<GuestId>,
    /// Who plays which side, unless both are guests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub seats: Option<BySide<Seat>>,
    /// The number of the paper board that it is played on, if it is. It then waits for `report`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub paper: Option<u32>,
    /// The side that is drawn with the gold pieces.
    pub gold: Side,
    /// The board. Its legal moves count only while there is no `ending`.
    pub view: View,
    /// The move list.
    pub plies: Vec<Ply>,
    /// The clocks, if the game has them.
    pub clock: Option<ClockView>,
    /// The question that waits for an answer, if one does.
    pub offer: Option<Offer>,
    /// Set once the game is over, for any cause.
    pub ending: Option<Ending>,
    /// Set if it was lost by `abandoned`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub forfeit: Option<Forfeit>,
    /// The call and the other timers of a party's table. Null in a series, except between strangers.
    pub pace: Option<PaceView>,
    /// How worth watching the game is, from 0 to 100. It counts threats, so it can give one away.
    pub tension: u8,
    /// Who picks which side to win.
    pub picks: BySide<Vec<GuestId>>,
    /// Picks are taken while `at.ply` is below this and there is no `ending`.
    pub pick_until: usize,
    /// The votes, while a team chooses its move.
    pub poll: Option<PollView>,
    /// The players' hands in this game, if either has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub hands: Option<BySide<Hand>>,
    /// Set if either player has hints in this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub hints: Option<HintsView>,
    /// Once the game is over, the players' records before it, if either had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub form: Option<BySide<Form>>,
}
