//! The awards of simulated parties.

mod parties;
mod recount;
mod replay;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use tostadas_engine::awards::{AwardKind, Awards, AwardsSpec};
use tostadas_engine::{ErrorCode, respond_json};
use tostadas_rules::{Outcome, Termination};

use self::parties::party;
use self::replay::Replay;

const KINDS: usize = AwardKind::GoodCompany as usize + 1;

/// The awards, once each has been found true, and each moment too.
fn checked(party: &AwardsSpec) -> Awards {
    let awards = party.decide().unwrap();
    assert_eq!(awards.awards.len(), party.summary.guests.len());
    for (guest, award) in party.summary.guests.iter().zip(&awards.awards) {
        assert_eq!(award.guest, guest.guest);
        assert!(recount::is_true(party, guest, award), "{award:?}");
        let mut games = party.games.iter().filter_map(|game| Replay::of(game, guest.plays_as));
        match &award.moment {
            Some(moment) => games.find(|it| *it.game == moment.game).unwrap().check(moment),
            None => assert!(games.all(|it| it.turns(it.side).next().is_none()), "{award:?}"),
        }
    }
    if let Some(moment) = &awards.game_of_the_night {
        let replay = Replay::of(&moment.game, moment.game.players[moment.side].guest).unwrap();
        replay.check(moment);
        assert!(replay.is_played_out() && !replay.lost() && party.games.contains(&moment.game));
    }
    awards
}

fn holders(awards: &Awards) -> BTreeMap<AwardKind, usize> {
    let mut holders = BTreeMap::new();
    awards.awards.iter().for_each(|award| *holders.entry(award.kind).or_default() += 1);
    holders
}

#[test]
fn everybody_gets_an_award_that_is_true_and_every_kind_is_given() {
    let mut given = BTreeSet::new();
    for seed in 0..700 {
        let guests = [2, 4, 7, 12, 24][seed as usize % 5];
        let games = (seed as u32 % 9) * guests / 2;
        given.extend(holders(&checked(&party(seed, guests, games))).into_keys());
    }
    assert_eq!(given.len(), KINDS, "{given:?}");
}

#[test]
fn few_of_twelve_share_a_kind_and_whoever_lost_every_game_gets_a_feat() {
    let (mut kinds, mut winless) = (0, 0);
    let seeds = Vec::from_iter((0..140).filter(|seed| seed % 7 < 5));
    for &seed in &seeds {
        let party = party(seed, 12, 50);
        let awards = party.decide().unwrap();
        assert!(holders(&awards).values().all(|&holders| holders <= 2), "{seed}");
        assert!(awards.game_of_the_night.is_some());
        kinds += holders(&awards).len();
        let games = Vec::from_iter(party.games.iter().filter_map(|game| Replay::of(game, 1)));
        if games.len() >= 5 && games.iter().all(Replay::lost) {
            winless += 1;
            let weakest = &awards.awards[0];
            assert!(weakest.kind < AwardKind::Mingler && weakest.moment.is_some(), "{weakest:?}");
        }
    }
    assert!(kinds > 11 * seeds.len() && winless >= 5, "{kinds} kinds, {winless} winless");
}

#[test]
fn a_party_of_64_with_thousands_of_games_spreads_its_awards() {
    let holders = holders(&checked(&party(0, 64, 2000)));
    assert!(holders.len() >= 16 && holders.values().all(|&holders| holders <= 6), "{holders:?}");
}

#[test]
fn the_order_of_the_games_and_those_that_do_not_count_change_nothing() {
    let plain = party(1, 8, 20);
    let mut padded = plain.clone();
    for (number, mut game) in (100..).zip(party(2, 8, 20).games) {
        game.game = number;
        match game.ending.termination {
            Termination::Goal if number % 2 == 0 => game.party = 2,
            _ => {
                game.moves.pop();
                (game.ending.outcome, game.ending.termination) =
                    (Outcome::Draw, Termination::Abandoned);
            }
        }
        padded.games.push(game);
    }
    padded.games.reverse();
    assert_eq!(padded.decide(), plain.decide());
}

fn ask(guests: Value, moves: &str, winner: &str) -> Result<Value, ErrorCode> {
    let player = |guest| json!({ "guest": guest, "name": "Ana", "number": guest });
    let game = json!({
        "game": 1, "table": 1, "players": { "x": player(1), "o": player(2) }, "rules": "tostadas",
        "moves": Vec::from_iter(moves.split(' ')), "ended": 5,
        "ending": { "outcome": { "result": "win", "winner": winner }, "termination": "goal" },
    });
    let request =
        json!({ "awards": { "summary": { "party": 1, "guests": guests }, "games": [game] } });
    let answer = respond_json(&request.to_string()).map_err(|error| error.code)?;
    Ok(serde_json::from_str::<Value>(&answer).unwrap()["awards"].take())
}

#[test]
fn a_request_takes_a_rooms_json_and_refuses_what_no_room_could_write() {
    const SQUARE: &str = "b2 a1 d2 a2 b4 e5 d4";
    let guest = |id| json!({ "guest": id, "plays_as": id, "rank": id, "wins": 0, "right_picks": 0, "votes_played": 0 });
    let two = || json!([guest(1), guest(2)]);
    let answer = ask(two(), SQUARE, "x").unwrap();
    assert_eq!((&answer["awards"][0]["kind"], &answer["ended"]), (&json!("champion"), &json!(5)));
    assert_eq!(answer["game_of_the_night"]["goal"]["shape"]["size"], 3);
    assert_eq!(ask(two(), SQUARE, "o"), Err(ErrorCode::BadRecord));
    assert_eq!(ask(two(), "b2 b2", "x"), Err(ErrorCode::IllegalMove));
    assert_eq!(ask((1..=321).map(guest).collect(), SQUARE, "x"), Err(ErrorCode::BadRequest));
}
