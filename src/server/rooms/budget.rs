//! Gives each room a fair part of every turn, however much its guests send.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use tostadas_party::{Code, ConnectionId, Millis, Session};

use super::clock::millis;
use super::{PACE, RoomLoop};

/// How long a room's errands may take in one turn. The rest wait for the next.
const BUDGET: Duration = Duration::from_millis(1);
/// A room that goes over twice its budget sits out for this many times what it took. So it gets a
/// fifth of the thread at most, and more of its changes are merged.
const REST: u32 = 4;
/// The time may have gone to another process, which is not the room's fault.
const LONGEST_REST: Millis = 100;

/// Something that a room has yet to do, or to learn about one of its sockets.
#[derive(Clone, Copy)]
pub enum Errand {
    Read(ConnectionId),
    CaughtUp(ConnectionId),
    Closed(ConnectionId),
    Tick,
}

/// A room's errands, which its sockets have done in turn, one message at a time.
#[derive(Default)]
struct Queue {
    errands: VecDeque<Errand>,
    resting_until: Millis,
}

/// The rooms that have errands or are resting. Sockets that name no room count as one.
#[derive(Default)]
pub struct Queues {
    by_room: HashMap<Option<Code>, Queue>,
    /// The next to be served comes first.
    order: VecDeque<Option<Code>>,
}

impl Queues {
    pub fn add(&mut self, room: Option<Code>, errand: Errand) {
        let queue = self.by_room.entry(room).or_insert_with(|| {
            self.order.push_back(room);
            Queue::default()
        });
        queue.errands.push_back(errand);
    }

    /// When a room next has something to do.
    pub fn next_due(&self) -> Option<Millis> {
        let busy = self.by_room.values().filter(|queue| !queue.errands.is_empty());
        busy.map(|queue| queue.resting_until).min()
    }
}

impl RoomLoop {
    /// Serves each room once. A turn that grows long ends early, so that the rooms already served
    /// need not wait for the others.
    pub(super) fn run_errands(&mut self) {
        let began = Instant::now();
        for _ in (0..self.queues.order.len()).take_while(|_| began.elapsed() < PACE) {
            let Some(room) = self.queues.order.pop_front() else { return };
            let mut queue = self.queues.by_room.remove(&room).unwrap_or_default();
            if queue.resting_until <= self.now {
                self.serve(room, &mut queue);
            }
            if !queue.errands.is_empty() || queue.resting_until > self.now {
                self.queues.by_room.insert(room, queue);
                self.queues.order.push_back(room);
            }
        }
    }

    fn serve(&mut self, room: Option<Code>, queue: &mut Queue) {
        let began = Instant::now();
        while let Some(errand) = queue.errands.pop_front() {
            match (errand, room) {
                (Errand::Read(id), _) => {
                    if self.hear(id) {
                        queue.errands.push_back(errand);
                    }
                }
                (Errand::CaughtUp(id), Some(code)) => {
                    _ = self.tell(code, |it, _| it.set_behind(id, false))
                }
                (Errand::Closed(id), Some(code)) => {
                    _ = self.tell(code, |it, now| it.disconnect(id, now))
                }
                (Errand::Tick, Some(code)) => _ = self.tell(code, Session::tick),
                (_, None) => {}
            }
            if began.elapsed() >= BUDGET {
                break;
            }
        }
        // The sending is still to come, and takes about a nanosecond a byte.
        let bytes = room.map_or(0, |code| self.collect(code));
        let spent = began.elapsed() + Duration::from_nanos(bytes as u64);
        if spent > 2 * BUDGET {
            queue.resting_until = self.now + millis(spent * REST).min(LONGEST_REST);
        }
    }
}
