use tostadas_engine::bot::{self, Level};
use tostadas_engine::progress::{Encounter, Opponent};
use tostadas_engine::puzzle::Grade;
use tostadas_engine::{Solution, respond_json};
use tostadas_rules::{BySide, Game, Rules};

use super::players::Player::{Bot, Peer};
use super::players::play_on;
use super::ratings::{Fit, NEWCOMERS, career, peers_percent, strength_to_solve};

#[test]
fn after_ten_games_padron_scores_40_to_60_percent_against_each_newcomer() {
    let percents = NEWCOMERS.map(|player| {
        let careers: Vec<_> = (0..300).map(|number| career(player, number, 14)).collect();
        peers_percent(&careers, 10..14)
    });
    println!("{percents:?}");
    assert!(percents.iter().all(|percent| (40.0..=60.0).contains(percent)), "{percents:?}");
}

#[test]
fn the_bots_ratings_and_padrons_strengths_are_those_that_their_games_show() {
    let Fit { ratings, start } = Fit::of(60);
    for (player, fitted) in ratings {
        let stated = match player {
            Bot(level) => level.rating(),
            Peer(strength) => strength,
            _ => unreachable!(),
        };
        assert!((fitted - f64::from(stated)).abs() < 70.0, "{player:?} plays at {fitted}");
    }
    assert!((start - Encounter::START).abs() < 30.0, "starting is worth {start}");
}

#[test]
fn a_grades_rating_is_the_strength_that_solves_half_of_its_puzzles() {
    for grade in Grade::ALL {
        let measured = strength_to_solve(grade, 200);
        let stated = Opponent::Puzzle { grade }.rating();
        assert!(measured.abs_diff(stated) <= 75, "{grade:?}: {measured}");
    }
}

#[test]
fn at_wasabis_rating_and_above_padron_is_perfect_under_all_rules() {
    for (seed, rules) in (0..).zip(Rules::all()) {
        let players = BySide { x: Peer(Level::Wasabi.rating()), o: Peer(u16::MAX) };
        let game = play_on(Game::new(rules), players, seed, 30);
        let value = |position| Solution::of(rules).value(&position);
        for (before, after) in game.positions().zip(game.positions().skip(1)) {
            assert_eq!(value(after).before_move(), value(before), "{before} under {rules}");
        }
    }
}

#[test]
fn a_request_gets_the_move_of_its_strength_or_else_a_newcomers() {
    let mut game = Game::new(Rules::default());
    game.play("b2".parse().unwrap()).unwrap();
    for (field, strength) in [("", 1000), (r#","strength":0"#, 0), (r#","strength":2000"#, 2000)] {
        for seed in 0..20 {
            let asked = r#""game":{"rules":"","moves":["b2"]}"#;
            let answer =
                respond_json(&format!(r#"{{"peer_move":{{{asked},"seed":{seed}{field}}}}}"#));
            let play = bot::choose_at(&game, strength, seed).unwrap().play;
            assert!(answer.unwrap().contains(&format!(r#""move":"{play}""#)));
        }
    }
}
