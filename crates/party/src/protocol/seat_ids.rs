//! Protocol 1 names every player by a guest's id, so the teams and the bot get ids that no guest
//! has. Nothing inside a room uses them.

use crate::{BotLevel, GuestId, Seat};

const TEAM: GuestId = GuestId(0);
const RIVALS: GuestId = GuestId(u32::MAX - 1);
const BOT: GuestId = GuestId(u32::MAX);

/// What protocol 1 calls a seat.
pub(crate) fn id_of(seat: Seat) -> GuestId {
    match seat {
        Seat::Guest(guest) => guest,
        Seat::Team => TEAM,
        Seat::Rivals => RIVALS,
        Seat::Bot(_) => BOT,
    }
}

pub(crate) fn is_guest(id: GuestId) -> bool {
    ![TEAM, RIVALS, BOT].contains(&id)
}

/// The seat that protocol 1 means. `bot` is the level of the format's bot, if it has one.
pub(crate) fn seat_of(id: GuestId, bot: Option<BotLevel>) -> Seat {
    match (id, bot) {
        (TEAM, _) => Seat::Team,
        (BOT, Some(level)) => Seat::Bot(level),
        _ => Seat::Guest(id),
    }
}
