//! Whole parties of every format and size, on every number of boards.

use tostadas_party::*;

use super::evening::Evening;
use super::page::*;

/// The most games that may be called while one guest waits.
fn fair_wait(plan: Plan, guests: usize) -> usize {
    let round = guests / 2;
    match plan {
        // Each call takes somebody from ahead of them in the line, which holds all but two guests.
        // They are passed over only for whoever has just beaten them, who has two games left.
        Plan::WinnerStays => guests,
        // A bye is a whole round, and at worst all but one game of the round before it.
        Plan::RoundRobin | Plan::Swiss { .. } if guests % 2 == 1 => 2 * round,
        // Whoever played the k-th game of a round waits for the rest of it, and then only for games
        // of the 2k guests who have waited as long. That is worst for the game in the middle.
        _ => 3 * round / 2,
    }
}

/// Whether a party that took so many minutes bears out its estimate. That may be generous, as it
/// allows for slower games than any here, and a few games are at the mercy of chance.
fn is_honest(estimate: f64, minutes: f64) -> bool {
    (0.65 * estimate - 2.0..=1.1 * estimate + 2.0).contains(&minutes)
}

/// Plays a party that nothing disturbs. Gives its longest wait, and its length over its estimate.
fn play_calmly(plan: Plan, guests: usize, boards: u32) -> (usize, Option<f64>) {
    let which = format!("{plan:?} for {guests} on {boards}");
    let mut evening = Evening::new(plan, guests, boards, 17 * guests as u32 + boards);
    let estimate = *evening.page.room.party.estimates.iter().find(|it| it.plan == plan).unwrap();
    let start = evening.page.now;
    while !evening.page.is_over() {
        evening.step(0.0);
    }
    let Evening { page, longest_wait, .. } = evening;
    page.recount();
    let games = match plan {
        Plan::WinnerStays => 2 * guests,
        Plan::Knockout => guests - 1,
        Plan::RoundRobin => guests * (guests - 1) / 2,
        _ => guests / 2 * estimate.rounds.unwrap() as usize,
    };
    let played = page.kept.history.iter().filter(|it| it.ending.outcome.winner().is_some());
    assert_eq!(played.count(), games, "{which}");
    assert!(!page.room.party.podium.is_empty(), "{which}");
    assert!(longest_wait <= fair_wait(plan, guests), "{which}: a wait of {longest_wait} games");
    let (minutes, estimate) = ((page.now - start) as f64 / 6e4, estimate.minutes.map(f64::from));
    assert_eq!(estimate.is_none(), plan == Plan::WinnerStays);
    assert!(estimate.is_none_or(|it| is_honest(it, minutes)), "{which}: {minutes} of {estimate:?}");
    (longest_wait, estimate.map(|estimate| minutes / estimate))
}

/// Plays parties of so many guests on so many boards, and prints the worst of them.
fn play_all(plan: Plan, sizes: impl Iterator<Item = (usize, u32)>) {
    let (waits, lengths): (Vec<_>, Vec<_>) =
        sizes.map(|(guests, boards)| play_calmly(plan, guests, boards)).unzip();
    println!("{plan:?}: the longest wait is {} games", waits.iter().max().unwrap());
    let mut lengths: Vec<f64> = lengths.into_iter().flatten().collect();
    lengths.sort_by(f64::total_cmp);
    if let [least, .., most] = lengths[..] {
        let median = lengths[lengths.len() / 2];
        println!("{plan:?}: {least:.2} to {most:.2} of the estimate, median {median:.2}");
        assert!((0.8..=1.05).contains(&median));
    }
}

/// Every number of guests and every number of boards, and one board at its most crowded.
fn sizes() -> impl Iterator<Item = (usize, u32)> {
    (2..=32).map(|guests| (guests, 1 + guests as u32 * 5 % 16)).chain([(2, 1), (3, 1), (31, 1)])
}

#[test]
fn winner_stays_on_is_fair_at_every_size() {
    play_all(Plan::WinnerStays, sizes());
}

#[test]
fn a_knockout_is_fair_and_as_long_as_estimated_at_every_size() {
    play_all(Plan::Knockout, sizes());
}

#[test]
fn a_swiss_is_fair_and_as_long_as_estimated_at_every_size() {
    play_all(SWISS, sizes().chain([(14, 3)]));
}

#[test]
fn a_round_robin_is_fair_and_as_long_as_estimated() {
    play_all(
        Plan::RoundRobin,
        sizes().filter(|&(guests, _)| guests <= 17).chain([(9, 1), (15, 6), (32, 2)]),
    );
}

#[test]
#[ignore = "takes many minutes: run it with --release --ignored --nocapture"]
fn every_format_is_played_by_every_number_of_guests_on_every_number_of_boards() {
    for plan in PLANS {
        play_all(plan, (2..=32).flat_map(|guests| (1..=16).map(move |boards| (guests, boards))));
    }
}

#[test]
fn parties_finish_despite_draws_undo_and_changes_of_guests_and_boards() {
    for (seed, plan) in (0..120).zip(PLANS.into_iter().cycle()) {
        println!("seed {seed}");
        let mut evening = Evening::new(plan, 2 + seed as usize % 11, 1 + seed % 5, seed / 4);
        for _ in 0..3_000 {
            evening.disturb();
            if !evening.page.is_over() {
                evening.step(0.2);
            }
            if evening.page.is_over() {
                break;
            }
        }
        assert!(evening.page.is_over());
        evening.page.recount();
    }
}
