//! The players' hands in one game, and the hints that they have used.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use super::{At, Table};
use crate::{Hand, Refusal};

/// The hints in a game in which somebody has any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct HintsView {
    /// How many each player has left.
    pub left: BySide<u32>,
    /// Whether `view.chooser` has used one on the move in hand, and so may be shown it.
    pub shown: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Help {
    pub hands: BySide<Hand>,
    used: BySide<u32>,
    last_hint: Option<At>,
}

impl Help {
    pub fn new(hands: BySide<Hand>) -> Help {
        Help { hands, ..Help::default() }
    }

    pub fn is_none(&self) -> bool {
        self.hands == BySide::default()
    }

    /// Nothing if neither player has one.
    pub fn shown_hands(&self) -> Option<BySide<Hand>> {
        (!self.is_none()).then_some(self.hands)
    }

    /// Nothing if neither player had any.
    pub fn hints_used(&self) -> Option<BySide<u32>> {
        (self.hands.x.hints() + self.hands.o.hints() > 0).then_some(self.used)
    }

    fn left(&self, side: Side) -> u32 {
        self.hands[side].hints().saturating_sub(self.used[side])
    }
}

impl Table {
    /// Spends a hint on the move in hand. The player's own device works the move out.
    pub fn use_hint(&mut self, side: Side) -> Result<(), Refusal> {
        if side != self.chooser() {
            return Err(Refusal::NotYourTurn);
        }
        if self.shows_hint() {
            return Err(Refusal::Unchanged);
        }
        if self.help.left(side) == 0 {
            return Err(Refusal::NoHints);
        }
        self.help.used[side] += 1;
        (self.help.last_hint, self.changed) = (Some(self.at()), true);
        Ok(())
    }

    pub(super) fn shows_hint(&self) -> bool {
        self.is_live() && self.help.last_hint == Some(self.at())
    }

    pub(super) fn hints_view(&self) -> Option<HintsView> {
        let left = BySide::from_fn(|side| self.help.left(side));
        self.help.hints_used().map(|_| HintsView { left, shown: self.shows_hint() })
    }
}
