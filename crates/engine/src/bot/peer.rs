//! Padrón, whose strength is any rating between a heedless beginner's and Wasabi's.
//!
//! For each move it has the sight of one of the two levels around its strength, and the nearer it is
//! to one, the more often. So it overlooks what they overlook, and never plays at random.

use tostadas_rules::Game;

use super::choice::choose_seeing;
use super::sight::Sight;
use super::{Choice, Level};

/// Padrón's least strength, at which it never looks at the other side's pieces.
pub const WEAKEST: u16 = 590;

/// For each level, the measured rating of a player who has its sight for half the moves, and else
/// that of the level below. One careless move loses, so this is less than halfway between them.
const HALF_THE_TIME: [u16; 5] = [620, 795, 1270, 1710, 2050];

/// The move that Padrón picks at a strength, which is a rating, unless the game is over.
///
/// Above Hot's rating it consults the [`Solution`](crate::Solution), as [`choose`](super::choose) does.
pub fn choose_at(game: &Game, strength: u16, seed: u64) -> Option<Choice> {
    choose_seeing(game, seed, |rng| {
        let (mut sight, mut floor) = (Sight::HEEDLESS, WEAKEST);
        for (level, half) in Level::ALL.into_iter().zip(HALF_THE_TIME) {
            // The strength that it takes, on this move, to see as this level does.
            let range = if rng.bool() { floor..half } else { half..level.rating() };
            if strength <= rng.u16(range) {
                break;
            }
            (sight, floor) = (Sight::of(level, rng), level.rating());
        }
        sight
    })
}
