//! What goes over the wire. `docs/protocol.md` describes it.

mod command;
mod following;
mod http;
mod message;
mod patch;
mod played;
mod refusal;
pub(crate) mod seat_ids;
mod status;
mod view;

pub use command::{ClientMessage, Command};
pub(crate) use following::Detail;
pub use following::{Following, Outline};
pub use http::{CreatedRoom, History, RoomErrorCode, RoomInfo};
pub use message::{Changed, Moved, ServerMessage, Update, Welcome};
pub use patch::Patch;
pub use played::PlayedMove;
pub use refusal::{Farewell, Refusal};
pub use status::{Awaited, Glimpse, OwnRoom, OwnRooms, PairStatus, PairStatuses, Rival};
pub use view::{Claim, Gathering, PartyView, Phase, Role, RoomView, Withheld, You};

/// The version of the protocol that sends whole rooms and every move. New fields, commands,
/// messages and codes do not change it.
pub const PROTOCOL: u32 = 1;
/// The version that sends each client only the changes that concern it.
pub const PROTOCOL_2: u32 = 2;

pub(crate) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a room holds only what JSON can")
}
