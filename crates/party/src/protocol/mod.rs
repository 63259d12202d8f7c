//! What goes over the wire. `docs/protocol.md` describes it.

mod command;
mod http;
mod message;
mod refusal;
pub(crate) mod seat_ids;
mod view;

pub use command::{ClientMessage, Command};
pub use http::{CreatedRoom, History, RoomErrorCode, RoomInfo};
pub use message::{Moved, ServerMessage, Update, Welcome};
pub use refusal::{Farewell, Refusal};
pub use view::{Claim, PartyView, Phase, Role, RoomView, Withheld, You};

/// The protocol's version. New fields, commands, messages and codes do not change it.
pub const PROTOCOL: u32 = 1;
