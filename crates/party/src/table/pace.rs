//! What keeps a party's table moving: the call, the pause for a drop-out, the limit and the rest.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use crate::timer::Timer;
use crate::{Countdown, Millis};

/// The time to turn up at a table.
pub(crate) const CALL: Millis = 30_000;
/// The same for strangers. It leaves whoever came the time to be back in line within 15 seconds.
const STRANGERS_CALL: Millis = 12_000;
/// The time to look at the winning shape.
pub(crate) const REST: Millis = 6_000;
/// How long in all a player's clock stands for them in one game.
const HOLD: Millis = 30_000;
/// How long a game waits for a player, each time, before they forfeit, if no clock can run for them.
const HOLD_WITHOUT_CLOCKS: Millis = 90_000;
/// How often the time played is stored, which is the most that a restart adds to the limit.
const CHECKPOINT: Millis = 30_000;

/// The timers of a party's table, at the moment of sending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct PaceView {
    /// Who has answered the call to the table.
    pub ready: BySide<bool>,
    /// The time left to answer it, which runs only for a guest with a phone. Null once both have,
    /// and the game is on.
    pub call: Option<Countdown>,
    /// Set while the game waits for `view.chooser`, whose phone, or the one they borrow, has
    /// dropped out.
    pub hold: Option<Countdown>,
    /// The time until the game is drawn, if it has a limit.
    pub limit: Option<Countdown>,
    /// Once the game is over, the time for which the table is left to be looked at.
    pub rest: Option<Countdown>,
    /// In a knockout, how many drawn games this one follows.
    pub replays: u32,
}

/// Its timers begin afresh after a restart, but for the limit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pace {
    pub ready: BySide<bool>,
    pub replays: u32,
    limit_seconds: Option<u32>,
    /// Strangers get a shorter call, and forfeit once their clock has stood for them long enough.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    strangers: bool,
    /// As of the last checkpoint.
    played: Millis,
    #[serde(skip)]
    pub absent: BySide<bool>,
    /// Who has no phone, and so is never to blame for a missed call or a lost connection.
    #[serde(skip)]
    borrows: BySide<bool>,
    #[serde(skip)]
    timers: Timers,
}

#[derive(Clone, Debug, Default)]
struct Timers {
    call: Timer,
    hold: BySide<Timer>,
    limit: Option<Timer>,
    rest: Timer,
}

/// How a table stands, as far as its timers care.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub live: bool,
    pub halted: bool,
    pub has_clocks: bool,
    pub chooser: Side,
    pub now: Millis,
}

impl Pace {
    pub fn new(limit_seconds: Option<u32>, replays: u32, has_clocks: bool) -> Pace {
        let mut pace = Pace { limit_seconds, replays, ..Pace::default() };
        pace.wind(has_clocks);
        pace
    }

    pub fn for_strangers(limit_seconds: Option<u32>) -> Pace {
        let mut pace = Pace { limit_seconds, strangers: true, ..Pace::default() };
        pace.wind(true);
        pace
    }

    /// A stranger who drops out before both have moved has not turned up after all. Says whether
    /// there is one, for whom the rest of the call now runs.
    pub fn call_again(&mut self) -> bool {
        let ready =
            BySide::from_fn(|side| self.ready[side] && !(self.strangers && self.absent[side]));
        std::mem::replace(&mut self.ready, ready) != ready
    }

    pub(super) fn wind(&mut self, has_clocks: bool) {
        let limit = |seconds| Timer::begun(Millis::from(seconds) * 1000, self.played);
        let hold = Timer::new(if has_clocks { HOLD } else { HOLD_WITHOUT_CLOCKS });
        self.timers = Timers {
            call: Timer::new(if self.strangers { STRANGERS_CALL } else { CALL }),
            hold: BySide::from_fn(|_| hold),
            limit: self.limit_seconds.map(limit),
            rest: Timer::new(REST),
        };
    }

