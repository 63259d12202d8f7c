//! When each drill is due: at once, and then after longer and longer waits, until it is learned.

use serde::Deserialize;

use super::Drill;

/// The days to wait after each right answer in a row. One more, and the drill is learned.
const WAITS: [i32; 4] = [1, 3, 7, 21];
/// The most drills kept of each kind: new, under way and learned.
const KEPT: [usize; 3] = [30, 100, 30];

/// A player's drills, and what has happened since they were last scheduled.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct ScheduleSpec {
    /// The drills kept, the oldest first.
    pub drills: Vec<Drill>,
    /// The day.
    pub today: i32,
    /// The most to ask for in a day.
    pub limit: usize,
    /// New mistakes, the oldest first.
    pub found: Option<Vec<Drill>>,
    /// An answer just given.
    pub answer: Option<DrillAnswer>,
}

/// The first try at a drill.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct DrillAnswer {
    /// The drill's key.
    pub key: String,
    /// Whether it was solved with no wrong move and no hint.
    pub solved: bool,
}

impl ScheduleSpec {
    /// The drills to keep, the oldest first.
    pub fn schedule(&self) -> Vec<Drill> {
        let today = self.today;
        let mut drills = self.drills.clone();
        for new in self.found.iter().flatten() {
            // The same mistake again starts it over, with a look that it has not had.
            let known = drills.iter().position(|drill| drill.key == new.key);
            let drill = known.map_or_else(|| new.clone(), |at| drills.remove(at));
            drills.push(Drill { step: 0, due: Some(today), ..drill });
            // Here, so that a long list is not searched.
            keep_newest(&mut drills);
        }
        keep_newest(&mut drills);
        for drill in &mut drills {
            // Only a clock that was set back makes a wait longer than the longest.
            let is_lost = |due: &i32| due.saturating_sub(today) > WAITS[WAITS.len() - 1] + 1;
            drill.due = drill.due.map(|due| if is_lost(&due) { today } else { due });
            if let Some(answer) = self.answer.as_ref().filter(|answer| answer.key == drill.key) {
                take_answer(drill, answer.solved, today);
            }
        }
        put_off_excess(&mut drills, today, self.limit);
        drills
    }
}

/// Each kind has its own room, so that new mistakes push out none that is half learned.
fn keep_newest(drills: &mut Vec<Drill>) {
    let mut newer = [0; 3];
    drills.reverse();
    drills.retain(|drill| {
        let kind = usize::from(drill.seen.is_some()) + usize::from(drill.due.is_none());
        newer[kind] += 1;
        newer[kind] <= KEPT[kind]
    });
    drills.reverse();
}

/// A right answer before a drill is due proves little, and changes no date.
fn take_answer(drill: &mut Drill, solved: bool, today: i32) {
    if !solved {
        (drill.step, drill.due) = (0, Some(today.saturating_add(1)));
    } else if drill.due.is_some_and(|due| due <= today) {
        drill.due = WAITS.get(usize::from(drill.step)).map(|&wait| today.saturating_add(wait));
        drill.step = drill.step.saturating_add(1);
    }
    (drill.shown, drill.seen) = (drill.shown.wrapping_add(1), Some(today));
}

/// Leaves a day's work due. Those under way go first, so that new mistakes do not keep every drill
/// from being learned, and then the newest.
fn put_off_excess(drills: &mut [Drill], today: i32, limit: usize) {
    let done = drills.iter().filter(|drill| drill.seen == Some(today)).count();
    let is_due = |drill: &&mut Drill| drill.due.is_some_and(|due| due <= today);
    let (begun, new): (Vec<_>, Vec<_>) =
        drills.iter_mut().rev().filter(is_due).partition(|drill| drill.seen.is_some());
    for drill in begun.into_iter().chain(new).skip(limit.saturating_sub(done)) {
        drill.due = Some(today.saturating_add(1));
    }
}
