//! Three puzzles a day: the daily one, and two that fill the steps which it leaves.

use serde::{Deserialize, Serialize};

use super::{Date, Grade, Puzzle, grade};

/// The day whose puzzles are wanted.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct RampSpec {
    /// The day, as `2027-01-31`.
    pub date: String,
}

/// A day's puzzles, which are the same on every machine and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Ramp {
    /// An easy one, a middling one, and a hard or expert one.
    pub puzzles: [Puzzle; 3],
    /// The index of [`Puzzle::daily`].
    pub daily: usize,
}

impl Ramp {
    /// Finds a date's puzzles.
    pub fn of(date: Date) -> Ramp {
        let of_the_day = Puzzle::daily(date);
        let daily = (of_the_day.grade as usize).min(2);
        let puzzles = std::array::from_fn(|step| match step == daily {
            true => of_the_day,
            false => beside_the_daily(date, step),
        });
        Ramp { puzzles, daily }
    }
}

fn beside_the_daily(date: Date, step: usize) -> Puzzle {
    // Daily and practice puzzles take the seeds below 5 × 2^32.
    let seed = (step as u64 + 5) << 32 | u64::from(date.days);
    let is_defense = (date.days as usize + step).is_multiple_of(3);
    Puzzle::search(seed, Grade::ALL[step], is_defense, |position| {
        step == 0 || !grade::is_at_a_glance(position)
    })
}
