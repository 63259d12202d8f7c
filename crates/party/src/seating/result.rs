use tostadas_rules::BySide;

use crate::{Ending, GameId, Seat, TableId};

/// A game that has just ended, for its format to count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GameResult {
    pub game: GameId,
    pub table: TableId,
    pub seats: BySide<Seat>,
    pub ending: Ending,
    /// Whether it goes on the players' records.
    pub counts: bool,
}

impl GameResult {
    pub fn winner(&self) -> Option<Seat> {
        self.ending.outcome.winner().map(|side| self.seats[side])
    }
}
