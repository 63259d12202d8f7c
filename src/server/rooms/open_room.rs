//! A room in memory, and the way from its session's output to the store and the sockets.

use std::sync::Arc;

use tostadas_party::{Code, Millis, Room, Session, Venue, Write};

use super::awards::Verdict;
use super::clock::date;
use super::guard::GuardedSession;
use super::{Errand, RoomLoop};
use crate::server::store::Batch;
use crate::server::visitors::ClientAddress;

/// How many of the addresses that have found it a room remembers.
const REMEMBERED_ADDRESSES: usize = 256;

pub struct OpenRoom {
    pub session: GuardedSession,
    /// When somebody was last here, by the steady clock.
    pub visited: Millis,
    /// The date of that visit.
    pub visit_date: Millis,
    /// The last `visit_date` that the store was told.
    pub noted_date: Millis,
    addresses: Vec<ClientAddress>,
    /// Its entry in the room loop's deadlines.
    pub deadline: Option<Millis>,
    changed: bool,
    /// Once its party is over, and somebody has asked.
    pub verdict: Option<Arc<Verdict>>,
}

impl OpenRoom {
    pub fn new(session: GuardedSession, now: Millis) -> Box<OpenRoom> {
        let (noted_date, addresses, deadline, changed) = Default::default();
        let (visited, visit_date) = (now, date());
        Box::new(OpenRoom {
            session,
            visited,
            visit_date,
            noted_date,
            addresses,
            deadline,
            changed,
            verdict: None,
        })
    }

    pub fn visit(&mut self, now: Millis) {
        (self.visited, self.visit_date) = (now, date());
    }

    pub fn remembers(&self, address: ClientAddress) -> bool {
        self.addresses.contains(&address)
    }

    pub fn remember(&mut self, address: ClientAddress) {
        if !self.remembers(address) {
            self.addresses.truncate(REMEMBERED_ADDRESSES - 1);
            self.addresses.insert(0, address);
        }
    }
}

impl RoomLoop {
    /// Tells a room's session something. Its output waits for [`RoomLoop::collect`] or the end of
    /// the turn.
    pub(super) fn tell<T>(
        &mut self,
        code: Code,
        news: impl FnOnce(&mut Session, Millis) -> T,
    ) -> Option<T> {
        let open = self.rooms.get_mut(&code)?;
        if !std::mem::replace(&mut open.changed, true) {
            self.changed.push(code);
        }
        let answer = open.session.change(|session| news(session, self.now));
        answer.inspect_err(|_| self.abandon(&[code].into())).ok()
    }

    /// Queues a session's output for this turn's commit, and for the sending that follows it.
    /// Gives the number of bytes to send.
    pub(super) fn collect(&mut self, code: Code) -> usize {
        let Some(open) = self.rooms.get_mut(&code).filter(|open| open.changed) else { return 0 };
        open.changed = false;
        let collected = open.session.change(|session| {
            let output = session.take_output(self.now);
            for turn in output.bot_turns {
                // Nobody listens only when the server is stopping.
                let _ = self.bots.send((code, turn));
            }
            open.verdict.take_if(|_| session.room().summary().is_none());
            self.batches.extend(batch(session.room(), output.writes));
            let sizes = output.deliveries.iter().map(|it| self.sockets.queue(&it.to, &it.message));
            (sizes.sum(), session.next_deadline())
        });
        let Ok((bytes, deadline)) = collected else {
            self.abandon(&[code].into());
            return 0;
        };
        if deadline != open.deadline || deadline.is_some_and(|it| it <= self.now) {
            open.deadline.map(|old| self.deadlines.remove(&(old, code)));
            self.deadlines.extend(deadline.map(|new| (new, code)));
            open.deadline = deadline;
        }
        bytes
    }

    pub(super) fn queue_deadlines(&mut self) {
        while let Some(&(_, code)) = self.deadlines.first().filter(|it| it.0 <= self.now) {
            self.deadlines.pop_first();
            self.queues.add(Some(code), Errand::Tick);
        }
    }

    pub(super) fn unload(&mut self, code: Code) {
        if let Some(deadline) = self.rooms.remove(&code).and_then(|open| open.deadline) {
            self.deadlines.remove(&(deadline, code));
        }
    }

    pub fn set_venue(&mut self, venue: Venue) {
        if venue != *self.venue {
            let venue = Arc::new(venue);
            for code in self.rooms.keys().copied().collect::<Vec<_>>() {
                self.tell(code, |session, _| session.set_venue(venue.clone()));
            }
            self.venue = venue;
        }
    }
}

fn batch(room: &Room, mut writes: Vec<Write>) -> Option<Batch> {
    let mut used = false;
    for write in &mut writes {
        match write {
            // Strangers do not come back, so their room expires as soon as one that nobody used.
            Write::State(_) => {
                used = room.info().guests > 0 && room.pair().is_none_or(|it| !it.strangers)
            }
            // The room knows only the steady clock.
            Write::Finished(game) => game.ended = date(),
            Write::Step(_) => {}
        }
    }
    (!writes.is_empty()).then(|| Batch { room: room.code(), used, writes })
}
