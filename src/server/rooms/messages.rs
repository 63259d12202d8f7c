//! Carries the sockets' messages, and their closing, to their rooms' sessions.

use tostadas_party::{
    Code, ConnectionId, Farewell, Receipt, Refusal, Request, RoomErrorCode, ServerMessage,
};

use super::{Errand, RoomLoop, guard};
use crate::server::log::{self, Level};
use crate::server::sockets::{Arrival, Fate, Heard};
use crate::server::visitors::ClientAddress;

impl RoomLoop {
    pub fn add_socket(&mut self, arrival: Arrival) {
        let room = arrival.room;
        if let Some(id) = self.sockets.add(arrival, self.now) {
            // Its hello may have come with the handshake.
            self.queues.add(room, Errand::Read(id));
        }
    }

    /// Deals with a socket's next message, and says whether there was one.
    pub(super) fn hear(&mut self, id: ConnectionId) -> bool {
        let Some(heard) = self.sockets.read(id, self.now) else { return false };
        if let Err(reason) = self.pass_on(id, &heard) {
            self.sockets.queue(&[id], &ServerMessage::Bye { reason });
        }
        true
    }

    /// Sends what has been queued, and tells the rooms what came of it.
    pub(super) fn flush_sockets(&mut self) {
        for (id, code, fate) in self.sockets.flush(self.now) {
            match fate {
                // At once, so that nothing more is piled on it.
                Fate::FellBehind => _ = self.tell(code, |session, _| session.set_behind(id, true)),
                Fate::CaughtUp => self.queues.add(Some(code), Errand::CaughtUp(id)),
                Fate::Closed => self.queues.add(Some(code), Errand::Closed(id)),
            }
        }
    }

    fn pass_on(&mut self, from: ConnectionId, heard: &Heard) -> Result<(), Farewell> {
        let request = guard(|| Request::read(&heard.text))?;
        let request = request.local(heard.visitor.local).too_fast(heard.too_fast);
        if let Some(reply) = request.reply_without_room(heard.greeted) {
            self.sockets.queue(&[from], &reply);
            return Ok(());
        }
        if !heard.greeted {
            self.open_for_socket(heard.room, heard.visitor.address)?;
        }
        let code = heard.room.ok_or(Farewell::NoSuchRoom)?;
        let receipt = self.tell(code, |session, now| session.receive(from, request, now));
        match receipt.ok_or(Farewell::Storage)? {
            Receipt::Greeted => self.sockets.note_greeted(from, self.now),
            receipt => {
                log_limit(receipt, heard.visitor.address);
                // Nothing that it has sent since may be heard.
                if let Receipt::Dismissed(_) = receipt {
                    self.collect(code);
                }
            }
        }
        Ok(())
    }

    fn open_for_socket(&mut self, code: Option<Code>, from: ClientAddress) -> Result<(), Farewell> {
        match self.find(code.ok_or(Farewell::NoSuchRoom)?, from) {
            Ok(_) => Ok(()),
            Err(RoomErrorCode::NoSuchRoom) => Err(Farewell::NoSuchRoom),
            Err(RoomErrorCode::TooManyGuesses) => Err(Farewell::TooManyGuesses),
            Err(_) => Err(Farewell::Storage),
        }
    }
}

fn log_limit(receipt: Receipt, from: ClientAddress) {
    match receipt {
        Receipt::Refused(full @ Refusal::RoomFull { .. }) => {
            log::refusal(Level::Info, from, full, "--max-guests");
        }
        Receipt::Dismissed(crowded @ Farewell::Crowded) => {
            log::refusal(Level::Info, from, crowded, "the room has all the screens that it may");
        }
        _ => {}
    }
}
