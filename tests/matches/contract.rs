//! What programs are sent, what they may answer, and what is printed and kept.

use serde_json::json;
use tostadas_rules::{Game, Rules};

use super::*;

#[test]
fn a_program_is_started_once_and_gets_the_contracts_line() {
    let arena = Arena::new();
    let (games, summary) = arena.json("wasabi", &unruly("plain"), "--games 3");
    let start = r#"{"game":1,"rules":"tostadas","position":"...../...../..x../...../..... o","you":"o","moves":["c3"],"legal":["a1","b1","#;
    assert!(arena.read("requests").starts_with(start), "{}", arena.read("requests"));
    assert_eq!(arena.read("starts").lines().count(), 1);
    assert!(arena.has("ended"), "it should get to end by itself");
    assert_eq!(games.iter().map(|game| &game["first"]).collect::<Vec<_>>(), ["x", "o", "x"]);
    assert_eq!(["games", "wins", "draws", "losses"].map(|field| &summary[field]), [3, 3, 0, 0]);
}

#[test]
fn under_every_rule_set_the_chooser_is_asked_and_the_sample_plays_legally() {
    for rules in Rules::all() {
        let arena = Arena::new();
        let options = format!("--games 2 --rules {rules}");
        let (games, _) = arena.json(&unruly("plain"), &sample(), &options);
        let mut expected = Vec::new();
        for line in games {
            let mut game = Game::new(rules);
            for play in line["moves"].as_array().unwrap() {
                let position = game.position();
                if json!(position.chooser()) == line["first"] {
                    expected.push(json!({
                        "game": line["game"], "rules": rules, "position": position.setup(),
                        "you": line["first"], "moves": game.moves(),
                        "legal": position.legal_moves().collect::<Vec<_>>(),
                    }));
                }
                game.play(play.as_str().unwrap().parse().unwrap()).unwrap();
            }
            assert!(game.outcome().is_some(), "{rules}: {line}");
        }
        assert_eq!(lines(arena.read("requests").as_bytes()), expected, "{rules}");
    }
}

#[test]
fn the_seed_decides_the_match() {
    let games = |seed| Arena::new().json(&sample(), "hot", &format!("--games 4 --seed {seed}"));
    assert_eq!(games(7), games(7));
    assert_ne!(games(7).0, games(8).0);
}

#[test]
fn untidy_answers_a_slow_start_and_leaving_between_games_cost_nothing() {
    let games = |habit, options| Arena::new().json(&unruly(habit), "wasabi", options).0;
    let plain = games("plain", "--games 3");
    assert_eq!(games("untidy", "--games 3"), plain);
    assert_eq!(games("one-game", "--games 3"), plain);
    // It takes longer to start than the move time.
    assert_eq!(games("slow-start", "--games 1 --move-time 2.5"), plain[..1]);
}

#[test]
fn a_game_that_nobody_wins_is_drawn_at_the_limit() {
    let arena = Arena::new();
    let (games, summary) = arena.json("wasabi", "wasabi", "--games 1 --rules no-center");
    assert_eq!(games[0]["moves"].as_array().unwrap().len(), Game::PLY_LIMIT);
    assert_eq!([&summary["draws"], &summary["score"]["value"]], [&json!(1), &json!(0.5)]);
}

#[test]
fn records_are_read_by_review_and_never_replace_a_file() {
    let arena = Arena::new();
    let (games, _) = arena.json(&unruly("illegal"), "mild", "--games 3 --records games.txt");
    let reviews = arena.reviews("games.txt");
    assert_eq!(reviews.len(), 3);
    for (review, game) in reviews.iter().zip(&games) {
        let moves = review["moves"].as_array().unwrap().iter().map(|judged| &judged["move"]);
        assert!(moves.eq(game["moves"].as_array().unwrap()));
        assert_eq!(review["winner"], game["winner"]);
    }
    assert_eq!([&reviews[0]["names"]["o"], &reviews[1]["names"]["x"]], ["mild", "mild"]);
    let written = arena.read("games.txt");
    assert_has(&written, "[Forfeit \"played ");

    let again = arena.command(&unruly("plain family"), "hot", "--records games.txt").output();
    assert_has(&words(&again.unwrap().stderr), "games.txt exists already");
    assert_eq!(arena.read("games.txt"), written);
    assert!(arena.is_deserted());
}

/// util-linux's `script` lends the terminal.
#[cfg(target_os = "linux")]
#[test]
fn only_a_terminal_gets_a_progress_bar() {
    let terminal = Command::new("script")
        .args(["-qec", "\"$BINARY\" match mild hot --games 3 --seed 1", "/dev/null"])
        .envs([("BINARY", env!("CARGO_BIN_EXE_tostadas")), ("TERM", "xterm"), ("SHELL", "/bin/sh")])
        .output();
    assert_has(&words(&terminal.unwrap().stdout), "/3 games,");
    assert_eq!(Arena::new().run("mild", "hot", "--games 3").stderr, b"");
}
