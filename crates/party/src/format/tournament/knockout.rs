//! Whoever loses is out. The winners of pairings 2n and 2n + 1 meet in pairing n of the next round.

use super::pairing::{Fixture, Pairing, Round};
use crate::GuestId;

/// The draws after which a lot decides, since two perfect players could draw for ever.
pub(super) const MOST_DRAWS: u32 = 3;

/// The whole bracket. Byes are all in the first round, and spread evenly over it.
pub(super) fn bracket(guests: &[GuestId]) -> Vec<Round> {
    let width = guests.len().next_power_of_two().max(2) / 2;
    let first = |place: usize| {
        let seed = place.reverse_bits().checked_shr(usize::BITS - width.ilog2()).unwrap_or(0);
        Fixture::of([seed, 2 * width - 1 - seed].map(|seed| guests.get(seed).copied()))
    };
    let later = (0..width.ilog2()).rev().map(|depth| vec![Fixture::of([None; 2]); 1 << depth]);
    std::iter::once((0..width).map(first).collect()).chain(later).collect()
}

/// Writes the winners of one round into the next.
pub(super) fn advance(played: &[Pairing], next: &mut Round) {
    for (fixture, feeders) in next.iter_mut().zip(played.chunks(2)) {
        fixture.guests = [0, 1].map(|index| feeders.get(index).and_then(|it| it.winner));
    }
}

/// Gives a latecomer the place opposite a bye, if there is one, and says whose bye it was.
pub(super) fn admit(first: &mut Round, guest: GuestId) -> Option<GuestId> {
    let bye = first.iter_mut().find(|fixture| fixture.pair().is_none())?;
    bye.guests[1] = Some(guest);
    bye.guests[0]
}
