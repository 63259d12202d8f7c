//! All the WebSockets. What is queued here is held back until [`Sockets::flush`].

mod socket;
mod stream;

use std::collections::HashMap;
use std::sync::Arc;

use mio::event::Event;
use mio::{Interest, Registry, Token};
use tostadas_party::{Code, ConnectionId, Farewell, Millis, ServerMessage};

use crate::server::options::Limits;
use crate::server::visitors::{ConnectionLimit, Rate};
pub use socket::{Arrival, Heard};
use socket::{Phase, Socket};

/// How many seconds' worth of messages a socket may send at once.
const BURST_SECONDS: usize = 3;

pub struct Sockets {
    registry: Registry,
    count: Arc<ConnectionLimit>,
    limits: Limits,
    all: HashMap<ConnectionId, Box<Socket>>,
    last_id: usize,
    /// The sockets that have something to send, or have ended.
    pending: Vec<ConnectionId>,
    /// The message that is being queued.
    json: Vec<u8>,
}

/// What a room must know of a socket after a flush.
pub enum Fate {
    /// It has not taken all that it was sent.
    FellBehind,
    CaughtUp,
    Closed,
}

impl Sockets {
    pub fn new(registry: Registry, limits: &Limits) -> Sockets {
        let (count, limits) = (ConnectionLimit::new(limits), limits.clone());
        let (all, pending, json) = Default::default();
        Sockets { registry, count, limits, all, last_id: 0, pending, json }
    }

    pub fn add(&mut self, arrival: Arrival, now: Millis) -> Option<ConnectionId> {
        let permit = self.count.admit(arrival.visitor.address, false);
        let mut socket = Box::new(Socket::new(arrival, permit, &self.limits, now));
        self.last_id += 1;
        let (stream, both) =
            (&mut socket.link.get_mut().stream, Interest::READABLE | Interest::WRITABLE);
        self.registry.register(stream, Token(self.last_id), both).ok()?;
        let id = ConnectionId(self.last_id as u64);
        self.all.insert(id, socket);
        Some(id)
    }

    pub fn note_greeted(&mut self, id: ConnectionId, now: Millis) {
        self.all.entry(id).and_modify(|socket| socket.note_greeted(now));
    }

    /// If the socket now has something to read, says so with the code in its URL. It does that
    /// again only after [`Sockets::read`] has found nothing.
    pub fn note(&mut self, id: ConnectionId, event: &Event, is_unread: impl FnOnce(Option<Code>)) {
        let Some(socket) = self.all.get_mut(&id) else { return };
        socket.link.get_mut().note(event);
        if socket.is_behind() && event.is_writable() {
            self.pending.push(id);
        }
        let has_news = event.is_readable() || event.is_read_closed() || event.is_error();
        if has_news && !std::mem::replace(&mut socket.is_unread, true) {
            is_unread(socket.room);
        }
    }

    pub fn read(&mut self, id: ConnectionId, now: Millis) -> Option<Heard> {
        let burst = self.limits.max_message_rate.saturating_mul(BURST_SECONDS);
        let socket = self.all.get_mut(&id)?;
        let heard = socket.read(Rate { burst, period: 1000 * BURST_SECONDS as Millis }, now);
        socket.is_unread = heard.is_some();
        // The library answers a ping by itself.
        if socket.phase != Phase::Open || socket.link.get_ref().backlog() > 0 {
            self.pending.push(id);
        }
        heard
    }

    /// Gives the number of bytes that this adds.
    pub fn queue(&mut self, to: &[ConnectionId], message: &ServerMessage) -> usize {
        self.json.clear();
        // It cannot fail: the messages hold only what JSON can.
        let _ = serde_json::to_writer(&mut self.json, message);
        for id in to {
            let Some(socket) = self.all.get_mut(id) else { continue };
            if socket.outbox.is_empty() {
                self.pending.push(*id);
            }
            match (message, socket.phase) {
                (&ServerMessage::Bye { reason }, Phase::Open) => {
                    socket.phase = Phase::Leaving(reason)
                }
                (ServerMessage::Bye { .. }, _) | (_, Phase::Lingering | Phase::Dead) => {}
                // One that is leaving still gets the answers to what it sent before.
                _ => socket.queue(&self.json),
            }
        }
        self.json.len() * to.len()
    }

    /// Closes the sockets of some rooms, without what was queued and without telling the rooms.
    pub fn dismiss_where(&mut self, is_meant: impl Fn(Code) -> bool, reason: Farewell) {
        for (&id, socket) in self.all.iter_mut().filter(|(_, it)| it.room.is_some_and(&is_meant)) {
            socket.outbox.clear();
            socket.greeted = false;
            if socket.phase == Phase::Open {
                socket.phase = Phase::Leaving(reason);
                self.pending.push(id);
            }
        }
    }

    pub fn check_pulses(&mut self, now: Millis) {
        let drop_after = self.limits.drop_after.as_millis() as Millis;
        for (&id, socket) in &mut self.all {
            if socket.check_pulse(drop_after, now) {
                self.pending.push(id);
            }
        }
    }

    pub fn flush(&mut self, now: Millis) -> Vec<(ConnectionId, Code, Fate)> {
        let mut fates = Vec::new();
        for id in self.pending.drain(..) {
            let Some(socket) = self.all.get_mut(&id) else { continue };
            let was_behind = socket.is_behind();
            socket.flush(now);
            let fate = match (was_behind, socket.is_behind()) {
                _ if !socket.greeted => None,
                _ if socket.phase != Phase::Open => Some(Fate::Closed),
                (false, true) => Some(Fate::FellBehind),
                (true, false) => Some(Fate::CaughtUp),
                _ => None,
            };
            fates.extend(socket.room.zip(fate).map(|(code, fate)| (id, code, fate)));
            socket.greeted &= socket.phase == Phase::Open;
            if socket.phase == Phase::Dead {
                let _ = self.registry.deregister(&mut socket.link.get_mut().stream);
                self.all.remove(&id);
            }
        }
        fates
    }
}
