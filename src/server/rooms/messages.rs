//! Carries the sockets' messages, and their closing, to their rooms' sessions.

use tostadas_party::{
    Code, ConnectionId, Farewell, Receipt, Refusal, Request, RoomErrorCode, ServerMessage,
};

use super::{RoomLoop, guard};
use crate::server::log::{self, Level};
use crate::server::sockets::{Arrival, Heard};
use crate::server::visitors::ClientAddress;

impl RoomLoop {
    pub fn add_socket(&mut self, arrival: Arrival) {
        if let Some(id) = self.sockets.add(arrival, self.now) {
            // Its hello may have come with the handshake.
            self.listen_to(id);
        }
    }

    pub(super) fn listen_to(&mut self, id: ConnectionId) {
        while let Some(heard) = self.sockets.read(id, self.now) {
            if let Err(reason) = self.pass_on(id, &heard) {
                self.sockets.queue(&[id], &ServerMessage::Bye { reason });
            }
        }
    }

    pub(super) fn report_closed_sockets(&mut self) {
        for (id, code) in self.sockets.take_leavers() {
            self.tell(code, |session, now| session.disconnect(id, now));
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
            // Its welcome waits, so that a crowd coming back at once is announced once.
            Receipt::Greeted => self.sockets.note_greeted(from, self.now),
            receipt => {
                log_limit(receipt, heard.visitor.address);
                self.collect(code);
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
