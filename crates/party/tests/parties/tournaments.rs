//! Round robins, Swiss tournaments and knockouts.

use std::collections::BTreeSet;

use tostadas_party::*;

use crate::support::*;

fn play_out(party: &mut Party, winner: impl Fn(u32, u32) -> u32) {
    for _ in 0..20 {
        party.play_round(&winner);
    }
    assert_eq!(party.phase(), Phase::Over);
}

#[test]
fn the_formats_on_offer_and_their_lengths_follow_the_guests() {
    let offer = |guests| {
        let estimates = Party::of(guests).0.look().room.party.estimates;
        estimates.iter().map(|it| (it.plan, it.rounds, it.minutes)).collect::<Vec<_>>()
    };
    assert_eq!(offer(1).len(), 3);
    assert_eq!(
        offer(8)[1..3],
        [(Plan::RoundRobin, Some(7), Some(24)), (Plan::Knockout, Some(3), Some(9))]
    );
    assert_eq!(offer(9)[1], (Plan::Swiss { rounds: None }, Some(4), Some(14)));
}

#[test]
fn a_tournament_that_does_not_fit_is_refused_and_changes_nothing() {
    let (mut party, host) = Party::of(9);
    assert_eq!(party.start(host, Plan::RoundRobin), Err(Refusal::TooManyGuests { limit: 8 }));
    for rounds in [0, 13].map(Some) {
        assert_eq!(
            party.start(host, Plan::Swiss { rounds }),
            Err(Refusal::BadRounds { limit: 12 })
        );
    }
    assert_eq!(party.last, Changes::default());
    let (mut party, host) = Party::of(1);
    assert_eq!(party.start(host, Plan::Knockout), Err(Refusal::TooFewGuests { least: 2 }));
}

#[test]
fn tournaments_switch_no_center_on_and_leave_the_hosts_rules_as_they_were() {
    let rules = |party: &Party| {
        (party.table().view.rules.to_string(), party.look().room.settings.no_center_added)
    };
    let (mut party, host) = Party::playing(4, Plan::Knockout);
    assert_eq!(rules(&party), ("tostadas,no-center".into(), true));
    party.start(host, Plan::WinnerStays).unwrap();
    assert_eq!(rules(&party), ("tostadas".into(), false));
    party.send(host, Command::Start { party: 3, plan: Plan::Knockout, keep_rules: true }).unwrap();
    assert_eq!(rules(&party), ("tostadas".into(), false));
    party.send(host, Command::SetRules { rules: "classic,no-center".parse().unwrap() }).unwrap();
    party.start(host, Plan::WinnerStays).unwrap();
    assert_eq!(rules(&party), ("classic,no-center".into(), false));
}

#[test]
fn guests_who_ignored_the_warm_up_are_in_the_tournament() {
    let (mut party, host) = Party::of(4);
    party.wait(30_000);
    assert_eq!(party.away().len(), 4);
    party.start(host, Plan::RoundRobin).unwrap();
    assert_eq!(party.seats().len(), 2);
}

#[test]
fn a_round_robin_tie_goes_to_the_winner_of_their_game() {
    let (mut party, _) = Party::playing(4, Plan::RoundRobin);
    let beats = [(2, 1), (2, 3), (1, 3), (1, 4), (4, 2), (3, 4)];
    play_out(&mut party, |x, o| if beats.contains(&(x, o)) { x } else { o });
    assert_eq!(party.standings(), [(2, 1, 4), (1, 2, 4), (3, 3, 2), (4, 4, 2)]);
    assert_eq!(party.look().room.party.standings[0].tie_breaks, [2, 12]);
}

#[test]
fn guests_whom_nothing_tells_apart_share_a_rank() {
    let (mut party, _) = Party::playing(3, Plan::RoundRobin);
    play_out(&mut party, |x, o| if x % 3 + 1 == o { x } else { o });
    assert_eq!(party.standings(), [(1, 1, 2), (2, 1, 2), (3, 1, 2)]);
}

#[test]
fn an_early_latecomer_plays_everybody_and_a_late_one_waits() {
    let (mut party, _) = Party::playing(4, Plan::RoundRobin);
    party.join(5, "Early");
    assert_eq!(party.tournament().joining, [GuestId(5)]);
    party.play_round(u32::max);
    party.join(6, "Late");
    assert_eq!(party.tournament().too_late, [GuestId(6)]);
    play_out(&mut party, u32::max);
    assert_eq!(party.standings(), [(5, 1, 8), (4, 2, 6), (3, 3, 4), (2, 4, 2), (1, 5, 0)]);
}

#[test]
fn a_guest_who_has_gone_loses_by_walkover_and_delays_nobody() {
    let (mut party, _) = Party::playing(4, Plan::RoundRobin);
    party.tell(1, Command::Leave).unwrap();
    (0..3).for_each(|_| party.play_round(u32::min));
    assert_eq!(party.standings(), [(2, 1, 6), (3, 2, 4), (4, 3, 2), (1, 4, 0)]);
    assert_eq!((party.phase(), party.disk.history.len()), (Phase::Over, 3));
}

#[test]
fn one_missed_call_costs_one_round() {
    for plan in [Plan::RoundRobin, Plan::Swiss { rounds: Some(3) }] {
        let (mut party, _) = Party::playing(3, plan);
        let [sleeper, other] = party.seats()[0];
        party.tell(other, Command::Ready { game: party.at_now().game }).unwrap();
        party.wait(30_000);
        assert_eq!(party.away(), [sleeper]);
        play_out(&mut party, |x, o| if o == sleeper { o } else { x });
        let standings = party.look().room.party.standings;
        assert_eq!(standings.iter().map(|it| it.walkovers).sum::<u32>(), 1, "{plan:?}");
        let own = standings.iter().find(|it| it.guest.0 == sleeper).unwrap();
        assert_eq!((own.wins + own.losses, party.away()), (1, vec![]), "{plan:?}");
    }
}

