use serde::{Deserialize, Serialize};
use tostadas_rules::BySide;

use crate::{BotLevel, GuestId};

/// Who plays one side of a game. In JSON it is a guest's number, `"team"`, `"rivals"` or `{"bot":"hot"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Seat {
    /// The guests together, or the first of two teams, who vote on each move.
    Team,
    /// A bot that the format brings. One that the host adds is a guest, with a place in the
    /// standings.
    Bot(BotLevel),
    /// The second of two teams.
    Rivals,
    /// A guest.
    #[serde(untagged)]
    Guest(GuestId),
}

impl Seat {
    /// The guest, if it is one.
    pub const fn guest(self) -> Option<GuestId> {
        match self {
            Seat::Guest(guest) => Some(guest),
            Seat::Team | Seat::Rivals | Seat::Bot(_) => None,
        }
    }

    pub(crate) fn is_team(self) -> bool {
        matches!(self, Seat::Team | Seat::Rivals)
    }

    /// The two guests, unless a side is played by somebody else.
    pub(crate) fn guests(seats: BySide<Seat>) -> Option<BySide<GuestId>> {
        Some(BySide { x: seats.x.guest()?, o: seats.o.guest()? })
    }

    pub(crate) fn of_guests(guests: BySide<GuestId>) -> BySide<Seat> {
        BySide::from_fn(|side| Seat::Guest(guests[side]))
    }
}

impl From<GuestId> for Seat {
    fn from(guest: GuestId) -> Seat {
        Seat::Guest(guest)
    }
}
