//! Padrón, whose strength is any rating between a heedless beginner's and Wasabi's.
//!
//! For each move it has the sight of one of the two levels around its strength, and the nearer it is
//! to one, the more often. So it overlooks what they overlook, and never plays at random.

use tostadas_rules::Game;

use super::choice::choose_seeing;
use super::sight::Sight;
use super::{Choice, Level};

/// The measured rating of [`Sight::HEEDLESS`].
pub(crate) const WEAKEST: u16 = 500;

/// The move that Padrón picks at a strength, which is a rating, unless the game is over.
///
/// Above Hot's rating it consults the [`Solution`](crate::Solution), as [`choose`](super::choose) does.
pub fn choose_at(game: &Game, strength: u16, seed: u64) -> Option<Choice> {
    choose_seeing(game, seed, |rng| {
        let below = Level::ALL.into_iter().rfind(|level| level.rating() <= strength);
        let floor = below.map_or(WEAKEST, Level::rating);
        let above = Level::ALL.into_iter().find(|level| level.rating() > strength);
        let reached = above.filter(|level| rng.u16(floor..level.rating()) < strength);
        reached.or(below).map_or(Sight::HEEDLESS, |level| Sight::of(level, rng))
    })
}
