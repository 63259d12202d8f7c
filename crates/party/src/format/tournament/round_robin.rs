//! Everybody plays everybody once.

use super::pairing::{Fixture, Round};
use crate::GuestId;

/// The rounds in which the guests meet all whom they have not met in `begun`.
pub(super) fn schedule(guests: &[GuestId], begun: &[Round]) -> Vec<Round> {
    let have_met = |[a, b]: [GuestId; 2]| begun.iter().flatten().any(|it| it.has(a) && it.has(b));
    let mut rounds = circle(guests);
    for round in &mut rounds {
        round.retain(|fixture| fixture.pair().is_some_and(|pair| !have_met(pair)));
    }
    rounds.retain(|round| !round.is_empty());
    for round in &mut rounds {
        let is_idle = |&&guest: &&GuestId| !round.iter().any(|fixture| fixture.has(guest));
        let byes: Round = guests.iter().filter(is_idle).map(|&it| Fixture::bye(it)).collect();
        round.extend(byes);
    }
    rounds
}

/// An odd number of seats stand in a ring. In each round one of them is the pivot, and the others
/// pair off across it. The pivot has a bye, or meets the one guest who is not in the ring.
fn circle(guests: &[GuestId]) -> Vec<Round> {
    let ring = guests.len().saturating_sub(1) | 1;
    let round = |pivot: usize| {
        let across = (1..=ring / 2).map(|step| {
            // Each seat is once at each step on either hand, so it starts half of these games.
            let seats = [(pivot + step) % ring, (pivot + ring - step) % ring];
            (seats, step % 2)
        });
        let meeting = |(seats, starter): ([usize; 2], usize)| {
            let guests = seats.map(|seat| guests.get(seat).copied());
            Fixture { starter: guests[starter], ..Fixture::of(guests) }
        };
        across.chain([([pivot, ring], pivot % 2)]).map(meeting).collect()
    };
    (0..ring).map(round).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_field_meets_once_with_even_shares_of_byes_and_starts() {
        for size in 2..=64 {
            let guests: Vec<_> = (1..=size).map(GuestId).collect();
            let rounds = schedule(&guests, &[]);
            for &guest in &guests {
                assert!(rounds.iter().all(|it| it.iter().filter(|it| it.has(guest)).count() == 1));
                let theirs = || rounds.iter().flatten().filter(|it| it.has(guest));
                let mut met: Vec<_> = theirs().filter_map(Fixture::pair).flatten().collect();
                met.retain(|&it| it != guest);
                met.push(guest);
                met.sort();
                assert_eq!(met, guests);
                assert_eq!(theirs().filter(|it| it.pair().is_none()).count() as u32, size % 2);
                let starts = theirs().filter(|it| it.starter == Some(guest)).count() as u32;
                assert!(((size - 1) / 2..=size / 2).contains(&starts));
            }
        }
    }
}
