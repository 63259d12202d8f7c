mod character;
mod disguise;
mod list;

use serde::{Deserialize, Serialize};

use crate::hand::GivenHand;
use crate::reaction::ReactionLimit;
use crate::room::Marks;
use crate::token::Fingerprint;
use crate::{Activity, BotLevel, Hand};
pub use character::Character;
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
    /// Whether they missed a game, and have sent neither `back` nor `ready` since.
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
    /// Whether they have results in this party, and so cannot trade their seat for another.
    #[serde(default)]
    pub has_results: bool,
    /// Whether their seat can be asked for with `claim`.
    #[serde(default)]
    pub claimable: bool,
    /// What they look like. No two guests who are in the room share one, up to 64.
    #[serde(default)]
    pub character: Character,
    /// What they get in their next game, unless it is `none`.
    #[serde(default, skip_serializing_if = "Hand::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Hand>", optional))]
    pub hand: Hand,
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
    pub character: Character,
    #[serde(default, skip_serializing_if = "GivenHand::is_unset")]
    pub hand: GivenHand,
    /// Whether they have ever been connected with the host's key.
    #[serde(default)]
    pub has_hosted: bool,
    /// Their last commands about games that were obeyed.
    #[serde(default)]
    pub obeyed: Marks,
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

    pub fn is_removed(&self) -> bool {
        self.departure == Some(Departure::Removed)
    }

    pub fn wants_to_play(&self) -> bool {
        self.is_in() && !self.watching
    }

    /// Whether a party may call them to a table. A phone that sleeps is no bar.
    pub fn is_available(&self) -> bool {
        self.wants_to_play() && !self.away
    }

    /// Whether another device may ask for their seat.
    pub fn is_claimable(&self) -> bool {
        self.is_in() && self.kind != GuestKind::Bot
    }

    /// Whether they are here on a device of their own.
    pub fn is_connected(&self) -> bool {
        self.present && self.kind == GuestKind::Phone
    }

    pub fn view(
        &self,
        activity: Option<Activity>,
        table_wins: Option<u32>,
        has_results: bool,
        hand: Hand,
    ) -> GuestView {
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
            has_results,
            claimable: self.is_claimable(),
            character: self.character,
            hand,
        }
    }
}
