//! One player over time: a rating, how well each game was played, and mistakes to practice.
//!
//! The caller keeps what is answered here, and hands it back. Days are numbers in the player's own
//! calendar, and only their differences matter.
//!
//! ```
//! use tostadas_engine::bot::Level;
//! use tostadas_engine::progress::{Encounter, Opponent, Rating, Score};
//!
//! let opponent = Opponent::Bot { level: Level::Medium };
//! let won = Encounter { opponent, side: None, score: Score::Win, day: 0 };
//! assert!(Rating::NEWCOMER.after(&won).value > Level::Medium.rating());
//! ```

mod appraisal;
mod blind_spot;
mod drill;
mod encounter;
mod rating;
mod schedule;

pub use self::appraisal::{Appraisal, AppraiseSpec};
pub use self::blind_spot::{BlindSpot, BlindSpotSpec, FacedThreat, Family, ShapeTally};
pub use self::drill::Drill;
pub use self::encounter::{Encounter, Opponent, Score};
pub use self::rating::{Anchor, RateSpec, Rated, Rating};
pub use self::schedule::{DrillAnswer, ScheduleSpec};
