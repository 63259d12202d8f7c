use serde::{Deserialize, Serialize};
use tostadas_rules::Rules;

use crate::{
    Address, Code, Estimate, FormatView, GuestId, GuestView, Pair, Picker, Plan, Score, Scoring,
    Settings, Standing, TieBreak, Votes,
};

/// A room without its tables, the same for everybody.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct RoomView {
    /// Its code.
    pub code: Code,
    /// The link for the QR code, `ADDRESS/r/CODE`. If null, a page uses its own address.
    pub join_url: Option<String>,
    /// Whether new guests are kept out.
    pub locked: bool,
    /// The host's choices.
    pub settings: Settings,
    /// The rules as the host chose them, without what a tournament has added.
    #[serde(default)]
    pub chosen_rules: Rules,
    /// The guests, in the order of their arrival.
    pub guests: Vec<GuestView>,
    /// Whether anybody is connected with the host's key.
    pub host_present: bool,
    /// The guest who stands in for an absent host.
    pub acting_host: Option<GuestId>,
    /// Requests for seats that wait for the host's answer.
    pub claims: Vec<Claim>,
    /// Who plays whom, and the score.
    pub format: FormatView,
    /// What every format has.
    pub party: PartyView,
    /// Set in a room for two, which has no host.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub pair: Option<Pair>,
}

/// How the party stands, whatever its format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct PartyView {
    /// From 1, and one more with each `start`.
    pub number: u32,
    /// Whether it is on.
    pub phase: Phase,
    /// The players, the best first, without any who were removed or came after the end. Empty if
    /// the party is over and nothing was decided in it.
    pub standings: Vec<Standing>,
    /// What their points count.
    pub scoring: Scoring,
    /// What orders equal points, the weightiest first.
    pub tie_breaks: Vec<TieBreak>,
    /// Once it is over, who stands on ranks 1 to 3, the best first.
    pub podium: Vec<GuestId>,
    /// Those who have picked a winner rightly, the best first.
    pub pickers: Vec<Picker>,
    /// What protocol 1 offers a host to start, the default first. See `formats`.
    pub estimates: Vec<Estimate>,
    /// Whether the room calls players to their games and limits them. If not, two players set
    /// their own pace, and each game after their first waits for `rematch`.
    #[serde(default)]
    pub paced: bool,
    /// Whether every game is played at one table, which everybody follows.
    #[serde(default)]
    pub one_table: bool,
    /// How many more guests must come before there can be a game.
    #[serde(default)]
    pub players_needed: usize,
    /// The running score, if the same two sides play every game.
    #[serde(default)]
    pub score: Option<Score>,
    /// The earlier parties whose standings are kept, for `results.csv?party=`, the oldest first.
    #[serde(default)]
    pub earlier: Vec<u32>,
    /// The most rounds in which a Swiss of the guests who are here now repeats no pairing.
    #[serde(default)]
    pub rounds_without_repeats: u32,
    /// The pairs that wait for a board to be free, the next first.
    #[serde(default)]
    pub waiting: Vec<[GuestId; 2]>,
    /// The formats that suit the guests who are here now, the default first.
    #[serde(default)]
    pub formats: Vec<Estimate>,
    /// Set while the room waits for the host's `begin`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub gathering: Option<Gathering>,
}

/// The party that a room is gathering for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Gathering {
    /// The host's choice, or the nearest that suits the guests.
    pub plan: Plan,
    /// As in `start`.
    pub keep_rules: bool,
}

/// Whether a party is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Phase {
    /// Games are played, or wait for guests.
    Playing,
    /// The host has stopped all time.
    Paused,
    /// The standings are final, and there are no tables until the host starts another.
    Over,
}

/// Somebody says that a seat is theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Claim {
    /// A small number that both screens can show, so that the host knows who is asking.
    pub id: u32,
    /// The seat.
    pub seat: GuestId,
}

/// What one connection is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct You {
    /// The guest that its token owns. Null before `join`, after leaving, and for a screen.
    pub guest: Option<GuestId>,
    /// Its power over the room, if it has any.
    pub role: Option<Role>,
    /// Whether the host has removed its guest.
    pub removed: bool,
    /// Its request for a seat, until that is answered.
    pub claim: Option<Claim>,
    /// The choices for `set_address`, the best first. Only a host at the server's machine has any.
    pub addresses: Vec<Address>,
    /// Whether its last request for a seat was denied.
    #[serde(default)]
    pub denied: bool,
    /// Whether only a host can answer its `claim`, and no stand-in.
    #[serde(default)]
    pub claim_needs_host: bool,
    /// What it may not do although it stands in for the host.
    #[serde(default)]
    pub withheld: Withheld,
    /// The votes in a secret poll of its guest's team, the leader first, if there are any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<Votes>>", optional))]
    pub votes: Vec<Votes>,
}

/// The host's powers that a stand-in lacks just now. It is empty for everybody else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Withheld {
    /// Whether their own game has begun, which rules out `start`, `end`, pausing, `set_help` and
    /// `add_guest`.
    pub party: bool,
    /// Whether a tournament or a match of teams is under way, which rules out `start` and `end`.
    #[serde(default)]
    pub tournament: bool,
    /// Whom they may not remove, bench, bring back or reseat: hosts, their opponent at a table or
    /// in a pairing to come, and whoever has earned a rank from 1 to 3, or as good as theirs.
    pub guests: Vec<GuestId>,
    /// The `id`s of the claims that they may not answer.
    pub claims: Vec<u32>,
}

/// Why a connection may send the host's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Role {
    /// It has the host's key.
    Host,
    /// Its guest stands in until a host is back.
    ActingHost,
}
