//! Helping hands and pressure.

use tostadas_party::*;
use tostadas_rules::{BySide, Side};

use crate::support::*;

fn give(guest: u32, hand: Hand) -> Command {
    Command::SetHand { guest: GuestId(guest), hand }
}

fn hands(party: &Party) -> Vec<Hand> {
    party.check().room.guests.iter().map(|guest| guest.hand).collect()
}

fn hint(party: &mut Party, guest: u32) -> Result<(), Refusal> {
    party.tell(guest, Command::UseHint { at: party.at_now() })
}

/// Plays a game of the series, and asks for the next.
fn beat(party: &mut Party, loser: u32) {
    let at = party.at_now();
    party.tell(loser, Command::Resign { at }).unwrap();
    [1, 2].into_iter().for_each(|it| party.tell(it, Command::Rematch { game: at.game }).unwrap());
}

#[test]
fn the_higher_hand_starts_in_every_format_and_has_more_time() {
    for plan in [Plan::WinnerStays, Plan::RoundRobin, Plan::Knockout, Plan::Swiss { rounds: None }]
    {
        let (mut party, host) = Party::of(4);
        let given = [Hand::Pressure, Hand::None, Hand::Start, Hand::Warnings];
        (1..).zip(given).for_each(|(guest, hand)| _ = party.send(host, give(guest, hand)));
        party.start(host, plan).unwrap();
        for _ in 0..2 {
            assert!(!party.live().is_empty());
            for TableView { players, hands, clock, .. } in party.live() {
                assert!(players.x > players.o, "{plan:?}");
                let index = |side: Side| players[side].0 as usize - 1;
                assert_eq!(hands, Some(BySide::from_fn(|side| given[index(side)])));
                let times = BySide::from_fn(|side| [30_000, 60_000, 90_000, 90_000][index(side)]);
                assert_eq!(clock.unwrap().left, times);
            }
            party.restart();
            (1..=4).for_each(|number| _ = party.open(Some(number)));
            party.play_round(|_, o| o);
        }
    }
}

#[test]
fn in_a_series_the_helped_guest_starts_each_game_and_keeps_their_pieces() {
    let (mut party, ana, _) = Party::of_two();
    party.send(ana, give(2, Hand::Start)).unwrap();
    for _ in 0..3 {
        assert_eq!((party.seats(), party.table().gold), (vec![[2, 1]], Side::O));
        assert_eq!(party.series().next_starter, Some(GuestId(2)));
        beat(&mut party, 1);
    }
}

#[test]
fn a_game_that_has_begun_keeps_its_hands_and_other_tables_are_left_alone() {
    let (mut party, host) = Party::playing(6, Plan::RoundRobin);
    party.ready(1);
    let (before, seats) = (party.live(), party.seats());
    party.send(host, give(seats[0][1], Hand::Hints)).unwrap();
    party.send(host, give(seats[1][1], Hand::Hints)).unwrap();
    let after = party.live();
    assert_eq!((&after[0], &after[2]), (&before[0], &before[2]));
    assert_eq!(after[1].players.x, before[1].players.o);
}

#[test]
fn hints_are_counted_once_a_move_through_restarts_and_go_into_the_records() {
    let (mut party, ana, _) = Party::of_two();
    party.send(ana, give(2, Hand::Hints)).unwrap();
    party.send(ana, give(1, Hand::Pressure)).unwrap();
    assert_eq!(hint(&mut party, 1), Err(Refusal::NotYourTurn));
    for (moves, left) in
        [("a1 b2", 4), ("a2 d2", 3), ("e5 b4", 2), ("e1 c5", 1), ("a1-b1 c5-c4", 0)]
    {
        hint(&mut party, 2).unwrap();
        party.restart();
        [1, 2].into_iter().for_each(|number| _ = party.open(Some(number)));
        assert_eq!(hint(&mut party, 2), Err(Refusal::Unchanged));
        assert_eq!(party.table().hints.map(|it| (it.left.x, it.shown)), Some((left, true)));
        party.play(moves);
        assert_eq!(party.check().tables[0].hints.map(|it| it.shown), Some(false));
    }
    assert_eq!(hint(&mut party, 2), Err(Refusal::NoHints));
    party.play("b1-a1");
    assert_eq!(hint(&mut party, 1), Err(Refusal::NoHints));
    party.play("c4-d4");

    assert!(games_csv(&party.disk.history).ends_with(",screen,hints,pressure,5,\r\n"));
    let record = game_records(party.room.code(), &party.disk.history);
    let tags =
        Vec::from_iter(record.lines().filter(|it| it.contains("Help") || it.contains("Hints")));
    assert_eq!(tags, [r#"[XHelp "hints"]"#, r#"[OHelp "pressure"]"#, r#"[XHints "5"]"#]);
}

#[test]
fn paper_gives_the_start_and_no_more() {
    let (mut party, host) = Party::playing(4, Plan::RoundRobin);
    party.send(host, give(party.seats()[0][1], Hand::Hints)).unwrap();
    party.send(host, Command::UsePaper { game: party.at_now().game }).unwrap();
    let TableView { hands, hints, .. } = party.table();
    assert_eq!((hands, hints), (Some(BySide { x: Hand::Start, o: Hand::None }), None));
}

#[test]
fn evening_out_follows_the_results_from_the_hosts_last_word() {
    use Hand::*;
    let (mut party, ana, _) = Party::of_two();
    party.send(ana, Command::SetEvenOut { even_out: true }).unwrap();
    for expected in [[None, Start], [None, Hints], [Pressure, Hints]] {
        beat(&mut party, 2);
        assert_eq!(hands(&party), expected);
        assert_eq!(party.table().hands, Some(BySide { x: expected[1], o: expected[0] }));
    }
    [1, 1, 1, 2, 2].into_iter().for_each(|loser| beat(&mut party, loser));
    assert_eq!(hands(&party), [None, Warnings]);
    party.send(ana, give(2, Start)).unwrap();
    assert_eq!(hands(&party), [None, Start]);
    beat(&mut party, 2);
    assert_eq!(hands(&party), [Pressure, Warnings]);
    party.send(ana, Command::SetEvenOut { even_out: false }).unwrap();
    assert_eq!(hands(&party), [None, Start]);
    party.send(ana, Command::SetEvenOut { even_out: true }).unwrap();
    party.start(ana, Plan::Series).unwrap();
    assert_eq!(hands(&party), [None, Start]);
}

#[test]
fn only_a_host_gives_hands_and_not_to_a_bot() {
    let (mut party, host) = Party::of(3);
    party.send(host, Command::AddGuest { name: "Hot".into(), bot: Some(BotLevel::Hot) }).unwrap();
    assert_eq!(party.send(host, give(4, Hand::Start)), Err(Refusal::WrongFormat));
    assert_eq!(party.tell(1, give(1, Hand::Hints)), Err(Refusal::NotHost));
    party.close(host);
    party.wait(15_000);
    let stand_in = party.look().room.acting_host.unwrap().0;
    assert_eq!(party.tell(stand_in, give(stand_in, Hand::Hints)), Err(Refusal::StandingIn));
}

#[test]
fn a_finished_game_tells_the_records_before_it() {
    let (mut party, ..) = Party::of_two();
    [2, 1, 2, 2].into_iter().for_each(|loser| beat(&mut party, loser));
    assert_eq!(party.table().form, None);
    party.tell(1, Command::Resign { at: party.at_now() }).unwrap();
    let form = party.check().tables[0].form.unwrap();
    assert_eq!([form.x, form.o].map(|it| (it.wins, it.losses, it.streak)), [(3, 1, 2), (1, 3, 0)]);
}
