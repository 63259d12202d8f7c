//! What is stored, and what comes back.

use tostadas_party::*;
use tostadas_rules::Side;

use crate::support::*;

#[test]
fn clocks_come_back_as_of_the_last_move_and_wait_for_both_players() {
    let (mut party, ana, _) = Party::of_two();
    party.send(ana, clock(60, 0)).unwrap();
    party.play("c3");
    party.wait(10_000);
    party.play("b2");
    party.wait(30_000);
    party.join(3, "Cleo");
    party.restart();

    party.open(Some(1));
    party.wait(3_600_000);
    let clocks = party.table().clock.unwrap();
    assert_eq!((clocks.left.x, clocks.left.o, clocks.running), (60_000, 50_000, None));
    party.open(Some(2));
    party.wait(1_000);
    let clocks = party.table().clock.unwrap();
    assert_eq!((clocks.left.x, clocks.running), (59_000, Some(Side::X)));
}

#[test]
fn coming_and_going_stores_nothing() {
    let (mut party, _, ben) = Party::of_two();
    party.close(ben);
    assert_eq!(party.last.writes, []);
    party.restart();
    party.open(Some(2));
    assert_eq!(party.last.writes, []);
}

#[test]
fn unknown_fields_are_tolerated_but_a_newer_or_damaged_state_is_refused() {
    let (mut party, ..) = Party::of_two();
    party.play("c3");
    let stored = party.disk.state.clone();
    party.disk.state = stored.replace("\"name\":", "\"mood\":7,\"name\":");
    assert_eq!(party.restored().unwrap().info().guests, 2);
    party.disk.state = r#"{"version":999}"#.into();
    assert!(matches!(party.restored(), Err(RestoreError::Newer(999))));
    party.disk.state = stored[..stored.len() / 2].into();
    assert!(matches!(party.restored(), Err(RestoreError::Damaged(_))));
    party.disk.state = stored;
    party.disk.games.get_mut(&GameId(1)).unwrap().moves.push("c3".parse().unwrap());
    assert!(matches!(party.restored(), Err(RestoreError::Moves(GameId(1), _))));
}

#[test]
fn an_empty_room_has_a_deadline_just_while_a_clock_runs() {
    let (mut party, ana, ben) = Party::of_two();
    party.send(ana, clock(60, 0)).unwrap();
    party.play("c3");
    [ana, ben].into_iter().for_each(|id| party.close(id));
    assert_eq!(party.room.next_deadline(), Some(party.now + 60_000));
    party.wait(60_000);
    assert_eq!((party.room.next_deadline(), party.disk.history.len()), (None, 1));
}

#[test]
fn time_that_stands_still_is_stored_as_it_stands() {
    for is_paused in [true, false] {
        let (mut party, host) = Party::of(3);
        party.ready(1);
        party.wait(13_000);
        if is_paused {
            party.send(host, Command::SetPaused { paused: true }).unwrap();
        } else {
            Vec::from_iter(party.room.connections()).into_iter().for_each(|id| party.close(id));
            assert_eq!(party.room.next_deadline(), None);
        }
        party.restart();
        let left = [party.table().clock.unwrap().left.x, party.pace().limit.unwrap().left];
        assert_eq!(left, [50_000, 287_000]);
    }
}

#[test]
fn a_paused_room_that_is_opened_asks_no_bot_to_move() {
    let (mut party, host) = Party::of(1);
    party
        .send(host, Command::AddGuest { name: "Salsa".into(), bot: Some(BotLevel::Mild) })
        .unwrap();
    party.play("c3");
    party.send(host, Command::SetPaused { paused: true }).unwrap();
    assert!(party.restored().unwrap().bot_turns().is_empty());
}

#[test]
fn a_vote_survives_a_restart() {
    let (mut party, _) = Party::playing(2, Plan::Crowd { level: BotLevel::Mild, games: None });
    party.tell(1, Command::Vote { at: party.at_now(), played: "c3".parse().unwrap() }).unwrap();
    party.restart();
    party.open(Some(2));
    party.wait(8_000);
    assert_eq!((party.table().view.last, party.standings()[0]), ("c3".parse().ok(), (1, 1, 1)));
}
