//! Turns the solution's values into things that people can see: threats, hints, lines and reviews.
//!
//! Advice is for a position's chooser, who under some rules drops the other side's piece.

mod explanation;
mod hint;
mod line;
mod mistake;
mod natural;
mod review;
mod threat;

use std::cmp::Ordering;

use tostadas_rules::{Position, Side};

pub use self::explanation::{Explanation, Tactic};
pub use self::hint::{Hint, Nudge};
pub use self::line::BestLine;
pub use self::mistake::{Mistake, Sight};
pub(crate) use self::natural::best_move;
pub use self::review::{Review, ReviewSpec, ReviewedMove, Story};
pub use self::threat::{Threat, Threats};
pub(crate) use self::threat::{completions, targets, threats};
use crate::Value;

/// Who stands to win a position of this value.
pub(crate) fn favored(position: &Position, value: Value) -> Option<Side> {
    match value.cmp(&Value::Draw) {
        Ordering::Greater => Some(position.turn()),
        Ordering::Less => Some(!position.turn()),
        Ordering::Equal => None,
    }
}
