//! Two kinds of time. Games and limits run on a steady clock, so that no game is lost because the
//! system's clock was set. What is stored is dated by the system's, since the steady one stands
//! still while the machine sleeps.

use std::time::{Duration, Instant, SystemTime};

use tostadas_party::Millis;

pub const MINUTE: Millis = 60_000;
pub const HOUR: Millis = 60 * MINUTE;

pub struct SteadyClock {
    started: Instant,
    time_at_start: Millis,
}

impl SteadyClock {
    pub fn starting_at(time_at_start: Millis) -> SteadyClock {
        SteadyClock { started: Instant::now(), time_at_start }
    }

    pub fn now(&self) -> Millis {
        self.time_at_start + millis(self.started.elapsed())
    }
}

/// The system's time, in milliseconds since 1970. It can jump either way.
pub fn date() -> Millis {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub fn millis(time: Duration) -> Millis {
    time.as_millis() as Millis
}
