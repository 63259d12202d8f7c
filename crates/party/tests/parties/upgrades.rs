//! Rooms as earlier releases stored them.

use serde_json::{Value, json};
use tostadas_party::*;
use tostadas_rules::BySide;

use crate::support::*;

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
    assert_eq!(party.standings(), [(1, 1, 1), (2, 2, 0)]);
    party.send(ana, play(party.at_now(), "b2")).unwrap();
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

/// Each line has a state of version 3, and the standings, format and pickers that were shown
/// of it. It must never be edited.
#[test]
fn stored_standings_open_whole() {
    for line in include_str!("../standings-3.jsonl").lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let mut party = Party::new();
        party.disk.state = then["state"].to_string();
        party.restart();
        party.open(None);
        party.restart();
        let RoomView { format, mut party, .. } = party.look().room;
        party.standings.sort_by_key(|it| it.guest);
        let line = |it: &Standing| {
            // A knockout's points held its byes.
            let points = it.points + if party.scoring == Scoring::Rounds { it.byes } else { 0 };
            json!([
                it.guest,
                it.rank,
                points,
                it.tie_breaks,
                it.wins,
                it.draws,
                it.losses,
                it.streak
            ])
        };
        assert_eq!(json!(Vec::from_iter(party.standings.iter().map(line))), then["standings"]);
        assert_eq!(json!([format, party.pickers]), then["rest"]);
    }
}