#[test]
fn a_swiss_passes_over_a_guest_after_two_missed_calls_until_they_are_back() {
    let (mut party, _) = Party::playing(4, Plan::Swiss { rounds: Some(4) });
    for _ in 0..2 {
        for table in party.look().tables {
            match [table.players.x.0, table.players.o.0] {
                [1, other] | [other, 1] => {
                    party.tell(other, Command::Ready { game: table.at.game }).unwrap()
                }
                [x, _] => party.win(x),
            }
        }
        party.wait(30_000);
    }
    assert!(!party.seats().concat().contains(&1));
    party.tell(1, Command::Back { guest: GuestId(1) }).unwrap();
    party.play_round(u32::min);
    assert!(party.seats().concat().contains(&1));
}

#[test]
fn a_guest_who_sits_out_can_come_back_for_later_rounds() {
    for (guests, plan) in
        [(3, Plan::RoundRobin), (4, Plan::RoundRobin), (4, Plan::Swiss { rounds: None })]
    {
        for seat in 0..2 {
            let (mut party, _) = Party::playing(guests, plan);
            let guest = GuestId(party.seats()[0][seat]);
            party.tell(guest.0, Command::SetWatching { guest, watching: true }).unwrap();
            party.tell(guest.0, Command::SetWatching { guest, watching: false }).unwrap();
            play_out(&mut party, u32::min);
            let standings = party.look().room.party.standings;
            let own = standings.iter().find(|it| it.guest == guest).unwrap();
            assert_eq!(own.wins + own.losses, u32::from(guests) - 2, "{guests} in {plan:?}");
        }
    }
}

#[test]
fn the_longest_swiss_that_the_view_promises_repeats_no_pairing() {
    for (guests, most) in [(9, 9), (10, 9)] {
        for rounds in [most - 1, most] {
            let (mut party, _) = Party::playing(guests, Plan::Swiss { rounds: Some(rounds) });
            assert_eq!(party.look().room.party.rounds_without_repeats, most);
            play_out(&mut party, u32::min);
            let pairings = party.tournament().rounds.concat();
            let pairs = pairings.iter().map(|it| BTreeSet::from(it.guests));
            assert_eq!(BTreeSet::from_iter(pairs).len(), 5 * rounds as usize);
        }
    }
}

#[test]
fn a_swiss_of_the_default_length_leaves_one_guest_unbeaten() {
    for guests in 9..=16 {
        let (mut party, _) = Party::playing(guests, Plan::Swiss { rounds: None });
        play_out(&mut party, u32::min);
        let standings = party.standings();
        assert_eq!((standings[0], standings[1].2), ((1, 1, 8), 6), "{guests} guests");
    }
}

#[test]
fn losing_early_in_a_swiss_round_lifts_nobody_above_those_still_playing() {
    let (mut party, _) = Party::playing(8, Plan::Swiss { rounds: None });
    let line = |party: &Party, guest| {
        party.look().room.party.standings.into_iter().find(|it| it.guest.0 == guest).unwrap()
    };
    let [winner, loser] = party.seats()[0];
    party.win(winner);
    let ranks: Vec<_> = party.standings().iter().map(|it| it.1).collect();
    assert_eq!(ranks, [1, 2, 2, 2, 2, 2, 2, 2]);
    party.play_round(u32::min);
    assert_eq!(line(&party, loser).tie_breaks, [2, 0]);

    for [winner, loser] in party.seats().into_iter().skip(1) {
        let before = line(&party, loser);
        party.win(winner);
        let after = line(&party, loser);
        assert!(after.rank >= before.rank && after.tie_breaks == before.tie_breaks);
    }
}

#[test]
fn a_swiss_with_more_rounds_than_opponents_still_pairs() {
    let (mut party, _) = Party::playing(3, Plan::Swiss { rounds: Some(6) });
    play_out(&mut party, u32::min);
    assert_eq!(party.standings(), [(1, 1, 12), (2, 2, 8), (3, 3, 4)]);
}

#[test]
fn a_knockout_shows_its_whole_bracket_and_gives_byes_to_latecomers() {
    let (mut party, _) = Party::playing(7, Plan::Knockout);
    assert_eq!(party.tournament().rounds.iter().map(Vec::len).collect::<Vec<_>>(), [4, 2, 1]);
    party.join(8, "Just in time");
    party.join(9, "Too late");
    assert_eq!((party.seats().len(), party.tournament().too_late), (4, vec![GuestId(9)]));
    play_out(&mut party, u32::max);
    let ranks: Vec<_> = party.standings().iter().map(|it| it.1).collect();
    assert_eq!((party.standings()[0], ranks), ((8, 1, 3), vec![1, 2, 3, 3, 5, 5, 5, 5]));
}

#[test]
fn a_knockout_replays_a_draw_faster_with_sides_swapped_and_at_last_draws_lots() {
    let (mut party, _) = Party::playing(2, Plan::Knockout);
    let [x, o] = party.seats()[0];
    for (seats, clock, limit) in [([x, o], 60, 300), ([o, x], 30, 150), ([x, o], 15, 75)] {
        let times = [party.table().clock.unwrap().left.x, party.pace().limit.unwrap().total];
        assert_eq!((party.seats()[0], times), (seats, [clock * 1000, limit * 1000]));
        party.draw(1);
        party.wait(REST);
    }
    assert_eq!(party.tournament().rounds[0][0].state, PairingState::Lot);
    assert_eq!((party.phase(), party.standings()[1].1), (Phase::Over, 2));
}
