//! A party from its start to its podium.

use std::mem::take;

use super::Room;
use crate::format::AnyFormat;
use crate::results::Results;
use crate::{Millis, Plan, Refusal};

impl Room {
    /// Lets the format act until nothing more follows.
    pub(super) fn run_format(&mut self, now: Millis) {
        let (seating, format) = (&mut self.state.seating, &mut self.state.format);
        seating.keep_time(now);
        loop {
            take(&mut seating.ended).iter().for_each(|it| format.get_mut().move_on(it, seating));
            take(&mut seating.no_shows).iter().for_each(|it| format.get_mut().skip(it, seating));
            if !seating.paused && !self.state.over && self.state.gathering.is_none() {
                format.fit_to_guests(seating, now);
                format.get_mut().arrange(seating, now);
            }
            seating.keep_time(now);
            if seating.ended.is_empty() && seating.no_shows.is_empty() {
                break;
            }
        }
        if format.get().is_over() {
            self.wind_up(now);
        }
    }

    /// Starts the next party, in place of the one that the sender saw.
    pub(super) fn start(
        &mut self,
        seen: u32,
        plan: Plan,
        keep_rules: bool,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.check_party(seen)?;
        let format = plan.begin(&self.state.standings().placed, &mut self.state.seating)?;
        self.wind_up(now);
        self.keep_standings();
        let seating = &mut self.state.seating;
        seating.earlier_parties += 1;
        (seating.results, seating.round) = (Results::default(), None);
        for guest in &mut seating.guests.list {
            // Whoever ignored the games before the party proper gets a fresh call.
            (guest.away, guest.hand) = (false, guest.hand.carried_over());
        }
        seating.settings = seating.settings.with_defaults(format.get().is_paced(), seating.chosen);
        seating.settings.add_no_center(matches!(format, AnyFormat::Tournament(_)) && !keep_rules);
        (self.state.format, self.state.over) = (format, false);
        Ok(())
    }

    pub(super) fn end(&mut self, seen: u32, now: Millis) -> Result<(), Refusal> {
        self.check_party(seen)?;
        if self.state.over {
            return Err(Refusal::Unchanged);
        }
        self.wind_up(now);
        Ok(())
    }

    fn wind_up(&mut self, now: Millis) {
        if self.state.over {
            return;
        }
        self.state.finishers = self.state.taking_part();
        self.state.seating.call_off(now);
        self.state.format.get_mut().wind_up();
        (self.state.over, self.state.seating.paused, self.state.gathering) = (true, false, None);
    }

    fn check_party(&self, seen: u32) -> Result<(), Refusal> {
        if seen == self.state.seating.party() { Ok(()) } else { Err(Refusal::Stale) }
    }
}