    pub fn note_borrowers(&mut self, borrows: BySide<bool>) {
        for side in Side::ALL {
            if !std::mem::replace(&mut self.borrows[side], borrows[side]) && borrows[side] {
                self.timers.hold[side] = Timer::new(HOLD_WITHOUT_CLOCKS);
            }
        }
    }

    pub fn is_calling(&self) -> bool {
        !(self.ready.x && self.ready.o)
    }

    /// Whether the call waits for this player's phone: for their answer, or for that of an
    /// opponent who borrows it.
    pub fn holds_up_call(&self, side: Side) -> bool {
        let is_wanted = self.absent[side] && self.borrows[!side] && !self.ready[!side];
        !self.borrows[side] && (!self.ready[side] || is_wanted)
    }

    /// Runs the timers that should run. Says whether the clocks may, and whether anything changed.
    pub(super) fn run(&mut self, moment: Moment) -> (bool, bool) {
        let Moment { live, halted, has_clocks, chooser, now } = moment;
        let (calling, held) = (self.is_calling(), self.is_held(moment));
        let on = live && !halted && !calling;
        let awaits_phone = calling && Side::ALL.into_iter().any(|it| self.holds_up_call(it));
        let timers = &mut self.timers;
        let mut changed = timers.call.set_running(live && !halted && awaits_phone, now);
        changed |= timers.rest.set_running(!live && !halted, now);
        for side in Side::ALL {
            changed |= timers.hold[side].set_running(on && held && side == chooser, now);
            if (!has_clocks || self.borrows[side]) && !self.absent[side] {
                timers.hold[side] = Timer::new(HOLD_WITHOUT_CLOCKS);
            }
        }
        if let Some(limit) = &mut timers.limit {
            changed |= limit.set_running(on && !held, now);
        }
        (on && !held, changed)
    }

    /// Time that stands still is noted exactly, as the room may then leave memory.
    pub fn checkpoint(&mut self, halted: bool, now: Millis) {
        let spent = self.timers.limit.map_or(0, |limit| limit.spent(now));
        self.played = if halted { spent } else { spent - spent % CHECKPOINT };
    }

    fn is_held(&self, Moment { chooser, now, .. }: Moment) -> bool {
        self.absent[chooser] && !self.timers.hold[chooser].is_up(now)
    }

    /// Who forfeits, as the phone that the chooser moves on has been gone for too long.
    pub fn given_up_on(&self, chooser: Side, has_clocks: bool, now: Millis) -> Option<Side> {
        let is_gone = self.absent[chooser] && self.timers.hold[chooser].is_up(now);
        if self.borrows[chooser] {
            is_gone.then_some(!chooser)
        } else {
            (is_gone && (!has_clocks || self.strangers)).then_some(chooser)
        }
    }

    pub fn is_call_over(&self, now: Millis) -> bool {
        self.timers.call.is_up(now)
    }

    pub fn limit_deadline(&self) -> Option<Millis> {
        self.timers.limit?.deadline()
    }

    pub fn is_rested(&self, now: Millis) -> bool {
        self.timers.rest.is_up(now)
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        let Timers { call, hold, limit, rest } = &self.timers;
        let checkpoint = limit.and_then(|limit| limit.reaches(self.played + CHECKPOINT));
        [call, &hold.x, &hold.o, rest]
            .into_iter()
            .filter_map(Timer::deadline)
            .chain(checkpoint)
            .min()
    }

    pub(super) fn view(&self, moment: Moment) -> PaceView {
        let (Moment { live, chooser, now, .. }, timers) = (moment, &self.timers);
        let held = live && !self.is_calling() && self.is_held(moment);
        PaceView {
            ready: self.ready,
            call: (live && self.is_calling()).then(|| timers.call.view(now)),
            hold: held.then(|| timers.hold[chooser].view(now)),
            limit: timers.limit.map(|limit| limit.view(now)),
            rest: (!live).then(|| timers.rest.view(now)),
            replays: self.replays,
        }
    }
}
