use std::collections::BTreeMap;

use fastrand::Rng;
use tostadas_rules::{BySide, Side};

use super::super::cards::{cards, due_to_start};
use super::*;
use crate::Seat;
use crate::results::Event;

/// Plays a Swiss with results by lot, and gives each round's field with what was made of it.
fn play(size: u32, rounds: usize, seed: u64, is_steady: bool) -> Vec<(Vec<GuestId>, Round)> {
    let (guests, mut rng) = (Vec::from_iter((1..=size).map(GuestId)), Rng::with_seed(seed));
    let mut events = Vec::new();
    let round = |played| {
        let cards = cards(&guests, events.iter());
        let mut field = guests.clone();
        field.retain(|guest| is_steady || guest.0 <= 2 || rng.u32(..5) > 0);
        let round = pair(&field, &cards, played, rounds);
        for fixture in &round {
            let winner = [Some(Side::X), Some(Side::O), None][rng.usize(..3)];
            let game = |[a, b]: [GuestId; 2]| {
                let (x, o) = if due_to_start([a, b], &cards) == a { (a, b) } else { (b, a) };
                let seats = Seat::of_guests(BySide { x, o });
                Event::Game { game: None, seats, winner, right_picks: Vec::new() }
            };
            events.push(fixture.pair().map_or(Event::Bye(fixture.guests[0].unwrap()), game));
        }
        let mut seated = Vec::from_iter(round.iter().flat_map(|it| it.guests).flatten());
        seated.sort();
        assert_eq!(seated, field);
        (field, round)
    };
    (0..rounds).map(round).collect()
}

fn sorted(mut guests: [Option<GuestId>; 2]) -> [Option<GuestId>; 2] {
    guests.sort();
    guests
}

#[test]
fn nobody_meets_again_or_has_another_bye_until_all_have() {
    for size in (2..=25u32).chain([63, 64]) {
        let all_play_all = size.next_multiple_of(2) as usize - 1;
        for (seed, rounds) in
            [all_play_all.min(12), all_play_all.clamp(2, 12) - 1, 12].into_iter().enumerate()
        {
            let mut times = BTreeMap::new();
            for fixture in play(size, rounds, seed as u64, true).into_iter().flat_map(|it| it.1) {
                *times.entry(sorted(fixture.guests)).or_insert(0) += 1;
            }
            let most = times.into_values().max();
            assert_eq!(most, Some(rounds.div_ceil(all_play_all)), "{size} guests, {rounds} rounds");
        }
    }
}

#[test]
fn a_field_that_changes_repeats_no_more_than_each_round_must() {
    /// By trying every way.
    fn fewest(
        field: &[Option<GuestId>],
        is_repeat: &dyn Fn([Option<GuestId>; 2]) -> bool,
    ) -> usize {
        let Some((&first, others)) = field.split_first() else { return 0 };
        let with = |index: usize| {
            let rest = [&others[..index], &others[index + 1..]].concat();
            usize::from(is_repeat([first, others[index]])) + fewest(&rest, is_repeat)
        };
        (0..others.len()).map(with).min().unwrap()
    }
    for (seed, size) in (6..=10).cycle().take(20).enumerate() {
        let mut met = Vec::new();
        for (field, round) in play(size, size as usize - 2, seed as u64, false) {
            let mut seats = Vec::from_iter(field.into_iter().map(Some));
            seats.resize(seats.len().next_multiple_of(2), None);
            let is_repeat = |pair| met.contains(&sorted(pair));
            let repeats = round.iter().filter(|it| is_repeat(it.guests)).count();
            assert_eq!(repeats, fewest(&seats, &is_repeat), "seed {seed}");
            met.extend(round.iter().filter(|it| it.pair().is_some()).map(|it| sorted(it.guests)));
        }
    }
}
