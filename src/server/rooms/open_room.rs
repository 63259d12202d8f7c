//! A room in memory, and the way from its session's output to the store and the sockets.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tostadas_party::{Code, Millis, Session, Venue, Write};

use super::RoomLoop;
use crate::server::store::Batch;
use crate::server::visitors::ClientAddress;

/// How many of the addresses that have found it a room remembers.
const REMEMBERED_ADDRESSES: usize = 256;

pub struct OpenRoom {
    pub session: Session,
    /// When somebody was last here.
    pub visited: Millis,
    /// The last value of `visited` that the store was told.
    pub noted: Millis,
    addresses: Vec<ClientAddress>,
    /// Its entry in the room loop's deadlines.
    deadline: Option<Millis>,
    changed: bool,
}

impl OpenRoom {
    pub fn new(session: Session, now: Millis) -> Box<OpenRoom> {
        let (noted, addresses, deadline, changed) = Default::default();
        Box::new(OpenRoom { session, visited: now, noted, addresses, deadline, changed })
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
        if !std::mem::replace(&mut self.rooms.get_mut(&code)?.changed, true) {
            self.changed.push(code);
        }
        self.guarded(code, news)
    }

    /// A bug that one room runs into must not end every game on the server.
    fn guarded<T>(
        &mut self,
        code: Code,
        work: impl FnOnce(&mut Session, Millis) -> T,
    ) -> Option<T> {
        let session = &mut self.rooms.get_mut(&code)?.session;
        let answer = catch_unwind(AssertUnwindSafe(|| work(session, self.now)));
        answer.inspect_err(|_| self.abandon(&[code].into())).ok()
    }

    /// Queues a session's output for this turn's commit, and for the sending that follows it.
    pub(super) fn collect(&mut self, code: Code) -> Option<()> {
        std::mem::take(&mut self.rooms.get_mut(&code)?.changed).then_some(())?;
        let output = self.guarded(code, Session::take_output)?;
        let open = self.rooms.get_mut(&code)?;
        let deadline = open.session.next_deadline();
        if deadline != open.deadline {
            open.deadline.map(|old| self.deadlines.remove(&(old, code)));
            self.deadlines.extend(deadline.map(|new| (new, code)));
            open.deadline = deadline;
        }
        for turn in output.bot_turns {
            // Nobody listens only when the server is stopping.
            let _ = self.bots.send((code, turn));
        }
        if !output.writes.is_empty() {
            let has_state = output.writes.iter().any(|write| matches!(write, Write::State(_)));
            let used = has_state && open.session.room().info().guests > 0;
            self.batches.push(Batch { room: code, used, writes: output.writes });
        }
        for delivery in &output.deliveries {
            self.sockets.queue(&delivery.to, &delivery.message);
        }
        Some(())
    }

    pub(super) fn meet_deadlines(&mut self) {
        let due = self.deadlines.iter().take_while(|&&(deadline, _)| deadline <= self.now);
        for code in due.map(|&(_, code)| code).collect::<Vec<_>>() {
            self.tell(code, Session::tick);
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
