//! Whether a small field can play so many more rounds with no pairing repeated.

use crate::format::tournament::MOST_ROUNDS;

/// The most seats that it looks at. With twice as many seats as rounds, everybody has yet to meet
/// half of the field, and such a field can always be paired.
const MOST_SEATS: usize = 2 * MOST_ROUNDS as usize;
/// The pairs that one search may try.
const PATIENCE: u32 = 20_000;

/// For each seat, the seats that it may still meet, as bits.
#[derive(Clone, Copy)]
pub(super) struct Unmet {
    seats: usize,
    sets: [u32; MOST_SEATS],
}

impl Unmet {
    pub fn new(seats: usize, may_meet: impl Fn(usize, usize) -> bool) -> Unmet {
        let set =
            |a| (0..seats).filter(|&b| a < seats && a != b && may_meet(a, b)).map(|b| 1 << b).sum();
        Unmet { seats, sets: std::array::from_fn(set) }
    }

    pub fn without(mut self, pairs: &[[usize; 2]]) -> Unmet {
        for &[a, b] in pairs {
            self.sets[a] &= !(1 << b);
            self.sets[b] &= !(1 << a);
        }
        self
    }

    /// The first of so many rounds, if they can be found. Once they have been, the same search finds
    /// the rest of them after the first.
    pub fn first_of(self, rounds: usize) -> Option<Vec<[usize; 2]>> {
        let has_enough = |set: &u32| set.count_ones() as usize >= rounds;
        let mut pairs = Vec::new();
        let is_found = self.sets[..self.seats].iter().all(has_enough)
            && self.fill(0, rounds, &mut pairs, &mut { PATIENCE });
        pairs.truncate(self.seats / 2);
        is_found.then_some(pairs)
    }

    /// Pairs a round's `free` seats, the one with the least choice first, and then `rounds` more.
    fn fill(
        self,
        free: u32,
        rounds: usize,
        pairs: &mut Vec<[usize; 2]>,
        patience: &mut u32,
    ) -> bool {
        let Some(a) = members(free).min_by_key(|&seat| (self.sets[seat] & free).count_ones())
        else {
            return rounds == 0 || self.fill((1 << self.seats) - 1, rounds - 1, pairs, patience);
        };
        for b in members(self.sets[a] & free) {
            let Some(left) = patience.checked_sub(1) else { break };
            *patience = left;
            pairs.push([a, b]);
            if self.without(&[[a, b]]).fill(free & !(1 << a | 1 << b), rounds, pairs, patience) {
                return true;
            }
            pairs.pop();
        }
        false
    }
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}
