//! A party on one device, driven only through the JSON that its page sends.

mod damage;
mod evening;
mod page;
mod set_up;
mod simulation;
mod stored;
mod time;
mod undo;
mod undo_and_guests;
