//! A room that waits until its host says that everybody is in.

use super::Room;
use crate::{Gathering, Millis, Plan, Refusal};

impl Room {
    /// Makes a new room wait for `begin` or `start`. Otherwise its first two guests play at once.
    #[must_use]
    pub fn gathering(mut self) -> Room {
        self.state.gathering = Some(Gathering { plan: Plan::WinnerStays, keep_rules: false });
        self
    }

    /// What would begin now. The host's choice is kept, in case it comes to suit the guests again.
    pub(super) fn gathering_view(&self) -> Option<Gathering> {
        let gathering = self.state.gathering?;
        Some(Gathering { plan: gathering.plan.or_nearest(&self.state.seating), ..gathering })
    }

    /// Shows the clocks that the party would have.
    pub(super) fn prepare(&mut self) {
        let Some(Gathering { plan, .. }) = self.gathering_view() else { return };
        let seating = &mut self.state.seating;
        let is_series = matches!(plan, Plan::WinnerStays | Plan::Series)
            && seating.guests.players().count() < 3;
        seating.settings = seating.settings.with_defaults(!is_series, seating.chosen);
    }

    pub(super) fn set_plan(&mut self, plan: Plan, keep_rules: bool) -> Result<(), Refusal> {
        let gathering = self.state.gathering.as_mut().ok_or(Refusal::Stale)?;
        plan.check_length()?;
        let chosen = Gathering { plan, keep_rules };
        if std::mem::replace(gathering, chosen) == chosen {
            Err(Refusal::Unchanged)
        } else {
            Ok(())
        }
    }

    pub(super) fn end_gathering(&mut self, now: Millis) -> Result<(), Refusal> {
        let Gathering { plan, keep_rules } = self.gathering_view().ok_or(Refusal::Unchanged)?;
        self.start_first(plan, keep_rules, now)
    }

    /// Starts a party under the number that the gathering had, which was no party.
    pub(super) fn start_first(
        &mut self,
        plan: Plan,
        keep_rules: bool,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.start(self.state.seating.party(), plan, keep_rules, now)?;
        self.state.seating.earlier_parties -= 1;
        Ok(())
    }
}
