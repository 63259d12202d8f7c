//! One puzzle a day, with no repeats and no list of earlier ones.
//!
//! Each weekday has its own kind and grade, and each position belongs to one week of a cycle, as do
//! its turns and reflections. So two days of a cycle cannot get the same puzzle.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use tostadas_rules::{Position, Square, SquareSet};

use super::dice::scramble;
use super::{Date, Grade, Puzzle, grade};

/// The weeks of a cycle, which is ten years. The search for a puzzle takes time in proportion.
const WEEKS: u64 = 522;

/// From Monday: the grade, and whether the task is to defend.
const WEEK: [(Grade, bool); 7] = [
    (Grade::Easy, false),
    (Grade::Medium, false),
    (Grade::Medium, true),
    (Grade::Hard, false),
    (Grade::Hard, true),
    (Grade::Expert, true),
    (Grade::Expert, false),
];

impl Puzzle {
    /// A date's puzzle, which is the same on every machine and in every release.
    ///
    /// The last few dates asked for are remembered, and simultaneous calls share one search.
    pub fn daily(date: Date) -> Puzzle {
        *remembered(date).get_or_init(|| Puzzle::search_for(date))
    }

    fn search_for(date: Date) -> Puzzle {
        let (week, weekday) = (u64::from(date.days / 7), date.days % 7);
        let (grade, is_defense) = WEEK[weekday as usize];
        Puzzle::search(u64::from(date.days), grade, is_defense, |position| {
            scramble(pattern(position)) % WEEKS == week % WEEKS && !grade::is_at_a_glance(position)
        })
    }
}

/// Where a date's puzzle is kept while a room full of people asks for it.
fn remembered(date: Date) -> Arc<OnceLock<Puzzle>> {
    /// The most dates that are current somewhere on Earth.
    const KEPT: usize = 3;
    static RECENT: Mutex<VecDeque<(Date, Arc<OnceLock<Puzzle>>)>> = Mutex::new(VecDeque::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, kept)) = recent.iter().find(|(known, _)| *known == date) {
        return Arc::clone(kept);
    }
    let place = Arc::default();
    recent.push_front((date, Arc::clone(&place)));
    recent.truncate(KEPT);
    place
}

/// A number that is the same for two positions only if they are turns or reflections of each
/// other, whichever color is to move.
pub(crate) fn pattern(position: &Position) -> u64 {
    let mut sets = [position.turn(), !position.turn()].map(|side| position.pieces(side));
    let mut least = u64::MAX;
    // Mirroring and transposing by turns goes through all eight symmetries.
    for step in 0..8 {
        let moved = |square: Square| match step % 2 {
            0 => Square::new(4 - square.file(), square.rank()),
            _ => Square::new(square.rank(), square.file()),
        };
        sets = sets.map(|set| set.iter().filter_map(moved).collect::<SquareSet>());
        least = least.min(u64::from(sets[0].bits()) << 32 | u64::from(sets[1].bits()));
    }
    least
}
