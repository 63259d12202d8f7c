//! The room loop: the one thread that drives every room's session, with the sockets and the store.
//!
//! It works in turns: let each session judge what has arrived, within its budget, commit all of their writes
//! at once, and only then send. So nobody hears of a move that is not stored, and a move costs no
//! lock, channel or wake-up of another thread.

mod awards;
mod bots;
mod budget;
mod clock;
mod guard;
mod handle;
mod line;
mod lookup;
mod messages;
mod open_room;
#[cfg(test)]
mod tests;
mod upkeep;

use std::collections::{BTreeSet, HashMap};
use std::io::{self, ErrorKind};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use mio::{Events, Poll, Token, Waker};
use tokio::sync::mpsc::UnboundedSender;
use tostadas_party::{BotTurn, Code, ConnectionId, Farewell, Line, Millis, Venue};

use crate::server::options::Limits;
use crate::server::sockets::Sockets;
use crate::server::store::{Batch, Store, StoreError};
use crate::server::visitors::RateLimitByAddress;
pub use bots::{ask_engine, think_for_bots};
use budget::{Errand, Queues};
use clock::{HOUR, MINUTE, SteadyClock, date};
pub use guard::{Panicked, guard};
use handle::Job;
pub use handle::{Handle, Stopped};
use line::Seeker;
pub use line::Sought;
use open_room::OpenRoom;
use upkeep::Upkeep;

/// The least time from one turn that commits to the next. A lone move goes out at once, and under
/// load many share each commit and wake-up.
const PACE: Duration = Duration::from_millis(5);
/// Sockets are numbered from 1.
const WAKER: Token = Token(0);

pub struct RoomLoop {
    poll: Poll,
    jobs: mpsc::Receiver<Job>,
    store: Store,
    venue: Arc<Venue>,
    limits: Limits,
    bots: UnboundedSender<(Code, BotTurn)>,
    wrong_codes: RateLimitByAddress,
    new_rooms: RateLimitByAddress,
    upkeep: Upkeep,
    sockets: Sockets,
    rooms: HashMap<Code, Box<OpenRoom>>,
    line: Line<Seeker>,
    queues: Queues,
    deadlines: BTreeSet<(Millis, Code)>,
    /// Rooms whose output has yet to be collected.
    changed: Vec<Code>,
    /// What this turn will commit.
    batches: Vec<Batch>,
    clock: SteadyClock,
    /// When this turn began, by that clock.
    now: Millis,
    stopping: bool,
}

impl RoomLoop {
    pub fn new(
        store: Store,
        venue: Venue,
        limits: Limits,
        bots: UnboundedSender<(Code, BotTurn)>,
    ) -> io::Result<(RoomLoop, Handle)> {
        let (poll, clock) = (Poll::new()?, SteadyClock::starting_at(date()));
        let (handle, jobs) = Handle::new(Waker::new(poll.registry(), WAKER)?);
        let mut room_loop = RoomLoop {
            sockets: Sockets::new(poll.registry().try_clone()?, &limits),
            wrong_codes: RateLimitByAddress::new(limits.max_guesses, 10 * MINUTE),
            new_rooms: RateLimitByAddress::new(limits.max_room_rate, HOUR),
            upkeep: Upkeep::default(),
            rooms: HashMap::new(),
            line: Line::default(),
            queues: Queues::default(),
            deadlines: BTreeSet::new(),
            changed: Vec::new(),
            batches: Vec::new(),
            venue: Arc::new(venue),
            now: clock.now(),
            stopping: false,
            poll,
            jobs,
            store,
            limits,
            bots,
            clock,
        };
        logged(room_loop.store.fold_all());
        room_loop.do_upkeep();
        Ok((room_loop, handle))
    }

    /// Takes turns until [`RoomLoop::stop`], and gives the store back.
    pub fn run(mut self) -> io::Result<Store> {
        let mut events = Events::with_capacity(1024);
        while !self.stopping {
            let longest_wait = self.longest_wait();
            match self.poll.poll(&mut events, Some(longest_wait)) {
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
            let began = Instant::now();
            if self.turn(&events) {
                std::thread::sleep(PACE.saturating_sub(began.elapsed()));
            }
        }
        self.sockets.dismiss_where(|_| true, Farewell::Restarting);
        self.sockets.flush(self.now);
        self.note_last_visits();
        Ok(self.store)
    }

    pub fn stop(&mut self) {
        self.stopping = true;
    }

    /// Says whether it committed anything.
    fn turn(&mut self, events: &Events) -> bool {
        self.now = self.clock.now();
        for job in self.jobs.try_iter().collect::<Vec<_>>() {
            job(self);
        }
        for event in events.iter().filter(|event| event.token() != WAKER) {
            let id = ConnectionId(event.token().0 as u64);
            self.sockets.note(id, event, |room| self.queues.add(room, Errand::Read(id)));
        }
        self.serve_line();
        self.queue_deadlines();
        self.run_errands();
        self.do_upkeep();
        while let Some(code) = self.changed.pop() {
            self.collect(code);
        }
        let committed = self.commit();
        self.flush_sockets();
        if self.store.is_folding() {
            logged(self.store.fold_slice());
        }
        committed
    }

    /// How long the next turn can wait if nothing arrives.
    fn longest_wait(&self) -> Duration {
        let deadline = self.deadlines.first().map(|&(deadline, _)| deadline);
        let others = [deadline, self.queues.next_due(), self.line.next_deadline()];
        let due = others.into_iter().flatten().fold(self.upkeep.due, Millis::min);
        let wait = due.saturating_sub(self.clock.now());
        let longest = if self.store.is_folding() { PACE } else { Duration::MAX };
        Duration::from_millis(wait).min(longest)
    }

    fn commit(&mut self) -> bool {
        let batches = std::mem::take(&mut self.batches);
        if batches.is_empty() {
            return false;
        }
        if logged(self.store.commit(&batches, date())).is_none() {
            self.abandon(&batches.iter().map(|batch| batch.room).collect());
        }
        true
    }

    /// Forgets rooms that are ahead of their storage, and what they were about to send. Their
    /// guests reconnect to what was stored.
    fn abandon(&mut self, rooms: &BTreeSet<Code>) {
        rooms.iter().for_each(|&code| self.unload(code));
        self.batches.retain(|batch| !rooms.contains(&batch.room));
        self.sockets.dismiss_where(|code| rooms.contains(&code), Farewell::Storage);
    }
}

/// Logs a failure of storage, and goes on.
fn logged<T>(result: Result<T, StoreError>) -> Option<T> {
    result.map_err(StoreError::log).ok()
}
