//! Runs each format to its end at every size: once undisturbed, and once with late joins,
//! drop-outs, draws, time-outs, pauses and restarts.

mod evening;
mod guests;
mod watch;

use std::collections::BTreeSet;

use evening::{BEAT, Evening};
use tostadas_party::*;

use crate::recount::recount;
use crate::support::REST;

const SWISS: Plan = Plan::Swiss { rounds: None };

/// Runs a party of each size, and checks that the standings are those of the games in the history.
fn run_all(plan: Plan, sizes: impl Iterator<Item = u8>, troubled: bool, check: impl Fn(&Evening)) {
    let (mut endings, mut away, mut restarts) = (BTreeSet::new(), 0, 0);
    for (seed, size) in sizes.enumerate() {
        let evening = Evening::run(plan, size, seed as u64, troubled);
        recount(&evening.room.results_csv(), &evening.disk.history, &evening.screen.room);
        check(&evening);
        endings.extend(evening.disk.history.iter().map(|game| game.ending.termination.name()));
        (away, restarts) = (away + evening.watch.ever_away.len(), restarts + evening.restarts);
    }
    if troubled && !matches!(plan, Plan::Crowd { .. }) {
        let wanted = BTreeSet::from(["abandoned", "agreement", "goal", "time"]);
        assert!(endings.is_superset(&wanted) && away > 0 && restarts > 0, "too tame: {endings:?}");
    }
}

fn starts(guest: GuestId, evening: &Evening) -> usize {
    evening.disk.history.iter().filter(|game| game.players.x.guest == guest).count()
}

fn pairings(evening: &Evening) -> Vec<Pairing> {
    let FormatView::Tournament(view) = &evening.screen.room.format else { panic!() };
    let pairings: Vec<_> = view.rounds.concat();
    let is_open = |it: &Pairing| matches!(it.state, PairingState::Waiting | PairingState::Playing);
    assert!(!pairings.iter().any(is_open));
    pairings
}

/// How many pairs met, and how many different ones.
fn meetings(evening: &Evening) -> (usize, usize) {
    let pairs = pairings(evening).into_iter().filter_map(|it| it.guests[0].zip(it.guests[1]));
    let pairs: Vec<_> = pairs.map(|(a, b)| (a.min(b), a.max(b))).collect();
    (pairs.len(), BTreeSet::from_iter(&pairs).len())
}

/// The widest gaps between two guests, in byes and in first moves.
fn unfairness(evening: &Evening) -> (usize, usize) {
    let gap = |count: &dyn Fn(GuestId) -> usize| {
        let counts = evening.screen.room.guests.iter().map(|guest| count(guest.id));
        counts.clone().max().unwrap() - counts.min().unwrap()
    };
    let byes: Vec<_> =
        pairings(evening).into_iter().filter(|it| it.state == PairingState::Bye).collect();
    (
        gap(&|guest| byes.iter().filter(|bye| bye.guests[0] == Some(guest)).count()),
        gap(&|guest| starts(guest, evening)),
    )
}

fn check_short_waits(evening: &Evening) {
    let watch::Watch { longest_wait, longest_game, needless_rematches, .. } = evening.watch;
    // A guest looks at their own game's end, and then at most at the end of the one they wait for.
    let allowed = longest_game + 2 * (REST + BEAT);
    assert!(longest_wait <= allowed, "waited {longest_wait} ms; games took {longest_game} ms");
    assert_eq!(needless_rematches, 0);
}

#[test]
fn in_winner_stays_on_nobody_waits_longer_than_a_game() {
    run_all(Plan::WinnerStays, 2..=64, false, |evening| {
        if evening.arrived > 2 {
            check_short_waits(evening);
        }
    });
}

#[test]
fn winner_stays_on_keeps_going_through_trouble() {
    run_all(Plan::WinnerStays, 2..=64, true, |evening| {
        // The longest that a table can take: the call, the limit and a hold for each player.
        assert!(evening.watch.longest_wait <= 390_000, "waited {}", evening.watch.longest_wait);
    });
}

#[test]
fn a_round_robin_pairs_everybody_once_and_fairly() {
    for troubled in [false, true] {
        run_all(Plan::RoundRobin, (2..=8).cycle().take(42), troubled, |evening| {
            let field = evening.screen.room.party.standings.len();
            assert_eq!(meetings(evening), (field * (field - 1) / 2, field * (field - 1) / 2));
            if !troubled {
                assert_eq!(evening.disk.history.len(), field * (field - 1) / 2);
                assert!(matches!(unfairness(evening), (0, 0 | 1)));
            }
        });
    }
}

#[test]
fn a_swiss_repeats_no_pairing_and_shares_byes_and_starts() {
    run_all(SWISS, 2..=64, false, |evening| {
        let (pairs, different) = meetings(evening);
        assert_eq!(pairs, different);
        assert!(matches!(unfairness(evening), (0 | 1, 0..=2)), "{:?}", unfairness(evening));
    });
}

#[test]
fn a_swiss_ends_through_trouble() {
    run_all(SWISS, 2..=64, true, |evening| assert!(meetings(evening).0 > 0));
}

#[test]
fn a_knockout_leaves_one_guest_in() {
    for troubled in [false, true] {
        run_all(Plan::Knockout, 2..=64, troubled, |evening| {
            let FormatView::Tournament(view) = &evening.screen.room.format else { panic!() };
            let standings = &evening.screen.room.party.standings;
            assert_eq!(meetings(evening), (standings.len() - 1, standings.len() - 1));
            assert_eq!(BTreeSet::from_iter(&view.out).len(), standings.len() - 1);
            assert!(!view.out.contains(&standings[0].guest) && standings[1].rank == 2);
        });
    }
}

#[test]
fn the_room_finishes_its_games_against_a_bot() {
    run_all(Plan::Crowd { level: BotLevel::Mild, games: Some(2) }, 2..=64, true, |evening| {
        let FormatView::Crowd(view) = evening.screen.room.format else { panic!() };
        assert_eq!((view.wins + view.draws + view.losses, evening.disk.history.len()), (2, 2));
    });
}

/// The figures in `docs/performance.md`.
#[test]
#[ignore = "a measurement: run it with --ignored --nocapture"]
fn longest_waits() {
    for (size, league) in [(8, Plan::RoundRobin), (30, SWISS)] {
        for plan in [Plan::WinnerStays, league, Plan::Knockout] {
            for troubled in [false, true] {
                let runs = (0..50).map(|seed| Evening::run(plan, size, seed, troubled).watch);
                let longest = |(wait, game): (Millis, Millis), it: watch::Watch| {
                    (wait.max(it.longest_wait / 1000), game.max(it.longest_game / 1000))
                };
                let (wait, game) = runs.fold((0, 0), longest);
                eprintln!(
                    "{size} guests, {plan:?}, troubled {troubled}: wait {wait} s, game {game} s"
                );
            }
        }
    }
}
