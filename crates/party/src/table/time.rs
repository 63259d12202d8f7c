//! When a table's clocks and timers run.

use tostadas_rules::BySide;

use super::pace::Moment;
use super::{PaceView, Table};
use crate::clock::Clock;
use crate::{Millis, Step};

impl Table {
    /// Sets stopped clocks to what is left, or else to what each player's hand begins with.
    pub(super) fn set_clock(&mut self, left: Option<BySide<Millis>>) {
        self.clock = self.control.map(|control| {
            let whole = BySide::from_fn(|side| self.help.hands[side].time(control.seconds));
            Clock::new(control, left.unwrap_or(whole), self.chooser())
        });
    }

    /// Starts or stops the clock and the timers as the game requires, and says whether that changed anything.
    pub fn run_clock(&mut self, now: Millis) -> bool {
        let moment = self.moment(now);
        let (running, mut changed) = match &mut self.pace {
            Some(pace) => pace.run(moment),
            None => {
                (moment.live && self.has_begun() && !self.awaits_players && !self.halted, false)
            }
        };
        changed |= self.poll.as_mut().is_some_and(|poll| poll.timer.set_running(running, now));
        changed | self.clock.as_mut().is_some_and(|clock| clock.set_running(running, now))
    }

    /// The step that stores the clocks, if the player to move has used any time.
    pub fn reading(&self, now: Millis) -> Option<Step> {
        let clock = self.clock.as_ref()?;
        let (left, kept) = (clock.view(now).left, self.board.moves().len());
        (left != clock.left).then_some(Step {
            game: self.game,
            kept,
            played: None,
            left: Some(left),
        })
    }

    fn moment(&self, now: Millis) -> Moment {
        let (live, has_clocks, chooser) = (self.is_live(), self.clock.is_some(), self.chooser());
        Moment { live, halted: self.halted, has_clocks, chooser, now }
    }

    pub(super) fn pace_view(&self, now: Millis) -> Option<PaceView> {
        self.pace.as_ref().map(|pace| pace.view(self.moment(now)))
    }

    pub fn deadline(&self) -> Option<Millis> {
        let clock = self.clock.as_ref().and_then(Clock::deadline);
        let pace = self.pace.as_ref().and_then(|pace| pace.deadline());
        let poll = self.poll.as_ref().and_then(|poll| poll.timer.deadline());
        [clock, pace, poll].into_iter().flatten().min()
    }
}
