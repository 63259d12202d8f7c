mod list;

use serde::{Deserialize, Serialize};

use crate::reaction::ReactionLimit;
use crate::standings::Tally;
use crate::token::Fingerprint;
use crate::{Activity, BotLevel};
pub(crate) use list::Guests;

/// A guest's number, never used twice in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct GuestId(pub u32);

/// How a guest plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum GuestKind {
    /// On a device of their own.
    #[default]
    Phone,
    /// On their opponent's device or the host's, which sends `for`.
    NoPhone,
    /// The server moves for them.
    Bot,
}

/// How a guest came to be no longer in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Departure {
    /// By choice. They may join again.
    Left,
    /// By the host's choice.
    Removed,
}

/// A guest, as everybody sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct GuestView {
    /// Who.
    pub id: GuestId,
    /// Their name: text, never markup.
    pub name: String,
    /// 1, or 2 and up to tell apart guests of the same name.
    pub number: u32,
    /// How they play.
    pub kind: GuestKind,
    /// A bot's level.
    pub bot: Option<BotLevel>,
    /// Whether they missed a game, and are passed over until they send `back`.
    pub away: bool,
    /// Whether they are connected. Those with no device of their own always are.
    pub present: bool,
    /// Whether they are connected with the host's key.
    pub host: bool,
    /// Whether they would rather watch than play.
    pub watching: bool,
    /// Set once they are gone. They stay listed so that past games keep their names.
    pub departure: Option<Departure>,
    /// What they should do now. Null once they are gone, or the party is over.
    #[serde(default)]
    pub now: Option<Activity>,
    /// The wins to show beside their name at a table, if the format counts any there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub table_wins: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Guest {
    pub id: GuestId,
    pub token: Option<Fingerprint>,
    pub name: String,
    pub number: u32,
    pub watching: bool,
    pub departure: Option<Departure>,
    #[serde(default)]
    pub kind: GuestKind,
    #[serde(default)]
    pub bot: Option<BotLevel>,
    #[serde(default)]
    pub away: bool,
    #[serde(default)]
    pub tally: Tally,
    #[serde(skip)]
    pub reactions: ReactionLimit,
    #[serde(skip)]
    pub present: bool,
    #[serde(skip)]
    pub host: bool,
}

impl Guest {
    pub fn is_in(&self) -> bool {
        self.departure.is_none()
    }

    pub fn wants_to_play(&self) -> bool {
        self.is_in() && !self.watching
    }

    /// Whether a party may call them to a table. A phone that sleeps is no bar.
    pub fn is_available(&self) -> bool {
        self.wants_to_play() && !self.away
    }

    /// Whether another device may be given their seat.
    pub fn is_claimable(&self) -> bool {
        self.is_in() && (!self.present || self.kind == GuestKind::NoPhone)
    }

    pub fn view(&self, activity: Option<Activity>, table_wins: Option<u32>) -> GuestView {
        let Guest { id, number, kind, bot, away, present, host, watching, departure, .. } = *self;
        GuestView {
            id,
            name: self.name.clone(),
            number,
            kind,
            bot,
            away,
            present,
            host,
            watching,
            departure,
            now: activity,
            table_wins,
        }
    }
}
