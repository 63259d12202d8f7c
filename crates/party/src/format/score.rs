use serde::{Deserialize, Serialize};

use crate::Seat;

/// The running score of a format in which the same two sides play every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Score {
    /// The two, in the order in which they are named. A team comes first.
    pub seats: [Seat; 2],
    /// The games that each has won.
    pub wins: [u32; 2],
    /// The games drawn.
    pub draws: u32,
    /// How many games there are to be, if that is fixed.
    pub games: Option<u32>,
}
