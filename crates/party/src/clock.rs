use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use crate::Millis;

/// The time that each player has for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct TimeControl {
    /// Seconds a side: 5 to 7,200.
    pub seconds: u32,
    /// Seconds at the start of each move that do not count: 0 to 60.
    pub free_seconds: u32,
}

impl TimeControl {
    pub(crate) fn is_valid(self) -> bool {
        (5..=7200).contains(&self.seconds) && self.free_seconds <= 60
    }
}

/// A game's clocks at the moment of sending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct ClockView {
    /// Milliseconds that each player has left.
    pub left: BySide<u64>,
    /// Whose clock runs, if either does.
    pub running: Option<Side>,
    /// Milliseconds that will pass before the running clock starts to fall.
    pub free: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    /// As of the last move.
    pub left: BySide<Millis>,
    free: Millis,
    /// The player who is thinking.
    turn: Side,
    /// How long they had thought when the clock last stopped.
    thought: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    /// A stopped clock.
    pub fn new(control: TimeControl, left: BySide<Millis>, turn: Side) -> Clock {
        Clock {
            left,
            free: Millis::from(control.free_seconds) * 1000,
            turn,
            thought: 0,
            running_since: None,
        }
    }

    /// Starts or stops the clock, and says whether that changed anything.
    pub fn set_running(&mut self, running: bool, now: Millis) -> bool {
        let changed = running != self.running_since.is_some();
        if changed {
            self.thought = self.thinking(now);
            self.running_since = running.then_some(now);
        }
        changed
    }

    /// Charges the player who was thinking, and begins the next turn.
    pub fn pass_to(&mut self, turn: Side, now: Millis) {
        self.left = self.view(now).left;
        (self.turn, self.thought) = (turn, 0);
        self.running_since = self.running_since.map(|_| now);
    }

    /// When the running clock reaches zero.
    pub fn deadline(&self) -> Option<Millis> {
        Some((self.running_since? + self.free + self.left[self.turn]).saturating_sub(self.thought))
    }

    pub fn view(&self, now: Millis) -> ClockView {
        let thinking = self.thinking(now);
        let mut left = self.left;
        left[self.turn] = left[self.turn].saturating_sub(thinking.saturating_sub(self.free));
        let running = self.running_since.map(|_| self.turn);
        ClockView { left, running, free: self.free.saturating_sub(thinking) }
    }

    /// How long the player to move has had.
    pub fn thinking(&self, now: Millis) -> Millis {
        self.thought + self.running_since.map_or(0, |since| now.saturating_sub(since))
    }
}
