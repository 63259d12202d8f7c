//! What is stored, and what comes back.

use tostadas_party::*;
use tostadas_rules::{BySide, Side};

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

/// The file is what the first release stored. It must never be edited.
#[test]
fn the_first_releases_state_opens() {
    let mut party = Party::new();
    party.disk.state = include_str!("../state-1.json").into();
    let moves = vec!["c3".parse().unwrap()];
    party.disk.games.insert(GameId(2), Progress { moves, left: None });
    party.restart();
    let (ana, ben) = (party.open_as_host(Some(1)), party.open(Some(2)));
    assert_eq!(party.you(ana).role, Some(Role::Host));
    assert_eq!(party.table().players.x, party.guest(ben));
    assert_eq!(party.series().players[0].wins, 1);
    party.send(ana, play(party.at_now(), "b2")).unwrap();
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

/// Each line is what a release stored of a party of five. It must never be edited.
#[test]
fn the_first_stored_parties_open_and_carry_on() {
    let mut kinds = Vec::new();
    for state in include_str!("../states-2.jsonl").lines() {
        let mut party = Party::new();
        party.disk.state = state.into();
        party.restart();
        party.open(Some(1));
        let before = party.look();
        kinds.push(serde_json::to_value(&before.room.format).unwrap()["kind"].clone());
        assert_eq!(before.room.party.standings.len(), 5);
        party.wait(400_000);
        assert!(party.look().tables.iter().all(|it| it.at.game != before.tables[0].at.game));
    }
    assert_eq!(kinds, ["winner_stays", "tournament", "tournament", "tournament", "crowd"]);
}

#[test]
fn a_stored_game_against_a_bot_opens_with_its_seats() {
    let second = include_str!("../states-2.jsonl").lines().last().unwrap();
    let third = include_str!("../state-3.json");
    let mut upgraded = Vec::new();
    for state in [second, third] {
        let mut party = Party::new();
        party.disk.state = state.into();
        party.restart();
        let phone = party.open(Some(1));
        upgraded.push(party.disk.state.clone());
        assert_eq!(
            party.table().seats,
            Some(BySide { x: Seat::Team, o: Seat::Bot(BotLevel::Hot) })
        );
        party
            .send(phone, Command::Vote { at: party.at_now(), played: "c3".parse().unwrap() })
            .unwrap();
        party.wait(1_000);
        assert_eq!(party.room.bot_turns()[0].level, BotLevel::Hot);
    }
    assert_eq!(upgraded[0], upgraded[1]);
}
