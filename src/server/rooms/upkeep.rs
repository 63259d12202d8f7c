//! The room loop's chores: heartbeats, idle rooms, expiry, the journal and the log. Each does a
//! bounded amount of writing, so that no move waits long behind it.

use tostadas_party::{Code, Millis};

use super::clock::{HOUR, MINUTE, date, millis};
use super::{RoomLoop, logged};
use crate::server::log;

const ROOMS_AT_A_TIME: usize = 200;
/// How long a room that never had a guest, or only strangers, is kept, at most.
const UNUSED_LIFE: Millis = 24 * HOUR;

#[derive(Default)]
pub struct Upkeep {
    pub due: Millis,
    folding_due: Millis,
}

impl RoomLoop {
    pub(super) fn do_upkeep(&mut self) {
        if self.now < self.upkeep.due {
            return;
        }
        self.upkeep.due = self.now + (millis(self.limits.drop_after) / 5).min(1000);
        self.sockets.check_pulses(self.now);
        self.unload_idle();
        self.store.forget_closed(|code| self.rooms.contains_key(&code));
        self.expire();
        log::sum_up();
        if self.now >= self.upkeep.folding_due && !self.store.is_folding() {
            self.upkeep.folding_due = self.now + MINUTE / 2;
            self.wrong_codes.prune(self.now);
            self.new_rooms.prune(self.now);
            logged(self.store.expire_copies(self.limits.expire_after));
            logged(self.store.begin_folding());
        }
    }

    /// The store hears of a visit when the room leaves memory, and hourly in case of a crash.
    fn unload_idle(&mut self) {
        let idle_since = self.now.saturating_sub(millis(self.limits.unload_after));
        let (mut visits, mut idle) = (Vec::new(), Vec::new());
        for (&code, open) in &mut self.rooms {
            if open.session.read(|room| room.connections().next().is_some()).unwrap_or(false) {
                open.visit(self.now);
            }
            // A clock that runs is not stored, so its room stays until it has run out.
            let is_idle = open.visited <= idle_since && open.deadline.is_none();
            let is_due = is_idle || open.visit_date >= open.noted_date + HOUR;
            if visits.len() < ROOMS_AT_A_TIME && is_due {
                open.noted_date = open.visit_date;
                visits.push((code, open.visit_date));
                idle.extend(is_idle.then_some(code));
            }
        }
        if !visits.is_empty() {
            logged(self.store.touch(&visits));
        }
        idle.into_iter().for_each(|code| self.unload(code));
    }

    fn expire(&mut self) {
        let life = millis(self.limits.expire_after);
        for (used, life) in [(true, life), (false, life.min(UNUSED_LIFE))] {
            let (before, is_open) =
                (date().saturating_sub(life), |it| self.rooms.contains_key(&it));
            logged(self.store.expire(used, before, ROOMS_AT_A_TIME, is_open));
        }
    }

    pub(super) fn note_last_visits(&mut self) {
        let visits: Vec<(Code, _)> =
            self.rooms.iter().map(|(&code, it)| (code, it.visit_date)).collect();
        logged(self.store.touch(&visits));
    }
}
