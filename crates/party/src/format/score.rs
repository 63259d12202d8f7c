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

impl Score {
    pub(crate) fn new(seats: [Seat; 2]) -> Score {
        Score { seats, wins: [0; 2], draws: 0, games: None }
    }

    pub(crate) fn played(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    pub(crate) fn is_between(&self, [a, b]: [Seat; 2]) -> bool {
        self.seats == [a, b] || self.seats == [b, a]
    }

    /// Adds another score, if it is between the same two.
    pub(crate) fn add(&mut self, other: Score) {
        if self.is_between(other.seats) {
            let first = usize::from(self.seats != other.seats);
            self.wins = [self.wins[0] + other.wins[first], self.wins[1] + other.wins[1 - first]];
            self.draws += other.draws;
        }
    }
}
