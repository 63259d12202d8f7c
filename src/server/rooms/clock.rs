//! The time of day, made steady: no game is lost because the system's clock was set.

use std::time::{Duration, Instant, SystemTime};

use tostadas_party::Millis;

pub const MINUTE: Millis = 60_000;
pub const HOUR: Millis = 60 * MINUTE;

pub struct Clock {
    started: Instant,
    time_at_start: Millis,
}

impl Clock {
    pub fn new() -> Clock {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Clock { started: Instant::now(), time_at_start: millis(since_1970) }
    }

    pub fn now(&self) -> Millis {
        self.time_at_start + millis(self.started.elapsed())
    }

    /// Makes up the time that the machine has slept. No game's clock may be running.
    pub fn catch_up(&mut self) {
        let fresh = Clock::new();
        if fresh.now() > self.now() {
            *self = fresh;
        }
    }
}

pub fn millis(time: Duration) -> Millis {
    time.as_millis() as Millis
}
